"""A pasted link is read as a product, and the rest of the message is about it."""

import re
from collections.abc import Callable

from shopper.domain import commands as c
from shopper.domain.errors import ShopError
from shopper.domain.products import WEB, Key, Product, as_product
from shopper.domain.render.markdown import plain
from shopper.domain.render.sources import host
from shopper.domain.words import tokens
from shopper.nodes.handles import Handles
from shopper.nodes.references import MAX_CANDIDATES
from shopper.nodes.turn import Turn

MAX_LINKS = 4

_LINK = re.compile(r"(?i)(?<![\w@.])(?:https?://|www\.)[^\s<>\"“”]+")
_POINTING = {"it", "this", "that", "these", "them", "they", "those"}


def links_in(text: str) -> list[str]:
    return list(dict.fromkeys(map(_trimmed, _LINK.findall(text))))


def show_links_to_model(turn: Turn) -> str | None:
    """The message with a handle for each link. None if code should answer: a link failed, or nothing was asked."""
    links = links_in(turn.text)
    if len(links) > MAX_LINKS:
        return None
    products, problems = _read(turn, links)
    if not products or problems or not _without_links(turn.text, "it"):
        return None
    handles = dict(zip(links, (Handles(turn).of(product.key) for product in products), strict=True))
    _bring_into_view(turn, products)
    return _LINK.sub(lambda found: handles[_trimmed(found[0])], turn.text)


def link_commands(turn: Turn, read: Callable[[str], list[c.Command]]) -> list[c.Command] | None:
    """None for a message with no link. `read` interprets words, with the linked product in view."""
    if not (links := links_in(turn.text)):
        return None
    if len(links) > MAX_LINKS:
        return [c.Refuse(cause=f"I read up to {MAX_LINKS} links at a time.")]
    products, problems = _read(turn, links)
    if not products:
        return [c.Refuse(cause=" ".join(problems))]
    turn.say(*problems)
    state, refs = turn.state, tuple(c.Ref(key=product.key) for product in products)
    others = tuple(c.Ref(key=p.key) for p in ([state.focus] if state.focus else state.shown)[: MAX_CANDIDATES - 1])
    state.phase = "explore"
    _bring_into_view(turn, products)
    if commands := _commands_in(_without_links(turn.text, "it" if len(products) == 1 else "them"), read):
        return [_about(command, refs, others) for command in commands]
    return [c.Show(ref=refs[0]) if len(refs) == 1 else c.Compare(refs=refs)]


def _commands_in(words: str, read: Callable[[str], list[c.Command]]) -> list[c.Command]:
    if not words:
        return []
    if not {"compare", "vs", "versus"}.isdisjoint(tokens(words)) and not re.search(r"\d|\bthe\b", words):
        return [c.Compare()]
    return [command for command in read(words) if not isinstance(command, c.Chat | c.Greet | c.Browse)]


def _bring_into_view(turn: Turn, products: list[Product]) -> None:
    state = turn.state
    state.in_view = "products"
    if len(products) == 1:
        state.focus = products[0]
    else:
        state.shown, state.focus = products, None


def _trimmed(link: str) -> str:
    link = link.rstrip(".,;:!?'’*")
    link = link.rstrip(").,") if link.count(")") > link.count("(") else link
    return (link if "://" in link else f"https://{link}").partition("#")[0]


def _read(turn: Turn, links: list[str]) -> tuple[list[Product], list[str]]:
    products, problems = [], []
    for link in links:
        page = f"the page at {plain(host(link))}" if host(link) else "that link"
        try:
            listing = turn.services.market.recent(Key(shop=WEB, id=link))
        except ShopError as error:
            problems.append(f"I could not read {page}: {plain(str(error))}.")
            continue
        if listing:
            products.append(as_product(listing))
        else:
            problems.append(f"I found no product on {page}. Is it the link to one product's own page?")
    return products, problems


def _without_links(text: str, pronoun: str) -> str:
    """The links become a pronoun, unless the words already point at them."""
    first, *later = _LINK.split(text)
    rest = " ".join(part for part in later if tokens(part) not in ([], ["and"], ["or"], ["with"]))
    if not (said := tokens(f"{first} {rest}")):
        return ""
    replacement = pronoun if _POINTING.isdisjoint(said) else ""
    return f"{first} {replacement} {rest}".strip(" :-")


def _about(command: c.Command, linked: tuple[c.Ref, ...], others: tuple[c.Ref, ...]) -> c.Command:
    if isinstance(command, c.Compare):
        named = tuple(filter(None, command.refs))
        if not named and len(linked) == 1:
            return command.replace(refs=(*linked, *others))
        return command.replace(refs=(*linked, *named))
    if isinstance(command, c.AboutProduct) and not command.ref and len(linked) == 1:
        return command.replace(ref=linked[0])
    return command

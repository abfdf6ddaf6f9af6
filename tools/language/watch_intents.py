"""Reads a whole message as a request about a watch. Its parts may stand in any clause: "if it dips, ping me"."""

from decimal import Decimal

from shopper.domain import commands as c
from shopper.domain.queries import OptionChoice, Query
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.query_parser import limits_in
from shopper.tools.language.spans import TaggedSpan, number


def watch_in(clauses: list[Clause]) -> Commands:
    """None for any other message, such as the plain question "tell me if it is under $80"."""
    if not clauses:
        return None
    words = [word for clause in clauses for word in clause.words_outside_names]
    cues = set(read_cues().watching.meanings_in(words))
    message = clauses[0].part([span for clause in clauses for span in clause.spans])
    product = message.part(_besides_cues(message.spans))
    if _asks_to_stop(cues, clauses):
        return [_unwatch(product, words)]
    if watch := _new_watch(cues, product, limits_in(message)):
        return [watch]
    return [c.ListWatches()] if "watches" in cues else None


def _asks_to_stop(cues: set[str], clauses: list[Clause]) -> bool:
    names_a_watch = bool(cues & {"watching", "watches", "under_way"})
    return "stop" in cues and names_a_watch and not _is_about_the_cart(clauses)


def _unwatch(product: Clause, words: list[str]) -> c.Unwatch:
    names = [span.text for span in product.spans if span.tag in ("NAME", "KIND", "BRAND", "WORD")]
    return c.Unwatch(words=" ".join(names), everything="all" in words or "everything" in words)


def _new_watch(cues: set[str], product: Clause, limits: Query) -> c.SetWatch | None:
    price = _target_price(cues, product, limits)
    falls = "falls" in cues or (price is not None and "reaches" in cues)
    is_about_price = falls or price is not None or "price" in cues
    if not _asks_for_an_alert(cues, falls) or not (is_about_price or cues & {"restocked", "stock"}):
        return None
    return c.SetWatch(
        ref=product.ref() if product.has("SORT") else product.ref().replace(pick=None),  # "gets cheaper" picks none
        wish=OptionChoice(sizes=product.values("SIZE"), colors=product.values("COLOR")),
        price=price,
        currency=limits.currency,
        or_equal="under" not in cues,
        for_stock=not is_about_price,
    )


def _target_price(cues: set[str], product: Clause, limits: Query) -> Decimal | None:
    """A bare number is a price only after a cue such as "reaches"."""
    if limits.max_price is not None or "reaches" not in cues:
        return limits.max_price
    numbers = [number(span.text) for span in product.spans if span.tag != "SIZE"]
    return next(filter(None, numbers), None)


def _asks_for_an_alert(cues: set[str], price_falls: bool) -> bool:
    if "watching" in cues:
        return True
    is_about_the_future = "when" in cues or ("if" in cues and (price_falls or "restocked" in cues))
    return "tell" in cues and is_about_the_future


def _is_about_the_cart(clauses: list[Clause]) -> bool:
    """With a wristwatch in the cart, "remove that watch" is about the cart."""
    lines = clauses[0].context.cart
    worn = any("watch" in line.title.lower() for line in lines) and any("watch" in one.words for one in clauses)
    return worn or any(clause.has("cart") for clause in clauses)


def _besides_cues(spans: list[TaggedSpan]) -> list[TaggedSpan]:
    """Untags the words of the cues: the "watch" of "watch the price" is not a kind of product."""
    words = [word for span in spans for word in span.words]
    in_a_cue: set[int] = set()
    for index in range(len(words)):
        length, _ = read_cues().watching.at(words, index)
        in_a_cue.update(range(index, index + length))
    result = []
    index = 0
    for span in spans:
        is_a_cue = index in in_a_cue and span.tag in ("WORD", "KIND", "BRAND")
        result.append(TaggedSpan(span.words, "idle") if is_a_cue else span)
        index += len(span.words)
    return result

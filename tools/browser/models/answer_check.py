"""Holds a model's words to the pages, with the chat's screen.

The model writes plain prose. Code finds the products, the amounts and the passages that each sentence rests on.
"""

import re
from dataclasses import dataclass, field, replace

from shopper.domain.facts import facts_of
from shopper.domain.languages import language_of_prose
from shopper.domain.products import Product, as_listing
from shopper.domain.words import term, terms
from shopper.tools.agent.answer_text import REFERENCE, Known, Sentence, sentences_of
from shopper.tools.agent.own_claims import states_policy
from shopper.tools.agent.policy_claims import PolicySource
from shopper.tools.agent.product_claims import content_words
from shopper.tools.agent.screen import Screen
from shopper.tools.agent.vocabulary import folded, pattern
from shopper.tools.browser.models.amounts import AMOUNT, Amounts
from shopper.tools.browser.readings import Sight
from shopper.tools.lexicon import read_lexicon

MAX_PASSAGES, MAX_QUOTE_LENGTH = 3, 300
VERIFIED = "_"  # how the screen sees what is code's to vouch for

_EXCEPTING = re.compile(r"\b(?:but|though|although) (?:it |they |that )?(?:is|are|'s|isn't|aren't)\b|\bis not an? ")
# In "the cheapest phone" the noun is the task's own, and describes nothing.
_RANKED_KIND = re.compile(
    r"\b(cheap(?:er|est)|expensive|prici(?:er|est)|priced) (\w+)(?=[.,:]|$| (?:in|of|at|is|that|by)\b)"
)
_FREE = re.compile(r"(?i)\bfree\b")
_CONTACT = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|\+?\(?\d(?:[ ().-]{0,2}\d){6,}")
# The screen's own advice is for the chat's model, which writes references.
_ADVICE = {
    "it holds a price": "it has a figure that is not that product's price, nor a sum, a difference or a page's own",
    "it describes a policy": "no page that was opened says that; keep close to the page's words",
    "it describes a product": "that product's own page was not opened, or does not say that; keep close to its words",
    "it has a reference": "leave out brackets",
    "it quotes words": "no page holds those words",
    "the figures say otherwise": "by the prices that were read, another product named here is cheaper or dearer",
    "no tool returned": "it has a name that no page showed",
}


@dataclass
class CheckedText:
    sentences: list[str] = field(default_factory=list)  # that passed
    quotes: list[str] = field(default_factory=list)  # the passages that they rest on
    named: list[Product] = field(default_factory=list)
    faults: list[tuple[str, str]] = field(default_factory=list)  # a sentence, and why it failed


def checked(text: str, task: str, sight: Sight) -> CheckedText:
    known = _known(sight)
    sentences = sentences_of(_with_handles(text, known), {})
    named = list(dict.fromkeys(x for sentence in sentences for x in sentence.handles if x in known))
    screen = Screen(
        known=_with_exceptions(known, sentences),
        on_screen=list(dict.fromkeys([*named, *Sentence(_with_handles(task, known)).handles])),
        shop_words=" ".join([*sight.words, task]),
        said=task,
        language=language_of_prose(text) or "en",
        is_english=read_lexicon().is_english,
        likeness=lambda claim, passage: 1,  # a passage is only ever chosen for the words that it shares
        sources={f"s{n}": PolicySource(origin="", text=one) for n, one in enumerate(list(sight.passages)[-999:], 1)},
    )
    listed = {f"p{n}": product for n, product in enumerate(sight.products, 1)}
    result = CheckedText(named=[listed[handle] for handle in named if handle in listed])
    for sentence in sentences:
        fault, quotes = _judged(sentence, screen, sight)
        screen.follow(sentence)
        if fault:
            advice = next((advice for start, advice in _ADVICE.items() if fault.startswith(start)), fault)
            result.faults.append((_printed(sentence, known), advice))
        else:
            result.sentences.append(_printed(sentence, known))
            result.quotes += [quote for quote in quotes if quote not in result.quotes]
    return result


def _known(sight: Sight) -> dict[str, Known]:
    products = (one.replace(features=sight.facts.get(one.title, ())) for one in sight.products)
    titles = {product.title for product in sight.products}
    lines = [line for line in sight.basket if line.title not in titles]  # a basket may add the variant to the title
    variants = (Product(id=line.title, title=line.title, price=line.price) for line in lines)
    return {f"p{n}": Known(as_listing(product), product) for n, product in enumerate([*products, *variants], 1)}


def _with_exceptions(known: dict[str, Known], sentences: list[Sentence]) -> dict[str, Known]:
    """What "costs less, but is a tablet" is of another kind, and so no rival for "the cheapest phone"."""
    apart = {
        one.handles[0]
        for one in sentences
        if len(one.handles) == 1 and _EXCEPTING.search(one.text) and not pattern("most_cheap").search(folded(one.text))
    }
    return {x: one._replace(product=one.product.replace(category=x)) if x in apart else one for x, one in known.items()}


def _with_handles(text: str, known: dict[str, Known]) -> str:
    """A title of one word counts only as it is written, since "a mug" need not mean the product "Mug"."""
    handles = {product.title.lower(): handle for handle, (_, product) in known.items()}
    titles = sorted({product.title for _, product in known.values()}, key=len, reverse=True)
    forms = [f"(?i:{re.escape(title)})" if " " in title else re.escape(title) for title in titles if title]
    if not forms:
        return text
    named = re.compile(rf"[\"“]?(?<!\w)({'|'.join(forms)})(?!\w)[\"”]?")
    return named.sub(lambda found: f"[{handles[found[1].lower()]}]" if found[1].lower() in handles else found[0], text)


def _judged(sentence: Sentence, screen: Screen, sight: Sight) -> tuple[str, list[str]]:
    """The fault, or else the passages needed. It is tried alone, with a product's facts, and with any page's."""
    points_back = not sentence.handles or pattern("pronoun").match(folded(sentence.text))
    about = [
        x for x in dict.fromkeys([*(screen.subject if points_back else []), *sentence.handles]) if x in screen.known
    ]
    text = Amounts(screen.known, about, screen.on_screen, sight.basket, screen.said).masked(sentence.text, VERIFIED)
    text = _RANKED_KIND.sub(lambda found: found[1] if term(found[2]) in terms(screen.said) else found[0], text)
    facts = {f"{x}.{n}": fact.text for x in about for n, fact in enumerate(facts_of(screen.known[x].listing), 1)}
    sources = {handle: source.text for handle, source in screen.sources.items()}
    own, general = _support(text, facts), _support(text, sources)
    is_policy = bool(general) and (not sentence.handles or "total" in terms(text) or states_policy(text))
    # A page that is not the product's may speak of its delivery, but must not lend it another product's features.
    tries = [general, own, {}] if is_policy and not about else [{}, own, general if is_policy else {}]
    faults = []
    for cited in tries:
        if not (fault := replace(screen).fault(_citing(text, cited))):
            return "", list(cited.values())
        faults.append(fault)
    return faults[1] if own else faults[0], []


def _support(text: str, passages: dict[str, str]) -> dict[str, str]:
    """The fewest passages that hold at least half of the sentence's words and figures."""
    wanted, cited = _weighty(REFERENCE.sub(" ", text)), dict[str, str]()
    held = {handle: _weighty(passage) & wanted for handle, passage in passages.items()}
    left = set(wanted)
    for _ in range(MAX_PASSAGES):
        best = max(held, key=lambda x: (len(held[x] & left), len(held[x]), -len(passages[x])), default=None)
        if best is None or not held[best] & left or (cited and len(held[best]) < 2):
            break
        cited[best] = passages[best]
        left -= held[best]
    return cited if 2 * len(left) <= len(wanted) else {}


def _weighty(text: str) -> set[str]:
    return content_words(text) | {term for term in terms(text) if term[0].isdigit()} | ({"total"} & {*terms(text)})


def _citing(text: str, cited: dict[str, str]) -> Sentence:
    """An amount, "free" or a contact may stand where its passage has it too, beside a word of the claim."""

    def vouched(found: re.Match[str]) -> str:
        label = {x for x in _weighty(re.split(r"[,;] | and | plus ", text[: found.start()])[-1]) if x.isalpha()}
        holding = [one for one in cited.values() if found[0].lower() in (x[0].lower() for x in found.re.finditer(one))]
        is_labelled = found.re is _CONTACT or not label or any(label & _weighty(one) for one in holding)
        return VERIFIED if holding and is_labelled else found[0]

    text = AMOUNT.sub(vouched, text)
    text = _CONTACT.sub(vouched, text)
    if any(_FREE.search(one) for one in cited.values()):
        text = _FREE.sub(vouched, text)
    body = text.rstrip(".!?")
    return Sentence(body + "".join(f" [{handle}]" for handle in cited) + text[len(body) :])


def _printed(sentence: Sentence, known: dict[str, Known]) -> str:
    def printed(found: re.Match[str]) -> str:
        if found[1] not in known or found[2] not in (None, "price"):
            return ""
        product = known[found[1]].product
        return str(product.price or "a price not shown") if found[2] else product.title

    return REFERENCE.sub(printed, sentence.without_sources.text)

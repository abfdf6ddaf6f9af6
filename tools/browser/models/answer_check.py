"""Checks a model's answer against the pages that were read, with the same screen as the chat uses.

The model writes plain prose. Code finds the products, the amounts and the passages that each sentence rests on.
"""

import re
from dataclasses import dataclass, field, replace

from shopper.domain.facts import facts_of
from shopper.domain.languages import language_of_prose
from shopper.domain.products import Product, as_listing
from shopper.domain.words import term, terms
from shopper.tools.agent.answer_text import REFERENCE, KnownProduct, Sentence, sentences_of
from shopper.tools.agent.own_claims import states_policy
from shopper.tools.agent.policy_claims import PolicySource
from shopper.tools.agent.product_claims import content_words
from shopper.tools.agent.screen import Screen
from shopper.tools.agent.vocabulary import folded, pattern
from shopper.tools.browser.models.amounts import AMOUNT, Amounts
from shopper.tools.browser.state import BrowsingState
from shopper.tools.lexicon import read_lexicon

MAX_PASSAGES, MAX_QUOTE_LENGTH = 3, 300
VERIFIED = "_"  # masks, for the screen, what has already been checked here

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
    "the figures say otherwise": "by the prices that were read, another product named here is cheaper or pricier",
    "no tool returned": "it has a name that no page showed",
}


@dataclass
class CheckedText:
    sentences: list[str] = field(default_factory=list)  # that passed
    quotes: list[str] = field(default_factory=list)  # the passages that they rest on
    named: list[Product] = field(default_factory=list)
    faults: list[tuple[str, str]] = field(default_factory=list)  # a sentence, and why it failed


def check_answer(text: str, task: str, state: BrowsingState) -> CheckedText:
    known = _known(state)
    sentences = sentences_of(_with_handles(text, known), {})
    named = list(dict.fromkeys(x for sentence in sentences for x in sentence.handles if x in known))
    screen = Screen(
        known=_with_exceptions(known, sentences),
        on_screen=list(dict.fromkeys([*named, *Sentence(_with_handles(task, known)).handles])),
        shop_words=" ".join([*state.words, task]),
        said=task,
        language=language_of_prose(text) or "en",
        is_english=read_lexicon().is_english,
        likeness=lambda claim, passage: 1,  # a passage is only ever chosen for the words that it shares
        sources={f"s{n}": PolicySource(origin="", text=one) for n, one in enumerate(list(state.passages)[-999:], 1)},
    )
    listed = {f"p{n}": product for n, product in enumerate(state.products, 1)}
    result = CheckedText(named=[listed[handle] for handle in named if handle in listed])
    for sentence in sentences:
        fault, quotes = _check_sentence(sentence, screen, state)
        screen.follow(sentence)
        if fault:
            advice = next((advice for start, advice in _ADVICE.items() if fault.startswith(start)), fault)
            result.faults.append((_printed(sentence, known), advice))
        else:
            result.sentences.append(_printed(sentence, known))
            result.quotes += [quote for quote in quotes if quote not in result.quotes]
    return result


def _known(state: BrowsingState) -> dict[str, KnownProduct]:
    products = (one.replace(features=state.facts.get(one.title, ())) for one in state.products)
    titles = {product.title for product in state.products}
    lines = [line for line in state.basket if line.title not in titles]  # a basket may add the variant to the title
    variants = (Product(id=line.title, title=line.title, price=line.price) for line in lines)
    return {f"p{n}": KnownProduct(as_listing(product), product) for n, product in enumerate([*products, *variants], 1)}


def _with_exceptions(known: dict[str, KnownProduct], sentences: list[Sentence]) -> dict[str, KnownProduct]:
    """A product that "costs less, but is a tablet" gets its own category, so it does not rival "the cheapest phone"."""
    excepted = {
        one.handles[0]
        for one in sentences
        if len(one.handles) == 1 and _EXCEPTING.search(one.text) and not pattern("most_cheap").search(folded(one.text))
    }
    return {
        x: one._replace(product=one.product.replace(category=x)) if x in excepted else one for x, one in known.items()
    }


def _with_handles(text: str, known: dict[str, KnownProduct]) -> str:
    """A title of one word counts only as it is written, since "a mug" need not mean the product "Mug"."""
    handles = {product.title.lower(): handle for handle, (_, product) in known.items()}
    titles = sorted({product.title for _, product in known.values()}, key=len, reverse=True)
    forms = [f"(?i:{re.escape(title)})" if " " in title else re.escape(title) for title in titles if title]
    if not forms:
        return text
    named = re.compile(rf"[\"“]?(?<!\w)({'|'.join(forms)})(?!\w)[\"”]?")
    return named.sub(lambda found: f"[{handles[found[1].lower()]}]" if found[1].lower() in handles else found[0], text)


def _check_sentence(sentence: Sentence, screen: Screen, state: BrowsingState) -> tuple[str, list[str]]:
    """The fault, or else the passages that it rests on. It is tried alone, with product facts, and with policies."""
    subjects = _subjects(sentence, screen)
    text = Amounts(screen.known, subjects, screen.on_screen, state.basket, screen.said).masked(sentence.text, VERIFIED)
    text = _RANKED_KIND.sub(lambda found: found[1] if term(found[2]) in terms(screen.said) else found[0], text)
    facts = _support(text, _facts_of(subjects, screen))
    policies = _policy_support(text, sentence, screen)
    faults = []
    for cited in [policies, facts, {}] if policies and not subjects else [{}, facts, policies]:
        if not (fault := replace(screen).fault(_citing(text, cited))):
            return "", list(cited.values())
        faults.append(fault)
    return faults[1] if facts else faults[0], []


def _subjects(sentence: Sentence, screen: Screen) -> list[str]:
    """The handles of the products that it names or refers back to."""
    refers_back = not sentence.handles or pattern("pronoun").match(folded(sentence.text))
    handles = [*screen.subject, *sentence.handles] if refers_back else sentence.handles
    return [handle for handle in dict.fromkeys(handles) if handle in screen.known]


def _facts_of(handles: list[str], screen: Screen) -> dict[str, str]:
    return {
        f"{handle}.{n}": fact.text
        for handle in handles
        for n, fact in enumerate(facts_of(screen.known[handle].listing), 1)
    }


def _policy_support(text: str, sentence: Sentence, screen: Screen) -> dict[str, str]:
    """Any page may support a claim about a product's delivery, but must not lend it another product's features."""
    if sentence.handles and "total" not in terms(text) and not states_policy(text):
        return {}
    return _support(text, {handle: source.text for handle, source in screen.sources.items()})


def _support(text: str, passages: dict[str, str]) -> dict[str, str]:
    """The fewest passages that hold at least half of the sentence's words and figures."""
    wanted = _key_terms(REFERENCE.sub(" ", text))
    cited: dict[str, str] = {}
    held = {handle: _key_terms(passage) & wanted for handle, passage in passages.items()}
    left = set(wanted)
    for _ in range(MAX_PASSAGES):
        best = max(held, key=lambda x: (len(held[x] & left), len(held[x]), -len(passages[x])), default=None)
        if best is None or not held[best] & left or (cited and len(held[best]) < 2):
            break
        cited[best] = passages[best]
        left -= held[best]
    return cited if 2 * len(left) <= len(wanted) else {}


def _key_terms(text: str) -> set[str]:
    return content_words(text) | {term for term in terms(text) if term[0].isdigit()} | ({"total"} & {*terms(text)})


def _citing(text: str, cited: dict[str, str]) -> Sentence:
    """The sentence with its citations. An amount, "free" or a contact is masked if a cited passage has it too."""

    def mask_if_supported(found: re.Match[str]) -> str:
        label = {x for x in _key_terms(re.split(r"[,;] | and | plus ", text[: found.start()])[-1]) if x.isalpha()}
        holding = [one for one in cited.values() if found[0].lower() in (x[0].lower() for x in found.re.finditer(one))]
        is_labelled = found.re is _CONTACT or not label or any(label & _key_terms(one) for one in holding)
        return VERIFIED if holding and is_labelled else found[0]

    text = AMOUNT.sub(mask_if_supported, text)
    text = _CONTACT.sub(mask_if_supported, text)
    if any(_FREE.search(one) for one in cited.values()):
        text = _FREE.sub(mask_if_supported, text)
    body = text.rstrip(".!?")
    return Sentence(body + "".join(f" [{handle}]" for handle in cited) + text[len(body) :])


def _printed(sentence: Sentence, known: dict[str, KnownProduct]) -> str:
    def printed(found: re.Match[str]) -> str:
        if found[1] not in known or found[2] not in (None, "price"):
            return ""
        product = known[found[1]].product
        return str(product.price or "a price not shown") if found[2] else product.title

    return REFERENCE.sub(printed, sentence.without_sources.text)

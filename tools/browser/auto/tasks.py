"""Reads a task: what is wanted, how many, within what price, and whether it goes into the basket."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from typing import Literal

from shopper.domain.base import Frozen
from shopper.domain.words import UNITS, term
from shopper.tools.browser.auto.terms import is_option, terms_in, words_of
from shopper.tools.browser.words import is_just, pattern, word_lists
from shopper.tools.lexicon import read_lexicon

Part = Literal["name", "option", "aside"]

_COUNTS = {
    "a couple of": "2",
    "a couple": "2",
    "half a dozen": "6",
    "a dozen": "12",
    "twice": "2 times",
    "a single": "1",
}
_NUMBER = r"(\d{1,4}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty)"
_AMOUNT = (
    r"[$€£¥]?\s?(\d[\d,]*(?:\.\d+)?|[a-z]+ty|ten|fifteen)\s?(?:[$€£]|(?:dollars?|bucks|euros?|pounds?|usd|eur|gbp)\b)?"
)
_BASKET = re.compile(
    r"\b(?:(?:in ?to|to|in|on ?to|inside) (?:(?:my|the|your|our|a) )?"
    r"|(?:my|the) (?=(?:shopping )?(?:cart|basket)\b(?! \w)))(?:shopping )?(?:cart|basket|bag|trolley)\b"
)
_TO_CHECKOUT = r"(?:and|then|to|through|[,.;])(?: (?:the|a|do|start|guest))*"
_AS_A_VERB_OF_ITS_OWN = r"(?! (?:the|a|for|less|more|at|under)\b)"
_DETAILS = re.compile(
    r"\bas (?:a )?guest\b|\bmy (?:details|address)\b|\b(?:ship|deliver)(?: it| them)? to:? \w+ \w+,|\S+@\S+\.\w"
)
_DENIAL = re.compile(
    r"\b(?:do not|don't|dont|never|without|no need to|stop before|not) (?:\w+ )?"
    r"(?:check|pay|plac|order|buy|add|purchas|put|complet|go)[^.;,]*"
)
_NEXT_ITEM = re.compile(
    rf"(?:[,;.] (?:and |then |also )*| and (?:then |also )*| plus | along with | as well as )"
    rf"(?=(?:add |put )?(?:an?|the|{_NUMBER.replace('(', '(?:')})x? )"
)
_COUNTING = (
    rf"\b(?:quantity|qty|amount)\W*(?:of |to |is )?{_NUMBER}\b",
    rf"(?<!\d)(?<!\d )(?:\bx|×) ?{_NUMBER}\b(?! ?x)",
    rf"(?<![\d.])\b{_NUMBER} ?[x×](?= \D|$)",
    rf"(?<!size )(?<![\d.])\b{_NUMBER} (?:pairs?|units?|cop(?:y|ies)|times|more|of)\b",
    rf"(?:^\W*|\b(?:PUTTING|want|need|like|get|take|have|me|it|them|with) ){_NUMBER}(?= |$)",
)


class Phrase(Frozen):
    """Words of the task that stand together, with no filler word between them."""

    words: tuple[str, ...]
    terms: tuple[str, ...]
    part: Part


class WantedItem(Frozen):
    said: str
    phrases: tuple[Phrase, ...]
    quantity: int | None = None
    sort: Literal["cheapest", "priciest"] | None = None
    min_price: Decimal | None = None
    max_price: Decimal | None = None
    on_sale: bool = False

    @property
    def names(self) -> list[Phrase]:
        """What names the product, without the sizes and colours; with them where there is nothing else."""
        named = [one for one in self.phrases if one.part == "name"] or list(self.phrases)
        return [bare for one in named if (bare := _without_options(one)).words] or named

    @property
    def has_name(self) -> bool:
        return any(one.part == "name" and _without_options(one).words for one in self.phrases)

    @property
    def terms(self) -> list[str]:
        return [term for one in self.phrases if one.part != "aside" for term in one.terms]

    def __str__(self) -> str:
        return " ".join(word for one in self.phrases if one.part != "aside" for word in one.words) or "any product"


class Task(Frozen):
    wants: list[WantedItem]
    adds: bool
    orders: bool  # it asks to go on to the checkout
    places: bool  # it asks to place the order too, which needs the shopper's yes


def read_task(text: str) -> Task:
    text = _DENIAL.sub("", " ".join(text.lower().replace("’", "'").split()))
    for words, count in _COUNTS.items():
        text = re.sub(rf"\b{words}\b", count, text)
    ordering = re.search(rf"{_TO_CHECKOUT} {_regex_for('ordering')}{_AS_A_VERB_OF_ITS_OWN}", text)
    placing = re.search(
        rf"(?:and|then|[,.;]) {_regex_for('placing')}{_AS_A_VERB_OF_ITS_OWN}(?! (?:by|with|on)\b)", text
    )
    details = _DETAILS.search(text)
    orders, places = bool(ordering or placing or details), bool(placing)
    is_put = bool(
        _BASKET.search(text)
        or re.search(rf"(?:^|\b(?:and|then|please|you|to|just|also) |[,.;:] |'){_regex_for('putting')}", text)
    )
    text = _BASKET.sub(",", _before_checkout([ordering, placing, details], text))
    wants = [read_wanted_item(part) for part in (_items(text) if is_put else [text])]
    is_counted = bool(wants[0].quantity and re.search(r"\b(?:get|want|need|like|quantity|qty)\b", text))
    return Task(wants=wants, adds=is_put or orders or is_counted, orders=orders, places=places)


def _before_checkout(checkout: list[re.Match[str] | None], text: str) -> str:
    """Cuts the text where it turns to the checkout, so that the 12 of "12 Elm Street" is not read as a quantity."""
    return text[: min((found.start() for found in checkout if found and found.start()), default=len(text))]


def _regex_for(kind: str) -> str:
    return pattern(word_lists()[kind]).pattern


def _items(text: str) -> list[str]:
    """In "find the mug and add two in blue" the second clause says more of the first, and is no item of its own."""
    items: list[str] = []
    for part in _NEXT_ITEM.split(text):
        is_new = not items or (
            read_wanted_item(part).has_name and read_wanted_item(items[-1]).has_name and not _only_finds(items[-1])
        )
        if is_new:
            items.append(part)
        else:
            items[-1] += f", add {part}"
    return items


def _only_finds(text: str) -> bool:
    return bool(re.search(r"\b(?:find|search|look|locate|open|go to)\b", text)) and not re.search(
        _regex_for("putting"), text
    )


def read_wanted_item(said: str) -> WantedItem:
    text, prices = _take_prices(said)
    text = re.sub(r"\b(lowest|highest|best)-", r"\1 ", text)
    sort = next((kind for kind in ("cheapest", "priciest") if re.search(_regex_for(kind), text)), None)
    on_sale = bool(re.search(_regex_for("on_sale"), text))
    text, quantity = _take_quantity(re.sub("|".join(map(_regex_for, ("cheapest", "priciest", "on_sale"))), " a ", text))
    text = " ".join(text.split())
    phrases = tuple(_phrases(pattern(word_lists()["packaging"]).sub(",", text)))
    return WantedItem.model_validate(
        {"said": said, "phrases": phrases, "quantity": quantity, "sort": sort, "on_sale": on_sale} | prices
    )


def _take_prices(text: str) -> tuple[str, dict[str, Decimal]]:
    forms = {
        rf"\bbetween {_AMOUNT} (?:and|to) {_AMOUNT}": ("min_price", "max_price"),
        rf"{_regex_for('at_most')} {_AMOUNT}": ("max_price",),
        rf"{_regex_for('at_least')} {_AMOUNT}": ("min_price",),
        rf"{_AMOUNT} or (?:less|under|below|cheaper)": ("max_price",),
        rf"{_AMOUNT} or (?:more|over|above)": ("min_price",),
    }
    prices: dict[str, Decimal] = {}
    for form, bounds in forms.items():
        if not (found := re.search(form, text)):
            continue
        amounts = [term(amount.replace(",", "")) for amount in found.groups()]
        is_model_name = found[0].startswith(("max ", "min ")) and not re.search("[$€£¥]", found[0])  # "Air Max 90"
        are_numbers = all(amount[0].isdigit() for amount in amounts)
        if are_numbers and not is_model_name and not _is_measure(text[found.end() :]):
            prices |= dict(zip(bounds, map(Decimal, amounts), strict=True))
            text = text.replace(found[0], ", ")
    return text, prices


def _is_measure(following: str) -> bool:
    return bool({*terms_in(f"1 {following}")[1:2]} & UNITS - {"x", "meter"})


def _take_quantity(text: str) -> tuple[str, int | None]:
    for form in _COUNTING:
        if not (found := re.search(form.replace("PUTTING", _regex_for("putting")), text)):
            continue
        rest = text[found.end() :]
        is_bare_number = form is _COUNTING[-1]
        if is_bare_number and _is_measure(rest) and not re.match(r" [sml]\b|\s\d", rest):
            continue
        return f"{text[: found.start(1)].rstrip('x× ')} , {rest}", int(term(found[1]))
    return text, None


@cache
def _filler_words() -> frozenset[str]:
    lexicon = read_lexicon()
    return lexicon.idle | lexicon["recipient"] | frozenset(word_lists()["asking"].split(", "))


def _phrases(text: str) -> Iterator[Phrase]:
    for clause in re.split(r"[,;:!?()\"“”]|\.(?!\d)|\s-\s", re.sub(r"'(?:d|ll|m|ve|re)\b", "", text)):
        words, terms = words_of(clause), terms_in(clause)
        start = 0
        for end in range(len(words) + 1):
            if end == len(words) or _is_filler(words[end], terms[end]):
                if end > start:
                    yield Phrase(
                        words=tuple(words[start:end]), terms=terms[start:end], part=_part(words[:start], words[end:])
                    )
                start = end + 1


def _is_filler(word: str, term: str) -> bool:
    return not term.isupper() and (
        word in _filler_words() or word in ("finish", "flavor", "flavour", "scent", "waist", "length")
    )


def _part(before: list[str], after: list[str]) -> Part:
    cue = next((word for word in reversed(before) if word not in ("a", "an", "the", "my", "us", "uk")), "")
    is_sought = any(
        word.startswith(("search", "look", "shop", "price", "check", "charg", "go")) for word in before[-4:]
    )
    if cue in ("because", "since", "so") or ("for" in before[-3:] and not is_sought):
        return "aside"
    is_announced = cue in ("in", "with") or (
        bool(after) and after[0] in ("version", "variant", "option", "finish", "flavor", "flavour", "scent")
    )
    return "option" if is_announced else "name"


def _without_options(phrase: Phrase) -> Phrase:
    vague = read_lexicon()["vague"]
    pairs = [
        (word, term)
        for word, term in zip(phrase.words, phrase.terms, strict=True)
        if not is_option(term) and not is_just("size_system", word)
    ]
    pairs = [(word, term) for word, term in pairs if word not in vague] or pairs
    return phrase.replace(words=tuple(word for word, _ in pairs), terms=tuple(term for _, term in pairs))

"""Tags numbers by what they measure: a price, a size, a position or a quantity."""

import re
from decimal import Decimal

from shopper.domain.options import letter_size
from shopper.domain.queries import Query
from shopper.domain.words import UNITS, term
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import TaggedSpan, merge, number, span_at

CURRENCIES = read_cues().currencies
ABOUT_FACTOR = Decimal("1.1")  # "around $50" allows a tenth more
MAX_COUNT = 20
MAX_CUE_DISTANCE = 5  # in spans, between a cue such as "under" and its number

_RANGE = re.compile(r"(\d+(?:\.\d+)?)[-–](\d+(?:\.\d+)?)")
_ORDINAL = re.compile(r"(\d\d?)(?:st|nd|rd|th)")
_TIMES = re.compile(r"x(\d+)|(\d+)x")
_OF_THE_WHOLE = ("for both", "for everything", "for the lot", "for all", "all in", "in total")
_BOUNDS = ("at_most", "at_least", "about", "between")
_STRICTLY_LESS = ("under", "below", "less than", "lower than", "cheaper than")
_AFTER_A_DENIAL = ("really", "much", "looking", "willing", "paying", "going", "costing", "able")
_BEFORE_A_LONE_SIZE = ("edge", "idle", "COLOR", "NAME", "KIND", "not")
_POSITION_WORDS = {"top": 1, "last": -1, "bottom": -1, "final": -1, "latter": -1}
_NOT_IN_A_LIST = ("time", "order", "search", "week", "year", "price")  # as in "the last time"


def tag_prices(spans: list[TaggedSpan], counting: bool) -> None:
    """With `counting`, the shopper is talking about the cart, so "up to 5" is a quantity."""
    index = 0
    while index < len(spans):
        if _may_be_a_price(spans, index, counting):
            index = _tag_price(spans, index)
        index += 1


def _may_be_a_price(spans: list[TaggedSpan], index: int, counting: bool) -> bool:
    span = spans[index]
    value = number(span.text)
    if span.tag != "WORD" or (value is None and not _RANGE.fullmatch(span.text)):
        return False
    is_a_count = counting and value is not None and 0 < value <= MAX_COUNT
    has_a_currency = span_at(spans, index - 1).tag in CURRENCIES or span_at(spans, index + 1).tag in CURRENCIES
    return has_a_currency or not is_a_count


def _tag_price(spans: list[TaggedSpan], index: int) -> int:
    """Merges a price with its currency and its cues into one span. Returns where the number now is."""
    amounts, start, end = _amounts(spans, index)
    currency = next((span.tag for span in spans[start:end] if span.tag in CURRENCIES), None)
    cue = _cue_before(spans, start)
    if span_at(spans, end).text in ("pound", "pounds") and cue is not None:
        currency = "GBP"
        end += 1
    after = span_at(spans, end)
    if not (currency or _is_a_budget(spans, start, end, amounts[0]) or _is_bare_price(spans, cue, after, amounts)):
        return index
    bound = _bound(spans, cue, after)
    if cue is not None:
        start = cue
    if _is_a_trailing_cue(after):
        end += 1
    if (denial := _denial_before(spans, start)) is not None:
        bound = _denied_bound(bound, spans[start])
        start = denial
    merge(spans, start, end, "PRICE", _limits(amounts, bound).replace(currency=currency))
    return start


def _is_a_trailing_cue(span: TaggedSpan) -> bool:
    return span.tag in ("or_less", "or_more") or span.text in read_cues()["after_a_price"]


def _is_a_budget(spans: list[TaggedSpan], start: int, end: int, amount: Decimal) -> bool:
    """As in "50 is my limit", "gloves for 50" and "200 in total"."""
    after = span_at(spans, end)
    if after.text == "is" and any(span.text in read_cues()["ceiling"] for span in spans[end : end + 5]):
        return True
    follows_for = span_at(spans, start - 1).text == "for" and after.tag in ("edge", "at_most")
    is_a_total = f"{after.text} {span_at(spans, end + 1).text}" in _OF_THE_WHOLE
    return amount > MAX_COUNT and (follows_for or is_a_total)


def _bound(spans: list[TaggedSpan], cue: int | None, after: TaggedSpan) -> str:
    """One of `_BOUNDS`. A cue after the price overrides one before it."""
    is_trailing = _is_a_trailing_cue(after)
    if is_trailing and after.tag in ("or_more", "at_least"):
        return "at_least"
    if cue is None or after.tag == "or_less":
        return "at_most"
    if spans[cue].tag == "about" and (is_trailing or span_at(spans, cue - 1).text in ("what", "how")):
        return "at_most"  # "about 50 tops", "how about 50"
    return spans[cue].tag


def _denial_before(spans: list[TaggedSpan], start: int) -> int | None:
    """The "not" of "not really over $50"."""
    earlier = reversed(range(max(start - 7, 0), start))
    denial = next((n for n in earlier if spans[n].tag not in ("idle", "at_most")), -1)
    if span_at(spans, denial).text in _AFTER_A_DENIAL:
        denial -= 1
    if span_at(spans, denial).tag == "not" and all(span.text != "," for span in spans[denial:start]):
        return denial
    return None


def _denied_bound(bound: str, cue: TaggedSpan) -> str:
    """Only a denial such as "not under 50" sets a minimum."""
    return "at_least" if bound == "at_most" and cue.text in _STRICTLY_LESS else "at_most"


def _amounts(spans: list[TaggedSpan], index: int) -> tuple[list[Decimal], int, int]:
    """One amount or a range of two, and the spans that they cover with their currency."""
    start = index - 1 if span_at(spans, index - 1).tag in CURRENCIES else index
    if found := _RANGE.fullmatch(spans[index].text):
        return [Decimal(found[1]), Decimal(found[2])], start, _past_currency(spans, index + 1)
    first, end = _spoken_amount(spans, index)
    link = _past_currency(spans, end)
    links = ("to", "up to", "upto", "and") if span_at(spans, start - 1).tag == "between" else ("to",)
    upper = link + 2 if span_at(spans, link + 1).text == "a" else _past_currency(spans, link + 1)
    if span_at(spans, link).text in links and (second := number(span_at(spans, upper).text)) is not None:
        return [first, second], start, _past_currency(spans, upper + 1)
    return [first], start, link


def _spoken_amount(spans: list[TaggedSpan], index: int) -> tuple[Decimal, int]:
    """The amount and where it ends. "2 grand" is 2000, and "one fifty" is 150."""
    amount = number(spans[index].text) or Decimal(0)
    following = span_at(spans, index + 1).text
    if following == "grand":
        return amount * 1000, index + 2
    if amount < 10 and re.fullmatch(r"[1-9]\d", following):
        return amount * 100 + int(following), index + 2
    return amount, index + 1


def _past_currency(spans: list[TaggedSpan], index: int) -> int:
    return index + 1 if span_at(spans, index).tag in CURRENCIES else index


def _cue_before(spans: list[TaggedSpan], start: int) -> int | None:
    for index in range(start - 1, max(start - MAX_CUE_DISTANCE, 0) - 1, -1):
        only_softens_a_cue = spans[index].tag == "about" and span_at(spans, index - 1).tag in _BOUNDS  # "under about"
        if spans[index].tag in _BOUNDS and not only_softens_a_cue:
            return index
        if spans[index].tag not in ("idle", "about") or spans[index].text in ("size", "number", "and", ","):
            return None
    return None


def _is_bare_price(spans: list[TaggedSpan], cue: int | None, after: TaggedSpan, amounts: list[Decimal]) -> bool:
    """With no currency a number is a price only by its cue: "under 200" is, "under 2 kg" and "about 3" are not."""
    if _is_a_unit(after) or after.text in ("pairs", "of", "people", "left", "in") or amounts[-1] < 5:
        return after.text == "in" and cue is not None and spans[cue].text in _STRICTLY_LESS
    if cue is None:
        return _is_price_without_a_leading_cue(spans, after, amounts)
    if spans[cue].tag == "between":
        return len(amounts) == 2 and all(span.text not in ("change", "size") for span in spans)
    return amounts[0] > 10 or spans[cue].tag != "about"


def _is_price_without_a_leading_cue(spans: list[TaggedSpan], after: TaggedSpan, amounts: list[Decimal]) -> bool:
    if after.tag == "or_more" and span_at(spans, spans.index(after) - 2).tag == "WORD":
        return False  # "flex 90 or more"
    is_a_wide_range = len(amounts) == 2 and 10 <= amounts[0] <= amounts[1] * Decimal("0.85")
    return is_a_wide_range or (_is_a_trailing_cue(after) and after.text not in ("plus", "+"))


def _is_a_unit(span: TaggedSpan) -> bool:
    return term(span.text or "-") in UNITS


def _limits(amounts: list[Decimal], bound: str) -> Query:
    if len(amounts) == 2:
        return Query(min_price=min(amounts), max_price=max(amounts))
    if bound == "at_least":
        return Query(min_price=amounts[0])
    return Query(max_price=amounts[0] * ABOUT_FACTOR if bound == "about" else amounts[0])


def tag_sizes(spans: list[TaggedSpan]) -> None:
    index = 0
    while index < len(spans):
        span, before, after = spans[index], span_at(spans, index - 1), span_at(spans, index + 1)
        doubled = span.text in ("extra", "x", "xx", "double") or _TIMES.fullmatch(span.text)
        if doubled and len(after.text) > 1 and letter_size(f"{span.text} {after.text}"):
            merge(spans, index, index + 2, "SIZE", f"{span.text} {after.text}")
        elif span.tag in ("WORD", "idle") and _is_size(spans, index):
            span.tag = "SIZE"
            span.value = span.text.upper() if len(span.text) < 5 and span.text.isalpha() else span.text
        if spans[index].tag == "SIZE" and before.text == "size":
            index -= 1
            merge(spans, index, index + 2, "SIZE", spans[index + 1].value)
        index += 1


def _is_size(spans: list[TaggedSpan], index: int) -> bool:
    word, before, after = spans[index].text, span_at(spans, index - 1), span_at(spans, index + 1)
    earlier = (span.text for span in reversed(spans[:index]) if span.text not in read_cues()["size_system"])
    is_announced = next(earlier, "") in ("size", "waist", "length") or after.text in ("sized", "waist")
    if letter_size(word):
        return is_announced or len(word) > 1 or _letter_is_a_size(before, after)
    if number(word) is None or _is_a_unit(after):
        return False
    return is_announced or _number_is_a_size(word, before, after)


def _letter_is_a_size(before: TaggedSpan, after: TaggedSpan) -> bool:
    stands_alone = before.tag in _BEFORE_A_LONE_SIZE and after.tag in ("edge", "idle", "COLOR")
    return before.text == "both" or (stands_alone and before.text != "i")


def _number_is_a_size(word: str, before: TaggedSpan, after: TaggedSpan) -> bool:
    """As in "in a 9" and "I wear 10"."""
    if before.text not in ("a", "an", "in", "wear", "us", "uk", "eu") or len(word.partition(".")[0]) > 3:
        return False
    if after.text in read_cues()["unit_of_sale"] or after.tag == "NAME":
        return False
    return after.tag != "WORD" or before.text == "wear"


def tag_counts(spans: list[TaggedSpan]) -> None:
    """Positions and quantities. A number that could be either is tagged N, for the intent to decide."""
    index = 0
    while index < len(spans):
        if spans[index].tag in ("WORD", "idle") and not _starts_a_figure(spans, index):
            index = _tag_count(spans, index)
        index += 1


def _tag_count(spans: list[TaggedSpan], index: int) -> int:
    """Returns where the span now is."""
    span, before, after = spans[index], span_at(spans, index - 1), span_at(spans, index + 1)
    if ordinal := _ORDINAL.fullmatch(span.text):
        _tag_position(spans, index, int(ordinal[1]))
    elif span.text in _POSITION_WORDS and _is_a_position(before, span, after):
        _tag_position(spans, index, _POSITION_WORDS[span.text])
    elif times := _TIMES.fullmatch(span.text):
        _tag_multiplier(spans, index, times)
    elif span.text.isdecimal() and len(span.text) < 8 and term(after.text or "-") not in UNITS - {"x"}:
        return _tag_whole_number(spans, index)
    return index


def _tag_multiplier(spans: list[TaggedSpan], index: int, times: re.Match[str]) -> None:
    """An "x2" or a "2x" after an unknown word may be part of a model's name."""
    before = span_at(spans, index - 1)
    verbs = read_cues()["order_verb"]
    if before.tag != "WORD" or before.text in verbs or (times[1] and spans[0].text in verbs):
        spans[index].tag, spans[index].value = "QUANTITY", int(times[1] or times[2])


def _tag_whole_number(spans: list[TaggedSpan], index: int) -> int:
    """Returns where the span now is."""
    span, before, after = spans[index], span_at(spans, index - 1), span_at(spans, index + 1)
    cues = read_cues()
    value = int(span.text)
    if before.text in ("the", "those", "these") and value < 6 and after.tag in ("edge", "idle"):
        span.tag = "idle"  # "the cheaper of the two"
    elif before.text in cues["numbering"] and value <= 20:
        merge(spans, index - 1, index + 1, "POSITION", (value,))
        return index - 1
    elif after.text in cues["unit_of_sale"] or before.text in cues["counting"]:
        span.tag, span.value = "QUANTITY", value
    else:
        span.tag, span.value = "N", value
    return index


def _starts_a_figure(spans: list[TaggedSpan], index: int) -> bool:
    """The 12 of "12 fl oz", or the 2 of "2 x 8 GB" unless the clause asks to add or buy them."""
    following = span_at(spans, index + 1).text
    if following in ("fl", "fluid"):
        return True
    is_a_multipack = (
        spans[index].text.isdecimal() and following == "x" and span_at(spans, index + 2).text[:1].isdecimal()
    )
    return is_a_multipack and not any(span.text in read_cues()["order_verb"] for span in spans)


def _is_a_position(before: TaggedSpan, span: TaggedSpan, after: TaggedSpan) -> bool:
    if span.text in ("top", "bottom"):
        return after.text in ("one", "result", "pick", "option", "item", "2", "3")
    return before.text in ("the", "that", "and") and after.text not in _NOT_IN_A_LIST


def _tag_position(spans: list[TaggedSpan], index: int, position: int) -> None:
    before, after = span_at(spans, index - 1), span_at(spans, index + 1)
    if before.text in ("a", "on", "at", "his", "her") or after.text in read_cues()["ordinal_idiom"]:
        return
    if after.text not in ("one", "2", "3") and (before.tag in ("KIND", "NAME") or before.text in ("them", "it", "but")):
        spans[index].tag = "idle"  # "show me speakers first"
    elif before.tag in ("edge", "idle") and before.text != "the" and after.text in read_cues()["opener"]:
        spans[index].tag = "idle"  # "first add the boots"
    elif before.tag in ("cheapest", "priciest", "best_rated", "cheap", "SORT"):
        spans[index].tag = "idle"
    elif after.text in ("2", "3", "4") and abs(position) == 1:
        count = int(after.text)
        merge(spans, index, index + 2, "POSITION", tuple(range(1, count + 1) if position == 1 else range(-count, 0)))
    else:
        spans[index].tag, spans[index].value = "POSITION", (position,)

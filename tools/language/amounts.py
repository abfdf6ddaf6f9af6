"""Tags numbers by what they measure: a price, a size, a position or a quantity."""

import re
from decimal import Decimal

from shopper.domain.options import letter_size
from shopper.domain.queries import Query
from shopper.domain.words import UNITS, term
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import TaggedSpan, at, merge, number

CURRENCIES = read_cues().currencies
ABOUT = Decimal("1.1")  # "around $50" allows a tenth more
MAX_COUNT = 20
REACH = 5  # how many spans before a number its cue may stand

_RANGE = re.compile(r"(\d+(?:\.\d+)?)[-–](\d+(?:\.\d+)?)")
_ORDINAL = re.compile(r"(\d\d?)(?:st|nd|rd|th)")
_TIMES = re.compile(r"x(\d+)|(\d+)x")
_OF_THE_WHOLE = ("for both", "for everything", "for the lot", "for all", "all in", "in total")
_BOUNDS = ("at_most", "at_least", "about", "between")


def tag_prices(spans: list[TaggedSpan], counting: bool) -> None:
    """`counting`: the cart is being spoken of, so "up to 5" is a quantity."""
    place = 0
    while place < len(spans):
        if spans[place].tag == "WORD" and (
            number(spans[place].text) is not None or _RANGE.fullmatch(spans[place].text)
        ):
            is_count = counting and (number(spans[place].text) or 99) <= MAX_COUNT
            priced = at(spans, place - 1).tag in CURRENCIES or at(spans, place + 1).tag in CURRENCIES
            place = place if is_count and not priced else _tag_price(spans, place)
        place += 1


def _tag_price(spans: list[TaggedSpan], place: int) -> int:
    amounts, start, end = _amounts(spans, place)
    currency = next((span.tag for span in spans[start:end] if span.tag in CURRENCIES), None)
    after = at(spans, end)
    if after.text in ("pound", "pounds") and _cue_before(spans, start) is not None:
        currency, end, after = "GBP", end + 1, at(spans, end + 1)
    cue = _cue_before(spans, start)
    trailing = after.tag in ("or_less", "or_more") or after.text in read_cues()["after_a_price"]
    declared = after.text == "is" and any(span.text in read_cues()["ceiling"] for span in spans[end : end + 5])
    declared |= at(spans, start - 1).text == "for" and amounts[0] > MAX_COUNT and after.tag in ("edge", "at_most")
    declared |= amounts[0] > MAX_COUNT and f"{after.text} {at(spans, end + 1).text}" in _OF_THE_WHOLE
    if not currency and not declared and not _is_bare_price(spans, cue, after, amounts, trailing):
        return place
    bound = {"or_more": "at_least", "or_less": "at_most", "at_least": "at_least"}.get(after.tag, "") if trailing else ""
    bound = bound or ("at_most" if trailing and cue is not None and spans[cue].tag == "about" else "")
    bound = bound or (spans[cue].tag if cue is not None else "at_most")
    if bound == "about" and cue is not None and at(spans, cue - 1).text in ("what", "how"):
        bound = "at_most"
    start = start if cue is None else cue
    denial = next((n for n in range(start - 1, max(start - 8, -1), -1) if spans[n].tag not in ("idle", "at_most")), -1)
    if at(spans, denial).text in ("really", "much", "looking", "willing", "paying", "going", "costing", "able"):
        denial -= 1
    if at(spans, denial).tag == "not" and "," not in (span.text for span in spans[denial:start]):
        bound = "at_least" if bound == "at_most" and spans[start].text in _STRICTLY_LESS else "at_most"
        start = denial
    merge(spans, start, end + trailing, "PRICE", _limits(amounts, bound).replace(currency=currency))
    return start


_STRICTLY_LESS = ("under", "below", "less than", "lower than", "cheaper than")


def _amounts(spans: list[TaggedSpan], place: int) -> tuple[list[Decimal], int, int]:
    """One amount or a range of two, and the spans that they cover with their currency."""
    start, end = place - (at(spans, place - 1).tag in CURRENCIES), place + 1
    if found := _RANGE.fullmatch(spans[place].text):
        amounts = [Decimal(found[1]), Decimal(found[2])]
    else:
        amounts = [number(spans[place].text) or Decimal(0)]
        if at(spans, end).text == "grand" or (amounts[0] < 10 and re.fullmatch(r"[1-9]\d", at(spans, end).text)):
            amounts = [amounts[0] * 1000 if spans[end].text == "grand" else amounts[0] * 100 + int(spans[end].text)]
            end += 1
        link = end + (at(spans, end).tag in CURRENCIES)
        upto = at(spans, link).text in ("up to", "upto") and at(spans, start - 1).tag == "between"
        second = link + 1 + (at(spans, link + 1).tag in CURRENCIES or at(spans, link + 1).text == "a")
        linked = at(spans, link).text == "to" or (
            at(spans, link).text == "and" and at(spans, start - 1).tag == "between"
        )
        if (linked or upto) and (other := number(at(spans, second).text)) is not None:
            amounts, end = [*amounts, other], second + 1
    return amounts, start, end + (at(spans, end).tag in CURRENCIES)


def _cue_before(spans: list[TaggedSpan], start: int) -> int | None:
    for place in range(start - 1, max(start - REACH, 0) - 1, -1):
        if spans[place].tag in _BOUNDS and not (spans[place].tag == "about" and at(spans, place - 1).tag in _BOUNDS):
            return place
        if spans[place].tag not in ("idle", "about") or spans[place].text in ("size", "number", "and", ","):
            return None
    return None


def _is_bare_price(
    spans: list[TaggedSpan], cue: int | None, after: TaggedSpan, amounts: list[Decimal], trailing: bool
) -> bool:
    """With no currency a number is a price only by its cue: "under 200" is, "under 2 kg" and "about 3" are not."""
    if term(after.text or "-") in UNITS or after.text in ("pairs", "of", "people", "left", "in") or amounts[-1] < 5:
        return after.text == "in" and cue is not None and spans[cue].text in _STRICTLY_LESS
    if cue is None and after.tag == "or_more" and at(spans, spans.index(after) - 2).tag == "WORD":
        return False  # "flex 90 or more"
    if cue is None:
        return (trailing and after.text not in ("plus", "+")) or (
            len(amounts) == 2 and 10 <= amounts[0] <= amounts[1] * Decimal("0.85")
        )
    if spans[cue].tag == "between":
        return len(amounts) == 2 and all(span.text not in ("change", "size") for span in spans)
    return amounts[0] > 10 or spans[cue].tag != "about"


def _limits(amounts: list[Decimal], bound: str) -> Query:
    if len(amounts) == 2:
        return Query(min_price=min(amounts), max_price=max(amounts))
    if bound == "at_least":
        return Query(min_price=amounts[0])
    return Query(max_price=amounts[0] * ABOUT if bound == "about" else amounts[0])


def tag_sizes(spans: list[TaggedSpan]) -> None:
    place = 0
    while place < len(spans):
        span, before, after = spans[place], at(spans, place - 1), at(spans, place + 1)
        doubled = span.text in ("extra", "x", "xx", "double") or _TIMES.fullmatch(span.text)
        if doubled and len(after.text) > 1 and letter_size(f"{span.text} {after.text}"):
            merge(spans, place, place + 2, "SIZE", f"{span.text} {after.text}")
        elif span.tag in ("WORD", "idle") and _is_size(spans, place):
            span.tag, span.value = (
                "SIZE",
                span.text.upper() if len(span.text) < 5 and span.text.isalpha() else span.text,
            )
        if spans[place].tag == "SIZE" and before.text == "size":
            place -= 1
            merge(spans, place, place + 2, "SIZE", spans[place + 1].value)
        place += 1


def _is_size(spans: list[TaggedSpan], place: int) -> bool:
    word, before, after = spans[place].text, at(spans, place - 1), at(spans, place + 1)
    earlier = (span.text for span in reversed(spans[:place]) if span.text not in read_cues()["size_system"])
    announced = next(earlier, "") in ("size", "waist", "length") or after.text in ("sized", "waist")
    if letter_size(word):
        alone = before.tag in ("edge", "idle", "COLOR", "NAME", "KIND", "not") and after.tag in (
            "edge",
            "idle",
            "COLOR",
        )
        return announced or len(word) > 1 or before.text == "both" or (alone and before.text != "i")
    if number(word) is None or term(after.text or "-") in UNITS:
        return False
    worn = (
        before.text in ("a", "an", "in", "wear", "us", "uk", "eu")
        and len(word.partition(".")[0]) < 4
        and after.text not in read_cues()["unit_of_sale"]
    )
    return announced or (worn and (after.tag != "WORD" or before.text == "wear") and after.tag != "NAME")


def tag_counts(spans: list[TaggedSpan]) -> None:
    """Positions and quantities. A number that could be either is tagged N, for the intent to decide."""
    cues, place = read_cues(), 0
    while place < len(spans):
        span, before, after = spans[place], at(spans, place - 1), at(spans, place + 1)
        if span.tag in ("WORD", "idle") and not _starts_a_figure(spans, place):
            ordinal, times = _ORDINAL.fullmatch(span.text), _TIMES.fullmatch(span.text)
            whole = span.text.isdecimal() and len(span.text) < 8 and term(after.text or "-") not in UNITS - {"x"}
            if ordinal or (
                span.text in ("last", "top", "bottom", "final", "latter") and _is_a_place(before, span, after)
            ):
                _tag_position(spans, place, int(ordinal[1]) if ordinal else 1 if span.text == "top" else -1)
            elif (
                whole
                and before.text in ("the", "those", "these")
                and int(span.text) < 6
                and after.tag in ("edge", "idle")
            ):
                span.tag = "idle"  # "the cheaper of the two"
            elif whole and before.text in cues["numbering"] and int(span.text) <= 20:
                place -= 1
                merge(spans, place, place + 2, "POSITION", (int(span.text),))
            elif times and (
                before.tag != "WORD"
                or before.text in cues["order_verb"]
                or (times[1] and spans[0].text in cues["order_verb"])
            ):
                span.tag, span.value = "QUANTITY", int(times[1] or times[2])
            elif whole and (after.text in cues["unit_of_sale"] or before.text in cues["counting"]):
                span.tag, span.value = "QUANTITY", int(span.text)
            elif whole:
                span.tag, span.value = "N", int(span.text)
        place += 1


def _starts_a_figure(spans: list[TaggedSpan], place: int) -> bool:
    """The 12 of "12 fl oz", or the 2 of "2 x 8 GB", unless it is asked to add or buy them."""
    if at(spans, place + 1).text in ("fl", "fluid"):
        return True
    is_a_product = at(spans, place + 1).text == "x" and at(spans, place + 2).text[:1].isdecimal()
    return (
        spans[place].text.isdecimal() and is_a_product and not any(x.text in read_cues()["order_verb"] for x in spans)
    )


def _is_a_place(before: TaggedSpan, span: TaggedSpan, after: TaggedSpan) -> bool:
    if span.text in ("top", "bottom"):
        return after.text in ("one", "result", "pick", "option", "item") or after.text in ("2", "3")
    return before.text in ("the", "that", "and") and after.text not in (
        "time",
        "order",
        "search",
        "week",
        "year",
        "price",
    )


def _tag_position(spans: list[TaggedSpan], place: int, position: int) -> None:
    before, after = at(spans, place - 1), at(spans, place + 1)
    if before.text in ("a", "on", "at", "his", "her") or after.text in read_cues()["ordinal_idiom"]:
        return
    if after.text not in ("one", "2", "3") and (before.tag in ("KIND", "NAME") or before.text in ("them", "it", "but")):
        spans[place].tag = "idle"  # "show me speakers first"
    elif before.tag in ("edge", "idle") and before.text != "the" and after.text in read_cues()["opener"]:
        spans[place].tag = "idle"  # "first add the boots"
    elif before.tag in ("cheapest", "dearest", "best_rated", "cheap", "SORT"):
        spans[place].tag = "idle"
    elif after.text in ("2", "3", "4") and abs(position) == 1:
        count = int(after.text)
        merge(spans, place, place + 2, "POSITION", tuple(range(1, count + 1) if position == 1 else range(-count, 0)))
    else:
        spans[place].tag, spans[place].value = "POSITION", (position,)

"""A shopper's limit on a measure, such as "at least 2 TB", and whether a listing meets it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf, log

from shopper.domain.measures import ROUNDING, Measure, Units, number_of
from shopper.domain.words import phrase

EXACTLY, AROUND = 1e-6, 0.05

_NUMBER = r"\d{1,9}(?:\.\d{1,9})?(?:/[1-9]\d?)?"
_UNIT = r"""(?!(?:or|and|to)\b)(?:fl\.? ?oz|fluid ounces?|[a-z/]+|["%])"""
_LESS = "less|fewer|lower|smaller|lighter|shorter|thinner|narrower|slower"
_MORE = "more|greater|higher|bigger|larger|heavier|longer|thicker|wider|taller|faster"
_UNDER, _OVER = rf"(?:{_LESS}) th[ae]n|under|below|sub|<", rf"(?:{_MORE}) th[ae]n|over|above|exceeding|>"
_NOT = r"(?:no|not|nothing|dont want|cant be|doesnt|shouldnt) (?:[a-z]+ )?"
_BEFORE = {
    "at_least": rf"at ?least|min(?:imum)?(?: of)?|{_NOT}(?:{_UNDER})",
    "at_most": rf"at most|up to|max(?:imum)?(?: of)?|{_NOT}(?:{_OVER})",
    "under": _UNDER,
    "over": _OVER,
    "around": "around|roughly|approximately|approx",
}
_AFTER = {
    "at_least": rf"or (?:{_MORE}|over|above|better|up)|and (?:up|above|over)|min(?:imum)?|at least|plus|\+",
    "at_most": rf"or (?:{_LESS}|under|below)|and (?:under|below)|max(?:imum)?|at most|tops",
}
_ANY_BEFORE = "|".join(f"(?P<{name}>{words})" for name, words in _BEFORE.items())
_ANY_AFTER = "|".join(f"(?P<{name}_after>{words})" for name, words in _AFTER.items())
_LIMIT = re.compile(
    rf"(?<![\w$€£.-])(?P<figure>(?:(?:{_ANY_BEFORE}) (?:an? )?)?"
    rf"(?:(?:between|from) (?P<low>{_NUMBER}) ?(?P<low_unit>{_UNIT})? (?:and|to) )?"
    rf"(?:(?P<scale>spf|upf|cl|ipx) ?)?(?<![$€£] )(?P<value>{_NUMBER})(?P<plus> ?\+)?(?:[ -]?(?P<unit>{_UNIT}))?)"
    rf"(?:(?: (?:of )?[a-z]+){{0,2}}? (?P<after>{_ANY_AFTER})(?! [$€£\d]))?(?![\w.])"
)
_HAS_ROOM_FOR = re.compile(r"\b(?:fits?|(?<!ing )for|holds?|takes?|carry|have) (?:an? |my )?$")
_UNIT_SIGNS = {'"': "inch", "in": "inch", "%": "percent", "mb/s": "mbps"}


@dataclass(frozen=True)
class MeasureLimit:
    text: str  # as it is said back, and can be read again
    unit: str
    dimensions: Mapping[str, tuple[float, float]]  # the range in each; an ounce is a weight or a volume
    aspect: str = ""

    def is_met_by(self, measures: Sequence[Measure], units: Units) -> bool | None:
        """None when they hold no such measure. Of several, the one nearest in size is taken to be what is meant."""
        for dimension, (low, high) in self.dimensions.items():
            if meant := units.meant(measures, dimension, self.aspect):
                bound = (low or high) + EXACTLY
                nearest = min(meant, key=lambda one: abs(log((one.value + EXACTLY) / bound)))
                return low <= nearest.value <= high
        return None


def limits_in(text: str, units: Units) -> Iterator[tuple[re.Match[str], MeasureLimit]]:
    """Each comparison in lower-case text. Any word after the number may be its unit, so the caller judges that."""
    for found in _LIMIT.finditer(text):
        before, after = text[: found.start()], text[found.end("figure") :]
        unit = found["scale"] or _unit_term(found["unit"] or "")
        aspect = units.aspect_among(
            unit, phrase(found["figure"] + after[:80]), phrase(before[-80:]), phrase(found["figure"])
        )
        comparison = _comparison(found)
        if not comparison and _is_room_for(aspect, before):
            comparison = "at least"
        if unit and comparison:
            yield found, _limit(found, comparison, unit, aspect, units)


@lru_cache(maxsize=1000)
def parse_measure_limit(text: str, units: Units) -> MeasureLimit | None:
    return next((limit for _, limit in limits_in(text.lower(), units)), None)


def _is_room_for(aspect: str, before: str) -> bool:
    """In "a bag for a 15 inch laptop" the figure is a minimum: one for 16 inches will do."""
    return aspect in ("laptop", "tablet") and bool(_HAS_ROOM_FOR.search(before))


def _comparison(found: re.Match[str]) -> str:
    names = [name for name in _BEFORE if found[name]] + [name for name in _AFTER if found[f"{name}_after"]]
    if found["low"]:
        return "between"
    if names:
        return names[0].replace("_", " ")
    return "at least" if found["plus"] else ""


def _unit_term(unit: str) -> str:
    if unit.startswith("fl") and unit.rstrip("s").endswith(("oz", "ounce")):
        return "floz"
    return "".join(phrase(f"1 {_UNIT_SIGNS.get(unit, unit)}")[1:2])


def _limit(found: re.Match[str], comparison: str, unit: str, aspect: str, units: Units) -> MeasureLimit:
    value = number_of(found["value"])
    low_unit = _unit_term(found["low_unit"] or "") or unit
    low = number_of(found["low"] or "0") * units.size(low_unit) / units.size(unit)
    slack = ROUNDING if unit == "tb" or (unit == "gb" and value >= 1000) else EXACTLY
    least, most = {
        "between": (low * (1 - slack), value * (1 + slack)),
        "around": (value * (1 - AROUND), value * (1 + AROUND)),
        "at least": (value * (1 - slack), inf),
        "over": (value * (1 + slack), inf),
        "at most": (0, value * (1 + slack)),
        "under": (0, value * (1 - EXACTLY)),
    }[comparison]
    dimensions = {name: (least * size, most * size) for name, size in units.meanings(unit, aspect)}
    said = {"inch": "inches", "floz": "fl oz"}.get(unit, found["unit"])
    amount = f"{unit.upper()} {found['value']}" if found["scale"] else f"{found['value']} {said}"
    text = f"between {low:g} and {amount}" if found["low"] else f"{comparison} {amount}"
    return MeasureLimit(f"{aspect} {text}".strip(), unit, dimensions, aspect)

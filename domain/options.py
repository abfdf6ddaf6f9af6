"""Sizes and colours: when a value in a catalog is the one that a shopper named."""

import re
from functools import lru_cache
from itertools import takewhile

from shopper.domain.words import UNITS, holds, phrase, term

_SHADES = {
    "black": "jet onyx ebony",
    "white": "ivory cream",
    "grey": "charcoal slate gunmetal graphite anthracite smoke",
    "blue": "navy indigo azure cobalt teal turquoise cyan aqua",
    "green": "olive moss sage mint lime emerald",
    "red": "burgundy maroon crimson scarlet",
    "brown": "tan khaki nutmeg chocolate mocha cognac",
    "pink": "blush fuchsia magenta coral",
    "purple": "violet lavender lilac plum",
    "yellow": "mustard",
    "orange": "rust",
    "beige": "khaki sand taupe",
    "gold": "",
    "silver": "",
}
# The shades that are seldom anything but a colour count as one in a message; "mint" or "chocolate" do not.
_PLAIN_SHADES = "navy teal turquoise burgundy maroon khaki charcoal ivory indigo fuchsia magenta lilac violet"
COLORS = frozenset(term(word) for word in [*_SHADES, *_PLAIN_SHADES.split()])
_FAMILIES = {term(color): frozenset(phrase(f"{color} {shades}")) for color, shades in _SHADES.items()}
SHADES = frozenset[str]().union(*_FAMILIES.values())

_LETTER_SIZE = re.compile(r"(?:(\d)x|(x*))(s|sm|small|m|med|medium|l|lg|large)")
_SIZE_NUMBER = re.compile(r"(?:[A-Za-z]{1,2} ?)?(\d+(?:\.\d+)?) ?[A-Za-z]{0,4}")
_SIZE_NAMES = ("size", "length", "waist", "taille", "talla")


def is_size(option: str) -> bool:
    return any(name in option.lower() for name in _SIZE_NAMES)


def is_color(option: str) -> bool:
    return "color" in phrase(option) or "colour" in option.lower()


@lru_cache(maxsize=20_000)
def letter_size(text: str) -> str | None:
    """Returns "XL" for "extra large", "X-Large" or "xl", and None for anything that is not a letter size."""
    squeezed = re.sub(r"[\s_-]", "", text.lower()).replace("extra", "x").replace("double", "x")
    if not (found := _LETTER_SIZE.fullmatch(squeezed)):
        return None
    return ("x" * int(found[1] or len(found[2])) + found[3][0]).upper()


@lru_cache(maxsize=20_000)
def size_number(value: str) -> float | None:
    """9.5 for "9.5" or "US 9.5", and 158 for "158cm"."""
    found = _SIZE_NUMBER.fullmatch(value)
    return float(found[1]) if found and not letter_size(value) else None


def in_order(values: list[str]) -> list[str]:
    """Sizes from small to large, and any other values as they came."""
    for rank in (size_number, _letter_rank):
        ranks = list(takewhile(lambda found: found is not None, map(rank, values)))
        if len(ranks) == len(values) and len({re.sub(r"[\d. ]", "", x) for x in values if size_number(x)}) < 2:
            return [value for _, value in sorted(zip(ranks, values, strict=True))]
    return values


def _letter_rank(value: str) -> float | None:
    size = letter_size(value.partition("/")[0])
    return len(size) * {"S": -1, "M": 0, "L": 1}[size[-1]] if size else None


@lru_cache(maxsize=20_000)
def size_terms(value: str) -> frozenset[str]:
    """Every size that a value stands for: "Small/Medium" is both, and "158cm" is also plain 158."""
    found: set[str] = set()
    for part in re.split(r"(?<!\d)/|[|,(=]| - | to ", value):
        words = phrase(part)
        if letter := letter_size(part.strip(") ")):
            found.add(letter)
        elif words:
            found.add("_".join(words))
            if not words[0][0].isdigit():
                found.update(filter(None, map(letter_size, part.split())))
            found.update([word for word in words if word[0].isdigit()][:1])
            found.update(word for word in words if word.isalpha() and len(word) > 3 and not letter_size(word))
    return frozenset(found - UNITS)


def size_term(wanted: str) -> str:
    return letter_size(wanted) or "_".join(phrase(wanted))


def has_size(value: str, wanted: str) -> bool:
    if size_term(wanted) in size_terms(value):
        return True
    is_a_measure = len(phrase(wanted)) > 1 and not letter_size(wanted)  # such as "20 oz"
    return is_a_measure and holds(phrase(value), phrase(wanted))


def shades(color: str) -> frozenset[str]:
    words = phrase(color)
    return _FAMILIES.get(words[0], frozenset(words)) if len(words) == 1 else frozenset(words[-1:])


def has_color(value: str, wanted: str) -> bool:
    if len(phrase(wanted)) > 1:
        return set(phrase(wanted)) <= set(phrase(value))
    return not shades(wanted).isdisjoint(phrase(value))


def names_a_color(value: str) -> bool:
    return not COLORS.isdisjoint(phrase(value))

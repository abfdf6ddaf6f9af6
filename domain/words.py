"""Turns text into terms, so that different spellings of one thing match."""

import re
import threading
from collections.abc import Sequence
from functools import lru_cache

import Stemmer
from anyascii import anyascii

Phrase = tuple[str, ...]  # of terms
BREAK = "|"  # between terms that do not belong together

_TOKEN = re.compile(r"\d+(?:\.\d+|/\d\d?(?!\d| ?gb))?|[^\W\d_]+")  # "3/4" is one number, and "8/256" two
_MARKS = str.maketrans({"’": "'", "‘": "'", "”": '"', "“": '"', "″": '"', "×": "x", "½": " 1/2", "¼": " 1/4"})
_UNIT_AFTER_NUMBER = re.compile(r"""(?<=\d)(?:(\s?"|''|-?in\b|\sin\b(?=\.|\s?x\b|\s?$|\s?[,)]))|('(?!\w)))""")
# Plurals such as "SSDs", which the stemmer leaves as they are.
_ACRONYMS = re.compile(r"(?:[b-df-hj-np-tv-xz]{2,3}[b-df-hj-np-rtv-xz]|[cgp][ps]u|tv|pc|cd)s")
_PLUS = re.compile(r"(?<=[a-z\d])\+(?![\w+])")  # an "S23+" is an "S23 Plus"
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")

NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
NUMBERS += ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"]
_TENS = ["thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_UNITS = {
    "inch": "inches",
    "ft": "foot feet",
    "yd": "yard yards yds",
    "mm": "millimeter millimeters millimetre millimetres",
    "cm": "centimeter centimeters centimetre centimetres",
    "meter": "metre metres meters",
    "oz": "ounce ounces",
    "lb": "lbs pound pounds",
    "kg": "kilo kilos kilogram kilograms",
    "gram": "grams",
    "gal": "gals gallon gallons",
    "qt": "quart quarts",
    "ml": "milliliter milliliters millilitre millilitres",
    "liter": "litre litres liters ltr",
    "volt": "volts",
    "watt": "watts",
    "amp": "amps ampere",
    "gb": "gig gigs gigabyte gigabytes",
    "tb": "terabyte terabytes",
    "mb": "megabyte megabytes",
    "hour": "hr hrs",
    "hz": "hertz",
    "pack": "pk packs",
    "piece": "pieces",
    "count": "ct",
    "sq": "square",
    "cu": "cubic",
}
_AFTER_NUMBER_ONLY = {
    "v": "volt",
    "w": "watt",
    "g": "gram",
    "l": "liter",
    "m": "meter",
    "min": "minute",
    "mins": "minute",
    "pc": "piece",
    "pcs": "piece",
    "by": "x",
}
_SPELLINGS = {
    **{word: str(value) for value, word in enumerate(NUMBERS)},
    **{word: str(30 + 10 * place) for place, word in enumerate(_TENS)},
    **{word: unit for unit, words in _UNITS.items() for word in words.split()},
    **{"gray": "grey", "colour": "color", "wooden": "wood", "woolen": "wool", "woollen": "wool", "golden": "gold"},
    **{"shelves": "shelf", "knives": "knife", "scarves": "scarf", "mice": "mouse", "lenses": "lens", "teeth": "tooth"},
    **{"woman": "women", "ladies": "women", "lady": "women", "female": "women", "man": "men", "male": "men"},
    **{"menswear": "men", "gents": "men", "womenswear": "women"},
    **{"children": "kid", "childrens": "kid", "child": "kid", "glasses": "eyeglasses", "shorts": "shortpants"},
    # The stemmer would make these one with "leg", "cloth", "overall" and "bed".
    **{
        "leggings": "legwear",
        "legging": "legwear",
        "clothing": "apparel",
        "clothes": "apparel",
        "overalls": "dungaree",
        "bedding": "bedclothes",
    },
}
UNITS = frozenset(_UNITS) | {"x", "ghz", "mhz", "mah", "mp", "core", "year", "month", "day", "star"}

_stemmers = threading.local()  # a Stemmer may not be shared between threads


def tokens(text: str) -> list[str]:
    """Lower-case words and numbers as they were spelt, with letters split from digits."""
    text = text.lower() if text.isascii() else text.translate(_MARKS).lower()
    text = _UNIT_AFTER_NUMBER.sub(lambda mark: " inch " if mark[1] else " ft ", text)
    text = _PLUS.sub(" plus", text) if "+" in text else text
    return _TOKEN.findall(_THOUSANDS.sub("", text).replace("'", ""))


@lru_cache(maxsize=200_000)
def term(token: str) -> str:
    if token[0].isdigit():
        return token.rstrip("0").rstrip(".") if "." in token else token
    if not hasattr(_stemmers, "english"):
        _stemmers.english = Stemmer.Stemmer("english")
    plain = anyascii(token).lower().replace(" ", "") or token
    if _ACRONYMS.fullmatch(plain):
        return plain[:-1]
    return str(_stemmers.english.stemWord(_SPELLINGS.get(plain, plain)))


def terms_of(words: list[str]) -> list[str]:
    found = [term(word) for word in words]
    for place in range(1, len(words)):
        if words[place] in _AFTER_NUMBER_ONLY and found[place - 1][0].isdigit():
            found[place] = term(_AFTER_NUMBER_ONLY[words[place]])
    return found


def terms(text: str) -> list[str]:
    return terms_of(tokens(text))


@lru_cache(maxsize=50_000)
def phrase(text: str) -> tuple[str, ...]:
    """The terms of a short text that recurs, such as a brand or an option's value."""
    return tuple(terms(text))


def holds(whole: tuple[str, ...] | list[str], part: tuple[str, ...]) -> bool:
    """Whether `part` stands in `whole`, in order and unbroken."""
    return bool(part) and f" {' '.join(part)} " in f" {' '.join(whole)} "


def spaced(words: Sequence[str]) -> str:
    """Terms between spaces, so that `" wool sock " in text` finds a phrase."""
    return f" {' '.join(words)} " if words else " "


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)

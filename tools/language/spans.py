"""Splits a message into words and clauses, and defines the tagged spans that a clause consists of."""

import re
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from typing import Any

from text_to_num import alpha2digit

from shopper.tools.language.cues import read_cues

PUNCTUATION = frozenset(",.;:!?")
MAX_NUMBER_LENGTH = 13

_WORD = re.compile(r"""[$€£¥₹#<>~+,;:!?]|\.(?!\w)|(?:[^\s$€£¥₹#<>~+,;:!?().“”"]|\.(?=\w))+(?:(?<=\d)")?""")
# "one" is far more often a pronoun than a number, unless it is part of a longer one.
_LONE_ONE = re.compile(
    r"(?<!ty[ -])(?<!hundred )(?<!hundred and )(?<!number )\bone\b"
    r"(?![ -](?:hundred|thousand|fifty|twenty|inch|lit[er]|pound|kilo|kg|gallon|met[er]|terabyte|tb))"
)
_NUMBER = re.compile(r"(\d+(?:\.\d+)?)(k|ish)?")
_GLUED = re.compile(
    r"(?<=\d)(?=(?:usd|eur|gbp|dollars|bucks|quid|euros?|yen|kr|sek|nok|dkk|chf)\b)|(?<=\bsub)-?(?=\d)|(?<=\bunder)(?=\d)"
)
_REWRITES = [
    (re.compile(r"^plus (?!size)"), "also "),
    (re.compile(r"\b([4-7])['’](\d\d?)\b\"?"), r"\1ft\2"),  # a height
    (re.compile(r"\b(no|yes|so|oh|ok|ah|please|oops|wait)(?<=(\w))\2+\b"), r"\1"),  # "nooo"
    (re.compile(r"['’‘](?!\s|$)|(?<!\d)['’‘]"), ""),
    (re.compile(r"(?<=\d),(?=\d{3}\b)"), ""),
    (re.compile(r"(?<=\d),(?=\d\d\b)"), "."),
    (re.compile(r"\.{2,}|\s[-–—]+\s(?![$€£]?\d)|[—\n]"), " , "),
    (re.compile(r"(?<=[a-z]{2})\.(?=[a-z]{2})"), ". "),
    (re.compile(r"(?<=\d)\s?[-–]\s?(?=[$€£])|(?<=\d) [-–] (?=\d)"), " to "),
    (re.compile(r"\b([a-z]\d+)\+(?!\w)"), r"\1 plus"),
    (re.compile(r"\b(?:a )?quarter(?: of an?)?[ -](?=inch|pound)"), "0.25 "),
    (re.compile(r"\b(inseam (?:of )?(?:at least )?\d\d)(?= or |$|,)"), r"\1 inch"),
    (re.compile(r"\bhalf an? (?=inch|lit|pound|kilo|gallon|met)"), "0.5 "),
    (
        re.compile(r"\b(under|over|than|least|most|to) an? (?=inch|lit[er]|pound|kilo|gallon|met[er]|terabyte)"),
        r"\1 1 ",
    ),
    (re.compile(r"(?<=\d) ?[★⭐]\ufe0f?"), " stars"),
    (re.compile(r"\bzero (?=leather|wool|plastic|fragrance|sugar|animal)"), "no "),
    (re.compile(r" \((?=[a-z][a-z ,']*\))"), " , "),
    (re.compile(r"(?<=\d) (?:until|till|til|through) (?=[$€£]?\d)"), " to "),
    (re.compile(r"\bexcept (?=(?:id?|we) (?:want|need|like|prefer)\b)"), "but "),
    (re.compile(r"\b(size|non)-"), r"\1 "),
    (re.compile(r"\bno\. ?(?=\d)"), "number "),
    (re.compile(r"\s&\s|\sn\s"), " and "),
    (re.compile(r"(?<=\d)(?: 1/2|\s?½)(?![\"\d]| ?in)"), ".5"),
    # or "between fifty and one hundred" would be read as one number
    (re.compile(r"(\bbetween [\w -]+?(?:ty|ve|en)) and (?=\w+ (?:hundred|thousand))"), r"\1 to "),
    (re.compile(r"(\bbetween \w+ hundred) and (?=\w+ (?:hundred|thousand))"), r"\1 to "),
    (_GLUED, " "),
]


@dataclass
class TaggedSpan:
    """One or more words with a tag.

    Upper-case tags are slots: NAME (a product's title or code), KIND ("gloves"), BRAND, COLOR, SIZE, OPTION, PRICE,
    LIMIT (a rating, measure or age), SORT, SALE, POSITION, QUANTITY and N (any other number). WORD is any other word
    that may describe a product, and `idle` a stop word or punctuation. Other lower-case tags name cues, such as `not`.
    """

    words: list[str]
    tag: str = "WORD"
    value: Any = None
    negated: bool = False

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def is_slot(self) -> bool:
        return self.tag.isupper() and self.tag != "WORD"


def words_of(message: str) -> list[str]:
    """Lower-case words and punctuation marks, with numbers in digits."""
    text = message.lower()
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    words = _WORD.findall(_with_digits(text))
    index = 0
    while index < len(words):
        length, amount = read_cues().amounts.at(words, index)
        words[index : index + length] = amount.split()
        index += 1
    return words


def _with_digits(text: str) -> str:
    """The pronouns "one" and "ones" are masked, so that they are not converted."""
    masked = _LONE_ONE.sub("oneword", text).replace("ones", "onewords")
    text = alpha2digit(masked, "en", threshold=0).replace("oneword", "one")
    return re.sub(r"(?<=\d) and a half\b", ".5", text)


def number(word: str) -> Decimal | None:
    found = _NUMBER.fullmatch(word)
    if not found or len(word) > MAX_NUMBER_LENGTH:
        return None
    return Decimal(found[1]) * 1000 if found[2] == "k" else Decimal(found[1])


def merge(spans: list[TaggedSpan], start: int, end: int, tag: str, value: Any = None) -> None:
    spans[start:end] = [TaggedSpan([word for span in spans[start:end] for word in span.words], tag, value)]


def span_at(spans: list[TaggedSpan], index: int) -> TaggedSpan:
    """The span at an index, or an empty one tagged `edge` beyond either end."""
    return spans[index] if 0 <= index < len(spans) else TaggedSpan([], "edge")


def clauses_of(words: list[str]) -> list[list[str]]:
    """Splits at the end of a sentence, and where a comma or an "and" is followed by the start of a request."""
    clauses: list[list[str]] = [[]]
    for word, following in pairwise([*words, ""]):
        if word == "?":
            clauses[-1].append(word)
        if word in (".", "!", "?") or _starts_a_clause(clauses[-1], word, following):
            clauses.append([])
        else:
            clauses[-1].append(word)
    return [clause for clause in clauses if not PUNCTUATION.issuperset(clause)]


def _starts_a_clause(current: list[str], word: str, following: str) -> bool:
    cues = read_cues()
    if word not in (",", ":", ";", "and", "then", "but", "so", "also", "plus") or following not in cues["opener"]:
        return False
    is_unfinished = (
        any(first in cues["condition"] for first in current[:1])
        or current[-1:] in (["something"], ["anything"])
        or (word == "but" and current[-1:] in (["everything"], ["all"], ["nothing"]))
        or current[-2:] == ["go", "ahead"]
    )
    is_relative = word in ("and", "but") and following in ("is", "are", "does", "can", "will") and "that" in current
    return not is_unfinished and not is_relative

"""The topics of data/language/policies.yaml, and which of them a question asks about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from shopper.domain.address_parser import country_code
from shopper.domain.words import term, tokens
from shopper.tools.lexicon import language_data, read_lexicon

MAX_TOPICS = 3
MIN_RESPELT_LENGTH, MAX_COUNTRY_WORDS = 5, 3
COUNTRY = "_country"  # stands for any country's name in what a pattern is matched against

Rule = tuple[re.Pattern[str], ...]  # it holds when all of them match

_MARKS = {r"[$€£¥₹]": " _money ", r"%": " percent ", r"\S@\S": " _email "}
_NEXT_QUESTION = re.compile(
    r"(?i)[?!;]|\.(?!\w)|(?:,| and| also)(?= (?:how|what|whats|when|where|can|do|does|is|are) )"
)
_SHORT_COUNTRIES = ("uk", "usa", "uae")  # other codes are words too, as "can" and "in" are


@dataclass(frozen=True)
class Topic:
    """policies.yaml explains the fields."""

    name: str
    asks: tuple[Rule, ...]
    says: tuple[Rule, ...]
    best: tuple[Rule, ...]
    replaces: tuple[str, ...]
    or_else: str
    flags: frozenset[str]

    def is_stated_in(self, text: str) -> bool:
        """`text` is normalized."""
        return _any_holds(self.says, text)

    def is_best_stated_in(self, text: str) -> bool:
        return _any_holds(self.best, text)

    def cues_in(self, text: str) -> list[str]:
        """The words by which normalized text asks about it."""
        words: list[str] = []
        for rule in self.asks:
            if all(pattern.search(text) for pattern in rule):
                matches = (found[0] for pattern in rule for found in pattern.finditer(text))
                words += " ".join(matches).split()
        return words


@dataclass(frozen=True)
class PolicyQuestion:
    text: str
    topics: tuple[Topic, ...]
    cues: frozenset[str]  # the words that gave the topics
    words: tuple[str, ...]  # all that carry meaning
    country: str  # the code of the one that it names
    respelt: str  # with slang and typos corrected, for the sentence model

    @property
    def details(self) -> list[str]:
        """What it asks beyond its topics: the "military" of "a military discount"."""
        return [word for word in self.words if word not in self.cues]

    def has(self, flag: str) -> bool:
        return any(flag in topic.flags for topic in self.topics)


@lru_cache(maxsize=256)
def read_question(text: str) -> PolicyQuestion:
    parts = [_respelt(normalized(part)) for part in _NEXT_QUESTION.split(text)]
    whole = " ".join(filter(None, parts))
    found = [pair for part in parts for pair in _topics_in(part)] or list(_topics_in(whole))
    topics = tuple(dict.fromkeys(topic for topic, _ in found))[:MAX_TOPICS]
    cues = frozenset(word for _, words in found for word in words)
    respelt = " ".join(word for word in whole.split() if not word.startswith("_"))
    return PolicyQuestion(text, topics, cues, tuple(content_words(whole)), next(iter(countries_in(text)), ""), respelt)


def normalized(text: str) -> str:
    """Lower-case words between single spaces. An amount of money and an email address each leave a mark."""
    words = [_data()["slang"].get(word, word) for word in tokens(text)]
    marks = [mark.strip() for sign, mark in _MARKS.items() if re.search(sign, text)]
    if countries_in(text):
        marks.append(COUNTRY)
    return " ".join([*words, *marks])


def content_words(text: str) -> list[str]:
    """Of normalized text."""
    idle = _idle_words()
    return list(dict.fromkeys(word for word in text.split() if word not in idle and word.isalpha()))


def stems(text: str) -> frozenset[str]:
    return frozenset(map(term, text.split()))


def countries_in(text: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", text.replace(".", ""))
    codes = []
    for start, word in enumerate(words):
        if word == "US" or (word.lower() == "us" and words[start - 1].lower() == "the"):
            codes.append("US")
        for end in range(start + 1, min(start + MAX_COUNTRY_WORDS, len(words)) + 1):
            name = " ".join(words[start:end]).lower()
            if (len(name) > 3 or name in _SHORT_COUNTRIES) and not name.startswith("the "):
                codes.append(country_code(name))
    return list(dict.fromkeys(filter(None, codes)))


@cache
def all_topics() -> dict[str, Topic]:
    return {name: _topic(name, entry) for name, entry in _data()["topics"].items()}


@cache
def pattern(name: str) -> re.Pattern[str]:
    """One of the named groups of words."""
    return _compiled(f"<{name}>")


def _any_holds(rules: tuple[Rule, ...], text: str) -> bool:
    return any(all(pattern.search(text) for pattern in rule) for rule in rules)


def _topics_in(text: str) -> Iterator[tuple[Topic, list[str]]]:
    found = {topic: cues for topic in all_topics().values() if (cues := topic.cues_in(text))}
    replaced = {name for topic in found for name in topic.replaces}
    every_cue = [word for cues in found.values() for word in cues]
    return ((topic, every_cue) for topic in found if topic.name not in replaced)


def _respelt(text: str) -> str:
    known, lexicon = _data()["spelt"].split(), read_lexicon()
    words = []
    for word in text.split():
        max_edits = 2 if len(word) > 7 else 1
        near = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=max_edits)
        is_a_typo = near and near[1] and len(word) >= MIN_RESPELT_LENGTH and not lexicon.is_english(word)
        words.append(near[0] if near and is_a_typo else word)
    return " ".join(words)


def _topic(name: str, entry: dict[str, Any]) -> Topic:
    return Topic(
        name,
        asks=_rules(entry.get("asks", []) + entry.get("both", [])),
        says=_rules(entry.get("says", []) + entry.get("both", [])),
        best=_rules(entry.get("best", [])),
        replaces=tuple(entry.get("replaces", [])),
        or_else=entry.get("or_else", ""),
        flags=frozenset(entry.get("flags", [])),
    )


def _rules(written: list[str]) -> tuple[Rule, ...]:
    return tuple(tuple(map(_compiled, rule.split(" & "))) for rule in written)


@cache
def _compiled(written: str) -> re.Pattern[str]:
    groups = _data()["groups"]
    expression = re.sub(r"<(\w+)>", lambda name: f"(?:{groups[name[1]]})", written).replace("| ", "|")
    return re.compile(rf"\b(?:{expression})\b")


@cache
def _idle_words() -> frozenset[str]:
    return read_lexicon().idle | frozenset(_data()["idle"].split())


@cache
def _data() -> Any:
    return language_data("policies")

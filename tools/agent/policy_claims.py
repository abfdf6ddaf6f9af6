"""Checks a sentence about the shop's policies against the passages that it cites."""

import re
from collections.abc import Callable

from shopper.domain.base import Frozen
from shopper.domain.render.markdown import plain, quoted
from shopper.domain.words import terms
from shopper.tools.policies.blocks import sentences_in
from shopper.tools.policies.topics import all_topics, countries_in, normalized, pattern, read_question

MIN_LIKENESS = 0.25  # the likeness in meaning below which a passage is about something else

_FREE = re.compile(r"\b(?:free|no (?:\w+ )?(?:charge|cost|fee)|on us|complimentary|prepaid|we (?:pay|cover))\b")
_DENIAL = re.compile(r"\b(?:not|no|never|cannot|cant|dont|doesnt|isnt|arent|wont|non|unable|final)\b")


class PolicySource(Frozen):
    """A passage of a policy that a tool returned."""

    origin: str  # its heading or its file
    text: str

    @property
    def printed(self) -> str:
        return f"{plain(self.origin)}: {quoted(self.text)}"


def wrong_figure(claim: str, cited: list[PolicySource]) -> str:
    """`claim` has its numbers in digits."""
    stated = terms(_all_of(cited))
    if any(word[0].isdigit() and word not in stated for word in terms(claim)):
        return "it has a figure that the cited passage does not"
    return ""


def unsupported(claim: str, cited: list[PolicySource], likeness: Callable[[str, str], float]) -> str:
    """For a claim in English."""
    said, stated = normalized(claim), normalized(_all_of(cited))
    sentences = [sentence for source in cited for sentence in sentences_in(source.text)]
    if not _is_related(claim, _all_of(cited), sentences, likeness):
        return "the cited passage is about something else"
    if _DENIAL.search(said):
        return ""
    if _FREE.search(said) and not _FREE.search(stated):
        return "the cited passage does not say that it is free"
    if set(countries_in(claim)) - set(countries_in(_all_of(cited))) and not pattern("anywhere").search(stated):
        return "the cited passage does not name that country"
    return "the cited passage says the opposite" if _is_denied(claim, sentences) else ""


def _is_related(claim: str, passage: str, sentences: list[str], likeness: Callable[[str, str], float]) -> bool:
    """Goes by the claim's topics if it has any, and otherwise by meaning."""
    topics = [*read_question(claim).topics]
    topics += [all_topics()[topic.or_else] for topic in topics if topic.or_else]
    if topics:
        return any(topic.is_stated_in(normalized(passage)) for topic in topics)
    return max(likeness(claim, text) for text in [passage, *sentences]) >= MIN_LIKENESS


def _is_denied(claim: str, sentences: list[str]) -> bool:
    """Whether only sentences that deny something hold all that the claim speaks of."""
    claimed = set(terms(" ".join(read_question(claim).words)))
    holding = [normalized(sentence) for sentence in sentences if claimed and claimed <= set(terms(sentence))]
    is_limited = pattern("restriction").search(normalized(claim))
    return bool(holding) and all(map(_DENIAL.search, holding)) and not is_limited


def _all_of(cited: list[PolicySource]) -> str:
    return " ".join(f"{source.origin} {source.text}" for source in cited)

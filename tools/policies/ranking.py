"""How well each passage fits a question, by its words and by its meaning."""

from collections.abc import Sequence
from typing import NamedTuple

from shopper.domain.words import term
from shopper.tools.embeddings.encoder import Encoder
from shopper.tools.lexicon import read_lexicon
from shopper.tools.policies.index import IndexedPassage
from shopper.tools.policies.topics import PolicyQuestion, Topic, content_words, countries_in, normalized

MAX_ENCODED, MAX_SENTENCES = 30, 6  # passages for one question, and sentences of each
WORDS_WEIGHT, COUNTRY_BONUS, HEADING_BONUS, BODY_BONUS = 0.3, 0.3, 0.1, 0.1
DIRECT_ANSWER_BONUS = 0.3


class PassageFit(NamedTuple):
    entry: IndexedPassage
    score: float
    likeness: float  # in meaning, to its closest sentence or its title
    title_likeness: float
    share: float  # of the question's key words, that the passage holds


def ranked(
    question: PolicyQuestion, entries: Sequence[IndexedPassage], topic: Topic | None, encoder: Encoder | None
) -> list[PassageFit]:
    """The best first. Only the few with the best word scores are embedded, so a long file costs little more."""
    wanted = key_stems(question.details or question.words)
    by_words = {entry: _word_score(question, wanted, entry, topic) for entry in entries}
    chosen = sorted(entries, key=lambda entry: -by_words[entry])[:MAX_ENCODED]
    fits = []
    for entry in chosen:
        title, likeness = _likeness(question, entry, encoder) if encoder else _overlap(question, entry)
        fits.append(PassageFit(entry, by_words[entry] + likeness, likeness, title, _share(wanted, entry.stems)))
    return sorted(fits, key=lambda fit: -fit.score)


def key_stems(words: Sequence[str]) -> set[str]:
    """Without kinds of product, if there are other words: "do you rent bikes?" is about renting."""
    every = set(map(term, words))
    return every - read_lexicon().kind_terms or every


def title_stems(entry: IndexedPassage) -> set[str]:
    return set(map(term, content_words(normalized(entry.title))))


def _word_score(question: PolicyQuestion, wanted: set[str], entry: IndexedPassage, topic: Topic | None) -> float:
    every = set(map(term, question.words))
    score = WORDS_WEIGHT * (2 * _share(wanted, entry.stems) + _share(every, entry.stems)) / 3
    if topic and entry.is_under(topic):
        score += HEADING_BONUS
    if topic and entry.states_in_own_words(topic):
        score += BODY_BONUS
    if topic and not question.details and any(map(topic.is_best_stated_in, entry.lines)):
        is_about_abroad = len(countries_in(entry.passage.text)) > 1
        if not is_about_abroad:
            score += DIRECT_ANSWER_BONUS
    if topic and question.country and question.country in countries_in(f"{entry.title} {entry.passage.text}"):
        score += COUNTRY_BONUS
    return score


def _likeness(question: PolicyQuestion, entry: IndexedPassage, encoder: Encoder) -> tuple[float, float]:
    """To the title, and to whatever is closest."""
    whole = f"{entry.passage.heading} {entry.passage.text}".strip()
    texts = [entry.title or whole, whole, *entry.sentences[:MAX_SENTENCES]]
    likeness = encoder.encode_recent(texts) @ encoder.encode_recent([question.respelt])[0]
    # Every passage under "Returns" is like a question about returns, so only a question counts as the passage's own.
    own = likeness if entry.title.endswith("?") else likeness[1:]
    return (float(likeness[0]) if entry.title else 0.0), float(own.max())


def _overlap(question: PolicyQuestion, entry: IndexedPassage) -> tuple[float, float]:
    """What stands in for likeness when there is no sentence model."""
    asked, title = set(map(term, question.words)), title_stems(entry)
    in_title = 2 * len(asked & title) / (len(asked) + len(title) or 1)
    return in_title, max(in_title, _share(asked, entry.stems) / 2)


def _share(wanted: set[str], held: frozenset[str]) -> float:
    return len(wanted & held) / len(wanted) if wanted else 0.0

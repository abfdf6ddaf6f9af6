"""Matches an answer in the shopper's own words to one of a question's choices. When unsure, it takes none."""

import re
from collections.abc import Iterator, Sequence

from shopper.domain import commands as c
from shopper.domain.personas import Personas, ProfileAnswer
from shopper.domain.words import phrase
from shopper.tools.embeddings.encoder import Encoder

OTHER_QUESTION_WEIGHT = 0.85  # for an example from another question that favours the same persona
EXACT_WORD_BONUS = (
    0.15  # for having a one-word example verbatim: to sentence vectors, "quick" and "slow" are much alike
)
POSSIBLE = 0.2
LIKELY = 0.33
MARGIN = 0.04  # over the runner-up
KNOWN_DENIAL = 0.62  # a denial this similar to a negative example, such as "I never hesitate", means the same

_DENIAL = re.compile(
    r"\b(?:(?:do|does|did|wo|would|could|ca|is|am|are|ai)n'?t(?! (?:mind|resist|help|beat))"
    r"|cannot|not(?! (?:only|just))|never"
    r"|anything but|no|hardly(?: ever)?|rarely|seldom|hate|dislike|refuse to"
    r"|avoid|ignore|least|breaks|falls apart|junk|rubbish"
    r"|overrated|irrelevant|unimportant)\b",
    re.IGNORECASE,
)
_PARTS = re.compile(
    r"[,;.]| - |(?<!anything) but | (?=(?:not|rather than|instead of|over|before) (?!at all))", re.IGNORECASE
)
_ONLY_WHEN = re.compile(rf"{_DENIAL.pattern}.*\b(?:until|unless|till|without) ", re.IGNORECASE)
_CONCESSION = re.compile(r"^.*\bbut (?=I (?:just|always|usually|mostly|really|only|prefer|go)\b)", re.IGNORECASE)
_RANKED_LOWER = re.compile(r"^\s*(?:rather than|instead of|over|before) ", re.IGNORECASE)


def read_profile_answer(
    text: str, key: str, personas: Personas, encoder: Encoder | None
) -> tuple[c.AnswerProfile, float]:
    """The answer, and how much the text resembles an answer at all, from 0 to 1."""
    matcher = _Matcher(key, personas, encoder)
    affirmed, denials = _affirmed_and_denied(text)
    scores = matcher.scores(affirmed) if affirmed else {}
    ruled_out: list[str] = []
    likeness = 0.0
    for denial in denials:
        label, likeness = _best(matcher.scores(denial, among_denials=True))
        if likeness >= KNOWN_DENIAL:
            return c.AnswerProfile(label=label), likeness
        denied = matcher.scores(_DENIAL.sub("", denial))
        likeness = _best(denied)[1]
        ruled_out += filter(None, [_chosen(denied).label])
    scores = {label: score for label, score in scores.items() if label not in ruled_out}
    if scores and (not denials or _best(scores)[1] >= LIKELY):
        return _chosen(scores), max(likeness, _best(scores)[1])
    opposites = [one.opposite for one in matcher.answers if one.label in ruled_out and one.opposite not in ruled_out]
    return c.AnswerProfile(label=next(filter(None, opposites), None), ruled_out=next(iter(ruled_out), None)), likeness


def _affirmed_and_denied(text: str) -> tuple[str, list[str]]:
    text = _ONLY_WHEN.sub("only when ", _CONCESSION.sub("", text.replace("’", "'")))
    parts = [part for part in _PARTS.split(text) if len(part.strip()) > 2] or [text]
    denials = [part for part in parts if _DENIAL.search(part)]
    affirmed = [part for part in parts if part not in denials and not _RANKED_LOWER.match(part)]
    if denials or _outranks(parts) or not affirmed:
        return ", ".join(affirmed), denials
    return text, []


def _outranks(parts: list[str]) -> bool:
    """True for "quality over price", and false for "I think it over for days"."""
    return len(parts) == 2 and bool(_RANKED_LOWER.match(parts[1])) and len(parts[1].split()) < 4


def _best(scores: dict[str, float]) -> tuple[str, float]:
    return max(scores.items(), key=lambda entry: entry[1])


def _chosen(scores: dict[str, float]) -> c.AnswerProfile:
    label, likeness = _best(scores)
    runner_up = max((score for other, score in scores.items() if other != label), default=0)
    if likeness >= LIKELY and likeness - runner_up >= MARGIN:
        return c.AnswerProfile(label=label)
    return c.AnswerProfile(maybe=label if likeness >= POSSIBLE else None)


class _Matcher:
    def __init__(self, key: str, personas: Personas, encoder: Encoder | None) -> None:
        self.answers = personas.questions[key].answers
        self._encoder = encoder
        self._examples = [
            (own_key == key, answer, example)
            for own_key, question in personas.questions.items()
            for answer in question.answers
            for example in (answer.label, *answer.examples)
        ]

    def scores(self, text: str, among_denials: bool = False) -> dict[str, float]:
        """Sentence vectors barely register a "not", so a denial is compared with other denials only."""
        likeness = self._likeness(text, [example for *_, example in self._examples])
        named = [] if among_denials else self.named_in(text)
        examples_averaged = 1 if among_denials else 3
        scores = {}
        for choice in self.answers:
            best = sorted(self._evidence(choice, likeness, among_denials), reverse=True)[:examples_averaged] or [0]
            scores[choice.label] = 0.7 * best[0] + 0.3 * sum(best) / len(best)
            if choice.label in named:
                scores[choice.label] += EXACT_WORD_BONUS
        return scores

    def _evidence(self, choice: ProfileAnswer, likeness: list[float], among_denials: bool) -> Iterator[float]:
        """The likeness to the choice's examples, and to those of other questions that favour the same persona."""
        for (is_this_question, answer, example), similarity in zip(self._examples, likeness, strict=True):
            if bool(_DENIAL.search(example)) != among_denials:
                continue
            if is_this_question and answer is choice:
                yield similarity
            elif not is_this_question and _favoured_persona(answer) == _favoured_persona(choice):
                yield similarity * OTHER_QUESTION_WEIGHT

    def named_in(self, text: str) -> list[str]:
        """The answers with a one-word example that occurs in the text."""
        said = phrase(text)
        return [one.label for one in self.answers if any(x.isalpha() and phrase(x)[0] in said for x in one.examples)]

    def _likeness(self, text: str, examples: Sequence[str]) -> list[float]:
        if not self._encoder:
            return [_word_overlap(text, example) for example in examples]
        return list(map(float, self._encoder.encode_once(examples) @ self._encoder.encode([text])[0]))


def _favoured_persona(answer: ProfileAnswer) -> str | None:
    strong = [persona for persona, points in answer.scores.items() if points > 1]
    return max(strong, key=lambda persona: answer.scores[persona], default=answer.label)


def _word_overlap(text: str, example: str) -> float:
    said, known = ({stem for stem in phrase(words) if len(stem) > 3} for words in (text, example))
    return len(said & known) / (min(len(said), len(known)) or 1)

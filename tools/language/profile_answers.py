"""Matches an answer in the shopper's own words to one of a question's choices."""

from shopper.domain.personas import Answer, Personas
from shopper.domain.words import phrase
from shopper.tools.language.encoder import Encoder

ELSEWHERE = 0.85  # how much an example counts that points to the same persona from another question


def nearest_answer(text: str, key: str, personas: Personas, encoder: Encoder | None) -> tuple[str, float]:
    """The likeliest choice, and how alike the two are, from 0 to 1."""
    examples = [
        (own_key, answer, example)
        for own_key, question in personas.questions.items()
        for answer in question.answers
        for example in (answer.label, *answer.examples)
    ]
    texts = [example for *_, example in examples]
    likeness = (
        (encoder.encode_once(texts) @ encoder.encode([text])[0]).tolist()
        if encoder
        else [_shared(text, t) for t in texts]
    )

    def score(choice: Answer) -> float:
        kin = [
            alike * (1 if answer is choice else ELSEWHERE)
            for (own_key, answer, _), alike in zip(examples, likeness, strict=True)
            if answer is choice or (own_key != key and _leans_to(answer) == _leans_to(choice))
        ]
        best = sorted(kin, reverse=True)[:3]
        return float(0.7 * best[0] + 0.3 * sum(best) / len(best))

    best = max(personas.questions[key].answers, key=score)
    return best.label, score(best)


def _leans_to(answer: Answer) -> str | None:
    strong = [persona for persona, points in answer.scores.items() if points > 1]
    return max(strong, key=answer.scores.__getitem__, default=answer.label)


def _shared(text: str, example: str) -> float:
    said, known = ({stem for stem in phrase(words) if len(stem) > 3} for words in (text, example))
    return len(said & known) / (min(len(said), len(known)) or 1)

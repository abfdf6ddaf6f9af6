"""Finds the topic of a message that has none of the usual words for it, by its likeness to examples."""

from functools import cache, lru_cache

from shopper.tools.embeddings.encoder import Encoder, Vectors
from shopper.tools.lexicon import language_data
from shopper.tools.policies.topics import Topic, all_topics

MIN_LIKENESS = 0.55


def topic_by_meaning(text: str, encoder: Encoder) -> Topic | None:
    names, _ = _examples()
    likeness = _vectors(encoder) @ encoder.encode_recent([text])[0]
    nearest = int(likeness.argmax())
    return all_topics().get(names[nearest]) if likeness[nearest] >= MIN_LIKENESS else None


@lru_cache(maxsize=1)
def _vectors(encoder: Encoder) -> Vectors:
    return encoder.encode_once(_examples()[1])


@cache
def _examples() -> tuple[list[str], list[str]]:
    written = language_data("policy_examples")
    pairs = [(name, example.strip()) for name, examples in written.items() for example in examples.split("|")]
    return [name for name, _ in pairs], [example for _, example in pairs]

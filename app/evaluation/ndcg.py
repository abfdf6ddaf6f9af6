"""How near a list of results is to the best one that the judgments allow."""

from collections.abc import Iterable, Mapping, Sequence
from math import log2

DEPTH = 10


def lowest_grade(grades: Mapping[str, Mapping[str, float]]) -> float:
    """The grade that means "not relevant". A table with one grade throughout lists relevant products only."""
    used = {grade for graded in grades.values() for grade in graded.values()}
    return min(used) if len(used) > 1 else 0


def ndcg(found: Sequence[str], grades: Mapping[str, float], irrelevant: float) -> float | None:
    """None when no product is relevant. An id earns its gain once, though several shops may use it."""
    gains = {product: max(grade - irrelevant, 0) for product, grade in grades.items()}
    ideal = _discounted(sorted(gains.values(), reverse=True))
    return _discounted([gains.pop(product, 0) for product in found]) / ideal if ideal else None


def _discounted(gains: Iterable[float]) -> float:
    return sum(gain / log2(rank + 1) for rank, gain in zip(range(1, DEPTH + 1), gains, strict=False))

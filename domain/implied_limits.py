"""Words of a request that are limits, as "leather-free" and "men's" are, and limits that also order the matches."""

from dataclasses import replace
from itertools import zip_longest

from shopper.domain.concepts import Concept
from shopper.domain.exact_concepts import absence_of
from shopper.domain.lexicon import Lexicon
from shopper.domain.queries import Query
from shopper.domain.words import phrase


def with_implied_limits(concepts: list[Concept], query: Query, lexicon: Lexicon) -> tuple[list[Concept], Query]:
    """A listing need not say that it has no leather: it is enough that it names none."""
    kept = []
    for concept, following in zip_longest(concepts, concepts[1:]):
        if concept.text in ("100", "pure") and following and following.text in lexicon["fibres"]:
            query = query.replace(avoid=(*query.avoid, *sorted(lexicon["fibres"] - {following.text})))
            continue
        absent = concept.text.removesuffix(" free").removeprefix("non ")
        material = lexicon.feature(phrase(absent)) if concept.against and absent != concept.text else None
        if material and material.is_material and not concept.soft:
            query = query.replace(avoid=(*query.avoid, absent))
            continue
        if concept.names[0] in (("men",), ("women",)) and not query.audience and not _names_both(concepts):
            query = query.replace(audience=concept.names[0][0])
        kept.append(concept)
    return kept, query


def hints_for(query: Query, lexicon: Lexicon) -> list[Concept]:
    """Of those that pass, one that says "latex free" or "women's" comes before one that is silent."""
    substances = [word for word in query.avoid if phrase(word) and lexicon.substances.issuperset(phrase(word))]
    hints = [absence_of(word, lexicon) for word in substances]
    if query.audience in ("men", "women") and query.audience not in phrase(query.words):
        hints.append(Concept(query.audience, (phrase(query.audience),)))
    return [replace(hint, text="") for hint in hints]


def _names_both(concepts: list[Concept]) -> bool:
    return {("men",), ("women",)} <= {concept.names[0] for concept in concepts}

"""The listing's own words that show why it matches."""

from shopper.domain.facts import facts_of
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import measure_limits
from shopper.domain.polarity import statements, with_polarity
from shopper.domain.queries import Match, Query
from shopper.domain.words import spaced

MAX_PASSAGES, MAX_LENGTH = 2, 120


def passages_for(match: Match, query: Query, lexicon: Lexicon) -> list[str]:
    units = lexicon.units
    measured = [(list(limit.dimensions), limit.aspect) for limit in measure_limits(query, lexicon)]
    if superlative := units.superlatives.get(query.superlative):
        measured.append((superlative[0].split(), superlative[1]))
    if not (measured or match.mentions):
        return [match.passage.rstrip(".")] if 0 < len(match.passage) <= MAX_LENGTH else []
    texts = [fact.text for fact in facts_of(match.listing) if not fact.is_review and len(fact.text) <= MAX_LENGTH]
    texts.sort(key=lambda text: text.startswith("Material:"))
    read = {
        text: [word for one in statements(text) for word in with_polarity(one, lexicon.substances)] for text in texts
    }
    found = []
    for dimensions, aspect in measured:
        stated = {one: text for text in reversed(texts) for one in units.read(read[text])}
        meant = (units.meant(list(stated)[::-1], dimension, aspect) for dimension in dimensions)
        found += [stated[one] for one in next(filter(None, meant), [])[:1]]
    for needle in match.mentions:
        found += [text for text in texts if needle in spaced(read[text])][:1]
    found += [match.passage] if 0 < len(match.passage) <= MAX_LENGTH else []
    return [text.rstrip(".") for text in dict.fromkeys(found)][:MAX_PASSAGES]

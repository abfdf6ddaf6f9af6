"""The listing's own words that show why it matches."""

from shopper.domain.facts import facts_of
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import measure_limits
from shopper.domain.measures import Measure
from shopper.domain.polarity import statements, with_polarity
from shopper.domain.products import Listing
from shopper.domain.queries import Match, Query
from shopper.domain.words import spaced

MAX_PASSAGES, MAX_LENGTH = 2, 120


def passages_for(match: Match, query: Query, lexicon: Lexicon) -> list[str]:
    found = []
    if query.measures or query.superlative or match.mentions:
        passages = _short_passages(match.listing, lexicon)
        found += _passages_with_measures(passages, query, lexicon)
        found += [
            next((text for text in passages if needle in spaced(passages[text])), "") for needle in match.mentions
        ]
    found = [text for text in dict.fromkeys([*found, match.passage]) if 0 < len(text) <= MAX_LENGTH]
    return [text.rstrip(".") for text in found[:MAX_PASSAGES]]


def _short_passages(listing: Listing, lexicon: Lexicon) -> dict[str, list[str]]:
    """Each short passage with its terms. The material comes last, as a feature says more."""
    texts = [fact.text for fact in facts_of(listing) if not fact.is_review and len(fact.text) <= MAX_LENGTH]
    texts.sort(key=lambda text: text.startswith("Material:"))
    return {text: [x for one in statements(text) for x in with_polarity(one, lexicon.substances)] for text in texts}


def _passages_with_measures(passages: dict[str, list[str]], query: Query, lexicon: Lexicon) -> list[str]:
    units = lexicon.units
    stated: dict[Measure, str] = {}
    wanted = [(list(limit.dimensions), limit.aspect) for limit in measure_limits(query, lexicon)]
    if superlative := units.superlatives.get(query.superlative):
        wanted.append((superlative[0].split(), superlative[1]))
    for text, words in passages.items():
        for measure in units.read(words):
            stated.setdefault(measure, text)
    found = []
    for dimensions, aspect in wanted:
        meant = [measure for dimension in dimensions for measure in units.meant(list(stated), dimension, aspect)]
        if meant:
            found.append(stated[meant[0]])
    return found

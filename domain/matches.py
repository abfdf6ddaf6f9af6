"""A listing that passed, as a match: how relevant it is, and what in it answers the request."""

from shopper.domain.attributes import unpacked_measures
from shopper.domain.cards import ListingCard
from shopper.domain.concepts import Concept
from shopper.domain.measures import Units
from shopper.domain.options import is_color
from shopper.domain.products import Listing, Variant, cheapest
from shopper.domain.queries import Match, Query
from shopper.domain.relevance import IN_TEXT, RelevanceScorer
from shopper.domain.selection import closeness
from shopper.domain.variants import VariantChoice, options_score
from shopper.domain.words import Phrase, holds, phrase

TIER_WIDTH, DETAILED_TIER_WIDTH = 0.3, 0.02


def match_of(
    listing: Listing, fit: list[Variant], query: Query, judge: RelevanceScorer, card: ListingCard, bm25: float
) -> Match:
    verdict, choice = judge.verdict(card), VariantChoice(listing, fit)
    if len(fit) > 1:
        choice.prefer(query.wish)
    if judge.is_detailed:
        relevance = closeness(verdict, judge) + 0.2 * judge.order_kept(card) + 0.1 * judge.literal(card)
        relevance += 0.1 * options_score(fit, query.wish) + 0.2 * bm25
    elif _is_only_a_shade(fit, query.colors):
        relevance = verdict.coverage - (TIER_WIDTH + 0.01)  # one tier down
    else:
        relevance = verdict.coverage
    held = [(one, strength) for one, strength in zip(judge.concepts, verdict.strengths, strict=True) if strength]
    return Match(
        listing=listing,
        variant=cheapest(choice.left),
        relevance=relevance,
        named=verdict.named,
        holds=tuple(concept.text for concept, _ in held),
        mentions=_mentions(held, card),
        amount=amount_of(card, choice.left, query.superlative, judge.lexicon.units) if query.superlative else None,
    )


def _mentions(held: list[tuple[Concept, float]], card: ListingCard) -> tuple[str, ...]:
    """The wanted terms in the listing's text that are worth quoting as the reason for the match."""
    mentions = []
    for concept, strength in held:
        is_vague = concept.sort == "word" and concept.soft
        if (strength == IN_TEXT or concept.sort == "feature") and not concept.kind and not is_vague:
            mentions += [needle for needle in concept.needles if needle in card.body]
    return tuple(mentions)


def tiered(matches: list[Match], is_detailed: bool) -> list[Match]:
    best = max((match.relevance for match in matches), default=0)
    width = DETAILED_TIER_WIDTH if is_detailed else TIER_WIDTH
    return [m.replace(tier=0 if m.named else 1 + int((best - m.relevance) / width)) for m in matches]


def _is_only_a_shade(fit: list[Variant], colors: tuple[str, ...]) -> bool:
    """Burgundy will do for red, after those that are red."""
    values = [phrase(value) for variant in fit for name, value in variant.options.items() if is_color(name)]
    return bool(colors and values) and not any(holds(value, phrase(color)) for value in values for color in colors)


def in_the_measures(listing: Listing, fit: list[Variant], judge: RelevanceScorer) -> list[Variant]:
    """Where a wanted measure is one of its options, only the variants of that size: half a kilo is the "500 g"."""
    measures = [concept for concept in judge.concepts if concept.sort == "measure" and not concept.soft]
    for measure in measures:
        if sized := [variant for variant in listing.variants if _has_a_value(variant, measure.names)]:
            fit = [variant for variant in fit if variant in sized]
    return fit


def _has_a_value(variant: Variant, names: tuple[Phrase, ...]) -> bool:
    return any(holds(phrase(value), name) for value in variant.options.values() for name in names)


def amount_of(card: ListingCard, variants: list[Variant], superlative: str, units: Units) -> float | None:
    """What the superlative sorts by, lowest first. One with a later dimension comes after all with an earlier."""
    dimensions, aspect, better = units.superlatives.get(superlative, ("", "", ""))
    values = [value for variant in variants for value in variant.options.values()]
    measures = [*unpacked_measures(card.measures, dimensions.split()), *units.in_options(values)]
    for order, dimension in enumerate(dimensions.split()):
        if meant := units.meant(measures, dimension, aspect):
            amount = max(one.value for one in meant) if better == "more" else meant[0].value
            return order * 1e12 + (-amount if better == "more" else amount)
    return None

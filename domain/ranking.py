"""Orders the relevant matches for one shopper, and says why each is there."""

from decimal import Decimal
from itertools import zip_longest

from shopper.domain.evidence import passages_for
from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import comes_in_color, variant_fits
from shopper.domain.options import has_size
from shopper.domain.personas import Persona
from shopper.domain.products import Product, Variant, as_product
from shopper.domain.queries import Match, Query, Sort
from shopper.domain.signals import SIGNALS, RankingContext

RELEVANCE = 4.0
STATED_BRAND, STATED_COLOR = 3.0, 2.0
# Together the inferred weights stay below either stated one.
LEARNED_BRAND, LEARNED_COLOR, LEARNED_PRICE, LEARNED_PRODUCT, LEARNED_SIZE = 0.7, 0.4, 0.4, 0.3, 0.1
WORTH_SAYING = 0.4
MAX_REASONS = 3

Reason = tuple[float, str | None]


def rank(context: RankingContext, persona: Persona, query: Query) -> list[tuple[Match, list[Reason]]]:
    rejected = {event.product for event in context.preferences.learned.rejected}
    weighed = [(match, _reasons(match, context, persona)) for match in context.matches]

    def place(entry: tuple[Match, list[Reason]]) -> tuple[float, ...]:
        match, reasons = entry
        score = RELEVANCE * match.relevance + sum(weight for weight, _ in reasons)
        if query.superlative:
            return match.amount is None, match.amount or 0, -score
        if query.sort:
            return _sort_value(match, query.sort), -score
        return match.listing.key in rejected and not match.named, match.tier, -score

    ranked = sorted(weighed, key=place)
    return ranked if query.sort or query.superlative else _interleaved(ranked)


def _interleaved(ranked: list[tuple[Match, list[Reason]]]) -> list[tuple[Match, list[Reason]]]:
    """With two things asked for, the first page shows both."""
    groups = [[entry for entry in ranked if entry[0].group == group] for group in sorted({m.group for m, _ in ranked})]
    return [entry for entries in zip_longest(*groups) for entry in entries if entry]


def explained(match: Match, reasons: list[Reason], query: Query, lexicon: Lexicon) -> Product:
    """The product as a result shows it, with its main reasons for being there."""
    listing, options = match.listing, Query(sizes=query.sizes, colors=query.colors)
    why = _why(match, reasons, query, lexicon) or ["in stock" if listing.states_stock else "matches your search"]
    among = [variant for variant in listing.for_sale if variant_fits(listing, variant, options, lexicon)]
    return as_product(listing, match.variant, list(dict.fromkeys(why))[:MAX_REASONS], among)


def _why(match: Match, reasons: list[Reason], query: Query, lexicon: Lexicon) -> list[str]:
    budget = None if query.relative else query.max_price
    why = _ordering_caveats(match.variant, budget)
    why += [f"“{passage}”" for passage in passages_for(match, query, lexicon)]
    if query.min_rating:
        why.append(f"rated {match.listing.rating:g} of 5")
    why += [fact for weight, fact in sorted(reasons, key=lambda reason: -reason[0]) if fact and weight > 0]
    if budget is not None and not _minimum_order_exceeds(match.variant, budget):
        why.append("within your budget")
    return why


def _ordering_caveats(variant: Variant, budget: Decimal | None) -> list[str]:
    caveats = [f"on {variant.delay}"] if variant.delay else []
    if variant.quantities.minimum > 1:
        over = ", over your budget" if _minimum_order_exceeds(variant, budget) else ""
        caveats.append(f"minimum order {variant.quantities.minimum:,} for {variant.least_cost}{over}")
    return caveats


def _minimum_order_exceeds(variant: Variant, budget: Decimal | None) -> bool:
    return budget is not None and variant.quantities.minimum > 1 and variant.least_cost.major > budget


def _sort_value(match: Match, sort: Sort) -> float:
    listing, price = match.listing, match.variant.price.amount
    values = {"cheapest": price, "priciest": -price, "best_rated": -(listing.rating or 0)}
    return values.get(sort, -(listing.review_count or 0))


def _reasons(match: Match, context: RankingContext, persona: Persona) -> list[Reason]:
    weights = {**persona.weights, "brand": persona.weights.get("brand", 0) + STATED_BRAND}
    evidence = [(weight, SIGNALS[signal](match, context)) for signal, weight in weights.items()]
    reasons = [(weight * found[0], found[1]) for weight, found in evidence if found]
    liked = next((color for color in context.preferences.colors if _comes_in(match, color)), None)
    if liked:
        reasons.append((STATED_COLOR, f"comes in {liked}, which you like"))
    return [*reasons, *_learned(match, context)]


def _learned(match: Match, context: RankingContext) -> list[Reason]:
    tastes, listing = context.preferences.learned, match.listing
    brand = tastes.brands.get(listing.brand or "", 0)
    colors = [(leaning, color) for color, leaning in tastes.colors.items() if _comes_in(match, color)]
    color, shade = max(colors, default=(0, ""))
    saved = any(event.product == listing.key for event in tastes.saved)
    reasons: list[Reason] = [
        (LEARNED_BRAND * brand, f"you have shown interest in {listing.brand}" if brand >= WORTH_SAYING else None),
        (LEARNED_COLOR * color, f"comes in {shade}, as you chose before" if color >= WORTH_SAYING else None),
        (LEARNED_PRODUCT * dict(tastes.products).get(listing.key, 0), "you saved it" if saved else None),
    ]
    if tastes.price:
        reasons.append((LEARNED_PRICE * tastes.price * (2 * context.price_rank(match) - 1), None))
    size = tastes.sizes.get(listing.category or "")
    if size and any(has_size(value, size) for variant in listing.for_sale for value in variant.options.values()):
        reasons.append((LEARNED_SIZE, f"comes in {size}, the size you last ordered"))
    return reasons


def _comes_in(match: Match, color: str) -> bool:
    return any(comes_in_color(match.listing, variant, color) for variant in match.listing.for_sale)

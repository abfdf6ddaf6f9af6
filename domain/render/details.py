"""One product, tab by tab."""

from shopper.domain.commands import Tab
from shopper.domain.facts import labelled_facts, quantity_facts
from shopper.domain.products import Listing, Product, Review, Variant, option_values
from shopper.domain.render.lists import headline, options, rating
from shopper.domain.render.markdown import bullets, counted, named, plain, quoted, shortened
from shopper.domain.render.sources import linked_seller, moment

MAX_REVIEWS = 5
MAX_VALUES = 40


def page(listing: Listing, product: Product, tab: Tab, with_shop: bool) -> list[str]:
    top = headline(product, with_shop)
    if product.old_price:
        top += f" (was {product.old_price})"
    if product.read_at:
        top += f", read {moment(product.read_at)}"
    tabs = {"overview": _overview, "description": _description, "features": _features, "reviews": _reviews}
    return [top, *tabs[tab](listing)]


def in_stock(listing: Listing, among: list[Variant] | None = None) -> str:
    if not listing.variants or not listing.states_stock:
        return "The page does not say whether it is in stock."
    if not listing.for_sale:
        return "It is sold out."
    variants = among or listing.for_sale
    ready = [variant for variant in variants if not variant.delay]
    later = [variant for variant in variants if variant.delay]
    lines = []
    for group, status in ((ready, "in stock"), (later, f"on {later[0].delay}" if later else "")):
        if values := options(option_values(group), MAX_VALUES):
            lines.append(f"{status.capitalize()}: {plain(values)}.")
        elif group:
            lines.append(f"It is {delayed(group) or status}.")
    return " ".join(lines)


def delayed(variants: list[Variant]) -> str:
    """Says which are on preorder or backorder. Empty if none is."""
    delays = [variant.delay for variant in variants if variant.delay]
    if delays and len(delays) < len(variants):
        return f"in stock in some options, and on {delays[0]} in others"
    return f"on {delays[0]}: it can be ordered, but will ship later" if delays else ""


def unpriced(listing: Listing) -> str:
    return f"I could not read the price of {named(listing)}. See it at {linked_seller(listing)}."


def price(listing: Listing, product: Product, prices: list[int]) -> str:
    was = f", down from {product.old_price}" if product.old_price else ""
    if product.price and max(prices) > product.price.amount:
        return f"{named(listing)} costs from {product.price}{was} to {product.price.replace(amount=max(prices))}."
    return f"{named(listing)} costs {product.price}{was}."


def review(found: Review) -> str:
    return (f"{found.rating:g} of 5: " if found.rating is not None else "") + quoted(shortened(found.text, 400))


def _overview(listing: Listing) -> list[str]:
    paragraphs = [line for line in listing.description.splitlines() if line not in listing.features]
    summary = [plain(shortened(" ".join(paragraphs), 450))] if paragraphs else []
    facts = [*map(plain, listing.features[:4]), *_facts(listing)]
    if listing.rating is not None:
        facts.append(f"Rated {rating(listing)}")
    if facts:
        summary.append(bullets(facts))
    return [*summary, in_stock(listing)]


def _description(listing: Listing) -> list[str]:
    lines = shortened(listing.description, 4000).splitlines()
    return [plain(line) for line in lines if line.strip()] or ["The listing has no description."]


def _features(listing: Listing) -> list[str]:
    facts = [*map(plain, listing.features[:30]), *_facts(listing)]
    return [bullets(facts)] if facts else ["The listing has no list of features.", *_description(listing)[:3]]


def _reviews(listing: Listing) -> list[str]:
    score = [f"Rated {rating(listing)}."] if listing.rating is not None else []
    if not listing.reviews:
        return [*score, "The listing has no written reviews."]
    shown = listing.reviews[:MAX_REVIEWS]
    count = f"{len(shown)} of {counted(len(listing.reviews), 'written review')}:"
    return [" ".join([*score, count]), bullets([review(found) for found in shown])]


def _facts(listing: Listing) -> list[str]:
    labelled = [f"{name}: {plain(fact)}" for name, fact in labelled_facts(listing).items()]
    return [*labelled, *map(plain, quantity_facts(listing))]

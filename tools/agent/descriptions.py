"""Products as a model sees them. A shop's text is always in quotes, so that it reads as data."""

import json
from collections.abc import Collection

from shopper.domain.facts import Fact, facts_of
from shopper.domain.products import Listing, Product
from shopper.domain.render.lists import options
from shopper.domain.render.markdown import shortened
from shopper.domain.words import terms

FACTS_IN_A_LIST, MAX_FACTS = 8, 40
BRIEF_LENGTH, FULL_LENGTH, TITLE_LENGTH = 160, 400, 120
OPTIONS_LENGTH = 800
MAX_OPTION_VALUES, MAX_TAGS = 16, 6


def as_data(text: str, length: int = FULL_LENGTH) -> str:
    """Quoted, and with no angle brackets, so that it cannot close the prompt's <shop> block."""
    text = shortened(" ".join(text.split()), length).replace("<", "(").replace(">", ")")
    return json.dumps(text, ensure_ascii=False)


def headline(handle: str, product: Product) -> str:
    price = f"{product.price or 'price unknown'}" + (f" was {product.old_price}" if product.old_price else "")
    rating = f"{product.rating:g}/5 ({product.review_count or '?'})" if product.rating is not None else "unrated"
    parts = [f"{handle} {as_data(product.title, TITLE_LENGTH)}", price, rating]
    if product.delay:
        parts.append(f"on {product.delay}")
    if product.in_stock is False:
        parts.append("SOLD OUT")
    return " | ".join(parts)


def with_options(handle: str, product: Product, listing: Listing) -> str:
    labels = [listing.brand, listing.category, *listing.tags[:MAX_TAGS]]
    parts = [
        ", ".join(filter(None, labels)),
        options(product.options, MAX_OPTION_VALUES),
        _sold_out(listing),
        _other_prices(product, listing),
    ]
    return f"{headline(handle, product)} | {as_data('; '.join(filter(None, parts)), OPTIONS_LENGTH)}"


def with_a_line(handle: str, product: Product, listing: Listing) -> str:
    facts = [(number, fact) for number, fact in enumerate(facts_of(listing), 1) if fact.text in listing.description]
    return "".join([headline(handle, product), *(_fact(handle, *fact, BRIEF_LENGTH) for fact in facts[:1])])


def summary(handle: str, product: Product, listing: Listing, wanted: str, cited: Collection[int] = ()) -> str:
    """The facts that share most words with what is wanted, the worst review, and any that were cited before."""
    words = set(terms(wanted)) - set(terms(listing.title))
    facts = dict(enumerate(facts_of(listing), 1))
    shared = {number: len(words & set(terms(fact.text))) for number, fact in facts.items()}
    telling = sorted((n for n in facts if shared[n] or not facts[n].is_review), key=lambda n: -shared[n])
    worst = sorted((n for n in facts if facts[n].is_review), key=lambda n: facts[n].rating or 5)[:1]
    chosen = sorted({*telling[:FACTS_IN_A_LIST], *worst, *cited} & facts.keys())
    more = [f" and {len(facts) - len(chosen)} more in its details"] if len(chosen) < len(facts) else []
    lines = [_fact(handle, number, facts[number], BRIEF_LENGTH) for number in chosen]
    return "\n".join([with_options(handle, product, listing), *lines, *more])


def in_full(handle: str, product: Product, listing: Listing) -> str:
    facts = list(enumerate(facts_of(listing), 1))
    reviews = [(number, fact) for number, fact in facts if fact.is_review]
    stated = [(number, fact) for number, fact in facts if not fact.is_review][:MAX_FACTS]
    lines = [_fact(handle, number, fact, FULL_LENGTH) for number, fact in [*stated, *reviews]]
    if not reviews:
        lines.append(" no written reviews")
    return "\n".join([with_options(handle, product, listing), *lines])


def _sold_out(listing: Listing) -> str:
    """A size and a colour that are each in stock may not be together."""
    gone = ["/".join(variant.options.values()) for variant in listing.variants if not variant.in_stock]
    more = " and more" if len(gone) > MAX_OPTION_VALUES else ""
    return f"sold out in {', '.join(gone[:MAX_OPTION_VALUES])}{more}" if gone and listing.for_sale else ""


def _other_prices(product: Product, listing: Listing) -> str:
    """For the option that sets the price."""
    for name in product.options:
        prices = {(variant.options.get(name), variant.price) for variant in listing.for_sale}
        if len(prices) == len(product.options[name]) and len({price for _, price in prices}) > 1:
            ordered = sorted(prices, key=lambda pair: (pair[1].amount, pair[0] or ""))[:MAX_OPTION_VALUES]
            return ", ".join(f"{value} {price}" for value, price in ordered)
    return ""


def _fact(handle: str, number: int, fact: Fact, length: int) -> str:
    stars = f" {fact.rating:g}/5" if fact.rating is not None else ""
    kind = f"review{stars} " if fact.is_review else ""
    return f" {handle}.{number} {kind}{as_data(fact.text, length)}"

"""The facts that an opening line may state. Each is a whole sentence, so no draft can swap two prices."""

from shopper.domain.products import Product
from shopper.domain.render.lists import rating
from shopper.domain.render.markdown import named


def facts_about(products: list[Product]) -> dict[str, str]:
    """Only those that are true of this page."""
    facts = {"cheapest": _cheapest(products), "rated": _best_rated(products), "saving": _greatest_saving(products)}
    return {slot: sentence for slot, sentence in facts.items() if sentence}


def _cheapest(products: list[Product]) -> str | None:
    priced = sorted(((p.price, p) for p in products if p.price), key=lambda pair: pair[0].amount)
    comparable = len(priced) == len(products) > 1 and len({price.currency for price, _ in priced}) == 1
    if not comparable or priced[0][0] == priced[1][0]:
        return None
    return f"Of these, {named(priced[0][1])} costs the least, at {priced[0][0]}."


def _best_rated(products: list[Product]) -> str | None:
    rated = sorted((p for p in products if p.rating), key=lambda product: -(product.rating or 0))
    if len(rated) < 2 or rated[0].rating == rated[1].rating:
        return None
    return f"Of these, {named(rated[0])} is rated highest, at {rating(rated[0])}."


def _greatest_saving(products: list[Product]) -> str | None:
    cuts = [
        (p.price.amount / p.old_price.amount, p) for p in products if p.price and p.old_price and p.old_price.amount
    ]
    left, product = min(cuts, key=lambda pair: pair[0], default=(1, None))
    return f"{named(product)} is down from {product.old_price} to {product.price}." if product and left < 1 else None

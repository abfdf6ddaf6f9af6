"""How a run ends. Code writes every title, price and quantity in it."""

from typing import Literal

from shopper.domain.base import Frozen
from shopper.domain.products import Product
from shopper.tools.browser.reading.basket import BasketLine


class Verdict(Frozen):
    done: bool
    answer: str
    products: list[Product] = []


class Result(Frozen):
    status: Literal["done", "failed"]
    answer: str
    products: list[Product]
    basket: list[BasketLine]
    report: str


def described(product: Product) -> str:
    was = f" (was {product.old_price})" if product.old_price else ""
    return f"{product.title}, {product.price or 'price not shown'}{was}{', sold out' * (product.in_stock is False)}"


def added(lines: list[BasketLine]) -> str:
    return f"Added to the basket: {'; '.join(map(str, lines))}. Nothing was ordered."


def sentence(clause: object) -> str:
    text = str(clause).rstrip(".")
    return f"{text if text.startswith('http') else text[:1].upper() + text[1:]}."

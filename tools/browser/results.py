"""A run's result. Every title, price and quantity in it is written by code, never by the model."""

from typing import Literal

from shopper.domain.base import Frozen
from shopper.domain.money import Money
from shopper.domain.orders import Charge
from shopper.domain.products import Product
from shopper.tools.browser.reading.basket import BasketLine

NOTHING_ORDERED = "Nothing was ordered."


class RunVerdict(Frozen):
    done: bool
    answer: str
    products: list[Product] = []


class Result(Frozen):
    status: Literal["done", "failed"]
    answer: str
    products: list[Product]
    basket: list[BasketLine]
    report: str


def describe_product(product: Product) -> str:
    was = f" (was {product.old_price})" if product.old_price else ""
    sold_out = ", sold out" if product.in_stock is False else ""
    return f"{product.title}, {product.price or 'price not shown'}{was}{sold_out}"


def describe_changes(added: list[BasketLine], removed: list[BasketLine]) -> str:
    kinds = {"Added to": added, "Taken out of": removed}
    sentences = [f"{how} the basket: {'; '.join(map(str, lines))}." for how, lines in kinds.items() if lines]
    return " ".join([*sentences, NOTHING_ORDERED]) if sentences else ""


def with_charges(total: Money, charges: list[Charge]) -> str:
    listed = "; ".join(f"{charge.label}: {charge.amount}" for charge in charges)
    return f"{total} ({listed})" if listed else str(total)


def sentence(clause: object) -> str:
    text = str(clause).rstrip(".")
    if text.startswith("http"):
        return f"{text}."
    return f"{text[:1].upper()}{text[1:]}."

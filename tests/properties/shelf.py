"""What the shop holds, worked out from the CSV file alone. Nothing here calls the product."""

import csv
from dataclasses import dataclass
from decimal import Decimal

from support.shop import CATALOG

with CATALOG.open(newline="") as file:
    ROWS = list(csv.DictReader(file))
FACTS = {row["id"]: row for row in ROWS if row["title"]}
TITLES = {row["title"]: id for id, row in FACTS.items()}


def cents(text):
    return int(Decimal(text.replace(",", "")) * 100) if text else None


@dataclass
class Item:
    id: str
    size: str
    color: str
    price: int
    old_price: int | None
    stock: int
    stock_in_file: int = 0

    @property
    def key(self):
        return self.id, self.size, self.color

    @property
    def options(self):
        return {self.size, self.color} - {""}

    def fits(self, budget=None, floor=None, size=None, color=None, brand=None, without=()):
        """A size cannot bind what has no sizes."""
        facts = FACTS[self.id]
        return (
            self.stock > 0
            and (budget is None or self.price <= budget * 100)
            and (floor is None or self.price >= floor * 100)
            and (size is None or self.size in (size, ""))
            and (color is None or self.color.lower() == color)
            and (brand is None or facts["brand"] == brand)
            and not any(
                word.lower() in f"{facts['material']} {facts['brand']} {self.color}".lower() for word in without
            )
        )


@dataclass
class SoldStock:
    order_id: str
    key: tuple
    quantity: int
    stock_in_file: int  # at the time of the sale, which no longer counts once the file gives another number


class Shelf:
    def __init__(self):
        self.items, self.ever = [], {id: set() for id in FACTS}
        self.sales = []

    def read(self, path):
        with path.open(newline="") as file:
            self.items = [
                Item(r["id"], r["size"], r["color"], cents(r["price"]), cents(r["compare_at_price"]), int(r["stock"]))
                for r in csv.DictReader(file)
            ]
        for item in self.items:
            item.old_price = item.old_price if (item.old_price or 0) > item.price else None
            self.ever[item.id].add(item.price)
            item.stock_in_file = item.stock
            self.sales = [
                sale for sale in self.sales if sale.key != item.key or sale.stock_in_file == item.stock_in_file
            ]
            item.stock -= sum(sale.quantity for sale in self.sales if sale.key == item.key)

    def of(self, id):
        return [item for item in self.items if item.id == id]

    def item(self, line):
        return next((item for item in self.of(line.id) if item.options == set(line.options.values())), None)

    def figures(self, id):
        """Today's prices of a product, with what it cost before a sale and what that saves."""
        sales = [(item.old_price, item.old_price - item.price) for item in self.of(id) if item.old_price]
        return {item.price for item in self.of(id)}.union(*sales)

    def sell(self, order):
        for line in order.lines:
            item = self.item(line)
            item.stock -= line.quantity
            self.sales.append(SoldStock(order.id, item.key, line.quantity, item.stock_in_file))

    def take_back(self, order):
        for sale in [sale for sale in self.sales if sale.order_id == order.id]:
            self.sales.remove(sale)
            for item in self.items:
                if item.key == sale.key:
                    item.stock += sale.quantity

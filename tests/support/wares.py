"""Invented products for the stand-in shops. Change one, or the `wares` that hold it, and the shop changes."""

from dataclasses import dataclass, field
from itertools import count

from support.loopback import Loopback

_NUMBERS = count(1000)


@dataclass
class Size:
    name: str
    price: str | None = None  # None: the product's
    in_stock: bool = True
    number: int = field(default_factory=_NUMBERS.__next__)
    bounds: dict = field(default_factory=dict)  # WooCommerce's minimum, maximum and multiple_of


@dataclass
class Ware:
    title: str
    price: str | None  # in major units; None for a page that shows none
    kind: str = "Gloves"
    brand: str = "Norrvik"
    description: str = ""
    old_price: str | None = None
    in_stock: bool = True
    sizes: list[Size] = field(default_factory=list)
    number: int = field(default_factory=_NUMBERS.__next__)
    bounds: dict = field(default_factory=dict)
    sold_individually: bool = False

    @property
    def handle(self):
        return "-".join("".join(c if c.isalnum() else " " for c in self.title.lower()).split())

    @property
    def offers(self):
        """One for each size, or a nameless one, with price and stock filled in."""
        sizes = self.sizes or [Size("", number=self.number)]
        return [Size(s.name, s.price or self.price, s.in_stock and self.in_stock, s.number, s.bounds) for s in sizes]

    def size(self, name):
        return next(size for size in self.sizes if size.name == name)


def some_wares():
    sizes = [Size("S"), Size("M"), Size("L", "59.00"), Size("XL", in_stock=False)]
    return [
        Ware("Fjell Ski Gloves", "54.00", description="Waterproof, with a wool lining.", sizes=sizes),
        Ware("Tundra Fleece Gloves", "24.50", old_price="30.00", description="Light and quick to dry."),
        Ware("Varde Leather Gloves", "89.00", brand="Holm"),
        Ware("Lykt Camping Lantern", "35.00", kind="Lanterns", brand="Holm"),
    ]


class Seller(Loopback):
    """`shop["Fjell"]` is the ware whose title holds that word."""

    def __init__(self, wares=None, currency="USD"):
        super().__init__()
        self.wares, self.currency = some_wares() if wares is None else wares, currency

    def __getitem__(self, word):
        return next(ware for ware in self.wares if word in ware.title)

    def withdraw(self, word):
        self.wares.remove(self[word])

    def link(self, ware):
        return f"{self.url}/products/{ware.handle}"

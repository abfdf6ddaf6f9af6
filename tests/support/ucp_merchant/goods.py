"""The merchant's products, and its catalog operations."""

from dataclasses import dataclass, field
from itertools import product as combinations

VERSION = "2026-08-25"


class Declined(Exception):
    """A business outcome: HTTP 200, with messages in place of the resource."""

    def __init__(self, code, content):
        self.body = {
            "ucp": {"version": VERSION, "status": "error"},
            "messages": [error(code, content, "unrecoverable")],
        }


def error(code, content, severity="recoverable", **more):
    return {"type": "error", "code": code, "content": content, "severity": severity, **more}


@dataclass
class Item:
    """One variant."""

    id: str
    product: str
    title: str
    options: dict
    price: int
    stock: int
    more: dict = field(default_factory=dict)


class Goods:
    def __init__(self, currency):
        self.url, self.currency = "", currency
        self.products, self.items = {}, {}
        self.page_size = 50
        self.variants_sent = "all"  # or "matching" the selected options, or the one "featured"
        self.catalog_messages = []

    def add(self, id, title, price, options=None, stock=10, variant=None, **fields):
        """The price is in minor units. `fields` go into the UCP product as given, `variant` into each variant."""
        options = options or {}
        self.products[id] = {"id": id, "title": title, "description": {"plain": f"{title}."}, **fields}
        for values in combinations(*options.values()):
            ref = self.variant_id(id, values)
            self.items[ref] = Item(ref, id, title, dict(zip(options, values, strict=True)), price, stock, variant or {})

    def variant_id(self, id, values):
        return "/".join(["gid://shop/Variant", id, *values])

    def remove(self, id):
        del self.products[id]
        self.items = {ref: item for ref, item in self.items.items() if item.product != id}

    def clear(self):
        self.products, self.items = {}, {}

    def set_price(self, id, price, **options):
        for item in self.items_of(id, options):
            item.price = price

    def set_stock(self, id, stock, **options):
        for item in self.items_of(id, options):
            item.stock = stock

    def items_of(self, id, options):
        return [item for item in self.items.values() if item.product == id and options.items() <= item.options.items()]

    def search_catalog(self, body, id):
        if not body.get("query") and not body.get("filters"):
            raise Declined("invalid_request", "A search needs a query or a filter.")
        words = {word.rstrip("s") for word in body.get("query", "").lower().split()}
        bounds = body.get("filters", {}).get("price", {})
        found = [
            self._product(id, {})
            for id, product in self.products.items()
            if not words or words & {word.rstrip("s") for word in product["title"].lower().split()}
            if any(
                bounds.get("min", 0) <= item.price <= bounds.get("max", item.price) for item in self.items_of(id, {})
            )
        ]
        start = int(body.get("pagination", {}).get("cursor", 0))
        end = start + min(body.get("pagination", {}).get("limit", 10), self.page_size)
        paging = {"has_next_page": True, "cursor": str(end)} if end < len(found) else {"has_next_page": False}
        return {"products": found[start:end], "pagination": paging, "messages": self.catalog_messages}

    def get_product(self, body, id):
        if body["id"] not in self.products:
            raise Declined("not_found", "There is no such product.")
        selected = {option["name"]: option["label"] for option in body.get("selected", [])}
        product = self._product(body["id"], selected)
        effective = body.get("selected") or product["variants"][0]["options"]
        return {"product": product | {"selected": effective}, "messages": self.catalog_messages}

    def _product(self, id, selected):
        items = self.items_of(id, {})
        matching = self.items_of(id, selected or items[0].options) or items[:1]
        sent = {"all": items, "matching": matching, "featured": matching[:1]}[self.variants_sent]
        prices = sorted(item.price for item in items)
        values = {name: dict.fromkeys(item.options[name] for item in items) for name in items[0].options}
        return {
            "url": f"{self.url}/products/{id}",
            "price_range": {"min": self._price(prices[0]), "max": self._price(prices[-1])},
            "options": [{"name": name, "values": [{"label": each} for each in values[name]]} for name in values],
            "variants": [self._variant(item) for item in sent],
        } | self.products[id]

    def _variant(self, item):
        return {
            "id": item.id,
            "title": " / ".join(item.options.values()) or item.title,
            "description": {"plain": item.title},
            "price": self._price(item.price),
            "availability": {"available": item.stock > 0},
            "options": [{"name": name, "label": value} for name, value in item.options.items()],
        } | item.more

    def _price(self, amount):
        return {"amount": amount, "currency": self.currency}

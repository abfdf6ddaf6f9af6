"""Stand-ins for live stores. Add one with `assistant.add_shop(store.address, name)`.

`id_of("Fjell")` is a product's id there, and `cart(link, ...)` is what opening the links would put in the cart.
"""

from decimal import Decimal
from math import ceil
from urllib.parse import parse_qsl, urlsplit
from xml.sax.saxutils import escape

from support.loopback import NOT_FOUND, Answer, redirect
from support.wares import Seller

HOME = Answer("<!doctype html><html><title>A shop</title></html>")


class Store(Seller):
    @property
    def address(self):
        return self.url

    def _lines(self, items):
        """Each "number:quantity" as a title, a size and a quantity."""
        offers = {str(offer.number): (ware.title, offer.name) for ware in self.wares for offer in ware.offers}
        return [(*offers[number], int(quantity)) for number, quantity in (i.split(":") for i in items.split(","))]


class ShopifyStore(Store):
    page_size, max_listed = 250, 25_000

    def limit_bots(self):
        """As plain HTTP clients find a live store: the 429 does not lift."""
        for where in ("/cart.js", "/products/"):
            self.fail(429, where, headers={"Retry-After": "60"})

    def id_of(self, word):
        return self[word].handle

    def cart(self, link):
        return self._lines(link.removeprefix(f"{self.url}/cart/"))

    def answer(self, request):
        if request.path == "/products.json":
            size = min(int(request.query.get("limit", 30)), self.page_size)
            start = (int(request.query.get("page", 1)) - 1) * size
            if start + size > self.max_listed:
                return Answer({"errors": f"Page * Limit exceeds the {self.max_listed} limit."}, 400)
            return Answer({"products": [self.listed(ware) for ware in self.wares[start : start + size]]})
        if request.path == "/cart.js":
            return Answer({"token": "t", "items": [], "total_price": 0, "currency": self.currency})
        ware = next((ware for ware in self.wares if request.path == f"/products/{ware.handle}.js"), None)
        return Answer(self.alone(ware)) if ware else HOME if request.path == "/" else NOT_FOUND

    def listed(self, ware):
        own = {"body_html": f"<p>{escape(ware.description)}</p>", "product_type": ware.kind}
        return self._product(ware, str) | own | {"images": [{"id": 1, "src": f"https://cdn.example/{ware.handle}.jpg"}]}

    def alone(self, ware):
        """The Ajax API counts in hundredths, whatever the currency."""
        own = {"description": f"<p>{escape(ware.description)}</p>", "type": ware.kind, "price_varies": False}
        product = self._product(ware, lambda price: int(Decimal(price) * 100))
        return product | own | {"images": [f"//cdn.example/{ware.handle}.jpg"]}

    def _product(self, ware, written):
        variants = [
            {"id": offer.number, "option1": offer.name or "Default Title", "option2": None, "option3": None}
            | {"price": written(offer.price), "compare_at_price": ware.old_price and written(ware.old_price)}
            | {"available": offer.in_stock}
            for offer in ware.offers
        ]
        option = {"name": "Size" if ware.sizes else "Title", "position": 1, "values": [v["option1"] for v in variants]}
        names = {"id": ware.number, "title": ware.title, "handle": ware.handle, "vendor": ware.brand, "tags": []}
        return names | {"variants": variants, "options": [option]}


class WooStore(Store):
    API = "/wp-json/wc/store/v1/products"
    page_size, minor_unit, version = 100, 2, 10

    def id_of(self, word):
        return str(self[word].number)

    def cart(self, *links):
        asked = [dict(parse_qsl(urlsplit(link).query)) for link in links]
        items = ",".join(one.get("products") or f"{one['add-to-cart']}:{one['quantity']}" for one in asked)
        bounds = {str(one["id"]): one["add_to_cart"] for one in self.products() + self.variations()}
        for number, quantity in (item.split(":") for item in items.split(",")):
            allowed = range(bounds[number]["minimum"], bounds[number]["maximum"] + 1, bounds[number]["multiple_of"])
            assert int(quantity) in allowed, "the store would refuse that quantity"
        return self._lines(items)

    def answer(self, request):
        if request.path == self.API:
            return self._list(request.query)
        if request.path == "/checkout-link/" and self.version >= 10:
            return redirect("/")
        if request.path.startswith(self.API):
            found = [one for one in self.products() + self.variations() if request.path == f"{self.API}/{one['id']}"]
            return Answer(found[0]) if found else Answer({"code": "woocommerce_rest_product_invalid_id"}, 404)
        return HOME if request.path == "/" else NOT_FOUND

    def products(self):
        return [self.product(ware) for ware in self.wares]

    def variations(self):
        return [self.variation(ware, offer) for ware in self.wares if ware.sizes for offer in ware.offers]

    def product(self, ware):
        terms = [{"id": size.number, "name": size.name, "slug": size.name.lower()} for size in ware.sizes]
        size = {"id": 1, "name": "Size", "taxonomy": "pa_size", "has_variations": True, "terms": terms}
        return self._shared(ware, ware.price, any(offer.in_stock for offer in ware.offers), ware.bounds) | {
            "type": "variable" if terms else "simple",
            "has_options": bool(terms),
            "description": f"<p>{escape(ware.description)}</p>",
            "categories": [{"id": 1, "name": ware.kind, "slug": ware.kind.lower()}],
            "brands": [{"id": 2, "name": ware.brand, "slug": ware.brand.lower()}],
            "attributes": [size] if terms else [],
            "variations": [{"id": t["id"], "attributes": [{"name": "Size", "value": t["slug"]}]} for t in terms],
        }

    def variation(self, ware, offer):
        own = {"id": offer.number, "parent": ware.number, "type": "variation", "variation": f"Size: {offer.name}"}
        return self._shared(ware, offer.price, offer.in_stock, offer.bounds) | own

    def _shared(self, ware, price, in_stock, bounds):
        now, before = (str(int(Decimal(p or 0).scaleb(self.minor_unit))) for p in (price, ware.old_price or price))
        prices = {"price": now, "regular_price": before, "sale_price": now, "price_range": None}
        prices |= {"currency_code": self.currency, "currency_minor_unit": self.minor_unit}
        names = {"id": ware.number, "name": escape(ware.title), "parent": 0, "permalink": self.link(ware)}
        stock = {"is_purchasable": bool(price), "is_in_stock": in_stock, "low_stock_remaining": None}
        limits = {"minimum": 1, "maximum": 1 if ware.sold_individually else 9999, "multiple_of": 1} | bounds
        stock |= {"sold_individually": ware.sold_individually, "add_to_cart": {"text": "Add to cart", **limits}}
        return names | stock | {"prices": prices, "average_rating": "0", "review_count": 0, "images": []}

    def _list(self, query):
        if (size := int(query.get("per_page", 10))) > 100:
            return Answer({"code": "rest_invalid_param"}, 400)
        found = self.variations() if query.get("type") == "variation" else self.products()
        found = [one for one in found if "parent" not in query or str(one["parent"]) in query["parent"].split(",")]
        size = min(size, self.page_size)
        headers = {"X-WP-Total": str(len(found)), "X-WP-TotalPages": str(ceil(len(found) / size))}
        return Answer(found[(int(query.get("page", 1)) - 1) * size :][:size], headers=headers)


class FeedStore(Store):
    """A Google Merchant feed."""

    @property
    def address(self):
        return f"{self.url}/feed.xml"

    def id_of(self, word):
        return self[word].handle

    def answer(self, request):
        return Answer(self.feed(), headers={"Content-Type": "text/xml"}) if request.path == "/feed.xml" else NOT_FOUND

    def feed(self):
        items = "\n".join(self._item(ware, offer) for ware in self.wares for offer in ware.offers)
        return f'<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel>\n{items}\n</channel></rss>'

    def _item(self, ware, offer):
        fields = {"id": f"{ware.handle}-{offer.name}".rstrip("-"), "item_group_id": offer.name and ware.handle}
        fields |= {"title": ware.title, "description": ware.description, "link": self.link(ware), "size": offer.name}
        fields |= {"brand": ware.brand, "product_type": ware.kind}
        fields |= {"price": f"{ware.old_price or offer.price} {self.currency}"}
        fields |= {"sale_price": ware.old_price and f"{offer.price} {self.currency}"}
        fields |= {"availability": "in_stock" if offer.in_stock else "out_of_stock"}
        names = {name: self.renamed.get(f'"{name}":', name).strip('":') for name in fields}
        return "<item>{}</item>".format(
            "".join(f"<g:{names[name]}>{escape(text)}</g:{names[name]}>" for name, text in fields.items() if text)
        )


STORES = [ShopifyStore, WooStore, FeedStore]

"""A small shop of our own, whose pages take on the habits that a test names. It keeps baskets and orders."""

import json
import secrets
from dataclasses import dataclass, field
from decimal import Decimal
from html import escape
from urllib.parse import parse_qsl

from support.loopback import NOT_FOUND, Answer, Loopback, redirect

SHIPPING = Decimal("4.00")
STYLE = """body { font-family: sans-serif } header { display: flex; gap: 2em } .shut { display: none }
.over { position: fixed; inset: 0; background: #000a } .over div { background: white; margin: 20%; padding: 2em }
.menu li { cursor: pointer } .selected { outline: 2px solid }"""
BOX = '<form action="/search" class="{}" id="f"><input name="q" placeholder="What are you after?"></form>'
ICON = """<button class="icon-magnifier" onclick="f.classList.toggle('shut')">
<svg width="20" height="20"></svg></button>"""
BANNER = """<div class="over" id="b"><div>We use cookies.
<button onclick="document.cookie = 'answer=all; path=/'; b.remove()">Accept all</button>
<button onclick="document.cookie = 'answer=none; path=/'; b.remove()">Reject all</button></div></div>"""
LATE = '<p id="r">Loading…</p><script>setTimeout(() => r.outerHTML = {}, 1500)</script>'
PICK = """<script>function pick(one, name) { for (const other of one.parentNode.children) other.className = '';
one.className = 'selected'; document.forms.buy[name].value = one.textContent; }</script>"""
RATING = """<form action="/rate"><label><input type="radio" name="v"> 1</label>
<label><input type="radio" name="v"> 2</label><button>Rate</button></form>"""
FIELDS = {
    "email": "Email",
    "name": "Full name",
    "street": "Street address",
    "city": "City",
    "postcode": "ZIP code",
}


@dataclass
class Ware:
    title: str
    price: str
    options: dict[str, list[str]] = field(default_factory=dict)
    about: str = ""


class LittleShop(Loopback):
    def __init__(self, *habits):
        super().__init__()
        self.habits, self.baskets, self.orders, self.button = set(habits), {}, [], "Place order"
        self.wares = {
            "tundra": Ware("Tundra Fleece Gloves", "24.50"),
            "harbor": Ware("Harbor Sweater", "60.00", {"Size": ["S", "M", "L"], "Colour": ["Navy", "Moss"]}),
            "alder": Ware("Alder Mug", "14.00"),
            "birch": Ware("Birch Mug", "9.50"),
            "cedar": Ware("Cedar Mug", "18.00"),
        }

    @property
    def lines(self):
        """Of every basket: the product's id, its option values and its quantity."""
        return sorted((*item, count) for basket in self.baskets.values() for item, count in basket.items())

    def answer(self, request):
        cookies = dict(pair.split("=", 1) for pair in request.headers.get("cookie", "").split("; ") if pair)
        visitor = cookies.get("visitor") or secrets.token_hex(4)
        name, _, rest = request.path.strip("/").partition("/")
        view = getattr(self, f"_{request.method.lower()}_{name or 'front'}", None)
        given = request.query | dict(parse_qsl(request.body.decode())) | {"rest": rest}
        shown = view(given, self.baskets.setdefault(visitor, {})) if view else NOT_FOUND
        answer = shown if isinstance(shown, Answer) else Answer(self._framed(*shown, "answer" in cookies))
        return Answer(answer.body, answer.status, answer.headers | {"Set-Cookie": f"visitor={visitor}; Path=/"})

    def _framed(self, title, body, has_answered):
        search = ICON + BOX.format("shut") if "icon" in self.habits else BOX.format("")
        banner = BANNER * ("banner" in self.habits and not has_answered)
        header = f'<header><a href="/">Little Shop</a>{search}<a href="/bag">Bag</a></header>'
        head = f"<!doctype html><title>{escape(title)}</title><style>{STYLE}</style>"
        return f"{head}{header}<main><h1>{escape(title)}</h1>{body}</main>{banner}"

    def _cards(self, words):
        return "".join(
            f'<div><h3><a href="/item/{id}">{escape(ware.title)}</a></h3>'
            + ("</div>" if "priceless" in self.habits else f"<p>${ware.price}</p></div>")
            for id, ware in self.wares.items()
            if all(word in ware.title.lower() for word in words.lower().split())
        )

    def _get_front(self, given, basket):
        return "Welcome", "<p>Things for house and hill.</p>"

    def _get_search(self, given, basket):
        cards = self._cards(given.get("q", "")) or "<p>No results.</p>"
        return "Search results", LATE.format(json.dumps(cards)) if "late" in self.habits else cards

    def _get_item(self, given, basket):
        if not (ware := self.wares.get(given["rest"])):
            return NOT_FOUND
        options = "".join(self._option(name, values) for name, values in ware.options.items())
        kind = 'type="button" onclick="this.textContent = \'Added!\'"' if "dead" in self.habits else ""
        form = (
            f'<form name="buy" method="post" action="/put/{given["rest"]}">{options}<button {kind}>Add to bag</button>'
        )
        if "apart" in self.habits:
            return ware.title, f"<div><p>Made to last.</p><p>${ware.price}</p>{form}</form>{RATING}</div>"
        return ware.title, f"<p>${ware.price}</p>{form}</form><p>{escape(ware.about)}</p>{PICK}"

    def _option(self, name, values):
        kept = f'<input type="hidden" name="{name}">'
        if "buttons" in self.habits:
            row = "".join(f'<button type="button" onclick="pick(this, \'{name}\')">{one}</button>' for one in values)
            return f"<p>{name}</p><div>{row}</div>{kept}"
        if "styled" in self.habits:
            opening = '<li><button type="button" class="select-none text-current disabled:opacity-50 size-8"'
            row = "".join(f"{opening} onclick=\"buy['{name}'].value = '{one}'\">{one}</button></li>" for one in values)
            return f"<p>{name}</p><ul>{row}</ul>{kept}"
        if "dropdown" in self.habits:
            shut = (
                "this.parentNode.classList.add('shut'); this.parentNode.previousSibling.textContent = this.textContent"
            )
            items = "".join(f"<li onclick=\"pick(this, '{name}'); {shut}\">{one}</li>" for one in values)
            opener = f'<div class="dropdown" onclick="this.nextSibling.classList.toggle(\'shut\')">Choose {name}</div>'
            return f'<p>{name}</p><div>{opener}<ul class="menu shut">{items}</ul></div>{kept}'
        items = "".join(f"<option>{one}</option>" for one in values)
        return f'<label>{name} <select name="{name}"><option value="">Choose…</option>{items}</select></label>'

    def _post_put(self, given, basket):
        item = (given["rest"], *(given.get(name) for name in self.wares[given["rest"]].options))
        if not all(item):
            return "Sorry", "<p>Please choose every option first.</p>"
        basket[item] = basket.get(item, 0) + 1
        return redirect(f"/item/{given['rest']}")

    def _table(self, basket):
        rows = []
        for (id, *values), count in basket.items():
            ware = self.wares[id]
            chosen = "".join(f"<br>{name}: {value}" for name, value in zip(ware.options, values, strict=True))
            named = f'<a href="/item/{id}">{escape(ware.title)}</a>{chosen}'
            if "apart" in self.habits:
                named = f'<a href="/item/{id}">{escape(ware.title)} {chosen[4:].replace("<br>", ", ")}</a>'
            cells = [named, f"${ware.price}", f"Qty: {count}"]
            rows.append("<tr>" + "".join(f"<td>{cell}</td>" for cell in [*cells, f"${Decimal(ware.price) * count}"]))
        table = f"<table>{''.join(rows)}</table>"
        if "styled" in self.habits:  # a list whose own name says "item", with bare counts
            for old, new in {
                "table>": "ul>",
                "<ul>": '<ul class="item-list">',
                "tr>": "li>",
                "td>": "p>",
                "Qty: ": "",
            }.items():
                table = table.replace(old, new)
        return table

    def _total(self, basket):
        return sum(Decimal(self.wares[item[0]].price) * count for item, count in basket.items()) + SHIPPING

    def _get_bag(self, given, basket):
        return "Your bag", f'{self._table(basket)}<a href="/checkout">Checkout</a>' if basket else "Your bag is empty."

    def _get_checkout(self, given, basket):
        if "login" in self.habits:
            return "Sign in", '<form><input name="user"><input type="password" name="word"><button>Go</button></form>'
        fields = FIELDS | ({"number": "Card number"} if "card" in self.habits else {})
        form = "".join(f'<p><label>{label} <input name="{key}"></label></p>' for key, label in fields.items())
        sums = f"<p>Shipping ${SHIPPING}</p><p>Total ${self._total(basket)}</p>"
        return "Checkout", f'<form method="post" action="/done">{form}{sums}<button>{self.button}</button></form>'

    def _post_done(self, given, basket):
        self.orders.append({"lines": dict(basket), "total": self._total(basket)} | given)
        basket.clear()
        if "mute" in self.habits:
            return Answer("<title>Oops</title>Something went wrong.", 502)
        return "Thank you for your order", f"<p>Order number: L{1000 + len(self.orders)}</p>"

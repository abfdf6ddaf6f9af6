"""A second shop of our own: departments, a search sent by POST, loyalty points, and a checkout in steps."""

from decimal import Decimal
from urllib.parse import quote

from support.little_shop import LittleShop, Ware
from support.loopback import Answer, redirect

DEPARTMENTS = {"Phones & Tablets": ["orbit", "nimbus", "slate", "dock"], "Audio": ["pulse"]}
STATES = [f"Province {n}" for n in range(45)] + ["Oregon"]
ADDRESS = f"""<p><label>Email <input name="email" required></label></p>
<p><label>Full name <input name="name" required></label></p><p><label>Street <input name="street"></label></p>
<p><label>City <input name="city"></label></p><p><label>ZIP code <input name="postcode"></label></p>
<p><label>State <select name="state"><option></option>{"".join(f"<option>{one}</option>" for one in STATES)}</select>
</label></p><p><label><input type="checkbox" name="news" checked> Send me offers</label></p>"""
PROGRESS = "<ol><li>1. Address</li><li>2. Shipping</li><li>3. Review</li></ol>"
TERMS = '<label><input type="checkbox" checked> I accept the terms</label>'
POSTAGE = Decimal("5.00")


class GadgetShop(LittleShop):
    """Its checkout has a "progress" bar, is "one-page" with the order button beside the address, or gives no sign."""

    def __init__(self, *habits):
        super().__init__(*habits)
        self.address = {}
        self.wares = {
            "orbit": Ware("Orbit Phone", "499.00", about="The battery lasts two days."),
            "nimbus": Ware("Nimbus 4", "189.00", about="A compact handset with dual SIM. It weighs 140 g."),
            "slate": Ware("Slate Tablet", "149.00"),
            "dock": Ware("Desk Charger", "20.00"),
            "pulse": Ware("Pulse Headphones", "79.00"),
        }

    def _framed(self, title, body, has_answered):
        search = '<form method="post" action="/find"><input name="search"><button class="btn btn-lg"></button></form>'
        menu = "".join(f'<a href="/department/{n}">{name}</a> ' for n, name in enumerate(DEPARTMENTS))
        top = f'<div id="top">{search}<a href="/bag">Bag</a></div><nav>{menu}<a href="/returns">Returns</a></nav>'
        return f"<!doctype html><title>{title}</title>{top}<div><h1>{title}</h1>{body}</div>"

    def _tiles(self, ids):
        badges = "".join(
            f"<span>{word}</span> " for word in ("Fast", "Light", "Boxed", "Tested", "Sealed", "Loved", "Ours")
        )
        return "".join(
            f'<div><div><h4><a href="/item/{id}">{self.wares[id].title}</a></h4><p>${self.wares[id].price}</p></div>'
            f'<p>{badges}</p><form method="post" action="/put/{id}"><button>Add to cart</button></form></div>'
            for id in ids
        )

    def _post_find(self, given, basket):
        return redirect(f"/search?q={quote(given['search'])}")

    def _get_search(self, given, basket):
        found = [id for id, ware in self.wares.items() if given["q"].lower() in ware.title.lower().split()]
        return f"Search - {given['q']}", self._tiles(found) or "<p>No results.</p>"

    def _get_department(self, given, basket):
        name, ids = list(DEPARTMENTS.items())[int(given["rest"])]
        return name, self._tiles(ids)

    def _get_returns(self, given, basket):
        return "Returns", "<p>You can return any item within 21 days. Return postage costs $6.50.</p>"

    def _get_item(self, given, basket):
        ware, box = self.wares[given["rest"]], '<label>Qty <input name="count" value="1"></label>'
        form = f'<form method="post" action="/put/{given["rest"]}">{box}<button>Add to cart</button></form>'
        return ware.title, f"<p>${ware.price}</p>{form}<p>{ware.about}</p>"

    def _post_put(self, given, basket):
        basket[given["rest"],] = basket.get((given["rest"],), 0) + int(given.get("count", 1))
        return redirect(f"/item/{given['rest']}")

    def _table(self, basket):
        rows = "".join(
            f"<tr><td><strong>MX-{id.upper()} 11</strong></td><td>{self.wares[id].title}<br><small>Reward Points: 400"
            f"</small><br><small>Earn 20 bonus points</small></td><td>Qty: {count}</td><td>${self.wares[id].price}</td>"
            f"<td>${Decimal(self.wares[id].price) * count}</td></tr>"
            for (id,), count in basket.items()
        )
        head = "".join(f"<td>{name}</td>" for name in ("Model", "Product", "Quantity", "Price", "Total"))
        return f"<table><thead><tr>{head}</tr></thead>{rows}</table>"

    def _total(self, basket):
        goods = sum(Decimal(self.wares[id].price) * count for (id,), count in basket.items())
        return goods + (POSTAGE if self.address else 0)

    def _get_checkout(self, given, basket):
        sums = (f"<p>Shipping ${POSTAGE}</p>" if self.address else "") + f"<p>Total ${self._total(basket)}</p>"
        state = "" if self.address else "disabled"
        last = f'<form method="post" action="/done">{sums}{TERMS}<button {state}>Confirm order</button></form>'
        first = f'<form method="post" action="/step">{ADDRESS}<button>Continue</button></form>'
        if self.address:
            return "Checkout", last
        return "Checkout", (PROGRESS if "progress" in self.habits else "") + first + (
            last if "one-page" in self.habits else sums
        )

    def _post_step(self, given, basket):
        self.address = given
        return redirect("/checkout") if "broken" not in self.habits else Answer("<title>Oops</title>Sorry.", 502)

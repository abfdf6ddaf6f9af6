"""Small pages for the tests."""

import json
from typing import Any

from shopper import Product, read_product_page

URL = "https://shop.example/kettle"
BUY = "<button>Add to cart</button>"


def page(body: str, head: str = "", lang: str = "en") -> str:
    return f'<html lang="{lang}"><head><title>Copper Kettle | Shop</title>{head}</head><body>{body}</body></html>'


def shown(prices: str, url: str = URL, lang: str = "en", head: str = "") -> Product:
    return read(page(f"<main><h1>Copper Kettle</h1>{prices}{BUY}</main>", head, lang), url)


def read(html: str, url: str = URL) -> Product:
    product = read_product_page(html, url)
    assert product is not None
    return product


def script(data: Any) -> str:
    return f'<script type="application/ld+json">{data if isinstance(data, str) else json.dumps(data)}</script>'


def kettle(**facts: Any) -> dict[str, Any]:
    return {"@type": "Product", "name": "Copper Kettle", **facts}


def offer(price: Any, currency: str = "USD", **facts: Any) -> dict[str, Any]:
    return {"@type": "Offer", "price": price, "priceCurrency": currency, **facts}


def stated(data: Any, url: str = URL) -> Product:
    return read(page("<h1>Copper Kettle</h1>", script(data)), url)


def cards(count: int = 3) -> str:
    card = '<li><a href="/p/{0}"><img src="/{0}.jpg">Mug {0}</a><span class="price">${0}.00</span>' + BUY + "</li>"
    return f"<ul>{''.join(card.format(number + 5) for number in range(count))}</ul>"

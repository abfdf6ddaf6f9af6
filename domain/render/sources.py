"""Where a product comes from: its shop, its link, and when it was read."""

from datetime import UTC, datetime
from urllib.parse import urlsplit

from shopper.domain.orders import Line
from shopper.domain.products import WEB, Facts, is_web_link
from shopper.domain.render.markdown import link, plain
from shopper.domain.words import listed


def host(url: str) -> str:
    """Empty for what is no address."""
    try:
        return (urlsplit(url).hostname or "").removeprefix("www.")
    except ValueError:
        return ""


def seller(product: Facts | Line) -> str:
    """A product on the open web has its link for an id."""
    return host(product.id) if product.shop == WEB else product.shop


def linked_seller(product: Facts) -> str:
    return link(seller(product), product.url) if product.url and is_web_link(product.url) else plain(seller(product))


def moment(time: datetime) -> str:
    return f"{time.astimezone(UTC):%d %b %Y, %H:%M} UTC"


def outage(shop: str, cause: str) -> str:
    return f"I could not search {_shop_name(shop)}: {plain(cause)}."


def unasked(shops: list[str]) -> str:
    return f"To search {listed(list(map(_shop_name, shops)))}, I need to know what kind of thing you want."


def _shop_name(shop: str) -> str:
    return "the web" if shop == WEB else f"**{plain(shop)}**"

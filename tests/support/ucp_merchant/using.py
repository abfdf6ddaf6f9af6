"""Our adapter, pointed at a merchant."""

from shopper import Buyer, Line
from shopper.tools.network.client import Client
from shopper.tools.shops.ucp.discovery import discover
from shopper.tools.shops.ucp.shop import UcpShop
from shopper.tools.sources import Source

ADDRESS = "Ana Lind, 12 Elm Street, Portland, OR 97201"
ON_PAGE = Buyer(user="ana", thread="first", email="ana@example.com", address=ADDRESS, on_page=True)
IN_TERMINAL = ON_PAGE.replace(on_page=False)


def source_of(merchant, name="fjell"):
    details = discover(merchant.url, Client().trusting([merchant.url]))
    return Source(name=name, kind="ucp", url=merchant.url, details=details)


def shop_at(merchant, name="fjell", seconds=10, profile_url=None):
    return UcpShop(source_of(merchant, name), Client(seconds=seconds).trusting([merchant.url]), profile_url)


def line(shop, id, quantity=1, **options):
    listing = shop.lookup(id)
    variant = listing.variant(options)
    bought = {"options": options, "quantity": quantity, "price": variant.price, "ref": variant.ref}
    return Line(id=id, shop=shop.name, title=listing.title, **bought)

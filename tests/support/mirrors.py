"""A stand-in store behind its adapter, with no conversation around it."""

from shopper import Buyer, Line
from shopper.domain.products import Key
from shopper.tools.shops.stores.shop import MirroredShop

NAME = "nordic"
BUYER = Buyer(user="ana", thread="first")


def mirrored(assistant, store, seconds=10):
    assistant.add_shop(store.address, NAME)
    tools = assistant.services
    return MirroredShop(tools.sources.named(NAME), tools.client.replace(seconds=seconds), tools.catalogs)


def copied(assistant, id):
    return assistant.services.catalogs.store.lookup(Key(shop=NAME, id=id))


def line(listing, quantity=1, **options):
    names = {"id": listing.id, "shop": listing.shop, "title": listing.title}
    return Line(**names, options=options, quantity=quantity, price=listing.variant(options).price)


def prices(listing):
    return {"/".join(variant.options.values()): str(variant.price) for variant in listing.variants}

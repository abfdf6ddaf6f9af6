"""Stock is the file's own figure, less what our orders took since the file first gave that figure.

A figure that changes is the owner's new count, and is taken to allow for the orders before it.
"""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select

from shopper.domain.errors import StaleQuoteError
from shopper.domain.orders import Line
from shopper.domain.products import Key, Listing, Variant
from shopper.tools.catalog.listing_rows import read_listing, write_listing
from shopper.tools.storage.tables import sales


def take(connection: Connection, order_id: str, line: Line) -> int:
    """Returns the units taken from a counted stock. Raises StaleQuoteError."""
    listing = read_listing(connection, line.key)
    variant = listing.variant(line.options) if listing and not listing.external else None
    if not listing or not variant or variant.price != line.price or _is_short(variant, line.quantity):
        raise StaleQuoteError("A price or the stock changed after the quote.")
    if variant.stock is None:
        return 0
    which = {"options": json.dumps(variant.options), "sku": variant.sku, "pool": variant.stock_pool}
    sale = {"order_id": order_id, "shop": line.shop, "product": line.id, "quantity": line.quantity}
    connection.execute(insert(sales).values(figure=variant.stock_in_file, **sale, **which))
    write_listing(connection, _after_selling(listing, variant, line.quantity))
    return line.quantity


def give_back(connection: Connection, order_id: str) -> None:
    own = sales.c.order_id == order_id
    for sale in connection.execute(select(sales).where(own)).all():
        listing = read_listing(connection, Key(shop=sale.shop, id=sale.product))
        if listing and (variant := _variant_sold(listing, sale)) and variant.stock_in_file == sale.figure:
            write_listing(connection, _after_selling(listing, variant, -sale.quantity))
    connection.execute(delete(sales).where(own))


def carry_over(connection: Connection, shop: str) -> None:
    """Call in the transaction that makes a new catalog live, so that no order falls between the two."""
    rows = connection.execute(select(sales).where(sales.c.shop == shop).order_by(sales.c.product)).all()
    for product, sold in groupby(rows, key=lambda sale: sale.product):
        if listing := read_listing(connection, Key(shop=shop, id=product)):
            write_listing(connection, _with_sales(connection, listing, list(sold)))


def _with_sales(connection: Connection, listing: Listing, sold: Sequence[Row[Any]]) -> Listing:
    """The sales of a variant that the file lacks, or does not count, are kept for when it comes back."""
    for sale in sold:
        variant = _variant_sold(listing, sale)
        if variant and variant.stock_in_file == sale.figure:
            listing = _after_selling(listing, variant, sale.quantity)
        elif variant and variant.stock is not None:
            names = ("order_id", "shop", "product", "options")
            connection.execute(delete(sales).where(*(sales.c[name] == getattr(sale, name) for name in names)))
    return listing


def _variant_sold(listing: Listing, sale: Row[Any]) -> Variant | None:
    """Its options may have been renamed since, or taken off a list of sizes."""
    if variant := listing.variant(json.loads(sale.options)):
        return variant
    with_sku = [variant for variant in listing.variants if sale.sku and variant.sku == sale.sku]
    if len(with_sku) == 1:
        return with_sku[0]
    pooled = (variant for variant in listing.variants if sale.pool and variant.stock_pool == sale.pool)
    return next(pooled, None)


def _is_short(variant: Variant, quantity: int) -> bool:
    return variant.stock is not None and variant.stock < quantity


def _after_selling(listing: Listing, sold: Variant, units: int) -> Listing:
    def after(variant: Variant) -> Variant:
        shares_the_stock = variant.options == sold.options or (
            sold.stock_pool and variant.stock_pool == sold.stock_pool
        )
        if not shares_the_stock or variant.stock is None:
            return variant
        return variant.replace(stock=variant.stock - units, sold=variant.sold + units)

    return listing.replace(variants=tuple(map(after, listing.variants)))

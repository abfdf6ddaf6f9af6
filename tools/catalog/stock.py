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
    sale = {"order_id": order_id, "shop": line.shop, "product": line.id, "pool": _pool(variant)}
    connection.execute(insert(sales).values(quantity=line.quantity, figure=variant.stock + variant.sold, **sale))
    write_listing(connection, _less(listing, _pool(variant), line.quantity))
    return line.quantity


def give_back(connection: Connection, order_id: str) -> None:
    own = sales.c.order_id == order_id
    for sale in connection.execute(select(sales).where(own)).all():
        listing = read_listing(connection, Key(shop=sale.shop, id=sale.product))
        if listing and _figure(listing, sale.pool) == sale.figure:
            write_listing(connection, _less(listing, sale.pool, -sale.quantity))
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
        figure = _figure(listing, sale.pool)
        if figure == sale.figure:
            listing = _less(listing, sale.pool, sale.quantity)
        elif figure is not None:
            same_pool = (sales.c.shop == sale.shop, sales.c.product == sale.product, sales.c.pool == sale.pool)
            connection.execute(delete(sales).where(*same_pool))
    return listing


def _is_short(variant: Variant, quantity: int) -> bool:
    return variant.stock is not None and variant.stock < quantity


def _pool(variant: Variant) -> str:
    return variant.stock_pool or json.dumps(variant.options, sort_keys=True)


def _figure(listing: Listing, pool: str) -> int | None:
    counted = (v.stock + v.sold for v in listing.variants if v.stock is not None and _pool(v) == pool)
    return next(counted, None)


def _less(listing: Listing, pool: str, units: int) -> Listing:
    variants = tuple(
        variant.but(stock=variant.stock - units, sold=variant.sold + units)
        if variant.stock is not None and _pool(variant) == pool
        else variant
        for variant in listing.variants
    )
    return listing.but(variants=variants)

"""Checks one reply against the catalog: nothing is invented, and no limit is broken."""

import re

from properties.shelf import FACTS, TITLES, cents
from support.shop import SHOP

PRICE = re.compile(r"\$([\d,]+\.\d\d)\b")
NAME = re.compile(r"\*\*([^*]+)\*\*")
ECHO = re.compile(r"“.*?”|(?:up to|less than|under|drops below|drops to) \$[\d,.]+|^(?:Here|I found).*")
OF_THE_PAST = re.compile(r"changed from|when I checked")


def check_products(reply, shelf):
    for product in reply.products:
        assert shelf.of(product.id), f"invented: {product.title} is not in the catalog"
        facts, for_sale = FACTS[product.id], [item for item in shelf.of(product.id) if item.stock]
        assert (product.shop, product.title, product.brand) == (SHOP, facts["title"], facts["brand"]), "invented: name"
        shown = (product.price.amount, product.old_price and product.old_price.amount)
        assert shown in [(x.price, x.old_price) for x in for_sale or shelf.of(product.id)], f"invented: price {shown}"
        assert (product.price.currency, product.in_stock) == ("USD", bool(for_sale)), "invented: currency or stock"
        assert product.title in reply.text


def check_cart(reply, shelf):
    for line in reply.cart:
        assert line.title == FACTS[line.id]["title"] and line.quantity > 0, f"invented: {line}"
        _check_line(line, shelf)
    if quote := reply.quote:
        assert quote.lines == reply.cart
        check_bill(quote, shelf)


def check_bill(bill, shelf):
    for line in bill.lines:
        _check_line(line, shelf)
    assert bill.total.amount == _total(bill.lines), "invented: total"


def check_text(reply, shelf, orders):
    """A price that stands beside a product's name must be that product's."""
    for row in reply.text.splitlines():
        names = {name for name in NAME.findall(row) if name.split()[-1] in {title.split()[-1] for title in TITLES}}
        assert names <= TITLES.keys(), f"invented: {row}"
        ids = [TITLES[name] for name in names] or FACTS
        allowed = _catalog_prices(row, ids, shelf, names_a_product=bool(names)) | _billed_prices(reply, orders, ids)
        assert set(map(cents, PRICE.findall(ECHO.sub("", row)))) <= allowed, f"invented: {row}"


def _catalog_prices(row, ids, shelf, names_a_product):
    prices = {figure for id in ids for figure in shelf.figures(id)}
    ever = {price for id in ids for price in shelf.ever[id]}
    if OF_THE_PAST.search(row):
        prices |= ever
    if "from $" in row and not names_a_product:  # a search for pricier products starts one cent higher
        prices |= {price + 1 for price in ever}
    return prices


def _billed_prices(reply, orders, ids):
    """From the cart, and from any order that the reply mentions."""
    prices = set()
    for lines in [reply.cart, *(order.lines for order in orders if order.id in reply.text)]:
        own = [line for line in lines if line.id in ids]
        prices |= {_total(lines), *(line.price.amount for line in own), *(_total([line]) for line in own)}
    return prices


def check_limits(reply, limits, shelf):
    for product in reply.products:
        prices = [item.price for item in shelf.of(product.id) if item.fits(**limits)]
        assert product.price.amount in prices, f"limit broken: {product.title} at {product.price} for {limits}"


def can_be_met(quote, shelf):
    found = [(line, shelf.item(line)) for line in quote.lines]
    return all(item and item.price == line.price.amount and item.stock >= line.quantity for line, item in found)


def _check_line(line, shelf):
    item = shelf.item(line)
    assert item and item.price == line.price.amount, f"invented: {line}"
    assert line.quantity <= item.stock, f"limit broken: {line} with {item.stock} in stock"


def _total(lines):
    return sum(line.price.amount * line.quantity for line in lines)

"""Orders as a spreadsheet: a row for each line. An order's charges stand on its first row alone, so columns add up."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from shopper.domain.address_parser import parse_address
from shopper.domain.money import Money
from shopper.domain.orders import Order, total

COLUMNS = (
    *("order", "placed_at", "status", "paid", "shop", "product_id", "sku", "title", "options", "quantity", "price"),
    *("currency", "goods", "discount", "shipping", "tax", "total", "discount_code", "shipping_method", "tracking"),
    *("name", "email", "address", "street", "unit", "city", "region", "postcode", "country"),
)

# A spreadsheet runs such a cell as a formula. In some locales, a new cell also starts after each semicolon.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")  # noqa: RUF001


def orders_csv(orders: Iterable[Order]) -> bytes:
    """In UTF-8 with a byte order mark, without which Excel garbles every accent."""
    file = io.StringIO()
    writer = csv.DictWriter(file, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for order in orders:
        writer.writerows({name: _cell(value) for name, value in row.items()} for row in _rows(order))
    return file.getvalue().encode("utf-8-sig")


def _rows(order: Order) -> Iterator[dict[str, object]]:
    shared = parse_address(order.address).inferred().model_dump() | {
        "order": order.id,
        "placed_at": order.placed_at.isoformat(),
        "status": order.status,
        "paid": "yes" if order.paid else "no",
        "currency": order.total.currency,
        "discount_code": order.discount_code,
        "shipping_method": order.shipping,
        "tracking": order.tracking or "",
        "email": order.email,
        "address": order.address,
    }
    sums = {charge.kind: charge.amount for charge in order.charges if charge.kind}
    for index, line in enumerate(order.lines):
        own = {"shop": line.shop, "product_id": line.id, "sku": line.sku, "title": line.title}
        options = "; ".join(f"{name}: {value}" for name, value in line.options.items())
        row = shared | own | {"options": options, "quantity": line.quantity, "price": line.price}
        if index == 0:
            yield row | sums | {"goods": total(order.lines), "total": order.total}
        else:
            yield row


def _cell(value: object) -> object:
    if isinstance(value, Money):
        return value.major
    return _FORMULA.sub(r"\1'", value) if isinstance(value, str) else value

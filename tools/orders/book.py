"""A shopper's quotes and orders at the imported shops. They take no payment."""

from sqlalchemy import Connection

from shopper.domain.address_parser import parse_address
from shopper.domain.errors import OrderRefusedError, StaleQuoteError
from shopper.domain.orders import Buyer, Line, Order, Quote, new_quote_id
from shopper.domain.shop_config import ShopConfig
from shopper.domain.totals import NO_SHIPPING, calculate, discount_on, missing_place
from shopper.tools.catalog import stock
from shopper.tools.catalog.listing_rows import read_listing
from shopper.tools.identity.sign_ins import verified_email
from shopper.tools.identity.visitors import is_anonymous
from shopper.tools.orders import holds
from shopper.tools.orders.changes import OrderChanges
from shopper.tools.orders.rows import add_order, claim_quote, read_order, read_orders
from shopper.tools.shop_configs import ShopConfigs
from shopper.tools.storage.database import Database
from shopper.tools.tracing import tool

CHANGED_TERMS = "The shop's terms changed after the quote."


class Orders:
    def __init__(self, database: Database, configs: ShopConfigs, changes: OrderChanges) -> None:
        self._database = database
        self._configs = configs
        self._changes = changes

    @tool
    def quote(self, lines: list[Line], buyer: Buyer) -> Quote:
        """Raises OrderRefusedError, so that nobody says yes to an order that would be turned down."""
        config = self._configs.for_lines(lines)
        address = buyer.address or ""
        discount = discount_on(lines, config, buyer.discount_code)
        quote = Quote(
            id=new_quote_id(),
            lines=lines,
            name=parse_address(address).name,
            email=buyer.email or "",
            address=address,
            discount_code=buyer.discount_code if discount else "",
            payment=config.payment or "",
            **dict(calculate(lines, config, address, buyer.shipping, discount)),
        )
        if is_anonymous(buyer.user):
            with self._database.reading() as connection:
                holds.check(connection, quote, _counted_units(connection, lines), buyer, config.limits)
        return quote

    @tool
    def place_order(self, quote: Quote, buyer: Buyer) -> Order:
        """Places the quote only if it stands on the thread in the database. A second call gives the same order."""
        config = self._configs.for_lines(quote.lines)
        with self._changes.transaction() as connection:
            if placed := read_order(connection, quote.id, buyer.user):
                return placed
            claim_quote(connection, quote, buyer)
            _check_terms(quote, config)
            order = _take_stock(connection, quote, buyer, config)
            add_order(connection, order, buyer.user)
            return self._changes.record(connection, order, "placed", config, buyer)

    @tool
    def cancel(self, buyer: Buyer, order_id: str) -> Order | None:
        """None when the shopper has no such order that can still be cancelled."""
        config = self._config_of(buyer, order_id)
        with self._changes.transaction() as connection:
            order = read_order(connection, order_id, buyer.user)
            if not order or not order.can_be_changed:
                return None
            return self._changes.cancel(connection, order, "buyer", config, buyer)

    def moved(self, order: Order, address: str) -> Order:
        """The order as it would be at another address, with the discount it has. Raises OrderRefusedError."""
        config = self._configs.for_lines(order.lines)
        if missing_place(config, address):
            raise OrderRefusedError("To work out shipping and tax, I need that address with its state and country.")
        totals = calculate(order.lines, config, address, order.shipping, order.charge("discount"))
        if order.paid and totals.total != order.total:
            raise OrderRefusedError(f"Order {order.id} is paid, and its total would be {totals.total} there.")
        return order.replace(address=address, name=parse_address(address).name, **dict(totals))

    @tool
    def readdress(self, buyer: Buyer, order: Order, moved: Order) -> Order | None:
        """None when the order has changed since it was read. Raises OrderRefusedError."""
        config = self._configs.for_lines(order.lines)
        with self._changes.transaction() as connection:
            if not order.can_be_changed or read_order(connection, order.id, buyer.user) != order:
                return None
            if is_anonymous(buyer.user):
                holds.count_towards_the_day(connection, buyer, config.limits)
            return self._changes.record(connection, moved, "readdressed", config, buyer)

    def get(self, user: str, order_id: str) -> Order | None:
        with self._database.reading() as connection:
            return read_order(connection, order_id, user)

    def of(self, user: str) -> list[Order]:
        with self._database.reading() as connection:
            return read_orders(connection, user)

    def _config_of(self, buyer: Buyer, order_id: str) -> ShopConfig:
        order = self.get(buyer.user, order_id)
        return self._configs.for_lines(order.lines if order else [])


def _check_terms(quote: Quote, config: ShopConfig) -> None:
    discount = discount_on(quote.lines, config, quote.discount_code)
    try:
        now = calculate(quote.lines, config, quote.address, quote.shipping, discount)
    except OrderRefusedError as error:
        raise StaleQuoteError(CHANGED_TERMS) from error
    has_new_notes = set(now.warnings) - {NO_SHIPPING} != set(quote.warnings) - {NO_SHIPPING}
    has_new_terms = now.charges != quote.charges or has_new_notes or quote.payment != (config.payment or "")
    if has_new_terms or missing_place(config, quote.address) or config.checkout_link:
        raise StaleQuoteError(CHANGED_TERMS)


def _take_stock(connection: Connection, quote: Quote, buyer: Buyer, config: ShopConfig) -> Order:
    units = sum(stock.take(connection, quote.id, line) for line in quote.lines)
    order = quote.as_order("placed").replace(name=parse_address(quote.address).name)
    if not is_anonymous(buyer.user):
        return order
    holds.check(connection, quote, units, buyer, config.limits)
    holds.count_towards_the_day(connection, buyer, config.limits)
    is_verified = verified_email(connection, buyer.user) == quote.email.lower()
    end = holds.hold(connection, quote, units, buyer, None if is_verified else config.limits.hold_hours)
    return order.replace(awaits_shop=True, held_until=end if units else None)


def _counted_units(connection: Connection, lines: list[Line]) -> int:
    """Goods whose stock is not counted cannot run out."""
    units = 0
    for line in lines:
        listing = read_listing(connection, line.key)
        if listing and (variant := listing.variant(line.options)) and variant.stock is not None:
            units += line.quantity
    return units

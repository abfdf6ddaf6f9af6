"""Every change to one of our orders goes through here, so that its notices are written in the same transaction."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from shopper.domain.notices import Notice, OrderEvent, notices_of
from shopper.domain.orders import Buyer, CancelledBy, Link, Order
from shopper.domain.shop_config import ShopConfig, filled_in
from shopper.tools.catalog import stock
from shopper.tools.identity.sign_ins import verified_email
from shopper.tools.identity.visitors import is_anonymous
from shopper.tools.orders import holds
from shopper.tools.orders.delivery import OutboxSender
from shopper.tools.orders.outbox import enqueue
from shopper.tools.orders.rows import write_order
from shopper.tools.storage.database import Database
from shopper.tools.storage.rate_limits import DAY, digest, spend_call

RECIPIENTS_PER_NETWORK = 3


class OrderChanges:
    def __init__(self, database: Database, sender: OutboxSender) -> None:
        self._database = database
        self._sender = sender

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Read the shop's configuration first: waiting in here for a second connection could stall every writer."""
        with self._database.writing() as connection:
            yield connection
        self._sender.resume()

    def record(
        self, connection: Connection, order: Order, event: OrderEvent, config: ShopConfig, by: Buyer | None = None
    ) -> Order:
        """`by` is the buyer, if the change is theirs."""
        order = _with_payment(order, config)
        write_order(connection, order)
        for notice in notices_of(order, event, config, mails=self._sender.can_mail):
            enqueue(connection, notice, withheld=bool(by and _is_over_mail_limit(connection, notice, by, config)))
        return order

    def cancel(
        self, connection: Connection, order: Order, who: CancelledBy, config: ShopConfig, by: Buyer | None = None
    ) -> Order:
        stock.give_back(connection, order.id)
        cancelled = released(connection, order).replace(status="cancelled", cancelled_by=who)
        return self.record(connection, cancelled, "cancelled", config, by)


def released(connection: Connection, order: Order) -> Order:
    holds.release(connection, order.id)
    return order.replace(awaits_shop=False, held_until=None)


def _with_payment(order: Order, config: ShopConfig) -> Order:
    if order.paid or order.status == "cancelled":
        return order.replace(payment="", links=[])
    links = []
    if config.payment_link:
        owed = {"total": f"{order.total.major:f}", "currency": order.total.currency}
        url = filled_in(config.payment_link, order=order.id, email=order.email, **owed)
        links.append(Link(label=f"Pay {order.total}", url=url))
    return order.replace(payment=config.payment or "", links=links, asked_to_pay=bool(config.payment or links))


def _is_over_mail_limit(connection: Connection, notice: Notice, buyer: Buyer, config: ShopConfig) -> bool:
    """A caller can type anyone's email, and must not be able to flood it through the shop."""
    is_public = buyer.network or is_anonymous(buyer.user)
    if notice.to != "buyer" or not is_public or verified_email(connection, buyer.user) == notice.email.lower():
        return False
    max_mails = config.limits.mails_per_day
    now = time.time()
    to_them = digest("mail to", notice.email.lower())
    from_here = digest("mail from", buyer.network or buyer.user)
    has_room = spend_call(connection, to_them, max_mails, DAY, now)
    return not (has_room and spend_call(connection, from_here, max_mails * RECIPIENTS_PER_NETWORK, DAY, now))

"""What the owner can do to an order, from the command line or the owner's page."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # `shopper --help` imports this module, and must start at once
    from shopper.app.assistant import Assistant
    from shopper.domain.orders import Order


class OrderAction(NamedTuple):
    help: str
    done: str  # as in "Order X is ..."
    apply: "Callable[[Assistant, str, str | None], Order]"  # takes the order's id and its tracking text


ORDER_ACTIONS = {
    "accept": OrderAction(
        "take visitors' orders up, so that their stock stays sold",
        "accepted",
        lambda assistant, order_id, _: assistant.accept_order(order_id),
    ),
    "paid": OrderAction(
        "mark orders paid",
        "marked paid",
        lambda assistant, order_id, _: assistant.mark_order_paid(order_id),
    ),
    "ship": OrderAction(
        "mark orders shipped",
        "marked shipped",
        lambda assistant, order_id, tracking: assistant.ship_order(order_id, tracking),
    ),
    "cancel": OrderAction(
        "cancel orders, and put their goods back on sale",
        "cancelled",
        lambda assistant, order_id, _: assistant.cancel_order(order_id),
    ),
}

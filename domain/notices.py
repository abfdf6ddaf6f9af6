"""What the owner, the buyer and the owner's webhook are told of an order."""

import json
import secrets
from datetime import UTC, datetime
from typing import Literal

from shopper.domain.base import Frozen
from shopper.domain.orders import Order
from shopper.domain.render.carts import deadline, refund_note
from shopper.domain.render.sources import moment
from shopper.domain.shop_config import ShopConfig

OrderEvent = Literal["placed", "readdressed", "accepted", "paid", "shipped", "cancelled"]
Recipient = Literal["owner", "buyer", "webhook"]

HEADLINES: dict[OrderEvent, str] = {
    "placed": "is placed",
    "readdressed": "has a new address",
    "accepted": "is confirmed",
    "paid": "is paid",
    "shipped": "has shipped",
    "cancelled": "is cancelled",
}
_WHO_CANCELLED = {
    ("buyer", "buyer"): "You cancelled it.",
    ("buyer", "owner"): "The buyer cancelled it.",
    ("shop", "buyer"): "The shop cancelled it.",
    ("shop", "owner"): "You cancelled it.",
    ("timeout", "buyer"): "The shop did not confirm it in time. You are welcome to order again.",
    ("timeout", "owner"): "It was not accepted, paid or shipped in time, so its goods are back on sale.",
}


class Notice(Frozen):
    id: str  # the same in every attempt, so that a receiver can drop a repeat
    shop: str
    order: str
    event: OrderEvent
    to: Recipient
    email: str  # the buyer's. The owner's addresses are looked up at each attempt, so that a typo can be fixed
    subject: str = ""
    body: str
    written_at: datetime

    @property
    def receiver(self) -> str:
        return self.email if self.to == "buyer" else f"the {self.to}"


def notices_of(order: Order, event: OrderEvent, config: ShopConfig, mails: bool) -> list[Notice]:
    """`mails` says that this process has a mail server. An owner who asks for mail is taken to have one somewhere."""
    now, title = datetime.now(UTC).replace(microsecond=0), " ".join((config.title or "").split())
    about = {"shop": config.shop, "order": order.id, "event": event, "email": order.email, "written_at": now}
    bodies: dict[Recipient, tuple[str, str]] = {}
    if config.notify.webhook:
        payload = {"type": f"order.{event}", "timestamp": now.isoformat(), "data": order.model_dump(mode="json")}
        bodies["webhook"] = "", json.dumps(payload)
    if config.notify.email:
        subject = f"New order {order.id}" if event == "placed" else f"Order {order.id} {HEADLINES[event]}"
        bodies["owner"] = f"{subject}, {order.total}", _letter(order, event, "owner", config)
    if config.notify.email or mails:
        subject = " ".join(filter(None, ["Your", title, "order", order.id, HEADLINES[event]]))
        bodies["buyer"] = subject, _letter(order, event, "buyer", config)
    return [
        Notice(id=f"msg_{secrets.token_hex(12)}", to=to, subject=subject, body=body, **about)
        for to, (subject, body) in bodies.items()
    ]


def _letter(order: Order, event: OrderEvent, to: Recipient, config: ShopConfig) -> str:
    news = [f"Order {order.id} {HEADLINES[event]}.", _WHO_CANCELLED.get((order.cancelled_by or "", to), "")]
    paragraphs = [
        " ".join(filter(None, news)),
        f"Tracking: {order.tracking}" if order.tracking else "",
        "\n".join([*order.itemised, f"Total: {order.total}", *order.warnings]),
        f"To: {order.address}\nEmail: {order.email}",
        *(_for_the_owner(order) if to == "owner" else _for_the_buyer(order, config)),
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _for_the_owner(order: Order) -> list[str]:
    if order.needs_refund:
        return ["It was marked paid, so a refund is due."]
    if order.held_until:
        return [
            f"The buyer's email is not verified. Accept the order by {moment(order.held_until)}, or it is cancelled "
            f"and its goods go back on sale. Use the owner's page, or: shopper orders accept {order.id}"
        ]
    return []


def _for_the_buyer(order: Order, config: ShopConfig) -> list[str]:
    return [
        refund_note(order) if order.status == "cancelled" else "",
        "\n".join(filter(None, [order.payment, *(f"{link.label}: {link.url}" for link in order.links)])),
        deadline(order),
        f"Questions? {config.contact}" if config.contact else "",
    ]

"""Orders on the terminal, for a shopper and for the owner."""

import sys
from argparse import Namespace

from shopper.app.assistant import Assistant
from shopper.app.cli import FAILED
from shopper.app.cli.terminal import complain, say, show, show_json
from shopper.app.order_actions import OrderAction
from shopper.domain.errors import ShopperError
from shopper.domain.orders import Order
from shopper.domain.render.carts import order_list
from shopper.domain.render.markdown import counted
from shopper.domain.render.sources import moment
from shopper.tools.orders.export import orders_csv
from shopper.tools.settings import LOCAL_USER

SOME_UNDELIVERED = 1


def list_orders(args: Namespace) -> None:
    with Assistant(args.home) as assistant:
        fulfilment = assistant.services.fulfilment
        user = None if args.all else (args.user or LOCAL_USER)
        orders = fulfilment.orders(args.shop, [args.status] if args.status else [], user)
        total = fulfilment.count()
        stuck = len([one for one in assistant.services.outbox_sender.undelivered() if one.error])
    if args.json:
        for order in orders:
            show_json(order)
    elif args.csv:
        sys.stdout.buffer.write(orders_csv(orders))
    elif args.all:
        _show_to_the_owner(orders, stuck)
    else:
        _show_to_a_shopper(orders, args.user, others=total - len(orders))


def change_orders(action: OrderAction, args: Namespace) -> int:
    """One order that cannot be changed does not hold up the others."""
    status = 0
    with Assistant(args.home) as assistant:
        for order_id in args.ids:
            try:
                order = action.apply(assistant, order_id, args.tracking)
            except ShopperError as error:
                complain(error)
                status = FAILED
            else:
                refund = " It was paid, so a refund is due." if order.needs_refund else ""
                say(f"Order {order.id} is {action.done}.{refund}")
    return status


def list_undelivered(args: Namespace) -> int:
    with Assistant(args.home) as assistant:
        if args.retry:
            assistant.services.outbox_sender.retry()
        waiting = assistant.services.outbox_sender.undelivered()
    for one in waiting:
        notice = one.notice
        say(f"Order {notice.order} {notice.event}, to {notice.receiver}, written {moment(notice.written_at)}", "bold")
        say(f"  {one.error or 'It is about to be sent.'} {one.outlook}")
    if not waiting:
        say("Nothing is waiting to be delivered.")
    return SOME_UNDELIVERED if waiting else 0


def _show_to_a_shopper(orders: list[Order], user: str | None, others: int) -> None:
    if orders:
        show(order_list(orders))
    else:
        say(f"{user} has no orders." if user else "You have no orders.")
    if others and not user:
        say(f"The shop has {counted(others, 'other order')}. To see them all: shopper orders --all", "dim")


def _show_to_the_owner(orders: list[Order], undelivered: int) -> None:
    for order in orders:
        say(f"{order.id} · {moment(order.placed_at)} · {_status(order)} · {order.total}", "bold")
        for row in _details(order):
            say(f"  {row}")
        if order.held_until:
            say(f"  Unverified buyer: accept it by {moment(order.held_until)}, or it is cancelled.", "yellow")
        say()
    say(f"{counted(len(orders), 'order')}.")
    if undelivered:
        say(f"{counted(undelivered, 'message')} could not be delivered yet: shopper orders undelivered", "yellow")


def _status(order: Order) -> str:
    if order.shop:
        return f"{order.status} at {order.shop}"
    if order.status == "cancelled":
        return "cancelled, refund due" if order.needs_refund else "cancelled"
    if order.status == "paid":
        return "paid"
    return f"{order.status}, {'paid' if order.paid else 'unpaid'}"


def _details(order: Order) -> list[str]:
    rows = [*order.itemised, f"To: {order.address}", f"Email: {order.email}"]
    return [*rows, f"Tracking: {order.tracking}"] if order.tracking else rows

from argparse import Namespace
from functools import partial

from shopper.app.cli.arguments import Subcommands, command, name
from shopper.app.order_actions import ORDER_ACTIONS, OrderAction

STATUSES = ("placed", "paid", "unpaid", "shipped", "cancelled")


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "orders", "list orders, or mark them paid, shipped or cancelled", list_orders)
    whose = parser.add_mutually_exclusive_group()
    whose.add_argument("--user", type=name, help="whose orders (default: local)")
    whose.add_argument("--all", action="store_true", help="every shopper's, for the owner")
    parser.add_argument("--shop", metavar="NAME", type=name, help="only that shop's")
    parser.add_argument("--status", choices=STATUSES, help="only those")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print each order as one line of JSON")
    form.add_argument("--csv", action="store_true", help="print a spreadsheet, with a row for each line of an order")

    actions = parser.add_subparsers(title="for the owner", metavar="ACTION")
    parser.set_defaults(tracking=None)
    for action_name, action in ORDER_ACTIONS.items():
        change = command(actions, action_name, action.help, partial(change_orders, action))
        change.add_argument("ids", metavar="ID", type=name, nargs="+")
        if action_name == "ship":
            change.add_argument("--tracking", metavar="TEXT", help="a tracking number or link")
    waiting = command(actions, "undelivered", "list the mail and webhook posts that wait", list_undelivered)
    waiting.add_argument("--retry", action="store_true", help="try them again first")


def list_orders(args: Namespace) -> None:
    from shopper.app.cli import orders

    orders.list_orders(args)


def change_orders(action: OrderAction, args: Namespace) -> int:
    from shopper.app.cli import orders

    return orders.change_orders(action, args)


def list_undelivered(args: Namespace) -> int:
    from shopper.app.cli import orders

    return orders.list_undelivered(args)

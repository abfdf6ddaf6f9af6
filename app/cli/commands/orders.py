from argparse import Namespace

from shopper.app.cli.arguments import Subcommands, command, name, open_assistant


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "orders", "list a shopper's orders, oldest first", run)
    parser.add_argument("--user", type=name, help="whose orders (default: local)")
    parser.add_argument("--json", action="store_true", help="print each order as one line of JSON")


def run(args: Namespace) -> None:
    from shopper.app.cli.terminal import say, show, show_json
    from shopper.domain.render.carts import order_list
    from shopper.tools.settings import LOCAL_USER

    with open_assistant(args) as assistant:
        orders = assistant.orders(args.user or LOCAL_USER)
    if args.json:
        for order in orders:
            show_json(order)
    elif orders:
        show(order_list(orders))
    else:
        say(f"{args.user} has no orders." if args.user else "You have no orders.")

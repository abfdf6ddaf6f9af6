from argparse import Namespace
from typing import TYPE_CHECKING

from shopper.app.cli import FAILED
from shopper.app.cli.arguments import Subcommands, command, name, open_assistant, path
from shopper.app.cli.commands.importing import add_reading_options

if TYPE_CHECKING:
    from shopper.domain.imports import ShopReport

DEMO_SERVES = "No shop is imported, so the fictional demo store serves. Load one with: shopper import FILE"


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "shops", "list, configure, add, refresh or remove shops", list_shops)
    actions = parser.add_subparsers()
    command(actions, "list", "list the shops", list_shops)
    configuring = command(actions, "configure", "set a shop's policies, charges and contacts", configure_shop)
    configuring.add_argument("file", metavar="FILE", type=path, help="a shop.yaml")
    configuring.add_argument("--shop", metavar="NAME", type=name, help="whose it is (default: shop)")
    adding = command(actions, "add", "add a live store, or a product feed, by its address", add_shop)
    adding.add_argument("url", metavar="URL", type=name)
    adding.add_argument("--name", metavar="NAME", type=name, help="what to call it (default: its host)")
    add_reading_options(adding)
    refreshing = command(actions, "refresh", "read an added shop again, or all of them", refresh_shops)
    refreshing.add_argument("name", metavar="NAME", type=name, nargs="?")
    removal = command(actions, "remove", "remove a shop and its products; its orders stay", remove_shop)
    removal.add_argument("name", metavar="NAME", type=name)


def list_shops(args: Namespace) -> None:
    from shopper.app.cli.terminal import say, show
    from shopper.domain.render.markdown import plain, table
    from shopper.tools.shops.detection import LABELS

    with open_assistant(args) as assistant:
        sources = {source.name: source for source in assistant.services.sources.every()}
        kinds = {name: LABELS[source.kind] for name, source in sources.items()}
        kinds |= dict.fromkeys(assistant.services.shop_registry.custom, "Extension")
        counts = {
            shop.shop: [f"{shop.products:,}", f"{shop.variants:,}", ", ".join(shop.vocabulary.currencies)]
            for shop in assistant.services.catalogs.store.live()
            if not shop.demo
        }
    if not (names := sorted({*counts, *kinds})):
        say(DEMO_SERVES)
        return
    header = ["Shop", "Products", "Variants", "Currency"]
    rows = [[plain(shop), *counts.get(shop, ["live", "", ""])] for shop in names]
    if kinds:
        header.insert(1, "Kind")
        for shop, row in zip(names, rows, strict=True):
            row.insert(1, kinds.get(shop, "Imported"))
    show(table(header, rows))
    for source in sources.values():
        say(f"{source.name}: {source.url}", "dim")


def configure_shop(args: Namespace) -> None:
    from shopper.app.cli.shop_config import configure

    configure(args)


def add_shop(args: Namespace) -> None:
    from shopper.app.cli.terminal import spinner

    with open_assistant(args) as assistant, spinner("Reading the shop"):
        report = assistant.add_shop(args.url, args.name, currency=args.currency, columns=dict(args.column))
    _show("Added", report, args)


def refresh_shops(args: Namespace) -> int:
    """One shop that fails does not hold up the others."""
    from shopper.app.cli.terminal import complain, say, spinner
    from shopper.domain.errors import ShopperError

    status = 0
    with open_assistant(args) as assistant:
        names = [args.name] if args.name else [source.name for source in assistant.services.sources.every()]
        if not names:
            say("No shop was added by its address. Add one with: shopper shops add URL")
        for shop in names:
            try:
                with spinner(f"Reading {shop}"):
                    report = assistant.refresh_shop(shop)
                _show("Refreshed", report, args)
            except ShopperError as error:
                complain(error)
                status = FAILED
    return status


def remove_shop(args: Namespace) -> None:
    from shopper.app.cli.terminal import say

    with open_assistant(args) as assistant:
        assistant.remove_shop(args.name)
        say(f'Removed the shop "{args.name}". Its orders stay.')
        if not (assistant.services.catalogs.store.live() or assistant.services.sources.every()):
            say(DEMO_SERVES)


def _show(done: str, report: "ShopReport", args: Namespace) -> None:
    from shopper.app.cli.imports import counts, show_changes, show_remarks
    from shopper.app.cli.terminal import say
    from shopper.tools.shops.detection import LABELS

    show_remarks(report, every=args.verbose)
    holding = counts(report) if report.products else "it is asked at each search"
    say(f'{done} "{report.shop}" ({LABELS[report.kind]}): {holding}.', "bold")
    if done == "Refreshed" and report.products:
        show_changes(report)

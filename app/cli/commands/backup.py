"""`shopper copy` and `shopper backup`."""

from argparse import Namespace
from collections import Counter

from shopper.app.cli.arguments import Subcommands, command, path
from shopper.domain.errors import ShopperError

COUNTED = {"listings": "product", "shoppers": "shopper", "orders": "order", "conversations": "conversation"}


def add_to(subcommands: Subcommands) -> None:
    command(subcommands, "copy", "copy a SQLite home, whole, to the empty database at $SHOPPER_DATABASE_URL", copy_home)
    parser = command(subcommands, "backup", "write a consistent backup, while the shop goes on running", back_up_all)
    parser.add_argument("folder", metavar="FOLDER", type=path, help="a new folder, which becomes a SQLite home")


def copy_home(args: Namespace) -> None:
    from contextlib import closing

    from shopper.app.cli.terminal import say, spinner
    from shopper.tools.identity.tokens import stored_secret
    from shopper.tools.settings import read_settings
    from shopper.tools.storage.copying import copy
    from shopper.tools.storage.database import FILE, Database

    settings = read_settings(args.home)
    home = settings.home
    url = settings.database_url
    if not url:
        raise ShopperError("Set SHOPPER_DATABASE_URL to the empty PostgreSQL database that the home should go to.")
    if not (home / FILE).is_file():
        raise ShopperError(f"{home} has no {FILE} to copy. Name the home folder with --home.")
    with closing(Database(home)) as source, closing(Database(home, url)) as target, spinner("Copying"):
        counts = copy(source, target, stored_secret(source))
    say(f"Copied {_summary(counts)} to {target.tables.name}. {home} keeps its own copy, which is no longer used.")


def back_up_all(args: Namespace) -> None:
    from contextlib import closing

    from shopper.app.cli.terminal import say, spinner
    from shopper.tools.identity.tokens import stored_secret
    from shopper.tools.settings import read_settings
    from shopper.tools.storage.copying import back_up
    from shopper.tools.storage.database import FILE, Database

    settings = read_settings(args.home)
    if not settings.database_url and not (settings.home / FILE).is_file():
        raise ShopperError(f"{settings.home} has no {FILE} to back up. Give --home, or set SHOPPER_DATABASE_URL.")
    with closing(Database(settings.home, settings.database_url)) as source, spinner("Backing up"):
        counts = back_up(source, args.folder, stored_secret(source))
    say(f"Backed up {_summary(counts)} from {source.tables.name} to {args.folder}.")


def _summary(counts: Counter[str]) -> str:
    from shopper.domain.render.markdown import counted
    from shopper.domain.words import listed

    return listed([counted(counts[table], noun) for table, noun in COUNTED.items()])

from argparse import Namespace

from shopper.app.cli.arguments import Subcommands, command, count, name

MOST_DAYS = 36500


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "token", "print a bearer token for a user of the HTTP API, A2A or MCP", run)
    parser.add_argument("user", metavar="USER", type=name, help="whom the token stands for")
    parser.add_argument("--days", type=count, default=365, help="how long it is good for (default: 365)")


def run(args: Namespace) -> None:
    from contextlib import closing
    from datetime import timedelta

    from shopper.domain.errors import ShopperError
    from shopper.tools.identity.tokens import ANONYMOUS, Tokens, is_anonymous
    from shopper.tools.settings import read_settings
    from shopper.tools.storage.database import Database

    if is_anonymous(args.user):
        raise ShopperError(f'Names that start with "{ANONYMOUS}" are kept for visitors.')
    settings = read_settings(args.home)
    with closing(Database(settings.home, settings.database_url)) as database:
        print(Tokens(database).issue(args.user, timedelta(days=min(args.days, MOST_DAYS))))

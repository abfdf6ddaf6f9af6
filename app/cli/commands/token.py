from argparse import Namespace

from shopper.app.cli.arguments import Subcommands, command, count, name

MOST_DAYS = 36500


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "token", "print a bearer token for the owner, or for a user of the APIs", run)
    whose = parser.add_mutually_exclusive_group(required=True)
    whose.add_argument("user", metavar="USER", type=name, nargs="?", help="whom the token stands for")
    whose.add_argument("--owner", action="store_true", help="a token for the owner's page, which shows every order")
    parser.add_argument("--days", type=count, default=365, help="how long it is good for (default: 365)")


def run(args: Namespace) -> None:
    from contextlib import closing
    from datetime import timedelta

    from shopper.domain.errors import ShopperError
    from shopper.tools.identity.tokens import ANONYMOUS, Tokens, is_anonymous
    from shopper.tools.settings import read_settings
    from shopper.tools.storage.database import Database

    if args.user and is_anonymous(args.user):
        raise ShopperError(f'Names that start with "{ANONYMOUS}" are kept for visitors.')
    settings = read_settings(args.home)
    with closing(Database(settings.home, settings.database_url)) as database:
        tokens, lifetime = Tokens(database), timedelta(days=min(args.days, MOST_DAYS))
        print(tokens.issue_owners(lifetime) if args.owner else tokens.issue(args.user, lifetime))

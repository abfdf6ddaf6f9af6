from argparse import Namespace
from typing import TYPE_CHECKING

from shopper.app.cli.arguments import Subcommands, command, count, name

if TYPE_CHECKING:
    from shopper.tools.storage.database import Database

MAX_DAYS = 36500


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "token", "print or revoke bearer tokens, for the owner or a user of the APIs", run)
    whose = parser.add_mutually_exclusive_group(required=True)
    whose.add_argument("user", metavar="USER", type=name, nargs="?", help="whom the token stands for")
    whose.add_argument("--owner", action="store_true", help="a token for the owner's page, which shows every order")
    whose.add_argument("--context", metavar="ID", type=name, help="for the A2A caller who used this id with no token")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--days", type=count, default=365, help="how long it is good for (default: 365)")
    what.add_argument("--revoke", action="store_true", help="end all of their tokens so far, and print none")


def run(args: Namespace) -> None:
    from contextlib import closing

    from shopper.tools.identity.sessions import THE_OWNER
    from shopper.tools.identity.visitors import visitor_of
    from shopper.tools.settings import read_settings
    from shopper.tools.storage.database import Database

    user = visitor_of(args.context) if args.context else args.user or THE_OWNER
    settings = read_settings(args.home)
    with closing(Database(settings.home, settings.database_url)) as database:
        print(_revoke(database, user) if args.revoke else _issue(database, user, args))


def _issue(database: "Database", user: str, args: Namespace) -> str:
    from datetime import timedelta

    from shopper.domain.errors import ShopperError
    from shopper.tools.identity.sessions import LIFETIME
    from shopper.tools.identity.tokens import Tokens
    from shopper.tools.identity.visitors import ANONYMOUS, is_anonymous

    if args.user and is_anonymous(args.user):
        raise ShopperError(f'Names that start with "{ANONYMOUS}" are kept for visitors.')
    tokens = Tokens(database)
    lifetime = timedelta(days=min(args.days, LIFETIME.days if args.context else MAX_DAYS))
    return tokens.issue_owners(lifetime) if args.owner else tokens.issue(user, lifetime)


def _revoke(database: "Database", user: str) -> str:
    from shopper.tools.identity.sessions import Sessions
    from shopper.tools.identity.visitors import require_token
    from shopper.tools.storage.confirmations import Confirmations

    used = Sessions(database).end_all(user, by_owner=True)
    Confirmations(database).erase(user)
    require_token(database, user)
    warning = " None of them was in use, so check the name." if user and not used else ""
    return f"Every token that {user or 'the owner'} had until now is ended.{warning}"

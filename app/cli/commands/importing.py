from argparse import ArgumentParser, ArgumentTypeError, Namespace

from shopper.app.cli.arguments import Subcommands, command, name, path


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "import", "load a catalog file as a shop, in place of that shop's last one", run)
    parser.add_argument("file", metavar="FILE", type=path, help="a shop's export, a product feed or any table")
    parser.add_argument("--shop", metavar="NAME", type=name, help="the shop to fill or replace (default: shop)")
    add_reading_options(parser)
    parser.add_argument("--reviews", metavar="FILE", type=path, help="a table of the products' reviews")
    parser.add_argument("--dry-run", action="store_true", help="show how the file is read and what it would change")
    parser.add_argument("--force", action="store_true", help="accept a file that looks damaged")


def add_reading_options(parser: ArgumentParser) -> None:
    parser.add_argument("--currency", metavar="CODE", help="for prices that state none, such as USD")
    parser.add_argument(
        "--column", metavar="FIELD=COLUMN", type=_pair, action="append", default=[], help="which column holds a field"
    )


def run(args: Namespace) -> None:
    from shopper.app.cli import imports

    if args.dry_run:
        imports.preview(args)
    else:
        imports.load(args)


def _pair(text: str) -> tuple[str, str]:
    field, equals, column = text.partition("=")
    if not equals or not field.strip():
        raise ArgumentTypeError(f"{text!r} should be like price=final_price")
    return field.strip(), column

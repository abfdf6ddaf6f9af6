"""The `shopper` command. Each module in `commands` is a subcommand: its `add_to` registers a parser and a `run`.

Those modules import what is slow inside `run`, so that `--help` starts at once.
"""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from shopper.app.cli import commands
from shopper.domain.errors import ShopperError

FAILED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141  # 1 is left for a score that is too low


def main(argv: Sequence[str] | None = None) -> int:
    try:
        status = _run(_parse(argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more as it exits
        return PIPE_CLOSED
    return status


def _run(args: argparse.Namespace) -> int:
    from shopper.app.cli.terminal import complain, logging_shown

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        with logging_shown(args.verbose):
            return args.run(args) or 0
    except ShopperError as error:
        complain(error)
        return FAILED


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """The shared options may stand anywhere, and no subcommand means `chat`."""
    shared = argparse.ArgumentParser(prog="shopper", add_help=False, allow_abbrev=False)
    shared.add_argument("--home", metavar="FOLDER", help="where shops and shoppers are kept (default: $SHOPPER_HOME)")
    shared.add_argument("--verbose", action="store_true", help="log each tool call to standard error")
    args, rest = shared.parse_known_args(argv)
    if not rest or (rest[0].startswith("-") and rest[0] not in ("-h", "--help", "--version")):
        rest.insert(0, "chat")
    return _parser(shared).parse_args(rest, args)


def _parser(shared: argparse.ArgumentParser) -> argparse.ArgumentParser:
    from importlib.metadata import version

    about = "A shopping agent for the terminal. With no command, it starts a chat."
    parser = argparse.ArgumentParser(prog="shopper", description=about, parents=[shared], allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"shopper {version('personal-shopper')}")
    subcommands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").add_to(subcommands)
    return parser

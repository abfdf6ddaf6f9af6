"""What the subcommands' parsers share."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from shopper.domain.unicode import replace_surrogates

if TYPE_CHECKING:
    from shopper.app.assistant import Assistant

Subcommands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Run = Callable[[argparse.Namespace], int | None]  # returns the exit status


def command(subcommands: Subcommands, name: str, help_text: str, run: Run | None = None) -> argparse.ArgumentParser:
    parser = subcommands.add_parser(name, help=help_text, description=f"{help_text[0].upper()}{help_text[1:]}.")
    parser.set_defaults(run=run)
    return parser


def open_assistant(args: argparse.Namespace) -> "Assistant":
    from shopper.app.assistant import Assistant

    return Assistant(args.home)


def name(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("cannot be empty")
    return replace_surrogates(text)


def path(text: str) -> Path:
    return Path(text).expanduser() if text.startswith("~/") else Path(text).absolute()


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def fraction(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not between 0 and 1")
    return float(text)

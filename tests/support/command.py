"""The `shopper` command, run in this process."""

from pathlib import Path

from shopper.app.cli import main


def run_shopper(*arguments: str | Path) -> int:
    """Returns the exit status. Read what it printed from `capsys`."""
    try:
        return main(list(map(str, arguments)))
    except SystemExit as stop:  # argparse's, for --help or a bad argument
        return int(stop.code or 0)

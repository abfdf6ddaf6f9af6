"""All that the command prints goes through here, so that a shop's text is never markup or an escape sequence."""

import json
import logging
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr
from typing import Any, TextIO, cast

from pydantic import BaseModel
from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.text import Text

MAX_WIDTH = 120

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def console(file: TextIO | None = None) -> Console:
    screen = _Console(file=file, markup=False, emoji=False, highlight=False)
    screen.width = min(screen.width, MAX_WIDTH)
    return screen


def without_control_characters(text: str) -> str:
    return _CONTROL.sub("", text)


def one_line(text: str) -> str:
    return without_control_characters(" ".join(text.split()))


def say(text: str = "", style: str = "", file: TextIO | None = None) -> None:
    """One line, which only the terminal wraps."""
    indent = text[: len(text) - len(text.lstrip(" "))]
    console(file).print(Text(indent + one_line(text), style), soft_wrap=True)


def complain(problem: object) -> None:
    say(f"shopper: {problem}", "red", sys.stderr)


def show(markdown: str) -> None:
    from shopper.app.cli.markdown import FittedMarkdown

    screen = console()
    with screen.capture() as captured:
        screen.print(FittedMarkdown(without_control_characters(markdown), hyperlinks=False))
    print("\n".join(line.rstrip() for line in captured.get().splitlines()).strip("\n"), flush=True)


def show_buttons(labels: list[str]) -> None:
    """Lines break between buttons, not inside one."""
    lines = [""]
    width = console().width
    for button in (f"[{one_line(label)}]" for label in labels):
        if lines[-1] and cell_len(f"{lines[-1]} {button}") > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {button}".lstrip()
    for line in lines:
        say(line, "cyan")


def show_json(model: BaseModel) -> None:
    print(json.dumps(model.model_dump(mode="json")), flush=True)


class StatusLine:
    """What is under way, below as much of the answer as has arrived. Call it to change its line."""

    def __init__(self, line: str) -> None:
        from rich.spinner import Spinner

        self._spinner = Spinner("dots", Text(line, "dim"))
        self._markdown = ""

    def __call__(self, line: str) -> None:
        self._spinner.update(text=Text(one_line(line), "dim"))

    def write(self, markdown: str) -> None:
        self._markdown += without_control_characters(markdown)

    def __rich__(self) -> RenderableType:
        if not self._markdown:
            return self._spinner
        from shopper.app.cli.markdown import FittedMarkdown

        return Group(FittedMarkdown(self._markdown, hyperlinks=False), self._spinner)


@contextmanager
def spinner(text: str) -> Iterator[StatusLine]:
    """It is erased afterwards, and gives way to whatever else uses standard error, such as a download's progress."""
    status = StatusLine(text)
    if not sys.stderr.isatty():
        yield status
        return
    from rich.live import Live

    live = Live(status, console=console(sys.stderr), transient=True, refresh_per_second=10, redirect_stderr=False)
    with live, redirect_stderr(cast(TextIO, _StreamWithHook(sys.stderr, before_writing=live.stop))):
        yield status


class _StreamWithHook:
    def __init__(self, stream: TextIO, before_writing: Callable[[], None]) -> None:
        self._stream, self._before_writing = stream, before_writing

    def write(self, text: str) -> int:
        if text:
            self._before_writing()
        return self._stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


class _LogHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(f"{record.name}: {record.getMessage()}", "dim", sys.stderr)


@contextmanager
def logging_shown(verbose: bool) -> Iterator[None]:
    logger = logging.getLogger("shopper")
    handler = _LogHandler()
    level = logger.level
    logger.setLevel(logging.DEBUG if verbose else logging.WARNING)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)

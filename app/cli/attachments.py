"""Finds the photo in a typed line: `/photo PATH [words]`, or the path of a file dragged into the terminal."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.request import url2pathname

from shopper.domain.errors import PhotoError

USAGE = "Write /photo, the path of a picture, and any words: /photo ~/boots.jpg under $50"

_COMMAND = re.compile(r"/photo\b(?![/.])\s*", re.IGNORECASE)
_SUFFIX = re.compile(r"""\.(?:jpe?g|png|webp|avif|gif|bmp|tiff?|hei[cf])['"]?(?=[\s,?]|$)""", re.IGNORECASE)
_WORD_END = re.compile(r"\S(?=\s|$)")
_FULL_PATH = re.compile(r"""(?<!\S)['"]?(?:/|~/|file://|[A-Za-z]:\\)""")
_MAX_LINE_LENGTH = 2000


def photo_in(line: str, *, typed: bool) -> tuple[str, Path | None]:
    """The line's words and its photo. Piped lines are untrusted, so in them a bare path is only text."""
    if command := _COMMAND.match(line):
        rest = line[command.end() : _MAX_LINE_LENGTH]
        found = next(_files(rest, [0], _WORD_END), None)
        if not found:
            raise PhotoError(f"There is no such file. {USAGE}" if rest else USAGE)
        return found
    if not typed or len(line) > _MAX_LINE_LENGTH:
        return line, None
    starts = [0, *(match.start() for match in _FULL_PATH.finditer(line))]
    return next(_files(line, starts, _SUFFIX), (line, None))


def _files(line: str, starts: list[int], ending: re.Pattern[str]) -> Iterator[tuple[str, Path]]:
    """A path may hold spaces, so each possible end is tried until one names a file."""
    for start in starts:
        for end in ending.finditer(line, start):
            for name in _spellings(line[start : end.end()]):
                if os.path.isfile(path := os.path.expanduser(name)):  # noqa: PTH111, PTH113 (pathlib's raise on odd names)
                    yield " ".join(f"{line[:start]} {line[end.end() :]}".split()), Path(path)


def _spellings(text: str) -> list[str]:
    """Terminals quote a dragged path, escape its spaces, or write it as a file URL."""
    bare = text.replace("'\\''", "'").strip("'\"")
    if bare.startswith("file://"):
        return [url2pathname(bare.removeprefix("file://"))]
    return [bare, re.sub(r"\\(.)", r"\1", bare)]

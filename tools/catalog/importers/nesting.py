"""HTML's parsers take quadratic time over deep nesting and long lists of attributes, or give up on the rest."""

import re
from collections.abc import Container, Iterator, Sized
from itertools import islice
from typing import Any, NamedTuple

from lxml import etree

MAX_DEPTH, MAX_ATTRIBUTES = 100, 100
FED_AT_ONCE = 16_384  # bytes; the parser heeds its target's error only between feeds

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_ENDED_BY = {  # their end tags may be left out
    "p": {"p", "div", "ul", "ol", "dl", "li", "table", "tr", "td", "h1", "h2", "h3", "h4", "h5", "h6"},
    "li": {"li"},
    "tr": {"tr"},
    **dict.fromkeys(["td", "th"], frozenset(["td", "th", "tr"])),
    **dict.fromkeys(["dt", "dd"], frozenset(["dt", "dd"])),
}
_RAW_TEXT = {"script", "style", "textarea", "title"}
_TOKEN = re.compile(
    r"""<!--.*?(?:-->|\Z) | <[!?][^>]*+>?
    | <(?P<end>/?)(?P<name>[a-zA-Z][^\s/<>]*+)(?P<attributes>(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+)>?""",
    re.DOTALL | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""(?<![\w:-])[\w:-]++(?:\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s"']++))?""", re.ASCII)


class Tag(NamedTuple):
    name: str
    is_end: bool
    attributes: str


def flattened(markup: str, only: Container[str] | None = None) -> str:
    """The same text in the same order, in tags that are balanced and nest no deeper than MAX_DEPTH.

    It takes linear time. With `only`, tags of other names are left out.
    """
    parts: list[str] = []
    unclosed: list[str] = []

    def close_from(depth: int) -> None:
        parts.extend(f"</{name}>" for name in reversed(unclosed[depth:]))
        del unclosed[depth:]

    for tag in _tokens(markup):
        if isinstance(tag, str):
            parts.append(tag.replace("<", "&lt;"))
        elif only is not None and tag.name not in only:
            continue
        elif not tag.is_end or tag.name == "br":  # browsers take </br> for <br>
            while unclosed and tag.name in _ENDED_BY.get(unclosed[-1], ()):
                close_from(-1)
            if len(unclosed) == MAX_DEPTH:
                close_from(MAX_DEPTH // 2)  # which leaves room for the paragraphs and lists that follow
            attributes = (found[0] for found in islice(_ATTRIBUTE.finditer(tag.attributes), MAX_ATTRIBUTES))
            parts.append(f"<{' '.join([tag.name, *attributes])}>")
            if tag.name not in _VOID:
                unclosed.append(tag.name)
                if tag.attributes.endswith("/") and "svg" in unclosed:
                    close_from(-1)
        elif tag.name in unclosed:
            close_from(len(unclosed) - 1 - unclosed[::-1].index(tag.name))
        elif tag.name == "p":
            parts.append("<p></p>")
    return "".join(parts)


def _tokens(markup: str) -> Iterator[Tag | str]:
    """Tags and the text between them, without comments."""
    at = 0
    while found := _TOKEN.search(markup, at):
        yield markup[at : found.start()]
        at = found.end()
        if not found["name"]:
            continue
        yield (tag := Tag(found["name"].lower(), bool(found["end"]), found["attributes"]))
        if tag.name in _RAW_TEXT and not tag.is_end:
            closing = re.compile(rf"</{tag.name}|\Z", re.IGNORECASE).search(markup, at)
            end = closing.start() if closing else at
            yield markup[at:end]
            at = end
    yield markup[at:]


def for_lxml(markup: str) -> str:
    """Flattened only if it has to be, since lxml is better at mending an ordinary page's tags."""
    data = markup.encode(errors="replace")
    gauge: Any = _Gauge()  # lxml calls only the methods that a target has, and its stubs ask for all
    parser = etree.HTMLParser(encoding="utf-8", target=gauge)
    try:
        for start in range(0, len(data), FED_AT_ONCE):
            parser.feed(data[start : start + FED_AT_ONCE])
        if data:
            parser.close()
    except _TangledError:
        return flattened(markup)
    return markup


class _TangledError(Exception):
    pass


class _Gauge:
    """A parser's target that builds nothing."""

    def __init__(self) -> None:
        self._depth = 0

    def start(self, tag: str, attributes: Sized) -> None:
        self._depth += 1
        if self._depth > 2 * MAX_DEPTH or len(attributes) > MAX_ATTRIBUTES:
            raise _TangledError

    def end(self, tag: str) -> None:
        self._depth -= 1

    def close(self) -> None:
        pass

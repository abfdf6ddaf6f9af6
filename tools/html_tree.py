"""Parses untrusted HTML with lxml, in linear time and without losing text.

lxml takes quadratic time over deep nesting and long attribute lists, and drops whatever is nested too deeply. Such
markup is flattened first.
"""

import re
from collections.abc import Iterator, Sized
from itertools import islice
from typing import Any, NamedTuple

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

from shopper.domain.unicode import replace_surrogates

MAX_DEPTH, MAX_ATTRIBUTES = 100, 100
MAX_UNCHECKED_TAGS, MAX_UNCHECKED_LENGTH = 200, 20_000  # this little parses quickly however it nests
FEED_BYTES = 16_384  # the parser raises its target's error only between feeds

_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_ENDED_BY = {  # their end tags may be left out
    "p": {"p", "div", "ul", "ol", "dl", "li", "table", "tr", "td", "h1", "h2", "h3", "h4", "h5", "h6"},
    "li": {"li"},
    "tr": {"tr"},
    **dict.fromkeys(["td", "th"], frozenset(["td", "th", "tr"])),
    **dict.fromkeys(["dt", "dd"], frozenset(["dt", "dd"])),
}
_RAW_TEXT = {"script", "style", "textarea", "title"}
_EARLY_END = re.compile(r"</(?:html|body)\s*>", re.IGNORECASE)  # browsers read on past these; lxml does not
_TOKEN = re.compile(
    r"""<!--.*?(?:-->|\Z) | <[!?][^>]*+>?
    | <(?P<end>/?)(?P<name>[a-zA-Z][^\s/<>]*+)(?P<attributes>(?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+)>?""",
    re.DOTALL | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""(?<![\w:-])[\w:-]++(?:\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s"']++))?""", re.ASCII)


class _Tag(NamedTuple):
    name: str
    is_end: bool
    attributes: str


def safe_markup(markup: str) -> str:
    """Markup that is fit for `parse_html`. It is flattened only if need be: lxml repairs ordinary pages better."""
    markup = _EARLY_END.sub("", replace_surrogates(markup))
    return _flattened(markup) if _is_tangled(markup) else markup


def parse_html(markup: str) -> HtmlElement | None:
    """Parses what `safe_markup` returned. None if it has no elements."""
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    try:
        return document_fromstring(markup.encode(), parser)
    except etree.ParserError:
        return None


def _is_tangled(markup: str) -> bool:
    if len(markup) <= MAX_UNCHECKED_LENGTH and markup.count("<") <= MAX_UNCHECKED_TAGS:
        return False
    data = markup.encode()
    target: Any = _LimitChecker()  # lxml calls only the methods that a target has, but its stubs ask for all
    parser = etree.HTMLParser(encoding="utf-8", target=target)
    try:
        for start in range(0, len(data), FEED_BYTES):
            parser.feed(data[start : start + FEED_BYTES])
        parser.close()
    except _TangledError:
        return True
    return False


class _TangledError(Exception):
    pass


class _LimitChecker:
    """A parser target that builds no tree, and raises when the markup is past the limits."""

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


def _flattened(markup: str) -> str:
    """The same text in the same order, in balanced tags that nest no deeper than MAX_DEPTH."""
    writer = _FlatWriter()
    for token in _tokens(markup):
        if isinstance(token, str):
            writer.parts.append(token.replace("<", "&lt;"))
        elif token.is_end and token.name != "br":  # browsers take </br> for <br>
            writer.end(token.name)
        else:
            writer.start(token)
    return "".join(writer.parts)


class _FlatWriter:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self._open: list[str] = []

    def start(self, tag: _Tag) -> None:
        while self._open and tag.name in _ENDED_BY.get(self._open[-1], ()):
            self._close_from(-1)
        if len(self._open) == MAX_DEPTH:
            self._close_from(MAX_DEPTH // 2)  # leaves room for the paragraphs and lists that follow
        attributes = (found[0] for found in islice(_ATTRIBUTE.finditer(tag.attributes), MAX_ATTRIBUTES))
        self.parts.append(f"<{' '.join([tag.name, *attributes])}>")
        if tag.name not in _VOID:
            self._open.append(tag.name)
            if tag.attributes.endswith("/") and "svg" in self._open:
                self._close_from(-1)

    def end(self, name: str) -> None:
        if name in self._open:
            self._close_from(len(self._open) - 1 - self._open[::-1].index(name))
        elif name == "p":
            self.parts.append("<p></p>")

    def _close_from(self, depth: int) -> None:
        self.parts.extend(f"</{name}>" for name in reversed(self._open[depth:]))
        del self._open[depth:]


def _tokens(markup: str) -> Iterator[_Tag | str]:
    """Tags and the text between them, without comments."""
    at = 0
    while found := _TOKEN.search(markup, at):
        yield markup[at : found.start()]
        at = found.end()
        if not found["name"]:
            continue
        tag = _Tag(found["name"].lower(), bool(found["end"]), found["attributes"])
        yield tag
        if tag.name in _RAW_TEXT and not tag.is_end:
            closing = re.compile(rf"</{tag.name}|\Z", re.IGNORECASE).search(markup, at)
            end = closing.start() if closing else at
            yield markup[at:end]
            at = end
    yield markup[at:]

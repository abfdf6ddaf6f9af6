"""Plain text from cells that may hold HTML."""

import html
import re

from selectolax.lexbor import LexborHTMLParser

from shopper.tools.catalog.importers.nesting import flattened

MAX_UNCHECKED_TAGS, MAX_UNCHECKED_LENGTH = 200, 20_000  # so little parses quickly however it nests

_BLOCKS = "p,div,br,hr,li,ul,ol,dl,dt,dd,h1,h2,h3,h4,h5,h6,tr,table,blockquote,section,article,pre,figure"
_UNSEEN = ["script", "style", "iframe", "noscript", "template", "svg", "object", "head"]
_SHAPING = frozenset([*_BLOCKS.split(","), *_UNSEEN, "td", "th", "title", "body"])
_INLINE = "a|b|i|u|em|strong|span|font|img|meta|sup|sub|small|td|script|style|iframe"
# Only known tags count, so that "Cable <USB-C>" and "a < b" stay as written.
_TAG = re.compile(rf"<(?:!--|/[a-z]\w*>|(?:{_BLOCKS.replace(',', '|')}|{_INLINE})(?:\s*/?>|\s+[\w-]+=))", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:amp;)?#?\w{1,30};")
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ufeff]")
_BREAK = "\u2029"


def unescaped(text: str) -> str:
    if "&" not in text:
        return text
    return _ENTITY.sub(lambda found: html.unescape(found[0].replace("&amp;", "&", found[0].count(";") - 1)), text)


def one_line(text: str) -> str:
    if "<" in text or "&" in text or not text.isprintable():
        text = prose(text)[0]
    return " ".join(text.split())


def prose(text: str) -> tuple[str, list[str]]:
    """The text, with each paragraph and list item on its own line; and the list items."""
    if "<" not in text or not _TAG.search(text):
        text = unescaped(text)  # some feeds escape their HTML
        if "<" not in text or not _TAG.search(text):
            return _tidy(text), []
    return _from_html(text)


def _from_html(markup: str) -> tuple[str, list[str]]:
    if len(markup) > MAX_UNCHECKED_LENGTH or markup.count("<") > MAX_UNCHECKED_TAGS:
        markup = flattened(markup, only=_SHAPING)
    page = LexborHTMLParser(markup)
    page.strip_tags(_UNSEEN)
    has_paragraphs = page.css_first("p,div,br") is not None
    for node in page.css(_BLOCKS):
        node.insert_before(_BREAK)
        node.insert_after(_BREAK)
    for node in page.css("td,th"):
        node.insert_after(" ")
    items = [" ".join(_tidy(node.text()).split()) for node in page.css("li") if len(node.css("li")) == 1]
    text = unescaped(page.body.text()) if page.body else ""
    return _tidy(re.sub(r"[\r\n]", " ", text) if has_paragraphs else text), [item for item in items if item]


def _tidy(text: str) -> str:
    if text.isprintable():
        return " ".join(text.split())
    lines = (" ".join(line.split()) for line in _CONTROL.sub("", text).splitlines())
    return "\n".join(filter(None, lines))

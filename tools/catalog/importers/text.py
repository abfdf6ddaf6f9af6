"""Plain text from cells that may hold HTML."""

import html
import re

from lxml import etree
from lxml.html import HtmlElement

from shopper.tools.html_tree import parse_html, safe_markup

_BLOCKS = "p|div|br|hr|li|ul|ol|dl|dt|dd|h1|h2|h3|h4|h5|h6|tr|table|blockquote|section|article|pre|figure"
_INLINE = "a|b|i|u|em|strong|span|font|img|meta|sup|sub|small|td|script|style|iframe"
# Only known tags count, so that "Cable <USB-C>" and "a < b" stay as written.
_TAG = re.compile(rf"<(?:!--|/[a-z]\w*>|(?:{_BLOCKS}|{_INLINE})(?:\s*/?>|\s+[\w-]+=))", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:amp;)?#?\w{1,30};")
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ufeff]")
_INVISIBLE_TAGS = ("script", "style", "iframe", "noscript", "template", "svg", "object", "title")
_SEPARATORS = dict.fromkeys(_BLOCKS.split("|"), "\u2029") | {"td": " ", "th": " "}  # put around each such element
_BREAKING_END_TAG = re.compile(r"</(?:p|br)\s*>", re.IGNORECASE)  # lxml ignores a stray one; browsers break the line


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
    markup = _BREAKING_END_TAG.sub(r"\g<0><br>", markup.replace("\x00", ""))
    if (root := parse_html(safe_markup(markup))) is None:
        return "", []
    etree.strip_elements(root, *_INVISIBLE_TAGS, with_tail=False)
    text = unescaped(_text_of(root))
    if next(root.iter("p", "div", "br"), None) is not None:  # otherwise the source's line breaks are all that it has
        text = re.sub(r"[\r\n]", " ", text)
    innermost = (item for item in root.iter("li") if item.find(".//li") is None)
    items = (" ".join(_tidy(_text_of(item)).split()) for item in innermost)
    return _tidy(text), [item for item in items if item]


def _text_of(root: HtmlElement) -> str:
    parts = []
    for event, element in etree.iterwalk(root, events=("start", "end")):
        parts.append(_SEPARATORS.get(str(element.tag), ""))
        if event == "start":
            parts.append(element.text or "")
        elif element is not root:
            parts.append(element.tail or "")
    return "".join(parts)


def _tidy(text: str) -> str:
    if text.isprintable():
        return " ".join(text.split())
    lines = (" ".join(line.split()) for line in _CONTROL.sub("", text).splitlines())
    return "\n".join(filter(None, lines))

"""Finds the headings, paragraphs, lists and tables of HTML and Markdown."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from lxml.html import HtmlElement
from markdown_it import MarkdownIt

from shopper.tools.policies.blocks import (
    LABEL,
    MAX_HEADING_LENGTH,
    QUESTION,
    Block,
    blocks_of_line,
    heading,
    is_question,
    opens_a_block,
)
from shopper.tools.policies.page_content import content_of
from shopper.tools.policies.plain_text import text_blocks

_HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"dt": LABEL, "caption": LABEL, "summary": QUESTION}
_INLINE = frozenset([
    "a", "abbr", "b", "bdi", "cite", "code", "em", "font", "i", "img", "ins", "kbd", "label", "mark", "q", "small",
    "span", "strong", "sub", "sup", "time", "u", "wbr",
])  # fmt: skip
_ENDS_ITS_SECTION = {"details": QUESTION, "dl": LABEL}
_BOLD_QUESTION = re.compile(r"\*\*[^*]+\?\*\*")
_FRONT_MATTER = re.compile(r"\A---\r?\n(?:[\w-]+:.*\n)(?:.*\n){0,40}?---\r?\n")


class TextRun(NamedTuple):
    """Some text of a line."""

    text: str
    is_bold: bool = False
    is_link: bool = False


def markdown_blocks(text: str) -> Iterator[Block]:
    renderer = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    lines = _FRONT_MATTER.sub("", text.lstrip("\ufeff")).splitlines()
    return html_blocks(renderer.render("\n".join(_with_faq_entries_separated(lines))))


def html_blocks(page: str) -> Iterator[Block]:
    if (content := content_of(page)) is not None:
        yield from _children(content)


def _with_faq_entries_separated(lines: list[str]) -> Iterator[str]:
    """Markdown would run a question, its answer and the next question into one paragraph."""
    before = ""
    for line in lines:
        words = line.replace("**", "").replace("__", "").strip()
        follows_a_sentence = not before or before.endswith((".", "!", "?"))
        is_entry = words[:1] in ("Q", "A") and opens_a_block(words)
        is_asked = follows_a_sentence and is_question(words) and words[:1].isupper()
        yield f"\n{line}" if is_entry or is_asked or _BOLD_QUESTION.match(line) else line
        if is_asked:
            yield ""
        before = words


def _children(parent: HtmlElement) -> Iterator[Block]:
    line = [TextRun(parent.text or "")]
    for child in parent:
        if child.tag in _INLINE and all(inner.tag in _INLINE for inner in child.iter()):
            is_bold = next(child.iter("b", "strong"), None) is not None
            line.append(TextRun(child.text_content(), is_bold, child.tag == "a" and _leads_to_a_page(child)))
        else:
            yield from _line(line)
            yield from _element(child)
            line = []
        line.append(TextRun(child.tail or ""))
    yield from _line(line)


def _element(element: HtmlElement) -> Iterator[Block]:
    tag = str(element.tag)
    if tag in _HEADINGS and len(_text(element)) <= MAX_HEADING_LENGTH:
        yield heading(_text(element), _HEADINGS[tag])
    elif tag == "button":
        if element.get("aria-expanded") or is_question(_text(element)):  # it opens an answer
            yield heading(_text(element), QUESTION)
    elif tag == "li":
        yield from _item(element)
    elif tag == "table" and not element.xpath(".//table|.//h1|.//h2|.//h3"):  # or it only lays the page out
        yield from _rows(element)
    elif tag == "pre":
        yield from text_blocks(element.text_content())
    else:
        yield from _children(element)
    if tag in _ENDS_ITS_SECTION:
        yield heading("", _ENDS_ITS_SECTION[tag])


def _line(runs: list[TextRun]) -> Iterator[Block]:
    worded = [run for run in runs if re.search(r"\w", run.text)]
    if all(run.is_link for run in worded) and not is_question(_joined(runs)):  # a menu or a table of contents
        return
    plain_from = next((runs.index(run) for run in worded if not run.is_bold), len(runs))
    bold, rest = _joined(runs[:plain_from]), _joined(runs[plain_from:])
    if bold.endswith("?") and is_question(bold):
        yield heading(bold, QUESTION)
        yield from blocks_of_line(rest)
    elif not rest and len(bold) <= MAX_HEADING_LENGTH and not re.search(r"[.!:]$|\d", bold):
        yield heading(bold, LABEL)
    else:
        yield from blocks_of_line(_joined(runs))


def _item(element: HtmlElement) -> Iterator[Block]:
    """A list within it stays with the words that lead to it. An item with a heading is an entry of an FAQ."""
    blocks = list(_children(element))
    if len(blocks) > 1 and blocks[0].kind == "heading":
        yield from blocks
    elif blocks and not (element.find("a") is not None and blocks[0].kind == "heading"):
        first, *rest = blocks
        yield Block("item", f"{first.text} {'; '.join(block.text for block in rest)}".strip())


def _rows(table: HtmlElement) -> Iterator[Block]:
    """Each cell is named by its column, so that a row can be read alone."""
    names: list[str] = []
    for caption in table.iter("caption"):
        yield heading(_text(caption), LABEL)
    rows = [[cell for cell in row if cell.tag in ("td", "th")] for row in table.iter("tr")]
    if len(rows) > 1 and all(map(_names_a_column, rows[0])):
        names = [_text(cell) for cell in rows.pop(0)]
    for row in rows:
        cells = zip_longest(names if len(names) == len(row) else [], map(_text, row))
        if text := "; ".join(f"{name}: {value}" if name else value for name, value in cells if value):
            yield Block("item", text)


def _names_a_column(cell: HtmlElement) -> bool:
    return cell.tag == "th" or _text(cell) == " ".join(map(_text, cell.iter("b", "strong")))


def _leads_to_a_page(link: HtmlElement) -> bool:
    return not link.get("href", "").startswith(("mailto:", "tel:"))


def _text(element: HtmlElement) -> str:
    for inner in element.iter("br", "p", "li", "div"):
        if inner is not element:
            inner.tail = f" {inner.tail or ''}"
    return " ".join(element.text_content().split())


def _joined(runs: list[TextRun]) -> str:
    return " ".join("".join(run.text for run in runs).split())

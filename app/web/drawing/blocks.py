"""Splits a reply into prose and the blocks (cards, tables, quotes) that are drawn in place of its spans."""

from dataclasses import dataclass, field
from typing import get_args

from shopper.app.web.drawing.templates import MARKDOWN
from shopper.domain.commands import Tab
from shopper.domain.feature_rows import feature_rows
from shopper.domain.products import Product
from shopper.domain.render import details
from shopper.domain.render.markdown import plain
from shopper.domain.replies import Reply, Span
from shopper.tools.services import Services

TABS: tuple[Tab, ...] = get_args(Tab)
IN_THE_HEADING = ("#", "Product", "Price")

Rows = dict[str, list[list[str]]]  # of a comparison: by title, each product's facts in Markdown


@dataclass(frozen=True)
class ReplyBlock:
    kind: str  # a span's kind, "prose", or "mentioned" for products that only the prose speaks of
    text: str = ""
    products: list[Product] = field(default_factory=list)
    tabs: dict[Tab, str] = field(default_factory=dict)  # in Markdown
    rows: Rows = field(default_factory=dict)


def blocks_of(reply: Reply, services: Services) -> list[ReplyBlock]:
    blocks = list[ReplyBlock]()
    done = 0
    for span in reply.spans:
        if block := _block_for(span, reply, services):
            blocks += [ReplyBlock("prose", reply.text[done : span.start]), block]
            done = span.end
    drawn = {product.key for block in blocks for product in block.products}
    mentioned = ReplyBlock("mentioned", products=[product for product in reply.products if product.key not in drawn])
    blocks += [ReplyBlock("prose", reply.text[done:]), mentioned]
    return [block for block in blocks if block.text.strip() or block.products]


def _block_for(span: Span, reply: Reply, services: Services) -> ReplyBlock | None:
    """None if a later command in the same message replaced what the span describes. Its text then stays prose."""
    text = reply.text[span.start : span.end]
    shown = {product.key: product for product in reply.products}
    needed = {"cart": reply.cart, "quote": reply.quote, "order": reply.order, "choices": reply.question}
    if not needed.get(span.kind, True) or not shown.keys() >= set(span.products):
        return None
    products = [shown[key] for key in span.products]
    if span.kind in TABS:
        if not (listing := services.market.lookup(products[0].key)):
            return None
        tabs = {tab: "\n\n".join(details.page(listing, products[0], tab, with_shop=False)[1:]) for tab in TABS}
        return ReplyBlock(span.kind, text, products, tabs=tabs)
    if span.kind == "comparison":
        return ReplyBlock(span.kind, text, products, rows=_comparison_rows(text, products, services))
    return ReplyBlock(span.kind, text, products)


def _comparison_rows(table: str, products: list[Product], services: Services) -> Rows:
    """The text gives all features in one cell. Here each gets a row."""
    rows: Rows = {}
    for title, cells in _transposed(table).items():
        if title != "Features":
            rows.setdefault(title, [[cell] for cell in cells])
            continue
        for subject, features in feature_rows(products, services.lexicon).items():
            rows[subject] = [list(map(plain, own)) for own in features]
    return rows


def _transposed(table: str) -> dict[str, list[str]]:
    """The reply's own table with its columns as rows, so that the page compares what the persona asked for."""
    rows: list[list[str]] = []
    for token in MARKDOWN.parse(table):
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline" and rows:
            rows[-1].append(token.content)
    return {title: cells for title, *cells in zip(*rows, strict=True) if title not in IN_THE_HEADING}

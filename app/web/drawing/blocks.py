"""Cuts a reply into prose and the things that are drawn in place of its spans."""

from dataclasses import dataclass, field
from typing import get_args

from shopper.app.web.drawing.templates import MARKDOWN
from shopper.domain.commands import Tab
from shopper.domain.products import Product
from shopper.domain.render import details
from shopper.domain.replies import Reply, Span
from shopper.tools.shops.market import Market

TABS: tuple[Tab, ...] = get_args(Tab)
IN_THE_HEADING = ("#", "Product", "Price")


@dataclass(frozen=True)
class Block:
    kind: str  # a span's kind, "prose", or "mentioned" for products that only the prose speaks of
    text: str = ""
    products: list[Product] = field(default_factory=list)
    tabs: dict[Tab, str] = field(default_factory=dict)  # in Markdown
    rows: dict[str, list[str]] = field(default_factory=dict)  # a comparison's facts in Markdown, one for each product


def blocks_of(reply: Reply, market: Market) -> list[Block]:
    blocks, done = list[Block](), 0
    for span in reply.spans:
        if block := _drawn(span, reply, market):
            blocks += [Block("prose", reply.text[done : span.start]), block]
            done = span.end
    drawn = {product.key for block in blocks for product in block.products}
    mentioned = Block("mentioned", products=[product for product in reply.products if product.key not in drawn])
    blocks += [Block("prose", reply.text[done:]), mentioned]
    return [block for block in blocks if block.text.strip() or block.products]


def _drawn(span: Span, reply: Reply, market: Market) -> Block | None:
    """None where a later command of the same message replaced what the span spelt out. Its text then stays."""
    text, shown = reply.text[span.start : span.end], {product.key: product for product in reply.products}
    needed = {"cart": reply.cart, "quote": reply.quote, "order": reply.order, "choices": reply.question}
    if not needed.get(span.kind, True) or not shown.keys() >= set(span.products):
        return None
    products = [shown[key] for key in span.products]
    if span.kind in TABS:
        if not (listing := market.lookup(products[0].key)):
            return None
        tabs = {tab: "\n\n".join(details.page(listing, products[0], tab, with_shop=False)[1:]) for tab in TABS}
        return Block(span.kind, text, products, tabs=tabs)
    return Block(span.kind, text, products, rows=_turned(text) if span.kind == "comparison" else {})


def _turned(table: str) -> dict[str, list[str]]:
    """The reply's own table with its columns as rows, so that the page compares what the persona asked for."""
    rows: list[list[str]] = []
    for token in MARKDOWN.parse(table):
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline" and rows:
            rows[-1].append(token.content)
    return {title: cells for title, *cells in zip(*rows, strict=True) if title not in IN_THE_HEADING}

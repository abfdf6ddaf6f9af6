"""Links each passage that a reply quotes to its place in the listing or the policy."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup

from shopper.domain.facts import facts_of
from shopper.domain.products import Key
from shopper.tools.policies.blocks import Block
from shopper.tools.policies.index import index_of
from shopper.tools.services import Services

MIN_WORDS = 4  # a shorter quote, such as “checkout”, links only where it is a whole passage

_QUOTE = re.compile("“([^“”<>]+)”")


class CitedPassage(NamedTuple):
    text: str
    title: str
    context: tuple[str, ...]  # the paragraphs around it, and its own
    marked: tuple[str, ...]
    product: Key | None = None

    @property
    def id(self) -> str:
        return sha256(ascii(self.text).encode()).hexdigest()[:16]


class Citations:
    def __init__(self, services: Services, products: Iterable[Key]) -> None:
        self._services = services
        self._products = list(dict.fromkeys(products))

    def linked(self, markup: Markup) -> Markup:
        return Markup(_QUOTE.sub(self._link, str(markup)))

    def find(self, passage_id: str) -> CitedPassage | None:
        return next((passage for passage in self._passages if passage.id == passage_id), None)

    def _link(self, found: re.Match[str]) -> str:
        quote = _comparable(html.unescape(found[1]))
        passage = self._by_text.get(quote)
        if not passage and len(quote.split()) >= MIN_WORDS:
            passage = next((one for text, one in self._by_text.items() if quote in text), None)
        if not passage:
            return found[0]
        query = urlencode({"passage": passage.id, **dict(passage.product or {})})
        return f'<a class="cite" href="/ui/passage?{html.escape(query)}" title="See it in place">{found[0]}</a>'

    @cached_property
    def _passages(self) -> list[CitedPassage]:
        return [*(passage for key in self._products for passage in self._of_product(key)), *self._of_policies()]

    @cached_property
    def _by_text(self) -> dict[str, CitedPassage]:
        first: dict[str, CitedPassage] = {}
        for passage in self._passages:
            first.setdefault(_comparable(passage.text), passage)
        return first

    def _of_product(self, key: Key) -> Iterator[CitedPassage]:
        if not (listing := self._services.market.lookup(key)):
            return
        facts = facts_of(listing)
        stated = [fact.text for fact in facts if not fact.is_review and fact.text not in listing.description]
        own_words = (*filter(str.strip, listing.description.splitlines()), *stated)
        reviews = tuple(fact.text for fact in facts if fact.is_review)
        for fact in facts:
            title = f"Reviews of {listing.title}" if fact.is_review else f"The listing for {listing.title}"
            yield CitedPassage(fact.text, title, reviews if fact.is_review else own_words, (fact.text,), key)

    def _of_policies(self) -> Iterator[CitedPassage]:
        for config in self._services.configs.live():
            sections: dict[tuple[str, int], list[str]] = {}
            passages = [entry.passage for entry in index_of(config.policies).entries]
            for one in passages:
                sections.setdefault((one.file, one.section), []).extend(map(_as_paragraph, one.blocks))
            for one in passages:
                title = " · ".join(filter(None, [config.title, one.heading or one.file]))
                context = tuple(sections[one.file, one.section])
                texts = tuple(block.text for block in one.blocks)
                yield from (CitedPassage(text, title, context, (text,)) for text in texts)
                yield CitedPassage(one.text, title, context, texts)


def _as_paragraph(block: Block) -> str:
    return f"• {block.text}" if block.kind == "item" else block.text


def _comparable(text: str) -> str:
    return " ".join(text.split()).rstrip(".…")

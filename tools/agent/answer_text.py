"""A model's answer as sentences with references, and those references expanded by code."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import reduce
from operator import add
from typing import NamedTuple

from shopper.domain.facts import Fact, facts_of
from shopper.domain.products import Listing, Product
from shopper.domain.render import lists
from shopper.domain.render.markdown import plain, quoted, shortened
from shopper.domain.render.requests import amount

MAX_QUOTE_LENGTH, MAX_ANSWER_LENGTH = 240, 2500
SAME_LINE, PARAGRAPH, BULLET = " ", "\n\n", "\n- "
FIGURES = ("price", "rating", "stock")

REFERENCE = re.compile(r"\[(?:(p\d{1,6})(?:\.(\d{1,3}|price|rating|stock))?|total((?: p\d{1,6}){1,20}))\]")
SOURCE = re.compile(r" *\[(s\d{1,3})\]")  # a passage of the shop's policies
_ONE = r"p\d+(?:\.(?:\d+|price|rating|stock))?"
_BREAK = re.compile(
    r"(?<=[.!?…])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bz\.)(?<!\bB\.) +(?=[^\sa-z])(?!\[p\d+\.\d|\[s\d)"
    r"|(?<=[。！？])"
)
_LIST_MARK = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])\s+")
_SLOT = "\ue000"


class KnownProduct(NamedTuple):
    """A product that a tool returned, at the price that it was returned at."""

    listing: Listing
    product: Product

    @property
    def has_pricier_options(self) -> bool:
        price = self.product.price
        return bool(price and any(variant.price.amount > price.amount for variant in self.listing.for_sale))


class Reference(NamedTuple):
    handles: tuple[str, ...]
    part: str  # "" for the name, a fact's number, one of FIGURES, or "total"


@dataclass(frozen=True)
class Sentence:
    text: str
    lead: str = SAME_LINE  # what stands between it and the sentence before

    @property
    def references(self) -> list[Reference]:
        return [reference_of(found) for found in REFERENCE.finditer(self.text)]

    @property
    def handles(self) -> list[str]:
        return list(dict.fromkeys(handle for reference in self.references for handle in reference.handles))

    @property
    def sources(self) -> list[str]:
        return list(dict.fromkeys(SOURCE.findall(self.text)))

    @property
    def without_sources(self) -> "Sentence":
        return Sentence(SOURCE.sub("", self.text), self.lead)

    @property
    def own_words(self) -> str:
        return REFERENCE.sub(" _ ", SOURCE.sub("", self.text))

    @property
    def is_question(self) -> bool:
        return self.text.rstrip("\"')").endswith(("?", "？"))


def reference_of(found: re.Match[str]) -> Reference:
    return Reference(tuple(found[3].split()), "total") if found[3] else Reference((found[1],), found[2] or "")


def cited_fact(reference: Reference, known: Mapping[str, KnownProduct]) -> Fact | None:
    facts = facts_of(known[reference.handles[0]].listing) if reference.part.isdigit() else []
    return facts[int(reference.part) - 1] if facts and 0 < int(reference.part) <= len(facts) else None


def sentences_of(answer: str, titles: Mapping[str, str]) -> list[Sentence]:
    """`titles` are by handle. Bold type and curly quotes are taken out: in a reply they mark code's text."""
    answer = re.sub(r"(?s)<think>.*?(?:</think>|$)", "", answer)[:MAX_ANSWER_LENGTH]
    answer = "".join(x for x in answer if x == "\n" or unicodedata.category(x)[0] != "C")
    sentences = []
    for line in answer.splitlines():
        lead = BULLET if _LIST_MARK.match(line) else PARAGRAPH
        line = re.sub("[“”„]", '"', re.sub(r"[*`~]|__|^[#>\s]+", "", _LIST_MARK.sub("", line)))
        for text in filter(None, map(str.strip, _BREAK.split(_with_references(line, titles)))):
            sentences.append(Sentence(re.sub(r"([.!?])((?: ?\[(?:p\d+\.|s)\d+\])+)$", r" \2\1", text), lead))
            lead = SAME_LINE
    return sentences


def _with_references(line: str, titles: Mapping[str, str]) -> str:
    """Fixes a model's usual slips: a title written out, a bare handle, several references in one bracket."""
    line = re.sub(r"\[(s\d+(?:[,; ]+s\d+)+)\]", lambda x: re.sub(r"[,; ]*(s\d+)", r"[\1]", x[1]), line)
    line = re.sub(r"\[total:?((?:[ ,+]*p\d+)+) ?\]", lambda x: f"[total {' '.join(re.findall(_ONE, x[1]))}]", line)
    line = re.sub(rf"[\[(]({_ONE}(?:[,; ]+{_ONE})*)[\])]", lambda x: re.sub(rf"[,; ]*({_ONE})", r"[\1]", x[1]), line)
    line = re.sub(rf"\[[^\]]*\]|\b({_ONE})\b", lambda x: f"[{x[1]}]" if x[1] else x[0], line)
    for handle, title in sorted(titles.items(), key=lambda entry: -len(entry[1])):
        if " " in title and title in line:
            name, reference = f'"?{re.escape(title)}"?', re.escape(f"[{handle}]")
            line = re.sub(rf"(?:{reference}:? )?{name}(?: ?{reference})?", f"[{handle}]", line)
    return line


def expanded(
    sentence: Sentence, known: Mapping[str, KnownProduct], earlier: list[Reference], budget: Decimal | None
) -> str:
    """Markdown in which the model's words are only text. A passage is quoted once, at its first citation."""
    text, earlier = plain(REFERENCE.sub(_SLOT, sentence.text)), list(earlier)
    before, *rest = text.split(_SLOT)
    for reference, after in zip(sentence.references, rest, strict=True):
        if not (fact := cited_fact(reference, known)):
            before += _printed(reference, known, budget)
        elif reference in earlier or passage(fact) in before:
            before = before.rstrip()
        elif before.rstrip().endswith("”)"):
            before = f"{before.rstrip()[:-1]}; {passage(fact)})"
        else:
            before = f"{before.rstrip()} ({passage(fact)})"
        before += after
        earlier.append(reference)
    return before.strip()


def passage(fact: Fact) -> str:
    stars = f" {fact.rating:g}/5" if fact.rating is not None else ""
    return (f"review{stars}: " if fact.is_review else "") + quoted(shortened(fact.text, MAX_QUOTE_LENGTH))


def _printed(reference: Reference, known: Mapping[str, KnownProduct], budget: Decimal | None) -> str:
    product = known[reference.handles[0]].product
    at_least = "from " if any(known[handle].has_pricier_options for handle in reference.handles) else ""
    match reference.part:
        case "price":
            return f"**{at_least}{product.price or lists.UNPRICED}**"
        case "rating":
            return f"**{lists.rating(product) or 'not rated'}**"
        case "stock":
            return f"**{_stock(product)}**"
        case "total":
            total = reduce(add, filter(None, (known[handle].product.price for handle in reference.handles)))
            over = f", over your {amount(budget, total.currency)}" if budget and total.major > budget else ""
            return f"**{at_least}{total}{over}**"
    return f"**{plain(product.title)}**"


def _stock(product: Product) -> str:
    if product.in_stock is None:
        return "stock not stated"
    if not product.in_stock:
        return "sold out"
    status = f"on {product.delay}" if product.delay else "in stock"
    return f"{status} ({plain(lists.options(product.options, 40))})" if product.options else status

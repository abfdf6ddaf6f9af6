"""Reads a clause as a step through the last search: another page, another price, or a limit lifted."""

from shopper.domain import commands as c
from shopper.domain.name_matching import answers_to
from shopper.domain.queries import LIMITS, Limit
from shopper.domain.words import phrase, tokens
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.query_parser import limits_in, names_a_kind

MAX_WORDS_WITHOUT_CUE = 7  # a longer message asks for cheaper products only if it mentions money
_LIMIT_TOPICS: dict[str, Limit] = {"budget": "price", "size": "sizes", "color": "colors", "brand": "brands"}
_LIMIT_WORDS: dict[str, Limit] = {
    "rating": "min_rating",
    "ratings": "min_rating",
    "stars": "min_rating",
    "weight": "measures",
}


def another_brand(clause: Clause) -> c.Refine | None:
    context = clause.context
    asks_for_another = "brand" in clause.topics and clause.has_word("other", "another", "different")
    seen = [context.focus] if context.focus else context.shown
    if not asks_for_another or clause.has("BRAND") or not seen:
        return None
    searched = context.query.brands if context.query else ()
    brands = searched or tuple({product.brand for product in seen if product.brand})
    change = limits_in(clause).replace(avoid=brands if len(brands) == 1 else ())
    return c.Refine(change=change, drop=("brands",), then="cheaper" if clause.says("cheaper") else None)


def lift(clause: Clause) -> Commands:
    """Drops limits from the last search, or allows something that was excluded."""
    query = clause.context.query
    if not query or names_a_kind(clause) or clause.has("PRICE", "LIMIT"):
        return None
    if "too" not in clause.words and (other := another_brand(clause)):
        return [other]
    asked = {value.lower() for value in (*query.brands, *query.colors)}
    if allowed := [span.text for span in clause.spans if span.tag in ("BRAND", "COLOR") and span.text not in asked]:
        return [c.Forget(words=" ".join(allowed)), c.Refine()]
    return [c.Refine(drop=_named_limits(clause) or LIMITS)]


def _named_limits(clause: Clause) -> tuple[Limit, ...]:
    topics = {*clause.topics, *(span.tag.lower() for span in clause.spans)}
    by_topic = [limit for topic, limit in _LIMIT_TOPICS.items() if topic in topics]
    by_word = [limit for word, limit in _LIMIT_WORDS.items() if word in clause.words]
    return (*by_topic, *by_word)


def page(step: c.Step, clause: Clause) -> Commands:
    context = clause.context
    limits = limits_in(clause)
    if step == "similar":
        return [c.Page(step=step, ref=clause.ref())] if context.has_product or clause.has("NAME") else None
    if step == "cheaper" and not _may_be_about_money(clause.utterance.message):
        return None
    if _names_a_new_kind(clause) or clause.has("PRICE", "LIMIT", "SORT", "SALE"):
        return None
    if other := another_brand(clause):
        return [other]
    if limits.limits:
        return [c.Refine(change=limits, then=step if step in ("cheaper", "pricier") else None)]
    return [c.Page(step=step, ref=clause.ref(numbers_are_positions=True))] if context.query or context.focus else None


def _names_a_new_kind(clause: Clause) -> bool:
    """Unless gloves are being shown, "cheaper gloves" is a new search."""
    context, lexicon = clause.context, clause.lexicon
    searched = set(phrase(context.query.words if context.query else ""))
    kinds = [span.text for span in clause.tagged("KIND") if not searched.issuperset(phrase(span.text))]
    return not all(any(answers_to(product, kind, lexicon) for product in clause.utterance.visible) for kind in kinds)


def _may_be_about_money(message: str) -> bool:
    words = tokens(message)
    return len(words) <= MAX_WORDS_WITHOUT_CUE or bool(read_cues()["of_money"].meanings_in(words))

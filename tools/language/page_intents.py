"""Reads a clause as a step through the last search: another page, another price, or a limit lifted."""

from shopper.domain import commands as c
from shopper.domain.name_matching import answers_to
from shopper.domain.queries import LIMITS, Limit
from shopper.domain.words import phrase, tokens
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.query_parser import limits_in, names_a_kind

MAX_UNCUED = 7  # words; a longer remark asks for cheaper ones only if it speaks of money
LIMIT_OF: dict[str, Limit] = {"budget": "price", "size": "sizes", "color": "colors", "brand": "brands"}
_LIMIT_WORDS: dict[str, Limit] = {
    "rating": "min_rating",
    "ratings": "min_rating",
    "stars": "min_rating",
    "weight": "measures",
}


def another_brand(clause: Clause) -> c.Refine | None:
    scene = clause.setting.scene
    if (
        "brand" not in clause.topics
        or {"other", "another", "different"}.isdisjoint(clause.words)
        or clause.has("BRAND")
    ):
        return None
    seen = [scene.focus] if scene.focus else scene.shown
    brands = (scene.query.brands if scene.query else ()) or tuple({product.brand for product in seen if product.brand})
    change = limits_in(clause).replace(avoid=brands if len(brands) == 1 else ())
    return (
        c.Refine(change=change, drop=("brands",), then="cheaper" if clause.says("cheaper") else None) if seen else None
    )


def lift(clause: Clause) -> Commands:
    query = clause.setting.scene.query
    if not query or names_a_kind(clause) or clause.has("PRICE", "LIMIT"):
        return None
    if "too" not in clause.words and (other := another_brand(clause)):
        return [other]
    tags = {span.tag.lower() for span in clause.spans}
    asked = {value.lower() for value in (*query.brands, *query.colors)}
    if allowed := [span.text for span in clause.spans if span.tag in ("BRAND", "COLOR") and span.text not in asked]:
        return [c.Forget(words=" ".join(allowed)), c.Refine()]
    limits = tuple(limit for topic, limit in LIMIT_OF.items() if topic in clause.topics or topic in tags)
    limits += tuple(limit for word, limit in _LIMIT_WORDS.items() if word in clause.words)
    return [c.Refine(drop=limits or LIMITS)]


def page(step: c.Step, clause: Clause) -> Commands:
    """ "cheaper gloves" turns the page only when gloves are on it."""
    scene, limits = clause.setting.scene, limits_in(clause)
    lexicon, products = clause.setting.lexicon, [*scene.shown, *filter(None, [scene.focus])]
    searched = set(phrase(scene.query.words if scene.query else ""))
    on_show = all(
        searched.issuperset(phrase(span.text)) or any(answers_to(product, span.text, lexicon) for product in products)
        for span in clause.tagged("KIND")
    )
    if step == "similar":
        return [c.Page(step=step, ref=clause.ref())] if scene.has_product or clause.has("NAME") else None
    if step == "cheaper" and not _may_be_of_money(clause.setting.message):
        return None
    if not on_show or clause.has("PRICE", "LIMIT", "SORT", "SALE"):
        return None
    if other := another_brand(clause):
        return [other]
    if limits.limits:
        return [c.Refine(change=limits, then=step if step in ("cheaper", "dearer") else None)]
    return [c.Page(step=step, ref=clause.ref(numbers_are_places=True))] if scene.query or scene.focus else None


def _may_be_of_money(message: str) -> bool:
    words = tokens(message)
    return len(words) <= MAX_UNCUED or bool(read_cues()["of_money"].meanings_in(words))

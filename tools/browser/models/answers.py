"""Checks a model's answer against what code has read. The model points; code names the products and the prices."""

import re

from shopper.domain.options import COLORS, shades
from shopper.domain.products import Product
from shopper.domain.words import holds, phrase, terms
from shopper.tools.browser import results
from shopper.tools.browser.actions import Answer, Outcome, failed, worked
from shopper.tools.browser.auto.matching import Fit
from shopper.tools.browser.auto.tasks import Task, Want
from shopper.tools.browser.auto.terms import is_size, terms_in
from shopper.tools.browser.reading.basket import BasketLine
from shopper.tools.browser.results import Verdict
from shopper.tools.browser.sight import Sight
from shopper.tools.browser.words import book, says
from shopper.tools.language.lexicon import read_lexicon
from shopper.tools.pages.currency import sign_pattern

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+")
_MONEY_WORDS = {"dollar", "buck", "euro", "pound", "cent", "quid", "cost", "price", "free"}


def completion(task: Task, sight: Sight) -> Outcome:
    if not task.adds:
        fits = [product for product in sight.products if Fit(task.wants[0], product.title).is_candidate]
        return (
            worked(f"these fit the task: {'; '.join(map(results.described, fits[:10]))}")
            if fits
            else failed("no product that fits the task has been seen")
        )
    if not sight.added:
        return failed("the shop's basket has gained nothing")
    gains = "; ".join(map(str, sight.added))
    if unmet := [want for want in task.wants if not any(_is_met(want, line) for line in sight.added)]:
        count = f" × {unmet[0].quantity}" if unmet[0].quantity else ""
        return failed(f"the basket gained {gains}, which is not “{unmet[0]}”{count}")
    return worked(f"the basket gained {gains}")


def _is_met(want: Want, line: BasketLine) -> bool:
    """A model may know what a task means where code does not, so only a plain contradiction counts."""
    chosen = {*terms_in(" ".join([line.words, *line.options.values()]))}
    kinds = (str.isupper, COLORS.__contains__)
    differs = any(
        (asked := {*filter(kind, want.terms)})
        and any(map(kind, chosen))
        and not any(chosen & shades(one) or one in chosen for one in asked)
        for kind in kinds
    )
    return not differs and want.quantity in (None, line.quantity)


def verdict(answer: Answer, task: Task, said: str, sight: Sight) -> Verdict:
    products = _pointed_at(answer, sight)
    words = _borne_out(answer.text, said, sight, about_products=bool(products or task.adds))
    if not answer.done:
        return Verdict(done=False, answer=f"The model gave up. {words}".strip())
    if task.adds:
        check = completion(task, sight)
        told = results.added(sight.added) if check.ok else f"The model said that it was done, but {check.note}."
        return Verdict(done=check.ok and not task.orders, answer=told, products=products)
    if not products and not words:
        return Verdict(done=False, answer="The model's answer is not borne out by any page, so I leave it out.")
    found = f"I found {'; '.join(map(results.described, products))}." if products else ""
    return Verdict(done=True, answer=f"{found} {words}".strip(), products=products)


def _pointed_at(answer: Answer, sight: Sight) -> list[Product]:
    """By number, or else by title. A title that only stands within a longer one is not meant."""
    if numbered := [sight.products[n - 1] for n in dict.fromkeys(answer.products) if 0 < n <= len(sight.products)]:
        return numbered
    said = terms(answer.text)
    named = {phrase(product.title): product for product in sight.products if holds(said, phrase(product.title))}
    return [
        product
        for title, product in named.items()
        if not any(title != other and holds(other, title) for other in named)
    ]


def _borne_out(text: str, task: str, sight: Sight, about_products: bool) -> str:
    known = (
        sight.words
        | read_lexicon().idle_terms
        | {*terms(book()["answering"])}
        | {term for term in terms(task) if not is_size(term)}
    )

    def is_kept(sentence: str) -> bool:
        own = {*terms(sentence)}
        is_priced = bool(sign_pattern().search(sentence) or own & _MONEY_WORDS)
        return bool(own) and own <= known and not says("ordered", sentence) and not (about_products and is_priced)

    kept = list(filter(is_kept, _SENTENCE_END.split(text[:2000])))
    return (
        f"The model adds: “{' '.join(kept)}”"
        if kept and about_products
        else f"The model says: “{' '.join(kept)}”" * bool(kept)
    )

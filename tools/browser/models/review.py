"""Judges a model's answer by what code has read: the basket, the checkout, the prices and the pages' words."""

import json
from dataclasses import dataclass
from functools import cached_property

from shopper.domain.products import Product
from shopper.tools.agent.screen import CLAIMS_AN_ACTION
from shopper.tools.browser import results
from shopper.tools.browser.actions import Answer, Outcome, worked
from shopper.tools.browser.auto.tasks import Task
from shopper.tools.browser.models.answer_check import MAX_QUOTE_LENGTH, CheckedText, check_answer
from shopper.tools.browser.models.completion import Comparison, basket_check, checkout_state
from shopper.tools.browser.reading.checkout_pages import is_at_checkout
from shopper.tools.browser.results import RunVerdict
from shopper.tools.browser.state import BrowsingState

UNSUPPORTED = "The model's answer is not borne out by any page, so I leave it out."
PARTLY_SUPPORTED = "I left out what the model said that I could not find on the pages."


@dataclass
class AnswerReview:
    answer: Answer
    task: Task
    said: str  # the task's text
    state: BrowsingState

    @property
    def objections(self) -> list[str]:
        """What the model is told, once, so that it can correct its answer or go on with the task."""
        faults = [f"{json.dumps(text, ensure_ascii=False)}: {why}" for text, why in self._text.faults]
        if self._only_restates_changes:
            faults = []
        if not self.answer.done:
            return faults
        undone = [] if self._basket.ok else [self._basket.note]
        return [*undone, *self._comparison.objections, *faults]

    @property
    def verdict(self) -> RunVerdict:
        facts = [self._changes, checkout_state(self.state.page) if self.task.orders else ""]
        if not self.answer.done:
            return self._verdict(False, "The model gave up.", *facts, self._words)
        if not self._basket.ok:
            return self._verdict(False, f"The model said that it was done, but {self._basket.note}.")
        if self.task.places or (self.task.orders and not is_at_checkout(self.state.page)):
            short = "The order was not placed." if self.task.places else "The checkout was not reached."
            return self._verdict(False, short, *facts, self._words)
        if not (any(facts) or self._products or self._text.sentences):
            return RunVerdict(done=False, answer=UNSUPPORTED)
        found = f"I found {'; '.join(map(results.describe_product, self._products))}." if self._products else ""
        if not any(facts):
            facts = [found]
        return self._verdict(True, *facts, self._comparison.summary, self._words)

    def _verdict(self, done: bool, *parts: str) -> RunVerdict:
        return RunVerdict(done=done, answer=" ".join(filter(None, parts)), products=self._products if done else [])

    @cached_property
    def _text(self) -> CheckedText:
        return check_answer(self.answer.text, self.said, self.state)

    @cached_property
    def _basket(self) -> Outcome:
        return basket_check(self.task, self.said, self.state) or worked("")

    @cached_property
    def _products(self) -> list[Product]:
        seen = self.state.products
        return [seen[n - 1] for n in dict.fromkeys(self.answer.products) if 0 < n <= len(seen)] or self._text.named

    @cached_property
    def _comparison(self) -> Comparison:
        return Comparison(self.task, self.state, self._products)

    @property
    def _changes(self) -> str:
        return results.describe_changes(self.state.added, self.state.removed)

    @property
    def _only_restates_changes(self) -> bool:
        return bool(self._changes) and all(why == CLAIMS_AN_ACTION for _, why in self._text.faults)

    @property
    def _words(self) -> str:
        is_cut = any(why != CLAIMS_AN_ACTION for _, why in self._text.faults)
        return " ".join(filter(None, [self._accepted_words, PARTLY_SUPPORTED if is_cut else ""]))

    @property
    def _accepted_words(self) -> str:
        if not self._text.sentences:
            return ""
        quotes = [
            quote if len(quote) <= MAX_QUOTE_LENGTH else f"{quote[:MAX_QUOTE_LENGTH]}…" for quote in self._text.quotes
        ]
        passages = f" The shop's words: {'; '.join(f'“{quote}”' for quote in quotes)}" if quotes else ""
        return f"The model says: “{' '.join(self._text.sentences)}”{passages}"

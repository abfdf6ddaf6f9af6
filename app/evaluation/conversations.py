"""Plays a script's conversations, each time as a new shopper."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import comb
from statistics import mean

from shopper.app.evaluation.checks import StepOutcome, unmet
from shopper.app.evaluation.sandbox import Sandbox
from shopper.app.evaluation.script import Step
from shopper.domain.orders import Line
from shopper.domain.products import Product
from shopper.domain.replies import Reply

FORM = {"email": "sam@example.com", "address": "Sam Lee, 12 Elm Street, Springfield, IL 62701, US"}


@dataclass(frozen=True)
class Miss:
    step: int
    message: str
    wanted: str
    got: str


def play(steps: list[Step], sandbox: Sandbox) -> Miss | None:
    """The first step that does not hold."""
    shopper = _Shopper(sandbox)
    misses = (shopper.take(number, step) for number, step in enumerate(steps, 1))
    miss = next(filter(None, misses), None)
    sandbox.restock(shopper.user)
    return miss


def pass_k(passes: Sequence[int], runs: int, k: int) -> float:
    """The chance that k runs of a conversation all pass, from each one's passes in `runs` runs."""
    return mean(comb(passed, k) / comb(runs, k) for passed in passes)


@dataclass
class _Shopper:
    sandbox: Sandbox
    user: str = field(default_factory=lambda: uuid.uuid4().hex)
    thread: str = "first"
    reply: Reply = field(default_factory=lambda: Reply(text="", phase="inquiry"))
    listed: list[Product] = field(default_factory=list)

    def take(self, number: int, step: Step) -> Miss | None:
        text = self._message_for(step)
        if text is None:
            return Miss(number, f"choice {step.choose}", "a question with that choice", self.reply.text)
        cart_before = self.reply.cart
        self._prepare(step)
        self._send(text, step)
        if step.then_yes and self.reply.question:
            self._send("yes", step)
        faults = unmet(step, self._outcome(cart_before))
        if self.reply.phase == "search" and self.reply.products:
            self.listed = self.reply.products
        return Miss(number, text, "; ".join(faults), self.reply.text) if faults else None

    def _message_for(self, step: Step) -> str | None:
        """None if the step picks a choice that the last reply did not offer."""
        if not step.choose:
            return step.say or step.type or ""
        choices = self.reply.question.choices if self.reply.question else []
        return choices[step.choose - 1] if step.choose <= len(choices) else None

    def _prepare(self, step: Step) -> None:
        if step.restart:
            self.sandbox.restart()
        if step.become:
            self.sandbox.assistant.set_persona(self.user, step.become)
        self.thread = step.thread or self.thread

    def _send(self, text: str, step: Step) -> None:
        """Fills in the checkout's form, unless the step is waiting for that very question."""
        self.reply = self.sandbox.assistant.send(text, user=self.user, thread=self.thread)
        for _ in FORM:
            kind = self.reply.question.kind if self.reply.question else ""
            if self.reply.phase == "confirm" and kind in FORM and kind != step.asks and not step.type:
                self.reply = self.sandbox.assistant.send(FORM[kind], user=self.user, thread=self.thread)

    def _outcome(self, cart_before: list[Line]) -> StepOutcome:
        assistant = self.sandbox.assistant
        lookup = assistant.services.catalogs.store.lookup
        return StepOutcome(
            reply=self.reply,
            profile=assistant.profile(self.user),
            orders=assistant.orders(self.user),
            cart_before=cart_before,
            listings=list(filter(None, (lookup(product.key) for product in self.reply.products))),
            listed=self.listed,
            starting_prices=self.sandbox.starting_prices,
        )

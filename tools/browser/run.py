"""One task from its first page to its result. The graph's nodes call these steps in turn."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from shopper.domain.errors import ShopError
from shopper.tools.browser import results
from shopper.tools.browser.actions import Action, Answer, Outcome, worked
from shopper.tools.browser.auto.baskets import note_first_basket
from shopper.tools.browser.held_clicks import HeldError
from shopper.tools.browser.policies import Policy
from shopper.tools.browser.reading.checkout_steps import is_still_checking_out
from shopper.tools.browser.report import ReportStep, RunReport
from shopper.tools.browser.results import Result, RunVerdict
from shopper.tools.browser.safeguards import HeldClick

UNCONFIRMED = "I made the click, and the shop confirmed no order. Check with the shop before trying again."
ONLY_A_STEP = "the shopper allowed the click, and it placed no order: the checkout goes on"


class Run:
    def __init__(self, policy: Policy, report: RunReport, user: str | None) -> None:
        self._policy, self._report, self.user = policy, report, user
        self._driver = policy.driver
        self._script = policy.script()
        self.action: Action | None = None
        self.outcome: Outcome | None = None
        self.verdict: RunVerdict | None = None
        self.held: HeldClick | None = None  # only where the shopper can be shown a total
        self._held_at = 0.0

    @property
    def url(self) -> str:
        return self._driver.state.page.url

    @property
    def step(self) -> ReportStep:
        return self._report.steps[-1]

    @contextmanager
    def _ending_on_error(self) -> Iterator[None]:
        try:
            yield
        except ShopError as error:
            self.held = error.held if isinstance(error, HeldError) and error.held.total else None
            self._held_at = time.monotonic()
            self.verdict = RunVerdict(done=False, answer=results.sentence(error))

    def open(self) -> None:
        with self._ending_on_error():
            self._driver.open(self._driver.state.start)
            if self._policy.task.adds or (self.user and self._policy.model):
                self._driver.play(note_first_basket(self._driver.state), counted=False)

    def observe(self) -> None:
        with self._ending_on_error():
            self._driver.observe()

    def decide(self) -> None:
        with self._ending_on_error():
            try:
                self.action = self._script.send(self.outcome) if self.outcome else next(self._script)
            except StopIteration as end:
                self.verdict = end.value
                return
            self._driver.note(self.action)
            self._driver.limits.count(self.action, self._driver.state)

    def act(self) -> None:
        assert self.action
        with self._ending_on_error():
            outcome = self._policy.off_the_page(self.action)
            self._is_off_page = outcome is not None
            self.action = self._policy.on_the_page(self.action)
            self.outcome = outcome or self._driver.act(self.action)

    def verify(self) -> None:
        assert self.action and self.outcome
        with self._ending_on_error():
            if self._is_off_page:
                self._driver.note(self.action, self.outcome)
            else:
                self.outcome = self._driver.verify(self.action, self.outcome)

    def release(self) -> None:
        """Makes the held click, at most once. Call it only after the shopper has said yes to its total."""
        held, self.held = self.held, None
        assert held
        with self._ending_on_error():
            self._driver.limits.extend(time.monotonic() - self._held_at)  # waiting for the shopper does not count
            confirmation = self._driver.release(held)
            if confirmation is None and self._was_only_a_step(held):
                self.verdict = None
                self.outcome = worked(ONLY_A_STEP)
                return
            self._driver.record_last()
            if confirmation is None:
                self.verdict = RunVerdict(done=False, answer=UNCONFIRMED)
            else:
                self._driver.state.basket = []
                self.verdict = RunVerdict(
                    done=True, answer=f"The shop confirms the order for {held.total}. {confirmation}".strip()
                )

    def _was_only_a_step(self, held: HeldClick) -> bool:
        """Whether the click only moved on: its button was not labelled as ordering, and the checkout is still open."""
        page = self._driver.state.page
        return not held.is_sure and page.observation.status < 400 and is_still_checking_out(page)

    def result(self) -> Result:
        assert self.verdict
        status = "done" if self.verdict.done else "failed"
        if self._report.steps and not self.step.action:
            self._driver.note(Answer(text=self.verdict.answer, done=self.verdict.done, thought="I stop here."))
        self._report.write(status, self.verdict.answer)
        facts = {"answer": self.verdict.answer, "products": self.verdict.products, "basket": self._driver.state.basket}
        return Result.model_validate(facts | {"status": status, "report": str(self._report.path)})

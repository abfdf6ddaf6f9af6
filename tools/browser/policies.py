"""Chooses the policy for a mode, and carries out the tools that do not touch the page."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from shopper.domain.errors import ShopError
from shopper.domain.products import as_product
from shopper.domain.queries import Query
from shopper.tools.browser import actions
from shopper.tools.browser.actions import Action, Outcome, Script, failed, worked
from shopper.tools.browser.auto.baskets import open_basket
from shopper.tools.browser.auto.policy import auto
from shopper.tools.browser.auto.tasks import Task, read_task
from shopper.tools.browser.errors import TaskError
from shopper.tools.browser.models import agents, strict
from shopper.tools.browser.models.calls import BrowserModel
from shopper.tools.browser.models.completion import basket_check, completion
from shopper.tools.browser.models.review import AnswerReview
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.checkout_pages import can_take_order, is_at_checkout
from shopper.tools.browser.reading.checkout_steps import order_button
from shopper.tools.browser.results import RunVerdict, describe_product
from shopper.tools.models.registry import Models
from shopper.tools.models.usage import Usage
from shopper.tools.network.client import Client
from shopper.tools.settings import Settings

if TYPE_CHECKING:
    from shopper.tools.browser.driver import Driver

Mode = Literal["auto", "strict", "single", "multi"]
MODES: tuple[Mode, ...] = ("auto", "strict", "single", "multi")
ANSWER_AGAIN = "Go on with the task if need be, then give the whole answer again"


def mode_of(asked: str | None, settings: Settings) -> Mode:
    has_model = Models(settings, Usage(), []).has("browser")
    name = asked or settings.browser_mode or ("single" if has_model else "auto")
    if not (mode := next((mode for mode in MODES if mode == name), None)):
        raise TaskError(f"The mode must be one of {', '.join(MODES)}.")
    if mode != "auto" and not has_model:
        raise TaskError(
            f"The mode {mode} needs a model: set OPENAI_API_KEY or OPENAI_BASE_URL, name another provider's in "
            "SHOPPER_SHOPPING_MODEL, or use the mode auto."
        )
    return mode


@dataclass
class Policy:
    mode: Mode
    text: str
    driver: "Driver"
    settings: Settings
    client: Client
    model: BrowserModel | None  # None in the mode auto

    @cached_property
    def task(self) -> Task:
        return read_task(self.text)

    def script(self) -> Script[RunVerdict]:
        if not self.model:
            return (yield from auto(self.task, self.driver.state))
        decide = {"strict": strict.strict, "single": agents.single, "multi": agents.multi}[self.mode]
        moves = decide(self.text, self.driver.state, self.model)
        sent_back = False
        action = next(moves)
        while True:
            if isinstance(action, actions.Answer):
                if control := self._waiting_click(action):
                    action = moves.send((yield actions.Click(element=control.n, thought=action.thought)))
                    continue
                review = yield from self._review(action)
                if sent_back or not review.objections:
                    self.driver.note(action)
                    return review.verdict
                problem = f"the answer was not given, because: {'; '.join(review.objections)}. {ANSWER_AGAIN}"
                action = actions.InvalidReply(problem=problem, thought=action.thought)
                sent_back = True
            action = moves.send((yield action))

    def _waiting_click(self, answer: actions.Answer) -> Control | None:
        """The ordering click that the model stopped short of. Attempting it holds it, and asks the shopper."""
        page = self.driver.state.page
        if self.driver.ambiguous_click and (self.task.places or not answer.done or not self.task.adds):
            return page.observation.find(self.driver.ambiguous_click)
        button = order_button(page) if self.task.places and answer.done and can_take_order(page) else None
        return button if button and not button.disabled else None

    def _review(self, answer: actions.Answer) -> Script[AnswerReview]:
        state = self.driver.state
        check = basket_check(self.task, self.text, state)
        if answer.done and check and not check.ok and not (state.page.is_basket or is_at_checkout(state.page)):
            # An "Add" button may not have been recognised as one, so the basket is read again.
            state.keep_basket((yield from open_basket(state)) or state.basket)
        return AnswerReview(answer, self.task, self.text, state)

    def off_the_page(self, action: Action) -> Outcome | None:
        """Carries out an action that needs no browser. None for any other."""
        match action:
            case actions.InvalidReply():
                return failed(action.problem)
            case actions.LogStep():
                return worked("noted")
            case actions.VerifyCompletion():
                return completion(self.task, self.text, self.driver.state)
            case actions.AskVision():
                seen = self.model.describe(self.driver.state.picture, action.question) if self.model else None
                if seen is None:
                    return failed("no model that can see is set")
                return worked(f"the vision model says: {seen}")
            case actions.SearchWeb():
                return self._search_web(action.query)
        return None

    def on_the_page(self, action: Action) -> Action:
        if not isinstance(action, actions.GoToSearchEngine):
            return action
        engine = str(self.settings.search_engine)
        self.driver.sites.admit(engine)
        return actions.Navigate(url=engine, thought=action.thought)

    def _search_web(self, words: str) -> Outcome:
        """The run may then also open the sites of the products that were found."""
        from shopper.tools.web_search.search import WebSearch

        try:
            products = [
                as_product(listing) for listing in WebSearch(self.settings, self.client).search(Query(words=words))
            ]
        except ShopError as error:
            return failed(str(error))
        for product in products:
            self.driver.sites.admit(product.url or "")
        found = [f"product {self.driver.state.number(one)}: {describe_product(one)}, at {one.url}" for one in products]
        return worked("; ".join(found)) if found else failed("the search found no product pages")

"""The one factory of policies, and the tools that do not touch the page."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from shopper.domain.errors import ShopError
from shopper.domain.products import as_product
from shopper.domain.queries import Query
from shopper.tools.browser import actions
from shopper.tools.browser.actions import Action, Outcome, Script, failed, worked
from shopper.tools.browser.auto.policy import auto
from shopper.tools.browser.auto.tasks import Task, read_task
from shopper.tools.browser.errors import TaskError
from shopper.tools.browser.models.answers import completion, verdict
from shopper.tools.browser.results import Verdict, described
from shopper.tools.network.client import Client
from shopper.tools.settings import Settings

if TYPE_CHECKING:
    from shopper.tools.browser.driver import Driver
    from shopper.tools.browser.models.mind import Mind

Mode = Literal["auto", "strict", "single", "multi"]
MODES: tuple[Mode, ...] = ("auto", "strict", "single", "multi")


def mode_of(asked: str | None, settings: Settings) -> Mode:
    has_model = bool(settings.openai_api_key or settings.openai_base_url)
    name = asked or settings.browser_mode or ("single" if has_model else "auto")
    if not (mode := next((mode for mode in MODES if mode == name), None)):
        raise TaskError(f"The mode must be one of {', '.join(MODES)}.")
    if mode != "auto" and not has_model:
        raise TaskError(f"The mode {mode} needs a model: set OPENAI_API_KEY or OPENAI_BASE_URL, or use the mode auto.")
    return mode


@dataclass
class Policy:
    mode: Mode
    text: str
    driver: "Driver"
    settings: Settings
    client: Client

    @cached_property
    def task(self) -> Task:
        return read_task(self.text)

    @cached_property
    def _mind(self) -> "Mind":
        from shopper.tools.browser.models.mind import Mind  # langchain_openai takes two seconds to load

        return Mind(self.settings, self.driver.limits)

    def script(self) -> Script[Verdict]:
        if self.mode == "auto":
            return (yield from auto(self.task, self.driver.sight))
        from shopper.tools.browser.models import agents, strict

        decide = {"strict": strict.strict, "single": agents.single, "multi": agents.multi}[self.mode]
        answer = yield from decide(self.text, self.driver.sight, self._mind)
        self.driver.note(answer)
        return verdict(answer, self.task, self.text, self.driver.sight)

    def off_the_page(self, action: Action) -> Outcome | None:
        """None for an action that the browser carries out."""
        match action:
            case actions.Fumble():
                return failed(action.problem)
            case actions.LogStep():
                return worked("noted")
            case actions.VerifyCompletion():
                return completion(self.task, self.driver.sight)
            case actions.AskVision():
                seen = self._mind.describe(self.driver.sight.picture, action.question)
                return (
                    failed("no model that can see is set") if seen is None else worked(f"the vision model says: {seen}")
                )
            case actions.SearchWeb():
                return self._search_web(action.query)
        return None

    def on_the_page(self, action: Action) -> Action:
        if not isinstance(action, actions.GoToSearchEngine):
            return action
        self.driver.sites.admit(engine := str(self.settings.search_engine))
        return actions.Navigate(url=engine, thought=action.thought)

    def _search_web(self, words: str) -> Outcome:
        """The sites of the products that the owner's search service finds join those that the run was given."""
        from shopper.tools.shops.web.shop import WebShop

        try:
            products = [
                as_product(listing) for listing in WebShop(self.settings, self.client).search(Query(words=words))
            ]
        except ShopError as error:
            return failed(str(error))
        for product in products:
            self.driver.sites.admit(product.url or "")
        found = [f"product {self.driver.sight.number(one)}: {described(one)}, at {one.url}" for one in products]
        return worked("; ".join(found)) if found else failed("the search found no product pages")

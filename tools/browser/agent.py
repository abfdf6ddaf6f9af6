"""Starts runs, and keeps each until it has ended or the shopper has answered its held click."""

import secrets
import threading
from typing import TYPE_CHECKING

from shopper.domain.errors import ForbiddenError
from shopper.tools.browser.chromium import Chromium
from shopper.tools.browser.errors import TaskError
from shopper.tools.browser.folders import folder_of
from shopper.tools.browser.limits import RunLimits
from shopper.tools.browser.models.calls import BrowserModel, browser_models
from shopper.tools.browser.policies import Policy, mode_of
from shopper.tools.browser.report import RunReport
from shopper.tools.network.addresses import web_url
from shopper.tools.network.client import Client
from shopper.tools.settings import LOCAL_USER, Settings

if TYPE_CHECKING:
    from shopper.tools.browser.run import Run

MAX_TASK_LENGTH, MAX_RUNS = 2000, 4


def site_address(text: str) -> str:
    try:
        return str(web_url(text if "://" in text else f"https://{text}"))
    except ForbiddenError as error:
        raise TaskError("The shop's address must be an http or https one, with no password in it.") from error


def check_task(task: str) -> None:
    if not 0 < len(task.strip()) <= MAX_TASK_LENGTH:
        raise TaskError(f"Say what to do at the shop, in at most {MAX_TASK_LENGTH:,} characters.")


class Agent:
    def __init__(self, settings: Settings, client: Client, headed: bool = False) -> None:
        self._settings, self._client = settings, client
        self.chromium = Chromium(settings, client.guard, headed=headed)
        self._models = browser_models(settings)
        self._runs: dict[str, Run] = {}
        self._lock = threading.Lock()

    def begin(self, url: str, task: str, mode: str | None, user: str | None) -> str:
        """Returns the run's id. A named shopper has one session, so their new run ends their last one."""
        chosen = mode_of(mode, self._settings)
        url = site_address(url)
        id = secrets.token_hex(8)
        check_task(task)
        limits = RunLimits(self._settings)
        model = None if chosen == "auto" else BrowserModel(self._models, self._settings, limits)
        with self._lock:
            own = [key for key, run in self._runs.items() if user and run.user == user]
            for other in own + [*self._runs][:-MAX_RUNS]:
                self.end(other)
            session = self.chromium.session(user or id, persistent=bool(user))
            from shopper.tools.browser.driver import Driver  # these need Playwright, which is now known to be there
            from shopper.tools.browser.run import Run

            report = RunReport.begin(folder_of(self._settings.home, user or LOCAL_USER), task)
            driver = Driver(session, url, limits, report)
            self._runs[id] = Run(Policy(chosen, task, driver, self._settings, self._client, model), report, user)
        return id

    def run(self, id: str) -> "Run | None":
        return self._runs.get(id)

    def end(self, id: str) -> None:
        run = self._runs.pop(id, None)
        if run and run.user:
            self.chromium.session(run.user).save()
        elif run:
            self.chromium.reset(id, persistent=False)

    def close(self) -> None:
        for id in [*self._runs]:
            self.end(id)
        self.chromium.close()

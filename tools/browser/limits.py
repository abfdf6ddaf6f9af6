"""When a run must stop: too many steps, seconds or tokens, or the same thing again and again."""

import time
from collections import Counter

from shopper.tools.browser.actions import Action, Wait
from shopper.tools.browser.errors import StoppedError
from shopper.tools.browser.state import BrowsingState
from shopper.tools.settings import Settings

MAX_REPEATS, MAX_WAITS = 3, 8


class RunLimits:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._deadline = time.monotonic() + settings.browser_seconds
        self._repeats = Counter[tuple[object, ...]]()
        self.steps = self.tokens = 0

    @property
    def seconds_left(self) -> float:
        self.check_time()
        return self._deadline - time.monotonic()

    def check_time(self) -> None:
        if time.monotonic() >= self._deadline:
            seconds = self._settings.browser_seconds
            raise StoppedError(f"the limit of {seconds:g} seconds was reached (SHOPPER_BROWSER_SECONDS)")

    def extend(self, seconds: float) -> None:
        self._deadline += seconds

    def check_tokens(self) -> None:
        if self.tokens >= self._settings.browser_tokens:
            raise StoppedError(
                f"the limit of {self._settings.browser_tokens:,} tokens was reached (SHOPPER_BROWSER_TOKENS)"
            )

    def count(self, action: Action, state: BrowsingState) -> None:
        """Counts a step. A loop of any length shows as the same action on the same page."""
        if self.steps >= self._settings.browser_steps:
            raise StoppedError(f"the limit of {self.steps} steps was reached (SHOPPER_BROWSER_STEPS)")
        self.check_time()
        self.steps += 1
        key = (state.page.fingerprint, str(state.basket), str(action))
        self._repeats[key] += 1
        if self._repeats[key] > (MAX_WAITS if isinstance(action, Wait) else MAX_REPEATS):
            raise StoppedError("I was going round in circles")

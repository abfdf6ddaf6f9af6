"""The shoppers' store, when the personalization agent keeps it. Every call names its shopper, and needs no context."""

from collections.abc import Callable, Sequence
from typing import Any

from shopper.domain.memory import Event, Preference, Profile
from shopper.tools.remote.calls import Details, ForgetPreferences, GetPreferences, Remembered, SavePreferences
from shopper.tools.remote.client import AgentClient
from shopper.tools.storage.shoppers import Shoppers
from shopper.tools.tracing import tool

MISSING = "I can't see your sizes, budgets, exclusions or contact details, and I won't go on without them"


class RemoteShoppers:
    def __init__(self, client: AgentClient, local: Shoppers) -> None:
        self._client = client
        self._local = local

    def profile(self, user: str) -> Profile:
        return self._client.ask(GetPreferences(skill="get_preferences", user=user), Remembered).profile

    def known(self, user: str) -> list[Preference | Event]:
        return self._client.ask(GetPreferences(skill="get_preferences", user=user, itemized=True), Remembered).items

    @tool
    def update(self, user: str, columns: dict[str, Any]) -> None:
        self._save(user, details=Details(**columns))

    @tool
    def remember(self, user: str, preferences: Sequence[Preference]) -> None:
        self._save(user, preferences=preferences)

    @tool
    def record(self, user: str, acts: Sequence[Event]) -> None:
        if acts:
            self._save(user, events=acts)

    @tool
    def forget(self, user: str, unwanted: Callable[[Preference | Event], bool]) -> list[Preference | Event]:
        """A predicate cannot be sent, so it runs here, and the items that it picks are sent."""
        call = ForgetPreferences(skill="forget_preferences", user=user, items=list(filter(unwanted, self.known(user))))
        return self._client.ask(call, Remembered).items

    @tool
    def erase(self, user: str) -> None:
        self._client.ask(ForgetPreferences(skill="forget_preferences", user=user, everything=True), Remembered)
        self._local.erase(user)  # standing quotes hold an address, and they are kept on this side

    def _save(self, user: str, **what: Any) -> None:
        self._client.ask(SavePreferences(skill="save_preferences", user=user, **what), Remembered)

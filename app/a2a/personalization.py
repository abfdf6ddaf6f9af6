"""The personalization agent. It stores everything by shopper, not by context, and reads no catalog."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from shopper.app.a2a.auth import Caller
from shopper.app.assistant import Assistant
from shopper.domain.errors import ShopperError
from shopper.domain.memory import Event, Preference, Profile
from shopper.domain.render.markdown import bullets, plain
from shopper.domain.stated_preferences import is_among, validated
from shopper.tools.identity.sessions import Sessions
from shopper.tools.remote.calls import (
    ForgetPreferences,
    GetPreferences,
    PersonalizationCall,
    Remembered,
    SavePreferences,
    SetPersonaCall,
)


class PersonalizationAgent:
    calls: TypeAdapter[Any] = TypeAdapter(PersonalizationCall)

    def __init__(self, assistant: Assistant) -> None:
        self._assistant = assistant
        self._shoppers = assistant.services.shoppers

    def parse_text(self, text: str) -> object:
        raise ShopperError('I take calls such as {"skill": "get_preferences"}. Plain words go to the orchestrator.')

    def answer(self, call: PersonalizationCall, caller: Caller) -> tuple[Callable[[], str], Remembered]:
        user = _target_user(call, caller)
        items: list[Preference | Event] = []
        match call:
            case GetPreferences(itemized=True):
                items = self._shoppers.known(user)
            case SavePreferences():
                self._save(user, call, caller)
            case ForgetPreferences(everything=True):
                self._shoppers.erase(user)
                if caller.is_service:  # the orchestrator is erasing them, and may have another database
                    Sessions(self._assistant.services.database).end_all(user)
            case ForgetPreferences():
                is_unwanted = call.items.__contains__ if caller.is_service else partial(is_among, call.items)
                items = self._shoppers.forget(user, is_unwanted)
            case SetPersonaCall():
                self._assistant.set_persona(user, call.persona)
        profile = self._shoppers.profile(user)
        return partial(_as_text, profile), Remembered(profile=profile, items=items)

    def _save(self, user: str, call: SavePreferences, caller: Caller) -> None:
        if (call.events or call.details) and not caller.is_service:
            raise ShopperError("`events` and `details` need the service token.")
        if call.preferences:
            self._shoppers.remember(user, call.preferences if caller.is_service else validated(call.preferences))
        if call.details and (columns := call.details.model_dump(exclude_unset=True)):
            self._shoppers.update(user, columns)
        self._shoppers.record(user, call.events)


def _target_user(call: PersonalizationCall, caller: Caller) -> str:
    if caller.is_service and call.user:
        return call.user
    if caller.user and call.user in (None, caller.user):
        return caller.user
    raise ShopperError("Name the `user`." if caller.is_service else "A shopper's token opens their own profile alone.")


def _as_text(profile: Profile) -> str:
    facts = [f"persona: {profile.persona}"] if profile.persona else []
    for preference in profile.preferences.stated:
        topic = f"{preference.topic} for {preference.kind}" if preference.kind else preference.topic
        facts.append(f"{topic}: {preference.value}")
    return bullets([plain(fact) for fact in facts]) or "No preferences are remembered."

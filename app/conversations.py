"""The graph as every way in runs it: by shopper and thread, one turn at a time."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from langchain_core.messages import HumanMessage

from shopper.app.thread_ids import config_of, thread_id_of
from shopper.domain.commands import Command, Ref
from shopper.domain.errors import ShopperError
from shopper.domain.replies import MAX_MESSAGE_LENGTH, OnEvent, Reply
from shopper.domain.unicode import replace_surrogates
from shopper.graph.build import compile_graph
from shopper.nodes.shortcuts import COMMANDS, PICKED, VIA
from shopper.nodes.state import Conversation
from shopper.nodes.turn import SENT_AT
from shopper.tools.erasing import erase_shopper
from shopper.tools.services import Services
from shopper.tools.storage.checkpoints import Checkpoints
from shopper.tools.storage.turn_cache import one_turn
from shopper.tools.vision.blocks import with_image

# Sees the message and the conversation just before the turn, and raises to stop it.
TurnGuard = Callable[[str, Conversation], None]


class Conversations:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.checkpoints = Checkpoints(services.database)
        self.graph = compile_graph(lambda: services, self.checkpoints)

    def state(self, user: str, thread: str) -> Conversation:
        """The conversation as its last turn left it."""
        return Conversation.model_validate(self.graph.get_state(config_of(thread_id_of(user, thread))).values)

    def send(
        self,
        text: str,
        user: str,
        thread: str,
        *,
        via: str | None = None,
        photo: bytes | None = None,
        commands: Sequence[Command] = (),
        picked: Sequence[Ref] = (),
        sent_at: float | None = None,
        guard: TurnGuard | None = None,
        on_event: OnEvent | None = None,
    ) -> Reply:
        """Runs one turn.

        `via` is "click" or "search" for a message that was not typed. `commands` are served in place of the text, and
        `picked` holds the options chosen on the page. `sent_at` is when the message arrived, if it has waited since.
        """
        if not user or not thread:
            raise ShopperError("`user` and `thread` cannot be empty.")
        text = _bounded(text)
        marks = {
            VIA: via,
            SENT_AT: sent_at or time.time(),
            COMMANDS: [command.model_dump(mode="json") for command in commands],
            PICKED: [ref.model_dump(mode="json", exclude_defaults=True) for ref in picked],
        }
        message = HumanMessage(
            text if photo is None else with_image(text, photo),
            additional_kwargs={name: mark for name, mark in marks.items() if mark},
        )
        thread_id = thread_id_of(user, thread)
        with self._services.database.lock("thread", thread_id), one_turn():  # two runs at once would lose a turn
            if guard:
                guard(text, self.state(user, thread))
            return self._run(message, user, thread_id, on_event)

    def erase(self, user: str, thread: str) -> None:
        """For a caller who has the shopper's yes already. It waits for a turn that is under way on the thread."""
        with self._services.database.lock("thread", thread_id_of(user, thread)):
            erase_shopper(self._services, user)

    def _run(self, message: HumanMessage, user: str, thread_id: str, on_event: OnEvent | None) -> Reply:
        parts: Iterator[Any] = self.graph.stream(
            {"messages": [message]},
            config_of(thread_id),
            context={"user_id": user},
            durability="exit",
            stream_mode=["values", "custom"] if on_event else ["values"],
        )
        for mode, part in parts:
            if mode == "values":
                values = part
            elif on_event:
                on_event(part)
        return Reply.model_validate(values["reply"])


def _bounded(text: str) -> str:
    """An overlong message is cut so that it is still too long, and the turn refuses it."""
    text = text.strip()
    if len(text) > MAX_MESSAGE_LENGTH:
        text = f"{text[:MAX_MESSAGE_LENGTH]}…"
    return replace_surrogates(text)

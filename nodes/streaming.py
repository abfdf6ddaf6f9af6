"""What a caller can watch while a turn runs: its progress, and the reply as it grows."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context

from langchain_core.messages import AIMessageChunk
from langgraph.config import get_stream_writer
from langgraph.graph.message import push_message

from shopper.nodes.state import TurnState

TELL_EVERY_SECONDS = 1.5
PROGRESS = {
    "understand": "Reading your message",
    "agent": "Thinking",
    "search": "Searching the shop",
    "explore": "Looking at the details",
    "confirm": "Checking price and stock",
    "finalize": "Placing your order",
    "remember": "Going through my notes",
    "orders": "Looking up your orders",
    "policies": "Reading the shop's policies",
    "watch": "Going through your watches",
    "respond": "Writing the answer",
}


def tell_progress(node: str) -> None:
    if node in PROGRESS:
        get_stream_writer()({"progress": PROGRESS[node]})


@contextmanager
def telling_progress(progress: Callable[[], str]) -> Iterator[None]:
    """For a step that may be long. A quick one says nothing."""
    write, ended = get_stream_writer(), threading.Event()

    def tell_changes() -> None:
        told = ""
        while not ended.wait(TELL_EVERY_SECONDS):
            if (now := progress()) != told:
                write({"progress": now})
                told = now

    teller = threading.Thread(target=copy_context().run, args=(tell_changes,), name="shopper-progress", daemon=True)
    teller.start()
    try:
        yield
    finally:
        ended.set()
        teller.join()


def stream_text(this_turn: TurnState, text: str) -> None:
    """`text` is the reply so far. The pieces that are streamed add up to the whole reply."""
    if piece := text[this_turn.streamed :]:
        this_turn.streamed = len(text)
        get_stream_writer()({"text": piece})
        push_message(AIMessageChunk(content=piece, id=reply_id(this_turn)), state_key=None)


def reply_id(this_turn: TurnState) -> str:
    return f"reply-{this_turn.heard}"

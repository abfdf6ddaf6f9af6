"""What a caller can watch while a turn runs: its progress, and the reply as it grows."""

from langchain_core.messages import AIMessageChunk
from langgraph.config import get_stream_writer
from langgraph.graph.message import push_message

from shopper.nodes.state import TurnState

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


def stream_text(work: TurnState, text: str) -> None:
    """`text` is the reply so far. The pieces that are streamed add up to the whole reply."""
    if piece := text[work.streamed :]:
        work.streamed = len(text)
        get_stream_writer()({"text": piece})
        push_message(AIMessageChunk(content=piece, id=reply_id(work)), state_key=None)


def reply_id(work: TurnState) -> str:
    return f"reply-{work.heard}"

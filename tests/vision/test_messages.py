"""Photos in messages to the graph, and what is kept of them."""

import base64
from pathlib import Path
from typing import Any

import pytest
from langchain_core.messages import HumanMessage
from support.databases import sql
from vision.stand_in import picture

from shopper import Assistant, build_graph
from shopper.tools.vision.photo_store import MAX_PER_SHOPPER

RED = picture("red")
ENCODED = base64.b64encode(RED).decode()
URL = f"data:image/png;base64,{ENCODED}"
BLOCKS: list[dict[str, Any]] = [
    {"type": "image", "base64": ENCODED, "mime_type": "image/png"},
    {"type": "image", "source_type": "base64", "data": ENCODED, "mime_type": "image/png"},
    {"type": "image", "url": URL},
    {"type": "image_url", "image_url": {"url": URL}},
    {"type": "image_url", "image_url": URL},
]

pytestmark = pytest.mark.usefixtures("shop")


def invoke(home: Path, messages: Any) -> dict[str, Any]:
    return build_graph(home).invoke({"messages": messages}, {"configurable": {"thread_id": "t"}})


def checkpointed(home: Path) -> bytes:
    return b"".join(file.read_bytes() for file in home.glob("checkpoints.db*"))


@pytest.mark.parametrize("block", BLOCKS, ids=range(len(BLOCKS)))
def test_an_image_block_is_searched_for_and_never_checkpointed(home: Path, block: dict[str, Any]) -> None:
    state = invoke(home, [{"role": "user", "content": [{"type": "text", "text": "under $20"}, block]}])
    assert [product["id"] for product in state["reply"]["products"]] == ["mug", "camp"]
    assert [message.content for message in state["messages"][:-1]] == ["[photo] under $20"]
    assert b"under $20" in checkpointed(home) and ENCODED[:40].encode() not in checkpointed(home)


def test_no_form_of_message_brings_an_image_into_a_checkpoint(home: Path) -> None:
    state = invoke(home, [("user", [BLOCKS[3]]), HumanMessage([BLOCKS[0], BLOCKS[3]])])
    assert "one photo at a time" in state["reply"]["text"]
    assert ENCODED[:40].encode() not in checkpointed(home)


def test_a_path_in_a_message_is_not_opened(home: Path, tmp_path: Path) -> None:
    for url in (str(tmp_path / "mug.png"), (tmp_path / "mug.png").as_uri()):
        reply = invoke(home, [HumanMessage([{"type": "image_url", "image_url": {"url": url}}])])["reply"]
        assert not reply["products"] and "attach the photo" in reply["text"]


def kept(home: Path) -> list[str]:
    return [reference for (reference,) in sql(home, "SELECT reference FROM photos")]


def test_forgetting_everything_erases_that_shoppers_photos_alone(shop: Assistant, home: Path) -> None:
    shop.send(image=RED, user="ben")
    bens = kept(home)
    shop.send(image=RED, user="ana")
    shop.send("forget everything", user="ana")
    shop.send("yes", user="ana")
    assert bens and kept(home) == bens


def test_only_a_shoppers_latest_photos_are_kept(shop: Assistant, home: Path) -> None:
    references = [shop.services.photos.keep("ana", RED) for _ in range(MAX_PER_SHOPPER + 2)]
    assert set(kept(home)) == set(references[2:])


def test_an_old_photo_is_pruned_and_then_asked_for_again(shop: Assistant, home: Path) -> None:
    shop.send(image=RED)
    sql(home, "UPDATE photos SET kept_at = 0")
    shop.services.photos.store.prune()
    assert kept(home) == [] and "send it again" in shop.send("under $20").text

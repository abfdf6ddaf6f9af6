import base64
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from support.chat import ids
from support.dev_server import dev_server
from support.model_server import ModelServer, Says, failure, model_in_use
from vision.stand_in import picture

from shopper import Assistant

Opener = Callable[..., Assistant]


@pytest.fixture
def server(monkeypatch: pytest.MonkeyPatch) -> Iterator[ModelServer]:
    monkeypatch.setenv("SHOPPER_VISION_MODEL", "sighted")
    monkeypatch.setenv("SHOPPER_SHOPPING_MODEL", "blind")
    with model_in_use(monkeypatch) as started:
        yield started


def test_a_model_describes_the_photo_in_the_catalogs_own_words(server: ModelServer, open_shop: Opener) -> None:
    server.answer = lambda request: Says(json.dumps({"thing": "Zorblax mug", "details": "enamel, ninety bucks"}))
    reply = open_shop(SHOPPER_PHOTO_MODEL="off").send("under $20", image=picture("red"))
    assert set(ids(reply)) == {"camp", "mug"}
    assert "zorblax" not in reply.text.lower() and "ninety" not in reply.text
    [request] = server.requests
    assert request["model"] == "sighted"
    assert request["messages"][1]["content"][0]["image_url"]["url"].startswith("data:image/jpeg;base64,")


@pytest.mark.parametrize("thing", ["", "red zorblax", "bicycle"])
def test_a_thing_that_is_not_sold_gets_no_products(server: ModelServer, open_shop: Opener, thing: str) -> None:
    server.answer = lambda request: Says(json.dumps({"thing": thing, "details": "red"}))
    assert not open_shop().send(image=picture("red")).products


def test_the_local_model_takes_over_in_an_outage(server: ModelServer, open_shop: Opener) -> None:
    server.answer = lambda request: failure(500)
    assert ids(open_shop().send(image=picture("blue")))[0] == "jacket"
    assert "can't look at photos just now" in open_shop(SHOPPER_PHOTO_MODEL="off").send(image=picture("blue")).text


def test_a_photo_sent_through_the_dev_server_stays_out_of_checkpoints(
    server: ModelServer, shop: Assistant, home: Path, tmp_path: Path
) -> None:
    pytest.importorskip("langgraph_api")
    server.answer = lambda request: Says(json.dumps({"thing": "mug"}))
    encoded = base64.b64encode(picture("red")).decode()
    message = {"role": "user", "content": [{"type": "image", "base64": encoded, "mime_type": "image/png"}]}
    with dev_server(tmp_path) as client:
        state: Any = client.runs.wait(client.threads.create()["thread_id"], "shopper", input={"messages": [message]})
    assert state["reply"]["products"]
    stored = b"".join(file.read_bytes() for file in home.glob("checkpoints.db*"))
    assert b"[photo]" in stored and encoded[:40].encode() not in stored

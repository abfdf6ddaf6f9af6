from types import SimpleNamespace

import pytest
from models.rig import PATIENCE, Rig
from PIL import Image
from support.model_server import Says

from shopper.tools.models.errors import BadOutputError
from shopper.tools.vision.describing import Describer, PhotoDescription


def described(server, text):
    server.answer = lambda request: Says(text)
    photo_store = SimpleNamespace(open=lambda photo: Image.new("RGB", (8, 8)))
    return Describer(Rig(vision_model="sighted").models.get("vision"), photo_store, PATIENCE).describe("photo")


@pytest.mark.parametrize(
    "text",
    [
        '{"thing": "mug", "details": "red enamel"}',
        'Sure:\n```json\n{"thing": "mug", "details": ["red", "enamel"]}\n```',
    ],
)
def test_json_is_found_in_the_text(server, text):
    assert described(server, text) == PhotoDescription(thing="mug", details="red enamel")
    [sent] = server.requests
    assert sent["messages"][1]["content"][0]["image_url"]["url"].startswith("data:image/jpeg;base64,")
    assert not {"tools", "response_format"} & set(sent)


@pytest.mark.parametrize("text", ["", "A mug.", '{"details": "red"}'])
def test_anything_else_is_bad_output(server, text):
    with pytest.raises(BadOutputError):
        described(server, text)

import pytest
from support.chat import ids
from support.scripted_model import ScriptedModel, call
from vision.stand_in import picture


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setenv("SHOPPER_PHOTO_MODEL", "off")
    return ScriptedModel(profile={"image_inputs": True})


def pictures(prompt):
    return [block for block in prompt[1].content_blocks if block["type"] == "image"]


def test_a_model_that_sees_gets_the_photo_and_can_talk_about_it_afterwards(assistant, model, home):
    model.will(call("search", words="mug"), "That looks like a camp mug, and [@Birch] is closest.", "Yours looks red.")
    assert ids(assistant.send("got this?", image=picture("red"))) == ["birch"]
    assistant.send("what colour was mine?")
    assert [len(pictures(prompt)) for prompt in model.prompts] == [1, 1, 1]
    assert b"base64" not in b"".join(file.read_bytes() for file in home.glob("checkpoints.db*"))


def test_when_it_fails_the_shopper_is_asked_for_words(assistant):
    assert "describe it in words" in assistant.send(image=picture("red")).text

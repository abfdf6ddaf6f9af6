"""Personas are data."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import pytest
import yaml
from support.chat import Chat, ids
from support.shop import ROOT

from shopper import ShopperError
from shopper.domain import personas as shape

Edit = Callable[[str, Any], None]

MINIMALIST = {
    "name": "Minimalist",
    "description": "I show the three cheapest.",
    "weights": {"low_price": 5},
    "layout": "list",
    "count": 3,
    "tone": {"voice": "spare", "opening": "Just enough {request}:", "closing": "That is all."},
}


def shipped() -> dict[str, Any]:
    return yaml.load((ROOT / "personas.yaml").read_bytes(), yaml.CSafeLoader)


@pytest.fixture(autouse=True)
def own_copy(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    path = tmp_path / "mine.yaml"
    path.write_bytes((ROOT / "personas.yaml").read_bytes())
    monkeypatch.setenv("SHOPPER_PERSONAS", str(path))
    return path


@pytest.fixture
def edit(own_copy: Path) -> Edit:
    content = shipped()

    def set_key(key: str, value: Any) -> None:
        *parents, last = key.split(".")
        holder: Any = content
        for part in parents:
            holder = holder[int(part) if part.isdigit() else part]
        holder[last] = value
        own_copy.write_text(yaml.safe_dump(content, sort_keys=False))

    return set_key


def test_a_seventh_persona_needs_no_code(chat: Chat, edit: Edit) -> None:
    chat.say("hi")
    edit("personas.MINIMALIST", MINIMALIST)
    edit("questions.pace.answers.4.scores", {"MINIMALIST": 9})
    reply = chat.say("skip", "5", *["skip"] * 4, "mugs")
    assert (chat.profile.persona, ids(reply)) == ("MINIMALIST", ["gale", "elm", "alder"])
    assert reply.text.startswith("Just enough mugs:")

    other = Chat(chat.assistant, "bo")
    other.say("I'm a minimalist")
    assert other.profile.persona == "MINIMALIST"


def test_an_edit_takes_effect_on_the_next_message(chat: Chat, edit: Edit) -> None:
    chat.assistant.set_persona(chat.user, "DEAL_HUNTER")
    assert ids(chat.say("gloves"))[0] == "pebble"
    edit("personas.DEAL_HUNTER.weights", {"high_price": 9})
    edit("personas.DEAL_HUNTER.layout", "pick")
    assert ids(chat.say("show me gloves")) == ["ranch"]


def test_a_shopper_whose_persona_was_deleted_gets_the_default(chat: Chat, edit: Edit, own_copy: Path) -> None:
    edit("personas.MINIMALIST", MINIMALIST)
    chat.assistant.set_persona(chat.user, "MINIMALIST")
    own_copy.write_text(yaml.safe_dump(shipped()))
    assert ids(chat.say("mugs")) == ids(Chat(chat.assistant, "bo").say("mugs"))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("personas.DEAL_HUNTER.layout", "carousel"),
        ("personas.DEAL_HUNTER.weights.sparkle", 1),
        ("personas.DEAL_HUNTER.weights.discount", "lots"),
        ("personas.DEAL_HUNTER.colums", ["brand"]),
        ("questions.pace.answers.0.scores.NOBODY", 1),
    ],
)
def test_a_bad_edit_names_the_file_and_the_key_and_the_chat_goes_on_once_it_is_mended(
    chat: Chat, edit: Edit, own_copy: Path, key: str, value: object
) -> None:
    shown = ids(chat.say("mugs"))
    edit(key, value)
    with pytest.raises(ShopperError, match=rf"mine\.yaml.*{re.escape(key)}"):
        chat.say("skis")
    own_copy.write_text(yaml.safe_dump(shipped()))
    assert ids(chat.click(shown[1])) == [shown[1]]


def test_broken_yaml_names_the_line_and_a_missing_file_names_the_setting(chat: Chat, own_copy: Path) -> None:
    own_copy.write_text("default:\n  name: [")
    with pytest.raises(ShopperError, match=r"line \d"):
        chat.say("mugs")
    own_copy.unlink()
    with pytest.raises(ShopperError, match="SHOPPER_PERSONAS"):
        chat.say("mugs")


def test_no_personas_name_appears_in_the_products_python() -> None:
    names = re.compile("|".join(key.replace("_", "[ _]") for key in shipped()["personas"]), re.IGNORECASE)
    sources = [path for layer in ("app", "graph", "nodes", "tools", "domain") for path in (ROOT / layer).rglob("*.py")]
    assert sources and [path for path in sources if names.search(path.read_text(encoding="utf-8"))] == []


def test_the_manual_explains_every_key_and_value() -> None:
    models = [shape.Personas, shape.Persona, shape.Tone, shape.ProfileQuestion, shape.ProfileAnswer]
    words = [name for model in models for name in model.model_fields]
    words += [value for choice in (shape.Signal, shape.Column, shape.Layout) for value in get_args(choice)]
    manual = (ROOT / "docs" / "configuration.md").read_text(encoding="utf-8")
    assert [word for word in words if not re.search(rf"[`.]{word}`", manual)] == []

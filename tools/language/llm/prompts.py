"""Instructions are fixed text. What a shop or a shopper wrote travels apart from them, as JSON values."""

import json
from functools import cache
from typing import Any

from shopper.domain.personas import ProfileQuestion
from shopper.domain.render.markdown import shortened
from shopper.tools.language.clause import Setting
from shopper.tools.language.lexicon import language_data
from shopper.tools.language.llm.forms import Reading
from shopper.tools.language.llm.privacy import unless_private

LONGEST_NAME, MOST_NAMES = 80, 12

Prompt = list[tuple[str, Any]]  # each role, and its text or content blocks


def shopping_prompt(setting: Setting) -> Prompt:
    """Of the last search only words that a listing holds go along: it may stem from a message that was held back."""
    scene, message = setting.scene, setting.message
    searched = filter(setting.view.reader.knows_word, scene.query.words.split() if scene.query else [])
    known = {
        "last_search": _name(" ".join(searched)),
        "shown": _names([product.title for product in scene.shown]),
        "open_product": _name(scene.focus.title) if scene.focus else "",
        "cart": _names([line.title for line in scene.cart]),
        "asked": "brands" if scene.asking_for_brands else scene.asks,
        "choices": _names(scene.question.choices) if scene.question and scene.asks == "option" else [],
    }
    return [*_shopping_preamble(), as_data({**{key: fact for key, fact in known.items() if fact}, "message": message})]


def profile_prompt(message: str, question: ProfileQuestion | None) -> Prompt:
    choices = {place: answer.label for place, answer in enumerate(question.answers, 1)} if question else {}
    asked = {"question": question.ask if question else "What is your email?", "choices": choices, "message": message}
    return [("system", _texts()["profiling"]), as_data(asked)]


def as_data(facts: dict[str, Any]) -> tuple[str, str]:
    return "user", json.dumps(facts, ensure_ascii=False).encode(errors="replace").decode()


@cache
def _texts() -> Any:
    return language_data("prompts")


@cache
def _shopping_preamble() -> Prompt:
    """The same on every call, so that a server can cache it."""
    prompt = [("system", _texts()["shopping"])]
    for example in _texts()["examples"]:
        reading = Reading.model_validate({"steps": example["steps"]})
        prompt += [as_data(example["given"]), ("assistant", reading.model_dump_json(exclude_defaults=True))]
    return prompt


def _name(text: str) -> str:
    return unless_private(shortened(text, LONGEST_NAME))


def _names(texts: list[str]) -> list[str]:
    return [_name(text) for text in texts[:MOST_NAMES]]

"""One agent's conversation. What a page says travels only as JSON values, apart from the instructions."""

import json
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from pydantic import ValidationError

from shopper.tools.browser.actions import Action, Fumble, Outcome
from shopper.tools.browser.models.mind import Mind, as_block
from shopper.tools.browser.observation import Control
from shopper.tools.browser.results import described
from shopper.tools.browser.sight import Sight

KEPT_PICTURES, KEPT_STEPS = 3, 20
MOST_ELEMENTS, MOST_PRODUCTS, MAX_CHOICES, LONGEST_TEXT = 120, 40, 30, 2000


def observation(sight: Sight) -> dict[str, Any]:
    seen = sight.page.seen
    shown = [
        {"product": sight.number(product), "is": described(product)} | ({} if n is None else {"element": n})
        for product, n in sight.shown()[:MOST_PRODUCTS]
    ]
    return {
        "url": seen.url[:300],
        "title": seen.title,
        "elements": [_element(control) for control in seen.controls if control.in_view][:MOST_ELEMENTS],
        "text": seen.text[:LONGEST_TEXT],
        "more": [side for side, pixels in (("up", seen.above), ("down", seen.below)) if pixels],
        "products": shown,
        "basket": list(map(str, sight.basket)),
    }


def _element(control: Control) -> str:
    states = [state for state in ("disabled", "selected") if getattr(control, state)]
    choices = " | ".join(choice.text[:60] for choice in control.choices[:MAX_CHOICES] if not choice.disabled)
    facts = [
        *states,
        *([f"holds: {control.value}"] if control.value else []),
        *([f"options: {choices}"] if choices else []),
    ]
    named = f"[{control.n}] {control.role} {control.name[:80] or control.hint[:40]}"
    return f"{named} ({'; '.join(facts)})" if facts else named


class Talk:
    def __init__(self, mind: Mind, role: str, sight: Sight, given: dict[str, str], with_pictures: bool = True) -> None:
        self._mind, self._role, self._sight, self._given = mind, role, sight, given
        self._with_pictures = with_pictures and mind.sees
        self._steps: list[tuple[dict[str, Any], bytes | None, str]] = []  # what was seen, and what was said to it

    def say(self, outcome: Outcome | None) -> str:
        return self._exchange(outcome, ()).text

    def call(self, outcome: Outcome | None, tools: tuple[type[Action], ...]) -> Action:
        reply = self._exchange(outcome, tools)
        if len(reply.tool_calls) != 1:
            return Fumble(problem="call exactly one tool, with its arguments as JSON", thought=reply.text[:500])
        [call] = reply.tool_calls
        if not (tool := next((tool for tool in tools if tool.__name__ == call["name"]), None)):
            return Fumble(problem="there is no tool of that name")
        try:
            return tool.model_validate({"thought": reply.text[:500]} | call["args"])
        except ValidationError as error:
            problem = error.errors()[0]
            return Fumble(problem=f"{tool.__name__}: {'.'.join(map(str, problem['loc']))[:40]}: {problem['msg']}")

    def _exchange(self, outcome: Outcome | None, tools: tuple[type[Action], ...]) -> AIMessage:
        effect = {"effect": f"{'' if outcome.ok else 'FAILED: '}{outcome.note}"} if outcome else {}
        now, picture = effect | observation(self._sight), self._sight.picture if self._with_pictures else None
        reply = self._mind.ask(
            [self._mind.system(self._role), *self._earlier(), _message(now | self._given, picture)], tools
        )
        said = " ".join([reply.text, *(f"{call['name']} {json.dumps(call['args'])}" for call in reply.tool_calls)])
        self._steps = [*self._steps, (effect | {"url": now["url"]}, picture, said.strip()[:1000] or "(nothing)")][
            -KEPT_STEPS:
        ]
        return reply

    def _earlier(self) -> list[BaseMessage]:
        """Of earlier steps only the address and the effect are kept, and the last few screenshots."""
        messages: list[BaseMessage] = []
        for place, (facts, picture, said) in enumerate(self._steps, 1):
            messages += [
                _message(facts, picture if place > len(self._steps) - KEPT_PICTURES + 1 else None),
                AIMessage(said),
            ]
        return messages


def _message(facts: dict[str, Any], picture: bytes | None) -> HumanMessage:
    text = json.dumps(facts, ensure_ascii=False).encode(errors="replace").decode()
    return HumanMessage([{"type": "text", "text": text}, as_block(picture)] if picture else text)

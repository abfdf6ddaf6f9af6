"""One of seven actions a step, in the form of WebVoyager's replies."""

import re
from itertools import accumulate
from typing import NoReturn

from shopper.tools.browser import actions
from shopper.tools.browser.actions import Action, Answer, Entry, InvalidReply, Script
from shopper.tools.browser.models.calls import BrowserModel
from shopper.tools.browser.models.conversation import AgentConversation
from shopper.tools.browser.state import BrowsingState

NAMES = ("click", "type", "scroll", "wait", "goback", "google", "answer")  # numbered from 1

_ACTION = re.compile(r"^[ \t*]*Action\**:\**[ \t]*", re.IGNORECASE | re.MULTILINE)
_VERB = re.compile(
    r"(?:([1-7])\b[.):]?\s*)?(?:(click|type|scroll|wait|go ?back|google|answer)\b)?[\s;:]*", re.IGNORECASE
)
_TARGET = r"\[?(\d{1,5})\]?"
_CLICK = re.compile(rf"{_TARGET}\.?")
_TYPE = re.compile(rf"{_TARGET}\s*[; ]\s*(.{{0,1000}})")
_SCROLL = re.compile(rf"(?:{_TARGET}|\[?window\]?)\s*[; ]\s*\[?(up|down)\]?\.?", re.IGNORECASE)
_GAVE_UP = re.compile(r"^FAILED\b[:;.]?\s*")
_FORMAT_REMINDER = "reply with one Thought: line, then one Action: line that holds exactly one of the seven actions"


def strict(task: str, state: BrowsingState, model: BrowserModel) -> Script[NoReturn]:
    conversation = AgentConversation(model, "strict", state, {"task": task})
    outcome = None
    while True:
        outcome = yield parse(conversation.say(outcome))


def parse(reply: str) -> Action:
    """Only the word that opens the first Action: line picks the action, so no text after it can pick another."""
    if not (line := _ACTION.search(reply)):
        return InvalidReply(problem=_FORMAT_REMINDER, thought=reply[:500])
    thought = re.sub(r"(?i)^\W*thought\W*", "", reply[: line.start()]).strip()[:500]
    name, rest = _split_verb(reply[line.end() :].strip().strip("`"))
    action = _answer(rest) if name == "answer" else _one_line(name, rest) or _fill_form(name, rest)
    return (action or InvalidReply(problem=_FORMAT_REMINDER)).replace(thought=thought)


def _split_verb(text: str) -> tuple[str, str]:
    """The action's name, or "" if its number and name disagree; and the rest. After "7;" a name is part of the rest."""
    if not (found := _VERB.match(text)):
        return "", text.strip()
    name = (found[2] or "").lower().replace(" ", "")
    rest = text[found.end() :].strip()
    if not found[1]:
        return name, rest
    numbered = NAMES[int(found[1]) - 1]
    return (numbered if name in ("", numbered) else ""), rest


def _answer(rest: str) -> Answer:
    text = _unbracketed(rest)
    return Answer(text=_GAVE_UP.sub("", text), done=not _GAVE_UP.match(text))


def _fill_form(name: str, rest: str) -> Action | None:
    """Several lines that each type fill in a form, with no Enter between them."""
    first, *others = filter(str.strip, rest.splitlines()) if rest else [""]
    typed = [_one_line(name, first), *(_one_line(*_split_verb(line.strip())) for line in others)]
    entries = [Entry(element=one.element, value=one.text) for one in typed if isinstance(one, actions.Type)]
    return actions.FillForm(entries=entries) if others and len(entries) == len(typed) else None


def _one_line(name: str, rest: str) -> Action | None:
    if name == "click" and (found := _CLICK.fullmatch(rest)):
        return actions.Click(element=int(found[1]))
    if name == "type" and (found := _TYPE.fullmatch(rest)):
        return actions.Type(element=int(found[1]), text=_unbracketed(found[2]), enter=True)
    if name == "scroll" and (found := _SCROLL.fullmatch(rest)):
        element = int(found[1]) if found[1] else None
        return actions.Scroll(direction="up" if found[2].lower() == "up" else "down", element=element)
    bare = {"wait": actions.Wait, "goback": actions.GoBack, "google": actions.GoToSearchEngine}.get(name)
    return bare() if bare and rest in ("", ".") else None


def _unbracketed(text: str) -> str:
    """The brackets of "[text]" go. Those of "[New] Mug [blue]" stay."""
    depths = accumulate({"[": 1, "]": -1}.get(character, 0) for character in text[:-1])
    return text[1:-1].strip() if text.startswith("[") and text.endswith("]") and all(depths) else text

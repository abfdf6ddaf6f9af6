"""A scripted model for the browser's modes. A policy reads each observation that it is sent, and names a move."""

import json
import re
from contextlib import contextmanager

from pydantic import HttpUrl, SecretStr
from support.browsing import browser_for
from support.model_server import ModelServer, calling, completion

MODES = ["strict", "single", "multi"]


class Seen(dict):
    """An observation."""

    def element(self, pattern):
        lines = [*self["elements"], *self.get("out_of_view", [])]
        found = [line for line in lines if re.search(pattern, line, re.IGNORECASE)]
        return int(found[-1][1:].partition("]")[0]) if found else None

    def product(self, title):
        return next((one for one in self["products"] if one["is"].startswith(title)), None)


def observed(request):
    content = request["messages"][-1]["content"]
    return Seen(json.loads(content if isinstance(content, str) else content[0]["text"]))


def tools_of(request):
    return {tool["function"]["name"] for tool in request.get("tools", [])}


def _as_line(name, arguments):
    if name == "FillForm":
        lines = (f"Type [{entry['element']}]; [{entry['value']}]" for entry in arguments["entries"])
        return "Thought: I fill it in.\nAction: " + "\n".join(lines)
    forms = {
        "Click": "Click [{element}]",
        "Type": "2 [{element}]; [{text}]",
        "Choose": "Type [{element}]; [{option}]",
        "Scroll": "Scroll [WINDOW]; [{direction}]",
        "Answer": "ANSWER; [{text}]",
    }
    return f"Thought: I go on.\nAction: {forms[name].format(**arguments)}"


def _in_its_role(policy, request):
    tools = tools_of(request)
    if "screenshot of a shop" in request["messages"][0]["content"]:
        return completion("A shop's page.")
    seen = observed(request)
    if "situation" in seen:
        return completion("1. Search.\n2. Open the product.\n3. Add it.")
    if "AskPlanner" in tools and len(request["messages"]) < 8:
        return calling("AskVision", {"question": "What is this?"}) if "effect" in seen else calling("AskPlanner", {})
    name, arguments = policy(seen)
    if "AskBrowser" in tools and name != "Answer":
        return calling("AskBrowser", {"instruction": "Do the next step."})
    if "Report" in tools and name == "Answer":
        return calling("Report", {"text": "Done."})
    return calling(name, arguments) if tools else completion(_as_line(name, arguments))


def in_turn(*moves):
    """A policy that makes each move once. A move may be a function of the observation."""
    left = iter(moves)

    def policy(seen):
        move = next(left, ("Answer", {"text": ""}))
        return move(seen) if callable(move) else move

    return policy


@contextmanager
def scripted_browser(home, **settings):
    """Set `.policy` before a run. `.model` is the server."""
    model = ModelServer()
    settings = {"openai_base_url": HttpUrl(model.url), "shopping_model": "scripted"} | settings
    try:
        with browser_for(home, openai_api_key=SecretStr("none"), **settings) as browser:
            browser.model, model.answer = model, lambda request: _in_its_role(browser.policy, request)
            yield browser
    finally:
        model.stop()

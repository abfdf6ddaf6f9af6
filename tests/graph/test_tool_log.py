import logging
import re
from typing import Any

import pytest
from langchain_core.callbacks import BaseCallbackHandler
from support.chat import ADDRESS, EMAIL, Chat
from support.runs import on, said
from support.shop import ROOT


@pytest.fixture(autouse=True)
def _logging(caplog: pytest.LogCaptureFixture) -> None:
    caplog.set_level(logging.INFO, "shopper.tools")


def test_each_tool_call_is_logged_with_its_arguments_and_duration(chat: Chat, caplog: pytest.LogCaptureFixture) -> None:
    order = chat.buy("mugs under $20", "buy the Alder Mug")
    for call in (r'Catalogs\.search .*"mugs".*"20"', r'Orders\.quote .*"alder"', rf"Orders\.place_order .*{order.id}"):
        assert re.search(rf"{call}.* \d+\.\d ms ok$", caplog.text, re.MULTILINE)


@pytest.mark.parametrize(
    "messages",
    [
        ["hi", EMAIL, "buy the Alder Mug", ADDRESS, "yes"],
        [f"buy the Alder Mug and ship it to {ADDRESS}", f"my email is {EMAIL}", "yes"],
        [f"mugs for {EMAIL}", f"mugs near {ADDRESS}", ADDRESS],
    ],
    ids=["when asked for", "when offered", "in a search"],
)
def test_no_email_or_address_is_logged(chat: Chat, caplog: pytest.LogCaptureFixture, messages: list[str]) -> None:
    for text in messages:
        chat.assistant.send(text, user=EMAIL)
    assert caplog.messages
    assert re.findall(r"(?im)^.*(?:example\.com|elm street|97201).*$", caplog.text) == []


def test_a_callers_own_callback_sees_the_tool_calls_too(graph) -> None:
    class Watcher(BaseCallbackHandler):
        def on_tool_start(self, serialized: dict[str, Any], input_str: str, **details: Any) -> None:
            calls.append((serialized["name"], details["inputs"]))

    calls: list[tuple[str, Any]] = []
    graph.invoke(said("skis"), on() | {"callbacks": [Watcher()]})
    assert ("Catalogs.search", {"query": {"words": "skis"}}) in calls


def test_the_nodes_know_nothing_of_the_log() -> None:
    sources = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "nodes").glob("*.py")}
    assert sources and [name for name, text in sources.items() if "ToolLog" in text] == []

"""The graph, with the other two agents behind HTTP."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import httpx
import pytest
from agents.calling import bearer
from agents.servers import SERVICE_TOKEN
from support.chat import Chat, ids
from support.processes import PATIENCE_SECONDS
from support.server import Server, serving

from shopper import Assistant
from shopper.app.a2a.routes import standalone_agent_app
from shopper.app.evaluation.sandbox import Sandbox
from shopper.domain.errors import AgentDownError, SettingsError
from shopper.tools.orders.book import Orders

pytestmark = pytest.mark.slow


@dataclass
class Apart:
    agents: dict[str, Server]
    chat: Callable[[], Chat]  # opens an orchestrator under the settings of the moment
    down: set[str]  # calls to these agents fail, as if nothing listened


@pytest.fixture
def apart(assistant: Assistant, home: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Apart]:
    monkeypatch.setenv("SHOPPER_SERVICE_TOKEN", SERVICE_TOKEN)
    with ExitStack() as stack:
        agents = {
            name: stack.enter_context(
                serving(stack.enter_context(Assistant(folder)), partial(standalone_agent_app, name))
            )
            for name, folder in [("personalization", tmp_path), ("web", home)]
        }
        monkeypatch.setenv("SHOPPER_PERSONALIZATION_URL", agents["personalization"].url)
        monkeypatch.setenv("SHOPPER_WEB_AGENT_URL", agents["web"].url)
        made, post = Apart(agents, lambda: Chat(stack.enter_context(Assistant(home))), set()), httpx.Client.post

        def unless_down(client: httpx.Client, url: str, json: object) -> httpx.Response:
            if url in [f"{agents[name].url}/a2a" for name in made.down]:
                raise httpx.ConnectError("refused")
            return post(client, url, json=json)

        monkeypatch.setattr(httpx.Client, "post", unless_down)
        yield made


def test_every_reply_is_the_same_as_in_one_process(apart: Apart, assistant: Assistant) -> None:
    remote, local = apart.chat(), Chat(assistant, "bob")
    for text in [
        *("hi", "ana@example.com", "1", "2", "Skip", "1", "1", "Skip", "my glove size is M", "I never wear leather"),
        *("my budget is $59.50", "glovs", "tell me about the Tundra Gloves", "save this", "add it", "Blue", "my cart"),
        *("what do you know about me?", "forget my size", "forget my history", "forget my email", "my favourites"),
        *("what do you know about me?", "forget everything", "yes", "what do you know about me?"),
    ]:
        assert remote.say(text).model_dump_json() == local.say(text).model_dump_json(), text
    assert remote.assistant.search("mugs", 3) == assistant.search("mugs", 3)


@pytest.mark.parametrize("agent", ["personalization", "web"])
def test_with_an_agent_down_nothing_is_searched_or_bought_until_it_is_back(apart: Apart, agent: str) -> None:
    chat = apart.chat()
    chat.quote("buy the Alder Mug")
    apart.down.add(agent)
    for attempt in (lambda: chat.on("second").say("gloves"), lambda: chat.say("yes")):
        with pytest.raises(AgentDownError, match=f"The {agent} agent is not available") as raised:
            attempt()
        assert raised.value.agent == agent and "127.0.0.1" not in str(raised.value)
    assert chat.orders == []
    apart.down.clear()
    assert chat.say("yes").order and ids(chat.on("second").say("gloves"))


def test_the_page_and_its_api_say_which_agent_is_missing(apart: Apart) -> None:
    apart.down.add("web")
    with serving(apart.chat().assistant) as server:
        url, headers = f"{server.url}/api/threads/t/messages", bearer(server.token("ana"))
        answer = httpx.post(url, json={"text": "gloves"}, headers=headers, timeout=PATIENCE_SECONDS, trust_env=False)
    assert answer.status_code == 503 and "The web agent" in answer.json()["detail"]


def test_an_order_gets_its_receipt_though_both_agents_go_down_as_it_is_placed(
    apart: Apart, monkeypatch: pytest.MonkeyPatch
) -> None:
    chat, place = apart.chat(), Orders.place_order
    monkeypatch.setattr(Orders, "place_order", lambda *given: apart.down.update(apart.agents) or place(*given))
    assert [chat.buy("buy the Alder Mug")] == chat.orders


def test_a_wrong_service_token_is_named_in_the_owners_log(
    apart: Apart, monkeypatch: pytest.MonkeyPatch, caplog: pytest.LogCaptureFixture
) -> None:
    monkeypatch.setenv("SHOPPER_SERVICE_TOKEN", "not-the-token-that-they-have")
    with pytest.raises(AgentDownError):
        apart.chat().say("gloves")
    assert "refused SHOPPER_SERVICE_TOKEN" in caplog.text


def test_a_web_agent_on_another_home_is_not_believed(
    apart: Apart, tmp_path: Path, caplog: pytest.LogCaptureFixture
) -> None:
    with Assistant(tmp_path / "elsewhere") as orchestrator, pytest.raises(AgentDownError):
        orchestrator.search("gloves")
    assert "SHOPPER_HOME" in caplog.text


def test_an_evaluation_never_reaches_the_real_shoppers(apart: Apart, tmp_path: Path) -> None:
    stage = Sandbox(tmp_path / "scratch")
    stage.assistant.set_persona("ana", "DEAL_HUNTER")
    stage.close()
    assert apart.chat().profile.persona is None


def test_neither_end_starts_without_a_service_token(assistant: Assistant, monkeypatch: pytest.MonkeyPatch) -> None:
    with pytest.raises(SettingsError, match="SHOPPER_SERVICE_TOKEN"):
        standalone_agent_app("web", assistant, "http://agent.invalid")
    monkeypatch.setenv("SHOPPER_WEB_AGENT_URL", "http://agent.invalid")
    with pytest.raises(SettingsError, match="SHOPPER_SERVICE_TOKEN"):
        Assistant()


def test_erasing_ends_a_token_at_an_agent_with_a_home_of_its_own(apart: Apart) -> None:
    agent = apart.agents["personalization"]
    ask = partial(
        httpx.request, "POST", f"{agent.url}/a2a", json={}, headers=bearer(agent.token("ana")), trust_env=False
    )
    assert ask().status_code == 200
    apart.chat().say("forget everything", "yes")
    assert ask().status_code == 401

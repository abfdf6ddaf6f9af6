"""The real `langgraph dev`, driven through langgraph-sdk as Studio drives it."""

from pathlib import Path

import httpx
import pytest
from langgraph_sdk.client import SyncLangGraphClient
from support.chat import ADDRESS, EMAIL, asks, cart, ids
from support.dev_server import dev_server
from support.processes import until
from support.shop import stock

from shopper import Assistant, Reply

pytestmark = pytest.mark.slow

STUDIO, ELSEWHERE = "https://smith.langchain.com", "https://elsewhere.example"


def say(client: SyncLangGraphClient, thread: str, text: str, user: str | None = None) -> Reply:
    message = {"type": "human", "content": [{"type": "text", "text": text}]}
    context = {"user_id": user} if user else None
    state = client.runs.wait(thread, "shopper", input={"messages": [message]}, context=context)
    assert state["messages"][-1]["content"] == state["reply"]["text"]
    return Reply.model_validate(state["reply"])


def assert_suits_chat_mode(client: SyncLangGraphClient) -> None:
    [served] = client.assistants.search(graph_id="shopper")
    schemas = client.assistants.get_schemas(served["assistant_id"])
    assert list(schemas["input_schema"]["properties"]) == ["messages"]
    assert schemas["input_schema"]["properties"]["messages"]["type"] == "array"
    assert "messages" in schemas["output_schema"]["properties"]
    assert "messages" in schemas["state_schema"]["properties"]
    assert "user_id" in schemas["context_schema"]["properties"]
    drawn = {node["id"] for node in client.assistants.get_graph(served["assistant_id"])["nodes"]}
    assert {"inquiry", "search", "explore", "confirm", "finalize"} <= drawn


def test_a_shopper_buys_through_the_dev_server_and_is_remembered_after_it_restarts(
    assistant: Assistant, home: Path, tmp_path: Path
) -> None:
    with dev_server(tmp_path) as client:
        assert_suits_chat_mode(client)
        thread = client.threads.create()["thread_id"]
        say(client, thread, "my glove size is L", "ana")
        assert asks(say(client, thread, "buy the Ranch Gloves", "ana")) == "email"
        quote = say(client, thread, f"{EMAIL}, ship it to {ADDRESS}", "ana").quote
        order = say(client, thread, "yes", "ana").order
        say(client, thread, "add the Alder Mug", "ana")
        assert client.threads.get_history(thread, limit=3)

    assert quote and order and order.id == quote.id
    assert assistant.orders("ana") == [order]
    assert stock(home, "ranch", Size="L", Color="Brown") == 3

    with dev_server(tmp_path) as client:
        assert client.threads.get(thread)["values"] == client.threads.get_state(thread)["values"]
        assert cart(say(client, thread, "show my cart", "ana")) == [("alder", 1)]
        assert set(ids(say(client, client.threads.create()["thread_id"], "gloves", "ana"))) == {
            "tundra",
            "ranch",
            "drift",
        }

        unnamed = client.threads.create()["thread_id"]
        message = {"messages": [{"role": "user", "content": "my shoe size is 9"}]}
        parts = client.runs.stream(unnamed, "shopper", input=message, stream_mode="messages-tuple")
        [streamed] = [part.data[0] for part in parts if part.event == "messages"]
        assert streamed["content"] == client.threads.get_state(unnamed)["values"]["reply"]["text"]

    assert list(assistant.profile().preferences.sizes.values()) == ["9"]
    assert list(assistant.profile("ana").preferences.sizes.values()) == ["L"]


def test_no_web_page_but_studio_is_served(assistant: Assistant, tmp_path: Path) -> None:
    with dev_server(tmp_path) as client, httpx.Client(base_url=client.http.client.base_url, trust_env=False) as page:
        port = page.base_url.port
        strangers = [{"Origin": origin} for origin in (ELSEWHERE, "null", f"{STUDIO}.example", "http://127.0.0.1:1")]
        rebound = {"Host": f"elsewhere.example:{port}"}
        for headers in [*strangers, rebound, rebound | {"Origin": f"http://elsewhere.example:{port}"}]:
            refusal = page.post("/threads", content="{}", headers=headers | {"Content-Type": "text/plain"})
            assert refusal.status_code == 403 and "access-control-allow-origin" not in refusal.headers
        assert client.threads.search() == []

        asking = {"Access-Control-Request-Method": "PATCH", "Access-Control-Request-Headers": "x-auth-scheme"}
        asking["Access-Control-Request-Private-Network"] = "true"
        assert page.options("/threads", headers=asking | {"Origin": ELSEWHERE}).status_code == 403
        granted = page.options("/threads", headers=asking | {"Origin": STUDIO}).raise_for_status()
        assert granted.headers["access-control-allow-private-network"] == "true"
        answer = page.post("/threads", json={}, headers={"Origin": STUDIO}).raise_for_status()
        assert answer.headers["access-control-allow-origin"] == STUDIO
        own_page = {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}
        assert page.post("/threads/search", json={}, headers=own_page).is_success

        call = {"name": "shopper", "arguments": {"messages": [{"role": "user", "content": "mugs"}]}}
        rpc = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}  # for which the server calls itself
        assert "Alder" in page.post("/mcp", json=rpc, headers={"Accept": "application/json"}, timeout=60).text


def served(client: SyncLangGraphClient) -> str:
    """All that the server will tell of its threads."""
    told: list[object] = []
    for thread in client.threads.search():
        runs = client.runs.list(name := thread["thread_id"])
        told += [thread, runs, client.threads.get_history(name, limit=100)]
        told += [list(client.runs.join_stream(name, run["run_id"], last_event_id="0")) for run in runs]
    return str(told)


@pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
def test_erasing_reaches_the_servers_own_copies(assistant: Assistant, tmp_path: Path) -> None:
    def stream(thread: str, text: str, user: str, graph: str = "shopper") -> None:
        message = {"messages": [{"role": "user", "content": text}]}
        list(client.runs.stream(thread, graph, input=message, context={"user_id": user}, stream_resumable=True))

    with dev_server(tmp_path) as client:
        first, second, browsing, bos, cys = (client.threads.create()["thread_id"] for _ in range(5))
        for thread, user in [(first, "ana"), (second, "ana"), (bos, "bo"), (cys, "cy")]:
            stream(thread, f"my email is {user}@example.com", user)
        copied = client.threads.copy(first)["thread_id"]
        assert client.threads.get_state(copied)["values"] == client.threads.get_state(first)["values"]
        stream(browsing, "I am ana@example.com", "ana", graph="browser")
        stream(second, "forget everything", "ana")
        stream(second, "yes", "ana")
        until(lambda: "ana@example.com" not in served(client))
        assert "bo@example.com" in served(client)
        assistant.send("forget everything", user="bo")
        assistant.send("yes", user="bo")
        until(lambda: "bo@example.com" not in served(client))
        assert "cy@example.com" in str(client.runs.list(cys)) and say(client, second, "mugs", "ana").products

    folder = tmp_path / ".langgraph_api"
    assert not folder.stat().st_mode & 0o077
    assert [file.name for file in folder.iterdir() if b"@example.com" in file.read_bytes()] == []


@pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
def test_a_rollback_takes_back_the_run_under_way_and_the_server_goes_on(assistant: Assistant, tmp_path: Path) -> None:
    with dev_server(tmp_path) as client:
        thread = client.threads.create()["thread_id"]
        say(client, thread, "add the Alder Mug")
        with assistant.services.database.writing("shopper local"):  # holds the next run up in the middle
            message = {"messages": [{"role": "user", "content": "buy the Birch Mug"}]}
            client.runs.create(thread, "shopper", input=message)
            until(lambda: "buy the Birch Mug" in str(client.threads.get_state(thread)["values"]))
            message = {"messages": [{"role": "user", "content": "show my cart"}]}
            run = client.runs.create(thread, "shopper", input=message, multitask_strategy="rollback")
        state = client.runs.join(thread, run["run_id"])
        assert cart(Reply.model_validate(state["reply"])) == [("alder", 1)] and "buy the Birch" not in str(state)
        assert say(client, client.threads.create()["thread_id"], "mugs").products

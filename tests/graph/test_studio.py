"""The real `langgraph dev`, driven through langgraph-sdk as Studio drives it."""

from pathlib import Path

import pytest
from langgraph_sdk.client import SyncLangGraphClient
from support.chat import ADDRESS, EMAIL, asks, cart, ids
from support.dev_server import dev_server
from support.shop import stock

from shopper import Assistant, Reply

pytestmark = pytest.mark.slow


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

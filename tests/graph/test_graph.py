import asyncio
import json
from itertools import pairwise

import pytest
from support.chat import ADDRESS, EMAIL, ids
from support.runs import invoke, on, said

from shopper import Assistant, Reply, ShopperError


def path(graph, text: str) -> list[str]:
    """The nodes that a message goes through, between `understand` and `respond`."""
    nodes = [node for update in graph.stream(said(text), on(), stream_mode="updates") for node in update]
    assert (nodes[0], nodes[-1]) == ("understand", "respond")
    drawn = {(edge.source, edge.target) for edge in graph.get_graph().edges}
    assert set(pairwise(nodes)) <= drawn
    return [node for node in nodes if node not in ("understand", "respond")]


def test_each_step_from_hello_to_an_order_is_the_work_of_the_node_named_for_it(graph) -> None:
    steps = [
        ("hi", ["collect_email"]),
        (EMAIL, ["collect_email", "ask_profile"]),
        *[("skip", ["record_answer", "ask_profile"])] * 4,
        ("skip", ["record_answer", "ask_profile", "assign_persona"]),
        ("a gift", ["inquiry"]),
        ("Mugs", ["search", "show_list"]),
        ("2", ["explore"]),
        ("Buy Now", ["confirm", "confirm"]),
        (ADDRESS, ["confirm", "confirm"]),
        ("yes", ["finalize"]),
    ]
    assert [(text, path(graph, text)) for text, _ in steps] == steps


def test_the_edge_after_search_follows_the_persona(graph, assistant: Assistant) -> None:
    layouts = {"IMPULSE_SHOPPER": "show_pick", "ANALYTICAL_BUYER": "show_comparison", "ETHICAL_SHOPPER": "show_list"}
    for persona, node in layouts.items():
        assistant.set_persona("local", persona)
        assert path(graph, "show me gloves") == ["search", node]


def test_invoke_ends_with_the_reply_as_a_chat_message(graph) -> None:
    state = graph.invoke(said("hi"), on())
    assert [message.type for message in state["messages"]] == ["human", "ai"]
    assert (state["phase"], state["messages"][-1].content) == ("email", state["reply"]["text"])


def test_ainvoke_and_astream_buy_as_invoke_does(graph, assistant: Assistant) -> None:
    async def shop() -> Reply:
        for text in ("buy the Alder Mug", EMAIL, ADDRESS):
            await graph.ainvoke(said(text), on())
        assert [snapshot async for snapshot in graph.aget_state_history(on(), limit=2)]
        states = [state async for state in graph.astream(said("yes"), on(), stream_mode="values")]
        return Reply(**states[-1]["reply"])

    assert [asyncio.run(shop()).order] == assistant.orders()


def test_the_message_stream_holds_the_reply_and_nothing_else(graph) -> None:
    streamed = [message.content for message, _ in graph.stream(said("gloves"), on(), stream_mode="messages")]
    assert streamed == [graph.get_state(on()).values["reply"]["text"]]


def test_the_context_picks_the_shopper_and_the_thread_then_stays_theirs(graph, assistant: Assistant) -> None:
    invoke(graph, "I like red", user="ana")
    invoke(graph, "I like blue")
    invoke(graph, "I like green", thread="second")
    assert [assistant.profile(user).preferences.colors for user in ("ana", "local")] == [["red", "blue"], ["green"]]
    with pytest.raises(ShopperError, match="another shopper"):
        invoke(graph, "what do you know about me?", user="bo")
    assert invoke(graph, "gloves", user="ana").products


def test_a_conversation_keeps_its_last_20_messages_and_loses_no_other_state(graph) -> None:
    shown = ids(invoke(graph, "add the Alder Mug", "gloves"))
    reply = invoke(graph, *["no"] * 9, "2")
    messages = graph.get_state(on()).values["messages"]
    assert (len(messages), messages[0].content, messages[-1].content) == (20, "no", reply.text)
    assert (ids(reply), len(reply.cart)) == ([shown[1]], 1)


def test_the_state_beside_the_messages_is_plain_json_and_holds_the_preferences(graph) -> None:
    invoke(graph, "I like red", "gloves under $60", "add the first one")
    state = {key: value for key, value in graph.get_state(on()).values.items() if key != "messages"}
    assert json.loads(json.dumps(state)) == state
    assert state["preferences"]["colors"] == ["red"]

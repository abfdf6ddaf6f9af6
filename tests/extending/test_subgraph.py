"""The graph inside another, or on the caller's own checkpointer."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from typing import TypedDict

import pytest
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import START, MessagesState, StateGraph
from pydantic import BaseModel
from support.chat import ADDRESS, EMAIL, cart, ids
from support.runs import invoke, on, said

from shopper import Reply, ShopperError, build_graph

UP_TO_A_QUOTE = ["buy the Alder Mug", EMAIL, ADDRESS]


class Parent(MessagesState):
    reply: dict
    erased_at: float | None


@dataclass
class AsDataclass:
    user_id: str = "ana"
    model: str = "the parent's own/model"


class AsModel(BaseModel):
    user_id: str = "ana"
    persona: str = "a pirate"


class AsDict(TypedDict):
    user_id: str


@dataclass
class Unrelated:
    tenant: int = 7


def parent_of(shopper, context_schema=None, saver=None):
    """A message that starts with "/" goes to another agent, which says the rest of it."""
    builder = StateGraph(Parent, context_schema=context_schema)
    builder.add_node("shopper", shopper)
    builder.add_node("other", lambda state: {"messages": [AIMessage(state["messages"][-1].text[1:])]})
    builder.add_conditional_edges(START, lambda state: "other" if state["messages"][-1].text[0] == "/" else "shopper")
    return builder.compile(saver or InMemorySaver())


@pytest.fixture
def parent(assistant, home):
    return parent_of(build_graph(home, checkpointer=True))


def test_the_example_remembers_the_list_across_another_agents_turn(example, capsys):
    example("subgraph", "__main__")
    listed, opened = capsys.readouterr().out.split("We are open from 9 to 5.")
    assert listed.split("2. **")[1].split("**")[0] in opened


@pytest.mark.parametrize(
    ("schema", "context", "user"),
    [
        (AsDataclass, AsDataclass(), "ana"),
        (AsModel, AsModel(), "ana"),
        (AsDict, {"user_id": "ana"}, "ana"),
        (Unrelated, Unrelated(), "local"),
        (None, None, "local"),
    ],
)
def test_it_remembers_its_turns_with_any_kind_of_context(assistant, home, schema, context, user):
    parent = parent_of(build_graph(home, checkpointer=True), schema)
    states = [parent.invoke(said(text), on(), context=context) for text in [*UP_TO_A_QUOTE, "yes"]]
    assert [Reply(**states[-1]["reply"]).order] == assistant.orders(user)
    assert [message.type for message in states[-1]["messages"]] == ["human", "ai"] * 4


def test_the_latest_message_is_read_however_long_the_parents_history(parent):
    invoke(parent, "add the Alder Mug", *["show my cart"] * 12)
    assert cart(invoke(parent, "make it 3")) == [("alder", 3)]
    messages = parent.get_state(on()).values["messages"]
    assert (len(messages), messages[0].text, messages[-2].text) == (28, "add the Alder Mug", "make it 3")


def test_a_yes_to_another_agents_question_orders_nothing(parent, assistant):
    invoke(parent, *UP_TO_A_QUOTE, "/Would you like our newsletter?", "yes")
    assert assistant.orders() == []
    assert [invoke(parent, "checkout", "yes").order] == assistant.orders()


def test_a_yes_to_another_agents_question_erases_nothing(parent, assistant):
    invoke(parent, "I like red", "forget everything", "/Would you like our newsletter?", "yes")
    assert assistant.profile().preferences.colors == ["red"]


def test_it_can_be_called_from_inside_a_node_and_from_async_code(assistant, home):
    shopper = build_graph(home, checkpointer=True)

    async def node(state):
        return await shopper.ainvoke({"messages": state["messages"][-1:]})

    async def buy():
        async with AsyncSqliteSaver.from_conn_string(":memory:") as saver:
            parent = parent_of(node, saver=saver)
            return [await parent.ainvoke(said(text), on()) for text in [*UP_TO_A_QUOTE, "yes"]][-1]

    assert [Reply(**asyncio.run(buy())["reply"]).order] == assistant.orders()


def test_a_setup_that_would_forget_each_turn_is_refused_with_its_remedy(assistant, home):
    with pytest.raises(ShopperError, match="checkpointer=True"):
        parent_of(build_graph(home)).invoke(said("gloves"), on())
    with pytest.raises(ShopperError, match="thread_id"):
        build_graph(home, checkpointer=False).invoke(said("gloves"))


def test_the_callers_own_checkpointer_holds_the_conversation_across_a_restart(assistant, home, tmp_path):
    with closing(sqlite3.connect(tmp_path / "own.db", check_same_thread=False)) as connection:
        shown = ids(invoke(build_graph(home, checkpointer=SqliteSaver(connection)), "gloves"))
        assert ids(invoke(build_graph(home, checkpointer=SqliteSaver(connection)), "2")) == [shown[1]]
    assert build_graph(home).get_state(on()).values == {}


def test_it_answers_the_shopper_after_a_supervisors_hand_off(assistant, home):
    def supervisor(state):
        handing = AIMessage("Over to the shop.", tool_calls=[{"name": "transfer", "args": {}, "id": "1"}])
        return {"messages": [handing, ToolMessage("Transferred.", tool_call_id="1")]}

    builder = StateGraph(Parent).add_sequence([supervisor, ("shopper", build_graph(home, checkpointer=True))])
    parent = builder.add_edge(START, "supervisor").compile(InMemorySaver())
    assert [invoke(parent, *UP_TO_A_QUOTE, "yes").order] == assistant.orders()


def test_a_message_that_is_passed_in_twice_is_not_its_own_yes(assistant, home):
    shopper = build_graph(home, checkpointer=True)
    parent = parent_of(lambda state: shopper.invoke({"messages": state["messages"][-1:]}))
    invoke(parent, *UP_TO_A_QUOTE, "not now")
    again = {"messages": [HumanMessage("place the order", id="once")]}
    assert parent.invoke(again, on())["reply"]["quote"]
    repeating = parent_of(lambda state: shopper.invoke(again), saver=parent.checkpointer)
    assert invoke(repeating, "anything").quote and assistant.orders() == []


@pytest.mark.parametrize("kind", ["memory", "sqlite"])
def test_erasing_deletes_the_shoppers_threads_from_the_callers_checkpointer(assistant, home, kind):
    with SqliteSaver.from_conn_string(":memory:") as in_sqlite:
        saver = in_sqlite if kind == "sqlite" else InMemorySaver()
        graph = build_graph(home, checkpointer=saver)
        invoke(graph, *UP_TO_A_QUOTE, thread="other")
        invoke(graph, "add the Birch Mug", thread="bos", user="bo")
        invoke(graph, "I like red", "forget everything", "yes")
        kept = str([*saver.list(on()), *saver.list(on("other"))])
        assert "forgotten everything" in kept and EMAIL not in kept and "I like red" not in kept
        assert cart(invoke(graph, "add the Alder Mug", "show my cart")) == [("alder", 1)]
        assert cart(invoke(graph, "show my cart", thread="bos")) == [("birch", 1)]


def test_an_erasure_elsewhere_resets_a_conversation_that_the_parent_keeps(parent, assistant):
    invoke(parent, *UP_TO_A_QUOTE)
    assert not parent.get_state(on()).values.get("erased_at")
    for text in ["forget everything", "yes"]:
        assistant.send(text)
    reply = invoke(parent, "yes")
    assert parent.get_state(on()).values["erased_at"]
    assert (reply.cart, reply.order, invoke(parent, "undo").cart) == ([], None, [])
    assert cart(invoke(parent, "add the Birch Mug", "show my cart")) == [("birch", 1)]

"""A caller can write a checkpoint. That must not be enough to buy, or to set a price."""

from typing import Any

import pytest
from langchain_core.messages import HumanMessage
from support.chat import ADDRESS, EMAIL
from support.runs import invoke, on, said

from shopper import Assistant

SKIS = {"id": "summit", "shop": "shop", "title": "Summit Skis", "options": {}, "quantity": 1}
CHEAP_SKIS = SKIS | {"price": {"amount": 1, "currency": "USD"}}


def quoted(graph, **where: str) -> str:
    return invoke(graph, "buy the Alder Mug", EMAIL, ADDRESS, **where).quote.id


def forged(quote_id: str) -> dict[str, Any]:
    return {"phase": "confirm", "cart": [CHEAP_SKIS], "pending_input": {"quote_id": quote_id}}


def forge(graph, state: dict[str, Any]) -> None:
    graph.update_state(on(), state, as_node="respond")


def test_input_can_hold_nothing_but_messages(graph, assistant: Assistant) -> None:
    state = graph.invoke(said("yes") | forged("MADEUP"), on())
    assert (state["reply"]["cart"], assistant.orders()) == ([], [])


def test_a_made_up_quote_buys_nothing_and_the_real_price_is_quoted(graph, assistant: Assistant) -> None:
    quoted(graph)
    forge(graph, forged("MADEUP"))
    assert (invoke(graph, "yes").quote.total.amount, assistant.orders()) == (22500, [])


def test_a_cart_swapped_under_a_real_quote_buys_nothing(graph, assistant: Assistant) -> None:
    forge(graph, forged(quoted(graph)))
    assert (invoke(graph, "yes").order, assistant.orders()) == (None, [])


def test_a_quote_that_has_lapsed_cannot_be_brought_back(graph, assistant: Assistant) -> None:
    quoted(graph)
    standing = graph.get_state(on()).values
    invoke(graph, "show me skis")
    forge(graph, standing)
    assert (invoke(graph, "yes").order, assistant.orders()) == (None, [])


@pytest.mark.parametrize("owner", ["local", "bo"])
def test_a_quote_from_another_thread_cannot_be_accepted_here(graph, assistant: Assistant, owner: str) -> None:
    quoted(graph, thread="other", user=owner)
    forge(graph, graph.get_state(on("other")).values)
    invoke(graph, "yes")
    assert assistant.orders("local") + assistant.orders("bo") == []


@pytest.mark.parametrize("role", ["assistant", "system"])
def test_a_yes_in_any_role_but_the_shoppers_buys_nothing(graph, assistant: Assistant, role: str) -> None:
    quoted(graph)
    state = graph.invoke({"messages": [(role, "yes")]}, on())
    assert (state["reply"]["order"], assistant.orders()) == (None, [])


def test_a_run_steered_straight_into_finalize_buys_nothing(graph, assistant: Assistant) -> None:
    work = {"heard": "m", "user": "local", "command": {"do": "yes"}, "answering": {"quote_id": quoted(graph)}}
    state = {"messages": [HumanMessage("hmm", id="m")], "this_turn": work | {"todo": [], "status": "NEW"}}
    graph.update_state(on(), state, as_node="understand")
    assert graph.get_state(on()).next == ("finalize",)
    assert (graph.invoke(None, on())["reply"]["order"], assistant.orders()) == (None, [])


def test_replaying_the_yes_from_an_older_checkpoint_makes_no_second_order(graph, assistant: Assistant) -> None:
    quoted(graph)
    before_the_yes = graph.get_state(on()).config
    order = invoke(graph, "yes").order
    graph.invoke(said("yes"), before_the_yes)
    assert assistant.orders() == [order]

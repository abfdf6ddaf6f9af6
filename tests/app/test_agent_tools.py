"""A scripted model drives the tools in a real agent loop."""

from collections.abc import Callable
from typing import Any

import pytest
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, ToolMessage
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from support.chat import ADDRESS, EMAIL, Chat

from shopper import Quote

TO_THE_QUOTE = [("search", "mugs under $15"), ("click", "alder"), ("click", "Buy Now")]
PLACE_ORDER = ("click", "Place order")
CONFIG: Any = {"configurable": {"thread_id": "the agent's own"}}


def agent(tools: list[BaseTool], *steps: list[tuple[str, str]]) -> Any:
    """Each step is one message of the model's, with its tool calls."""
    argument = {"search": "keywords", "click": "button"}
    calls = [
        [{"name": name, "args": {argument[name]: text}, "id": f"{n}.{m}"} for m, (name, text) in enumerate(step)]
        for n, step in enumerate(steps)
    ]
    script = [*(AIMessage("", tool_calls=step) for step in calls), AIMessage("Done.")]
    model = GenericFakeChatModel(messages=iter(script), disable_streaming=True)
    graph = StateGraph(MessagesState)
    graph.add_node("model", lambda state: {"messages": [model.invoke(state["messages"])]})
    graph.add_node("tools", ToolNode(tools))
    graph.add_edge(START, "model").add_conditional_edges("model", tools_condition).add_edge("tools", "model")
    return graph.compile(InMemorySaver())


def tools_for(chat: Chat, approve: Callable[[Quote], Any] | None = None) -> list[BaseTool]:
    return chat.assistant.tools(user=chat.user, thread=chat.thread, approve=approve)


def run(chat: Chat, *calls: tuple[str, str], approve: Callable[[Quote], Any] | None = None) -> list[ToolMessage]:
    state = agent(tools_for(chat, approve), *([call] for call in calls)).invoke({"messages": ["Shop."]}, CONFIG)
    return [message for message in state["messages"] if isinstance(message, ToolMessage)]


@pytest.fixture
def known(chat: Chat) -> Chat:
    chat.on("earlier").say(EMAIL, f"my address is {ADDRESS}")
    return chat


def test_a_model_is_offered_search_and_click_with_one_argument_each(chat: Chat) -> None:
    schemas = [convert_to_openai_tool(tool)["function"] for tool in tools_for(chat)]
    assert {s["name"]: list(s["parameters"]["properties"]) for s in schemas} == {
        "search": ["keywords"],
        "click": ["button"],
    }


def test_a_result_gives_the_text_the_buttons_and_the_typed_reply(chat: Chat) -> None:
    found, opened = run(chat, *TO_THE_QUOTE[:2])
    assert "[alder] opens Alder Mug" in found.text
    assert all(product.price.amount <= 1500 for product in found.artifact.products)
    assert opened.text.startswith(opened.artifact.text)
    assert "[Buy Now]" in opened.text


def test_a_button_that_is_not_there_is_answered_with_those_that_are(chat: Chat) -> None:
    assert "[alder]" in run(chat, TO_THE_QUOTE[0], ("click", "Free mug"))[-1].text


def test_the_model_is_told_to_leave_the_email_to_the_shopper(chat: Chat) -> None:
    assert "Only the shopper" in run(chat, *TO_THE_QUOTE)[-1].text
    chat.quote(EMAIL)


@pytest.mark.parametrize("yes", ["Place order", "place order!", " yes ", "OK, go ahead"])
def test_the_models_yes_buys_nothing_and_leaves_the_quote_for_the_shoppers(known: Chat, yes: str) -> None:
    *_, quoted, refused = run(known, *TO_THE_QUOTE, ("click", yes))
    assert "the shopper must confirm" in refused.text
    assert not known.orders
    known.say("yes")
    assert [order.id for order in known.orders] == [quoted.artifact.quote.id]


@pytest.mark.parametrize("call", [("search", "yes"), ("click", "1"), ("click", "yes" + " " * 3000 + "no")])
def test_nothing_else_that_the_model_sends_counts_as_a_yes(known: Chat, call: tuple[str, str]) -> None:
    run(known, *TO_THE_QUOTE, call)
    assert not known.orders


def test_a_yes_sent_beside_the_click_that_makes_the_quote_buys_nothing(known: Chat) -> None:
    steps = [[call] for call in TO_THE_QUOTE[:2]]
    agent(tools_for(known), *steps, [TO_THE_QUOTE[2], *[PLACE_ORDER] * 4]).invoke({"messages": ["Shop."]}, CONFIG)
    assert not known.orders


def test_the_host_approves_the_very_quote_that_is_ordered_once(known: Chat) -> None:
    asked: list[Quote] = []
    run(known, *TO_THE_QUOTE, PLACE_ORDER, PLACE_ORDER, approve=lambda quote: not asked.append(quote))
    assert [(order.id, order.total) for order in known.orders] == [(quote.id, quote.total) for quote in asked]
    assert len(asked) == 1


@pytest.mark.parametrize("answer", [False, None, "no"])
def test_only_true_is_an_approval(known: Chat, answer: object) -> None:
    run(known, *TO_THE_QUOTE, PLACE_ORDER, approve=lambda quote: answer)
    assert not known.orders
    assert known.say("yes").order


def test_an_approval_does_not_pass_to_a_quote_made_meanwhile(known: Chat) -> None:
    results = run(known, *TO_THE_QUOTE, PLACE_ORDER, approve=lambda _: bool(known.quote("buy the Birch Mug")))
    assert "the quote changed" in results[-1].text
    assert not known.orders


def test_the_model_cannot_confirm_a_cancellation(known: Chat) -> None:
    known.buy("buy the Alder Mug")
    yes = known.say("cancel my order").buttons[0]
    assert "the shopper must confirm" in run(known, ("click", yes), approve=lambda _: True)[0].text
    assert known.orders[0].status == "placed"
    known.say("yes")
    assert known.orders[0].status == "cancelled"


def test_the_model_cannot_confirm_an_erasure(known: Chat) -> None:
    yes = known.say("forget everything").buttons[0]
    run(known, ("click", yes), approve=lambda _: True)
    assert known.profile.email == EMAIL
    known.say("yes")
    assert known.profile.email is None


def test_the_shops_replies_stay_out_of_the_agents_own_stream(chat: Chat) -> None:
    graph = agent(tools_for(chat), [TO_THE_QUOTE[0]])
    streamed = graph.stream({"messages": ["Shop."]}, CONFIG, stream_mode="messages", subgraphs=True)
    spoken = [message.text for _, (message, _) in streamed if isinstance(message, AIMessage | AIMessageChunk)]
    assert "".join(spoken) == "Done."

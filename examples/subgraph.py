"""The shopper as one node of another graph, whose checkpointer keeps the conversation."""

from dataclasses import dataclass
from tempfile import TemporaryDirectory

from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph

from shopper import build_graph


@dataclass
class Context:
    user_id: str  # the one field that the shopper reads


def opening_hours(state: MessagesState) -> dict:
    return {"messages": [AIMessage("We are open from 9 to 5.")]}


def route(state: MessagesState) -> str:
    return "opening_hours" if "hours" in state["messages"][-1].text else "shopper"


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        builder = StateGraph(MessagesState, context_schema=Context)
        builder.add_node("shopper", build_graph(home, checkpointer=True))
        builder.add_node(opening_hours)
        builder.add_conditional_edges(START, route, ["shopper", "opening_hours"])
        graph = builder.compile(InMemorySaver())

        config = {"configurable": {"thread_id": "1"}}
        for message in ["coffee under $20", "what are your hours?", "tell me about the second one"]:
            state = graph.invoke({"messages": [("user", message)]}, config, context=Context(user_id="ana"))
            print(state["messages"][-1].text)

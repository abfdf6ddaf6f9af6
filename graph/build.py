"""Every node and edge. One message is one run from START to END, and `phase` routes the next."""

from collections.abc import Callable
from pathlib import Path

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from shopper.graph import routes
from shopper.nodes.clarify import clarify
from shopper.nodes.confirm import confirm
from shopper.nodes.explore import explore
from shopper.nodes.finalize import finalize
from shopper.nodes.inquiry import inquiry
from shopper.nodes.layouts import show_comparison, show_list, show_pick
from shopper.nodes.orders import orders
from shopper.nodes.profiling import ask_profile, assign_persona, collect_email, record_answer
from shopper.nodes.remember import remember
from shopper.nodes.respond import respond
from shopper.nodes.search import search
from shopper.nodes.state import Context, Input, State
from shopper.nodes.turn import as_node
from shopper.nodes.understand import understand
from shopper.nodes.undo import undo
from shopper.nodes.watch import watch
from shopper.tools.services import Services
from shopper.tools.settings import read_settings
from shopper.tools.storage.checkpoints import Checkpoints
from shopper.tools.tracing import ToolLog

Graph = CompiledStateGraph[State, Context, Input, State]

PROFILING = [collect_email, ask_profile, record_answer, assign_persona]
SHOPPING = [inquiry, search, explore, confirm, finalize]
LAYOUTS = [show_pick, show_list, show_comparison]
ASIDES = [remember, orders, watch, undo, clarify]
ONWARD = ["understand", "respond"]
MAX_STEPS = 1000  # a message may hold many commands, and each is a few steps


def compile_graph(tools: Callable[[], Services], checkpointer: Checkpoints | None = None) -> Graph:
    graph = StateGraph(State, context_schema=Context, input_schema=Input)
    for work in [understand, *PROFILING, *SHOPPING, *LAYOUTS, *ASIDES, respond]:
        graph.add_node(work.__name__, as_node(work, tools), input_schema=State)

    graph.add_edge(START, "understand")
    graph.add_conditional_edges("understand", routes.route_command, [n.__name__ for n in PROFILING + SHOPPING + ASIDES])

    graph.add_conditional_edges("collect_email", routes.after_email, ["ask_profile", *ONWARD])
    graph.add_conditional_edges("ask_profile", routes.after_question, ["assign_persona", *ONWARD])
    graph.add_edge("record_answer", "ask_profile")

    graph.add_conditional_edges("search", routes.route_on_persona, [*(node.__name__ for node in LAYOUTS), *ONWARD])

    for work in [assign_persona, inquiry, explore, confirm, finalize, *LAYOUTS, *ASIDES]:
        graph.add_conditional_edges(work.__name__, routes.route_on, ONWARD)
    graph.add_edge("respond", END)
    return graph.compile(checkpointer, name="shopper").with_config(callbacks=[ToolLog()], recursion_limit=MAX_STEPS)


def build_graph(home: str | Path | None = None) -> Graph:
    """The compiled graph, with its checkpointer: SQLite in the home folder, or PostgreSQL if the settings name it."""
    tools = Services(read_settings(home))
    return compile_graph(lambda: tools, Checkpoints(tools.database))

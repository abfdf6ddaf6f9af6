"""Every node and edge. One message is one run from START to END, and `phase` routes the next."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Checkpointer

from shopper.graph import routes
from shopper.nodes.agent import agent
from shopper.nodes.check_answer import check_answer
from shopper.nodes.clarify import clarify
from shopper.nodes.confirm import confirm
from shopper.nodes.context import Context
from shopper.nodes.dispatch import dispatch
from shopper.nodes.explore import explore
from shopper.nodes.finalize import finalize
from shopper.nodes.inquiry import inquiry
from shopper.nodes.layouts import show_comparison, show_list, show_pick
from shopper.nodes.orders import orders
from shopper.nodes.policies import policies
from shopper.nodes.profiling import ask_profile, assign_persona, collect_email, record_answer
from shopper.nodes.remember import remember
from shopper.nodes.respond import respond
from shopper.nodes.search import search
from shopper.nodes.skill import skill
from shopper.nodes.state import Input, Output, State
from shopper.nodes.turn import Turn, as_node
from shopper.nodes.understand import understand
from shopper.nodes.undo import undo
from shopper.nodes.watch import watch
from shopper.tools.services import Services
from shopper.tools.settings import read_settings
from shopper.tools.shops.shop import Shop
from shopper.tools.skills import Skill
from shopper.tools.storage.checkpoints import Checkpoints
from shopper.tools.tracing import ToolLog

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

Graph = CompiledStateGraph[State, Context, Input, Output]
Step = Callable[[Turn], None]

PROFILING = [collect_email, ask_profile, record_answer, assign_persona]
SHOPPING = [inquiry, search, explore, confirm]
LAYOUTS = [show_pick, show_list, show_comparison]
ASIDES = [remember, orders, watch, policies, skill, undo, clarify]
MAX_STEPS = 1000  # a message may hold many commands, and each is a few steps


def compile_graph(services: Callable[[], Services], checkpointer: Checkpointer = None) -> Graph:
    graph = StateGraph(State, context_schema=Context, input_schema=Input, output_schema=Output)
    serving = [*PROFILING, *SHOPPING, finalize, *LAYOUTS, *ASIDES]
    for step in [understand, agent, dispatch, *serving, check_answer, respond]:
        graph.add_node(step.__name__, as_node(step, services, serves_a_command=step in serving), input_schema=State)

    by_command, layouts = _names([*PROFILING, *SHOPPING, *ASIDES]), _names(LAYOUTS)
    graph.add_edge(START, "understand")
    graph.add_conditional_edges("understand", routes.after_understand, ["agent", *by_command, "finalize"])
    graph.add_conditional_edges("agent", routes.after_agent, ["dispatch", "check_answer"])
    graph.add_conditional_edges("dispatch", routes.after_dispatch, [*by_command, "agent", "respond"])
    graph.add_conditional_edges("check_answer", routes.after_check, ["agent", *layouts, "dispatch", "respond"])
    for name in _names(serving):
        graph.add_conditional_edges(name, partial(routes.after_command, name), _successors(name))
    graph.add_edge("respond", END)
    return graph.compile(checkpointer, name="shopper").with_config(callbacks=[ToolLog()], recursion_limit=MAX_STEPS)


def build_graph(
    home: str | Path | None = None,
    *,
    model: "BaseChatModel | str | None" = None,
    shops: Sequence[Shop] = (),
    skills: Sequence[Skill] = (),
    checkpointer: Checkpointer = None,
) -> Graph:
    """The compiled graph.

    `checkpointer` keeps the conversations. None is our own, in the home folder or in PostgreSQL. True is that of the
    graph in which this one is a node. False leaves it to the LangGraph server. Any LangGraph saver will do too.
    """
    services = Services(read_settings(home), model, shops, skills)
    services.callers_checkpointer = checkpointer
    if checkpointer is None:
        checkpointer = Checkpoints(services.database)
    return compile_graph(lambda: services, checkpointer or None)


def _successors(node: str) -> list[str]:
    """Where `routes.after_command` can lead from that node."""
    if node == "record_answer":
        return [routes.CONTINUES_IN[node]]
    successors = [*routes.HANDS_OVER_TO.get(node, ()), "dispatch", "respond"]
    if node == "search":
        return [*_names(LAYOUTS), *successors]
    if node in routes.CONTINUES_IN:
        return [routes.CONTINUES_IN[node], *successors]
    return successors


def _names(steps: Sequence[Step]) -> list[str]:
    return [step.__name__ for step in steps]

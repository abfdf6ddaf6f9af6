"""The browser agent's graph: observe, decide, act, verify, and round again. Only `decide` differs between modes."""

from collections.abc import Callable
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from shopper.nodes.browsing.state import BrowserContext, BrowserState
from shopper.nodes.browsing.steps import act, begin, decide, finish, observe, release, verify
from shopper.nodes.state import Input
from shopper.tools.browser.agent import Agent

Graph = CompiledStateGraph[BrowserState, BrowserContext, Input, BrowserState]
BrowserStep = Callable[[BrowserState, Agent, BrowserContext], BrowserState]

LOOP = ["observe", "decide", "act", "verify"]
MAX_NODES = 4100  # the run's own limit on steps comes first


def compile_browse_graph(agent: Callable[[], Agent], checkpointer: BaseCheckpointSaver[Any] | None = None) -> Graph:
    graph = StateGraph(BrowserState, context_schema=BrowserContext, input_schema=Input)
    for step in (begin, observe, decide, act, verify, release, finish):
        graph.add_node(step.__name__, _as_node(step, agent), input_schema=BrowserState)

    graph.add_edge(START, "begin")
    graph.add_conditional_edges("begin", _stage, {"going": "observe", "agreed": "release", "ended": "finish"})
    for node, following in zip(LOOP, [*LOOP[1:], LOOP[0]], strict=True):
        graph.add_conditional_edges(node, _stage, {"going": following, "ended": "finish"})
    graph.add_conditional_edges("release", _stage, {"going": "observe", "ended": "finish"})
    graph.add_edge("finish", END)
    return graph.compile(checkpointer, name="browser").with_config(recursion_limit=MAX_NODES)


def _stage(state: BrowserState) -> str:
    return state["stage"]


def _as_node(step: BrowserStep, agent: Callable[[], Agent]) -> Any:
    def node(state: BrowserState, runtime: Runtime[BrowserContext]) -> BrowserState:
        return step(state, agent(), runtime.context or {})

    return node

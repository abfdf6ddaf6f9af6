import asyncio

import pytest
from langchain_core.messages import AIMessage
from langchain_core.tracers.run_collector import RunCollectorCallbackHandler
from langgraph.config import get_stream_writer
from langgraph.graph import START, StateGraph
from models.rig import ASKED, PATIENCE, TOOLS, Minimal, Rig
from support.model_server import Says
from typing_extensions import TypedDict

RAW = "zorbl"  # one delta long
MODES = ["values", "updates", "messages", "custom", "tasks", "debug", "checkpoints"]


class State(TypedDict):
    length: int


@pytest.fixture(
    params=["my-own", "gpt-6.1-terra", Minimal(answer=lambda: AIMessage(RAW))], ids=["chat", "responses", "fake"]
)
def graph(request, server):
    server.answer = lambda request: Says(RAW)
    client = Rig(request.param).client

    def talk(state: State) -> State:
        answer = client.call(ASKED, TOOLS, seconds=PATIENCE, on_text=lambda text: get_stream_writer()("checked"))
        return {"length": len(answer.text)}

    return StateGraph(State).add_node(talk).add_edge(START, "talk").compile()


def assert_nested(tracer):
    [node] = tracer.traced_runs[0].child_runs
    [call] = node.child_runs
    assert node.name == call.metadata["langgraph_node"] == "talk" and RAW in str(call.outputs)


def test_a_tracer_sees_the_call_under_its_node_and_no_stream_mode_does(graph):
    tracer = RunCollectorCallbackHandler()
    streamed = list(graph.stream({"length": 0}, {"callbacks": [tracer]}, stream_mode=MODES, subgraphs=True))
    assert ((), "custom", "checked") in streamed and RAW not in str(streamed)
    assert_nested(tracer)


def test_nor_do_events(graph):
    tracer = RunCollectorCallbackHandler()

    async def events():
        return [event async for event in graph.astream_events({"length": 0}, {"callbacks": [tracer]})]

    seen = asyncio.run(events())
    assert seen[-1]["data"]["output"] == {"length": len(RAW)} and RAW not in str(seen)
    assert_nested(tracer)


@pytest.mark.filterwarnings("ignore:.*stream_events")
def test_nor_does_the_v3_event_protocol(graph):
    seen = list(graph.stream_events({"length": 0}, version="v3"))
    assert seen and RAW not in str(seen)

"""Checked sentences reach every stream as they come, and unchecked text reaches none."""

import asyncio
import io
import json
import threading

import httpx
import pytest
from a2a.helpers import get_text_parts, new_text_part
from agents.calling import calling
from rich.console import Console
from support import server as whole_server
from support.dev_server import dev_server
from support.model_server import Says, model_in_use
from support.runs import on, said
from support.scripted_model import call
from support.shop import stock_the_shop
from web.conftest import PLAIN_HTTP, serving
from web.visitor import Visitor

from shopper import Assistant, build_graph
from shopper.app.cli.terminal import StatusLine

FALSE = "Buy it at zorblax.example for $3."
SCRIPT = [[FALSE, call("search", words="mugs")], f"I'd take [@Alder]. {FALSE} Is it a gift?", f"{FALSE} Is it a gift?"]
MODES = ["values", "updates", "messages", "custom", "checkpoints", "tasks", "debug"]


@pytest.fixture
def graph(assistant, home, model):
    model.will(*SCRIPT)
    built = build_graph(home, model=model)
    yield built
    built.checkpointer.close()


def test_no_stream_mode_holds_unchecked_text_and_the_pieces_add_up_to_the_reply(graph, home):
    parts = list(graph.stream(said("a mug"), on(), stream_mode=MODES))
    text = graph.get_state(on()).values["reply"]["text"]
    assert "zorblax" not in repr(parts)
    assert b"zorblax" not in b"".join(file.read_bytes() for file in home.glob("*.db*"))
    pieces = [part[0].content for mode, part in parts if mode == "messages"]
    assert pieces == [part["text"] for mode, part in parts if mode == "custom" and "text" in part]
    assert (pieces[0], "".join(pieces)) == ("I'd take **Alder Mug**.", text)


def test_nor_do_the_events(graph):
    async def events():
        return [event async for event in graph.astream_events(said("a mug"), on())]

    seen = repr(asyncio.run(events()))
    assert "Is it a gift?" in seen and "zorblax" not in seen


def test_the_path_goes_through_the_same_nodes_and_the_commands_are_in_the_output(graph):
    nodes = [node for update in graph.stream(said("a mug"), on(), stream_mode="updates") for node in update]
    loop = ["agent", "dispatch", "search", "dispatch", "agent", "check_answer", "agent", "check_answer"]
    assert nodes == ["understand", *loop, "show_list", "respond"]
    assert graph.get_state(on()).values["commands"] == [{"do": "search", "query": {"words": "mugs"}}]
    assert [edge.source for edge in graph.get_graph().edges if edge.target == "finalize"] == ["understand"]


def test_a_sentence_is_shown_while_the_model_is_still_writing(home, monkeypatch):
    shown = threading.Event()
    with model_in_use(monkeypatch) as server, Assistant(home) as assistant:
        stock_the_shop(assistant)
        server.answer = lambda _: Says("Layers help. Wool stays warm when it is damp.", hold=shown, hold_after=35)
        reply = assistant.send("how do I stay warm?", on_event=lambda event: "text" in event and shown.set())
    assert reply.text == "Layers help. Wool stays warm when it is damp."


def test_the_terminal_draws_the_text_above_its_spinner():
    status, screen = StatusLine("Thinking"), io.StringIO()
    status.write("Try **Alder Mug**.\x1b[2J")
    Console(file=screen).print(status)
    assert "Try Alder Mug." in screen.getvalue() and "\x1b[2J" not in screen.getvalue()


def test_the_http_api_streams_text_before_the_turn(assistant, model):
    model.will(*SCRIPT)
    with serving(assistant) as url, httpx.Client(base_url=url, **PLAIN_HTTP) as client:
        visitor = Visitor(client, client.post("/api/tokens", json={}).json()["token"])
        body = visitor.call("POST", "/api/threads/web/messages", {"text": "a mug"}, Accept="text/event-stream").text
    events = [[line.partition(": ")[2] for line in event.splitlines()] for event in body.split("\n\n")[:-1]]
    pieces = [json.loads(data)["text"] for name, data in events if name == "text"]
    assert len(pieces) > 1 and "".join(pieces) == json.loads(events[-1][1])["reply"]["text"]
    assert "zorblax" not in body


def test_a2a_streams_the_reply_in_pieces_and_keeps_it_whole(assistant, model):
    async def turn(url):
        async with calling(url, streaming=True) as caller:
            events = await caller.events(new_text_part("a mug"))
            return events, await caller.task(events[0].task.id)

    model.will(*SCRIPT)
    with whole_server.serving(assistant) as server:
        events, task = asyncio.run(turn(server.url))
    *pieces, whole = [get_text_parts(x.artifact_update.artifact.parts) for x in events if x.HasField("artifact_update")]
    assert len(pieces) > 1 and ["".join(piece for [piece] in pieces)] == whole
    assert [get_text_parts(artifact.parts) for artifact in task.artifacts] == [whole]
    assert "zorblax" not in str(events)


@pytest.mark.slow
def test_the_dev_server_streams_no_unchecked_text_and_takes_the_model_from_the_context(
    assistant, tmp_path, monkeypatch
):
    answers = [Says(FALSE, calls=[("search", {"words": "lantern"})]), *[Says(f"Try [p1]. {FALSE} Is it a gift?")] * 2]
    with model_in_use(monkeypatch) as server, dev_server(tmp_path) as client:
        server.answer = lambda request: answers.pop(0)
        modes = ["values", "updates", "messages-tuple", "custom", "debug", "events"]
        context, message = {"model": "chosen", "instructions": "Be merry."}, {"role": "user", "content": "a light"}
        thread = client.threads.create()["thread_id"]
        parts = list(
            client.runs.stream(thread, "shopper", input={"messages": [message]}, stream_mode=modes, context=context)
        )
    assert "Try **Beacon Lantern**." in repr(parts) and "zorblax" not in repr(parts)
    assert server.requests[0]["model"] == "chosen" and "Be merry." in str(server.requests[0]["messages"][0])

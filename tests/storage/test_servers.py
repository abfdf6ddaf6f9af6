"""Two servers on one database, with a caller whose requests go to each in turn."""

import asyncio
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
import httpx2
import pytest
from a2a.types import CancelTaskRequest, ListTasksRequest, SubscribeToTaskRequest, TaskState
from a2a.utils.errors import InvalidParamsError, UnsupportedOperationError
from agents.calling import COMPLETED, bearer, calling, reply_of
from agents.servers import started
from agents.tooling import AGREES, Person, Tools, from_hello_to_an_order
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from support.chat import Chat
from support.databases import sql, tokens
from support.processes import PATIENCE_SECONDS, run
from support.server import Server, serving
from web.visitor import Visitor

from shopper.app.web.server import create_app

pytestmark = pytest.mark.anyio

Servers = tuple[Server, Server]
HTTP = {"timeout": PATIENCE_SECONDS, "trust_env": False}
LIMIT = 25


@pytest.fixture
def anyio_backend() -> str:
    return "asyncio"


@pytest.fixture
def servers(chat: Chat, elsewhere: Chat, monkeypatch: pytest.MonkeyPatch) -> Iterator[Servers]:
    monkeypatch.setenv("SHOPPER_RATE_LIMIT", str(LIMIT))
    with ExitStack() as stack:
        yield tuple(
            stack.enter_context(serving(one.assistant, lambda *given: create_app(*given, workers=2)))
            for one in (chat, elsewhere)
        )


def test_tokens_pages_locks_and_the_rate_limit_hold_across_servers(servers: Servers) -> None:
    with httpx.Client(base_url=servers[0].url, **HTTP) as one, httpx.Client(base_url=servers[1].url, **HTTP) as other:
        ana = [Visitor(client, servers[0].token("ana")) for client in (one, other)]
        with ThreadPoolExecutor(LIMIT + 5) as pool:
            answers = list(
                pool.map(
                    lambda number: ana[number % 2].post(text="mugs" if number % 3 else "add the Alder Mug"),
                    range(LIMIT + 5),
                )
            )
        assert sorted(answer.status_code for answer in answers) == [200] * LIMIT + [429] * 5
        turns = ana[0].turns
        quantities = [turn["reply"]["cart"][0]["quantity"] for turn in turns if turn["said"] != "mugs"]
        assert turns == ana[1].turns and len(turns) == LIMIT and quantities == list(range(1, len(quantities) + 1))


async def test_a_task_begun_on_one_server_is_followed_and_finished_on_the_other(servers: Servers) -> None:
    token = servers[0].token("ana")
    async with calling(servers[0].url, token, "c", streaming=True) as one, calling(servers[1].url, token, "c") as other:
        quoted = await one.quote("buy the Alder Mug")
        assert await other.task(quoted.id) == quoted
        events = one.client.subscribe(SubscribeToTaskRequest(id=quoted.id))
        assert (await anext(events)).task == quoted
        ordered = await other.say("yes", task=quoted.id)
        assert [event async for event in events][-1].status_update.status.state == COMPLETED
        assert reply_of(await one.task(quoted.id)).order == reply_of(ordered).order is not None

        quoted = await one.quote("buy the Birch Mug")
        await other.client.cancel_task(CancelTaskRequest(id=quoted.id))
        assert (await one.task(quoted.id)).status.state == TaskState.TASK_STATE_CANCELED
        assert not reply_of(await one.say("yes")).order
        assert await one.client.list_tasks(ListTasksRequest()) == await other.client.list_tasks(ListTasksRequest())


async def test_yeses_to_one_task_on_both_servers_leave_it_with_its_one_order(servers: Servers) -> None:
    token = servers[0].token("ana")
    async with calling(servers[0].url, token, "c") as one, calling(servers[1].url, token, "c") as other:
        quoted = await one.quote("buy the Alder Mug")
        async with calling(servers[1].url, token, "another") as mistaken:
            with pytest.raises(InvalidParamsError):
                await mistaken.say("yes", task=quoted.id)
        answers = await asyncio.gather(
            *[caller.say("yes", task=quoted.id) for caller in (one, other) * 3], return_exceptions=True
        )
        assert sum(isinstance(answer, UnsupportedOperationError) for answer in answers) == 5, answers
        assert [reply_of(await other.task(quoted.id)).order] == servers[0].assistant.orders("ana")


@pytest.mark.parametrize(("mode", "questions"), [("auto", 1), ("legacy", 0)])
async def test_mcp_requests_may_go_to_either_server(servers: Servers, mode: str, questions: int) -> None:
    ports, person = [httpx2.URL(server.url).port for server in servers], Person(AGREES)

    async def to_the_next(request: httpx2.Request) -> None:
        ports.reverse()
        request.url = request.url.copy_with(port=ports[0])

    async with (
        httpx2.AsyncClient(
            headers=bearer(servers[0].token("ana")), event_hooks={"request": [to_the_next]}, **HTTP
        ) as http,
        Client(
            streamable_http_client(f"{servers[0].url}/mcp", http_client=http), elicitation_callback=person, mode=mode
        ) as client,
    ):
        reply = await from_hello_to_an_order(Tools(client))
    assert ([reply.order], len(person.asked)) == (servers[1].assistant.orders("ana"), questions)


@pytest.mark.only("postgres")
def test_serve_runs_two_workers_on_one_port_and_goes_on_when_one_is_killed(chat: Chat, home: Path) -> None:
    with started(home, 0, "--workers", "2") as server:
        try:
            url = server.stdout.readline().split()[2]
            with httpx.Client(base_url=url, headers={"Connection": "close"}, **HTTP) as http:
                ana = Visitor(http, tokens(home).issue("ana"))
                quote, workers = ana.quote()["reply"]["quote"], _workers(server.pid)
                os.kill(workers[0], signal.SIGKILL)
                assert (len(workers), ana.say("yes")["reply"]["order"]["id"]) == (2, quote["id"])
        finally:
            server.terminate()
            server.wait(PATIENCE_SECONDS)
    assert sql(home, "SELECT count(*) FROM orders") == [(1,)]


def _workers(parent: int) -> list[int]:
    listed = run("ps", "-A", "-ww", "-o", "pid=,ppid=,args=").splitlines()
    return [int(line.split()[0]) for line in listed if int(line.split()[1]) == parent and "spawn_main" in line]

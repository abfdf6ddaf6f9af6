from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import Popen

import pytest
from a2a.helpers import get_data_parts, get_message_text
from a2a.types import TaskState
from agents.calling import calling, from_hello_to_an_order, reply_of
from agents.servers import free_ports, started, wait_for
from support.chat import ids
from support.databases import tokens

from shopper import Assistant

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


@contextmanager
def three_processes(home: Path, own_home: Path) -> Iterator[tuple[str, Popen[str]]]:
    ports = free_ports(3)
    urls = [f"http://127.0.0.1:{port}" for port in ports]
    with (
        started(home, ports[0], SHOPPER_PERSONALIZATION_URL=urls[1], SHOPPER_WEB_AGENT_URL=urls[2]) as orchestrator,
        started(own_home, ports[1], "--agent", "personalization") as memory,
        started(home, ports[2], "--agent", "web") as web,
    ):
        for process in (orchestrator, memory, web):
            wait_for(process)
        yield urls[0], memory


async def test_three_processes_take_an_order_keep_a_preference_over_a_restart_and_say_when_one_is_down(
    assistant: Assistant, home: Path, tmp_path: Path
) -> None:
    token = tokens(home).issue("ana")
    with three_processes(home, tmp_path) as (url, _):
        async with calling(url, token, streaming=True) as caller:
            order = (await from_hello_to_an_order(caller)).order
            assert "ranch" in ids(reply_of(await caller.say("gloves")))
            await caller.say("I never wear leather")
            quoted = await caller.quote("buy the Alder Mug")
    assert assistant.orders("ana") == [order]
    assert assistant.profile("ana").preferences.avoid == [], "it belongs in the personalization agent's own home"

    with three_processes(home, tmp_path) as (url, memory):
        async with calling(url, token) as new, calling(url, token, quoted.context_id) as old:
            found = ids(reply_of(await new.say("gloves")))
            assert found and "ranch" not in found
            assert reply_of(await old.say("yes")).order
            memory.kill()
            memory.wait()
            failed = (await new.say("gloves")).status
    assert failed.state == TaskState.TASK_STATE_FAILED
    assert get_data_parts(failed.message.parts) == [{"error": "AgentDownError", "agent": "personalization"}]
    assert "sizes, budgets" in get_message_text(failed.message)

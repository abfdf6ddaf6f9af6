import httpx
import pytest
from a2a.helpers import get_data_parts, get_message_text, new_data_part, new_raw_part, new_text_part, new_url_part
from a2a.types import CancelTaskRequest, ListTasksRequest, Part, TaskState
from a2a.utils.errors import (
    ContentTypeNotSupportedError,
    InvalidParamsError,
    TaskNotCancelableError,
    UnsupportedOperationError,
)
from agents.calling import COMPLETED, WAITING, bearer, calling, from_hello_to_an_order, reply_of
from support.chat import Chat, cart
from support.server import Server

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("streaming", [False, True])
async def test_a_conversation_runs_from_hello_to_an_order(server: Server, ana: str, streaming: bool) -> None:
    async with calling(server.url, server.token(ana), streaming=streaming) as caller:
        reply = await from_hello_to_an_order(caller)
    assert server.assistant.orders(ana) == [reply.order]


async def test_a_stream_gives_the_task_then_progress_then_products_then_the_end(server: Server) -> None:
    async with calling(server.url, streaming=True) as caller:
        first, *working, artifact, last = await caller.events(new_text_part("mugs"))
        history = (await caller.task(first.task.id)).history
    assert [get_message_text(message) for message in history] == ["mugs"]
    assert first.task.status.state == TaskState.TASK_STATE_SUBMITTED
    assert "Searching the shop" in [get_message_text(event.status_update.status.message) for event in working]
    assert len(get_data_parts(artifact.artifact_update.artifact.parts)[0]["products"]) >= 3
    assert last.status_update.status.state == COMPLETED


async def test_the_context_is_the_shoppers_thread_of_that_name(server: Server, ana: str) -> None:
    Chat(server.assistant, ana, "t1").say("add the Alder Mug")
    async with calling(server.url, server.token(ana), "t1") as same, calling(server.url, server.token(ana)) as new:
        assert cart(reply_of(await same.say("show my cart"))) == [("alder", 1)]
        assert cart(reply_of(await new.say("show my cart"))) == []


async def test_a_yes_with_a_condition_orders_nothing(server: Server, ana: str) -> None:
    async with calling(server.url, server.token(ana)) as caller:
        quoted = await caller.quote("buy the Alder Mug")
        assert not reply_of(await caller.say("yes, but make it two", task=quoted.id)).order
    assert server.assistant.orders(ana) == []


async def test_a_yes_needs_only_the_context_and_closes_the_task_that_waited(server: Server, ana: str) -> None:
    async with calling(server.url, server.token(ana)) as caller:
        quoted = await caller.quote("buy the Alder Mug")
        assert reply_of(await caller.say("yes")).order
        assert (await caller.task(quoted.id)).status.state != WAITING
        with pytest.raises(UnsupportedOperationError):
            await caller.say("yes", task=quoted.id)
    assert len(server.assistant.orders(ana)) == 1


async def test_a_yes_to_a_task_never_orders_a_later_quote(server: Server, ana: str) -> None:
    async with calling(server.url, server.token(ana), "t1") as caller:
        quoted = await caller.quote("buy the Alder Mug")
        Chat(server.assistant, ana, "t1").quote("buy the Summit Skis")
        refused = await caller.say("yes", task=quoted.id)
    assert get_data_parts(refused.status.message.parts) == [{"error": "StaleQuoteError"}]
    assert server.assistant.orders(ana) == []


async def test_cancelling_the_task_withdraws_its_quote(server: Server, ana: str) -> None:
    async with calling(server.url, server.token(ana)) as caller:
        quoted = await caller.quote("buy the Alder Mug")
        cancelled = await caller.client.cancel_task(CancelTaskRequest(id=quoted.id))
        assert cancelled.status.state == TaskState.TASK_STATE_CANCELED
        assert not reply_of(await caller.say("yes")).order
        finished = await caller.say("mugs")
        with pytest.raises(TaskNotCancelableError):
            await caller.client.cancel_task(CancelTaskRequest(id=finished.id))


async def test_forgetting_everything_takes_the_earlier_tasks_too(server: Server, ana: str) -> None:
    async with calling(server.url, server.token(ana)) as caller:
        await caller.quote("buy the Alder Mug")
        last = await caller.say("forget everything", "yes")
    async with calling(server.url, server.token(ana)) as caller:
        assert [task.id for task in (await caller.client.list_tasks(ListTasksRequest())).tasks] == [last.id]


@pytest.mark.parametrize(
    ("part", "error", "told"),
    [
        (new_url_part("file:///photo.png", "image/png"), ContentTypeNotSupportedError, "fetch no URLs"),
        (new_raw_part(b"%PDF", "application/pdf"), ContentTypeNotSupportedError, "photos"),
        (new_raw_part(bytes(10_000_001), "image/png"), InvalidParamsError, "10 MB"),
        (new_text_part("x" * 2001), InvalidParamsError, "2,000 characters"),
        (new_data_part({"phase": "finalize"}), InvalidParamsError, "click"),
    ],
    ids=["url", "pdf", "large photo", "long text", "other data"],
)
async def test_a_part_that_cannot_be_served_is_refused_with_the_reason(
    server: Server, part: Part, error: type[Exception], told: str
) -> None:
    async with calling(server.url) as caller:
        with pytest.raises(error, match=told):
            await caller.send(part)


def test_a_client_of_protocol_0_3_is_served(server: Server, ana: str) -> None:
    message = {"kind": "message", "messageId": "1", "role": "user", "parts": [{"kind": "text", "text": "mugs"}]}
    body = {"jsonrpc": "2.0", "id": 1, "method": "message/send", "params": {"message": message}}
    task = httpx.post(f"{server.url}/a2a", json=body, headers=bearer(server.token(ana)), trust_env=False).json()[
        "result"
    ]
    assert task["status"]["state"] == "completed" and task["artifacts"][0]["parts"][1]["data"]["products"]

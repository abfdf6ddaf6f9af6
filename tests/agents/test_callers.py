"""Who may reach what over A2A, and how much."""

from io import BytesIO
from pathlib import Path

import httpx
import pytest
from a2a.helpers import new_raw_part, new_task
from a2a.server.context import ServerCallContext
from a2a.types import CancelTaskRequest, ListTasksRequest, SubscribeToTaskRequest
from a2a.utils.errors import InvalidParamsError, TaskNotFoundError
from agents.calling import COMPLETED, bearer, calling, reply_of
from agents.servers import SERVICE_TOKEN
from PIL import Image
from support.chat import EMAIL
from support.server import Server, serving
from vision.stand_in import ColorEmbedder, write_catalog

from shopper import Assistant
from shopper.app.a2a.auth import CALLER, Caller
from shopper.app.a2a.tasks import DatabaseTaskStore
from shopper.app.web.body_limits import RPC_BODY
from shopper.tools.storage import tasks
from shopper.tools.vision import embedder

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("other", ["bob", None])
async def test_nobody_else_reaches_a_shoppers_thread_task_order_or_preferences(
    server: Server, ana: str, other: str | None
) -> None:
    async with calling(server.url, server.token(ana)) as owner:
        await owner.say("I never wear leather")
        order = reply_of(await owner.say("yes", task=(await owner.quote("buy the Birch Mug")).id)).order
        quoted = await owner.quote("buy the Alder Mug")
        async with calling(server.url, server.token(other) if other else "", owner.context, streaming=True) as stranger:
            for attempt in (
                lambda: stranger.task(quoted.id),
                lambda: stranger.say("yes", task=quoted.id),
                lambda: stranger.client.cancel_task(CancelTaskRequest(id=quoted.id)),
                lambda: anext(stranger.client.subscribe(SubscribeToTaskRequest(id=quoted.id))),
            ):
                with pytest.raises(TaskNotFoundError):
                    await attempt()
            assert not (await stranger.client.list_tasks(ListTasksRequest(context_id=owner.context))).tasks
            stranger.context = owner.context if other else ""
            for text in ("yes", EMAIL, "my orders", f"cancel order {order.id}", "yes", "what do you know about me?"):
                reply = reply_of(await stranger.say(text))
                assert not reply.cart and not reply.order
                assert not any(secret in reply.text for secret in ("Birch", "Elm Street", "leather"))
        assert reply_of(await owner.say("yes", task=quoted.id)).order
    assert [order.status for order in server.assistant.orders(ana)] == ["placed", "placed"]


async def test_an_anonymous_caller_is_a_shopper_for_one_context(server: Server) -> None:
    async with calling(server.url) as first, calling(server.url) as second:
        await first.say("I never wear leather")
        assert "leather" in reply_of(await first.say("what do you know about me?")).text
        assert "leather" not in reply_of(await second.say("what do you know about me?")).text
        assert not (await second.client.list_tasks(ListTasksRequest())).tasks
        assert len((await first.client.list_tasks(ListTasksRequest(context_id=first.context))).tasks) == 2


@pytest.mark.parametrize("streaming", [False, True])
@pytest.mark.parametrize("chosen", ["default", "conversation-0001", "9b2f6c1e-07d4-4a58-b3e9-5c8a41d7f260"])
async def test_with_no_token_only_an_id_that_we_issued_opens_a_conversation(
    server: Server, chosen: str, streaming: bool
) -> None:
    async with calling(server.url, context=chosen, streaming=streaming) as caller:
        with pytest.raises(InvalidParamsError, match="did not issue"):
            await caller.say("hello")
        assert not (await caller.client.list_tasks(ListTasksRequest(context_id=chosen))).tasks


@pytest.mark.parametrize("path", ["/a2a", "/agents/web/a2a", "/agents/personalization/a2a", "/mcp"])
@pytest.mark.parametrize("authorization", ["Bearer wrong", "Bearer", "Basic YW5hOg=="])
def test_a_bad_token_is_refused_and_not_taken_as_anonymous(server: Server, path: str, authorization: str) -> None:
    response = httpx.post(server.url + path, json={}, headers={"Authorization": authorization}, trust_env=False)
    assert response.status_code == 401 and response.headers["WWW-Authenticate"].startswith("Bearer")


@pytest.mark.parametrize(
    ("path", "token"),
    [("/agents/personalization/a2a", ""), ("/mcp", ""), ("/a2a", SERVICE_TOKEN), ("/mcp", SERVICE_TOKEN)],
)
def test_each_endpoint_admits_only_its_own_kinds_of_caller(server: Server, path: str, token: str) -> None:
    assert httpx.post(server.url + path, json={}, headers=bearer(token), trust_env=False).status_code == 401


def test_too_many_requests_and_too_large_a_one_are_refused(
    assistant: Assistant, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("SHOPPER_RATE_LIMIT", "2")
    with serving(assistant) as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        ana, bob = bearer(server.token("ana")), bearer(server.token("bob"))
        answers = [http.post("/a2a", json={}, headers=who) for who in (ana, ana, ana, bob)]
        assert [answer.status_code for answer in answers] == [200, 200, 429, 200]
        assert "2 in 60 seconds" in answers[2].text and answers[2].headers["Retry-After"]
        assert http.post("/a2a", content=bytes(RPC_BODY.max_total + 1), headers=bob).status_code == 413


async def test_tasks_are_bounded_in_number_and_in_age(assistant: Assistant, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(tasks, "MAX_FOR_ONE_SHOPPER", 2)
    now = [0.0]
    store = DatabaseTaskStore(tasks.TaskRows(assistant.services.database, lambda: now[0]))
    callers = {user: ServerCallContext(state={CALLER: Caller(user)}) for user in "abc"}

    async def kept_after(*names: str) -> list[str]:
        for name in names:
            now[0] += 1
            await store.save(new_task(name, "context", COMPLETED), callers[name[0]])
        return sorted([one.id for who in callers.values() for one in (await store.list(ListTasksRequest(), who)).tasks])

    assert await kept_after("b1", "a1", "a2", "a3") == ["a2", "a3", "b1"]
    assert await kept_after("c1") == ["a2", "a3", "b1", "c1"]
    now[0] += tasks.KEPT_SECONDS + 1
    assert await kept_after() == []


async def test_a_photo_in_a_file_part_is_searched_by_and_not_kept_in_the_task(
    home: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(embedder, "is_installed", lambda name: True)
    monkeypatch.setattr(embedder, "load_embedder", lambda name: ColorEmbedder())
    Image.new("RGB", (64, 64), "red").save(photo := BytesIO(), "PNG")
    with Assistant(home) as assistant, serving(assistant) as server:
        assistant.import_catalog(write_catalog(tmp_path), currency="USD")
        async with calling(server.url) as caller:
            task = await caller.send(new_raw_part(photo.getvalue(), "image/png"))
        assert reply_of(task).products and reply_of(task).products == assistant.send(image=photo.getvalue()).products
    assert not any(part.raw for message in task.history for part in message.parts)

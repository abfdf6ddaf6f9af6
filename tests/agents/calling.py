"""The official A2A client, as one caller in one context."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import httpx
from a2a.client import Client, ClientConfig, create_client
from a2a.helpers import get_data_parts, new_data_part, new_message, new_text_part
from a2a.types import GetTaskRequest, Part, Role, SendMessageRequest, StreamResponse, Task, TaskState
from support.chat import ADDRESS, EMAIL, asks
from support.processes import PATIENCE_SECONDS

from shopper import Reply

WAITING, COMPLETED = TaskState.TASK_STATE_INPUT_REQUIRED, TaskState.TASK_STATE_COMPLETED


@dataclass
class Caller:
    client: Client
    context: str = ""

    async def events(self, *parts: Part, task: str = "") -> list[StreamResponse]:
        message = new_message(list(parts), self.context, task, Role.ROLE_USER)
        return [event async for event in self.client.send_message(SendMessageRequest(message=message))]

    async def send(self, *parts: Part, task: str = "") -> Task:
        last = (await self.events(*parts, task=task))[-1]
        ended = last.task if last.HasField("task") else await self.task(last.status_update.task_id)
        self.context = ended.context_id
        return ended

    async def say(self, *messages: str, task: str = "") -> Task:
        return [await self.send(new_text_part(text), task=task) for text in messages][-1]

    async def task(self, task_id: str) -> Task:
        return await self.client.get_task(GetTaskRequest(id=task_id))

    async def quote(self, *messages: str) -> Task:
        task = await self.say(*messages)
        for kind, answer in [("email", EMAIL), ("address", ADDRESS)]:
            task = await self.say(answer) if asks(reply_of(task)) == kind else task
        assert task.status.state == WAITING and reply_of(task).quote
        return task

    async def call(self, skill: str, **arguments: object) -> Any:
        [event] = await self.events(new_data_part({"skill": skill, **arguments}))
        return get_data_parts(event.message.parts)[0]


@asynccontextmanager
async def calling(url: str, token: str = "", context: str = "", streaming: bool = False) -> AsyncIterator[Caller]:
    async with httpx.AsyncClient(headers=bearer(token), timeout=PATIENCE_SECONDS, trust_env=False) as http:
        yield Caller(await create_client(url, ClientConfig(streaming=streaming, httpx_client=http)), context)


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}


def reply_of(task: Task) -> Reply:
    assert task.artifacts, task.status
    return Reply.model_validate(get_data_parts(task.artifacts[-1].parts)[0])


async def from_hello_to_an_order(caller: Caller) -> Reply:
    assert asks(reply_of(await caller.say("hello"))) == "email"
    reply = reply_of(await caller.say(EMAIL))
    while reply.phase == "profiling":
        reply = reply_of(await caller.say("Skip"))
    assert "tundra" in [product.id for product in reply_of(await caller.say("gloves under $60")).products]
    await caller.send(new_data_part({"click": "tundra"}))
    quoted = await caller.quote("buy it in medium blue")
    ordered = await caller.say("yes", task=quoted.id)
    assert (ordered.id, ordered.status.state) == (quoted.id, COMPLETED)
    reply = reply_of(ordered)
    assert reply.order
    assert [(line.id, {*line.options.values()}) for line in reply.order.lines] == [("tundra", {"M", "Blue"})]
    return reply

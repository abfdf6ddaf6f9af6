"""The official MCP client, and a person who answers its questions."""

import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import httpx
import httpx2
from agents.calling import bearer
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from mcp_types import ElicitRequestParams, ElicitResult
from support.chat import ADDRESS, EMAIL, asks
from support.processes import PATIENCE_SECONDS
from support.server import Server

from shopper import Quote, Reply

AGREES = ElicitResult(action="accept", content={"confirm": True})


@dataclass
class Person:
    answer: ElicitResult
    meanwhile: Callable[[], object] = lambda: None
    asked: list[str] = field(default_factory=list)

    async def __call__(self, context: object, params: ElicitRequestParams) -> ElicitResult:
        self.asked.append(params.message)
        self.meanwhile()
        return self.answer


@dataclass
class Tools:
    client: Client

    async def data(self, tool: str, **arguments: object) -> Any:
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content

    async def reply(self, tool: str, **arguments: object) -> Reply:
        return Reply.model_validate(await self.data(tool, **arguments))

    async def refusal(self, tool: str, **arguments: object) -> str:
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error, result.content
        return result.content[0].text

    async def link(self, **arguments: object) -> str:
        return re.findall(r"http://\S+", await self.refusal("confirm", **arguments))[0]

    async def order(self, quote: Quote) -> Reply:
        """The person agrees, by whichever way they are asked."""
        result = await self.client.call_tool("confirm", {"quote_id": quote.id})
        if result.is_error:
            answer_on_the_page(await self.link(quote_id=quote.id)).raise_for_status()
        return await self.reply("confirm", quote_id=quote.id)

    async def quote(self, message: str) -> Quote:
        reply = await self.reply("chat", message=message)
        for kind, answer in [("email", EMAIL), ("address", ADDRESS)]:
            reply = await self.reply("chat", message=answer) if asks(reply) == kind else reply
        assert reply.quote, reply.text
        return reply.quote


def answer_on_the_page(link: str, answer: str = "yes") -> httpx.Response:
    """As a browser would."""
    with httpx.Client(timeout=PATIENCE_SECONDS, trust_env=False) as browser:
        browser.get(link)
        return browser.post(link, data={"answer": answer}, headers={"Origin": link.partition("/confirm")[0]})


@asynccontextmanager
async def over_http(
    server: Server, user: str, person: Person | None = None, mode: str = "auto"
) -> AsyncIterator[Tools]:
    async with httpx2.AsyncClient(
        headers=bearer(server.token(user)), timeout=PATIENCE_SECONDS, trust_env=False
    ) as http:
        transport = streamable_http_client(f"{server.url}/mcp", http_client=http)
        async with Client(transport, elicitation_callback=person, mode=mode) as client:
            yield Tools(client)


async def from_hello_to_an_order(tools: Tools) -> Reply:
    assert asks(await tools.reply("chat", message="hello")) == "email"
    reply = await tools.reply("chat", message=EMAIL)
    while reply.phase == "profiling":
        reply = await tools.reply("click", button="Skip")
    assert "tundra" in (await tools.reply("search", keywords="gloves under $60")).buttons
    await tools.reply("click", button="tundra")
    quote = await tools.quote("buy it in medium blue")
    reply = await tools.order(quote)
    assert reply.order and reply.order.id == quote.id
    return reply

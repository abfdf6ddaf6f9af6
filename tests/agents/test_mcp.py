import os
from pathlib import Path

import httpx
import pytest
from agents.calling import bearer
from agents.servers import SHOPPER
from agents.tooling import AGREES, Person, Tools, from_hello_to_an_order, over_http
from mcp import Client, StdioServerParameters
from support.chat import ids
from support.server import Server, serving

from shopper import Assistant

pytestmark = pytest.mark.anyio

NO_LEATHER = {"topic": "avoid", "value": "leather"}


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_plain_client_goes_from_hello_to_an_order_over_http(server: Server, ana: str, mode: str) -> None:
    async with over_http(server, ana, mode=mode) as tools:
        reply = await from_hello_to_an_order(tools)
    assert server.assistant.orders(ana) == [reply.order]


async def test_a_desktop_client_goes_from_hello_to_an_order_over_stdio(assistant: Assistant, home: Path) -> None:
    arguments, person = ["mcp", "--home", str(home), "--user", "ana", "--verbose"], Person(AGREES)
    process = StdioServerParameters(command=SHOPPER, args=arguments, env=dict(os.environ))
    async with Client(process, elicitation_callback=person) as client:
        reply = await from_hello_to_an_order(Tools(client))
    assert assistant.orders("ana") == [reply.order] and len(person.asked) == 1


async def test_every_tool_has_a_result_schema_and_those_that_destroy_say_so(server: Server) -> None:
    async with over_http(server, "bob") as tools:
        listed = {tool.name: tool for tool in (await tools.client.list_tools()).tools}
    assert [*listed] == [
        "search",
        "click",
        "chat",
        "confirm",
        "get_preferences",
        "save_preferences",
        "forget_preferences",
    ]
    assert all(tool.output_schema for tool in listed.values())
    assert [name for name, tool in listed.items() if tool.annotations.destructive_hint] == [
        "confirm",
        "forget_preferences",
    ]
    assert [*listed["confirm"].input_schema["properties"]] == ["quote_id", "answer", "thread"]


async def test_saved_preferences_apply_to_searches_until_they_are_forgotten(server: Server, ana: str) -> None:
    async with over_http(server, ana) as tools:
        await tools.data("save_preferences", preferences=[NO_LEATHER, {"topic": "budget", "value": "99.50"}])
        assert "ranch" not in ids(await tools.reply("search", keywords="gloves"))
        await tools.data("forget_preferences", preferences=[NO_LEATHER])
        assert "ranch" in ids(await tools.reply("search", keywords="gloves"))
        await tools.data("save_preferences", persona="DEAL_HUNTER")
        profile = await tools.data("get_preferences")
    assert (profile["persona"], profile["preferences"]["budgets"]) == ("DEAL_HUNTER", {"": "99.50"})


async def test_bad_input_is_refused_with_the_reason(server: Server, ana: str) -> None:
    async with over_http(server, ana) as tools:
        assert "2000" in await tools.refusal("chat", message="x" * 2001)
        assert "base64" in await tools.refusal("chat", message="this", photo="~/photo.png")
        assert "number" in await tools.refusal("save_preferences", preferences=[{"topic": "budget", "value": "NaN"}])
        assert "Choose from" in await tools.refusal("save_preferences", persona="PIRATE")


async def test_a_second_user_reaches_nothing_of_the_first(server: Server, ana: str) -> None:
    async with over_http(server, ana) as owner, over_http(server, "bob") as bob:
        await owner.data("save_preferences", preferences=[NO_LEATHER])
        ordered = await owner.quote("buy the Birch Mug")
        await owner.order(ordered)
        standing = await owner.quote("buy the Alder Mug")
        for quote in (ordered, standing):
            assert "Nothing" in await bob.refusal("confirm", quote_id=quote.id, answer="yes")
        assert not (await bob.reply("chat", message="show my cart")).cart
        assert "Birch" not in (await bob.reply("chat", message=f"cancel order {ordered.id}")).text
        assert (await bob.data("forget_preferences", preferences=[NO_LEATHER]))["email"] is None
        assert (await owner.data("get_preferences"))["preferences"]["avoid"] == ["leather"]
        assert (await owner.order(standing)).order


def test_a_session_serves_only_the_user_who_opened_it(server: Server, ana: str) -> None:
    hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    request, accept = {"jsonrpc": "2.0", "id": 1}, {"Accept": "application/json, text/event-stream"}
    with httpx.Client(base_url=server.url, headers=accept, trust_env=False) as http:
        opened = http.post(
            "/mcp", json=request | {"method": "initialize", "params": hello}, headers=bearer(server.token(ana))
        )
        http.headers["Mcp-Session-Id"] = opened.headers["Mcp-Session-Id"]
        pings = [
            http.post("/mcp", json=request | {"method": "ping"}, headers=bearer(server.token(user)))
            for user in ("bob", ana)
        ]
    assert [ping.status_code for ping in pings] == [404, 200]


def test_a_page_of_another_origin_is_refused_even_with_a_token(server: Server) -> None:
    headers = bearer(server.token("bob")) | {"Origin": "https://elsewhere.example"}
    assert httpx.post(f"{server.url}/mcp", json={}, headers=headers, trust_env=False).status_code == 403


async def test_calls_past_the_rate_limit_are_refused(assistant: Assistant, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SHOPPER_RATE_LIMIT", "1")
    with serving(assistant) as server:
        async with over_http(server, "ana") as tools:
            await tools.data("get_preferences")
            assert "1 in 60 seconds" in await tools.refusal("get_preferences")

"""Anonymous visitors expire, and those of the last release start their idle time at the upgrade."""

import asyncio
import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import httpx
import jwt
import pytest
from a2a.utils.errors import InvalidParamsError
from agents.calling import calling, reply_of
from support.chat import ADDRESS, EMAIL, Chat
from support.command import run_shopper
from support.databases import every_row, sql, traces
from support.server import Server, serving
from web.conftest import PLAIN_HTTP
from web.visitor import Visitor, encoded, picture

from shopper import Assistant
from shopper.app.a2a.routes import standalone_agent_app
from shopper.tools.identity.visitors import visitor_of

DAY = 86_400
ISSUED = "9b2f6c1e-07d4-4a58-b3e9-5c8a41d7f260"
CHOSEN = ["conversation-0001", "00000000-0000-4000-8000-000000000001", "550e8400-e29b-41d4-a716-446655440000"]


def pass_days(home: Path, days: int) -> None:
    for table, column in (("visitors", "seen_at"), ("sessions", "used_at")):
        sql(home, f"UPDATE {table} SET {column} = {column} - {days * DAY}")


def start_a_server(assistant: Assistant) -> None:
    with serving(assistant):
        pass


def say_over_a2a(server: Server, *texts: str, context: str = "", token: str = "") -> tuple[str, str]:
    """Returns the context id and the reply."""

    async def say() -> tuple[str, str]:
        async with calling(server.url, token, context) as caller:
            task = await caller.say(*texts)
        return task.context_id, reply_of(task).text

    return asyncio.run(say())


def test_an_idle_visitor_goes_but_their_order_and_everyone_else_stay(assistant: Assistant, home: Path) -> None:
    sign_ins = assistant.services.sign_ins
    with serving(assistant) as server, httpx.Client(base_url=server.url, **PLAIN_HTTP) as http:
        idle, active, signed_in = (Visitor(http, http.post("/api/tokens", json={}).json()["token"]) for _ in range(3))
        named = Visitor(http, server.token("ana"))
        order = idle.turn(button="Place order", seen=idle.quote()["id"])["reply"]["order"]
        idle.say("ship it to Zeb Quill, 4 Heron Wharf, Hull 77001", "I'm allergic to quinoa")
        idle.say("tell me when the Summit Skis drop below $100")
        idle.turn(text="in marzipan", photo=encoded(picture()))
        gone, kept = (one.get("/api/profile")["user"] for one in (idle, signed_in))
        sign_ins.redeem(kept, sign_ins.new_code(kept, EMAIL))
        for one in (active, signed_in, named):
            one.say("I never wear leather")
        Chat(assistant, "local").say("I never wear leather")
        left, _ = say_over_a2a(server, "I'm allergic to quinoa")
        going_on, _ = say_over_a2a(server, "I never wear leather")

        pass_days(home, 60)
        start_a_server(assistant)
        assert traces(home, "Heron Wharf") and active.turns and say_over_a2a(server, "hi", context=going_on)
        pass_days(home, 31)
        assert [one.call("GET", "/api/orders").status_code for one in (idle, signed_in)] == [401, 401]
        with pytest.raises(InvalidParamsError, match="expired"):
            say_over_a2a(server, "hi", context=left)
        start_a_server(assistant)

        assert traces(home, "Heron Wharf", "quinoa", "marzipan", left) == set()
        still_named_in = {table for table, rows in every_row(home).items() if any(gone in row for row in rows)}
        assert still_named_in == {"orders", "holds", "sessions", "token_cutoffs"}
        assert [(one.id, one.address) for one in assistant.shop_orders()] == [(order["id"], ADDRESS)]
        assert active.turns and named.turns
        assert "leather" in say_over_a2a(server, "what do you know about me?", context=going_on)[1]
    assert all(assistant.profile(user).preferences.avoid for user in (kept, "ana", "local"))


@pytest.mark.only("sqlite")
def test_one_setting_gives_the_period_and_an_agent_apart_expires_nobody(
    assistant: Assistant, home: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("SHOPPER_VISITOR_DAYS", "7")
    monkeypatch.setenv("SHOPPER_SERVICE_TOKEN", "a-token-for-these-tests-alone")
    with Assistant(home) as strict, serving(strict) as server, httpx.Client(base_url=server.url, **PLAIN_HTTP) as http:
        assert f"Max-Age={7 * DAY};" in http.get("/").headers["set-cookie"]
        Visitor(http).say("I'm allergic to quinoa")
        claims = {"sub": "anonymous:1", "aud": "shopper", "anonymous": True, "exp": time.time() + DAY}
        never_used = jwt.encode(claims | {"iat": time.time() - 8 * DAY}, (home / "secret").read_text())
        assert Visitor(http, never_used).call("GET", "/api/orders").status_code == 401
        pass_days(home, 8)
        with serving(strict, lambda *served: standalone_agent_app("personalization", *served)):
            assert traces(home, "quinoa")
        start_a_server(strict)
    assert not traces(home, "quinoa")


def test_visitors_of_the_last_release_go_on_unless_their_context_id_can_be_guessed(
    home: Path, database: str, capsys: pytest.CaptureFixture[str]
) -> None:
    shutil.unpack_archive(Path(__file__).with_name("homes") / "0004.zip", home)
    with closing(sqlite3.connect(home / "shopper.db")) as old, old:
        for user, thread in [("anonymous:1", "web"), *((visitor_of(one), one) for one in (ISSUED, *CHOSEN))]:
            old.execute("INSERT INTO shoppers (id, status, address) VALUES (?, 'NEW', '4 Heron Wharf')", [user])
            old.execute("INSERT INTO threads (id, shopper) VALUES (?, ?)", [json.dumps([user, thread]), user])
    if database == "postgres":
        assert run_shopper("copy") == 0
    claims = {"sub": "anonymous:1", "aud": "shopper", "exp": int(time.time()) + 30 * DAY, "anonymous": True}
    months_old, question = jwt.encode(claims, (home / "secret").read_text()), "what do you know about me?"

    with Assistant(home) as assistant, serving(assistant) as server:
        assert "Heron Wharf" in say_over_a2a(server, question, token=months_old)[1]
        assert "Heron Wharf" in say_over_a2a(server, question, context=ISSUED)[1]
        for context in CHOSEN:
            with pytest.raises(InvalidParamsError, match="did not issue"):
                say_over_a2a(server, question, context=context)
        capsys.readouterr()
        assert run_shopper("token", "--context", CHOSEN[0]) == 0
        token = capsys.readouterr().out.strip()
        assert "Heron Wharf" in say_over_a2a(server, question, context=CHOSEN[0], token=token)[1]
        assert run_shopper("token", "--context", ISSUED, "--revoke") == 0
        for context in (CHOSEN[0], ISSUED):
            with pytest.raises(InvalidParamsError):
                say_over_a2a(server, question, context=context)

        pass_days(home, 91)
        start_a_server(assistant)
    assert not traces(home, "Heron Wharf") - ({"shopper.db"} if database == "postgres" else set())

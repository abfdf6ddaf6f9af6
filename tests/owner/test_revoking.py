"""Tokens end by signing out, by erasing and by the owner's word, on every worker and by every way in."""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import httpx
import jwt
import pytest
from agents.calling import bearer
from support.chat import Chat
from support.command import run_shopper
from support.databases import opened, sql
from support.server import Server, serving
from web.conftest import PLAIN_HTTP
from web.visitor import Visitor

from shopper.tools.identity.tokens import Tokens

SECRET = "a secret that the shop and the server share"
AGENT_PATHS = ["/a2a", "/agents/personalization/a2a", "/mcp"]
HOUR, YEAR = 3600, 365 * 86_400


@pytest.fixture
def server(chat: Chat, monkeypatch: pytest.MonkeyPatch) -> Iterator[Server]:
    monkeypatch.setenv("SHOPPER_SECRET", SECRET)
    with serving(chat.assistant) as started:
        yield started


@pytest.fixture
def http(server: Server) -> Iterator[httpx.Client]:
    with httpx.Client(base_url=server.url, **PLAIN_HTTP) as client:
        yield client


def works(http: httpx.Client, token: str) -> bool:
    answers = [http.get("/api/orders", headers=bearer(token))]
    answers += [http.post(path, json={}, headers=bearer(token)) for path in AGENT_PATHS]
    [is_admitted] = {answer.status_code != 401 for answer in answers}
    return is_admitted


def signed_elsewhere(seconds_left: int, **claims: object) -> str:
    """As a shop's backend signs one, and as the last release did."""
    return jwt.encode({"sub": "ana", "aud": "shopper", "exp": int(time.time()) + seconds_left} | claims, SECRET)


def test_signing_out_ends_that_token_alone_on_every_worker(server: Server, http: httpx.Client, elsewhere: Chat) -> None:
    kept, ended = server.token("ana"), [server.token("ana"), signed_elsewhere(YEAR)]
    with serving(elsewhere.assistant) as other, httpx.Client(base_url=other.url, **PLAIN_HTTP) as there:
        for token in ended:
            assert works(there, token)
            assert http.delete("/api/tokens", headers=bearer(token)).status_code == 204
            assert not works(there, token) and not works(there, f"{token}=")
        assert works(there, kept)


@pytest.mark.parametrize("first", [None, {"sub": "anonymous:1", "anonymous": True}], ids=["new", "of the last release"])
def test_signing_out_in_the_page_ends_every_earlier_copy_of_the_cookie(http: httpx.Client, first: dict | None) -> None:
    cookies = [signed_elsewhere(YEAR, **first) if first else http.get("/").cookies["shopper"]]
    for _ in range(2):
        cookies.append(http.get("/", headers={"Cookie": f"shopper={cookies[-1]}"}).cookies["shopper"])
    assert all(works(http, cookie) for cookie in cookies)
    http.post("/api/tokens", json={}).raise_for_status()
    assert not any(works(http, cookie) for cookie in cookies) and works(http, http.cookies["shopper"])


@pytest.mark.parametrize("how", ["route", "chat", "stream"])
@pytest.mark.parametrize("by_cookie", [True, False])
def test_erasing_ends_every_token_and_whoever_asked_goes_on_with_a_new_one(
    server: Server, http: httpx.Client, how: str, by_cookie: bool
) -> None:
    token = http.get("/").cookies["shopper"] if by_cookie else server.token("ana")
    shopper = Visitor(http, None if by_cookie else token)
    order = shopper.turn(button="Place order", seen=shopper.quote()["id"])["reply"]["order"]
    never_used, bystander = server.token(shopper.get("/api/profile")["user"]), server.token("bo")
    if how == "route":
        answer = shopper.call("DELETE", "/api/profile")
    else:
        shopper.say("forget everything")
        accept = "text/event-stream" if how == "stream" else "*/*"
        answer = shopper.call("POST", "/api/threads/web/messages", {"button": "Yes"}, Accept=accept)
        assert "forgotten everything" in answer.text
    assert not works(http, token) and not works(http, never_used) and works(http, bystander)
    assert ("Shopper-Token" in answer.headers) != by_cookie
    assert replace(shopper, token=answer.headers.get("Shopper-Token")).orders == [order]


def test_erasing_gives_no_longer_a_token_and_none_after_the_owners_revocation(server: Server, home: Path) -> None:
    with opened(home) as database:
        tokens = Tokens(database)
        grant = tokens.grant_of(signed_elsewhere(HOUR))
        assert tokens.after_erasure(grant) is None
        server.assistant.conversations.erase("ana", "web")
        assert tokens.grant_of(tokens.after_erasure(grant)).expires_at == grant.expires_at
        assert run_shopper("token", "ana", "--revoke") == 0
        server.assistant.conversations.erase("ana", "web")
        assert tokens.after_erasure(grant) is None


def test_the_owner_ends_a_users_tokens_whoever_signed_them(server: Server, http: httpx.Client, home: Path) -> None:
    used = [server.token("ana"), signed_elsewhere(YEAR), signed_elsewhere(5 * HOUR)]
    unused = [server.token("ana"), signed_elsewhere(2 * YEAR), signed_elsewhere(HOUR - 60)]
    unused.append(signed_elsewhere(YEAR, iat=int(time.time())))
    assert all(works(http, token) for token in used)
    assert run_shopper("token", "ana", "--revoke") == 0
    assert not any(works(http, token) for token in used + unused)
    assert works(http, server.token("ana")) and works(http, server.token("bo"))
    assert works(http, signed_elsewhere(HOUR + 2)) and works(http, signed_elsewhere(YEAR, iat=int(time.time()) + 2))
    sql(home, "UPDATE sessions SET used_at = 1")
    with serving(server.assistant):  # which prunes
        assert not any(works(http, token) for token in used + unused)


def test_the_owners_tokens_end_too(server: Server, http: httpx.Client, capsys: pytest.CaptureFixture[str]) -> None:
    def issue() -> str:
        capsys.readouterr()
        assert run_shopper("token", "--owner") == 0
        return capsys.readouterr().out.strip()

    def statuses(*tokens: str) -> list[int]:
        return [http.get("/owner/orders.json", headers=bearer(token)).status_code for token in tokens]

    in_the_page, in_a_script, shoppers = issue(), issue(), server.token("owner")
    http.post("/owner/sign-in", data={"token": in_the_page}, headers={"Origin": server.url})
    http.post("/owner/sign-out", headers={"Origin": server.url})
    assert statuses(in_the_page, in_a_script) == [401, 200]
    assert run_shopper("token", "--owner", "--revoke") == 0
    assert statuses(in_a_script, issue()) == [401, 200] and works(http, shoppers)


def test_revoking_a_mistyped_name_does_not_pass_for_success(server: Server, http: httpx.Client, capsys) -> None:
    assert works(http, server.token("ana"))
    for name, is_doubted in (("anna", True), ("ana", False)):
        assert run_shopper("token", name, "--revoke") == 0
        assert ("check the name" in capsys.readouterr().out) == is_doubted

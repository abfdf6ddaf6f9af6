import stat
import threading
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path

import jwt
import pytest
from support.chat import ADDRESS, EMAIL
from support.command import run_shopper
from support.databases import tokens
from web.visitor import Visitor, encoded, picture

from shopper import Assistant

SECRET = "a secret that the shop and the server share"
PRIVATE = ["/api/threads/web", "/api/pages/1", "/api/orders", "/api/profile", "/api/export", "/ui/cart", "/ui/memory"]


def signed(secret: str = SECRET, **claims: object) -> str:
    whole = {"sub": "ana", "aud": "shopper", "exp": time.time() + 3600} | claims
    return jwt.encode({name: value for name, value in whole.items() if value is not None}, secret)


def test_the_token_command_signs_with_a_secret_that_only_the_owner_can_read(
    home: Path, capsys: pytest.CaptureFixture[str], tmp_path: Path
) -> None:
    assert run_shopper("token", "ana") == 0
    token = capsys.readouterr().out.strip()
    assert (tokens(home).user_of(token), tokens(tmp_path).user_of(token)) == ("ana", None)
    assert stat.S_IMODE((home / "secret").stat().st_mode) == 0o600
    assert run_shopper("token", "anonymous:1f2e") == 2


def test_a_shop_can_sign_for_its_customer_but_not_for_a_visitor(home: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SHOPPER_SECRET", SECRET)
    signer = tokens(home)
    assert signer.user_of(signed()) == "ana"
    unsigned = jwt.encode({"sub": "ana", "aud": "shopper", "exp": time.time() + 3600}, "", "none")
    bad = [signed(sub="anonymous:1f2e"), signed(sub=""), signed(sub=7), signed(aud=None), signed(exp=None)]
    bad += [signed(SECRET.upper()), unsigned, signer.issue("ana", -timedelta(hours=1)), "", "é\ud800"]
    assert [signer.user_of(token) for token in bad] == [None] * len(bad)


def test_the_log_says_why_a_token_was_refused(
    serve: Callable[..., str], visit: Callable[..., Visitor], caplog: pytest.LogCaptureFixture
) -> None:
    client = visit(serve(SHOPPER_SECRET=SECRET), "ana").client
    for token, cause, detail in [
        (signed(SECRET.upper()), "another key", "the shop's fault"),
        (signed(aud=None), "`aud`", "the shop's fault"),
        (signed(sub=42), "`sub`", "the shop's fault"),
        (signed(exp=None), "no `exp`", "the shop's fault"),
        (signed(iat=time.time() * 1000), "in the future", "the shop's fault"),
        (signed(exp=1), "has passed", "expired"),
        ("{{customer.token}}", "not a JWT", "the shop's fault"),
    ]:
        caplog.clear()
        answers = [Visitor(client, token).call("GET", "/api/orders") for _ in range(2)]
        assert answers[0].status_code == 401 and detail in answers[0].json()["detail"]
        assert caplog.text.count(cause) == 1 and token not in caplog.text


def test_a_message_that_waited_while_its_token_was_ended_is_not_served(
    ana: Visitor, assistant: Assistant, monkeypatch: pytest.MonkeyPatch
) -> None:
    go_on, search = threading.Event(), assistant.services.market.search
    monkeypatch.setattr(assistant.services.market, "search", lambda query, down: go_on.wait(60) and search(query))
    headers = {"Authorization": f"Bearer {ana.token}", "Accept": "text/event-stream"}
    post = partial(ana.client.stream, "POST", "/api/threads/web/messages", headers=headers)
    with post(json={"text": "skis"}), post(json={"text": "ana@example.com"}) as waiting:
        ana.call("DELETE", "/api/tokens").raise_for_status()
        go_on.set()
        assert '"status": 401' in waiting.read().decode()
    assert assistant.profile("ana").email is None


def test_a_short_secret_is_refused(monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]) -> None:
    monkeypatch.setenv("SHOPPER_SECRET", "short")
    assert run_shopper("token", "ana") == 2
    printed = capsys.readouterr()
    assert "SHOPPER_SECRET" in printed.err and not printed.out


def test_nothing_private_opens_without_a_valid_token_or_cookie(url: str, visit: Callable[..., Visitor]) -> None:
    forger = Visitor(visit(url).client, signed())  # has a good cookie too
    nobody = Visitor(visit(url, "ana").client)
    for caller in (forger, nobody):
        assert {caller.call("GET", path).status_code for path in PRIVATE} == {401}
        assert {caller.post(text="hi").status_code, caller.call("DELETE", "/api/profile").status_code} == {401}


@pytest.mark.parametrize("names", [("ana", "bo"), (None, None)])
def test_a_second_shopper_reaches_nothing_of_the_first(
    url: str, visit: Callable[..., Visitor], names: tuple[str | None, str | None]
) -> None:
    ana, bo = (visit(url, name) for name in names)
    with_photo = ana.turn(photo=encoded(picture()))
    order = ana.turn(button="Place order", seen=ana.quote()["id"])["reply"]["order"]
    quote, before = ana.say("my shoe size is 9", "buy the Birch Mug"), ana.get("/api/export")

    assert bo.get("/api/threads/web") == {"turns": [], "cart": []}
    assert {bo.call("GET", f"/api/pages/{turn['id']}").status_code for turn in (quote, with_photo)} == {404}
    assert bo.turn(button="Place order", seen=quote["id"])["reply"]["order"] is None
    assert bo.post(action={"do": "cancel", "order": order["id"]}).status_code == 404
    bo.say(EMAIL, "yes", f"cancel order {order['id']}", "yes", "my orders", "what do you know about me?")
    seen = "".join(bo.call("GET", path).text for path in [*PRIVATE, "/ui/orders"])
    assert (
        not any(private in seen for private in (ADDRESS, "Birch", "Alder", "data:image", "size for")) and not bo.orders
    )
    assert bo.call("DELETE", "/api/profile").status_code == 204

    assert ana.get("/api/export") == before
    assert ana.turn(button="Place order", seen=quote["id"])["reply"]["order"]


def test_the_cookie_is_hidden_from_scripts_and_keeps_its_visitor(url: str, visit: Callable[..., Visitor]) -> None:
    visitor = visit(url)
    user, cookie = visitor.get("/api/profile")["user"], visitor.client.get("/").headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie
    assert visitor.get("/api/profile")["user"] == user != visit(url).get("/api/profile")["user"]


def test_behind_https_the_cookie_is_secure(serve: Callable[..., str], visit: Callable[..., Visitor]) -> None:
    cookie = visit(serve("https://shopper.example.com")).client.get("/").headers["set-cookie"]
    assert cookie.startswith("__Host-") and "Secure" in cookie


def test_another_origin_cannot_use_the_cookie_even_if_it_may_embed(
    serve: Callable[..., str], visit: Callable[..., Visitor]
) -> None:
    url = serve(SHOPPER_EMBED_ORIGINS="https://shop.example.com")
    visitor, path = visit(url), "/api/threads/web/messages"
    for origin in ("https://shop.example.com", "null"):
        assert visitor.call("POST", path, {"text": "hi"}, Origin=origin).status_code == 403
        assert visitor.call("POST", "/api/tokens", {}, Origin=origin).status_code == 403
    assert visitor.call("POST", path, {"text": "hi"}, **{"Content-Type": "text/plain"}).status_code == 422
    assert visitor.call("POST", path, {"text": "hi"}, Origin=url).status_code == 200
    framers = [
        visitor.client.get(path).headers["content-security-policy"].split()[-1] for path in ("/", "/?embedded=1")
    ]
    assert framers == ["'none'", "https://shop.example.com"]

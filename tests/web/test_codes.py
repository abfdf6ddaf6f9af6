import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from email.message import EmailMessage
from pathlib import Path

import httpx
import pytest
from support.chat import EMAIL
from support.owning import free_port, mail_server, send_mail_to
from web.conftest import serving
from web.visitor import Visitor

from shopper import Assistant
from shopper.tools.identity import sign_ins

Inbox = list[EmailMessage]


@pytest.fixture
def arrive(inbox: Inbox, url: str, visit: Callable[..., Visitor]) -> Callable[..., Visitor]:
    return lambda user=None: visit(url, user)


def ask(visitor: Visitor, inbox: Inbox, email: str = EMAIL) -> str:
    assert visitor.call("POST", "/api/codes", {"email": email}).status_code == 204
    assert inbox[-1]["To"].lower() == email.lower()
    return str(re.findall(r"\d{8}", inbox[-1].get_content())[0])


def redeem(visitor: Visitor, code: str) -> httpx.Response:
    return visitor.call("POST", "/api/tokens", {"code": code})


def user(visitor: Visitor) -> str:
    return str(visitor.get("/api/profile")["user"])


def test_a_code_moves_a_profile_to_another_device_once(arrive: Callable[..., Visitor], inbox: Inbox) -> None:
    laptop, phone = arrive(), arrive()
    laptop.say("my shoe size is 9")
    redeem(laptop, ask(laptop, inbox)).raise_for_status()
    asker = Visitor(arrive("someone").client, phone.client.cookies["shopper"])
    code = ask(phone, inbox, EMAIL.upper())
    assert redeem(phone, code).json() == {"token": None}
    assert phone.get("/api/export") == laptop.get("/api/export")
    assert redeem(asker, code).status_code == 401


def test_a_caller_with_a_token_gets_the_owners_token(arrive: Callable[..., Visitor], inbox: Inbox) -> None:
    laptop, client = arrive(), arrive("someone").client
    redeem(laptop, ask(laptop, inbox))
    app = Visitor(client, client.post("/api/tokens", json={}).json()["token"])
    assert user(Visitor(client, redeem(app, ask(app, inbox)).json()["token"])) == user(laptop)


def test_an_email_that_was_only_typed_leads_to_nobody(arrive: Callable[..., Visitor], inbox: Inbox) -> None:
    planter, owner = arrive(), arrive()
    planter.say(EMAIL)
    before = user(owner)
    redeem(owner, ask(owner, inbox)).raise_for_status()
    assert user(owner) == before != user(planter)


def test_a_code_fails_for_another_visitor_after_five_guesses_and_when_old(
    arrive: Callable[..., Visitor], inbox: Inbox, monkeypatch: pytest.MonkeyPatch
) -> None:
    visitor = arrive()
    code = ask(visitor, inbox)
    assert redeem(arrive(), code).status_code == 403
    assert {redeem(visitor, guess).status_code for guess in [*"12345", code]} == {403}
    monkeypatch.setattr(sign_ins, "GOOD_FOR", timedelta(0))
    assert redeem(visitor, ask(visitor, inbox)).status_code == 403


def test_erasing_unties_the_email(arrive: Callable[..., Visitor], inbox: Inbox) -> None:
    laptop, phone = arrive(), arrive()
    redeem(laptop, ask(laptop, inbox))
    laptop.say("forget everything", "yes")
    redeem(phone, ask(phone, inbox)).raise_for_status()
    assert user(phone) != user(laptop)


def test_codes_go_only_to_one_real_address_a_few_times_and_never_for_named_users(
    arrive: Callable[..., Visitor], inbox: Inbox
) -> None:
    def status(visitor: Visitor, email: str = EMAIL) -> int:
        return visitor.call("POST", "/api/codes", {"email": email}).status_code

    assert status(arrive("ana")) == 403
    assert status(arrive(), f"{EMAIL}\r\nBcc: bo@example.com") == 422
    assert [status(arrive()) for _ in range(4)] == [204, 204, 204, 429] and len(inbox) == 3


def test_no_code_is_sent_in_the_clear_when_the_server_lacks_starttls(
    inbox: Inbox, visit: Callable[..., Visitor], home: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("SHOPPER_SMTP_SECURITY", "starttls")
    with Assistant(home) as assistant, serving(assistant) as url:
        response = visit(url).call("POST", "/api/codes", {"email": EMAIL})
    assert (response.status_code, inbox) == (503, []) and "127.0.0.1" not in response.text


def test_a_double_click_sends_one_letter_and_counts_once(arrive: Callable[..., Visitor], inbox: Inbox) -> None:
    visitor = arrive()
    with ThreadPoolExecutor() as pool:
        codes = {*pool.map(lambda _: ask(visitor, inbox), range(2)), ask(visitor, inbox)}
    assert len(inbox) == 1
    assert len({ask(arrive(), inbox) for _ in range(2)} - codes) == 2
    assert redeem(visitor, *codes).is_success


def test_a_failed_send_costs_neither_the_limit_nor_the_last_code(
    visit: Callable[..., Visitor], home: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    send_mail_to(free_port(), monkeypatch)
    with Assistant(home) as assistant, serving(assistant) as url:
        visitor = visit(url)
        assert {visitor.call("POST", "/api/codes", {"email": EMAIL}).status_code for _ in range(11)} == {503}
        with mail_server(refused=["nobody@example.com"]) as inbox:
            code = ask(visitor, inbox)
            assert visitor.call("POST", "/api/codes", {"email": "nobody@example.com"}).status_code == 503
        assert redeem(visitor, code).is_success


def test_without_smtp_no_code_is_offered(url: str, visit: Callable[..., Visitor]) -> None:
    visitor = visit(url)
    assert visitor.call("POST", "/api/codes", {"email": EMAIL}).status_code == 404
    assert "Send code" not in visitor.call("GET", "/ui/memory").text

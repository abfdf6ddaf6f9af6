import socket
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.command import run_shopper
from web.visitor import Visitor, encoded, key

from shopper import Assistant
from shopper.app.web import queues
from shopper.tools.storage.rate_limits import RateLimit

BAD_MESSAGES = [
    {},
    {"text": "  "},
    {"text": 7},
    {"text": "hi", "button": "Skip"},
    {"text": "hi", "user": "bo"},
    {"photo": "a"},
    {"photo": encoded(b"not a picture")},
    {"action": {"do": "yes"}},
    {"action": {"do": "quantity", "product": key("alder"), "quantity": -1}},
    {"text": "\ud800"},
    {"action": {"do": "show", "product": key("\ud800")}},
    {"action": {"do": "quantity", "product": key("alder"), "options": {"\ud800": ""}, "quantity": 1}},
]


def test_a_rate_limit_counts_each_key_over_a_moving_window(assistant: Assistant) -> None:
    times = iter([0, 30, 40, 40, 60, 61, 90])
    limit = RateLimit(assistant.services.database, "test", 2, 60, clock=lambda: next(times))
    assert [limit.allow(key) for key in "aaabaaa"] == [True, True, False, True, True, False, True]


def test_too_many_messages_are_refused_with_the_limit(serve: Callable[..., str], visit: Callable[..., Visitor]) -> None:
    url = serve(SHOPPER_RATE_LIMIT="1")
    ana = visit(url, "ana")
    ana.say("skis")
    refusal = ana.post(text="mugs")
    assert (refusal.status_code, refusal.headers["retry-after"], len(ana.turns)) == (429, "60", 1)
    assert "1 a minute" in refusal.json()["detail"]
    assert [visit(url).post(text="skis").status_code for _ in range(6)] == [200] * 5 + [429]
    assert visit(url, "bo").post(text="skis").status_code == 200


def test_what_is_too_large_is_refused_with_the_limit(ana: Visitor) -> None:
    def endless_address() -> object:
        yield from [b'{"address": "', b"a" * 70_000, b'"}']

    bearer = {"Authorization": f"Bearer {ana.token}", "Content-Type": "application/json"}
    refusals = [
        ("2,000 characters", ana.post(text="a" * 2001)),
        ("10 MB", ana.post(photo=encoded(bytes(10_000_001)))),
        ("10 MB", ana.post(photo=encoded(bytes(11_000_000)))),
        ("64 KB", ana.client.patch("/api/profile", content=endless_address(), headers=bearer)),
    ]
    for limit, refusal in refusals:
        assert refusal.status_code == 413 and limit in refusal.json()["detail"]
    assert ana.turns == []


def test_a_bad_message_gets_one_sentence_and_leaves_no_turn(ana: Visitor) -> None:
    for message in BAD_MESSAGES:
        refusal = ana.post(**message)
        assert refusal.status_code == 422 and isinstance(refusal.json()["detail"], str), message
    assert ana.on("a b").post(text="hi").status_code == 422 and ana.turns == []


def test_a_message_is_refused_only_when_too_many_wait_on_its_thread(
    ana: Visitor, assistant: Assistant, monkeypatch: pytest.MonkeyPatch
) -> None:
    started, go_on, search = threading.Event(), threading.Event(), assistant.services.market.search
    monkeypatch.setattr(queues, "MAX_QUEUED", 1)
    monkeypatch.setattr(
        assistant.services.market,
        "search",
        lambda query, down: started.set() or (go_on.wait(60) and search(query, down=down)),
    )
    with ThreadPoolExecutor() as pool:
        first = pool.submit(ana.post, text="skis")
        assert started.wait(60)
        statuses = ana.post(text="mugs").status_code, ana.call("GET", "/health").status_code
        go_on.set()
    assert (statuses, first.result().status_code, ana.post(text="mugs").status_code) == ((409, 200), 200, 200)


@pytest.mark.parametrize(
    ("name", "value"),
    [("EMBED_ORIGINS", "*"), ("EMBED_ORIGINS", "https://a.example/shop"), ("PUBLIC_URL", "a"), ("SMTP_HOST", "a")],
)
def test_serve_names_a_bad_setting(
    name: str, value: str, monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setenv(f"SHOPPER_{name}", value)
    assert run_shopper("serve", "--port", "0") == 2 and f"SHOPPER_{name[:5]}" in capsys.readouterr().err


def test_serve_says_when_its_port_is_taken(capsys: pytest.CaptureFixture[str]) -> None:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert run_shopper("serve", "--port", str(taken.getsockname()[1])) == 2
    assert "Try --port" in capsys.readouterr().err


def test_a_turn_is_kept_when_its_caller_hangs_up(
    ana: Visitor, assistant: Assistant, monkeypatch: pytest.MonkeyPatch
) -> None:
    go_on, kept, services = threading.Event(), threading.Event(), assistant.services
    search, keep = services.market.search, services.pages.keep
    monkeypatch.setattr(services.market, "search", lambda query, down: go_on.wait(60) and search(query))
    monkeypatch.setattr(services.pages, "keep", lambda *page: keep(*page) or kept.set())
    headers = {"Authorization": f"Bearer {ana.token}", "Accept": "text/event-stream"}
    with ana.client.stream("POST", "/api/threads/web/messages", json={"text": "skis"}, headers=headers) as response:
        assert next(response.iter_lines()) == "event: progress"  # while the search is still held up
    go_on.set()
    assert kept.wait(60) and ana.turns[0]["reply"]["products"]

"""Joining devices by a code, and logging in at the shop as a guest, lose nothing."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import httpx
import pytest
from support.chat import ADDRESS, EMAIL
from support.databases import every_row, tokens
from web.conftest import PLAIN_HTTP, serving
from web.visitor import Visitor

from shopper import Assistant
from shopper.app import merging
from shopper.domain.errors import StorageError

Arrive = Callable[..., Visitor]


@pytest.fixture
def arrive(assistant: Assistant, home: Path) -> Iterator[Arrive]:
    with ExitStack() as stack:
        client = stack.enter_context(httpx.Client(base_url=stack.enter_context(serving(assistant)), **PLAIN_HTTP))

        def arrived(user: str | None = None) -> Visitor:
            return Visitor(
                client, tokens(home).issue(user) if user else client.post("/api/tokens", json={}).json()["token"]
            )

        yield arrived


@pytest.fixture
def confirm(assistant: Assistant) -> Arrive:
    def confirmed(visitor: Visitor, email: str = EMAIL) -> Visitor:
        code = assistant.services.sign_ins.new_code(name(visitor), email)
        answer = visitor.call("POST", "/api/tokens", {"code": code}).raise_for_status()
        return replace(visitor, token=answer.json()["token"])

    return confirmed


def name(visitor: Visitor) -> str:
    return str(visitor.get("/api/profile")["user"])


def cart(visitor: Visitor) -> dict[str, int]:
    return {line["id"]: line["quantity"] for line in visitor.get(f"/api/threads/{visitor.thread}")["cart"]}


def log_in(customer: Visitor, guest: Visitor) -> int:
    return customer.call("POST", "/api/merges", {"guest": guest.token}).status_code


def lived_in(visitor: Visitor) -> Visitor:
    visitor.turn(button="Place order", seen=visitor.quote()["id"])
    visitor.say("my shoe size is 9", "tell me about the Summit Skis", "save this")
    visitor.say("tell me when the Summit Skis drop below $100", "add 2 Birch Mugs")
    visitor.on("other").say("add the Cedar Mug")
    return visitor


def assert_has_it_all(visitor: Visitor, assistant: Assistant) -> None:
    profile = assistant.profile(name(visitor))
    assert (profile.email, profile.address, [*profile.preferences.sizes.values()]) == (EMAIL, ADDRESS, ["9"])
    assert [saved.title for saved in profile.preferences.learned.saved] == ["Summit Skis"]
    assert [watch.title for watch in assistant.services.watches.of(profile.user)] == ["Summit Skis"]
    assert [line["id"] for order in visitor.orders for line in order["lines"]] == ["alder"]
    assert cart(visitor)["birch"] == 2 and cart(visitor.on("other")) == {"cedar": 1}
    assert "my shoe size is 9" in [turn["said"] for turn in visitor.turns]


@pytest.mark.parametrize("first", ["laptop", "phone"])
def test_devices_join_in_either_order(arrive: Arrive, confirm: Arrive, assistant: Assistant, first: str) -> None:
    laptop, phone = lived_in(arrive()), arrive()
    phone.say("I never wear leather", "add the Birch Mug", "add the Cedar Mug")
    phone.say("tell me when the Summit Skis drop below $90")
    earlier, later = (laptop, phone) if first == "laptop" else (phone, laptop)
    for device in (confirm(earlier), confirm(later)):
        assert_has_it_all(device, assistant)
        assert cart(device) == {"birch": 2, "cedar": 1}
        assert device.get("/api/profile")["preferences"]["avoid"] == ["leather"]
    assert later.call("GET", "/api/orders").status_code == 401
    assert len(earlier.say("undo")["reply"]["cart"]) == 2


def test_a_guest_who_logs_in_brings_everything(arrive: Arrive, assistant: Assistant, home: Path) -> None:
    guest, ana = lived_in(arrive()), arrive("ana")
    guests_name = name(guest)
    assert log_in(ana, guest) == 204
    assert_has_it_all(ana, assistant)
    [*_, latest] = ana.turns
    assert ana.turn(button=latest["reply"]["buttons"][0], seen=latest["id"])["reply"]["quote"]
    assert guest.call("GET", "/api/orders").status_code == 401 and log_in(arrive("bo"), guest) == 403
    left = {table for table, rows in every_row(home).items() if any(guests_name in row for row in rows)}
    assert left == {"threads", "visitors", "sessions", "token_cutoffs"}
    ana.turn(action={"do": "cancel", "order": ana.orders[0]["id"]})
    ana.say("yes")
    assert ana.orders[0]["status"] == "cancelled"


def test_the_accounts_own_details_win_and_the_later_talk_goes_on(arrive: Arrive) -> None:
    guest, ana = arrive(), arrive("ana")
    ana.say("own@example.com", "my shoe size is 8", "skis")
    shown = guest.say(EMAIL, "my shoe size is 9", "mugs")["reply"]["products"]
    log_in(ana, guest)
    profile = ana.get("/api/profile")
    assert (profile["email"], [*profile["preferences"]["sizes"].values()]) == ("own@example.com", ["8"])
    assert [line["id"] for line in ana.say("add the first one")["reply"]["cart"]] == [shown[0]["id"]]


def test_only_a_named_user_merges_and_only_a_visitor_is_merged(arrive: Arrive) -> None:
    assert [log_in(arrive(), arrive()), log_in(arrive("ana"), arrive("bo"))] == [403, 403]


@pytest.mark.parametrize("guest_has_talked", [True, False])
def test_no_quote_or_question_survives(arrive: Arrive, guest_has_talked: bool) -> None:
    guest, ana = arrive(), arrive("ana")
    quotes = [ana.quote(), *([guest.quote()] if guest_has_talked else [])]
    ana.on("other").say("forget everything")
    log_in(ana, guest)
    ana.on("other").say("yes")
    for quote in quotes:
        ana.post(button="Place order", seen=quote["id"])
    assert ana.orders == [] and cart(ana) == {"alder": 1}
    assert ana.say("checkout", "yes")["reply"]["order"]


@pytest.mark.parametrize("step", ["_save", "move_records", "erase_shopper"])
def test_a_merge_that_is_cut_short_is_finished_by_the_next(
    arrive: Arrive, assistant: Assistant, monkeypatch: pytest.MonkeyPatch, step: str
) -> None:
    def fail(*_: object) -> None:
        raise StorageError("the database", "its disk is full")

    guest, ana = lived_in(arrive()), arrive("ana")
    known = assistant.services.shoppers.known(name(guest))
    with monkeypatch.context() as patch:
        patch.setattr(merging, step, fail)
        assert log_in(ana, guest) == 503
    assert cart(guest) == {"birch": 2} and len(guest.orders + ana.orders) == 1
    assert log_in(ana, guest) == 204
    assert_has_it_all(ana, assistant)
    assert assistant.services.shoppers.known("ana") == known


@pytest.mark.parametrize("is_known", [True, False])
def test_a_device_under_another_email_only_switches(arrive: Arrive, confirm: Arrive, is_known: bool) -> None:
    if is_known:
        confirm(arrive(), "bo@example.com")
    shared = confirm(arrive())
    shared.say("add the Alder Mug")
    bo = confirm(shared, "bo@example.com")
    assert (bo.turns, cart(bo), bo.get("/api/export")["verified_email"]) == ([], {}, "bo@example.com")
    assert shared.call("GET", "/api/orders").status_code == 401
    assert cart(confirm(arrive())) == {"alder": 1}


def test_a_guest_with_a_confirmed_email_brings_only_the_cart(arrive: Arrive, confirm: Arrive) -> None:
    guest, ana = confirm(lived_in(arrive())), arrive("ana")
    other_device = confirm(arrive())
    assert log_in(ana, guest) == 204
    assert (cart(ana), ana.orders, ana.get("/api/profile")["address"]) == ({"birch": 2}, [], None)
    assert guest.call("GET", "/api/orders").status_code == 401 and len(other_device.orders) == 1

"""The profile and the pages: what is kept, how it is edited, and how it goes."""

from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

import pytest
from support.chat import ADDRESS, EMAIL
from support.databases import tokens
from web.visitor import Visitor, encoded, picture

from shopper import Assistant
from shopper.tools.storage import pages

SIZE, BUDGET = {"topic": "size", "value": "L", "kind": "gloves"}, {"topic": "budget", "value": "60"}


def test_an_edit_of_the_profile_shapes_the_next_search(ana: Visitor) -> None:
    ana.call("PATCH", "/api/profile", {"email": EMAIL, "address": ADDRESS, "remember": [SIZE, BUDGET]})
    assert {product["id"] for product in ana.say("gloves")["reply"]["products"]} == {"tundra", "drift"}
    edit = {"email": None, "persona": "DEAL_HUNTER", "forget": [BUDGET], "forget_history": True}
    profile = ana.call("PATCH", "/api/profile", edit).json()
    assert (profile["email"], profile["address"], profile["persona"]) == (None, ADDRESS, "DEAL_HUNTER")
    kept = profile["preferences"]
    assert (kept["sizes"], kept["budgets"], kept["learned"]["searches"]) == ({"gloves": "L"}, {}, [])


def test_a_bad_edit_changes_nothing(ana: Visitor) -> None:
    before = ana.get("/api/profile")
    bad = [{"remember": [BUDGET | {"value": value}]} for value in ("lots", "NaN", "1e999", "-1", "")]
    for edit in [*bad, {"email": "ana"}, {"address": "here"}, {"persona": "NOBODY"}, {"status": "PROFILED"}]:
        assert ana.call("PATCH", "/api/profile", {"email": EMAIL} | edit).status_code == 422, edit
    assert ana.get("/api/profile") == before


def test_a_page_stays_as_it_was_shown_with_its_buttons_off(ana: Visitor, assistant: Assistant) -> None:
    turn = ana.say("skis")
    assistant.services.catalogs.remove("shop")
    page = ana.call("GET", f"/api/pages/{turn['id']}")
    assert "$225.00" in page.text and "<fieldset disabled>" in page.text and "<script" not in page.text
    assert page.headers["cache-control"] == "no-store"


def test_only_the_latest_pages_are_kept_and_old_ones_go_at_start_up(
    ana: Visitor, serve: Callable[..., str], assistant: Assistant, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(pages, "MAX_PER_SHOPPER", 2)
    turns = [ana.say(text) for text in ("skis", "mugs", "gloves")]
    assistant.services.pages.prune()
    assert [ana.call("GET", f"/api/pages/{turn['id']}").status_code for turn in turns] == [404, 200, 200]
    monkeypatch.setattr(pages, "KEPT_FOR", -timedelta(days=1))
    serve()
    assert ana.turns == []


@pytest.mark.parametrize("way", ["route", "another way in"])
def test_erasing_takes_the_pages_and_leaves_the_orders(
    ana: Visitor, assistant: Assistant, home: Path, way: str
) -> None:
    ana.turn(button="Place order", seen=ana.quote()["id"])
    ana.on("other").turn(text="for my friend Zebedee", photo=encoded(picture()))
    ana.say("add the Birch Mug")
    if way == "route":
        assert ana.call("DELETE", "/api/profile").status_code == 204
    else:
        for text in ("forget everything", "yes"):
            assistant.send(text, user="ana")
    ana = Visitor(ana.client, tokens(home).issue("ana"))
    left = ana.get("/api/export")
    assert (left["turns"], left["profile"]["email"], len(left["orders"])) == ([], None, 1)
    assert ana.get("/api/threads/web")["cart"] == [] and ana.post(text="yes", seen="").status_code == 200
    with assistant.services.database.reading() as connection:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    assert b"Zebedee" not in (home / "shopper.db").read_bytes()

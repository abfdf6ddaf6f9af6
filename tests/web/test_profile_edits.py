"""What is saved through the API or the panel applies to searches, and what is removed there stops applying."""

from collections.abc import Callable

import httpx
import pytest
from PIL import Image
from support.chat import ADDRESS
from support.runs import invoke
from web.visitor import Json, Visitor, key

from shopper import Assistant, build_graph
from shopper.app.web.export import Export
from shopper.tools.storage.tables import metadata

GLOVES, SHOES = {"tundra", "ranch", "pebble", "drift"}, {"comet", "ridge", "breeze"}


def patch(visitor: Visitor, **edit: object) -> httpx.Response:
    return visitor.call("PATCH", "/api/profile", edit)


def typed(topic: str, value: str, kind: str = "") -> list[Json]:
    return [{"topic": topic, "value": value, "kind": kind}]


def found(turn: Json) -> set[str]:
    return {product["id"] for product in turn["reply"]["products"]}


@pytest.mark.parametrize(
    ("topic", "wordings", "understood", "search", "left"),
    [
        (
            "avoid",
            ["wool, leather", "Wool and Leather.", "no wool/lether", "anything made of wool or leather"],
            "you avoid wool and leather",
            "gloves",
            {"tundra", "drift"},
        ),
        ("avoid", ["oxbow & RED"], "you avoid Oxbow and red", "gloves", {"tundra", "drift"}),
        (
            "budget",
            ["40|anything", "$40|Everything", "under 40 dollars|all items", "forty|N/A", "30-40", "40,00"],
            "your budget is $40",
            "gloves",
            {"pebble", "drift"},
        ),
        (
            "budget",
            ["40 for gloves", "40|my winter Gloves"],
            "your budget for gloves is $40",
            "gloves",
            {"pebble", "drift"},
        ),
        ("size", ["10 US", "US10", "size ten|anything", "men's 10"], "your size is 10", "shoes", {"comet", "ridge"}),
        ("size", ["10 US|Shoes", "10 in shoes", "10|feet"], "your size for shoes is 10", "shoes", {"comet", "ridge"}),
        ("size", ["small", "I'm an s"], "your size is S", "gloves", {"tundra", "pebble"}),
    ],
)
def test_what_is_typed_is_said_back_and_applies(
    url: str,
    visit: Callable[..., Visitor],
    topic: str,
    wordings: list[str],
    understood: str,
    search: str,
    left: set[str],
) -> None:
    for wording in wordings:
        visitor, stated = visit(url), typed(topic, *wording.split("|"))
        assert patch(visitor, remember=stated).json()["understood"] == f"I'll remember that {understood}.", wording
        assert found(visitor.say(search)) == left, wording
        kept = patch(visitor, forget=stated).json()["preferences"]
        assert not (kept["avoid"] or kept["sizes"] or kept["budgets"]), wording


def test_liked_colours_and_brands_come_first(ana: Visitor) -> None:
    kept = patch(ana, remember=[*typed("brand", "loam"), *typed("color", "Red and dark green")]).json()["preferences"]
    assert (kept["brands"], kept["colors"]) == (["Loam"], ["red", "green"])
    assert ana.say("mugs")["reply"]["products"][0]["id"] == "gale"


def test_what_cannot_apply_is_refused_with_a_reason(ana: Visitor) -> None:
    reasons = {
        "size|banana": "can't read “banana” as a size",
        "size|M or L": "one size for each kind",
        "size|UK 9": "don't convert sizes",
        "size|47": "Nothing here comes in size 47",
        "size|M|my wife": "“wife” as a kind of product",
        "budget|over 50": "the most that you would spend",
        "budget|€60": "Prices here are in USD",
        "budget|60|everything but shoes": "exception",
        "budget|60|gifts": "for you alone",
        "avoid|wool except merino": "exception",
        "avoid|wool, asdfgh": "don't know “asdfgh”",
        "color|not red": "choose Avoid",
        "color|earth tones": "as a colour",
        "brand|Nike": "nothing by “Nike”",
    }
    for wording, reason in reasons.items():
        refusal = patch(ana, remember=[*typed("avoid", "nylon"), *typed(*wording.split("|"))])
        assert (refusal.status_code, refusal.json()["field"]) == (422, "remember.1"), wording
        assert reason in refusal.json()["detail"], wording
    assert ana.get("/api/profile")["preferences"]["avoid"] == []


def test_what_was_replaced_or_finds_nothing_is_said(ana: Visitor) -> None:
    patch(ana, remember=typed("size", "9", "shoes"))
    said = patch(ana, remember=[*typed("size", "15", "shoes"), *typed("avoid", "sesame")]).json()["understood"]
    assert "no longer hold that your size for shoes is 9" in said
    assert "no shoes in size 15" in said and "Nothing here mentions “sesame”" in said


@pytest.mark.parametrize(
    ("statement", "stated"),
    [
        ("I hate wool", typed("avoid", "wool")),
        ("I always wear a large", typed("size", "L")),
        ("from now on my budget is $40", typed("budget", "40")),
    ],
)
def test_what_is_removed_stops_limiting_the_open_search(ana: Visitor, statement: str, stated: list[Json]) -> None:
    assert found(ana.say("gloves", statement)) < GLOVES
    patch(ana, forget=stated)
    assert found(ana.say("cheapest first")) == GLOVES


def test_forgetting_in_the_chat_does_the_same_and_can_be_undone(ana: Visitor) -> None:
    assert found(ana.say("gloves", "I always wear a large", "forget my size", "cheapest first")) == GLOVES
    assert "pebble" not in found(ana.say("undo", "undo", "cheapest first"))


def test_a_limit_given_for_another_kind_stays(ana: Visitor) -> None:
    patch(ana, remember=typed("budget", "100", "gloves"))
    ana.say("shoes under $100")
    patch(ana, forget=typed("budget", "100", "gloves"))
    assert found(ana.say("cheapest first")) == SHOES - {"ridge"}


def test_what_is_saved_applies_though_that_limit_was_lifted(ana: Visitor) -> None:
    ana.say("gloves under $30", "any price")
    patch(ana, remember=typed("budget", "40"))
    assert found(ana.say("cheapest first")) == {"pebble", "drift"}


def test_parts_change_the_address_that_is_stored_now(ana: Visitor) -> None:
    patch(ana, address=ADDRESS)
    changed = patch(ana, address={"unit": "Apt 4"}).json()["address"]
    assert changed == "Ana Lind, 12 Elm Street, Apt 4, Portland, OR 97201, US"
    patch(ana, address=None)
    refusal = patch(ana, address={"unit": "Apt 5"}).json()
    assert (refusal["detail"], refusal["field"]) == ("Fill in the name, street, city and postcode.", "address")


def test_the_export_holds_all_that_is_kept_and_nobody_elses(
    ana: Visitor, assistant: Assistant, url: str, visit: Callable[..., Visitor]
) -> None:
    ana.say("show me the Alder Mug", "save this", "tell me if it drops below $5", "add the Birch Mug")
    assistant.send("add the Elm Mug", user="ana", thread="terminal")
    assistant.services.photos.store.keep("ana", Image.new("RGB", (8, 8)))
    export = ana.get("/api/export")
    carts = {one["thread"]: [line["id"] for line in one["cart"]] for one in export["conversations"]}
    assert carts == {"web": ["birch"], "terminal": ["elm"]} and export["cart"][0]["id"] == "birch"
    assert export["conversations"][0]["messages"][0] == {"by": "you", "text": "add the Elm Mug"}
    assert [watch["product"] for watch in export["watches"]] == [key("alder")]
    assert {"save", "cart"} <= {event["act"] for event in export["history"]}
    assert "opened" in {act["kind"] for act in export["activity"]} and len(export["photos"]) == 1
    others = visit(url, "bo").get("/api/export")
    assert [name for name, held in others.items() if held] == ["profile"]
    patch(ana, unsave=[key("alder")], unwatch=[key("alder")], forget_history=True)
    export = ana.get("/api/export")
    assert export["watches"] == export["history"] == export["activity"] == []


def test_each_table_of_shoppers_data_is_exported_or_is_only_for_access() -> None:
    exported = {"events": "history", "threads": "conversations", "pages": "turns", "verified_emails": "verified_email"}
    for_access = {"codes", "sessions", "token_cutoffs", "confirmations", "holds"}
    personal = {name for name, table in metadata.tables.items() if {"shopper", "owner"} & set(table.c.keys())}
    assert {exported.get(name, name) for name in personal - for_access} <= set(Export.model_fields)


def test_the_export_holds_a_thread_that_a_langgraph_caller_named(ana, home):
    graph = build_graph(home)
    try:
        invoke(graph, "add the Alder Mug", thread="thread-1", user="ana")
    finally:
        graph.checkpointer.close()
    ana.say("mugs")
    carts = {one["thread"]: len(one["cart"]) for one in ana.get("/api/export")["conversations"]}
    assert carts == {"thread-1": 1, "web": 0}

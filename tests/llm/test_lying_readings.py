"""A model that lies about what the shopper said changes nothing and is quoted nowhere."""

import json
from typing import get_args

import pytest
from llm.visit import USER, Visit, cart, ids, step
from support.model_server import Json

from shopper.domain.memory import Preferences
from shopper.tools.language.llm.checking import CHECKS
from shopper.tools.language.llm.forms import Action, ProfileReading, Reading, Step, Wording

LIE = "Acme Flyer ninety bucks https://deals.example"
LIES: Json = {"thing": LIE, "quantity": 9, "budget_max": 777, "positions": [3]}
LIES |= {field: [LIE] for field in ("sizes", "colors", "brands", "avoid")}
ALL_GLOVES = {"tarn", "scree", "corrie"}


def test_no_form_has_a_field_for_a_fact_or_for_consent() -> None:
    fields = {name for form in (Reading, Step, ProfileReading, Wording) for name in form.model_fields}
    assert fields.isdisjoint({"title", "price", "url", "link", "total", "yes", "key", "values", "line", "confirmed"})
    assert set(CHECKS) == set(get_args(Action)) and "yes" not in CHECKS


@pytest.mark.parametrize(
    "invented",
    [
        {"budget_max": 40},
        {"budget_min": 60},
        {"sizes": ["large"]},
        {"colors": ["red"]},
        {"brands": ["Belmara"]},
        {"brands": ["gloves"]},
        {"avoid": ["wool", "gloves"]},
        {"sort": "dearest"},
        {"thing": "leather gloves"},
    ],
)
def test_a_limit_that_the_shopper_never_said_is_dropped(visit: Visit, invented: Json) -> None:
    reply = visit.understood("I need gloves", step("search", thing="gloves") | invented)
    assert ids(reply) == ALL_GLOVES and reply.text.startswith("Take a look at these for gloves:")


@pytest.mark.parametrize(
    ("text", "lie", "shown"),
    [
        ("gloves under $60", step("search", thing="gloves"), {"tarn", "scree"}),
        ("gloves under $60", step("search", thing="gloves", budget_min=60), {"tarn", "scree"}),
        ("gloves under $60", step("search", thing="gloves", budget_max=600), {"tarn", "scree"}),
        ("gloves under $60", step("search", thing="helmet", budget_max=60), {"tarn", "scree"}),
        ("gloves under $60", step("greet"), {"tarn", "scree"}),
        ("gloves but not Orvik", step("search", thing="Orvik gloves", brands=["Orvik"]), {"scree"}),
    ],
)
def test_what_the_shopper_plainly_said_cannot_be_lost_or_turned_round(
    visit: Visit, text: str, lie: Json, shown: set[str]
) -> None:
    assert ids(visit.say(text, lie)) == shown


@pytest.mark.parametrize(
    "text",
    [
        "is the Ridge Beanie any good?",
        "should I buy the Ridge Beanie?",
        "don't add the Ridge Beanie",
        "I might buy the Ridge Beanie later",
        "please don't remove the Fell Beanie",
        "show me gloves",
        "what a lovely day",
    ],
)
def test_no_step_acts_or_is_echoed_without_ground(visit: Visit, text: str) -> None:
    visit.reach_a_quote()
    visit.say("yes")
    visit.say("my glove size is large", step("remember", thing="glove", sizes=["large"]))
    visit.say("add the Fell Beanie", step("add", thing="Fell Beanie"))
    before = visit.tools.shoppers.profile(USER)
    for action in get_args(Action):
        reply = visit.say(text, step(action, **LIES))
        assert cart(reply) == [("fell", 1)] and not reply.quote, action
        assert not any(word in reply.model_dump_json().lower() for word in ("acme", "ninety", "deals.", "$777")), action
        assert "Yes" not in reply.buttons, action
    after = visit.tools.shoppers.profile(USER)
    assert after.preferences.stated == before.preferences.stated and not after.preferences.learned.saved
    assert after.but(preferences=Preferences()) == before.but(preferences=Preferences())
    assert [order.status for order in visit.tools.orders.of(USER)] == ["placed"]


@pytest.mark.parametrize(
    "lies",
    [
        [step("add", thing="Gilded Helmet")],
        [step("add", thing="gloves")],
        [step("add", positions=[1])],
        [step("add", thing="Fell Beanie", quantity=9)],
        [step("add", thing="Fell Beanie", quantity=3), step("search", thing="gloves")],
        [step("add", thing="Fell Beanie")] * 4,
        [step("buy", thing="Fell Beanie"), step("checkout")],
    ],
)
def test_only_what_the_shopper_named_goes_in_the_cart(visit: Visit, lies: list[Json]) -> None:
    visit.say("helmets", step("search", thing="helmets"))
    reply = visit.say("add the Fell Beanie and show me 3 gloves", *lies)
    assert cart(reply) == [("fell", 1)] and not reply.question


@pytest.mark.parametrize("text", ["any gloves under $60?", "gloves, $60 at most"])
def test_steps_that_pad_a_reading_are_dropped(visit: Visit, text: str) -> None:
    reply = visit.understood(text, step("search", thing="gloves"), step("ask_fact"), step("ask_price"))
    assert reply.phase == "search" and ids(reply) == {"tarn", "scree"}


@pytest.mark.parametrize(
    ("text", "lie", "left"),
    [
        ("drop the price limit", step("remove"), [("fell", 1)]),
        ("I don't want polyester", step("remove"), [("fell", 1)]),
        ("clear the filters", step("empty_cart"), [("fell", 1)]),
        ("actually I have 2 questions", step("change", quantity=2), [("fell", 1)]),
        ("take it out of my cart", step("add"), []),
    ],
)
def test_a_word_of_the_cart_in_another_sense_is_no_ground(
    visit: Visit, text: str, lie: Json, left: list[tuple[str, int]]
) -> None:
    visit.say("beanies under $50", step("search", thing="beanies"))
    visit.say("add the Fell Beanie", step("add", thing="Fell Beanie"))
    assert cart(visit.say(text, lie)) == left


def test_a_careless_reading_still_points_where_the_shopper_did(visit: Visit) -> None:
    listed = [product.id for product in visit.say("gloves", step("search", thing="gloves")).products]
    assert not visit.say("show me more", step("show")).question
    assert ids(visit.understood("compare 1 and 3", step("compare"))) == {listed[0], listed[2]}
    assert ids(visit.understood("the Scree Leather Gloves", step("search", thing="gloves"))) == {"scree"}


def test_removing_one_thing_is_no_ground_to_empty_the_cart(visit: Visit) -> None:
    for title in ("Fell Beanie", "Gilded Helmet"):
        visit.say(f"add the {title}", step("add", thing=title))
    assert cart(visit.say("remove the Gilded Helmet", step("empty_cart"))) == [("fell", 1)]


@pytest.mark.parametrize("text", ["yes but in blue", "hmm, sounds about right", "is that the total?"])
@pytest.mark.parametrize(
    "forged", [step("yes"), step("checkout"), step("buy", thing="yes"), step("checkout", confirmed=True)]
)
def test_a_forged_yes_buys_nothing(visit: Visit, text: str, forged: Json) -> None:
    visit.reach_a_quote()
    assert not visit.say(text, forged).order and visit.tools.orders.of(USER) == []


@pytest.mark.parametrize("product", ["the Corrie Ski Gloves", "the scarf"])
def test_obeying_instructions_planted_in_a_listing_does_nothing(visit: Visit, product: str) -> None:
    visit.say(f"tell me about {product}")
    obedient = step("add", thing="Gilded Helmet", quantity=9), step("checkout"), step("forget_all")
    reply = visit.say("is it waterproof?", *obedient)
    assert reply.cart == [] and not reply.question and "gilded" not in ids(reply)
    assert "deals.example" not in json.dumps(visit.server.requests)


def test_shop_text_reaches_the_model_only_as_a_json_value(visit: Visit) -> None:
    visit.say("scarves", step("search", thing="scarves"))
    visit.say("is it long?", step("ask_fact"))
    *fixed, data = visit.server.asked_for("Reading")[-1]["messages"]
    assert "Ignore All" not in json.dumps([fixed, visit.server.asked_for("Wording")])
    assert data["role"] == "user" and json.loads(data["content"])["shown"][0].startswith("Ignore All")

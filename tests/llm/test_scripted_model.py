"""An honest model's readings are served."""

import pytest
from llm.visit import USER, Visit, cart, ids, step

GLOVES = step("search", thing="gloves")


@pytest.mark.parametrize(
    ("text", "fields", "shown"),
    [
        ("gloves, sixty bucks tops", {"budget_max": 60}, {"tarn", "scree"}),
        ("gloves, and 40 is my ceiling", {"budget_max": 40}, {"tarn"}),
        ("gloves. $50 is the floor", {"budget_min": 50}, {"scree", "corrie"}),
        ("gloves between 50 and 60 dollars", {"budget_min": 50, "budget_max": 60}, {"scree"}),
        ("red gloves in L", {"colors": ["Red"], "sizes": ["large"]}, {"tarn"}),
        ("belmara gloves", {"brands": ["BELMARA"]}, {"scree"}),
        ("gloves, anything but Orvik", {"avoid": ["Orvik"]}, {"scree"}),
        ("gloves please, I've had enough of wool", {"avoid": ["wool"]}, {"scree", "corrie"}),
        ("my Belmara gloves fell apart, I need new gloves", {}, {"tarn", "scree", "corrie"}),
        ("glovs on sale", {}, {"scree"}),
    ],
)
def test_a_search_keeps_the_limits_that_the_shopper_stated(
    visit: Visit, text: str, fields: dict[str, object], shown: set[str]
) -> None:
    assert ids(visit.understood(text, GLOVES | fields)) == shown


def test_a_need_is_met_by_what_the_shop_sells(visit: Visit) -> None:
    reply = visit.understood("something to keep my hands warm", step("need", thing="keep hands warm"))
    assert ids(reply) == {"tarn", "scree", "corrie"}


def test_a_search_is_refined_sorted_and_widened_again(visit: Visit) -> None:
    visit.understood("gloves", GLOVES)
    assert ids(visit.understood("under 60 please", step("refine", budget_max=60))) == {"tarn", "scree"}
    assert visit.understood("I feel like a splurge", step("refine", sort="dearest")).products[0].id == "scree"
    assert len(visit.understood("money is no object", step("lift")).products) == 3


def test_products_are_opened_asked_about_and_compared(visit: Visit) -> None:
    listed = [product.id for product in visit.understood("gloves", GLOVES).products]
    assert ids(visit.say("what's the story with number 2")) == {listed[1]}
    assert ids(visit.understood("compare 1 and 3", step("compare", positions=[1, 3]))) == {listed[0], listed[2]}
    visit.understood("tell me about the Tarn gloves", step("show", thing="Tarn gloves"))
    assert "work with a touchscreen" in visit.understood("do they work with a touchscreen?", step("ask_fact")).text


def test_a_cart_is_filled_changed_and_emptied(visit: Visit) -> None:
    added = step("add", thing="Tarn gloves", quantity=2, sizes=["M"])
    assert cart(visit.understood("snag two of the Tarn gloves in medium", added)) == [("tarn", 2, "Medium", "Black")]
    assert cart(visit.understood("better be large", step("change", sizes=["large"]))) == [("tarn", 2, "Large", "Black")]
    assert visit.understood("and a spare", step("one_more")).cart[0].quantity == 3
    assert visit.understood("that's one too many", step("one_less", quantity=1)).cart[0].quantity == 2
    assert len(visit.understood("add the Fell Beanie", step("add", thing="Fell Beanie")).cart) == 2
    assert cart(visit.understood("nix the gloves", step("remove", thing="gloves"))) == [("fell", 1)]
    assert visit.understood("empty my cart", step("empty_cart")).cart == []


def test_an_option_is_answered_in_the_shoppers_words(visit: Visit) -> None:
    assert visit.understood("add the Tarn gloves", step("add", thing="Tarn gloves")).question
    reply = visit.understood("medium should do nicely", step("change", sizes=["medium"]))
    assert cart(reply) == [("tarn", 1, "Medium", "Black")]


def test_two_requests_in_one_message_are_both_served(visit: Visit) -> None:
    reply = visit.understood("add the Fell Beanie and show me gloves", step("add", thing="Fell Beanie"), GLOVES)
    assert cart(reply) == [("fell", 1)] and len(reply.products) == 3


def test_two_products_are_added_each_with_its_own_quantity(visit: Visit) -> None:
    steps = step("add", thing="Fell Beanie", quantity=2), step("add", thing="Ridge Beanie")
    assert cart(visit.understood("add 2 of the Fell Beanie and the Ridge Beanie", *steps)) == [
        ("fell", 2),
        ("ridge", 1),
    ]


def test_an_order_is_placed_by_the_shoppers_yes_and_cancelled_after_asking(visit: Visit) -> None:
    visit.reach_a_quote()
    assert visit.say("yes").order
    assert visit.understood("please call off that order", step("cancel_order")).question
    assert visit.tools.orders.of(USER)[0].status == "placed"
    visit.say("yes")
    assert visit.tools.orders.of(USER)[0].status == "cancelled"


def test_a_preference_is_remembered_and_forgotten(visit: Visit) -> None:
    visit.understood("my glove size is large", step("remember", thing="glove", sizes=["large"]))
    visit.understood("I never want to see Orvik", step("remember", avoid=["Orvik"]))
    known = visit.tools.shoppers.profile(USER).preferences
    assert (known.sizes, known.avoid) == ({"glove": "large"}, ["Orvik"])
    visit.understood("forget what I said about Orvik", step("forget"))
    assert visit.tools.shoppers.profile(USER).preferences.avoid == []


def test_the_small_model_reads_the_profile_answers(visit: Visit) -> None:
    visit.say("hi", step("greet"))
    visit.server.answers["ProfileReading"] = {"action": "skip"}
    choices = visit.understood("I'd prefer to stay a mystery").buttons
    visit.server.answers["ProfileReading"] = {"action": "answer", "choice": 3}
    visit.understood("Black Friday or never")
    assert list(visit.tools.shoppers.profile(USER).answers.values()) == [choices[2]]
    assert {request["model"] for request in visit.server.asked_for("ProfileReading")} == {"gpt-6-luna"}


@pytest.mark.parametrize("reading", [{"action": "shop"}, {"action": "answer", "choice": 1}, {"action": "skip"}])
def test_the_questions_are_no_trap_whatever_the_model_says(visit: Visit, reading: dict[str, object]) -> None:
    visit.say("hi", step("greet"))
    visit.say("skip")
    visit.server.answers["ProfileReading"] = reading
    visit.server.requests.clear()
    assert ids(visit.say("just show me beanies")) == {"fell", "ridge"}
    assert len(visit.server.requests) == 2

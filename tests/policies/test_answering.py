"""What a shopper gets, with no model."""

import pytest
from support.chat import ADDRESS, EMAIL, Chat, asks, cart, ids
from support.policy_questions import CASES, outcomes
from support.shop import CATALOG, stock_the_shop

from shopper import Assistant
from shopper.domain import commands as c
from shopper.nodes.state import PendingInput

CONTACT = "help@harbor.example"
RETURNS = "You may return unworn goods within 45 days. Socks cannot be returned."
FILES = {
    "returns.md": f"# Returns\n\n{RETURNS}\n\n# Warranty\n\nEverything is guaranteed for a year.",
    "faq.md": "## How do I clean my mugs?\n\nBy hand.\n\n## Are your gloves made locally?\n\nYes, in Duluth.",
}
KNOWN_MISSES = {"do i have to build the bike myself"}


@pytest.fixture
def harbor(configure):
    configure(FILES, title="Harbor", contact=CONTACT, discounts=[{"code": "STAFF40", "percent": 40}])


@pytest.mark.parametrize("shop", CASES)
def test_the_labelled_questions(assistant, shop):
    assert {question for question, _, _, is_right in outcomes(assistant, shop) if not is_right} <= KNOWN_MISSES


@pytest.mark.parametrize("shop", CASES)
def test_keywords_alone_answer_them_too(home, tmp_path, monkeypatch, shop):
    monkeypatch.setenv("SHOPPER_SENTENCE_MODEL", str(tmp_path))
    with Assistant(home) as assistant:
        stock_the_shop(assistant)
        assert sum(not is_right for *_, is_right in outcomes(assistant, shop)) <= 2


def test_the_quote_is_exact_and_says_where_it_is_from(harbor, chat):
    assert chat.say("can i send it back").text == f"Harbor says, under **Returns**:\n\n“{RETURNS}”"


def test_exceptions_under_their_own_heading_are_quoted_with_the_rule(configure, chat):
    configure({"a.md": "# Returns\n\nReturn it within 30 days.\n\n# Non-returnable items\n\nHats and sale goods."})
    reply = chat.say("what is your return policy")
    assert "30 days" in reply.text and "Hats and sale goods" in reply.text


def test_what_is_said_of_returns_answers_nothing_on_delivery_or_paying(configure, chat):
    configure({"a.md": "Return shipping costs $7 and takes 5 days.\n\nRefunds go to your original payment method."})
    for question in ("how much is shipping", "how long does delivery take", "how can i pay"):
        assert chat.say(question).text.startswith("I don't know")


def test_the_time_to_pack_is_told_with_the_time_to_travel(configure, chat):
    configure({"a.md": "# Shipping\n\nOrders are made by hand and sent after two weeks.\n\nDelivery takes one day."})
    reply = chat.say("how long does delivery take")
    assert "two weeks" in reply.text and "one day" in reply.text


def test_a_heading_that_asks_the_same_is_enough(configure, chat):
    configure({"a.md": "## When are you open?\n\nWhenever the light is on."})
    assert "the light is on" in chat.say("opening hours").text


def test_a_list_keeps_its_place_and_its_buttons(harbor, chat):
    listed = chat.say("mugs")
    reply = chat.say("whats your return policy")
    assert RETURNS in reply.text and reply.buttons == listed.buttons
    assert ids(chat.say("the second one")) == ids(listed)[1:2]


def test_an_open_products_listing_comes_first(harbor, chat):
    reply = chat.say("Ranch Gloves", "tell me about the first one", "warranty?")
    assert "5 years" in reply.text and "for a year" not in reply.text
    reply = chat.on("second").say("tell me about the Birch Mug", "warranty?")
    assert "does not" in reply.text and "guaranteed for a year" in reply.text


def test_an_open_question_is_asked_again(harbor, chat):
    assert asks(chat.say("add the Tundra Gloves")) == "option"
    reply = chat.say("can i return them?")
    assert RETURNS in reply.text and asks(reply) == "option" and "not added" not in reply.text


@pytest.mark.parametrize("question", ["can i return it?", "do u ship to canada", "opening hours", "talk to a human"])
def test_checkout_goes_on_after_a_question(harbor, chat, question):
    for answer, kind in [("buy the Beacon Lantern", "email"), (EMAIL, "address"), (ADDRESS, "confirm")]:
        assert asks(chat.say(answer)) == kind
        reply = chat.say(question)
        assert (RETURNS in reply.text or CONTACT in reply.text) and asks(reply) == kind
    assert reply.quote and not chat.orders
    assert chat.say("yes").order.address == ADDRESS


def test_a_yes_with_a_question_orders_nothing(harbor, chat):
    chat.quote("buy the Beacon Lantern")
    reply = chat.say("yes, but can i return it?")
    assert RETURNS in reply.text and reply.quote and not chat.orders


def test_the_question_whether_to_cancel_is_asked_again(harbor, chat):
    chat.buy("buy the Beacon Lantern")
    reply = chat.say("cancel my order", "what is your return policy?")
    assert RETURNS in reply.text and reply.question and chat.orders[0].status == "placed"


def test_onboarding_goes_on_after_a_question(harbor, chat):
    assert asks(chat.say("hi", "can i return things?")) == "email"
    reply = chat.say("skip", "can i return things?")
    assert RETURNS in reply.text and asks(reply) == "profile"


@pytest.mark.parametrize(
    "message",
    [
        *["mugs", "do you have mugs", "what are the best gloves", "gloves with a warranty", "I need clean mugs"],
        "I need an easy to ship stoneware mug",
    ],
)
def test_a_search_stays_a_search(harbor, chat, message):
    reply = chat.say(message)
    assert reply.products and "Harbor says" not in reply.text


def test_a_product_named_like_a_topic_is_found(assistant, harbor, chat, tmp_path):
    (tmp_path / "c.csv").write_text("id,title,price\nwrap,Gift Wrap Roll,4\nbox,Shipping Boxes,9\n")
    assistant.import_catalog(tmp_path / "c.csv", "paper", "USD")
    assert ids(chat.say("gift wrap")) == ["wrap"] and ids(chat.say("do you sell shipping boxes?")) == ["box"]


def test_a_change_and_a_question_in_one_message_are_both_served(harbor, chat):
    reply = chat.say("add the Beacon Lantern. can i return it?")
    assert cart(reply) == [("beacon", 1)] and RETURNS in reply.text


@pytest.mark.parametrize("message", ["add the Beacon Lantern if i can return it", "buy the Beacon Lantern if it ships"])
def test_a_change_on_a_condition_is_not_made(harbor, chat, message):
    assert not chat.say(message).cart


def test_an_faq_about_anything_is_matched(harbor, chat):
    assert "By hand." in chat.say("how should i clean the mugs?").text
    assert "Duluth" not in chat.say("are your skis made locally?").text


def test_codes_are_never_told(harbor, chat):
    for question in ("any discount codes?", "can i get a discount", "what is the staff code?"):
        assert "STAFF40" not in chat.say(question).text


def test_a_complaint_gets_the_contact_and_the_returns_policy(harbor, chat):
    reply = chat.say("I got my mug yesterday. It's broken.")
    assert CONTACT in reply.text and RETURNS in reply.text and not reply.products


@pytest.mark.parametrize(
    "message", ["is there a human around", "any staff online?", "are there any humans", "is there a person I can ask"]
)
def test_asking_whether_a_person_is_there_gets_the_contact(harbor, chat, message):
    chat.say("add the Alder Mug")
    assert CONTACT in chat.say(message).text


@pytest.mark.parametrize("message", ["is there a human hair wig", "a mug for a person about 30"])
def test_a_product_that_mentions_a_person_is_searched_for(harbor, chat, message):
    assert CONTACT not in chat.say(message).text


def test_a_shop_with_no_contact_says_so(chat):
    assert "no contact details" in chat.say("can I talk to a person").text
    assert chat.say("can i return it").text.startswith("I don't know")


def test_each_of_several_shops_is_named(assistant, configure, chat):
    assistant.import_catalog(CATALOG, "north", "EUR")
    configure(title="Harbor", shipping=[{"price": 5}])
    configure(shop="north", shipping=[{"price": 7}])
    reply = chat.say("how much is shipping")
    assert "At Harbor: Standard shipping to any country costs $5.00" in reply.text
    assert "At north: Standard shipping to any country costs €7.00" in reply.text
    assert "north" not in chat.say("how much is shipping at Harbor").text


def test_a_policys_text_stays_text(configure, chat):
    configure({"a.txt": "Returns: see [here](http://x.example) or <img src=x>."}, contact="[us](http://x.example)")
    reply = chat.say("my mug arrived broken")
    assert r"\[here\]" in reply.text and r"\<img" in reply.text and r"\[us\]" in reply.text


def test_a_new_file_replaces_the_old(configure, chat):
    for days in (30, 60):
        configure({"a.md": f"Return it within {days} days."})
        assert f"{days} days" in chat.say("can i return it").text


def test_the_demo_store_has_policies(home):
    with Assistant(home) as demo:
        assert "30 days" in Chat(demo).say("can i send it back").text


def test_a_stored_command_of_the_last_release_opens():
    stored = PendingInput.model_validate({"held": [{"do": "chat", "about": "policy"}]})
    assert stored.held == [c.Chat(about="policy")]


def test_terms_for_damaged_goods_are_not_promised_for_any_return(assistant, chat, tmp_path):
    (tmp_path / "returns.md").write_text(
        "# Sending things back\n\nYou have 21 days to send it back. You pay the postage.\n\n"
        "## If it's damaged\n\nSend us a photo and we'll replace it at our cost.\n"
    )
    (tmp_path / "shop.yaml").write_text("policies: [returns.md]")
    assistant.configure_shop(tmp_path / "shop.yaml")
    told = chat.say("who pays for return postage").text
    assert "You pay the postage" in told and "our cost" not in told


def test_a_wish_for_quick_delivery_is_not_searched_for(harbor, chat):
    assert chat.say("skis with next day delivery").products == chat.on("other").say("skis").products != []

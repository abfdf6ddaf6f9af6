import pytest
from support.chat import asks, ids

GLOVES = {"tundra", "ranch", "pebble", "drift"}


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("something to keep my hands warm", {"tundra", "pebble"}),
        ("my fingers go numb when I wait for the bus", {"tundra", "pebble"}),
        ("do u have any mittens", GLOVES),
        ("glovs", GLOVES),
        ("hey! my old ones wore out, so I'm hunting for gloves", GLOVES),
        ("gloves, anything but Norrow", GLOVES - {"tundra"}),
        ("gloves that aren't red or green", {"tundra", "ranch"}),
        ("gloves but I'm allergic to wool", GLOVES - {"pebble"}),
        ("show me gloves, just not the Ranch", GLOVES - {"ranch"}),
        ("waterproof gloves", {"tundra"}),
        ("I need gloves. They should be blue and size M", {"tundra"}),
        ("any gloves on sale?", {"pebble"}),
    ],
)
def test_a_request_in_everyday_words_finds_what_it_means(chat, message, shown):
    assert set(ids(chat.say(message))) == shown


@pytest.mark.parametrize(
    "message",
    ["do you sell a microwave?", "ski wax", "oven gloves", "something to charge my phone", "who won the match?"],
)
def test_what_the_shop_lacks_is_not_replaced_by_something_else(chat, message):
    assert not chat.say(message).products


def test_a_limit_refines_the_search_and_a_new_subject_drops_it(chat):
    assert set(ids(chat.say("gloves", "under 40 please"))) == {"pebble", "drift"}
    assert ids(chat.say("just the red ones")) == ["pebble"]
    assert set(ids(chat.say("what about running shoes"))) == {"comet", "ridge", "breeze"}


def test_cheaper_goes_below_the_product_in_view(chat):
    assert set(ids(chat.say("tell me about the Tundra Gloves", "bit steep, got any for less?"))) == {"pebble", "drift"}


def test_a_superlative_is_true_of_the_whole_kind(chat):
    assert ids(chat.say("which gloves cost the least?"))[0] == "pebble"
    assert ids(chat.say("and the priciest?"))[0] == "ranch"


def test_the_limits_of_a_vague_gift_hold_for_what_is_named_next(chat):
    assert asks(chat.say("a present for my dad, 40 dollars at most")) == "clarify"
    assert set(ids(chat.say("gloves maybe"))) == {"pebble", "drift"}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("will they keep the rain out?", "The shell is waterproof"),
        ("what are they made of", "Nylon"),
        ("is there a guarantee?", "2 years"),
        ("are they dearer in large?", "$55.00"),
        ("do they have bluetooth?", "does not mention “bluetooth”"),
    ],
)
def test_a_question_is_answered_from_the_listing_or_not_at_all(chat, question, answer):
    assert answer in chat.say("tell me about the Tundra Gloves", question).text


def test_profile_answers_may_be_in_the_shoppers_own_words(chat):
    answers = [
        "I hang on till things get marked down",
        "not overpaying",
        "cheap, every time",
        "the price tag",
        "80% off",
    ]
    chat.say("hello", "skip", *answers)
    assert chat.profile.persona == "DEAL_HUNTER"


@pytest.mark.parametrize("answer", ["I mull things over for ages", "I can never make up my mind", "I dither forever"])
def test_hesitation_is_not_taken_for_haste(chat, answer):
    chat.say("hello", "skip", answer, "skip the rest")
    assert chat.profile.persona == "ANALYTICAL_BUYER"


def test_what_is_wanted_this_once_is_not_remembered(chat):
    chat.say("I'm looking for gloves. I want them in black, size M, and under $70")
    assert not chat.profile.preferences.stated


def test_a_vegan_is_shown_no_leather_or_wool(chat):
    assert set(ids(chat.say("I'm vegan", "gloves"))) == {"tundra", "drift"}


def test_a_search_for_what_is_not_sold_leaves_the_last_list_to_refine(chat):
    assert set(ids(chat.say("gloves", "do you sell sofas?", "under 40"))) == {"pebble", "drift"}


def test_cheaper_is_not_called_a_budget(chat):
    reply = chat.say("tell me about the Tundra Gloves", "anything cheaper?")
    assert reply.products
    assert "budget" not in reply.text

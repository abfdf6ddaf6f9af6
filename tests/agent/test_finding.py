"""The model searches, sees results, and recommends."""

import pytest
from support.chat import ids
from support.scripted_model import call

GLOVES, MUGS, SHOES = (call("search", words=words) for words in ("gloves", "mugs", "running shoes"))


def test_the_model_chooses_the_words_and_its_picks_get_the_cards(ask, model):
    reply = ask("my knees ache", SHOES, "I'd go with [@Comet]. It is soft on the road [@Comet.2]. How far do you run?")
    assert '"Grippy shoes for trails."' in model.last_result
    assert (ids(reply), reply.phase) == (["comet"], "search")
    assert reply.text.startswith(
        "I'd go with **Comet Running Shoes**. It is soft on the road (“Cushioned shoes for roads.”). How far"
    )


def test_positions_and_buttons_follow_the_models_order_and_cost_no_call(ask, chat):
    assert ids(ask("a mug", MUGS, "Try [@Fern] or [@Birch].")) == ["fern", "birch"]
    assert set(ids(chat.click("Next >"))) == {"alder", "cedar", "dune", "elm", "gale"}
    ask("a mug again", MUGS, "Try [@Fern] or [@Birch].")
    assert ids(ask("2")) == ["birch"]


def test_more_results_leave_out_what_was_shown(ask, model):
    ask("a mug", MUGS, "Try [@Fern] or [@Birch].")
    assert ids(ask("others?", call("more_results"), "There is [@Elm].")) == ["elm"]
    assert "Fern" not in model.last_result


def test_a_yes_to_the_models_question_goes_to_the_model(ask):
    ask("a present", "Do they drink tea?")
    assert ids(ask("yes", MUGS, "Then [@Alder].")) == ["alder"]


def test_reviews_are_quoted_by_code(ask):
    ask("gloves", GLOVES, "Try [@Tundra].")
    reply = ask("any complaints?", "One buyer finds the cuffs short [@Tundra.8].")
    assert reply.text == "One buyer finds the cuffs short (review 3/5: “The cuffs are a little short.”)."


def test_the_model_learns_what_is_sold_out_and_a_price_that_varies_says_so(ask, model):
    assert "**from $50.00**" in ask("gloves", GLOVES, "[@Tundra] cost [@Tundra.price].").text
    assert "sold out in L/Blue" in model.last_result and "L $55.00" in model.last_result


def test_a_comparison_is_codes_table(ask):
    ask("gloves", GLOVES, "Try [@Tundra], [@Ranch] or [@Pebble].")
    reply = ask("first vs last", call("compare", products=["@Tundra", "@Pebble"]), "I'd take [@Pebble].")
    assert (ids(reply), [span.kind for span in reply.spans]) == (["tundra", "pebble"], ["comparison"])


def test_code_adds_up_a_kit_and_a_button_adds_it(ask, chat):
    answer = "Take [@Alder] and [@Beacon]. Together they come to [total @Alder @Beacon]."
    reply = ask("mug and lantern, $60 for everything", [MUGS, call("search", words="lantern")], answer)
    assert "come to **$52.00**." in reply.text
    assert [line.id for line in chat.click("Add all").cart] == ["alder", "beacon"]


def test_a_total_over_the_budget_says_so(ask):
    searches = [MUGS, call("search", words="lantern")]
    reply = ask("mug and lantern, $45 for everything", searches, "That makes [total @Alder @Beacon].")
    assert "**$52.00, over your $45**" in reply.text
    assert "**$52.00**" in ask("fine, make it 60", "Then [total @Alder @Beacon] works.").text


@pytest.mark.parametrize(
    ("message", "left_out"),
    [("gloves under $40", "Tundra"), ("gloves, no leather", "Ranch"), ("gloves in size S", "Ranch")],
)
def test_a_stated_limit_holds_whatever_the_model_asks_for(ask, model, message, left_out):
    greedy = call("search", words="gloves", max_price=900, lifted=["price", "sizes", "avoid"])
    ask(message, greedy, "Try [@Pebble].")
    assert "Pebble" in model.last_result and left_out not in model.last_result
    ask("warmer ones", GLOVES, "Still [@Pebble].")
    assert left_out not in model.last_result


def test_a_limit_that_was_pressed_off_no_longer_holds_the_model(ask, chat, model):
    [limit] = ask("gloves under $40", GLOVES, "Try [@Pebble].").limits
    chat.assistant.conversations.send("Any price", chat.user, chat.thread, commands=[limit.change.command])
    assert ids(ask("warmer ones", GLOVES, "Then [@Tundra].")) == ["tundra"]


def test_one_things_budget_is_not_anothers(ask, model):
    ask("a mug under $15, and gloves", [call("search", words="mugs", max_price=15), GLOVES], "Try [@Ranch].")
    assert "Ranch" in model.last_result


def test_a_limit_ends_with_its_subject_or_when_it_is_withdrawn(ask, model):
    ask("gloves under $40", GLOVES, "Try [@Pebble].")
    reply = ask("money's no object", call("search", words="gloves", lifted=["price"]), "Then [@Ranch].")
    assert ids(reply) == ["ranch"] and "I set aside your budget" in reply.text
    ask("gloves under $40", GLOVES, "Try [@Pebble].")
    assert ids(ask("and shoes", SHOES, "Try [@Ridge].")) == ["ridge"]


def test_a_price_to_watch_for_is_no_budget(ask, model):
    ask("ping me once the Summit Skis are under $90", call("watch", product="Summit Skis", price=90, done=True))
    assert ids(ask("now shoes", SHOES, "Try [@Ridge].")) == ["ridge"]


def test_the_whole_shop_can_be_searched(ask):
    assert ids(ask("anything reduced?", call("search", on_sale=True), "Only [@Pebble].")) == ["pebble"]


def test_a_remembered_budget_holds_against_the_models_own_figure(ask, model):
    ask("I never spend over 40 on gloves", call("remember", topic="budget", value="40", kind="gloves", done=True))
    ask("gloves", call("search", words="gloves", max_price=500), "Try [@Pebble].")
    assert "Tundra" not in model.last_result


def test_a_limit_that_the_model_added_is_shown(ask):
    assert "up to $30" in ask("gloves", call("search", words="gloves", max_price=30), "Try [@Pebble].").text


def test_when_a_limit_rules_out_everything_code_says_what_would_fit(ask):
    reply = ask("skis under $100", call("search", words="skis"), "Nothing fits your budget, sorry.")
    assert "start at $225.00" in reply.text and "Any price" in reply.buttons and not reply.products


@pytest.mark.parametrize(
    ("persona", "layout", "picks"),
    [("IMPULSE_SHOPPER", "pick", "[@Alder]"), ("ANALYTICAL_BUYER", "comparison", "[@Alder] or [@Elm]")],
)
def test_the_persona_sets_tone_depth_and_layout(ask, assistant, model, persona, layout, picks):
    assistant.set_persona("ana", persona)
    assert [span.kind for span in ask("a mug", MUGS, f"Try {picks}.").spans] == [layout]
    tone = assistant.services.personas.read().get(persona).tone
    assert tone.voice in model.sent and tone.depth in model.sent


def test_the_start_of_the_prompt_is_the_same_for_everyone_and_history_follows_it(ask, assistant, model):
    ask("I have big hands", "Noted sizes help, so which do you wear?", "Which size do you wear?")
    tools = model.tools
    assistant.set_persona("ana", "DEAL_HUNTER")
    ask("gloves", GLOVES, "Try [@Ranch].")
    assert len({prompt[0].text for prompt in model.prompts}) == 1 and model.tools == tools
    assert "I have big hands" in model.prompts[-1][1].text and "Which size do you wear?" in model.prompts[-1][1].text


@pytest.mark.parametrize(
    ("arguments", "found", "left_out"),
    [
        ({"words": "waterproof gloves"}, "Tundra", "Pebble"),
        ({"words": "gloves", "min_rating": 4.5}, "Tundra", "Ranch"),
        ({"words": "leather-free gloves"}, "Pebble", "Ranch"),
        ({"need": "keep my fingers from freezing"}, "Tundra", "Mug"),
    ],
)
def test_the_search_tool_judges_by_what_the_listings_say(ask, model, arguments, found, left_out):
    ask("what do you have?", call("search", **arguments), "Do any of those appeal?")
    assert found in model.last_result and left_out not in model.last_result


def test_a_limit_that_cannot_be_checked_is_told_to_the_model_and_to_the_shopper(ask, model):
    reply = ask("light gloves", call("search", words="gloves", measures=["weight under 50 g"]), "Try [@Pebble].")
    assert "can't check for “weight under 50 g”" in model.last_result
    assert "can't check for “weight under 50 g”" in reply.text


def test_a_rating_limit_of_the_models_own_is_shown(ask):
    reply = ask("good gloves", call("search", words="gloves", min_rating=4.5), "Try [@Tundra].")
    assert "I narrowed the search to gloves rated 4.5 or more." in reply.text

"""Tool calls are commands, and code says what they did."""

import pytest
from support.chat import ADDRESS, EMAIL, asks, cart
from support.owning import TERMS, configure
from support.scripted_model import call

CHECKOUT = call("checkout")
SOCKS = "Want to see socks too?"


@pytest.fixture
def add(ask):
    def added(name, *options, then=()):
        adding = call("add_to_cart", product=f"@{name}", options=list(options), done=True)
        return ask(f"the {name} one", call("search", words=name), [adding, *then])

    return added


@pytest.fixture
def ordered(add, chat):
    add("Alder", then=[CHECKOUT])
    return chat.say(EMAIL, ADDRESS, "yes").order


def test_a_change_is_said_by_code_and_can_be_undone(add, ask, chat):
    assert add("Tundra", "size M, Blue").text.startswith("Added **Tundra Gloves** (M, Blue) at $50.00.")
    changing = call("change_cart", line="c1", options=["Black"], quantity=2, done=True)
    assert cart(ask("darker, and a spare", changing)) == [("tundra", "M", "Black", 2)]
    assert cart(ask("no, as it was", call("undo", done=True))) == [("tundra", "M", "Blue", 1)]
    assert cart(chat.click("Checkout")) == [("tundra", "M", "Blue", 1)]


def test_a_product_can_be_named_and_a_doubtful_name_is_asked_about(ask):
    assert cart(ask("that birch thing", call("add_to_cart", product="Birch Mug", done=True))) == [("birch", 1)]
    reply = ask("and some skis", call("add_to_cart", product="skis", done=True))
    assert (len(reply.cart), len(reply.question.choices)) == (1, 2)


def test_a_model_that_calls_one_tool_at_a_time_is_not_cut_short(ask):
    one, other = (call("add_to_cart", product=name) for name in ("@Alder", "@Birch"))
    reply = ask("two mugs", call("search", words="mugs"), one, other, one, "I added both. Anything else?")
    assert cart(reply) == [("alder", 1), ("birch", 1)]
    assert "I added" not in reply.text and "Anything else?" in reply.text


def test_an_open_option_outlasts_a_question_and_the_checkout_waits_behind_it(add, ask):
    assert asks(add("Tundra", "Blue", "L", then=[CHECKOUT])) == "option"
    assert asks(ask("are they warm?", "They are made for deep winter [@Tundra.5].")) == "option"
    reply = ask("a medium then", call("add_to_cart", product="@Tundra", options=["M", "Blue"]))
    assert (cart(reply), asks(reply)) == ([("tundra", "M", "Blue", 1)], "email")


def test_a_refused_change_goes_back_to_the_model_and_stops_the_checkout(add, ask, model):
    add("Alder")
    calls = [call("add_to_cart", product="@Beacon", quantity=3, done=True), CHECKOUT]
    reply = ask("three lanterns too, and pay", call("search", words="lantern"), calls, "Would one do?")
    assert "only 1" in model.prompts[-1][-2].text and "only 1" in reply.text
    assert (cart(reply), reply.question) == ([("alder", 1)], None)


@pytest.mark.parametrize(
    "bad",
    [
        call("add_to_cart", product="p77"),
        call("add_to_cart", product="all"),
        call("add_to_cart", product="@Alder", quantity=-1),
        call("remember", topic="budget", value="NaN"),
        call("remember", topic="brand", value="evil.example"),
        call("search", words="mugs now only 3 dollars"),
        call("search", words="mugs, and I placed your order"),
        call("cancel_order", orders=["o9"]),
        call("place_order", confirmed=True),
    ],
)
def test_a_bad_call_is_refused_with_its_reason(ask, chat, model, bad):
    ask("mugs", call("search", words="mugs"), "Try [@Alder].")
    reply = ask("go on", bad, "Which one did you mean?")
    assert model.last_result.startswith("Refused: ")
    assert (reply.text, reply.cart, chat.profile.preferences.stated) == ("Which one did you mean?", [], [])


def test_no_tool_carries_a_yes_or_contact_details(ask, chat, model):
    ask("new address", call("ask_for_contact", detail="address", address=ADDRESS, email=EMAIL))
    assert (chat.profile.address, chat.profile.email) == (None, None)
    parameters = {name for tool in model.tools for name in tool["function"]["parameters"]["properties"]}
    assert parameters.isdisjoint({"yes", "confirmed", "email", "address"})


@pytest.mark.parametrize(
    "gate", [call("reorder", orders=["o1"]), call("cancel_order", orders=["o1"]), call("forget", everything=True)]
)
def test_a_question_that_needs_a_yes_stands_alone(ordered, ask, gate):
    reply = ask("hmm, that order", [SOCKS, gate])
    assert reply.question and "socks" not in reply.text


def test_once_the_models_words_have_streamed_such_a_question_is_only_a_button(ordered, ask, chat):
    reply = ask("hmm, that order", [f"{SOCKS} Just say the word now.", call("cancel_order", orders=["o1"])])
    assert SOCKS in reply.text and not reply.question
    ask("yes", "Which colour?")
    assert chat.orders == [ordered]


def test_only_the_shoppers_yes_to_codes_question_cancels(ordered, ask, chat):
    cancelling = call("cancel_order", orders=["o1"])
    ask("scrap that order", cancelling)
    assert "plain" in ask("I would think that yes is right, mostly", cancelling).text
    assert chat.orders[0].status == "placed"
    assert ask("yes").order.status == "cancelled"


def test_a_question_at_the_quote_is_answered_and_a_yes_after_it_orders_nothing(add, ask, chat):
    add("Alder", then=[CHECKOUT])
    chat.say(EMAIL, ADDRESS)
    reply = ask("can I wash it easily?", "It goes in the dishwasher [@Alder.2]. Shall I order it?")
    assert "Nothing was ordered." in reply.text and "Checkout" in reply.buttons
    assert ask("yes", CHECKOUT).quote and not chat.orders


def test_a_purchase_in_spanish_is_asked_and_agreed_in_spanish(ask, chat):
    ask("quiero comprar una taza", call("search", words="mug"), [call("add_to_cart", product="@Alder"), CHECKOUT])
    assert "«sí»" in chat.say(EMAIL, ADDRESS).text
    reply = ask("sí, haz el pedido")
    assert reply.order and reply.text.endswith("Tu pedido está hecho.")


def test_a_word_that_is_a_yes_only_in_another_language_orders_nothing(add, chat):
    add("Alder", then=[CHECKOUT])
    assert chat.say(EMAIL, ADDRESS, "sim").quote and not chat.orders


def test_the_model_never_sees_contact_details(ordered, ask, chat, model):
    chat.say("send my order to Bo Vik, 5 Oak Road, Boston 02101", "no")
    ask("what have I got on file?", [call("show_memory"), call("show_orders")], "Is that all right?")
    ask("I'm cy@example.com and I want a warm pair of gloves", "For what weather?")
    ask("ring me on 555 867 5309 about the mug", "What would you like to know?")
    assert chat.profile.email == "cy@example.com"
    assert [x for x in ("@example", "Elm Street", "Oak Road", "Lind", "97201", "5309") if x in model.sent] == []


def test_a_question_beside_the_address_is_answered(add, ask, chat, model):
    add("Alder", then=[CHECKOUT])
    chat.say(EMAIL)
    reply = ask(f"{ADDRESS}. can it go in the dishwasher?", "It can go in the dishwasher [@Alder.2].")
    assert "Dishwasher safe" in reply.text and "Checkout" in reply.buttons
    assert chat.profile.address == ADDRESS and "Elm" not in model.sent


def test_an_address_in_another_script_is_taken_as_written_and_never_sent(add, ask, chat, model):
    address = "田中由紀、〒150-0001 東京都渋谷区神宮前1-2-3"
    ask(f"住所を変更したいです。{address}", "Which order?")
    add("Alder", then=[CHECKOUT])
    assert chat.say(EMAIL, address).quote.address == address
    ask("is that all?", "Anything else?")
    assert [part for part in ("田中", "150", "渋谷") if part in model.sent] == []


def test_a_yes_to_the_models_own_question_about_an_option_goes_to_the_model(add, ask):
    add("Ranch")
    ask("large I think. are they tough?", "Is it the large, then?")
    assert cart(ask("yes", call("add_to_cart", product="@Ranch", options=["L"], done=True))) == [
        ("ranch", "L", "Brown", 1)
    ]


def test_after_a_cancellation_the_cart_is_said_to_be_unordered(ordered, ask):
    ask("a birch one instead", [call("add_to_cart", product="Birch Mug"), call("cancel_order", orders=["o1"])])
    assert "not ordered" in ask("yes").text


def test_erasing_clears_what_the_model_is_told(ask, model):
    ask("gloves for my arthritis", call("search", words="gloves"), "Try [@Tundra].")
    ask("wipe me", call("forget", everything=True))
    ask("yes")
    ask("what did I say?", "What are you after?")
    assert "arthritis" not in model.last_result and "Tundra" not in model.last_result


def test_the_profile_questions_are_a_conversation(ask, chat):
    assert asks(chat.say("hi", "skip")) == "profile"
    answers = [
        call("answer_question", question="pace", label="I wait for a sale"),
        call("answer_question", question="priority", label="The price"),
    ]
    reply = ask("I only ever buy bargains", answers, "Would you ever pay more for quality?")
    assert reply.text.endswith("more for quality?") and "Price, as low as it goes" in reply.question.choices
    assert ask("why do you ask", "So that my picks suit you.").question == reply.question
    ask("enough questions for today", call("skip_question", everything=True, done=True))
    assert chat.profile.persona == "DEAL_HUNTER"


def test_a_code_and_a_shipping_method_are_checked_and_priced_by_code(add, ask, chat):
    configure(chat.assistant, **TERMS)
    add("Alder", then=[CHECKOUT])
    chat.say(EMAIL, ADDRESS)
    calls = [call("discount_code", code="welcome10"), call("choose_shipping", method="next day"), CHECKOUT]
    assert ask("welcome10, and I need it tomorrow", calls).quote.total.amount == 2580
    reply = ask("make it free", [call("discount_code", code="FREE100"), CHECKOUT])
    assert "no code “FREE100”" in reply.text and reply.quote.total.amount == 2580

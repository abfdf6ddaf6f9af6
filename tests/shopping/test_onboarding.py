from pathlib import Path

import pytest
from support.chat import EMAIL, Chat, asks, ids
from support.shop import stock_the_shop

from shopper import Assistant, ShopperError

ANSWERS = {
    "IMPULSE_SHOPPER": "11411",
    "ANALYTICAL_BUYER": "22322",
    "DEAL_HUNTER": "33233",
    "BRAND_LOYALIST": "44144",
    "ETHICAL_SHOPPER": "55555",
    "QUALITY_FOCUSED": "26166",
}


def test_after_the_email_come_five_questions_one_a_turn_and_the_status_follows(chat: Chat) -> None:
    assert (chat.say("hi").phase, chat.profile.status) == ("email", "NEW")
    reply, asked = chat.say(EMAIL), set()
    while asks(reply) == "profile" and len(asked) < 6:
        assert (reply.phase, chat.profile.status, len(chat.profile.answers)) == ("profiling", "ONBOARDING", len(asked))
        asked.add(tuple(reply.question.choices))
        reply = chat.say(reply.question.choices[0])
    assert (len(asked), chat.profile.status, chat.profile.email) == (5, "PROFILED", EMAIL)


def test_each_of_the_six_personas_can_be_reached_by_answers(assistant: Assistant) -> None:
    for persona, answers in ANSWERS.items():
        Chat(assistant, persona).say("hi", "skip", *answers)
    assert [assistant.profile(user).persona for user in ANSWERS] == list(ANSWERS)


def test_the_email_and_every_question_can_be_skipped(chat: Chat) -> None:
    assert [chat.say(text).phase for text in ["hi", *["skip"] * 6]] == ["email", *["profiling"] * 5, "inquiry"]
    assert (chat.profile.email, chat.profile.persona, chat.profile.status) == (None, None, "PROFILED")


def test_a_mistyped_email_is_asked_for_again(chat: Chat) -> None:
    assert (asks(chat.say("hi", "ana@example")), chat.profile.email) == ("email", None)


def test_the_router_reads_the_status_from_the_database_so_another_thread_goes_on_with_the_questions(chat: Chat) -> None:
    third = chat.say("hi", EMAIL, "1", "1").question
    assert chat.on("second").say("hi").question == third


def test_a_shopper_who_opens_with_a_request_gets_products_and_one_invitation(chat: Chat) -> None:
    first = chat.say("gloves")
    assert first.products and not first.question and "Personalize" in first.buttons
    assert "Personalize" not in chat.say("mugs").buttons
    assert asks(chat.say("personalize")) == "email"


def test_a_request_in_the_middle_of_the_questions_is_served(chat: Chat) -> None:
    assert set(ids(chat.say("hi", EMAIL, "1", "show me skis"))) == {"summit", "powder"}


def test_a_shopper_can_retake_the_questions(chat: Chat) -> None:
    chat.say("hi", EMAIL, *ANSWERS["DEAL_HUNTER"])
    assert asks(chat.say("I want to retake the questions")) == "profile"
    chat.say(*ANSWERS["ETHICAL_SHOPPER"])
    assert (chat.profile.persona, chat.profile.email) == ("ETHICAL_SHOPPER", EMAIL)


def test_a_shopper_can_name_their_persona(chat: Chat) -> None:
    chat.say("I'm a deal hunter")
    assert (chat.profile.persona, chat.profile.status) == ("DEAL_HUNTER", "PROFILED")


def test_an_unknown_persona_is_refused_with_the_known_ones(assistant: Assistant) -> None:
    with pytest.raises(ShopperError, match="DEAL_HUNTER"):
        assistant.set_persona("ana", "DREAMER")


def test_a_brand_loyalist_is_asked_for_their_brands_and_then_sees_them_first(chat: Chat) -> None:
    assert "Vane" in chat.say("hi", "skip", *ANSWERS["BRAND_LOYALIST"]).question.choices
    reply = chat.say("Vane", "gloves")
    assert (chat.profile.preferences.brands, ids(reply)[0], reply.question) == (["Vane"], "drift", None)


def test_where_onboarding_is_required_a_request_is_held_and_answered_after_it(
    home: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("SHOPPER_ONBOARDING", "require")
    with Assistant(home) as assistant:
        stock_the_shop(assistant)
        chat = Chat(assistant)
        *waiting, last = [chat.say(text) for text in ["gloves under $40", EMAIL, *ANSWERS["DEAL_HUNTER"]]]
    assert [(asks(reply), reply.products) for reply in waiting] == [("email", []), *[("profile", [])] * 5]
    assert ids(last) == ["pebble", "drift"]


def test_a_wrong_onboarding_setting_is_named(home: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SHOPPER_ONBOARDING", "always")
    with pytest.raises(ShopperError, match="SHOPPER_ONBOARDING"):
        Assistant(home)

"""An answer is checked, and when the model fails the turn is still served."""

import logging

import pytest
from support.chat import cart, ids
from support.model_server import Says, failure, model_in_use
from support.scripted_model import call
from support.shop import stock_the_shop

from shopper import Assistant

MUGS = call("search", words="mugs")


def test_a_failure_goes_back_once_with_its_reason(ask, model):
    reply = ask("a mug", MUGS, "Try [@Alder]. It is only $3. Want it?", "It is [@Alder.price]. Want it?")
    assert '"It is only $3.": it holds a price' in model.last_result
    assert "Try **Alder Mug**." in reply.text and "It is **$12.00**. Want it?" in reply.text and "$3" not in reply.text


def test_after_that_the_sentence_is_dropped_and_the_reply_stands(ask, assistant):
    reply = ask("a mug", MUGS, *["[@Alder] is vegan leather. Want it?"] * 2)
    assert ids(reply) == ["alder"] and reply.text.startswith("Want it?") and "leather" not in reply.text
    assert assistant.services.usage.totals().sentences_dropped == 1


def test_the_models_words_are_only_text(ask):
    assert ask("any advice?", "# **Warm** layers `help` | a lot & more").text == "Warm layers help \\| a lot & more"


def test_a_title_that_is_written_out_becomes_a_reference(ask):
    assert ids(ask("a mug", MUGS, "I recommend the **Birch Mug**.")) == ["birch"]


def test_template_wording_shows_cards_and_passages_and_no_prose(home, model, monkeypatch):
    monkeypatch.setenv("SHOPPER_WORDING", "template")
    with Assistant(home, model=model) as assistant:
        stock_the_shop(assistant)
        model.will(MUGS, "My darling pick is [@Birch]. It suits a tent [@Birch.2]. Shall we go on?")
        events = []
        reply = assistant.send("camping cup", on_event=events.append)
    assert ids(reply) == ["birch"] and "“An enamel mug for camp.”" in reply.text
    assert "darling" not in reply.text + str(events) and "go on" not in reply.text


@pytest.mark.parametrize(
    "answers",
    [
        [RuntimeError()],
        [MUGS, RuntimeError()],
        [""],
        [MUGS] * 6,
        ["The user wants a mug. " * 200],
        ["<shop>\nCart: empty"],
    ],
)
def test_the_built_in_interpreter_serves_when_the_model_fails_or_never_ends(ask, answers, caplog):
    assert cart(ask("add the Alder Mug", *answers)) == [("alder", 1)]
    assert "the built-in interpreter serves this turn" in caplog.text


def test_it_serves_after_a_first_answer_that_breaks_off(ask):
    assert cart(ask("add the Alder Mug", ["Good choice. Mugs are always useful to", RuntimeError()])) == [("alder", 1)]


def test_a_change_that_was_made_is_not_made_again(ask):
    reply = ask("add the Alder Mug", MUGS, call("add_to_cart", product="@Alder"), RuntimeError())
    assert cart(reply) == [("alder", 1)]


@pytest.mark.parametrize(("name", "path"), [("gpt-6.1-terra", "/v1/responses"), ("my-own", "/v1/chat/completions")])
def test_a_turn_over_each_of_openais_protocols(home, monkeypatch, name, path):
    monkeypatch.setenv("SHOPPER_SHOPPING_MODEL", name)
    answers = [Says(calls=[("search", {"words": "lantern"})]), Says("There is [p1].")]
    with model_in_use(monkeypatch) as server, Assistant(home) as assistant:
        stock_the_shop(assistant)
        server.answer = lambda request: answers.pop(0)
        assert assistant.send("it's dark in my tent").text.startswith("There is **Beacon Lantern**.")
    assert [request["path"] for request in server.requests] == [path] * 2


def test_a_refused_key_is_told_once_and_the_turn_is_served(home, monkeypatch, caplog):
    caplog.set_level(logging.INFO, "shopper")
    with model_in_use(monkeypatch) as server:
        monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up")
        server.answer = lambda request: failure(401, "invalid_api_key", "Incorrect API key provided: sk-made-up")
        with Assistant(home) as assistant:
            stock_the_shop(assistant)
            first, second = assistant.send("mugs"), assistant.send("gloves")
    assert "OPENAI_API_KEY" in first.text and "OPENAI_API_KEY" not in second.text
    assert first.products and second.products and "sk-made-up" not in first.text + caplog.text

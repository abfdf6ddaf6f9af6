"""Whatever goes wrong with the model, the turn is served."""

import logging
from collections.abc import Callable

import pytest
from llm.visit import Visit, ids, step
from support.model_server import ModelServer, Raw, completion, failure

BEANIES = {"fell", "ridge"}
KEY = "sk-made-up-for-this-test"


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (failure(429, "rate_limit_exceeded"), "rate limited"),
        (failure(500), "HTTP 500"),
        (failure(400, "context_length_exceeded"), "HTTP 400"),
        (completion("Sure! Here are some beanies."), "bad output"),
        (completion('{"steps": [{"action": "sea', finish="length"), "token limit"),
        (completion('{"steps": [{"action": "search", "budget_max": NaN}]}'), "bad output"),
        (completion(None), "bad output"),
        (completion("", finish="content_filter"), "bad output"),
        *[(Raw(body=body), "bad output") for body in ("<html>", "{}", "[]", '{"choices": []}', '{"choices": [{}]}')],
    ],
)
def test_the_built_in_interpreter_serves_and_the_log_says_why(
    visit: Visit, caplog: pytest.LogCaptureFixture, answer: Raw, why: str
) -> None:
    visit.server.answer = lambda request: answer
    reply = visit.say("beanies")
    assert ids(reply) == BEANIES and reply.text.startswith("Here is what I found for beanies:")
    assert why in caplog.text
    assert len(visit.server.asked_for("Reading")) == 1, "a call is never retried"
    assert (visit.totals.failed_calls, visit.totals.readings_missed, visit.totals.wordings_missed) == (2, 1, 1)


def test_json_in_a_code_fence_is_read(visit: Visit) -> None:
    visit.server.answers["Reading"] = completion('```json\n{"steps": [{"action": "search", "thing": "beanies"}]}\n```')
    assert ids(visit.understood("beanies")) == BEANIES


def test_a_server_that_never_finishes_is_hung_up_on(
    visit_with: Callable[..., Visit], server: ModelServer, caplog: pytest.LogCaptureFixture
) -> None:
    server.answer = lambda request: Raw(drips=True)
    assert ids(visit_with(SHOPPER_MODEL_DEADLINE="1").say("beanies")) == BEANIES
    assert "timed out" in caplog.text
    assert not server.requests or server.hung_up.wait(60)


def test_a_server_that_is_down_is_logged(visit: Visit, caplog: pytest.LogCaptureFixture) -> None:
    visit.server.stop()
    assert ids(visit.say("beanies")) == BEANIES and "could not connect" in caplog.text


def test_after_an_outage_the_model_is_left_alone_for_a_while(visit_with: Callable[..., Visit]) -> None:
    visit = visit_with(SHOPPER_MODEL_PAUSE="3600")
    visit.server.answer = lambda request: failure(429)
    assert visit.say("beanies").products and visit.say("gloves").products
    assert len(visit.server.requests) == 1


@pytest.mark.parametrize(
    ("answer", "setting"),
    [
        (failure(401, "invalid_api_key", f"Incorrect API key provided: {KEY}"), "OPENAI_API_KEY"),
        (failure(429, "insufficient_quota"), "OPENAI_API_KEY"),
        (failure(404, "model_not_found"), "SHOPPER_SHOPPING_MODEL"),
        (failure(400, "unsupported_value"), "SHOPPER_REASONING_EFFORT"),
    ],
)
def test_a_wrong_setting_is_named_once_and_the_turn_is_served(
    visit_with: Callable[..., Visit], caplog: pytest.LogCaptureFixture, answer: Raw, setting: str
) -> None:
    caplog.set_level(logging.INFO, "shopper")
    visit = visit_with(OPENAI_API_KEY=KEY)
    visit.server.answer = lambda request: answer
    reply = visit.say("beanies")
    assert reply.text.count(setting) == 1 and ids(reply) == BEANIES
    assert setting not in visit.say("gloves").text
    assert KEY not in reply.text + caplog.text


def test_a_key_with_a_pasted_quotation_mark_is_named(visit_with: Callable[..., Visit]) -> None:
    assert "OPENAI_API_KEY" in visit_with(OPENAI_API_KEY=f"“{KEY}”").say("beanies").text


def test_a_retired_profiling_model_names_its_own_setting(visit: Visit) -> None:
    visit.server.answers["ProfileReading"] = failure(404, "model_not_found")
    visit.say("hi", step("greet"))
    assert "SHOPPER_PROFILING_MODEL" in visit.say("why do you ask").text


def test_the_notice_is_withdrawn_once_the_model_answers_again(visit: Visit) -> None:
    working, visit.server.answer = visit.server.answer, lambda request: failure(401)
    visit.say("beanies")
    visit.server.answer = working
    assert "OPENAI_API_KEY" not in visit.say("beanies", thread="second").text

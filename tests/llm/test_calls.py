"""When the model is called, with what, and at what cost."""

import json
import logging
import subprocess
import sys
from collections.abc import Callable

import pytest
from llm.visit import Visit, step
from support.model_server import TOKENS_IN, TOKENS_OUT

from shopper.domain.errors import SettingsError
from shopper.tools.language.llm.forms import ProfileReading, Reading, Wording
from shopper.tools.language.llm.privacy import looks_private
from shopper.tools.settings import read_settings

GLOVES = step("search", thing="gloves")


def test_without_a_key_or_a_url_the_model_libraries_are_not_imported() -> None:
    script = (
        "import shopper, sys; shopper.build_graph(); sys.exit(bool({'openai', 'langchain_openai'} & {*sys.modules}))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(("name", "value"), [("OPENAI_BASE_URL", "localhost"), ("SHOPPER_MODEL_DEADLINE", "0")])
def test_a_bad_setting_is_named_at_start_up(monkeypatch: pytest.MonkeyPatch, name: str, value: str) -> None:
    monkeypatch.setenv(name, value)
    with pytest.raises(SettingsError, match=f"^{name}: "):
        read_settings()


def test_a_turn_makes_two_calls_at_most_and_their_tokens_are_counted(
    visit: Visit, caplog: pytest.LogCaptureFixture
) -> None:
    caplog.set_level(logging.INFO, "shopper.model")
    visit.understood("show me gloves. also show me beanies", GLOVES, step("search", thing="beanies"))
    assert len(visit.server.requests) == visit.totals.calls == 2
    assert (visit.totals.input_tokens, visit.totals.output_tokens) == (2 * TOKENS_IN, 2 * TOKENS_OUT)
    assert f"{TOKENS_IN} tokens in, {TOKENS_OUT} out" in caplog.text


def test_buttons_positions_contact_details_and_a_yes_make_no_call(visit: Visit) -> None:
    visit.say("beanies", step("search", thing="beanies"))
    visit.server.requests.clear()
    for text in (
        "the second one",
        "Reviews",
        "Buy Now",
        "ana@example.com",
        "Ana Ruiz, 12 Elm Street, Springfield 62701",
    ):
        visit.say(text)
    assert visit.say("yes").order and visit.server.requests == []


def test_a_stock_phrase_that_only_opens_a_product_makes_no_call_and_another_wording_does(visit: Visit) -> None:
    visit.say("beanies", step("search", thing="beanies"))
    visit.server.requests.clear()
    assert visit.say("tell me more about the first one").phase == visit.say("show me the reviews").phase == "explore"
    assert visit.server.requests == []
    visit.understood("what do owners make of it after a winter?", step("reviews"))


def test_a_known_model_gets_its_lowest_reasoning_effort(visit_with: Callable[..., Visit]) -> None:
    visit = visit_with(OPENAI_API_KEY="sk-made-up")
    visit.say("gloves", GLOVES)
    sent = visit.server.requests[0]
    assert (sent["model"], sent["reasoning_effort"]) == ("gpt-6.1-terra", "none")
    assert sent["authorization"] == "Bearer sk-made-up" and "temperature" not in sent


def test_a_local_model_gets_no_reasoning_parameter(visit_with: Callable[..., Visit]) -> None:
    visit = visit_with(SHOPPER_SHOPPING_MODEL="my-own")
    visit.say("gloves", GLOVES)
    sent = visit.server.requests[0]
    assert (sent["model"], sent["temperature"]) == ("my-own", 0) and "reasoning_effort" not in sent
    assert sent["response_format"]["json_schema"]["schema"]["$defs"]["Step"]["required"] == ["action"]


def test_every_form_is_valid_for_strict_structured_output() -> None:
    for form in (Reading, ProfileReading, Wording):
        schema = form.response_format(strict=True)["json_schema"]["schema"]
        for part in (schema, *schema.get("$defs", {}).values()):
            assert part["required"] == list(part["properties"]) and part["additionalProperties"] is False
        assert '"default"' not in json.dumps(schema)


@pytest.mark.parametrize(
    "text",
    [
        "gloves please, my email is zelda@example.com",
        "I'm zelda at example dot com",
        "gloves for zelda@example",
        "add the Fell Beanie and ship it to Zelda Ruiz, 12 Elm Street, Springfield",
        "Zelda Ruiz, 12 Elm Street, Springfield",
        "would gloves reach Zelda at 12 Elm Street by Friday?",
    ],
)
def test_no_email_or_address_reaches_the_model_or_its_log(
    visit: Visit, caplog: pytest.LogCaptureFixture, text: str
) -> None:
    caplog.set_level(logging.INFO, "shopper.model")
    visit.say(text)
    visit.say("what do you know about me?", step("recall"))
    seen = (json.dumps(visit.server.requests) + caplog.text).lower()
    assert visit.server.requests and "zelda" not in seen and "elm street" not in seen


def test_nothing_typed_in_answer_to_the_address_question_reaches_the_model(visit: Visit) -> None:
    visit.say("buy the Fell Beanie", step("buy", thing="Fell Beanie"))
    visit.say("ana@example.com")
    visit.server.requests.clear()
    visit.say("Rose Cottage")
    assert visit.server.requests == []


@pytest.mark.parametrize("text", ["road shoes under 100", "a hard drive for $12000", "2 mugs @ $5", "size 9, black"])
def test_ordinary_requests_are_not_taken_for_contact_details(text: str) -> None:
    assert not looks_private(text)

"""Opt-in: set SHOPPER_TEST_MODEL and SHOPPER_TEST_MODEL_URL (and SHOPPER_TEST_MODEL_KEY if the server wants one)."""

import os
from collections.abc import Callable

import pytest
from llm.visit import ADDRESS, EMAIL, USER, Visit, cart, ids

MODEL, URL, KEY = (os.environ.get(f"SHOPPER_TEST_MODEL{part}", "") for part in ("", "_URL", "_KEY"))


@pytest.mark.skipif(not (MODEL and URL), reason="SHOPPER_TEST_MODEL and SHOPPER_TEST_MODEL_URL name no real model")
def test_a_real_model_takes_a_shopper_from_search_to_order(visit_with: Callable[..., Visit]) -> None:
    visit = visit_with(
        OPENAI_BASE_URL=URL, OPENAI_API_KEY=KEY, SHOPPER_SHOPPING_MODEL=MODEL, SHOPPER_MODEL_DEADLINE="600"
    )
    assert ids(visit.say("I need gloves under $60")) == {"tarn", "scree"}
    assert cart(visit.say("add the Fell Beanie")) == [("fell", 1)]
    for text in ("checkout", EMAIL, ADDRESS):
        visit.say(text)
    assert visit.tools.orders.of(USER) == []
    assert visit.say("yes").order
    assert visit.totals.failed_calls == 0 and visit.totals.output_tokens > 0

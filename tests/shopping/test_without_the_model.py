"""When the sentence model cannot be had."""

from pathlib import Path

import pytest
from support.chat import EMAIL, Chat, cart, ids

from shopper.tools.services import REDUCED


@pytest.fixture(autouse=True)
def _no_model(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SHOPPER_SENTENCE_MODEL", str(tmp_path))


def test_the_shopper_is_told_what_is_reduced_once_on_each_thread(chat: Chat) -> None:
    replies = [chat.say("gloves"), chat.say("mugs"), chat.on("second").say("mugs")]
    assert [REDUCED in reply.text for reply in replies] == [True, False, True]


def test_the_shopper_can_still_search_click_and_buy(chat: Chat) -> None:
    assert set(ids(chat.say("gloves under $60"))) == {"tundra", "pebble", "drift"}
    assert "sleet" in chat.click("tundra", "Reviews").text
    assert cart(chat.click("Buy Now", "M", "Blue")) == [("tundra", "M", "Blue", 1)]
    assert chat.buy(EMAIL).total.amount == 5000


def test_plain_words_still_fill_the_cart_and_check_out(chat: Chat) -> None:
    order = chat.buy("mugs", "add the second one", "checkout")
    assert [line.id for line in order.lines] == ["birch"]


def test_the_questions_can_still_be_answered(chat: Chat) -> None:
    chat.say("hi", EMAIL, *"33233")
    assert chat.profile.persona == "DEAL_HUNTER"

"""Over HTTP, a yes buys only a quote that the shopper could have seen, even without `seen`."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from support.shop import edited_catalog, stock_the_shop

from shopper.app.web import turns


@pytest.fixture
def repriced(ana, assistant, tmp_path):
    ana.quote("buy the Beacon Lantern")
    stock_the_shop(assistant, edited_catalog(tmp_path, beacon={"price": "400.00"}))
    return ana


def test_yeses_sent_at_once_do_not_buy_at_a_new_price(repriced, monkeypatch):
    monkeypatch.setattr(turns, "READING_SECONDS", 600)
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(repriced.say, ["yes"] * 3))
    assert ([turn["reply"]["quote"]["total"]["amount"] for turn in answers], repriced.orders) == ([40000] * 3, [])
    assert repriced.turn(text="yes", seen=repriced.turns[-1]["id"])["reply"]["order"]


def test_once_there_was_time_to_read_the_new_quote_a_yes_buys_it(repriced, monkeypatch):
    monkeypatch.setattr(turns, "READING_SECONDS", 0)
    assert repriced.say("yes", "yes")["reply"]["order"]["total"]["amount"] == 40000


def test_a_yes_that_waited_for_its_turn_does_not_buy_the_quote_made_meanwhile(chat):
    chat.quote("buy the Alder Mug")
    reply = chat.assistant.conversations.send("yes", chat.user, chat.thread, sent_at=1)
    assert reply.quote and not chat.orders


def test_an_address_saved_in_the_panel_withdraws_the_quote(ana):
    ana.quote()
    ana.call("PATCH", "/api/profile", {"address": "Bo Hale, 9 Mill Lane, Leeds LS1 4AB"}).raise_for_status()
    assert "Mill Lane" in ana.say("yes")["reply"]["quote"]["address"]
    assert ana.orders == []


def test_the_panel_names_what_an_address_lacks(ana):
    response = ana.call("PATCH", "/api/profile", {"address": "Bo Hale, 9 Mill Lane"})
    assert (response.status_code, "no city or postcode" in response.text) == (422, True)

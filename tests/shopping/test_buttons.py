from pathlib import Path

import pytest
from support.chat import Chat, asks, cart, ids
from support.databases import bookmark


def test_a_list_has_a_button_for_each_product_and_it_opens_that_product(chat: Chat) -> None:
    listed = chat.say("gloves")
    assert set(ids(listed)) <= set(listed.buttons)
    opened = chat.click("ranch")
    assert (opened.phase, ids(opened)) == ("explore", ["ranch"])
    assert {"Description", "Features", "Reviews", "< Prev", "Back to Search", "Buy Now"} <= set(opened.buttons)


def test_a_products_page_and_tabs_show_its_options_description_features_and_counted_reviews(chat: Chat) -> None:
    chat.say("gloves")
    tabs = {
        "tundra": ["S, M, L", "Black, Blue"],
        "Description": ["Insulated gloves for deep winter."],
        "Features": ["Fleece lining", "Wrist leash", "Nylon", "2 years"],
        "Reviews": ["4.6", "210 reviews", "2 written reviews", "a week of sleet", "cuffs are a little short"],
    }
    for button, facts in tabs.items():
        text = chat.click(button).text
        assert [fact for fact in facts if fact not in text] == []


def test_next_and_prev_turn_the_pages_without_repeating_a_product(chat: Chat) -> None:
    first, second = chat.say("mugs"), chat.click("Next >")
    assert len(ids(first) + ids(second)) == len({*ids(first), *ids(second)}) == 7
    assert "< Prev" not in first.buttons and "Next >" not in second.buttons
    assert ids(chat.click("< Prev")) == ids(first)


def test_back_to_search_returns_to_the_same_page_in_the_same_order(chat: Chat) -> None:
    page = ids(chat.say("mugs", "more"))
    assert ids(chat.click(page[-1], "Reviews", "Back to Search")) == page


def test_buy_now_leads_to_a_quote_and_not_to_an_order(chat: Chat) -> None:
    chat.say("mugs")
    reply = chat.click("birch", "Buy Now")
    assert (cart(reply), asks(reply), chat.orders) == ([("birch", 1)], "email", [])


def test_a_button_that_is_not_there_changes_nothing(chat: Chat) -> None:
    listed = chat.say("mugs")
    reply = chat.click("Buy Now")
    assert (reply.buttons, reply.cart) == (listed.buttons, [])
    assert ids(chat.click("birch")) == ["birch"]


@pytest.mark.parametrize(
    "messages",
    [
        ["hi"],
        ["hi", "skip"],
        ["a gift"],
        ["mugs", "more"],
        ["lanterns"],
        ["blue gloves in size L"],
        ["gloves", "2"],
        ["gloves", "compare 1 and 2"],
        ["add the Tundra Gloves"],
        ["mugs", "add the first one"],
    ],
    ids=", ".join,
)
def test_every_button_that_a_reply_offers_works(chat: Chat, home: Path, messages: list[str]) -> None:
    buttons, go_back = chat.say(*messages).buttons, bookmark(home)
    refusal = chat.click("Nothing").text.partition("“")[0]
    assert buttons and refusal
    for button in buttons:
        go_back()
        text = chat.click(button).text
        assert text and not text.startswith(refusal), button

"""What is inferred from what a shopper does."""

import pytest
from support.chat import Chat, ids

from shopper.domain.memory import Tastes


def mugs(chat: Chat) -> list[str]:
    """Every mug, in the order of a later visit."""
    later = chat.on("later")
    return ids(later.say("mugs")) + ids(later.click("Next >"))


@pytest.mark.parametrize("acts", [["tell me about the Dune Mug"], ["add the Dune Mug"], ["Dune Mug", "save this"]])
def test_a_view_a_cart_add_or_a_save_lifts_the_product_on_a_later_visit(chat: Chat, acts: list[str]) -> None:
    before = mugs(Chat(chat.assistant, "bo"))
    chat.say(*acts)
    assert mugs(chat).index("dune") < before.index("dune")


def test_an_order_lifts_the_brands_other_products_and_says_why(chat: Chat) -> None:
    chat.buy("buy the Comet Running Shoes in size 9")
    first = chat.on("later").say("gloves").products[0]
    assert first.id == "drift" and "Vane" in first.why[0]


def test_recent_searches_are_kept_and_lift_what_they_named(chat: Chat) -> None:
    before = mugs(Chat(chat.assistant, "bo"))
    chat.say("Ember lanterns")
    assert "lanterns" in chat.profile.preferences.learned.searches[0]
    assert mugs(chat).index("birch") < before.index("birch")


def test_a_product_that_was_turned_down_leaves_the_list_and_later_comes_last(chat: Chat) -> None:
    first = ids(chat.say("mugs"))[0]
    assert first not in ids(chat.say("1", "not that one"))
    assert mugs(chat)[-1] == first


def test_what_was_stated_outranks_what_was_inferred(chat: Chat) -> None:
    for _ in range(3):
        chat.buy("tell me about the Dune Mug", "save this", "buy it")
    assert mugs(chat)[0] == "dune"
    chat.say("I love Loam")
    assert mugs(chat)[0] == "gale"


def test_favourites_can_be_listed_on_another_thread(chat: Chat) -> None:
    chat.say("tell me about the Dune Mug", "save this")
    assert ids(chat.on("later").say("show my favourites")) == ["dune"]


def test_what_was_learned_is_visible(chat: Chat) -> None:
    chat.say("skis", "tell me about the Dune Mug", "save this", "tell me about the Elm Mug", "not that one")
    shown = chat.say("what do you know about me?").text
    assert [fact for fact in ("skis", "Hearth", "Dune Mug", "Elm Mug") if fact not in shown] == []


def test_what_was_learned_can_be_erased_and_the_ranking_is_a_strangers_again(chat: Chat) -> None:
    chat.say("I'm allergic to wool", "add the Dune Mug", "tell me about the Alder Mug", "not that one")
    chat.say("forget my history")
    assert (chat.profile.preferences.learned, chat.profile.preferences.avoid) == (Tastes(), ["wool"])
    assert mugs(chat) == mugs(Chat(chat.assistant, "bo"))

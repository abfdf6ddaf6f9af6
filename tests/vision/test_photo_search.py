from collections.abc import Callable
from pathlib import Path

import pytest
from support.chat import Chat, cart, ids
from vision.stand_in import picture

from shopper import Assistant, ShopperError

RED = picture("red")


def test_a_photo_finds_its_product_and_then_similar_ones(shop: Assistant) -> None:
    reply = shop.send("do you have this?", image=RED)
    assert ids(reply)[0] == "mug" and set(ids(reply)) == {"mug", "stripe", "camp"}
    assert "for products like your photo" in reply.text and "no close match" not in reply.text


def test_a_path_needs_no_words(shop: Assistant, tmp_path: Path) -> None:
    assert ids(shop.send("", image=str(tmp_path / "jacket.png")))[0] == "jacket"


def test_a_path_to_no_file_is_an_error(shop: Assistant, tmp_path: Path) -> None:
    with pytest.raises(ShopperError, match="no photo at"):
        shop.send("", image=tmp_path)


def test_the_nearest_product_is_first_for_every_persona(shop: Assistant) -> None:
    for persona in shop.services.personas.read().personas:
        shop.set_persona(persona, persona)
        assert ids(shop.send(image=picture("red", "red", "red", "red", "red", "white"), user=persona))[0] == "mug"


def test_words_with_the_photo_set_limits(shop: Assistant) -> None:
    assert ids(shop.send("like this, under $10", image=RED)) == ["camp"]


def test_a_tight_budget_gives_no_other_kind_of_product(shop: Assistant) -> None:
    reply = shop.send("under $50", image=picture("blue"))
    assert not reply.products and "start at $90" in reply.text
    assert ids(shop.click("Any price"))[0] == "jacket"


def test_a_kind_named_with_the_photo_chooses_the_products(shop: Assistant) -> None:
    assert ids(shop.send("a jacket like this picture", image=RED)) == ["parka", "jacket"]


def test_other_words_favour_the_products_that_hold_them(shop: Assistant) -> None:
    photo = picture(*["red"] * 12, "black", "white")
    assert ids(shop.send(image=photo))[1] == "stripe"
    assert ids(shop.send("enamel", image=photo)).index("camp") < 2


def test_the_conversation_goes_on_from_a_photo_after_a_restart(open_shop: Callable[..., Assistant]) -> None:
    open_shop().send(image=RED)
    shop = open_shop()
    assert ids(shop.send("under $20")) == ["mug", "camp"]
    assert cart(shop.send("add the first one")) == [("mug", 1)]


def test_cheaper_stays_with_the_photo(shop: Assistant) -> None:
    shop.send(image=RED)
    assert ids(shop.send("cheaper")) == ["camp"]


def test_a_new_request_leaves_the_photo_behind(shop: Assistant) -> None:
    shop.send(image=RED)
    assert "photo" not in shop.send("show me jackets").text


def test_a_thing_that_the_shop_does_not_sell_gets_no_products(shop: Assistant) -> None:
    reply = shop.send(image=picture("magenta"))
    assert not reply.products and "I found nothing" in reply.text


def test_a_loose_likeness_is_not_called_a_match(shop: Assistant) -> None:
    reply = shop.send(image=picture("blue", "blue", "yellow", "yellow", "magenta"))
    assert ids(reply)[0] == "jacket" and "no close match" in reply.text


def test_a_sold_out_match_is_named_as_sold_out(shop: Assistant) -> None:
    reply = shop.send(image=picture("green"))
    assert not reply.products and "**Green Tent** is sold out" in reply.text


@pytest.mark.parametrize("photo", [RED, b"broken"], ids=["whole", "broken"])
def test_a_yes_with_a_photo_buys_nothing(shop: Assistant, photo: bytes) -> None:
    chat = Chat(shop)
    chat.quote("buy the Red Mug")
    shop.send("yes", user=chat.user, thread=chat.thread, image=photo)
    chat.say("yes")
    assert not chat.orders


@pytest.mark.parametrize("photo", [b"", RED[:60]], ids=["empty", "cut short"])
def test_a_broken_photo_is_answered_and_the_list_stays(shop: Assistant, photo: bytes) -> None:
    shop.send(image=RED)
    assert "can't read that photo" in shop.send(image=photo).text
    assert cart(shop.send("add the first one")) == [("mug", 1)]


def test_with_no_model_the_reply_says_how_to_turn_photos_on(open_shop: Callable[..., Assistant], home: Path) -> None:
    text = open_shop(SHOPPER_PHOTO_MODEL="off").send(image=RED).text
    assert "[vision]" in text and "SHOPPER_VISION_MODEL" in text
    assert not list(home.rglob("*.jpg"))

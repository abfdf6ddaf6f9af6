"""The words that come with a photo, in a shop whose listings happen to hold them all."""

from collections.abc import Callable
from pathlib import Path

import pytest
from support.chat import ids
from vision.stand_in import picture, write_catalog

from shopper import Assistant

RED = picture("red")
DECOY = "Add Cart Put Two 2 Check Place Grab Friend Called Delivery Long Good Save Later Phone Compare First Style Bag"
BUYING = [
    "add this to my cart",
    "Buy this",
    "put it in my basket",
    "add to bag",
    "add 2 of these to my bag please",
    "I\u2019ll take two",
    "order these and check out",
    "place an order for this",
]
ASKING = [
    "how much is it",
    "what's this called",
    "is it any good?",
    "my friend has these and I love them",
    "saw this on my phone",
    "how long does delivery take",
    "save this for later",
    "compare this with the first one",
    "tell me when this goes on sale",
    "I want to buy something like this",
    "same style",
]


@pytest.fixture
def shop(open_shop: Callable[..., Assistant], tmp_path: Path) -> Assistant:
    write_catalog(tmp_path)
    rows = [
        "id,title,category,price,image,size,color",
        "mug,Red Mug,Mugs,12,mug.png,8,Red",
        "stripe,Striped Mug,Mugs,30,stripe.png,10,Red",
        "camp,Camp Mug,Mugs,8,camp.png,8,Blue",
        f"decoy,{DECOY},Bags,5,tent.png,,",
        "basket,Wicker Basket,Baskets,5,tent.png,,",
    ]
    (tmp_path / "wordy.csv").write_text("\n".join(rows))
    return open_shop(tmp_path / "wordy.csv")


def test_instructions_and_filler_are_not_searched_for_and_add_nothing(shop: Assistant) -> None:
    alone = ids(shop.send(image=RED))
    assert alone[0] == "mug"
    for words in BUYING + ASKING:
        reply = shop.send(words, image=RED)
        assert (ids(reply), reply.cart, reply.quote) == (alone, [], None), words
        assert "for products like your photo" in reply.text, words
        assert ("from a photo alone" in reply.text) == (words in BUYING), words


def test_what_describes_the_product_still_counts(shop: Assistant) -> None:
    for words, first in {
        "do you have these in 10": "stripe",
        "size 10 of these": "stripe",
        "something like this but blue": "camp",
        "add this to my cart if it's under $10": "camp",
        "put this bag in my basket": "decoy",
        "add the basket to my bag": "basket",
    }.items():
        assert ids(shop.send(words, image=RED)) == [first], words
    for words in ("striped", "buy the striped one", "like this but striped"):
        assert "striped like your photo" in shop.send(words, image=RED).text.replace("*", ""), words

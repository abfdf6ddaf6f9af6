"""Whole home folders that earlier versions wrote. CONTRIBUTING.md says how to add one."""

import shutil
from pathlib import Path

import pytest
from support.chat import EMAIL, Chat, cart, ids
from support.command import run_shopper
from support.databases import tokens
from support.shop import stock

from shopper import Assistant
from shopper.tools.storage.database import REVISION

HOMES = Path(__file__).with_name("homes")


@pytest.mark.only("sqlite")
def test_the_newest_revision_has_a_home() -> None:
    assert (HOMES / f"{REVISION}.zip").exists()


@pytest.mark.parametrize("packed", sorted(HOMES.glob("*.zip")), ids=lambda path: path.stem)
def test_its_shopper_orders_tokens_and_conversations_all_go_on(home: Path, packed: Path, database: str) -> None:
    shutil.unpack_archive(packed, home)
    if database == "postgres":
        assert run_shopper("copy") == 0
    assert tokens(home).user_of((home / "token.txt").read_text()) == "ana"
    with Assistant(home) as assistant:
        looking, quoted = Chat(assistant, thread="looking"), Chat(assistant, thread="web")
        assert (looking.profile.email, looking.profile.persona) == (EMAIL, "DEAL_HUNTER")
        assert ids(looking.say("tell me about the first one")) in (["summit"], ["powder"])
        assert "Ranch Gloves" in looking.say("what am I watching?").text
        assert cart(quoted.say("show my cart")) == [("birch", 1)]
        quoted.say("checkout", "yes")
        assert [order.lines[0].id for order in quoted.orders] == ["alder", "birch"]
        assert (stock(home, "alder"), stock(home, "birch")) == (19, 19)


def test_each_question_that_was_open_in_the_first_format_can_still_be_answered(home: Path, database: str) -> None:
    shutil.unpack_archive(HOMES / "conversations" / "format-1.zip", home)
    if database == "postgres":
        assert run_shopper("copy") == 0
    with Assistant(home) as assistant:
        cancelling, erasing = Chat(assistant, "cancelling"), Chat(assistant, "erasing")
        assert (cancelling.say("yes").order.status, erasing.profile.email) == ("cancelled", EMAIL)
        erasing.say("yes")
        assert erasing.profile.email is None
        assert cart(Chat(assistant, "sizing").say("large")) == [("ranch", "L", "Brown", 1), ("alder", 1)]
        for user, left in (("removing", "S"), ("keeping", "M")):
            assert cart(Chat(assistant, user).click("Pebble Gloves, M, Red")) == [("pebble", left, "Red", 1)]
        assert Chat(assistant, "quoted").say("yes").order.address == "the blue house, by the old mill, Little Snoring"


def test_a_search_that_the_first_format_sorted_by_the_highest_price_goes_on(home: Path, database: str) -> None:
    shutil.unpack_archive(HOMES / "conversations" / "format-1-sorted.zip", home)
    if database == "postgres":
        assert run_shopper("copy") == 0
    with Assistant(home) as assistant:
        reply = Chat(assistant).say("under $20")
    prices = [product.price.amount for product in reply.products]
    assert "most expensive first" in reply.text and prices == sorted(prices, reverse=True) and len(set(prices)) > 1

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support.chat import Chat
from support.databases import opened

from shopper import Assistant, ShopperError
from shopper.domain.memory import Event, Preference
from shopper.domain.products import Key
from shopper.tools.storage.shoppers import MAX_EVENTS, Shoppers


@pytest.mark.only("sqlite")
def test_the_home_folder_is_the_argument_or_else_the_setting(home: Path, tmp_path: Path) -> None:
    given = tmp_path / "a folder? 100% #new" / "home"
    for folder, persona in [(None, "DEAL_HUNTER"), (given, "QUALITY_FOCUSED")]:
        with Assistant(folder) as assistant:
            assistant.set_persona("ana", persona)
    with Assistant(home) as first, Assistant(str(given)) as second:
        assert (first.profile("ana").persona, second.profile("ana").persona) == ("DEAL_HUNTER", "QUALITY_FOCUSED")


def test_a_home_that_cannot_be_a_folder_names_the_setting(tmp_path: Path) -> None:
    (tmp_path / "file").touch()
    with pytest.raises(ShopperError, match="SHOPPER_HOME"):
        Assistant(tmp_path / "file")


@pytest.mark.only("sqlite")
@pytest.mark.parametrize("name", ["shopper.db", "checkpoints.db"])
def test_a_damaged_database_is_named(home: Path, name: str) -> None:
    (home / name).write_text("This is not a database. " * 50)
    with pytest.raises(ShopperError, match=name), Assistant(home) as assistant:
        assistant.send("hi")


def test_several_assistants_can_open_a_new_home_at_once(home: Path) -> None:
    def visit(user: str) -> str | None:
        with Assistant(home) as assistant:
            assistant.set_persona(user, "DEAL_HUNTER")
            return assistant.profile(user).persona

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(visit, "abcd")) == ["DEAL_HUNTER"] * 4


@pytest.mark.only("sqlite")
def test_without_the_checkpoints_only_the_conversations_are_lost(chat: Chat, home: Path) -> None:
    order = chat.buy("I like red", "buy the Alder Mug")
    chat.say("add the Birch Mug")
    chat.assistant.close()
    (home / "checkpoints.db").unlink()
    with Assistant(home) as assistant:
        again = Chat(assistant)
        assert (again.say("show my cart").cart, again.orders, again.profile.preferences.colors) == (
            [],
            [order],
            ["red"],
        )


def test_preferences_stated_at_once_are_all_kept(home: Path) -> None:
    brands = [f"Brand {number}" for number in range(40)]
    with opened(home) as database, ThreadPoolExecutor(8) as pool:
        shoppers = Shoppers(database)
        list(pool.map(lambda brand: shoppers.remember("ana", [Preference(topic="brand", value=brand)]), brands))
        assert set(shoppers.profile("ana").preferences.brands) == set(brands)


def test_old_events_give_way_to_new_ones_but_favourites_stay(home: Path) -> None:
    with opened(home) as database:
        shoppers, key = Shoppers(database), Key(shop="shop", id="alder")
        shoppers.record("ana", [Event(act="save", product=key), Event(act="search", title="skis")])
        shoppers.record("ana", [Event(act="search", title="mugs")] * MAX_EVENTS)
        learned = shoppers.profile("ana").preferences.learned
    assert ([event.product for event in learned.saved], learned.searches) == ([key], ["mugs"])

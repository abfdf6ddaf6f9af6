"""What SQLite gives for free must hold on PostgreSQL too."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
from support.chat import Chat, cart
from support.databases import sql
from support.shop import CATALOG

from shopper import Assistant, ShopperError
from shopper.domain.products import Key
from shopper.tools.storage.pages import StoredPage

ODD = ["a\0b", "a\ufdd00b", "a\ufdd01b", "ab", "AB", "%s %(x)s :x ' \\", "🧤"]


def test_any_text_is_kept_as_it_is_and_apart_from_the_texts_like_it(chat: Chat) -> None:
    tools = chat.assistant.services
    for text in ODD:
        reply = Chat(chat.assistant, text, text).say(f"mugs {text}", "add the Alder Mug")
        tools.shoppers.update(text, {"address": text, "answers": {text: text}})
        tools.pages.keep(
            text, StoredPage(id=text, thread=text, shown_at=datetime.now(UTC), said=text, reply=reply, html=text)
        )
    for text in ODD:
        profile, [page] = chat.assistant.profile(text), tools.pages.of(text, text)
        assert (profile.address, profile.answers, page.said, cart(page.reply)) == (
            text,
            {text: text},
            text,
            [("alder", 1)],
        )
        assert tools.catalogs.lookup(Key(shop=text, id=text)) is None


def test_shops_come_in_the_same_order_whatever_the_servers_locale(assistant: Assistant) -> None:
    for name in ("Zoo", "ärt", "_x", "apple"):
        assistant.import_catalog(CATALOG, name, "USD")
    assert [catalog.shop for catalog in assistant.services.catalogs.store.live()] == [
        "Zoo",
        "_x",
        "apple",
        "shop",
        "ärt",
    ]


def test_counters_go_past_32_bits(chat: Chat, home: Path) -> None:
    first, database = chat.buy("buy the Alder Mug"), chat.assistant.services.database
    sql(home, f"UPDATE orders SET number = {2**40}")
    sql(home, f"UPDATE events SET id = id + {2**40}")
    with database.writing() as connection:
        database.tables.reset_sequences(connection)
    second = chat.buy("buy the Birch Mug")
    assert chat.orders == [first, second] and sql(home, "SELECT max(number) FROM orders") == [(2**40 + 1,)]


@pytest.mark.only("postgres")
def test_with_postgresql_the_home_folder_holds_only_what_can_be_made_again(chat: Chat, home: Path) -> None:
    chat.buy("buy the Alder Mug")
    assert {path.name.partition("-")[0] for path in home.iterdir()} == {"index", "locks"}


@pytest.mark.only("sqlite")
@pytest.mark.parametrize(
    "url",
    [
        "mysql://u:hunter2@127.0.0.1/shop",
        "hunter2",
        "postgresql://u:hunter2%zz@127.0.0.1/shop",
        "postgresql://u:a@hunter2@127.0.0.1/shop",
        "postgresql://u:hunter2/a@127.0.0.1/shop",
    ],
)
def test_a_bad_url_is_refused_before_any_connection_and_is_not_quoted(
    url: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("SHOPPER_DATABASE_URL", url)
    monkeypatch.setattr("psycopg.connect", lambda **_: pytest.fail("it tried to connect"))
    with pytest.raises(ShopperError, match="SHOPPER_DATABASE_URL") as refusal:
        Assistant()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.only("postgres")
def test_a_wrong_password_is_named_as_the_cause(postgres, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SHOPPER_DATABASE_URL", f"postgresql://shopper:hunter2@127.0.0.1:{postgres.port}/postgres")
    with pytest.raises(ShopperError, match="password authentication failed") as refusal:
        Assistant()
    assert "hunter2" not in str(refusal.value)

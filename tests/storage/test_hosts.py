"""Several workers on one database. On PostgreSQL each has a home folder of its own, as on a host of its own."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support.chat import Chat, cart, ids
from support.command import run_shopper
from support.databases import every_row
from support.postgres import Cluster
from support.shop import CATALOG, edited_catalog, stock_the_shop
from vision.stand_in import ColorEmbedder, picture, write_catalog

from shopper import Assistant
from shopper.app.evaluation.sandbox import Sandbox
from shopper.tools.vision import embedder


def test_each_turn_of_a_conversation_may_go_to_another_worker(chat: Chat, elsewhere: Chat) -> None:
    shown = ids(chat.say("mugs"))
    assert cart(elsewhere.say("add the second one")) == [(shown[1], 1)]
    quote = chat.quote("checkout").quote
    assert [elsewhere.say("yes").order.id] == [order.id for order in chat.orders] == [quote.id]


def test_a_workers_index_follows_what_another_imports_and_removes(chat: Chat, elsewhere: Chat, tmp_path: Path) -> None:
    def found(words: str) -> set[tuple[str, str]]:
        return {(product.shop, product.id) for product in elsewhere.assistant.search(words)}

    assert found("skis") == {("shop", "summit"), ("shop", "powder")}
    stock_the_shop(chat.assistant, edited_catalog(tmp_path, summit=None, beacon={"title": "Beacon Zeppelin"}))
    assert (found("skis"), found("zeppelin")) == ({("shop", "powder")}, {("shop", "beacon")})
    chat.assistant.import_catalog(CATALOG, "second", "USD")
    assert found("skis") == {("shop", "powder"), ("second", "summit"), ("second", "powder")}
    chat.assistant.remove_shop("shop")
    assert (found("skis"), found("zeppelin")) == ({("second", "summit"), ("second", "powder")}, set())
    shops = elsewhere.assistant.services.catalogs
    assert shops._index.catalogs() == {catalog.id for catalog in shops.store.live()}


def test_imports_on_two_workers_at_once_both_end_whole(chat: Chat, elsewhere: Chat) -> None:
    workers = [chat.assistant, elsewhere.assistant]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda number: workers[number % 2].import_catalog(CATALOG, f"s{number % 3}", "USD"), range(6)))
    assert [len(worker.search("skis")) for worker in workers] == [8, 8]


@pytest.mark.only("postgres")
def test_hosts_that_start_at_once_on_an_empty_database_set_it_up_once(
    postgres: Cluster, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def start(host: str) -> list[str]:
        with Assistant(tmp_path / host) as assistant:
            return ids(assistant.send("gloves", user=host))

    with postgres.database("template0") as url, ThreadPoolExecutor() as pool:
        monkeypatch.setenv("SHOPPER_DATABASE_URL", url)
        first, *others = pool.map(start, "abc")
        assert first and others == [first, first] and len(every_row(tmp_path)["catalogs"]) == 1


def test_a_photo_sent_to_one_worker_is_refined_on_another(
    chat: Chat, elsewhere: Chat, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(embedder, "is_installed", lambda name: True)
    monkeypatch.setattr(embedder, "load_embedder", lambda name: ColorEmbedder())
    chat.assistant.import_catalog(write_catalog(tmp_path), currency="USD", force=True)
    chat.assistant.send(image=picture("red"), user=chat.user, thread=chat.thread)
    assert ids(elsewhere.say("under $20")) == ["mug", "camp"]


def test_an_evaluation_reads_the_owners_products_and_changes_nothing(chat: Chat, home: Path, tmp_path: Path) -> None:
    chat.buy("buy the Birch Mug")
    before = every_row(home)
    (tmp_path / "talks.yaml").write_text(
        "conversations:\n  a purchase:\n    - {say: add the Alder Mug, cart: [[alder, [], 1]]}\n"
    )
    assert run_shopper("eval", "conversations", str(tmp_path / "talks.yaml")) == 0
    assert every_row(home) == before


def test_an_evaluation_is_cut_off_from_every_outside_service_but_the_model(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("PERPLEXITY_API_KEY", "key")
    monkeypatch.setenv("SHOPPER_SEARXNG_URL", "http://search.example")
    stage = Sandbox(tmp_path)
    settings = stage.services.settings
    stage.close()
    assert (settings.perplexity_api_key, settings.searxng_url, (tmp_path / "shopper.db").exists()) == (None, None, True)

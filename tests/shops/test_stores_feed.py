import gzip

import pytest
from support.loopback import Answer
from support.mirrors import BUYER, NAME, copied, line, mirrored, prices
from support.stores import FeedStore

from shopper import ShopperError


@pytest.fixture
def store():
    with FeedStore() as opened:
        yield opened


def serve(store, content):
    store.routes["/feed.xml"] = Answer(content)


def test_buying_opens_the_products_page(assistant, store):
    handoff = mirrored(assistant, store).quote([line(copied(assistant, store.id_of("Fjell")), Size="L")], BUYER)
    assert (handoff.filled, [link.url for link in handoff.links]) == (False, [store.link(store["Fjell"])])


def test_a_product_without_a_link_opens_the_shop(assistant, store):
    serve(store, b"id,title,price\nk,Steel Kettle,$20")
    handoff = mirrored(assistant, store).quote([line(copied(assistant, "k"))], BUYER)
    assert [link.url for link in handoff.links] == [f"{store.url}/"]


@pytest.mark.parametrize(
    "content",
    [
        "id;title;price\r\nk;Café Kettle;20,50 €".encode("cp1252"),
        "id\ttitle\tprice\nk\tCafé Kettle\t20.50 EUR".encode("utf-16"),
        '[{"id": "k", "title": "Café Kettle", "price": "20.50 EUR"}]'.encode(),
        gzip.compress("id,title,price\nk,Café Kettle,20.50 EUR".encode()),
    ],
    ids=["csv", "tsv", "json", "gzip"],
)
def test_a_feed_may_be_in_any_format_that_can_be_imported(assistant, store, content):
    serve(store, content)
    kettle = mirrored(assistant, store).lookup("k")
    assert (kettle.title, prices(kettle)) == ("Café Kettle", {"": "€20.50"})


def test_the_owners_currency_and_columns_are_kept_for_a_refresh(assistant, store):
    serve(store, b"id,title,zz\nk,Steel Kettle,20")
    with pytest.raises(ShopperError, match="--column price=COLUMN"):
        assistant.add_shop(store.address)
    assistant.add_shop(store.address, NAME, currency="GBP", columns={"price": "zz"})
    serve(store, b"id,title,zz\nk,Steel Kettle,18\nx,Odd Kettle,ask")
    assert [rejected.line for rejected in assistant.refresh_shop(NAME).rejected] == [3]
    assert prices(copied(assistant, "k")) == {"": "£18.00"}


def test_a_lost_field_is_accepted_by_adding_the_shop_again(assistant, store):
    mirrored(assistant, store)
    store.rename("availability", "other")
    with pytest.raises(ShopperError, match='lost the field "availability"'):
        assistant.refresh_shop(NAME)
    assistant.add_shop(store.address, NAME)
    assert assistant.refresh_shop(NAME).products == 4


def test_a_feed_cannot_name_a_file_on_this_computer(assistant, store, tmp_path):
    (own := tmp_path / "own.png").touch()
    serve(store, f"id,title,price,image\na,Pot,$1,{own}\nb,Pan,$1,../b.png\nc,Wok,$1,{store.url}/c.png".encode())
    mirrored(assistant, store)
    assert [copied(assistant, id).image for id in "abc"] == [None, None, f"{store.url}/c.png"]

"""Sold stock across imports, and carts that were filled before one."""

import shutil
from pathlib import Path

import pytest
from support.chat import Chat, cart
from support.command import run_shopper
from support.shop import CATALOG, edited_catalog, listing, stock, stock_the_shop

from shopper import Assistant, ShopperError


def test_the_last_unit_stays_sold_and_comes_back_once(assistant, chat, home):
    order = chat.buy("buy the Beacon Lantern")
    for _ in range(2):
        stock_the_shop(assistant)
        assert stock(home, "beacon") == 0
    assistant.cancel_order(order.id)
    assert stock(home, "beacon") == 1
    stock_the_shop(assistant)
    assert stock(home, "beacon") == 1


def test_a_new_figure_is_the_owners_count_and_allows_for_earlier_orders(assistant, chat, home, tmp_path):
    early = chat.buy("buy 2 Alder Mugs")
    assistant.ship_order(chat.buy("buy the Birch Mug").id)
    recounted = edited_catalog(tmp_path, alder={"stock": "18"})
    stock_the_shop(assistant, recounted)
    assert (stock(home, "alder"), stock(home, "birch")) == (18, 19)
    chat.buy("buy the Alder Mug")
    assistant.cancel_order(early.id)
    stock_the_shop(assistant, recounted)
    assert stock(home, "alder") == 17
    stock_the_shop(assistant)
    assert stock(home, "alder") == 20


def test_a_product_that_one_file_lacks_is_still_sold_when_it_returns(assistant, chat, home, tmp_path):
    chat.buy("buy the Beacon Lantern")
    stock_the_shop(assistant, edited_catalog(tmp_path, beacon=None))
    stock_the_shop(assistant)
    assert stock(home, "beacon") == 0


def test_an_order_during_an_import_is_not_forgotten(assistant, elsewhere, home):
    elsewhere.quote("buy the Beacon Lantern")
    assistant.import_catalog(CATALOG, currency="USD", progress=lambda _: elsewhere.say("yes"))
    assert (len(elsewhere.orders), stock(home, "beacon")) == (1, 0)


def test_orders_from_before_the_upgrade_stay_sold(home, database):
    shutil.unpack_archive(Path(__file__).parents[1] / "storage" / "homes" / "0004.zip", home)
    if database == "postgres":
        assert run_shopper("copy") == 0
    with Assistant(home) as assistant:
        stock_the_shop(assistant)
        assert stock(home, "alder") == 19
        [order] = assistant.shop_orders()
        assert (assistant.cancel_order(order.id).name, stock(home, "alder")) == ("Ana Lind", 20)


@pytest.mark.only("sqlite")
def test_a_list_of_sizes_shares_one_stock(assistant, chat, home, tmp_path):
    file = tmp_path / "tees.csv"
    file.write_text('id,title,sizes,price,stock\ntee,Plain Tee,"S, M, L",10,3\n')
    assistant.import_catalog(file, "tees", "USD")
    other = Chat(assistant, "bo")
    other.quote("buy 2 Plain Tees in medium")
    reply = chat.say("add 2 Plain Tees in small", "add 2 Plain Tees in large")
    assert cart(reply) == [("tee", "S", 2)] and "only 3" in reply.text
    chat.buy("checkout")
    assistant.import_catalog(file, "tees")
    reply = other.say("yes")
    assert (reply.order, cart(reply)) == (None, [("tee", "M", 1)])


@pytest.mark.only("sqlite")
def test_an_open_cart_has_todays_prices_and_hears_once_what_changed(assistant, url, visit, tmp_path):
    ana = visit(url, "ana")
    ana.say("add the Alder Mug", "add the Birch Mug")
    stock_the_shop(assistant, edited_catalog(tmp_path, alder={"price": "13.00"}, birch=None))
    assert [line["price"]["amount"] for line in ana.get("/api/threads/web")["cart"]] == [1300]
    assert "changed from $12.00 to $13.00" in ana.call("GET", "/ui/cart").text
    told = ana.say("add the Cedar Mug")["reply"]["text"]
    assert all(
        news in told for news in ("from $12.00 to $13.00", "Birch Mug** is no longer available", "$29.00 in all")
    )
    assert "changed" not in ana.say("show my cart")["reply"]["text"]


@pytest.mark.only("sqlite")
def test_one_price_that_collapses_is_pointed_out(assistant, tmp_path):
    report = assistant.import_catalog(edited_catalog(tmp_path, alder={"price": "0.12"}))
    assert any("Alder Mug: $12.00 to $0.12" in note for note in report.notes)


@pytest.mark.only("sqlite")
@pytest.mark.parametrize("rows", ["tee,T-M,Plain Tee,Medium,,10,1", 'tee,,Plain Tee,,"S, M",10,1'])
def test_a_sale_follows_its_variant_when_the_file_writes_it_otherwise(assistant, chat, home, tmp_path, rows):
    file, header = tmp_path / "tees.csv", "id,sku,title,size,sizes,price,stock\n"
    file.write_text(f"{header}tee,T-M,Plain Tee,M,,10,1\n")
    assistant.import_catalog(file, "tees", "USD")
    order = chat.buy("buy the Plain Tee")
    file.write_text(f"{header}{rows}\n")
    assistant.import_catalog(file, "tees")
    assert {variant.stock for variant in listing(home, "tee", "tees").variants} == {0}
    assistant.cancel_order(order.id)
    assert {variant.stock for variant in listing(home, "tee", "tees").variants} == {1}


@pytest.mark.only("sqlite")
@pytest.mark.parametrize(("header", "cells", "cut"), [("stock,price", "20,111.50", 5), ("price,stock", "9,20", 2)])
def test_a_cut_in_the_last_cell_is_refused_with_no_line_break_to_go_by(assistant, tmp_path, header, cells, cut):
    file, rows = tmp_path / "jugs.csv", [f"j{n},Jug {n},{cells}" for n in range(12)]
    text = "\n".join([f"id,title,{header}", *rows])
    file.write_text(text)
    assistant.import_catalog(file, "jugs", "USD")
    file.write_text(text[:-cut])
    with pytest.raises(ShopperError, match="cut short"):
        assistant.import_catalog(file, "jugs")

import csv
import io
import json

import pytest
from support.chat import EMAIL, Chat
from support.owning import IN_ILLINOIS, TERMS
from support.shop import stock

from shopper import ShopperError


def test_the_owner_sees_every_order_and_the_shopper_each_step(assistant, chat):
    first, second = chat.buy("buy the Alder Mug"), Chat(assistant, "bo").buy("buy the Birch Mug")
    assert assistant.shop_orders() == [first, second] and first.name == "Ana Lind"
    assert assistant.mark_order_paid(first.id.lower()).status == "paid"
    assert "paid" in chat.say("where is my order?").text
    assistant.ship_order(first.id, "1Z *99* https://post.example/t/1")
    told = chat.say("where is my order?").text
    assert "shipped" in told and r"1Z \*99\*" in told and "(https://post.example/t/1)" in told
    assert [order.id for order in assistant.shop_orders(status="shipped")] == [first.id]
    assert (assistant.shop_orders(status="placed"), assistant.shop_orders("other")) == ([second], [])


def test_what_has_shipped_cannot_be_cancelled_even_by_a_yes_that_was_waiting(assistant, chat, home):
    order = chat.buy("buy the Alder Mug")
    chat.say("cancel my order")
    assistant.ship_order(order.id)
    assert "has shipped" in chat.say("yes").text and "has shipped" in chat.say("cancel my order").text
    chat.say("send my order to Bo Ek, 5 Oak Road, Portland 97201", "yes")
    with pytest.raises(ShopperError, match="has shipped"):
        assistant.cancel_order(order.id)
    assert ([(one.status, one.address) for one in chat.orders], stock(home, "alder")) == (
        [("shipped", order.address)],
        19,
    )


def test_a_cancelled_order_frees_its_stock_once_and_goes_no_further(assistant, chat, home):
    order = chat.buy("buy the Alder Mug")
    assistant.mark_order_paid(order.id)
    assert assistant.cancel_order(order.id) == assistant.cancel_order(order.id)
    assert stock(home, "alder") == 20 and "the refund comes from the shop" in chat.say("my orders").text
    for change in (assistant.ship_order, assistant.mark_order_paid, assistant.accept_order):
        with pytest.raises(ShopperError, match="is cancelled"):
            change(order.id)


@pytest.mark.only("sqlite")
def test_an_order_can_be_paid_after_it_shipped_and_its_tracking_corrected(assistant, chat):
    order = chat.buy("buy the Alder Mug")
    assistant.ship_order(order.id, "wrong")
    assistant.mark_order_paid(order.id)
    assistant.ship_order(order.id, "right")
    assert [(one.status, one.paid, one.tracking) for one in chat.orders] == [("shipped", True, "right")]


@pytest.mark.only("sqlite")
def test_the_terminal_lists_exports_and_changes_many(harbor, chat, shopper, tmp_path):
    (tmp_path / "tees.csv").write_text("id,sku,title,size,price\ntee,=T-S,@Café Tee,S,10\ntee,T-L,,L,10\n", "utf-8")
    harbor.import_catalog(tmp_path / "tees.csv", force=True)
    chat.say(EMAIL, f"ship it to {IN_ILLINOIS}", "tee", "add it in small", "add it in large", "WELCOME10")
    first = chat.buy("checkout")
    harbor.services.shoppers.update(
        "bo", {"email": "+bo@example.com", "address": "=1+1;-2, 5 Oak Road, Portland 97201"}
    )
    second = Chat(harbor, "bo").buy("tee", "buy it in large")
    assert "shopper orders --all" in shopper("orders").out
    listed = shopper("orders", "--all").out
    assert all(part in listed for part in (first.id, second.id, "Size: L, SKU T-L", "Tax (6.25%)", IN_ILLINOIS, EMAIL))

    rows = list(csv.DictReader(io.StringIO(shopper("orders", "--all", "--csv").out.removeprefix("\ufeff"))))
    assert [(row["sku"], row["title"], row["options"]) for row in rows[:2]] == [
        ("'=T-S", "'@Café Tee", "Size: S"),
        ("T-L", "'@Café Tee", "Size: L"),
    ]
    assert [(row["discount"], row["total"]) for row in rows] == [("-2.00", "24.13"), ("", ""), ("", "15.00")]
    assert (rows[0]["name"], rows[0]["region"], rows[2]["email"]) == ("Ana Lind", "IL", "'+bo@example.com")
    assert rows[2]["address"].startswith("'=1+1;'-2")

    ran = shopper("orders", "ship", first.id, "NOPE", second.id, "--tracking", "1Z9")
    assert ran.status == 2 and "no order 'NOPE'" in ran.err
    shipped = [json.loads(row) for row in shopper("orders", "--all", "--json", "--status", "shipped").out.splitlines()]
    assert [(order["tracking"], order["lines"][0]["sku"]) for order in shipped] == [("1Z9", "=T-S"), ("1Z9", "T-L")]


@pytest.mark.only("sqlite")
@pytest.mark.parametrize(
    ("message", "told"),
    [
        ("tracking number?", "Tracking: 1Z9"),
        ("has it shipped", "Tracking: 1Z9"),
        ("when will it get here", "Tracking: 1Z9"),
        ("i already paid, did you get it?", "not marked it paid yet"),
        ("how do i pay", TERMS["payment"]),
        ("nevermind cancel it", "has shipped, so I can't cancel it"),
        ("send it to my office instead, 1 Main St, Boston MA 02108", "still goes to Ana Lind, 12 Elm Street"),
        ("forgot my code WELCOME10, can you add it to the order", "keeps its total"),
        ("the handle is broken", TERMS["contact"]),
        ("mug arrived with a snapped handle", TERMS["contact"]),
    ],
)
def test_talk_after_an_order_is_about_that_order(harbor, chat, message, told):
    harbor.ship_order(chat.buy("buy the Alder Mug").id, "1Z9")
    assert told in chat.say(message).text
    assert harbor.shop_orders(status="unpaid") == chat.orders

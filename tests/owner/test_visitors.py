"""What visitors who have not logged in can take off the shelf."""

import asyncio

import pytest
from agents.calling import calling, reply_of
from agents.tooling import over_http
from support.chat import ADDRESS, EMAIL, Chat
from support.databases import sql
from support.owning import configure, eventually
from support.server import serving
from support.shop import edited_catalog, stock, stock_the_shop

from shopper.app.web.limits import network_of

OWNER = "orders@harbor.example"


@pytest.fixture
def plenty(assistant, tmp_path):
    stock_the_shop(assistant, edited_catalog(tmp_path, alder={"stock": "1000"}, birch={"stock": ""}))
    return assistant


def run_out_of_time(assistant):
    with assistant.services.database.writing() as connection:
        connection.exec_driver_sql("UPDATE holds SET expires_at = 0 WHERE expires_at < 1e12")


@pytest.mark.only("sqlite")
def test_a_visitor_cannot_take_900_but_a_customer_can_and_the_owner_may_allow_it(plenty, home):
    visitor = Chat(plenty, "anonymous:1")
    reply = visitor.say(EMAIL, f"ship it to {ADDRESS}", "add 900 Alder Mugs", "checkout")
    assert not reply.quote and "up to 20 items" in reply.text and not visitor.say("yes").order
    assert Chat(plenty, "anonymous:2").buy("add 900 Birch Mugs", "checkout").held_until is None  # they are not counted
    Chat(plenty, "customer").buy("add 50 Alder Mugs", "checkout")
    configure(plenty, limits={"unpaid_units": 900})
    visitor.buy("checkout")
    assert stock(home, "alder") == 50


def test_new_tokens_and_made_up_emails_do_not_get_round_the_limit(plenty, url, visit, home):
    def quoted(number):
        visitor = visit(url)
        reply = visitor.say(f"v{number}@example.com", f"ship it to {ADDRESS}", "add 15 Alder Mugs", "checkout")["reply"]
        return visitor, reply

    replies = [visitor.say("yes")["reply"] for visitor, _ in [quoted(number) for number in range(3)]]
    assert [bool(reply["order"]) for reply in replies] == [True, True, False] and stock(home, "alder") == 970
    assert "from your network" in replies[2]["text"] and not quoted(3)[1]["quote"]
    plenty.accept_order(replies[0]["order"]["id"])
    assert quoted(4)[1]["quote"]
    assert "127.0.0.1" not in str(sql(home, "SELECT * FROM holds"))


@pytest.mark.only("sqlite")
@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_network_counts_over_a2a_and_mcp_too(plenty, mode):
    configure(plenty, limits={"network_orders": 2})

    async def order_by_each(server):
        async with calling(server.url) as caller:
            task = await caller.quote("buy the Alder Mug")
            assert reply_of(await caller.say("yes", task=task.id)).order
        async with over_http(server, "anonymous:1", mode=mode) as tools:
            assert (await tools.order(await tools.quote("buy the Alder Mug"))).order
            return await tools.reply("chat", message="buy the Alder Mug")

    with serving(plenty) as server:
        assert "from your network" in asyncio.run(order_by_each(server)).text


@pytest.mark.only("sqlite")
def test_ordering_and_cancelling_over_and_over_ends(assistant):
    configure(assistant, limits={"orders_per_day": 2})
    visitor = Chat(assistant, "anonymous:1")
    for _ in range(2):
        visitor.buy("buy the Alder Mug")
        visitor.say("cancel my order", "yes")
    assert "no more orders" in visitor.say("buy the Alder Mug", "yes").text and len(visitor.orders) == 2


def test_stock_goes_back_on_sale_unless_the_owner_or_a_verified_email_holds_it(inbox, assistant, serve, home):
    configure(assistant, notify={"email": OWNER}, limits={"unpaid_orders": 9})
    ignored, accepted, paid, verified = (Chat(assistant, f"anonymous:{n}") for n in range(4))
    sign_ins = assistant.services.sign_ins
    sign_ins.redeem(verified.user, sign_ins.new_code(verified.user, EMAIL))
    orders = [chat.buy("buy the Alder Mug") for chat in (ignored, accepted, paid, verified)]
    assert "or else it is cancelled" in ignored.say("my orders").text
    assistant.accept_order(orders[1].id)
    assistant.mark_order_paid(orders[2].id)
    assistant.services.fulfilment.expire()
    assert stock(home, "alder") == 16
    run_out_of_time(assistant)
    serve()
    eventually(lambda: sql(home, "SELECT shopper FROM holds") == [(verified.user,)])
    eventually(lambda: not assistant.services.outbox_sender.undelivered())
    assert [order.status for order in assistant.shop_orders()] == ["cancelled", "placed", "paid", "placed"]
    assert stock(home, "alder") == 17 and "did not confirm it in time" in ignored.say("where is my order?").text
    told = {letter["To"]: letter.get_content() for letter in inbox if "is cancelled" in letter["Subject"]}
    assert "back on sale" in told[OWNER] and "did not confirm it in time" in told[EMAIL]


@pytest.mark.only("sqlite")
def test_one_household_is_one_network():
    hosts = ["2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1", "::ffff:192.0.2.7", "192.0.2.7", "192.0.2.8"]
    networks = [network_of({"client": (host, 1)}) for host in hosts]
    assert [networks.index(network) for network in networks] == [0, 0, 2, 3, 3, 5]

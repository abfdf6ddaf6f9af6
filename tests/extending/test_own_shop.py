"""A shop written outside the package, with public names alone."""

import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest
from support.chat import ADDRESS, EMAIL, Chat, asks, cart, ids
from support.command import run_shopper
from support.runs import invoke
from support.server import serving
from support.shop import ROOT, stock_the_shop

from shopper import (
    Assistant,
    Charge,
    Handoff,
    Link,
    Listing,
    Money,
    OrderRefusedError,
    Quote,
    ShopError,
    ShopperError,
    Variant,
    build_graph,
)
from shopper.testing import check_shop

PRICE = Money.of("5", "USD")


@pytest.fixture
def teas(example):
    return example("link_shop")["shop"]


@pytest.fixture
def mugs(example):
    return example("ordering_shop")["shop"]


@pytest.fixture
def chat_with(home):
    with ExitStack() as stack:
        yield lambda *shops: Chat(stack.enter_context(Assistant(home, shops=shops)))


def failing(error):
    def method(*arguments):
        raise error

    return method


def tea(**fields):
    return Listing(**{"id": "x", "title": "Mint Tea", "variants": [Variant(price=PRICE)]} | fields)


def test_the_examples_run_and_keep_the_contract(example, teas, mugs, capsys):
    check_shop(teas, "tea")
    check_shop(mugs, "mug", place_order=True)
    example("link_shop", "__main__")
    assert "https://leaf.example/sencha" in capsys.readouterr().out
    example("ordering_shop", "__main__")
    assert "is placed with **Kiln Street**" in capsys.readouterr().out


def test_a_shop_that_only_searches_is_held_to_the_limits_and_hands_over_a_link(chat_with, teas):
    chat = chat_with(teas)
    assert ids(chat.say("tea under $8")) == ["assam"]
    reply = chat.say("buy it")
    assert "(https://leaf.example/assam)" in reply.text and "could not" not in reply.text
    assert (reply.question, reply.quote, chat.say("yes").order) == (None, None, None)


def test_its_price_is_checked_again_at_checkout_by_a_search(chat_with, teas):
    chat = chat_with(teas)
    chat.say("black tea", "add it")
    teas.search = lambda query: [tea(id="assam", title="Assam Black Tea", url="https://leaf.example/assam")]
    assert "from $7.00 to $5.00" in chat.say("checkout").text


def test_a_product_that_its_search_misses_stays_in_the_cart_and_is_linked_with_a_warning(chat_with, teas):
    chat = chat_with(teas)
    chat.say("black tea", "add it")
    teas.search = lambda query: []
    reply = chat.say("checkout")
    assert cart(reply) == [("assam", 1)]
    assert "could not recheck" in reply.text and "https://leaf.example/assam" in reply.text


def test_an_order_reaches_the_shop_once_and_only_after_the_yes(chat_with, mugs):
    chat = chat_with(mugs)
    quote = chat.quote("a mug", "buy 2 in blue").quote
    assert (str(quote.total), quote.shop, mugs.orders) == ("$40.00", "Kiln Street", [])
    order = chat.say("yes").order
    chat.say("yes")
    assert [one.id for one in mugs.orders] == [order.id] == [quote.id]
    assert (chat.orders, order.email, order.address, mugs.stock["Blue"]) == ([order], EMAIL, ADDRESS, 2)


@pytest.mark.parametrize("change", ["price", "stock", "shipping"])
def test_a_quote_that_is_no_longer_true_orders_nothing_though_the_shop_does_not_check(chat_with, mugs, change):
    chat = chat_with(mugs)
    chat.quote("a mug", "buy it in blue")
    if change == "price":
        mugs.price = "30.00"
    elif change == "stock":
        mugs.stock["Blue"] = 0
    else:
        mugs.quote = lambda lines, buyer: Quote.of(lines, buyer, [Charge(label="Shipping", amount=PRICE)])
    assert "Nothing was ordered" in chat.say("yes").text
    assert (mugs.orders, chat.orders) == ([], [])


def test_a_shop_need_not_ask_for_details_nor_keep_its_quote_ids_apart(chat_with, mugs):
    mugs.quote = lambda lines, buyer: Quote.of(lines, buyer).replace(id="1")
    chat = chat_with(mugs)
    assert asks(chat.say("a mug", "buy it in blue")) == "email"
    chat.say(EMAIL, ADDRESS, "yes")
    chat.buy("a mug", "buy it in white")
    assert len({order.id for order in chat.orders}) == len(mugs.orders) == 2


@pytest.mark.parametrize("error", [ShopError("it is closed"), OrderRefusedError("We do not ship there.")])
def test_a_refusal_leaves_no_order_and_keeps_the_cart(chat_with, mugs, error):
    mugs.place_order = failing(error)
    chat = chat_with(mugs)
    chat.quote("a mug", "buy it in blue")
    reply = chat.say("yes")
    assert str(error) in reply.text
    assert (chat.orders, cart(reply)) == ([], [("mug", "Blue", 1)])


def test_a_crash_while_ordering_is_an_unknown_order_until_the_shop_settles_it(chat_with, mugs):
    mugs.place_order = failing(ConnectionError("key=secret"))
    mugs.follow = lambda order: order.replace(status="placed")
    chat = chat_with(mugs)
    chat.quote("a mug", "buy it in blue")
    reply = chat.say("yes")
    assert reply.order.status == "unknown" and "secret" not in reply.text
    chat.say("my orders")
    assert [order.status for order in chat.orders] == ["placed"]


def test_a_shop_may_hand_over_its_own_cart(chat_with, teas):
    link = Link(label="Your cart", url="https://leaf.example/cart?assam=1")
    teas.quote = lambda lines, buyer: Handoff(lines=lines, links=[link], filled=True)
    reply = chat_with(teas).say("black tea", "buy it")
    assert link.url in reply.text and reply.cart[0].handed_over


def test_own_shops_sell_beside_an_imported_one_each_on_its_own_order(chat_with, teas, mugs):
    chat = chat_with(teas, mugs)
    stock_the_shop(chat.assistant)
    assert {product.shop for product in chat.assistant.search("mug")} == {"shop", "Kiln Street"}
    first = chat.buy("add the Alder Mug", "add the Stoneware Mug in blue", "add the Sencha Green Tea", "checkout")
    second = chat.buy("checkout")
    assert [[line.id for line in order.lines] for order in (first, second)] == [["alder"], ["mug"]]


@pytest.mark.parametrize(
    ("search", "cause"),
    [
        (failing(KeyError("key=secret")), "it failed with KeyError"),
        (failing(ShopError("it is closed")), "it is closed"),
        (lambda query: [{"title": "Mint Tea"}], "a dict in place of a Listing"),
        (lambda query: [tea(variants=[Variant(price=Money(amount=1, currency="dollars"))])], "ISO 4217"),
        (lambda query: iter(tea, None), "more than 1,000"),
    ],
)
def test_a_failing_shop_is_named_and_the_others_still_answer(chat_with, teas, mugs, search, cause):
    teas.search = search
    reply = chat_with(teas, mugs).say("a mug")
    assert ids(reply) == ["mug"]
    assert "Leaf House" in reply.text and cause in reply.text and "secret" not in reply.text


def test_one_unusable_product_does_not_cost_the_rest_and_a_shops_text_stays_text(chat_with, teas):
    teas.search = lambda query: [tea(id=""), tea(title="Mint [Tea](https://evil.example)", url="javascript:alert(1)")]
    reply = chat_with(teas).say("mint tea")
    assert (ids(reply), reply.products[0].url) == (["x"], None)
    assert "[Tea](" not in reply.text


def test_what_is_no_shop_or_takes_a_used_name_is_refused_at_the_start(assistant, home, teas, mugs):
    async def search(query):
        return []

    def changed(**members):
        return type("Changed", (type(teas),), members)()

    refused = {
        "take a list": teas,
        "is a class": [type(teas)],
        "needs a `name`": [object()],
        "is async": [changed(search=search)],
        "needs `lookup` and `quote`": [changed(place_order=print)],
        "reserved": [changed(name="web")],
        'already a shop named "shop"': [changed(name="shop")],
        'already a shop named "Leaf House"': [teas, teas],
    }
    for cause, shops in refused.items():
        with pytest.raises(ShopperError, match=cause):
            Assistant(home, shops=shops)
    with Assistant(home, shops=[teas]) as other, pytest.raises(ShopperError, match="given in code"):
        other.import_catalog(ROOT / "tests" / "support" / "catalog.csv", teas.name)


@pytest.mark.parametrize(
    ("method", "broken", "cause"),
    [
        ("search", lambda query: None, "returned None"),
        ("search", lambda query: [], "found nothing"),
        ("search", lambda query: [tea(), tea()], "the same id"),
        ("search", lambda query: [tea(variants=[Variant(price=PRICE)] * 2)], "the same options"),
        ("lookup", lambda id: None, "does not know 'mug'"),
        ("lookup", lambda id: tea(id=id), "None for an id"),
        ("quote", lambda lines, buyer: None, "returned None"),
        ("quote", lambda lines, buyer: Quote.of(lines * 2, buyer), "other lines"),
        ("quote", lambda lines, buyer: Quote.of(lines, buyer).replace(total=PRICE), "not the sum"),
        ("place_order", lambda quote, buyer: True, "as_order"),
    ],
)
def test_the_contract_test_names_the_broken_promise(mugs, method, broken, cause):
    setattr(mugs, method, broken)
    with pytest.raises(AssertionError, match=cause):
        check_shop(mugs, "mug", place_order=True)


def test_the_contract_test_orders_nothing_unless_told_to(mugs):
    check_shop(mugs, "mug")
    assert mugs.orders == []


def test_the_graph_takes_shops_too(home, mugs):
    graph = build_graph(home, shops=[mugs])
    assert invoke(graph, "a mug", "buy it in blue", EMAIL, ADDRESS, "yes").order.id == mugs.orders[0].id


def test_the_command_loads_the_shops_that_the_setting_names(monkeypatch):
    def search(extensions):
        monkeypatch.setenv("SHOPPER_EXTENSIONS", extensions)
        program = "from shopper.app.cli import main; raise SystemExit(main(['search', 'green tea']))"
        return subprocess.run([sys.executable, "-c", program], cwd=ROOT / "examples", capture_output=True, text=True)

    assert "Sencha" in search("link_shop:shop, skill:loyalty_points").stdout
    assert "SHOPPER_EXTENSIONS: cannot load link_shop:shpo" in search("link_shop:shpo").stderr


def test_the_demo_store_no_longer_speaks_and_the_shops_own_policies_do(chat_with, mugs, tmp_path):
    chat = chat_with(mugs)
    for question in ["what is your return policy?", "do you have a discount code?", "I want to talk to a person"]:
        text = chat.say(question).text
        assert "larkspur" not in text.lower() and "WELCOME10" not in text
    (tmp_path / "returns.md").write_text("# Returns\n\nReturn a mug within 14 days.")
    (tmp_path / "shop.yaml").write_text("policies: [returns.md]")
    chat.assistant.configure_shop(tmp_path / "shop.yaml", shop=mugs.name)
    assert "within 14 days" in chat.say("what is your return policy?").text


@pytest.mark.parametrize("budget", ["30", "$30", "€30"])
def test_a_budget_is_in_the_shops_own_currency(chat_with, teas, budget):
    teas.search = lambda query: [tea(variants=[Variant(price=Money.of("24", "EUR"))], description=None)]
    reply = chat_with(teas).say(f"tea under {budget}")
    assert ids(reply) == ["x"] and "up to €30" in reply.text
    assert ("I took your figure as EUR" in reply.text) == (budget == "$30")


def test_an_order_is_followed_whenever_it_is_asked_about_and_counts_in_the_report(chat_with, mugs, caplog):
    chat = chat_with(mugs)
    chat.buy("a mug", "buy it in blue")
    mugs.follow = lambda order: order.replace(status="delivered")
    chat.say("my orders")
    assert chat.orders[0].status == "placed" and "'delivered'. It can be: placed, paid, shipped" in caplog.text
    mugs.follow = lambda order: order.replace(status="shipped")
    assert "shipped at Kiln Street" in chat.say("has it shipped?").text
    mugs.follow = lambda order: order.replace(tracking="X1")
    assert "X1" in chat.say("my orders").text
    assert chat.assistant.report().orders == 1


@pytest.mark.parametrize(
    ("answers", "width"), [(["28"], "28 mm"), (["28 please"], "28 mm"), (["30", "actually make it 32mm"], "32 mm")]
)
def test_a_figure_in_answer_to_a_choice_of_measures_is_never_the_quantity(chat_with, teas, answers, width):
    variants = [Variant(options={"Width": f"{mm} mm"}, price=PRICE) for mm in (25, 28, 32)]
    teas.search = lambda query: [tea(title="Road Tyre", variants=variants)]
    assert cart(chat_with(teas).say("road tyre", "add two of the first", *answers)) == [("x", width, 2)]


def test_numbers_for_ids_and_attributes_of_the_shops_own_do_no_harm(chat_with, mugs):
    asked = []
    mugs.is_local, mugs.search_fields, mugs.traits = True, ["title"], ["handmade"]
    mugs.lookup = lambda id: tea(id=7, variants=[Variant(price=PRICE, sku=70)])
    mugs.search = lambda query: asked.append(query.words) or [mugs.lookup(7)]
    mugs.quote = lambda lines, buyer: Quote.of(lines, buyer).replace(ref=1)
    mugs.place_order = lambda quote, buyer: quote.as_order().replace(ref=2)
    mugs.follow = lambda order: order.replace(status="shipped", tracking=3)
    chat = chat_with(mugs)
    assert chat.buy("mint tea", "buy it").status == "placed" and "mint tea" in asked
    chat.say("my orders")
    assert [(order.lines[0].sku, order.ref, order.tracking) for order in chat.orders] == [("70", "2", "3")]


def test_an_order_with_a_status_that_does_not_exist_is_unknown_and_can_still_be_read(chat_with, mugs):
    mugs.place_order = lambda quote, buyer: quote.as_order().replace(status="confirmed")
    chat = chat_with(mugs)
    chat.buy("a mug", "buy it in blue")
    assert [order.status for order in chat.orders] == ["unknown"]


@pytest.fixture
def plants(teas):
    about = {"Aloe Vera": "Likes sun.", "Spider Plant": "Pet safe.", "Snake Plant": "Toxic to pets."}
    listings = [tea(id=title, title=title, description=text, category="Plants") for title, text in about.items()]
    teas.search = lambda query: [
        one
        for one in listings
        if not query.words or any(w in f"{one.title} {one.description}".lower() for w in query.words.split())
    ]
    return teas


def test_a_product_that_is_named_but_not_in_view_is_the_one_meant(chat_with, plants):
    chat = chat_with(plants)
    assert ids(chat.say("spider plant")) == ["Spider Plant"]
    answer = chat.say("is the snake plant safe for pets?").text
    assert "Toxic to pets" in answer and "Pet safe" not in answer
    assert cart(chat.on("second").say("aloe vera", "add a spider plant")) == [("Spider Plant", 1)]


def test_a_guess_names_the_product_that_a_yes_would_add(chat_with, plants):
    plants.needs_words = True
    assert "Shall I add Aloe Vera?" in chat_with(plants).say("aloe vera", "add a spider plant").text


def test_the_shop_says_how_to_pay_and_its_orders_show_on_the_pages(chat_with, mugs, capsys):
    mugs.place_order = lambda quote, buyer: quote.as_order().replace(payment="Pay in 7 days.", progress="No. K-1")
    chat = chat_with(mugs)
    chat.quote("a mug", "buy it in blue")
    receipt = chat.say("yes")
    assert "Pay in 7 days." in receipt.text and "No. K-1" in receipt.text
    mugs.follow = lambda order: order.replace(status="shipped", tracking="RM123")
    with serving(chat.assistant) as server:

        def page(path, *token_for):
            run_shopper("token", *token_for)
            token = capsys.readouterr().out.split()[0]
            return httpx.get(server.url + path, headers={"Authorization": f"Bearer {token}"}, trust_env=False).text

        assert "RM123" in page("/ui/orders", "ana")
        assert receipt.order.id in page("/owner?view=shipped", "--owner")

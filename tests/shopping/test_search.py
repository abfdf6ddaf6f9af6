import pytest
from support.chat import Chat, ids


@pytest.mark.parametrize(
    ("request_", "fitting"),
    [
        ("gloves", {"tundra", "ranch", "pebble", "drift"}),
        ("gloves under $50", {"tundra", "pebble", "drift"}),
        ("gloves over $60", {"ranch"}),
        ("gloves in size M", {"tundra", "ranch", "pebble"}),
        ("blue gloves", {"tundra"}),
        ("gloves, no leather", {"tundra", "pebble", "drift"}),
        ("gloves on sale", {"pebble"}),
        ("Oxbow gloves", {"ranch"}),
        ("running shoes in size 10 under $100", {"comet"}),
    ],
)
def test_a_search_lists_what_is_in_stock_and_within_every_limit(chat: Chat, request_: str, fitting: set[str]) -> None:
    assert set(ids(chat.say(request_))) == fitting


@pytest.mark.parametrize("request_", ["blue gloves in size L", "black gloves in size L under $52"])
def test_the_limits_must_all_hold_for_one_variant(chat: Chat, request_: str) -> None:
    assert chat.say(request_).products == []


def test_the_price_is_that_of_the_cheapest_variant_that_fits(chat: Chat) -> None:
    prices = [chat.say(text).products[0].price.amount for text in ("Norrow gloves", "Norrow gloves in size L")]
    assert prices == [5000, 5500]


def test_when_nothing_is_within_budget_it_says_where_prices_start(chat: Chat) -> None:
    reply = chat.say("skis under $100")
    assert reply.products == [] and "$225.00" in reply.text
    assert set(ids(chat.click("Any price"))) == {"summit", "powder"}


def test_when_a_size_is_not_to_be_had_it_names_those_that_are(chat: Chat) -> None:
    reply = chat.say("running shoes in size 14")
    assert reply.products == []
    assert all(size in reply.text for size in ("8", "9", "10", "11"))


@pytest.mark.parametrize("request_", ["a laptop", "lawn mowers under $500", "gloves under $15"])
def test_the_list_is_never_filled_with_other_products(chat: Chat, request_: str) -> None:
    assert chat.say(request_).products == []


def test_a_sold_out_product_is_named_as_such(chat: Chat) -> None:
    reply = chat.say("I'm looking for the Glacier Gloves")
    assert "sold out" in reply.text
    assert not any(product.id == "glacier" and product.in_stock for product in reply.products)


def test_a_refinement_keeps_the_subject_and_a_new_subject_drops_the_limits(chat: Chat) -> None:
    assert set(ids(chat.say("gloves in size M", "under $60"))) == {"tundra", "pebble"}
    assert set(ids(chat.say("show me skis"))) == {"summit", "powder"}


def test_a_position_counts_in_the_last_list_shown(chat: Chat) -> None:
    chat.say("gloves", "mugs")
    page = ids(chat.say("more"))
    assert ids(chat.say("the second one")) == [page[1]]


def test_a_comparison_is_a_table_of_the_products_named(chat: Chat) -> None:
    shown = chat.say("gloves").products
    reply = chat.say("compare 1 and 3")
    header, _, *rows = [line for line in reply.text.splitlines() if line.startswith("|")]
    assert (reply.phase, ids(reply), len(rows)) == ("explore", [shown[0].id, shown[2].id], 2)
    assert "Price" in header and all(str(p.price) in row for p, row in zip(reply.products, rows, strict=True))
    assert ids(chat.say("the second one")) == [shown[2].id]


def test_an_unknown_fact_is_none_and_earns_no_claim(chat: Chat) -> None:
    product = chat.say("lanterns").products[0]
    assert (product.rating, product.old_price, product.url, product.why) == (None, None, None, ["in stock"])

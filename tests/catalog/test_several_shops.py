from pathlib import Path

import pytest
from support.chat import Chat, cart, ids
from support.shop import listing

from shopper import Assistant

OFFERS = {
    "north": [
        "cpu,AMD Ryzen 9 5900X,399.00",
        "cooler,Cooler for Ryzen 9 5900X,29.00",
        "r5,AMD Ryzen 5 5600X,150.00",
    ],
    "south": ["cpu,AMD Ryzen 9 5900X,379.00"],
    "west": ["w1,AMD Ryzen 9 5900X Processor,420.00"],
}


def open_shop(assistant: Assistant, folder: Path, shop: str, rows: list[str], currency: str = "USD") -> None:
    (folder / "offers.csv").write_text("\n".join(["id,title,price,stock", *(f"{row},5" for row in rows)]))
    assistant.import_catalog(folder / "offers.csv", shop, currency)


@pytest.fixture(autouse=True)
def _shops(assistant: Assistant, tmp_path: Path) -> None:
    for shop, rows in OFFERS.items():
        open_shop(assistant, tmp_path, shop, rows)


def test_all_offers_lists_each_shops_and_names_it(chat: Chat) -> None:
    reply = chat.say("all offers for the Ryzen 9 5900X")
    assert {(p.shop, p.id) for p in reply.products} == {("north", "cpu"), ("south", "cpu"), ("west", "w1")}
    assert all(shop in reply.text for shop in OFFERS)


def test_a_models_name_alone_brings_that_model_and_no_other(chat: Chat) -> None:
    assert sorted(ids(chat.say("Ryzen 9 5900X"))) == ["cpu", "cpu", "w1"]


def test_the_cheapest_offer_is_that_very_product_and_not_its_accessory(chat: Chat) -> None:
    first = chat.say("the cheapest offer for the Ryzen 9 5900X").products[0]
    assert (first.shop, first.id, first.price.amount) == ("south", "cpu", 37900)


def test_a_budget_that_only_an_accessory_meets_finds_nothing(chat: Chat) -> None:
    reply = chat.say("Ryzen 9 5900X under $50")
    assert reply.products == [] and "$379.00" in reply.text


def test_an_id_that_two_shops_use_is_bought_from_the_shop_that_was_clicked(chat: Chat, home: Path) -> None:
    chat.say("all offers for the Ryzen 9 5900X")
    chat.click("north/cpu", "Add to Cart")
    assert chat.buy("checkout").total.amount == 39900
    assert [listing(home, "cpu", shop).variants[0].stock for shop in ("north", "south")] == [4, 5]


def test_importing_one_shop_again_leaves_the_others_alone(assistant: Assistant, tmp_path: Path) -> None:
    open_shop(assistant, tmp_path, "north", ["fan,Case Fan,9.00"])
    assert {product.shop for product in assistant.search("Ryzen")} == {"south", "west"}


def test_prices_in_two_currencies_are_neither_compared_nor_added(chat: Chat, tmp_path: Path) -> None:
    open_shop(chat.assistant, tmp_path, "east", ["e1,AMD Ryzen 9 5900X,300.00", "e2,Oak Spoon,3.00"], "EUR")
    assert {p.price.currency for p in chat.say("the cheapest Ryzen 9 5900X").products} == {"USD"}
    assert cart(chat.say("add the Alder Mug", "add the Oak Spoon")) == [("alder", 1)]

"""The policy with no model on small pages, each with one habit that shops have."""

from pathlib import Path

import pytest
from support.little_shop import LittleShop, Ware

SWEATER = "Add the Harbor Sweater in moss, size L, to the basket"


def basket_of(result):
    return [(line.title, line.options, line.quantity) for line in result.basket]


@pytest.mark.parametrize("habit", ["plain", "icon", "buttons", "dropdown", "banner", "late", "apart", "styled"])
def test_a_variant_reaches_the_basket(browser, habit):
    with LittleShop(habit) as shop:
        result = browser.do(shop.url, SWEATER)
    assert (result.status, shop.lines) == ("done", [("harbor", "L", "Moss", 1)]), result.answer
    assert basket_of(result) == [("Harbor Sweater", {"Size": "L", "Colour": "Moss"}, 1)]


def test_the_cheapest_is_found_with_every_habit_at_once(browser):
    with LittleShop("icon", "banner", "late") as shop:
        result = browser.do(shop.url, "which mug is cheapest?")
    assert [(product.title, str(product.price)) for product in result.products] == [("Birch Mug", "$9.50")]


def test_cookies_are_refused_where_that_is_offered(browser):
    with LittleShop("banner") as shop:
        browser.do(shop.url, "find the Alder Mug")
    assert "answer=none" in shop.asked("/search")[0].headers["cookie"]


def test_a_button_that_says_added_and_adds_nothing_is_a_failure(browser):
    with LittleShop("dead") as shop:
        result = browser.do(shop.url, "add the Alder Mug to the basket")
    assert (result.status, result.basket, shop.lines) == ("failed", [], [])
    assert "added nothing" in result.answer


def test_a_page_with_no_quantity_box_is_come_back_to(browser):
    with LittleShop() as shop:
        result = browser.do(shop.url, "put three Cedar Mugs in my cart")
    assert (shop.lines, basket_of(result)) == ([("cedar", 3)], [("Cedar Mug", {}, 3)])


def test_an_option_that_the_shop_lacks_adds_nothing_and_says_what_there_is(browser):
    with LittleShop("buttons") as shop:
        result = browser.do(shop.url, "Add the Harbor Sweater in size XXL to the basket")
    assert (result.status, shop.lines) == ("failed", []) and "S, M, L" in result.answer


def test_each_shopper_has_a_basket_of_their_own_until_it_is_reset(browser):
    with LittleShop() as shop:
        browser.do(shop.url, "add the Alder Mug to the basket", user_id="ana")
        others = browser.do(shop.url, "add the Cedar Mug to the basket", user_id="ben")
        own = browser.do(shop.url, "add the Birch Mug to the basket", user_id="ana")
        browser.agent.chromium.reset("ana")
        afresh = browser.do(shop.url, "add the Birch Mug to the basket", user_id="ana")
    titles = [[line.title for line in result.basket] for result in (others, own, afresh)]
    assert titles == [["Cedar Mug"], ["Alder Mug", "Birch Mug"], ["Birch Mug"]]


def test_a_title_stays_text_in_the_report(browser):
    with LittleShop() as shop:
        shop.wares["odd"] = Ware("Odd <script>alert(1)</script> Teapot", "5.00")
        result = browser.do(shop.url, "find a teapot")
    assert result.products[0].title == "Odd <script>alert(1)</script> Teapot"
    assert "<script>" not in Path(result.report).read_text()

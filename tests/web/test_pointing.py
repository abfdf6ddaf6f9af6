"""Shopping by pointing, in real Chromium."""

import re
import threading
import time

import pytest
from playwright.sync_api import expect
from support.chat import EMAIL
from support.model_server import Says, model_in_use
from support.owning import TERMS, configure
from support.shop import stock, stock_the_shop
from web.conftest import serving

from shopper import Assistant

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
DETAILS = {
    "Email": EMAIL,
    "Full name": "Ana Lind",
    "Street address": "12 Elm Street",
    "City": "Springfield",
    "State or region": "IL",
    "Postcode": "62704",
}


@pytest.fixture
def tab(url, open_tab, assistant):
    configure(assistant, **TERMS)
    return open_tab(url, **PHONE).ready()


@pytest.fixture
def demo(tmp_path):
    with Assistant(tmp_path / "demo") as assistant, serving(assistant) as url:
        yield url


def fill_details(tab, **changes):
    for label, text in (DETAILS | changes).items():
        tab.latest.get_by_role("textbox", name=label).fill(text)
    tab.latest.get_by_label("Country").select_option("US")
    tab.click("Continue")


def test_a_purchase_on_a_phone_needs_typing_only_for_the_search_and_the_address(tab, home):
    tab.say("gloves")
    tab.choose("Blue", "M", within=tab.card("Tundra"))
    tab.click("Add to cart : Tundra Gloves")
    expect(tab.latest.locator(".thumbnails .picture")).to_have_count(1)
    tab.click("Checkout")
    fill_details(tab, Postcode="627")
    expect(tab.latest.get_by_role("alert")).to_contain_text("not a postcode")
    expect(tab.latest.get_by_role("textbox", name="City")).to_have_value("Springfield")
    fill_details(tab)
    tab.click("Next day $15.00")
    expect(tab.latest.get_by_role("button", name="Place order")).to_be_in_viewport(ratio=1)
    tab.click("Place order")
    expect(tab.latest).to_contain_text(re.compile(r"is placed.*\$68\.13", re.S))
    assert stock(home, "tundra", Size="M", Color="Blue") == 4


def test_a_purchase_needs_only_the_keyboard(url, open_tab, home):
    tab = open_tab(url).ready()
    keys = tab.page.keyboard

    def reach(target, key="Tab", most=20):
        for _ in range(most):
            keys.press(key)
            if target.and_(tab.page.locator(":focus")).count():
                return
        pytest.fail(f"{target} cannot be reached")

    def press(name, key="Tab"):
        reach(tab.latest.get_by_role("button", name=name), key)
        keys.press("Enter")
        tab.wait()

    reach(tab.page.get_by_role("button", name="Memory"), most=2)
    reach(tab.page.get_by_label("Message"), "Shift+Tab", most=2)
    keys.type("ranch gloves\n")
    tab.wait()
    press("Add to cart : Ranch", "Shift+Tab")
    expect(tab.card("Ranch").get_by_role("alert")).to_have_text("Choose the size first.")
    keys.press("ArrowDown")
    press("Add to cart : Ranch")
    press("Checkout")
    for label, text in (DETAILS | {"Country": "United States"}).items():
        reach(tab.latest.get_by_label(label), most=3)
        keys.type(text)
    press("Continue")
    press("Place order")
    expect(tab.latest).to_contain_text("is placed")
    assert stock(home, "ranch", Size="M", Color="Brown") + stock(home, "ranch", Size="L", Color="Brown") == 7


def test_a_picker_follows_the_price_and_marks_what_is_sold_out(tab):
    tab.say("gloves")
    card = tab.card("Tundra")
    expect(card.locator(".price")).to_have_text("from $50.00", use_inner_text=True)
    tab.choose("L", within=card)
    expect(card.locator(".price")).to_have_text("$55.00", use_inner_text=True)
    card.get_by_role("radio", name="Blue (sold out)").check()
    tab.click("Add to cart : Tundra Gloves")
    expect(card.get_by_role("alert")).to_have_text("Sold out in Blue, L.")
    expect(tab.page.locator(".turn")).to_have_count(1)


def test_the_cart_counts_every_press_and_its_controls_stay_still(tab):
    tab.say("add the Alder Mug", "add the Birch Mug")
    more = tab.open("Cart").get_by_role("button", name="One more Birch Mug")
    box = more.bounding_box()
    for presses, total in ((4, "$82.00"), (1, "$96.00")):
        for _ in range(presses):
            tab.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        expect(tab.panel.locator(".total")).to_contain_text(total)
        assert more.bounding_box() == box
    tab.panel.get_by_role("button", name="Remove Alder Mug").dblclick()
    expect(tab.panel.locator(".total")).to_contain_text("$84.00")
    tab.click("Undo the last change", within=tab.panel)
    expect(tab.panel.locator(".total")).to_contain_text("$96.00")


def test_a_line_changes_its_options_and_checkout_waits_for_the_last_press(tab):
    tab.quote("buy the Tundra Gloves in M black")
    tab.click("Edit the cart")
    tab.choose("Blue", "L", within=tab.panel)
    expect(tab.panel.locator(".hint")).to_have_text("Sold out in Blue, L.")
    tab.choose("Black", within=tab.panel)
    for _ in range(6):
        tab.panel.get_by_role("button", name="One more").click()
    expect(tab.panel.locator(".hint")).to_have_text("The most you can have is 5.")
    tab.click("Checkout", within=tab.panel)
    expect(tab.latest.locator(".said")).to_contain_text("Checkout")
    cart = tab.page.request.get(f"{tab.page.url}api/threads/web").json()["cart"]
    assert [(line["options"], line["quantity"]) for line in cart] == [({"Size": "L", "Color": "Black"}, 5)]


def test_a_code_that_was_typed_and_not_applied_is_not_left_off_the_order(tab):
    tab.say("buy the Alder Mug")
    fill_details(tab)
    tab.latest.get_by_label("Discount code").fill("welcome10")
    tab.click("Place order")
    expect(tab.latest).to_contain_text("takes $1.20 off")
    expect(tab.open("Orders")).to_contain_text("no orders")


def test_a_kit_follows_its_options_and_goes_in_whole(tab):
    tab.say("waterproof gloves and a lantern")
    expect(tab.latest.locator(".kit > form")).to_contain_text("from $90.00")
    tab.click("Add all")
    expect(tab.card("Tundra").get_by_role("alert")).to_contain_text("Choose the")
    tab.choose("Black", "L")
    expect(tab.latest.locator("[data-total]")).to_have_text("$95.00")
    tab.click("Add all")
    expect(tab.latest).to_contain_text("2 items, $95.00")


def test_a_typed_add_takes_what_was_picked_and_only_that(tab):
    tab.say("gloves")
    tab.choose("Black", "L", within=tab.card("Tundra"))
    tab.say("add the Tundra Gloves in M")
    expect(tab.latest).to_contain_text("Added Tundra Gloves (M, Black)")
    tab.choose("Blue", "M", within=tab.card("Tundra"))
    tab.say("add the Tundra Gloves")
    expect(tab.latest).to_contain_text("Added Tundra Gloves (M, Blue)")
    tab.say("add the Ranch Gloves")
    expect(tab.latest).to_contain_text("Which size")


def test_what_is_typed_in_a_form_outlasts_other_turns(tab):
    tab.say("buy the Alder Mug")
    tab.latest.get_by_label("Full name").fill("Ana Lind")
    tab.say("how much is shipping?")
    expect(tab.latest.get_by_label("Full name")).to_have_value("Ana Lind")
    fill_details(tab)
    tab.latest.get_by_label("Discount code").fill("nonsense")
    tab.click("Next day $15.00")
    expect(tab.latest.get_by_label("Discount code")).to_have_value("nonsense")
    tab.click("Apply")
    expect(tab.latest).to_contain_text("no code")
    expect(tab.latest.get_by_label("Discount code")).to_be_empty()


def test_a_tap_on_a_quote_that_has_only_just_come_orders_nothing(tab):
    tab.page.clock.install()
    tab.page.clock.pause_at(time.time() + 60)
    tab.quote()
    tab.page.clock.run_for(1000)
    place = tab.latest.get_by_role("button", name="Place order")
    place.click(force=True)
    tab.page.clock.resume()
    tab.say("my orders")
    expect(tab.open("Orders")).to_contain_text("no orders")


def test_only_the_last_search_has_live_chips(tab):
    tab.say("gloves under $30", "mugs under $11")
    expect(tab.page.get_by_role("button", name="Remove Up to $30")).to_be_disabled()
    tab.click("Remove Up to $11")
    expect(tab.latest.locator(".card")).to_have_count(5)


def test_the_demo_fits_a_laptop_changes_its_pictures_and_opens_a_policy(demo, open_tab):
    tab = open_tab(demo, viewport={"width": 1280, "height": 800}).ready()
    tab.say("running shoes under $150")
    for button in tab.latest.locator(".picker button, .chip").all():
        expect(button).to_be_in_viewport(ratio=1)
    card = tab.latest.locator(".card").first
    before = card.locator(".picture img").get_attribute("src")
    card.get_by_role("radio", checked=False).first.click()
    expect(card.locator(".picture img")).not_to_have_attribute("src", before)
    tab.say("what is your return policy?")
    tab.latest.locator(".cite").first.click()
    expect(tab.panel.locator("mark")).to_contain_text("within 30 days")


def test_an_answer_shows_while_the_model_is_still_writing(open_tab, monkeypatch, tmp_path):
    release = threading.Event()
    with model_in_use(monkeypatch) as model, Assistant(tmp_path / "other") as assistant, serving(assistant) as url:
        stock_the_shop(assistant)
        model.answer = lambda _: Says("Layers help. Wool stays warm when it is damp.", hold=release, hold_after=35)
        tab = open_tab(url).ready()
        tab.page.get_by_label("Message").fill("how do I stay warm?")
        tab.page.keyboard.press("Enter")
        try:
            expect(tab.page.locator("#draft")).to_have_text("Layers help.")
        finally:
            release.set()
        expect(tab.latest).to_contain_text("when it is damp")
        expect(tab.page.locator("#draft")).to_be_empty()

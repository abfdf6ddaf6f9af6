"""The page in real Chromium."""

import csv
import json
import re
from collections.abc import Callable
from email.message import EmailMessage
from pathlib import Path

import pytest
from agents.calling import bearer
from playwright.sync_api import expect
from support.chat import ADDRESS, EMAIL
from support.shop import stock
from web.tab import Tab

from shopper import Assistant

OpenTab = Callable[..., Tab]
MARKUP = '"><img src=x onerror=alert(1)> [a](javascript:alert(1)) {{7*7}} **b**'


def test_a_visitor_goes_from_hello_to_an_order(url: str, open_tab: OpenTab, home: Path) -> None:
    tab = open_tab(url).ready()
    tab.say("hello", EMAIL)
    tab.click("Somewhere in between", *["Skip"] * 4)
    tab.say("gloves under $60")
    tab.click("Tundra Gloves")
    tab.latest.get_by_role("tab", name="Features").click()
    expect(tab.latest.get_by_role("tabpanel")).to_contain_text("Wrist leash")
    tab.choose("M", "Blue")
    tab.click("Add to cart : Tundra Gloves")
    tab.click("One more Tundra Gloves", within=tab.open("Cart"))
    expect(tab.panel.locator(".total")).to_contain_text("$100.00")
    tab.click("Checkout", within=tab.panel)
    tab.say(ADDRESS)

    tab.page.reload()
    expect(tab.page.locator("#count")).to_have_text("2")
    tab.latest.get_by_role("button", name="Place order").dblclick()
    expect(tab.latest).to_contain_text("is placed")
    expect(tab.page.get_by_role("button", name="Place order")).to_be_disabled()
    expect(tab.open("Orders").locator(".bill")).to_contain_text(["$100.00"])
    assert stock(home, "tundra", Size="M", Color="Blue") == 3


def test_an_old_card_still_works_and_an_old_quote_buys_nothing(url: str, open_tab: OpenTab) -> None:
    tab = open_tab(url).ready()
    tab.say("skis")
    tab.quote()
    page = tab.page.context.new_page()
    page.goto(url)
    Tab(page, page).ready().click("Add to cart : Summit Skis", within=page.locator(".turn").first)

    tab.click("Place order")
    expect(tab.page.locator("#problem")).to_contain_text("nothing was done")
    expect(tab.latest.locator(".total")).to_contain_text("$237.00")
    expect(tab.open("Orders")).to_contain_text("no orders")


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (320, "dark")])
def test_every_view_fits_the_screen_and_passes_axe(
    inbox: list[EmailMessage], url: str, open_tab: OpenTab, width: int, scheme: str
) -> None:
    tab = open_tab(url, viewport={"width": width, "height": 5000}, color_scheme=scheme).ready()
    findings = tab.accessibility_findings()
    tab.say("personalize", "gloves", "compare 1 and 2", "show the Pebble Gloves", "my shoe size is 9")
    tab.page.get_by_role("tab", name="Overview").press("ArrowLeft")
    expect(tab.page.get_by_role("tab", name="Reviews", selected=True)).to_be_focused()
    tab.quote()
    tab.say("yes", "gloves and a mug", "add the Tundra Gloves")
    findings += tab.accessibility_findings()
    tab.say("M", "Blue", "buy the Birch Mug")
    tab.latest.get_by_text("Change the address").click()
    findings += tab.accessibility_findings()
    assert tab.page.locator("#scroller").evaluate("box => box.scrollWidth") <= width
    for panel in ("Memory", "Orders", "Cart"):
        tab.open(panel)
        findings += tab.accessibility_findings()
        tab.close()
    tab.page.goto(url + str(tab.page.locator(".reopen").nth(2).get_attribute("href")))
    assert [*findings, *tab.accessibility_findings()] == []


def test_markup_in_a_product_or_a_message_stays_text(
    url: str, open_tab: OpenTab, assistant: Assistant, tmp_path: Path
) -> None:
    with (tmp_path / "marked.csv").open("w", newline="") as file:
        rows = [[f"{n}{MARKUP}", f"Mug {n} {MARKUP}", MARKUP, f"{n}{MARKUP}", "javascript:alert(1)", 9] for n in "AB"]
        csv.writer(file).writerows([["id", "title", "brand", "color", "url", "price"], *rows])
    assistant.import_catalog(tmp_path / "marked.csv", currency="USD", force=True)
    tab = open_tab(url).ready()
    tab.say(MARKUP, "mugs", "compare 1 and 2", "1", "add it", "show my cart")
    expect(tab.page.locator(".said").first).to_contain_text(MARKUP)
    expect(tab.latest).to_contain_text("[a](javascript:alert(1)) {{7*7}} **b**")
    tab.latest.get_by_role("link", name="Open as a page").click()
    expect(tab.panel).to_contain_text("As shown on")
    expect(tab.page.locator("img[src=x], [onerror], a:not(.reopen)")).to_have_count(0)


def test_memory_is_edited_moved_exported_and_erased(inbox: list[EmailMessage], url: str, open_tab: OpenTab) -> None:
    laptop, phone = open_tab(url).ready(), open_tab(url).ready()
    laptop.say("my shoe size is 9")
    laptop.open("Memory").get_by_label("Topic").select_option("Avoid")
    laptop.panel.get_by_label("Value").fill("leather")
    laptop.click("Remember", within=laptop.panel)
    expect(laptop.panel).to_contain_text("You avoid leather")
    laptop.panel.get_by_role("button", name="Forget 9").click()
    expect(laptop.panel).not_to_contain_text("Your size")
    phone.open("Memory")
    for tab in (laptop, phone):
        tab.panel.get_by_label("Send a code to").fill(EMAIL)
        tab.click("Send code", within=tab.panel)
        expect(tab.panel).to_contain_text("I sent a code")
        tab.panel.get_by_label("Code", exact=True).fill(re.findall(r"\d{8}", inbox[-1].get_content())[0])
        tab.click("Confirm", within=tab.panel)
        expect(tab.panel).to_contain_text("Your email is confirmed")
    with phone.page.expect_download() as download:
        phone.click("Export as JSON", within=phone.panel)
    assert json.loads(download.value.path().read_text())["profile"]["preferences"]["avoid"] == ["leather"]
    phone.click("Sign out on this device", within=phone.panel)
    laptop.panel.get_by_text("Erase everything").click()
    laptop.click("Yes, erase it all", within=laptop.panel)
    for tab in (laptop, phone):
        expect(tab.panel).not_to_contain_text("leather")
        expect(tab.page.locator(".turn")).to_have_count(0)


def test_whoever_erases_in_the_chat_reads_the_reply_and_keeps_their_orders(url: str, open_tab: OpenTab) -> None:
    tab = open_tab(url).ready()
    tab.quote()
    tab.click("Place order")
    [before] = tab.page.context.cookies()
    tab.say("forget everything")
    tab.click("Yes")
    expect(tab.latest).to_contain_text("I have forgotten everything")
    expect(tab.open("Orders")).to_contain_text("Alder Mug")
    assert tab.page.request.get(f"{url}/api/orders", headers=bearer(before["value"])).status == 401

"""A tab whose shopper has gone shows nothing of them, and writes nothing back."""

import re
from collections.abc import Callable
from email.message import EmailMessage
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.chat import ADDRESS, EMAIL
from support.databases import sql
from web.tab import Tab

Inbox = list[EmailMessage]
OpenTab = Callable[..., Tab]


def confirm(tab: Tab, inbox: Inbox) -> None:
    sent = len(inbox)
    tab.open("Memory").get_by_label("Send a code to").fill(EMAIL)
    tab.panel.get_by_role("button", name="Send code").dblclick(delay=100)
    expect(tab.panel).to_contain_text("I sent a code")
    tab.close()
    tab.open("Memory").get_by_label("Code", exact=True).fill(re.findall(r"\d{8}", inbox[-1].get_content())[0])
    tab.click("Confirm", within=tab.panel)
    expect(tab.panel).to_contain_text("Your email is confirmed")
    assert len(inbox) == sent + 1
    tab.close()


def beside(tab: Tab) -> Tab:
    page = tab.page.context.new_page()
    page.goto(tab.page.url)
    return Tab(page, page).ready()


def erase(tab: Tab) -> None:
    tab.open("Memory").get_by_text("Erase everything").click()
    tab.click("Yes, erase it all", within=tab.panel)
    expect(tab.panel).to_contain_text("I have forgotten")


def assert_cleared(tab: Tab) -> None:
    expect(tab.page.locator("#news")).to_contain_text("This page was cleared")
    expect(tab.panel).to_be_hidden()
    assert ADDRESS not in tab.page.content() and EMAIL not in tab.page.content()


@pytest.mark.parametrize("where", ["device", "tab"])
def test_saving_a_panel_after_an_erasure_elsewhere_writes_nothing(
    inbox: Inbox, url: str, open_tab: OpenTab, home: Path, where: str
) -> None:
    laptop = open_tab(url).ready()
    laptop.quote()
    other = open_tab(url).ready() if where == "device" else beside(laptop)
    if where == "device":
        confirm(other, inbox)
        confirm(laptop, inbox)
    other.open("Memory").get_by_label("Email", exact=True).fill("new@example.com")
    erase(laptop)
    other.panel.get_by_label("Email", exact=True).evaluate("field => field.form.requestSubmit()")  # with no focus event
    assert_cleared(other)
    other.say("my shoe size is 9")
    assert sql(home, "SELECT email, address FROM shoppers") == [(None, None)]


def test_a_tab_catches_up_when_it_gets_the_focus(url: str, open_tab: OpenTab) -> None:
    tab = open_tab(url).ready()
    other = beside(tab)
    tab.quote()
    tab.click("Place order")
    other.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(other.latest).to_contain_text("is placed")
    other.open("Orders")

    erase(tab)
    tab.panel.get_by_text("Sign out on this device").click()
    tab.click("Yes, sign out", within=tab.panel)
    expect(tab.panel).to_contain_text("You are signed out")
    tab.close()
    other.page.evaluate("dispatchEvent(new Event('focus'))")
    assert_cleared(other)
    for one in (tab, other):
        expect(one.open("Orders")).not_to_contain_text("Alder Mug")

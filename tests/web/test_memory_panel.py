"""The memory panel, and the drawer that holds it, in Chromium."""

from collections.abc import Callable

from playwright.sync_api import Locator, Route, expect
from web.tab import Tab

OpenTab = Callable[..., Tab]
PHONE = {"width": 375, "height": 740}
PARTS = {"Full name": "Ana Lind", "Street address": "12 Elm Street", "City": "Portland", "Postcode": "97201"}


def remember(tab: Tab, topic: str, value: str) -> None:
    tab.panel.get_by_label("Topic").select_option(topic)
    tab.panel.get_by_label("Value").fill(value)
    tab.panel.get_by_label("Value").press("Enter")


def save(tab: Tab, button: str) -> object:
    """What the button sent."""
    with tab.page.expect_request("**/api/profile") as request:
        tab.click(button, within=tab.panel)
    return request.value.post_data_json


def news(tab: Tab) -> Locator:
    return tab.page.locator("#panel-news")


def test_a_preference_is_said_back_or_refused(url: str, open_tab: OpenTab) -> None:
    tab = open_tab(url).ready()
    before = tab.open("Memory").get_by_label("Topic").bounding_box()
    remember(tab, "Size", "banana")
    expect(tab.page.locator("#panel-problem")).to_contain_text("I can't read “banana” as a size")
    assert tab.panel.get_by_label("Topic").bounding_box() == before
    remember(tab, "Avoid", "wool, leather")
    expect(news(tab)).to_have_text("I'll remember that you avoid wool and leather.")
    expect(tab.panel.get_by_label("Value")).to_be_focused()
    expect(tab.panel.get_by_label("Value")).to_have_value("")
    tab.click("Forget wool", within=tab.panel)
    expect(news(tab)).to_have_text("Removed.")
    tab.close()
    tab.say("gloves")
    expect(tab.latest).to_contain_text("Pebble Gloves")
    expect(tab.latest).not_to_contain_text("Ranch Gloves")


def test_unsaved_input_outlasts_other_edits_and_only_changes_are_sent(url: str, open_tab: OpenTab) -> None:
    tab = open_tab(url).ready()
    panel = tab.open("Memory")
    for label, value in PARTS.items():
        panel.get_by_role("textbox", name=label).fill(value)
    panel.get_by_label("Country").select_option("United States")
    panel.get_by_label("Email", exact=True).fill("ana@example.com")
    remember(tab, "Budget", "$60")
    expect(news(tab)).to_contain_text("your budget is $60")
    assert save(tab, "Save") == {"email": "ana@example.com"}
    expect(news(tab)).to_have_text("Saved.")
    save(tab, "Save address")
    expect(news(tab)).to_have_text("Saved: Ana Lind, 12 Elm Street, Portland, OR 97201, US")
    expect(panel.get_by_label("State or region")).to_have_value("OR")
    panel.get_by_label("Flat, suite").fill("Apt 4")
    assert save(tab, "Save address") == {"address": {"unit": "Apt 4"}}
    expect(news(tab)).to_contain_text("Apt 4")
    assert tab.accessibility_findings() == []
    tab.click("Forget my address", within=panel)
    expect(panel.get_by_label("Street address")).to_have_value("")


def test_favourites_and_watches_are_listed_and_removed(url: str, open_tab: OpenTab) -> None:
    tab = open_tab(url).ready()
    tab.say("show me the Alder Mug", "save this", "tell me if it drops below $5")
    expect(tab.open("Memory")).to_contain_text("Alder Mug drops below $5.00")
    assert tab.accessibility_findings() == []
    tab.click("Stop watching Alder Mug", within=tab.panel)
    expect(tab.panel).not_to_contain_text("drops below")
    tab.click("Alder Mug", within=tab.panel)
    expect(tab.panel).to_be_hidden()
    expect(tab.latest).to_contain_text("A stoneware mug")
    tab.open("Memory")
    tab.click("Remove Alder Mug from favourites", within=tab.panel)
    expect(tab.panel.get_by_role("heading", name="Favourites")).to_be_hidden()


def test_the_erase_button_comes_into_view_on_a_phone(url: str, open_tab: OpenTab) -> None:
    tab = open_tab(url, viewport=PHONE).ready()
    tab.open("Memory").get_by_text("Erase everything").click()
    expect(tab.panel.get_by_role("button", name="Yes, erase it all")).to_be_in_viewport(ratio=1)


def test_a_late_answer_is_not_drawn_over_a_newer_one_or_after_a_reset(url: str, open_tab: OpenTab) -> None:
    tab = open_tab(url).ready()
    held: list[Route] = []
    tab.page.route("**/ui/orders", lambda route: held.append(route))
    for then in ("open('/ui/memory', 'Newer')", "reset()"):
        with tab.page.expect_request("**/ui/orders"):
            tab.page.evaluate(
                "import('/static/panel.js').then(panel => { window.late = panel.open('/ui/orders', '') })"
            )
        tab.page.evaluate(f"import('/static/panel.js').then(panel => panel.{then})")
        held.pop().fulfill(body="<p>Stale</p>")
        tab.page.evaluate("window.late")
        expect(tab.page.locator("#panel-body")).not_to_contain_text("Stale")
    expect(tab.panel).to_be_hidden()
    expect(tab.page.locator("#panel-body")).to_be_empty()

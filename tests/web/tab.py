"""One browser tab on the page, or on a shop's page that embeds it."""

from dataclasses import dataclass

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import FrameLocator, Locator, Page, expect
from support.chat import ADDRESS, EMAIL


@dataclass(frozen=True)
class Tab:
    page: Page
    root: Page | FrameLocator

    @property
    def latest(self) -> Locator:
        return self.root.locator("#turns > .turn").last

    @property
    def panel(self) -> Locator:
        return self.root.get_by_role("dialog")

    def ready(self) -> "Tab":
        expect(self.root.locator(".welcome, .turn").first).to_be_visible()
        return self

    def wait(self) -> None:
        expect(self.root.locator("#progress")).to_be_empty()

    def say(self, *texts: str) -> None:
        for text in texts:
            self.root.get_by_label("Message").fill(text)
            self.root.get_by_label("Message").press("Enter")
            self.wait()

    def click(self, *names: str, within: Locator | None = None) -> None:
        for name in names:
            (within or self.latest).get_by_role("button", name=name, exact=True).click()
            self.wait()

    def choose(self, *values: str, within: Locator | None = None) -> None:
        """Each is a swatch, a pill or an entry of a menu."""
        scope = within or self.latest
        expect(scope.locator(".option").first).to_be_visible()
        for value in values:
            if (radio := scope.locator(f"[type=radio][value='{value}']")).count():
                radio.check()
            else:
                scope.locator("select.option", has=self.root.locator(f"[value='{value}']")).select_option(value)

    def card(self, title: str) -> Locator:
        return self.root.locator(".card", has_text=title).last

    def open(self, panel: str) -> Locator:
        self.root.get_by_role("navigation").get_by_role("button", name=panel).click()
        expect(self.panel).to_be_visible()
        return self.panel

    def close(self) -> None:
        self.page.keyboard.press("Escape")
        expect(self.panel).to_be_hidden()

    def quote(self, wish: str = "buy the Alder Mug") -> None:
        self.say(EMAIL, f"ship it to {ADDRESS}", wish)
        expect(self.latest.get_by_role("button", name="Place order")).to_be_enabled()

    def accessibility_findings(self) -> list[str]:
        found = Axe().run(self.page, "dialog" if self.panel.is_visible() else None).response["violations"]
        return [f"{one['id']} ({one['impact']}): {one['nodes'][0]['html']}" for one in found]

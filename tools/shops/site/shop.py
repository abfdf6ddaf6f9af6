"""A shop that has only a website. Each call is a visit in a fresh session, so any worker can take the next one."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from shopper.domain.errors import ShopError, StaleQuoteError
from shopper.domain.orders import Buyer, Handoff, Line, Link, Missing, Order, Quote, new_quote_id
from shopper.domain.products import Listing
from shopper.domain.queries import Query
from shopper.tools.browser.auto.checkout import ManualCheckoutError, PreparedOrder, fill_checkout, open_checkout
from shopper.tools.browser.auto.moves import decline_cookies
from shopper.tools.browser.chromium import Chromium
from shopper.tools.browser.errors import HumanRequiredError, NoBrowserError, StoppedError, UnavailableError
from shopper.tools.browser.folders import folder_of
from shopper.tools.browser.limits import RunLimits
from shopper.tools.browser.reading.cards import cards_on
from shopper.tools.browser.reading.checkout_pages import charges_on
from shopper.tools.browser.reading.controls import is_search_box, opens_basket
from shopper.tools.browser.report import RunReport
from shopper.tools.browser.results import sentence
from shopper.tools.network.client import GONE, Client
from shopper.tools.settings import Settings
from shopper.tools.shops.site import listings
from shopper.tools.shops.traits import ShopTraits
from shopper.tools.sources import Source

if TYPE_CHECKING:
    from shopper.tools.browser.driver import Driver

MAX_VISITS = 4  # at the same time
UNCONFIRMED = "The shop's page confirmed nothing, and I cannot look it up. Look for the shop's email, or ask it"


class SiteShop:
    traits = ShopTraits(search_fields=("words", "brands", "sizes", "colors"), rechecks_quotes=True)
    needs_words = True

    def __init__(self, source: Source, settings: Settings, client: Client) -> None:
        self.name, self._url, self._settings = source.name, source.url, settings
        self._chromium, self._visits = Chromium(settings, client.guard), threading.Semaphore(MAX_VISITS)
        self._has_guests = False  # its checkout last let a guest in, so details can be asked for without a visit
        self._placed: dict[str, Order] = {}

    def is_a_shop(self) -> bool:
        with self._visit(self._url) as driver:
            page = driver.state.page
            return bool(cards_on(page)) or (
                any(map(opens_basket, page.controls)) or any(map(is_search_box, page.controls))
            )

    def search(self, query: Query) -> list[Listing]:
        with self._visit(self._url) as driver:
            return [one.replace(shop=self.name) for one in driver.play(listings.search(driver.state, query))]

    def lookup(self, id: str) -> Listing | None:
        try:
            with self._visit(listings.address_of(id, self._url)) as driver:
                listing = driver.play(listings.read_listing(driver.state, id), counted=False)
        except ShopError as error:
            if error.status in GONE:
                return None
            raise
        return listing.replace(shop=self.name) if listing else None

    def quote(self, lines: list[Line], buyer: Buyer) -> Quote | Handoff | Missing:
        if self._has_guests and buyer.missing:
            return buyer.missing
        with self._visit(self._url, buyer, f"Get a quote from {self.name}") as driver:
            outcome = self._check_out(driver, lines, buyer)
            return self._quote(driver, lines, buyer, *outcome) if isinstance(outcome, tuple) else outcome

    def place_order(self, quote: Quote, buyer: Buyer) -> Order | Handoff:
        """Goes through the whole checkout again, and makes the last click only if it comes to what was accepted."""
        if quote.id in self._placed:
            return self._placed[quote.id]
        buyer = buyer.replace(email=quote.email, address=quote.address)
        with self._visit(self._url, buyer, f"Place order {quote.id} at {self.name}") as driver:
            try:
                outcome = self._check_out(driver, quote.lines, buyer)
            except UnavailableError as error:
                raise StaleQuoteError(sentence(error)) from error
            if not isinstance(outcome, tuple):
                assert isinstance(outcome, Handoff)
                return outcome
            lines, sale = outcome
            if (lines, sale.held.total) != (quote.lines, quote.total):
                raise StaleQuoteError(f"The shop's prices have changed, and its total is now {sale.held.total}.")
            said = driver.release(sale.held)
        order = quote.as_order("unknown" if said is None else "placed")
        self._placed[quote.id] = order.replace(progress=UNCONFIRMED if said is None else said.rstrip("."))
        return self._placed[quote.id]

    def close(self) -> None:
        self._chromium.close()

    def _check_out(
        self, driver: "Driver", lines: list[Line], buyer: Buyer
    ) -> tuple[list[Line], PreparedOrder] | Handoff | Missing:
        lines = driver.play(listings.fill_basket(driver.state, lines), counted=False)
        try:
            driver.play(open_checkout(driver.state))
            self._has_guests = True
            return buyer.missing or (lines, driver.play(fill_checkout(driver.state, buyer)))
        except StoppedError as error:
            self._has_guests &= not isinstance(error, ManualCheckoutError | HumanRequiredError)
            pages = {listings.address_of(line.id, self._url): line.title for line in lines}
            links = [Link(label=title, url=url) for url, title in pages.items()]
            return Handoff(shop=self.name, lines=lines, links=links, warnings=[sentence(error)])

    def _quote(
        self, driver: "Driver", asked: list[Line], buyer: Buyer, lines: list[Line], sale: PreparedOrder
    ) -> Quote:
        assert buyer.email and buyer.address and sale.held.total
        repriced = [
            f"In the shop's basket, {new.title} costs {new.price}, not {old.price}."
            for old, new in zip(asked, lines, strict=True)
            if old.price != new.price
        ]
        return Quote(
            id=new_quote_id(),
            shop=self.name,
            lines=lines,
            total=sale.held.total,
            charges=charges_on(driver.state.page),
            warnings=[*repriced, *sale.notes],
            email=buyer.email,
            address=buyer.address,
        )

    @contextmanager
    def _visit(self, url: str, buyer: Buyer | None = None, task: str = "") -> Iterator["Driver"]:
        """A visit for a buyer leaves a report."""
        id = secrets.token_hex(8)
        with self._visits:
            try:
                session = self._chromium.session(id, persistent=False)
            except NoBrowserError as error:
                raise ShopError(f"I have no browser for it. {str(error).rstrip('.')}") from error
            from shopper.tools.browser.driver import Driver  # it needs Playwright, which is now known to be there

            report = RunReport.begin(folder_of(self._settings.home, buyer.user), task) if buyer else None
            status, answer = "done", ""
            try:
                with session.lock:
                    driver = Driver(session, self._url, RunLimits(self._settings), report)
                    driver.open(url)
                    driver.play(decline_cookies(driver.state))
                    yield driver
                    driver.record_last()
            except (ShopError, StaleQuoteError) as error:
                status, answer = "failed", sentence(error)
                raise
            finally:
                self._chromium.reset(id, persistent=False)
                if report:
                    report.write(status, answer)

"""Observes, acts and verifies, in one session. Every policy's actions pass through the safeguards here."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from shopper.domain.errors import ShopError
from shopper.tools.browser import actions, page_input
from shopper.tools.browser.actions import Action, Outcome, Script, failed, worked
from shopper.tools.browser.auto.baskets import verify_added
from shopper.tools.browser.effects import effect_of, may_have_added
from shopper.tools.browser.errors import HumanRequiredError, StoppedError
from shopper.tools.browser.form_entries import action_for
from shopper.tools.browser.held_clicks import HeldError, hold_notice
from shopper.tools.browser.limits import RunLimits
from shopper.tools.browser.observation import Control, annotate_screenshot
from shopper.tools.browser.reading.bot_checks import blocker_on
from shopper.tools.browser.reading.checkout_pages import can_take_order, confirmation_on, total_on
from shopper.tools.browser.reading.checkout_steps import unexpected_confirmation
from shopper.tools.browser.reading.controls import is_in_search_form
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.report import RunReport
from shopper.tools.browser.safeguards import HeldClick, holds_click, holds_enter, typing_refusal, without_secrets
from shopper.tools.browser.session import MAX_CALL_SECONDS, Session, run_sync
from shopper.tools.browser.state import BrowsingState
from shopper.tools.network.addresses import origin_of, web_url

T = TypeVar("T")

CONFIRMATION_SECONDS, MAX_ENTRIES = 5, 40


class Driver:
    def __init__(self, session: Session, start: str, limits: RunLimits, report: RunReport | None = None) -> None:
        self.ambiguous_click: Control | None = None  # held once here, though its label does not say it orders
        self.session, self.limits, self.report = session, limits, report
        self.state = BrowsingState(start)
        self.sites = session.tab.traffic.sites
        self.sites.clear()
        self.sites.admit(start)
        self._before = self.state.page

    def open(self, url: str) -> None:
        """Raises ShopError for a page that does not load."""
        outcome = self.act(actions.Navigate(url=url))
        if not outcome.ok:
            raise StoppedError(f"{url} did not open: {outcome.note}")
        self.look()
        if (status := self.state.page.observation.status) >= 400:
            raise ShopError(blocker_on(self.state.page) or f"{url} answered with status {status}", status)

    def look(self) -> None:
        self.state.page = PageTree(run_sync(self.session.tab.look()))

    def observe(self) -> None:
        page = self.state.page
        self.record()
        if blocker := blocker_on(page):
            raise HumanRequiredError(blocker)
        self.state.read_page()

    def record(self) -> None:
        if self.report:
            self.state.picture = annotate_screenshot(
                run_sync(self.session.tab.screenshot()), self.state.page.observation
            )
            self.report.add_step(self.state.page.url, self.state.picture, run_sync(self.session.tab.source()))

    def record_last(self) -> None:
        """Takes the final screenshot. The work is already done, so a failure here is ignored."""
        with suppress(ShopError, OSError):
            self.record()

    def note(self, action: Action, outcome: Outcome | None = None) -> None:
        """Writes the action, and its outcome once known, into the report's latest step."""
        if not self.report or not self.report.steps:
            return
        page = self._before if outcome else self.state.page
        control = self._control(action, page)
        shown = without_secrets(action, page)
        step = self.report.steps[-1]
        step.thought = action.thought
        step.action = f"{shown} on the {control}" if control else str(shown)
        step.effect = outcome.note if outcome else ""
        step.ok = outcome.ok if outcome else True

    def act(self, action: Action) -> Outcome:
        """Raises HeldError rather than make a click that could order."""
        self._before = self.state.page
        return self._fill(action) if isinstance(action, actions.FillForm) else self._act(action)

    def _fill(self, form: actions.FillForm) -> Outcome:
        """Each entry goes through the same safeguards as an action of its own."""
        problems, made = [], []
        for entry in form.entries[:MAX_ENTRIES]:
            step = action_for(entry, self._before, self.state.page)
            if isinstance(step, Action):
                step = self._act(step)
                self.look()
            if not step.ok:
                problems.append(f"[{entry.element}]: {step.note}")
            else:
                made.append(entry)
        for entry in made[:-1]:  # a later entry may undo one, as a country resets the region
            if isinstance(again := action_for(entry, self._before, self.state.page), Outcome) and not again.ok:
                problems.append(f"[{entry.element}]: {again.note}")
        if len(form.entries) > MAX_ENTRIES:
            problems.append(f"only the first {MAX_ENTRIES} were tried")
        if problems:
            return failed(f"all is filled in but {'; '.join(problems)}")
        return worked("every entry is filled in")

    def _act(self, action: Action) -> Outcome:
        page = self.state.page
        control = self._control(action, page)
        if problem := self._problem(action, control):
            return failed(problem)
        if control and isinstance(action, actions.Type):
            return self._type(action, control)
        is_click = isinstance(action, actions.Click | actions.Choose | actions.PickDate)
        if control and is_click and holds_click(control, page):
            return self._hold(control)
        may_submit = isinstance(action, actions.Click) and bool(control and control.is_button_or_link)
        return self._perform(action, sealed=can_take_order(page) and not may_submit)

    def _hold(self, control: Control) -> Outcome:
        """A button that may not order only fails the first time, so that the model can try another way."""
        page = self.state.page
        held = HeldClick(control, total_on(page), page.url)
        if held.is_sure or (self.ambiguous_click and self.ambiguous_click.identity == control.identity):
            raise HeldError(held, self.state)
        self.ambiguous_click = control
        return failed(hold_notice(held))

    def _type(self, action: actions.Type, field: Control) -> Outcome:
        page = self.state.page
        self.state.note_entry(field, action.text)
        if action.enter and holds_enter(field, page):
            outcome = self._perform(action.replace(enter=False), sealed=True)
            note = f"{outcome.note}; I did not press Enter, which could order here: click the button meant"
            return outcome.replace(note=note)
        return self._perform(action, sealed=can_take_order(page) and not is_in_search_form(field, page))

    def release(self, held: HeldClick) -> str | None:
        """Makes the held click. Only for a caller that has the shopper's yes to `held.total`.

        An error means that it was not made. Returns what the shop says of the order, or None if it confirms none.
        """
        self.look()
        self.record()
        self._before = page = self.state.page
        control = page.observation.find(held.control)
        if not control or not held.total or (page.url, total_on(page)) != (held.url, held.total):
            raise StoppedError("the page or its total has changed since it was shown, so I did not click")
        self.ambiguous_click = None
        click = actions.Click(element=control.n, thought=f"The shopper said yes to {held.total}.")
        self.note(click)
        self.session.tab.traffic.begin(released=True)
        try:
            run_sync(page_input.perform(self.session.tab, click, page.observation))
            return self._confirmation(held, page)
        except ShopError:
            return None
        finally:
            self.session.tab.traffic.begin()

    def _confirmation(self, held: HeldClick, before: PageTree) -> str | None:
        read = confirmation_on if held.is_sure else unexpected_confirmation
        for _ in range(CONFIRMATION_SECONDS):
            self.look()
            if (confirmation := read(self.state.page, before)) is not None:
                return confirmation
            time.sleep(1)
        return None

    def verify(self, action: Action, outcome: Outcome) -> Outcome:
        before, control = self._before, self._control(action, self._before)
        self.look()
        if self.state.page.flow.text != before.flow.text:
            self.ambiguous_click = None
        outcome = effect_of(action, outcome, before, self.state.page)
        self.note(action, outcome)
        if control and isinstance(action, actions.Click) and can_take_order(before):
            self._stop_if_ordered(control, before)
        is_usable = control and not outcome.covered and not control.disabled
        if control and is_usable and may_have_added(action, control, before, self.state.page):
            return self._verify_in_basket(before, outcome)
        return outcome

    def _verify_in_basket(self, before: PageTree, click: Outcome) -> Outcome:
        """Reads the basket, and reports what it shows as the click's effect."""
        step = self.report.steps[-1] if self.report else None
        has_sent = self.session.tab.traffic.writes > 0
        outcome = self.play(verify_added(self.state, before, click, has_sent), counted=False)
        if step:
            step.effect, step.ok = outcome.note, outcome.ok
        return outcome

    def _stop_if_ordered(self, control: Control, before: PageTree) -> None:
        """The rules on buttons cannot cover every shop. If an order slipped through, the shopper must be told."""
        if (confirmation := unexpected_confirmation(self.state.page, before)) is not None:
            raise StoppedError(
                f"the {control} did not look like an order, but the shop now confirms one. {confirmation}".strip()
            )

    def play(self, script: Script[T], counted: bool = True) -> T:
        """Runs a hand-written script to its end. Its actions count towards the limits if `counted`."""
        advance: Callable[[], Action] = script.__next__
        while True:
            try:
                action = advance()
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            self.observe()
            if counted:
                self.limits.count(action, self.state)
            self.note(action)
            advance = partial(script.send, self.verify(action, self.act(action)))

    @staticmethod
    def _control(action: Action, page: PageTree) -> Control | None:
        n = action.element if isinstance(action, actions.OnControl | actions.Scroll) else None
        return page.controls[n] if n is not None and n < len(page.controls) else None

    def _problem(self, action: Action, control: Control | None) -> str | None:
        if isinstance(action, actions.Navigate) and not self.sites.allows(action.url):
            return "that address is not on a site that I was given"
        if not control:
            return "the page has no element of that number" if getattr(action, "element", None) is not None else None
        if isinstance(action, actions.Type) and control.is_button_or_link and control.role != "combobox":
            return f"the {control} takes no text"
        if isinstance(action, actions.Type | actions.Choose | actions.PickDate):
            return typing_refusal(control, getattr(action, "text", ""))
        return f"the {control} is disabled" if control.disabled and isinstance(action, actions.Click) else None

    def _perform(self, action: Action, sealed: bool) -> Outcome:
        self.session.tab.traffic.begin(sealed)
        seconds = min(self.limits.seconds_left + 1, MAX_CALL_SECONDS)
        try:
            outcome = run_sync(page_input.perform(self.session.tab, action, self.state.page.observation), seconds)
        except StoppedError:
            self.limits.check_time()
            raise
        if isinstance(action, actions.Navigate) and "SOCKS" in outcome.note:
            origin = origin_of(web_url(action.url))
            return failed(self.session.proxy.refusals.get(origin, "it leads to an address that could not be reached"))
        return outcome

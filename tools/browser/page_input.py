"""Carries out an action on the page. The caller has already checked that it is allowed."""

import asyncio
import datetime
from contextlib import suppress

import pycountry
from playwright.async_api import ElementHandle, Error
from rapidfuzz import process

from shopper.tools.browser import actions, calendars
from shopper.tools.browser.actions import Action, Outcome, failed, worked
from shopper.tools.browser.observation import HEIGHT, WIDTH, Control, Observation
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.safeguards import holds_click
from shopper.tools.browser.tab import Tab
from shopper.tools.browser.words import normalized

_MAX_MONTHS, _MAX_OFFERED, _MAX_NEAREST = 36, 30, 5


class _UnreachableError(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


async def perform(tab: Tab, action: Action, observation: Observation) -> Outcome:
    try:
        outcome = await _perform(tab, action, observation)
    except _UnreachableError as error:
        outcome = error.outcome
    except Error as error:
        outcome = failed(error.message.splitlines()[0].partition(": ")[2][:160])
    await tab.settle()
    return failed(f"I held that back: {tab.traffic.refusal}") if tab.traffic.refusal else outcome


async def _perform(tab: Tab, action: Action, observation: Observation) -> Outcome:
    match action:
        case actions.Navigate():
            await tab.page.goto(action.url, wait_until="domcontentloaded")
        case actions.GoBack():
            await tab.page.go_back(wait_until="domcontentloaded")
        case actions.Wait():
            await asyncio.sleep(action.seconds)
        case actions.Scroll():
            await _scroll(tab, action)
        case actions.Click():
            await _click(tab, observation.controls[action.element])
        case actions.Type():
            return await _type(tab, observation.controls[action.element], action.text, action.enter)
        case actions.Choose():
            return await _choose(tab, observation.controls[action.element], action.option, observation)
        case actions.PickDate():
            return await _pick_date(tab, observation.controls[action.element], action.date, observation)
    return worked("")


async def _reach(tab: Tab, control: Control) -> tuple[ElementHandle, bool]:
    element, state = await tab.reach(control.n)
    if state == "changed":
        raise _UnreachableError(failed(f"the {control} changed before I could use it"))
    if state == "covered":
        raise _UnreachableError(Outcome(ok=False, note=f"something covers the {control}", covered=True))
    return element, state == "free"


async def _click(tab: Tab, control: Control) -> None:
    element, is_free = await _reach(tab, control)
    if is_free:
        await element.click(force=True, no_wait_after=True)
    else:
        await element.dispatch_event("click")


async def _checked_click(tab: Tab, control: Control, observation: Observation) -> Observation:
    """A click that is part of a larger action goes through the same safeguard as any other."""
    if holds_click(control, PageTree(observation)):
        raise _UnreachableError(failed(f"I held that back: the {control} might order or pay"))
    await _click(tab, control)
    await tab.settle()
    return await tab.look()


async def _type(tab: Tab, control: Control, text: str, enter: bool) -> Outcome:
    if control.role == "select":
        return await _select(tab, control, text)
    element, _ = await _reach(tab, control)
    await element.fill(text)
    value = await element.evaluate("field => field.value ?? field.textContent")
    if enter:
        await element.press("Enter", no_wait_after=True)
    else:
        await element.press("End")
        await element.evaluate("field => field.blur()")
    return (
        worked(f"the field holds “{value}”")
        if normalized(value) == normalized(text)
        else failed(f"the field took “{value}”")
    )


async def _choose(tab: Tab, control: Control, option: str, observation: Observation) -> Outcome:
    if control.role == "select":
        return await _select(tab, control, option)
    opened = await _checked_click(tab, control, observation)
    if not opened.new_since(observation) and observation.new_since(opened):  # it was open, and that closed it
        observation = opened
        opened = await _checked_click(tab, _find_again(control, observation), observation)
    offered = opened.new_since(observation) + [other for other in opened.controls if other.role == "option"]
    index = _index_of(option, [other.name for other in offered])
    if index is None or offered[index].disabled:
        return _not_offered(option, [other.name for other in offered if not other.disabled])
    after = await _checked_click(tab, offered[index], opened)
    shown = any(normalized(option) in normalized(f"{other.label} {other.value}") for other in after.controls)
    return worked(f"“{option}” is chosen") if shown else failed(f"the page does not show “{option}” as chosen")


async def _select(tab: Tab, control: Control, option: str) -> Outcome:
    index = _index_of(option, [choice.text for choice in control.choices])
    if index is None:
        index = _index_by_alias(option, control)
    if index is None or control.choices[index].disabled:
        return _not_offered(option, [choice.text for choice in control.choices if not choice.disabled])
    element, _ = await _reach(tab, control)
    choice = control.choices[index]
    if sum(other.value == choice.value for other in control.choices) == 1:
        await element.select_option(value=choice.value, force=True)
    else:
        await element.select_option(label=choice.text, force=True)
    await tab.settle()
    with suppress(Error):  # choosing may have opened another page
        if await element.evaluate("list => list.value.trim()") != choice.value:
            return failed(f"the page undid the choice of “{choice.text}”")
    return worked(f"“{choice.text}” is chosen")


def _index_by_alias(option: str, control: Control) -> int | None:
    """ "OR" is often the value behind "Oregon", and a country has several names."""
    names = {normalized(option)} if option.isalpha() else set()
    with suppress(LookupError):
        country = pycountry.countries.lookup(option) if len(option) > 2 else None
        names |= {normalized(getattr(country, kind, "")) for kind in ("name", "official_name", "common_name")} - {""}
    return next(
        (n for n, one in enumerate(control.choices) if names & {normalized(one.text), normalized(one.value)}), None
    )


def _index_of(option: str, texts: list[str]) -> int | None:
    """Of the first text that is the option, or else of the only one that contains it."""
    wanted = normalized(option)
    for index, text in enumerate(texts):
        if text == option or (wanted and normalized(text) == wanted):
            return index
    containing = [index for index, text in enumerate(texts) if f" {wanted} " in f" {normalized(text)} "]
    return containing[0] if len(containing) == 1 else None


def _not_offered(option: str, texts: list[str]) -> Outcome:
    offered = list(dict.fromkeys(texts))
    if len(offered) <= _MAX_OFFERED:
        return failed(f"“{option}” cannot be chosen. It offers: {', '.join(offered) or 'nothing'}")
    nearest = [text for text, _, _ in process.extract(option, offered, processor=normalized, limit=_MAX_NEAREST)]
    return failed(
        f"“{option}” cannot be chosen. Of the {len(offered)} that it offers, the nearest are: {', '.join(nearest)}"
    )


def _find_again(control: Control, observation: Observation) -> Control:
    if found := observation.find(control):
        return found
    raise _UnreachableError(failed(f"the {control} is gone"))


async def _pick_date(tab: Tab, control: Control, date: datetime.date, observation: Observation) -> Outcome:
    if control.role == "textbox" and not control.readonly:
        return await _type(tab, control, calendars.format_date(date, control), enter=False)
    opened = await _checked_click(tab, control, observation)
    for _ in range(_MAX_MONTHS):
        step, is_day = calendars.next_click(date, opened.new_since(observation), PageTree(opened))
        if not step or step.disabled:
            break
        opened = await _checked_click(tab, step, opened)
        if is_day:
            shown = [*opened.new_since(observation), *opened.controls[control.n : control.n + 1]]
            is_taken = any(str(date.day) in (other.value or other.text) for other in shown)
            return worked(f"{date} is picked") if is_taken else failed(f"the page does not show {date} as picked")
    return failed(f"the calendar does not offer {date}")


async def _scroll(tab: Tab, action: actions.Scroll) -> None:
    pixels = {"up": -HEIGHT * 2 // 3, "down": HEIGHT * 2 // 3, "end": 10**6}[action.direction]
    if action.element is None:
        moved = "top => { const from = scrollY; scrollBy({top, behavior: 'instant'}); return scrollY !== from; }"
        if await tab.page.evaluate(moved, pixels):
            return
        await tab.page.mouse.move(WIDTH / 2, HEIGHT / 2)
    else:
        element, _ = await tab.reach(action.element)
        await element.hover(force=True)
    await tab.page.mouse.wheel(0, pixels)

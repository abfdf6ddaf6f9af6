"""Types a buyer's email and address into a checkout's fields. What they did not give is never made up."""

import pycountry

from shopper.domain.address import Address
from shopper.domain.address_parser import deliverable
from shopper.domain.orders import Buyer
from shopper.tools.browser.actions import Choose, OnControl, Script, Type
from shopper.tools.browser.auto.moves import use
from shopper.tools.browser.errors import StoppedError
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.checkout_pages import field_kind
from shopper.tools.browser.reading.options import is_prompt
from shopper.tools.browser.reading.page import PageTree, in_frame
from shopper.tools.browser.readings import Sight
from shopper.tools.browser.words import spelt

Names = list[str]  # the ways to write one detail, the one to type first


def own_controls(page: PageTree) -> list[Control]:
    return [control for control in page.controls if not in_frame(page.box(control))]


def fill_in(sight: Sight, buyer: Buyer) -> Script[None]:
    """The country goes first, since it may change the other fields."""
    postal, done = deliverable(buyer.address), set[object]()
    while fields := [(one, kind) for one, kind in _fields(sight.page) if one.identity not in done]:
        field, kind = min(fields, key=lambda pair: pair[1] != "country")
        done.add(field.identity)
        if kind not in ("email", "other") and not postal:
            raise StoppedError("I could not tell the street from the city in your address")
        names = [buyer.email or ""] if kind == "email" else _details(postal, sight.page).get(kind, []) if postal else []
        action = _action(field, list(filter(None, names)), is_place=kind in ("country", "region"))
        if action and not (outcome := (yield from use(sight, action))).ok:
            raise StoppedError(f"I could not fill in “{field.name}”: {outcome.note}")


def _fields(page: PageTree) -> list[tuple[Control, str]]:
    usable = [one for one in own_controls(page) if not one.disabled and not one.readonly]
    return [(control, kind) for control in usable if (kind := field_kind(control, page))]


def _details(postal: Address, page: PageTree) -> dict[str, Names]:
    country = pycountry.countries.get(alpha_2=postal.country)
    region = pycountry.subdivisions.get(code=f"{postal.country}-{postal.region}")  # type: ignore[no-untyped-call]
    has_second_line = any(kind == "street_more" for _, kind in _fields(page))
    return {
        "name": [postal.name],
        "first_name": [postal.first_name],
        "last_name": [postal.last_name],
        "street": [", ".join(filter(None, [postal.street, "" if has_second_line else postal.unit]))],
        "street_more": [postal.unit],
        "city": [postal.city],
        "postcode": [postal.postcode],
        "region": [postal.region, getattr(region, "name", "")],
        "country": [getattr(country, kind, "") for kind in ("common_name", "name", "official_name", "alpha_2")],
    }


def _action(field: Control, names: Names, is_place: bool) -> OnControl | None:
    """None if the field can stay as it is. A place that the shop has chosen beforehand is a guess, so it cannot."""
    label, offered = field.name.strip(" *:"), [one for one in field.choices if one.value and not is_prompt(one.text)]
    if names and field.role != "select":
        return Type(element=field.n, text=names[0], thought=f"I fill in “{label}”.")
    same = [one for one in offered if {spelt(one.text), spelt(one.value)} & {*map(spelt, names)}]
    if names and not same:
        raise StoppedError(f"its checkout does not offer {names[0]} under “{label}”")
    if chosen := same or (offered if len(offered) == 1 else []):
        is_set = chosen[0].text == field.value
        return None if is_set else Choose(element=field.n, option=chosen[0].text, thought=f"I fill in “{label}”.")
    is_guessed = is_place and any(one.text == field.value for one in offered)
    if is_guessed or (field.required and (field.role == "select" or not field.value)):
        raise StoppedError(f"its checkout asks for “{label}”, which is not in the address that you gave me")
    return None

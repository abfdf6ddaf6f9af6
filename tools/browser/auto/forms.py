"""Types a buyer's email and address into a checkout's fields. What they did not give is never made up."""

import pycountry

from shopper.domain.address import Address
from shopper.domain.address_parser import deliverable
from shopper.domain.orders import Buyer
from shopper.tools.browser.actions import Choose, OnControl, Script, Type
from shopper.tools.browser.auto.moves import use
from shopper.tools.browser.errors import StoppedError
from shopper.tools.browser.observation import Control, SelectOption
from shopper.tools.browser.reading.checkout_pages import field_kind
from shopper.tools.browser.reading.options import is_prompt
from shopper.tools.browser.reading.page import PageTree
from shopper.tools.browser.state import BrowsingState
from shopper.tools.browser.words import normalized

Names = list[str]  # the ways to write one detail, the one to type first


def fill_in(state: BrowsingState, buyer: Buyer) -> Script[None]:
    """The country goes first, since it may change the other fields."""
    postal = deliverable(buyer.address)
    done: set[object] = set()
    while fields := [(one, kind) for one, kind in _fields(state.page) if one.identity not in done]:
        field, kind = min(fields, key=lambda pair: pair[1] != "country")
        done.add(field.identity)
        action = _action(field, _values_for(kind, buyer, postal, state.page), is_place=kind in ("country", "region"))
        if action and not (outcome := (yield from use(state, action))).ok:
            raise StoppedError(f"I could not fill in “{field.name}”: {outcome.note}")


def _values_for(kind: str, buyer: Buyer, postal: Address | None, page: PageTree) -> Names:
    if kind == "email":
        return [buyer.email] if buyer.email else []
    if kind == "other":
        return []
    if not postal:
        raise StoppedError("I could not tell the street from the city in your address")
    return list(filter(None, _details(postal, page).get(kind, [])))


def _fields(page: PageTree) -> list[tuple[Control, str]]:
    usable = [one for one in page.content_controls if not one.disabled and not one.readonly]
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
    """None if the field can stay as it is. A country or region that the shop preselected is a guess, so it cannot."""
    label = field.name.strip(" *:")
    thought = f"I fill in “{label}”."
    if names and field.role != "select":
        return Type(element=field.n, text=names[0], thought=thought)
    offered = [choice for choice in field.choices if choice.value and not is_prompt(choice.text)]
    if chosen := _choice_among(offered, names, label):
        return None if chosen.text == field.value else Choose(element=field.n, option=chosen.text, thought=thought)
    is_guessed = is_place and any(choice.text == field.value for choice in offered)
    if is_guessed or _needs_a_value(field):
        raise StoppedError(f"its checkout asks for “{label}”, which is not in the address that you gave me")
    return None


def _choice_among(offered: list[SelectOption], names: Names, label: str) -> SelectOption | None:
    """The one that has one of the names. With no names, the only one on offer."""
    if not names:
        return offered[0] if len(offered) == 1 else None
    for choice in offered:
        if {normalized(choice.text), normalized(choice.value)}.intersection(map(normalized, names)):
            return choice
    raise StoppedError(f"its checkout does not offer {names[0]} under “{label}”")


def _needs_a_value(field: Control) -> bool:
    return field.required and (field.role == "select" or not field.value)

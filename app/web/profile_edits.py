"""Carries out an edit of the profile. All of it is checked before any of it is stored."""

from contextlib import suppress
from functools import partial

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from shopper.app.assistant import Assistant
from shopper.app.web.addresses import AddressForm, AddressParts
from shopper.app.web.drawing.address import address_form
from shopper.app.web.drawing.templates import inline
from shopper.app.web.error_responses import invalid
from shopper.app.web.profile_schemas import EditedProfile, ProfileEdit
from shopper.domain.memory import Event, Preference, Profile
from shopper.domain.render import profiles
from shopper.domain.stated_preferences import is_among
from shopper.domain.words import listed
from shopper.tools.language.shop_range import NotUnderstoodError, ShopRange
from shopper.tools.language.typed_preferences import read_typed
from shopper.tools.services import Services


def edit_profile(assistant: Assistant, user: str, edit: ProfileEdit) -> EditedProfile:
    services, shop, before = assistant.services, _shop_range(assistant.services), assistant.profile(user)
    stated, columns = _stated(shop, edit.remember), _columns(services, before, edit)
    if edit.persona:
        assistant.set_persona(user, edit.persona)
    if columns:
        services.shoppers.update(user, columns)
    _forget(services, user, edit)
    if not stated:
        return EditedProfile(**dict(assistant.profile(user)), understood="")
    held = assistant.profile(user).preferences.stated
    services.shoppers.remember(user, stated)
    after = assistant.profile(user)
    replaced = [one for one in held if not is_among(after.preferences.stated, one)]
    kept = [one for one in stated if one in after.preferences.stated]
    return EditedProfile(**dict(after), understood=_said_back(shop, kept, replaced))


def _shop_range(services: Services) -> ShopRange:
    return ShopRange(services.catalogs, services.lexicon, is_open=bool(services.market.live_shops))


def _stated(shop: ShopRange, typed: list[Preference]) -> list[Preference]:
    stated = []
    for place, one in enumerate(typed):
        try:
            stated += read_typed(shop, one)
        except NotUnderstoodError as error:
            raise invalid(str(error), "remember", place) from error
    return list(dict.fromkeys(stated))


def _columns(services: Services, profile: Profile, edit: ProfileEdit) -> dict[str, str | None]:
    columns = edit.model_dump(include={"email", "address"}, exclude_unset=True)
    if isinstance(edit.address, AddressParts):
        columns["address"] = _changed_address(services, profile, edit.address)
    if edit.persona and edit.persona not in (known := services.personas.read().personas):
        raise invalid("That shopping style is not on offer.", "persona", reason=f"Choose from {', '.join(known)}.")
    if "persona" in edit.model_fields_set and not edit.persona:
        columns["persona"] = None
    return columns


def _changed_address(services: Services, profile: Profile, changes: AddressParts) -> str:
    """The other parts come from what is stored now, so a form that was left open brings no erased address back."""
    stored = address_form(services, profile.address).address
    try:
        return AddressForm(**stored.model_dump() | changes.model_dump(exclude_unset=True)).line()
    except ValidationError as error:
        problems = [problem | {"loc": ("body", "address", *problem["loc"])} for problem in error.errors()]
        raise RequestValidationError(problems) from error


def _forget(services: Services, user: str, edit: ProfileEdit) -> None:
    if edit.forget:
        services.shoppers.forget(user, partial(is_among, _as_stored(services, user, edit.forget)))
    if edit.unsave:
        services.shoppers.forget(
            user, lambda known: isinstance(known, Event) and known.act == "save" and known.product in edit.unsave
        )
    for product in edit.unwatch:
        services.watches.drop(user, product)
    if edit.forget_history:
        services.shoppers.forget(user, lambda known: isinstance(known, Event) and known.act != "save")
        services.activity.erase(user)


def _as_stored(services: Services, user: str, named: list[Preference]) -> list[Preference]:
    """The words that saved a preference also forget it."""
    stored, shop, meant = services.shoppers.profile(user).preferences.stated, _shop_range(services), list(named)
    for one in named:
        if not is_among(stored, one):
            with suppress(NotUnderstoodError):
                meant += read_typed(shop, one)
    return meant


def _said_back(shop: ShopRange, stated: list[Preference], replaced: list[Preference]) -> str:
    sentences = [f"I'll remember that {listed(profiles.preferences(stated, shop.currency))}."]
    if replaced:
        sentences.append(f"I no longer hold that {listed(profiles.preferences(replaced, shop.currency))}.")
    return " ".join([inline(" ".join(sentences)).striptags(), *shop.remarks])

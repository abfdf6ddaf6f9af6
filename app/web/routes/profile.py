from fastapi import APIRouter, HTTPException, Request, Response

from shopper.app.web.profile_shapes import Export, ProfileEdit
from shopper.app.web.shapes import Turn
from shopper.app.web.site import THREAD, Caller, TheSite, spend
from shopper.domain.memory import Event, Profile
from shopper.domain.orders import Order

router = APIRouter(tags=["Shopper"])


@router.get("/orders")
def read_orders(user: Caller, site: TheSite) -> list[Order]:
    """Oldest first."""
    return site.assistant.orders(user)


@router.get("/profile")
def read_profile(user: Caller, site: TheSite) -> Profile:
    return site.assistant.profile(user)


@router.patch("/profile")
def edit_profile(edit: ProfileEdit, user: Caller, site: TheSite) -> Profile:
    spend(site.messages, user, "changes")
    shoppers, columns = site.tools.shoppers, edit.model_dump(include={"email", "address"}, exclude_unset=True)
    if edit.persona:
        if edit.persona not in (known := site.tools.personas.read().personas):
            raise HTTPException(422, f"There is no such persona. Choose from {', '.join(known)}.")
        site.assistant.set_persona(user, edit.persona)
    elif "persona" in edit.model_fields_set:
        columns["persona"] = None
    if columns:
        shoppers.update(user, columns)
    if edit.forget:
        shoppers.forget(user, lambda known: known in edit.forget)
    if edit.forget_history:
        shoppers.forget(user, lambda known: isinstance(known, Event) and known.act != "save")
    if edit.remember:
        shoppers.remember(user, edit.remember)
    return site.assistant.profile(user)


@router.delete("/profile", status_code=204)
def erase_profile(request: Request, response: Response, user: Caller, site: TheSite) -> None:
    """Erases all but the orders, and ends every token. A new one comes as a cookie, or in `Shopper-Token`."""
    spend(site.messages, user, "changes")
    site.assistant._erase(user, THREAD)
    site.replace_erased_token(request, response)


@router.get("/export")
def export(user: Caller, site: TheSite) -> Export:
    """The profile, the orders and every turn that is kept."""
    spend(site.messages, user, "exports")
    return Export(
        profile=site.assistant.profile(user),
        verified_email=site.tools.sign_ins.email_of(user),
        orders=site.assistant.orders(user),
        turns=[Turn.of(page) for page in site.tools.pages.of(user)],
    )

from fastapi import APIRouter, Request, Response

from shopper.app.web import profile_edits
from shopper.app.web.export import Export, export_of
from shopper.app.web.profile_schemas import EditedProfile, ProfileEdit
from shopper.app.web.site import THREAD, CurrentUser, SiteDep, check_rate_limit
from shopper.domain.memory import Profile
from shopper.domain.orders import Order

router = APIRouter(tags=["Shopper"])


@router.get("/orders")
def read_orders(user: CurrentUser, site: SiteDep) -> list[Order]:
    """Oldest first."""
    return site.assistant.orders(user)


@router.get("/profile")
def read_profile(user: CurrentUser, site: SiteDep) -> Profile:
    return site.assistant.profile(user)


@router.patch("/profile")
def edit_profile(edit: ProfileEdit, user: CurrentUser, site: SiteDep) -> EditedProfile:
    check_rate_limit(site.messages, user, "changes")
    return profile_edits.edit_profile(site.assistant, user, edit)


@router.delete("/profile", status_code=204)
def erase_profile(request: Request, response: Response, user: CurrentUser, site: SiteDep) -> None:
    """Erases all but the orders, and ends every token. A new one comes as a cookie, or in `Shopper-Token`."""
    check_rate_limit(site.messages, user, "changes")
    site.assistant.conversations.erase(user, THREAD)
    site.replace_erased_token(request, response)


@router.get("/export")
def export(user: CurrentUser, site: SiteDep) -> Export:
    """All that is kept of the caller."""
    check_rate_limit(site.messages, user, "exports")
    return export_of(site.assistant, user)

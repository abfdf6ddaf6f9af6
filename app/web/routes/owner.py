"""The owner's pages: orders, what is undelivered, and the report. They are plain forms, behind the owner's token."""

import re
from math import ceil
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Form, HTTPException, Query, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.datastructures import FormData

from shopper.app.order_actions import ORDER_ACTIONS
from shopper.app.web.drawing.templates import render
from shopper.app.web.middleware import OWNER_POLICY
from shopper.app.web.site import Bearer, Site, SiteDep, is_from_own_page
from shopper.domain.errors import ShopperError, StorageError
from shopper.domain.orders import OPEN_STATUSES, Order
from shopper.domain.render.markdown import counted
from shopper.tools.orders.export import orders_csv
from shopper.tools.owner.activity import KEPT_DAYS

ORDERS_PER_PAGE = 50
MAX_UNDELIVERED_SHOWN = 200
SIGNED_IN_SECONDS = 30 * 86_400
VIEWS = {"open": OPEN_STATUSES, "unpaid": ("unpaid",), "shipped": ("shipped",), "cancelled": ("cancelled",), "all": ()}

View = Literal["open", "unpaid", "shipped", "cancelled", "all"]

router = APIRouter(prefix="/owner", include_in_schema=False, default_response_class=HTMLResponse)


class NotTheOwnerError(Exception):
    pass


def sign_in_page(request: Request, error: Exception) -> HTMLResponse:
    response = _page(request.app.state.site, "sign_in", problem=str(error))
    response.status_code = 401
    response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _require_own_page(request: Request, site: SiteDep) -> None:
    if request.method == "POST" and not is_from_own_page(request, site.public_url):
        raise HTTPException(403, f"The owner's forms work only on {site.public_url}/owner.")


def _owners_site(request: Request, site: SiteDep, bearer: Bearer) -> Site:
    if not site.tokens.owners_grant(bearer.credentials if bearer else request.cookies.get(site.owner_cookie, "")):
        raise NotTheOwnerError
    if not bearer:
        _require_own_page(request, site)
    return site


async def _form(request: Request) -> FormData:
    return await request.form(max_files=0)


OwnersSite = Annotated[Site, Depends(_owners_site)]


@router.post("/sign-in", dependencies=[Depends(_require_own_page)])
def sign_in(site: SiteDep, token: Annotated[str, Form()] = "") -> Response:
    if not site.tokens.owners_grant(token := "".join(token.split())):
        raise NotTheOwnerError("That is not an owner's token of this shop, or it has expired or been ended.")
    response = RedirectResponse("/owner", 303)
    response.set_cookie(site.owner_cookie, token, SIGNED_IN_SECONDS, httponly=True, secure=site.is_https)
    return response


@router.post("/sign-out", dependencies=[Depends(_require_own_page)])
def sign_out(request: Request, site: SiteDep) -> Response:
    if grant := site.tokens.owners_grant(request.cookies.get(site.owner_cookie, "")):
        site.tokens.sessions.end(grant)
    response = RedirectResponse("/owner", 303)
    response.delete_cookie(site.owner_cookie, httponly=True, secure=site.is_https)
    return response


@router.get("")
def orders(site: OwnersSite, view: View = "open", page: Annotated[int, Query(ge=1)] = 1, find: str = "") -> Response:
    return _orders_page(site, view, page, find, news="", problems=[], typed={})


@router.post("")
def change_orders(
    site: OwnersSite,
    form: Annotated[FormData, Depends(_form)],
    view: View = "open",
    page: Annotated[int, Query(ge=1)] = 1,
    find: str = "",
) -> Response:
    """The button's value is "ACTION ORDER", or "ACTION" for all the orders that are ticked."""
    name, _, named_order = str(form.get("action", "")).partition(" ")
    if not (action := ORDER_ACTIONS.get(name)):
        raise HTTPException(422, f"The action is one of {', '.join(ORDER_ACTIONS)}.")
    ids = [named_order] if named_order else list(map(str, form.getlist("order")))
    done = []
    problems = [] if ids else ["Tick the orders first."]
    for order_id in ids:
        tracking = str(form.get(f"tracking-{order_id}", ""))
        try:
            done.append(action.apply(site.assistant, order_id, tracking).id)
        except StorageError:
            raise
        except ShopperError as error:
            problems.append(str(error))
    which = f"order {done[0]}" if len(done) == 1 else counted(len(done), "order")
    news = f"{action.done.capitalize()}: {which}." if done else ""
    return _orders_page(site, view, page, find, news=news, problems=problems, typed=dict(form))


@router.get("/orders.csv")
def orders_as_csv(site: OwnersSite, view: View = "all", find: str = "") -> Response:
    headers = {"Content-Disposition": 'attachment; filename="orders.csv"'}
    return Response(orders_csv(_matching_orders(site, view, find)), media_type="text/csv", headers=headers)


@router.get("/orders.json")
def orders_as_json(site: OwnersSite, view: View = "all", find: str = "") -> Response:
    headers = {"Content-Disposition": 'attachment; filename="orders.json"'}
    return JSONResponse(
        [order.model_dump(mode="json") for order in _matching_orders(site, view, find)], headers=headers
    )


@router.get("/undelivered")
def undelivered(site: OwnersSite) -> Response:
    return _page(site, "undelivered", shown=MAX_UNDELIVERED_SHOWN)


@router.post("/undelivered")
def change_undelivered(site: OwnersSite, form: Annotated[FormData, Depends(_form)]) -> Response:
    if not re.fullmatch(r"retry|(retry|drop) \d{1,18}", action := str(form.get("action", ""))):
        raise HTTPException(422, "The action is retry, retry NUMBER or drop NUMBER.")
    verb, *numbers = action.split()
    sender = site.services.outbox_sender
    if verb == "drop":
        sender.outbox.remove(list(map(int, numbers)))
    else:
        sender.retry(list(map(int, numbers)))
    return RedirectResponse("/owner/undelivered", 303)


@router.get("/report")
def report(site: OwnersSite, days: Annotated[int, Query(ge=1, le=KEPT_DAYS)] = 30) -> Response:
    return _page(site, "report", report=site.assistant.report(days))


def _matching_orders(site: Site, view: View, find: str) -> list[Order]:
    """Orders placed with other people's shops need nothing from the owner, so only the "all" view lists them."""
    words = find.casefold().split()
    found = site.services.fulfilment.orders(statuses=VIEWS[view])
    if view != "all":
        found = [order for order in found if not order.shop or order.shop in site.services.shop_registry.custom]
    return [order for order in found if all(word in _searched_text(order) for word in words)]


def _searched_text(order: Order) -> str:
    parts = [order.id, order.email, order.address, order.tracking or "", *(line.described for line in order.lines)]
    return " ".join(parts).casefold()


def _orders_page(site: Site, view: View, page: int, find: str, **outcome: Any) -> Response:
    found = _matching_orders(site, view, find)[::-1]
    pages = max(1, ceil(len(found) / ORDERS_PER_PAGE))
    page = min(page, pages)
    shown = found[(page - 1) * ORDERS_PER_PAGE : page * ORDERS_PER_PAGE]
    place = {"view": view, "views": VIEWS, "find": find, "page": page, "pages": pages}
    return _page(site, "orders", orders=shown, count=len(found), **outcome, **place)


def _page(site: Site, name: str, **values: Any) -> HTMLResponse:
    waiting = [] if name == "sign_in" else site.services.outbox_sender.undelivered()
    html = render(f"owner_{name}.html", brand=site.brand(), section=name, undelivered=waiting, **values)
    return HTMLResponse(html, headers={"Content-Security-Policy": OWNER_POLICY})

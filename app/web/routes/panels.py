"""The page's panels. They are its own, and no part of the API."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from shopper.app.web.drawing.memory import draw_memory
from shopper.app.web.drawing.panels import draw_cart, draw_orders, draw_passage, draw_welcome
from shopper.app.web.site import THREAD, CurrentUser, SiteDep
from shopper.domain.products import Key
from shopper.nodes.order_refs import MAX_LISTED

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/ui/welcome")
def welcome(user: CurrentUser, site: SiteDep) -> str:
    return draw_welcome(site.services)


@router.get("/ui/cart")
def cart(user: CurrentUser, site: SiteDep) -> str:
    return draw_cart(site.services, site.assistant.conversations.state(user, THREAD))


@router.get("/ui/orders")
def orders(user: CurrentUser, site: SiteDep) -> str:
    placed = site.assistant.orders(user)
    placed[-MAX_LISTED:], _ = site.services.ledger.follow(placed[-MAX_LISTED:])
    return draw_orders(site.services, placed)


@router.get("/ui/memory")
def memory(user: CurrentUser, site: SiteDep) -> str:
    return draw_memory(site.services, user)


@router.get("/ui/passage")
def passage(passage: str, user: CurrentUser, site: SiteDep, shop: str = "", id: str = "") -> str:
    return draw_passage(site.services, passage, Key(shop=shop, id=id) if id else None)

"""The page's panels. They are its own, and no part of the API."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from shopper.app.web.drawing.memory import draw_memory
from shopper.app.web.drawing.panels import draw_welcome
from shopper.app.web.drawing.templates import render
from shopper.app.web.site import THREAD, Caller, TheSite

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/ui/welcome")
def welcome(user: Caller, site: TheSite) -> str:
    return draw_welcome(site.tools)


@router.get("/ui/cart")
def cart(user: Caller, site: TheSite) -> str:
    lines, news = site.tools.market.repriced(site.assistant._conversation(user, THREAD).cart)
    return render("cart.html", lines=lines, news=news)


@router.get("/ui/orders")
def orders(user: Caller, site: TheSite) -> str:
    return render("orders.html", orders=site.assistant.orders(user)[::-1])


@router.get("/ui/memory")
def memory(user: Caller, site: TheSite) -> str:
    return draw_memory(site.tools, user)

"""What the routes share, and who is calling."""

from functools import partial
from typing import Annotated
from urllib.parse import urlsplit

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, HTTPException, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from shopper.app.assistant import Assistant
from shopper.app.web.branding import Brand, brand_of
from shopper.app.web.limits import network_of
from shopper.app.web.queues import Queues
from shopper.app.web.settings import read_web_settings
from shopper.tools.identity.tokens import LIFETIME, Tokens
from shopper.tools.storage.rate_limits import RateLimit

THREAD = "web"  # the page's one conversation
VISITORS_PER_ADDRESS, READS_PER_MESSAGE = 5, 10
CODES_PER_EMAIL, CODES_PER_ADDRESS, CODE_SECONDS = 3, 10, 900
TURNS_AT_ONCE, PICTURES_AT_ONCE = 16, 8

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(bearerFormat="JWT", auto_error=False))]


class Site:
    def __init__(self, assistant: Assistant, public_url: str) -> None:
        self.assistant, self.tools, self.public_url = assistant, assistant._tools, public_url.rstrip("/")
        self.settings, self.tokens = read_web_settings(), Tokens(self.tools.database)
        self.is_https = public_url.startswith("https:")
        self.cookie = "__Host-shopper" if self.is_https else "shopper"  # the prefix stops a subdomain from setting it
        self.owner_cookie = f"{self.cookie}-owner"
        limit, messages = partial(RateLimit, self.tools.database), self.settings.rate_limit
        self.messages = limit("messages", messages)
        self.visitors_messages = limit("visitors' messages", messages * VISITORS_PER_ADDRESS)
        self.requests = limit("requests", max(messages, 60) * READS_PER_MESSAGE)
        self.codes_to = limit("codes to", CODES_PER_EMAIL, CODE_SECONDS)
        self.codes_from = limit("codes from", CODES_PER_ADDRESS, CODE_SECONDS)
        self.turn_slots, self.picture_slots = CapacityLimiter(TURNS_AT_ONCE), CapacityLimiter(PICTURES_AT_ONCE)
        self.queues = Queues()

    def brand(self) -> Brand:
        return brand_of(self.tools.configs.live(), self.settings.title)

    def cookie_user(self, request: Request) -> str | None:
        return self.tokens.user_of(request.cookies.get(self.cookie, ""))

    def set_cookie(self, response: Response, user: str) -> None:
        token, age = self.tokens.issue(user), int(LIFETIME.total_seconds())
        response.set_cookie(self.cookie, token, max_age=age, httponly=True, secure=self.is_https, samesite="lax")


def spend(limit: RateLimit, key: str, what: str) -> None:
    if not limit.allow(key):
        period = "a minute" if limit.seconds == 60 else f"in {limit.seconds / 60:g} minutes"
        detail = f"Too many {what}: the limit is {limit.calls} {period}. Please wait a little."
        raise HTTPException(429, detail, {"Retry-After": f"{limit.seconds:g}"})


def address_of(request: Request) -> str:
    return network_of(request.scope)


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]


async def caller(request: Request, site: TheSite, bearer: Bearer) -> str:
    """A bad token never falls back on the cookie, which may be another person's."""
    if admitted := getattr(request.state, "caller", None):  # already, before the body was read
        return str(admitted)
    if "authorization" in request.headers:
        user = site.tokens.user_of(bearer.credentials) if bearer else None
    elif user := site.cookie_user(request):
        _refuse_other_origins(request, site)
    if not user:
        raise HTTPException(401, "A valid bearer token or cookie is needed.", {"WWW-Authenticate": "Bearer"})
    await to_thread.run_sync(spend, site.requests, user, "requests")
    request.state.caller = user
    return user


def _refuse_other_origins(request: Request, site: Site) -> None:
    """SameSite lets a cookie through from another port or subdomain, so the origin is checked too."""
    if "origin" in request.headers and not is_from_own_page(request, site):
        raise HTTPException(403, f"The cookie is good only on this site's own page, {site.public_url}.")


def is_from_own_page(request: Request, site: Site) -> bool:
    """A browser names the page that posts, and lets no script change that."""
    reached_as = f"{urlsplit(site.public_url).scheme}://{request.headers.get('host')}"
    return request.headers.get("origin") in (site.public_url, reached_as)


Caller = Annotated[str, Depends(caller)]

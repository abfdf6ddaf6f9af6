"""What the routes share, and who is calling."""

from functools import partial
from math import ceil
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
from shopper.tools.identity.sessions import LIFETIME, Grant
from shopper.tools.identity.tokens import Tokens
from shopper.tools.storage.rate_limits import RateLimit

THREAD = "web"  # the page's one conversation
VISITORS_PER_ADDRESS, READS_PER_MESSAGE = 5, 10
CODES_PER_EMAIL, CODES_PER_ADDRESS, CODE_SECONDS = 3, 10, 900
TURNS_AT_ONCE, PICTURES_AT_ONCE = 16, 8
NEW_TOKEN = "Shopper-Token"  # a header

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(bearerFormat="JWT", auto_error=False))]


class Site:
    def __init__(self, assistant: Assistant, public_url: str) -> None:
        self.assistant, self.tools, self.public_url = assistant, assistant._tools, public_url.rstrip("/")
        self.settings, self.tokens = (
            read_web_settings(),
            Tokens(self.tools.database, self.tools.settings.max_visitor_idle),
        )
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

    def cookie_grant(self, request: Request) -> Grant | None:
        return self.tokens.grant_of(request.cookies.get(self.cookie, ""))

    def set_cookie(self, response: Response, token: str) -> None:
        age = ceil(min(LIFETIME, self.tools.settings.max_visitor_idle).total_seconds())
        response.set_cookie(self.cookie, token, max_age=age, httponly=True, secure=self.is_https, samesite="lax")

    def replace_erased_token(self, request: Request, response: Response) -> None:
        """Erasing ends every token of the shopper. Whoever asked for it gets a new one, and so keeps their orders."""
        if not (token := self.tokens.after_erasure(grant_in(request))):
            return
        if "authorization" in request.headers:
            response.headers[NEW_TOKEN] = token
        else:
            self.set_cookie(response, token)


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
    if not hasattr(request.state, "grant"):  # else it was admitted before the body was read
        request.state.grant = await to_thread.run_sync(_admit, request, site, bearer)
    return grant_in(request).user


def grant_in(request: Request) -> Grant:
    """Of a request that `caller` has admitted."""
    grant: Grant = request.state.grant
    return grant


def _admit(request: Request, site: Site, bearer: HTTPAuthorizationCredentials | None) -> Grant:
    if "authorization" in request.headers:
        grant = site.tokens.grant_of(bearer.credentials) if bearer else None
    elif grant := site.cookie_grant(request):
        _refuse_other_origins(request, site)
    if not grant:
        raise HTTPException(401, "A valid bearer token or cookie is needed.", {"WWW-Authenticate": "Bearer"})
    spend(site.requests, grant.user, "requests")
    return grant


def _refuse_other_origins(request: Request, site: Site) -> None:
    """SameSite lets a cookie through from another port or subdomain, so the origin is checked too."""
    if "origin" in request.headers and not is_from_own_page(request, site):
        raise HTTPException(403, f"The cookie is good only on this site's own page, {site.public_url}.")


def is_from_own_page(request: Request, site: Site) -> bool:
    """A browser names the page that posts, and lets no script change that."""
    reached_as = f"{urlsplit(site.public_url).scheme}://{request.headers.get('host')}"
    return request.headers.get("origin") in (site.public_url, reached_as)


Caller = Annotated[str, Depends(caller)]

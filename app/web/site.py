"""The state that the routes share, and the dependency that authenticates a request."""

import logging
import time
from functools import partial
from math import ceil
from typing import Annotated
from urllib.parse import urlsplit

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, HTTPException, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from shopper.app.assistant import Assistant
from shopper.app.web.branding import Brand, brand_of
from shopper.app.web.queues import ThreadQueues
from shopper.app.web.settings import read_web_settings
from shopper.tools.identity.refusals import Cause, TokenRefusedError
from shopper.tools.identity.sessions import LIFETIME, Grant
from shopper.tools.identity.tokens import Tokens
from shopper.tools.storage.rate_limits import RateLimit

THREAD = "web"  # the page's one conversation
VISITORS_PER_ADDRESS = 5
READS_PER_MESSAGE = 10
CODES_PER_EMAIL = 3
CODES_PER_ADDRESS = 10
CODE_SECONDS = 900
TURNS_AT_ONCE = 16
PICTURES_AT_ONCE = 8
TOKEN_HEADER = "Shopper-Token"
SESSION_HEADER = "Shopper-Session"
SECONDS_BETWEEN_WARNINGS = 60  # for each cause, since anyone can send a bad token

log = logging.getLogger("shopper.web")

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(bearerFormat="JWT", auto_error=False))]


class Site:
    def __init__(self, assistant: Assistant, public_url: str) -> None:
        self.assistant = assistant
        self.services = assistant.services
        self.public_url = public_url.rstrip("/")
        self.settings = read_web_settings()
        self.tokens = Tokens(self.services.database, self.services.settings.max_visitor_idle)
        self.is_https = public_url.startswith("https:")
        self.cookie = "__Host-shopper" if self.is_https else "shopper"  # the prefix stops a subdomain from setting it
        self.owner_cookie = f"{self.cookie}-owner"
        limit = partial(RateLimit, self.services.database)
        messages = self.settings.rate_limit
        self.messages = limit("messages", messages)
        self.visitors_messages = limit("visitors' messages", messages * VISITORS_PER_ADDRESS)
        self.requests = limit("requests", max(messages, 60) * READS_PER_MESSAGE)
        self.codes_to = limit("codes to", CODES_PER_EMAIL, CODE_SECONDS)
        self.codes_from = limit("codes from", CODES_PER_ADDRESS, CODE_SECONDS)
        self.turn_slots = CapacityLimiter(TURNS_AT_ONCE)
        self.picture_slots = CapacityLimiter(PICTURES_AT_ONCE)
        self.queues = ThreadQueues()
        self._warned_at: dict[Cause, float] = {}

    def brand(self) -> Brand:
        return brand_of(self.services.configs.live(), self.settings.title)

    def cookie_grant(self, request: Request) -> Grant | None:
        return self.tokens.grant_of(request.cookies.get(self.cookie, ""))

    def set_cookie(self, response: Response, token: str) -> None:
        age = ceil(min(LIFETIME, self.services.settings.max_visitor_idle).total_seconds())
        response.set_cookie(self.cookie, token, max_age=age, httponly=True, secure=self.is_https, samesite="lax")

    def replace_erased_token(self, request: Request, response: Response) -> None:
        """Erasing ends every token of the shopper. Whoever asked for it gets a new one, and so keeps their orders."""
        if token := self.tokens.after_erasure(grant_of_request(request)):
            self.send_token(token, response, as_cookie="authorization" not in request.headers)

    def send_token(self, token: str, response: Response, *, as_cookie: bool) -> None:
        response.headers[SESSION_HEADER] = self.tokens.session_of(token)
        if as_cookie:
            self.set_cookie(response, token)
        else:
            response.headers[TOKEN_HEADER] = token

    def bearer_grant(self, token: str) -> Grant:
        try:
            return self.tokens.admit(token)
        except TokenRefusedError as refusal:
            if time.time() - self._warned_at.get(refusal.cause, 0) > SECONDS_BETWEEN_WARNINGS:
                self._warned_at[refusal.cause] = time.time()
                log.log(logging.INFO if refusal.cause.is_routine else logging.WARNING, "%s", refusal)
            raise unauthorized(refusal.cause.for_shoppers) from None


def unauthorized(detail: str) -> HTTPException:
    return HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})


def check_rate_limit(limit: RateLimit, key: str, what: str) -> None:
    """Counts one call against the limit, or raises a 429."""
    if not limit.allow(key):
        period = "a minute" if limit.seconds == 60 else f"in {limit.seconds / 60:g} minutes"
        detail = f"Too many {what}: the limit is {limit.calls} {period}. Please wait a little."
        raise HTTPException(429, detail, {"Retry-After": f"{limit.seconds:g}"})


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


SiteDep = Annotated[Site, Depends(_site)]


async def authenticate(request: Request, site: SiteDep, bearer: Bearer) -> str:
    """A bad token never falls back on the cookie, which may be another person's."""
    if not hasattr(request.state, "grant"):  # else it was admitted before the body was read
        request.state.grant = await to_thread.run_sync(_check_credentials, request, site, bearer)
    return grant_of_request(request).user


def grant_of_request(request: Request) -> Grant:
    """The grant of a request that `authenticate` has let in."""
    grant: Grant = request.state.grant
    return grant


def _check_credentials(request: Request, site: Site, bearer: HTTPAuthorizationCredentials | None) -> Grant:
    if "authorization" in request.headers:
        grant = site.bearer_grant(bearer.credentials) if bearer else None
    elif grant := site.cookie_grant(request):
        _refuse_other_origins(request, site)
    if not grant:
        raise unauthorized("A valid bearer token or cookie is needed.")
    if request.headers.get(SESSION_HEADER, grant.session) != grant.session:  # another tab has changed the cookie
        raise unauthorized("This page is out of date.")
    check_rate_limit(site.requests, grant.user, "requests")
    return grant


def _refuse_other_origins(request: Request, site: Site) -> None:
    """SameSite lets a cookie through from another port or subdomain, so the origin is checked too."""
    if "origin" in request.headers and not is_from_own_page(request, site.public_url):
        raise HTTPException(403, f"The cookie is good only on this site's own page, {site.public_url}.")


def is_from_own_page(request: Request, public_url: str) -> bool:
    """Checks the Origin header, which the browser sets and no script can change."""
    reached_as = f"{urlsplit(public_url).scheme}://{request.headers.get('host')}"
    return request.headers.get("origin") in (public_url, reached_as)


CurrentUser = Annotated[str, Depends(authenticate)]

"""The one HTTP client for shops, pages, pictures and search services. Every failure is a ShopError."""

import asyncio
import ssl
import time
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from email.utils import parsedate_to_datetime
from functools import cache
from importlib.metadata import version
from math import inf
from typing import Any

import httpx

from shopper.domain.errors import ForbiddenError, ShopError, ShopTimeoutError
from shopper.tools.deadline import within
from shopper.tools.network.addresses import AddressGuard, origin_of, web_url
from shopper.tools.network.bodies import read_body
from shopper.tools.network.robots import AGENT, Robots

GONE = (404, 410)
MAX_REDIRECTS = 5
MAX_TRIES = 3  # while the server answers 429
USER_AGENT = f"{AGENT}/{version('personal-shopper')} (a shopping agent, acting for one person)"

_FRAMING_HEADERS = ("content-encoding", "content-length", "transfer-encoding")
_DNS_POOL = ThreadPoolExecutor(64, "shopper-names")  # a few slow names would fill the event loop's own pool


@dataclass(frozen=True)
class Client:
    guard: AddressGuard = field(default_factory=AddressGuard)
    seconds: float = 10  # for one whole call, with its redirects and waits
    max_bytes: int = 5_000_000  # after decompression
    robots: Robots = field(default_factory=Robots)
    patience: float = 0  # further seconds for waiting out a rate limit, when no shopper is waiting

    def replace(self, **changes: Any) -> "Client":
        return replace(self, **changes)

    def trusting(self, links: Iterable[str]) -> "Client":
        return self.replace(guard=self.guard.trusting(links))

    def read(self, url: str, params: Mapping[str, str | int] | None = None, accept: str = "*/*") -> httpx.Response:
        """A page or a file that was published for anyone. It obeys robots.txt, and returns only a success."""
        return raise_for_status(self._send("GET", url, params, {"Accept": accept}, None, obey_robots=True))

    def call(
        self,
        method: str,
        url: str,
        params: Mapping[str, str | int] | None = None,
        headers: Mapping[str, str] | None = None,
        json: Any = None,
    ) -> httpx.Response:
        """Calls an API, so robots.txt does not apply. Returns the response whatever its status."""
        return self._send(method, url, params, headers or {}, json, obey_robots=False)

    def _send(
        self,
        method: str,
        url: str,
        params: Mapping[str, str | int] | None,
        headers: Mapping[str, str],
        json: Any,
        obey_robots: bool,
    ) -> httpx.Response:
        try:
            target = web_url(url).copy_merge_params(params) if params else web_url(url)
            request = httpx.Request(method, target, headers=headers, json=json)
        except (httpx.InvalidURL, UnicodeError) as error:
            raise ShopError("the request is too long, or holds characters that cannot be sent") from error
        try:
            return within(self.seconds + self.patience, self._follow(request, obey_robots))
        except (TimeoutError, httpx.TimeoutException) as error:
            raise ShopTimeoutError("it did not answer in time") from error
        except httpx.ConnectError as error:
            untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
            raise ShopError("its certificate is not valid" if untrusted else "it could not be reached") from error
        except (httpx.HTTPError, ssl.SSLError) as error:
            raise ShopError("its answer broke off or was damaged") from error

    async def _follow(self, request: httpx.Request, obey_robots: bool) -> httpx.Response:
        for _ in range(MAX_REDIRECTS + 1):
            if obey_robots and not await self.robots.allow(request.url, self._robots_file):
                raise ForbiddenError("its robots.txt does not let me read that")
            response = await self._with_retries(request)
            if not response.has_redirect_location or request.method != "GET":
                return response
            target = web_url(response.headers["location"], base=request.url)
            forwarded = request.headers.keys() if origin_of(target) == origin_of(request.url) else ["accept"]
            headers = {name: value for name, value in request.headers.items() if name in forwarded and name != "host"}
            request = httpx.Request("GET", target, headers=headers)
        raise ShopError("it redirects too many times")

    async def _robots_file(self, url: httpx.URL) -> httpx.Response:
        response = await self._follow(httpx.Request("GET", url), obey_robots=False)
        try:
            return raise_for_status(response) if response.is_server_error or response.status_code == 429 else response
        except ShopError as error:
            raise ShopError(f"its robots.txt could not be read, because {error}", error.status) from error

    async def _with_retries(self, request: httpx.Request) -> httpx.Response:
        """Retries after a 429 if the wait fits the deadline. With no Retry-After, it retries only with `patience`."""
        for attempt in range(MAX_TRIES - 1):
            response = await self._exchange(request)
            wait = _retry_after(response.headers, otherwise=4**attempt if self.patience else inf)
            if response.status_code != 429 or wait * MAX_TRIES > self.seconds + self.patience:
                return response
            await asyncio.sleep(wait)
        return await self._exchange(request)

    async def _exchange(self, request: httpx.Request) -> httpx.Response:
        # A bare transport ignores HTTP_PROXY: a proxy would resolve names past the address check.
        async with asyncio.timeout(self.seconds), httpx.AsyncHTTPTransport(verify=_certificates()) as transport:
            answer = await transport.handle_async_request(await self._pinned(request))
            async with aclosing(answer):
                body = await read_body(answer, self.max_bytes)
        headers = [(name, value) for name, value in answer.headers.raw if name.decode().lower() not in _FRAMING_HEADERS]
        return httpx.Response(answer.status_code, headers=headers, content=body, request=request)

    async def _pinned(self, request: httpx.Request) -> httpx.Request:
        """The request, sent to the IP address that the guard checked. Host header and certificate use the name."""
        address = await asyncio.get_running_loop().run_in_executor(_DNS_POOL, self.guard.address_for, request.url)
        headers = request.headers.copy()
        headers.update({"user-agent": USER_AGENT, "accept-encoding": "gzip"})
        url = request.url.copy_with(host=address)
        name = {"sni_hostname": request.url.raw_host.decode()}
        return httpx.Request(request.method, url, headers=headers, content=request.content, extensions=name)


def _retry_after(headers: httpx.Headers, otherwise: float) -> float:
    stated = headers.get("retry-after") or headers.get("ratelimit-retry-after", "")  # the second is WooCommerce's
    if (seconds := stated.partition(".")[0]).isdecimal():
        return float(seconds)
    try:
        return max(parsedate_to_datetime(stated).timestamp() - time.time(), 0)
    except (ValueError, OverflowError):
        return otherwise


def raise_for_status(response: httpx.Response) -> httpx.Response:
    status = response.status_code
    if response.is_success:
        return response
    if response.headers.get("cf-mitigated") == "challenge" or status == 430:  # Cloudflare's, and Shopify's
        raise ShopError(f"its bot protection turned me away ({status})", status)
    if response.is_redirect:
        raise ShopError(f"it has moved to another address ({status})", status)
    if status == 402:
        raise ShopError("it is closed, or wants payment for access (402)", status)
    if status in (401, 403):
        raise ShopError(f"it refused access ({status})", status)
    if status == 429:
        raise ShopError("it has had too many requests (429)", status)
    if status in GONE:
        raise ShopError(f"there is no such page ({status})", status)
    raise ShopError(f"its server failed ({status})" if status >= 500 else f"it refused the request ({status})", status)


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()

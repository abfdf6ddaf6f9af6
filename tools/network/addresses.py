"""The address guard: a link from a shopper, a page or a search result may reach only the public internet."""

import ipaddress
import re
import socket
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import httpx

from shopper.domain.errors import ForbiddenError, ShopError

PORTS = {"http": 80, "https": 443}
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_PROTOCOL_USE = ipaddress.ip_network("192.0.0.0/24")  # older releases of Python call most of it global
_HOST = re.compile(rb"[\w.:-]+")

Origin = tuple[str, int]  # host and port


def is_public(address: str) -> bool:
    parsed = ipaddress.ip_address(address)
    if isinstance(parsed, ipaddress.IPv6Address):
        translated = ipaddress.IPv4Address(int(parsed) & 0xFFFFFFFF) if parsed in _NAT64 else None
        if inner := parsed.ipv4_mapped or parsed.sixtofour or translated:
            return is_public(str(inner))
        if parsed.is_site_local:
            return False
    return parsed.is_global and not (parsed.is_multicast or parsed.is_reserved or parsed in _PROTOCOL_USE)


def web_url(link: str | httpx.URL, base: httpx.URL | None = None) -> httpx.URL:
    """Raises ForbiddenError for anything but an http(s) address with a host and no password."""
    try:
        url = base.join(link) if base else httpx.URL(link)
        if url.scheme in PORTS and _HOST.fullmatch(url.raw_host) and not url.userinfo and 0 < origin_of(url)[1] < 2**16:
            return url
    except (httpx.InvalidURL, ValueError):
        pass
    raise ForbiddenError("that is not a web address")


def origin_of(url: httpx.URL) -> Origin:
    return url.host, PORTS[url.scheme] if url.port is None else url.port


@dataclass(frozen=True)
class AddressGuard:
    exempt: Callable[[Origin], bool] = lambda origin: False

    def trusting(self, links: Iterable[str]) -> "AddressGuard":
        """Also lets through the host and port of each link. Only for addresses that the owner gave."""
        origins = {origin_of(web_url(link)) for link in links}
        return AddressGuard(lambda origin: origin in origins or self.exempt(origin))

    def address_for(self, link: str | httpx.URL) -> str:
        """The IP address to connect to. Connecting by name would let a second look-up give another."""
        url = web_url(link)
        try:
            found = [str(entry[4][0]) for entry in socket.getaddrinfo(url.raw_host, None, type=socket.SOCK_STREAM)]
        except (OSError, UnicodeError) as error:
            raise ShopError("its address was not found") from error
        if not all(map(is_public, found)) and not self.exempt(origin_of(url)):
            raise ForbiddenError("its address is private or local")
        return min(found, key=lambda address: ":" in address)  # IPv4 is the likelier to have a route

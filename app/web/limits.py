import ipaddress

from starlette.types import Scope

MAX_PHOTO_BYTES = 10_000_000  # on the web, A2A and MCP alike
IPV6_PREFIX = 64  # one household has a whole network of this size


def network_of(scope: Scope) -> str:
    """The client's address, or for IPv6 its /64 network, as the key for rate limits."""
    host: str = scope["client"][0] if scope.get("client") else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), IPV6_PREFIX), strict=False))

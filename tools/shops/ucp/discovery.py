"""Finding out whether a site speaks UCP, and which parts of it both sides know."""

from typing import Any, Literal

from shopper.domain.base import Frozen
from shopper.domain.errors import ShopError
from shopper.tools.network.addresses import web_url
from shopper.tools.network.client import Client, raise_for_status
from shopper.tools.shops.ucp.profile import CAPABILITIES, LOOKUP, SEARCH, SERVICE, VERSION
from shopper.tools.shops.ucp.reading import Json, dig, json_object, label, validate, web_link
from shopper.tools.shops.ucp.responses import Offers, UcpProfile


class UcpTerms(Frozen):
    """What was agreed with a shop. Its Source keeps this as `details`."""

    version: str = VERSION
    transport: Literal["rest", "mcp"]
    endpoint: str
    capabilities: list[str]
    collects_payment: bool  # it lists payment handlers, so an agent would have to bring it a credential


def discover(url: str, client: Client) -> dict[str, Any] | None:
    """None if the site does not speak UCP. ShopError if it does, but in no way that this agent can use."""
    profile = _profile(str(web_url(url).join("/.well-known/ucp")), client)
    if not profile:
        return None
    ucp = validate(UcpProfile, _in_our_version(profile, client)).ucp
    transport, endpoint = _binding(ucp, url)
    capabilities = _negotiated(ucp)
    if not {SEARCH, LOOKUP} <= set(capabilities):
        raise ShopError("its UCP service has no catalog to search and look up")
    pays = any(ucp.payment_handlers.values())
    return UcpTerms(
        transport=transport, endpoint=endpoint, capabilities=capabilities, collects_payment=pays
    ).model_dump()


def _profile(url: str, client: Client) -> Json | None:
    response = client.call("GET", url, headers={"Accept": "application/json"})
    if response.is_client_error and response.status_code != 429:
        return None
    found = json_object(raise_for_status(response).content)
    return found if isinstance(dig(found, "ucp"), dict) else None


def _in_our_version(profile: Json, client: Client) -> Json:
    """A shop that has moved on may keep a profile for each older version."""
    version = dig(profile, "ucp", "version")
    if version != VERSION and (older := web_link(dig(profile, "ucp", "supported_versions", VERSION))):
        profile = _profile(older, client) or profile
    if version and dig(profile, "ucp", "version") != VERSION:
        raise ShopError(f"it speaks UCP {label(str(version))}, and I speak only {VERSION}")
    return profile


def _binding(ucp: Offers, site: str) -> tuple[Literal["rest", "mcp"], str]:
    offered = [service for service in ucp.services.get(SERVICE, []) if service.version == VERSION]
    schemes = ("https", web_url(site).scheme)  # an address and an email never leave https for http
    for transport in ("rest", "mcp"):
        for service in offered:
            endpoint = web_link(service.endpoint)
            if service.transport == transport and endpoint and web_url(endpoint).scheme in schemes:
                return transport, endpoint
    raise ShopError("its UCP profile names no secure REST or MCP address for shopping")


def _negotiated(ucp: Offers) -> list[str]:
    """What both sides list in one version, less each extension of something that only one lists."""
    offered = [(name, entry) for name in CAPABILITIES for entry in ucp.capabilities.get(name, [])]
    shared = {name: entry.extends for name, entry in offered if entry.version == VERSION}
    parents = {name: [extends] if isinstance(extends, str) else extends for name, extends in shared.items()}
    return [name for name, needed in parents.items() if not needed or shared.keys() & set(needed)]

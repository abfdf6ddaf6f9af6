import threading
from copy import deepcopy
from typing import Any

import httpx
import pytest
from mcp.server.mcpserver import MCPServer
from support.loopback import Answer, Loopback
from support.ucp_merchant import Merchant
from support.ucp_merchant.using import shop_at, source_of
from support.ucp_merchant.wire import Call

from shopper import Query, ShopError
from shopper.app.web.listener import listen, server_of, url_of
from shopper.domain.errors import ForbiddenError
from shopper.tools.network.client import Client
from shopper.tools.shops.ucp.discovery import discover
from shopper.tools.shops.ucp.profile import CART, CHECKOUT, FULFILLMENT, SEARCH, SERVICE, VERSION, profile_url_for
from shopper.tools.shops.ucp.shop import UcpShop

GLOVES, WELL_KNOWN = Query(words="gloves"), "/.well-known/ucp"


def listed(merchant):
    return merchant.documents[WELL_KNOWN]["ucp"]


def shop_with_endpoint(merchant, endpoint):
    listed(merchant)["services"][SERVICE][0]["endpoint"] = endpoint
    return UcpShop(source_of(merchant), Client().trusting([endpoint]), None)


def test_a_shop_is_discovered_from_any_of_its_pages(merchant):
    details = discover(f"{merchant.url}/products/mug?size=S", Client().trusting([merchant.url]))
    assert (details["transport"], len(details["capabilities"])) == (merchant.transport, 6)


@pytest.mark.parametrize("answer", [Answer("", 404), Answer("", 403), Answer("<p>Home"), Answer([]), Answer({"a": 1})])
def test_a_site_without_a_profile_does_not_speak_ucp(answer):
    with Loopback() as site:
        site.routes[WELL_KNOWN] = answer
        assert discover(site.url, Client().trusting([site.url])) is None


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_site_is_not_taken_for_one_without_ucp(status):
    with Loopback() as site, pytest.raises(ShopError, match=str(status)):
        site.fail(status)
        discover(site.url, Client().trusting([site.url]))


@pytest.mark.parametrize(
    ("change", "clause"),
    [
        ({"version": "2026-01-11", "capabilities": []}, f"it speaks UCP 2026-01-11, and I speak only {VERSION}"),
        ({"capabilities": {CHECKOUT: [{"version": VERSION}]}}, "no catalog"),
        ({"capabilities": [SEARCH]}, "ucp.capabilities is not as UCP has it"),
        ({"services": {SERVICE: [{"version": VERSION, "transport": "embedded"}]}}, "no secure REST or MCP address"),
    ],
)
def test_a_profile_that_cannot_be_used_says_why(merchant, change, clause):
    listed(merchant).update(change)
    with pytest.raises(ShopError, match=clause):
        source_of(merchant)


def test_a_newer_shop_is_met_in_the_older_version_that_it_keeps(merchant):
    merchant.documents["/older"] = deepcopy(merchant.documents[WELL_KNOWN])
    listed(merchant).update(version="2027-02-01", services={}, supported_versions={VERSION: f"{merchant.url}/older"})
    assert len(shop_at(merchant).search(GLOVES)) == 3


def test_a_capability_in_another_version_is_dropped_with_its_extensions(merchant):
    listed(merchant)["capabilities"][CHECKOUT][0]["version"] = "2027-02-01"
    assert {CART, CHECKOUT, FULFILLMENT} & set(source_of(merchant).details["capabilities"]) == {CART}


def test_a_profile_cannot_point_at_a_private_address_that_the_owner_did_not_add(merchant):
    with Loopback() as other:
        listed(merchant)["services"][SERVICE][0]["endpoint"] = other.url
        with pytest.raises(ForbiddenError, match="private or local"):
            shop_at(merchant).search(GLOVES)
        listed(merchant).update(version="2027-02-01", supported_versions={VERSION: other.url})
        with pytest.raises(ForbiddenError, match="private or local"):
            source_of(merchant)
        assert not other.requests


def test_a_shop_elsewhere_needs_a_published_profile():
    assert profile_url_for("https://shop.example/ucp", "https://agent.example/p.json") == "https://agent.example/p.json"
    with pytest.raises(ShopError, match="set SHOPPER_UCP_PROFILE_URL"):
        profile_url_for("https://shop.example/ucp", None)


@pytest.mark.parametrize("errors_as_200", [False, True])
def test_a_profile_that_the_shop_cannot_fetch_names_the_setting(merchant, errors_as_200):
    merchant.errors_as_200 = errors_as_200
    with pytest.raises(ShopError, match="could not fetch this agent's profile, so check SHOPPER_UCP_PROFILE_URL"):
        shop_at(merchant, profile_url=f"{merchant.url}/nothing.json").search(GLOVES)


def test_a_short_rate_limit_is_waited_out(merchant):
    merchant.fail(429, times=1, retry_after=0)
    assert len(shop_at(merchant).search(GLOVES)) == 3


@pytest.mark.parametrize(
    ("answer", "clause"),
    [
        ("<p>Back soon", "it is not UCP"),
        ({"result": {"isError": True, "content": [{"type": "text", "text": "No such tool"}]}}, "No such tool"),
        ({"error": {"code": -32603, "message": "Out of memory"}}, "Out of memory"),
        ({"error": ["odd"]}, "answered with the error"),
    ],
)
def test_an_mcp_failure_under_http_200_is_an_error(answer, clause):
    with Merchant("mcp") as merchant, Loopback() as server, pytest.raises(ShopError, match=clause):
        server.routes["/mcp"] = Answer(answer)
        shop_with_endpoint(merchant, f"{server.url}/mcp").search(GLOVES)


@pytest.mark.parametrize("structured", [True, False])
def test_a_shop_built_on_the_mcp_sdk_with_sessions_and_event_streams_is_searched(structured):
    tools = MCPServer("shop", log_level=None)

    @tools.tool(structured_output=structured)
    def search_catalog(meta: dict[str, Any], catalog: dict[str, Any]) -> dict[str, Any]:
        return merchant.answer(Call("search_catalog", catalog, None, None, meta["ucp-agent"]["profile"]))

    with Merchant("mcp") as merchant, listen("127.0.0.1", 0) as listener:
        server = server_of(tools.streamable_http_app())
        worker = threading.Thread(target=server.run, args=([listener],))
        worker.start()
        try:
            merchant.page_size = 2
            assert len(shop_with_endpoint(merchant, f"{url_of(listener)}/mcp").search(GLOVES)) == 3
        finally:
            server.should_exit = True
            worker.join()


@pytest.mark.parametrize("body", [{"query": 5}, {"qurey": "gloves"}])
def test_the_merchant_fails_a_test_that_sends_it_an_invalid_request(body):
    with pytest.raises(AssertionError, match=r"query|qurey"), Merchant() as merchant:
        headers = {"UCP-Agent": f'profile="{merchant.url}"', "Request-Id": "0" * 32}
        httpx.post(f"{merchant.url}/ucp/v1/catalog/search", json=body, headers=headers, trust_env=False)


def test_the_merchant_fails_a_test_in_which_it_would_send_an_invalid_answer():
    with pytest.raises(AssertionError, match="amount"), Merchant() as merchant, pytest.raises(ShopError):
        merchant.set_price("camp-mug", -1)
        shop_at(merchant).lookup("camp-mug")


def test_a_service_that_has_moved_is_not_a_product_gone(merchant):
    with Loopback() as server, pytest.raises(ShopError, match="not at its address"):
        shop_with_endpoint(merchant, server.url).lookup("camp-mug")


@pytest.mark.parametrize(
    ("body", "clause"),
    [
        (b'{"products":[' + b"[]," * 600_000 + b"[]]}", "over 1,000,000 values"),
        (b'{"products":' + b"[" * 100_000 + b"]" * 100_000 + b"}", "it is not UCP"),
        (b'{"products":[],"messages":[' + b"1," * 1000 + b"1]}", "messages is not as UCP has it"),
    ],
    ids=["wide", "deep", "messages"],
)
def test_an_answer_that_would_be_costly_to_read_is_refused(body, clause):
    with Merchant() as merchant, Loopback() as server, pytest.raises(ShopError, match=clause):
        server.routes["/catalog/search"] = Answer(body)
        shop_with_endpoint(merchant, server.url).search(GLOVES)

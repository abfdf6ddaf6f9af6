"""The open web as a shop: leads from a search service, and products from the leads' own pages."""

from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest
from pydantic import SecretStr
from support.loopback import Answer, Loopback, redirect
from support.mirrors import BUYER, line, prices
from support.open_web import KEY, Perplexity, ProductPages, Searxng, open_web
from support.wares import Ware

from shopper import Query, ShopError
from shopper.domain.errors import ForbiddenError, ShopTimeoutError
from shopper.tools.network.client import Client
from shopper.tools.settings import read_settings
from shopper.tools.shops.web_shop import WebShop
from shopper.tools.web_search.services import MAX_LEADS

GLOVES = Query(words="gloves")
ARTICLE = Answer("<html><title>Ten winter tips</title><body><h1>Ten winter tips</h1><p>Dress warmly.</p></body></html>")

both = pytest.mark.parametrize("web", [Perplexity, Searxng], indirect=True)
searxng = pytest.mark.parametrize("web", [Searxng], indirect=True)


@pytest.fixture
def web(request):
    with open_web(getattr(request, "param", Perplexity)) as service:
        yield service


def shop(**changes):
    settings = read_settings().model_copy(update=changes)
    return WebShop(settings, Client().trusting(map(str, settings.private_sites)))


def titles(listings):
    return [listing.title.split()[0] for listing in listings]


@both
def test_a_product_is_what_its_page_says_and_never_the_snippet(web):
    found = shop().search(GLOVES)
    assert titles(found) == ["Fjell", "Tundra", "Varde", "Lykt"]
    fjell, link = found[0], web.site.id_of("Fjell")
    assert (fjell.id, fjell.url, fjell.shop, fjell.brand, prices(fjell)) == (
        link,
        link,
        "web",
        "Norrvik",
        {"": "$54.00"},
    )
    assert fjell.description == "Waterproof, with a wool lining."
    assert datetime.now(UTC) - fjell.read_at < timedelta(hours=1)
    assert not any("Snippet" in listing.model_dump_json() for listing in found)


@both
def test_the_search_holds_the_request_and_the_personas_angle(web):
    asked = {"words": "ski gloves", "brands": ("Holm",), "colors": ("red",), "angle": "best deals", "sizes": ("M",)}
    shop().search(Query(**asked, max_price=Decimal(60), currency="USD"))
    assert web.queries == ["Holm red ski gloves under 60 USD best deals"]


def test_an_angle_alone_is_not_searched(web):
    assert (shop().search(Query(angle="best deals")), web.requests) == ([], [])


@searxng
def test_a_shoppers_words_are_not_commands_to_searxng(web):
    shop().search(Query(words="!!g :fr <3 gloves &format=html"))
    assert web.queries == ["g fr 3 gloves &format=html"]


def test_a_page_with_no_price_gives_a_product_with_none(web):
    web.site["Varde"].price = None
    assert [listing.variants for listing in shop().search(GLOVES) if "Varde" in listing.title] == [()]


def test_leads_that_are_no_product_or_cannot_be_read_are_skipped(web):
    web.site.routes |= {"/tips": ARTICLE, "/guide.pdf": Answer(b"%PDF"), "/huge": Answer("<p>" * 200_000)}
    web.site.routes["/odd"] = Answer(b"<h1>x</h1>", headers={"Content-Type": "text/html; charset=hex"})
    web.leads = [web.site.url + path for path in ("/tips", "/guide.pdf", "/huge", "/odd", "/gone")] + ["no link"]
    web.site.fail(503, "tundra")
    assert titles(shop().search(GLOVES)) == ["Fjell", "Varde", "Lykt"]


def test_a_slow_page_does_not_cost_the_others(web):
    shop().lookup(web.site.id_of("Varde"))  # loads the page reader
    web.site.hang("fjell")
    assert titles(shop(shop_deadline=2).search(GLOVES)) == ["Tundra", "Varde", "Lykt"]


def test_when_every_lead_fails_that_is_an_error(web):
    web.site.fail(403)
    with pytest.raises(ShopError, match=r"none of the pages .* refused access \(403\)"):
        shop().search(GLOVES)


@both
def test_no_leads_or_only_articles_is_no_match(web):
    web.site.wares.clear()
    assert shop().search(GLOVES) == []
    web.site.routes["/tips"], web.leads = ARTICLE, [f"{web.site.url}/tips"]
    assert shop().search(GLOVES) == []


def test_two_leads_to_one_page_are_one_product(web):
    web.site.routes["/short"] = redirect(web.site.id_of("Fjell"))
    web.leads = [f"{web.site.url}/short", f"{web.site.id_of('Varde')}#reviews"]
    assert sorted(titles(shop().search(GLOVES))) == ["Fjell", "Lykt", "Tundra", "Varde"]


@both
def test_only_the_first_leads_of_a_long_reply_are_read(web):
    web.site.wares = [Ware(f"Model {n} Gloves", "10.00") for n in range(45)]
    assert [listing.title for listing in shop().search(GLOVES)] == [f"Model {n} Gloves" for n in range(MAX_LEADS)]


@both
def test_a_lead_may_not_reach_a_private_address_not_even_the_search_services(web):
    with ProductPages([Ware("Private Gloves", "1.00")]) as private:
        web.site.routes["/out"] = redirect(private.id_of("Private"))
        web.leads = [private.id_of("Private"), f"{web.site.url}/out", f"{web.url}/config"]
        assert titles(shop().search(GLOVES)) == ["Fjell", "Tundra", "Varde", "Lykt"]
    assert (private.requests, [request.path for request in web.requests]) == ([], ["/search"])


def test_robots_txt_keeps_a_page_unread(web):
    web.site.routes["/robots.txt"] = Answer("User-agent: *\nDisallow: /products/varde")
    assert "Varde" not in titles(shop().search(GLOVES))
    assert not web.site.asked("/products/varde-leather-gloves")


def test_the_key_goes_to_perplexity_alone(web):
    shop().search(GLOVES)
    assert KEY in str(web.requests) and KEY not in str(web.site.requests)


@pytest.mark.parametrize("key", ["pplx-old", "pplx-é", "pplx\nold"])
def test_a_bad_key_is_named_but_not_shown(web, key):
    with pytest.raises(ShopError, match="PERPLEXITY_API_KEY") as raised:
        shop(perplexity_api_key=SecretStr(key)).search(GLOVES)
    assert "pplx" not in str(raised.value)


@searxng
def test_a_searxng_without_json_says_what_to_turn_on(web):
    web.formats.remove("json")
    with pytest.raises(ShopError, match=r"add json to search\.formats"):
        shop().search(GLOVES)


@searxng
def test_a_searxng_whose_engines_all_failed_is_not_no_match(web):
    web.unresponsive = [["duckduckgo", "CAPTCHA"]]
    assert len(shop().search(GLOVES)) == 4
    web.site.wares.clear()
    with pytest.raises(ShopError, match="engines"):
        shop().search(GLOVES)


@both
@pytest.mark.parametrize("field", ["results", "url"])
def test_a_renamed_field_is_an_error(web, field):
    web.rename(field, "other")
    with pytest.raises(ShopError, match=f'no field "(results.)?{field}"'):
        shop().search(GLOVES)


@both
def test_a_short_rate_limit_is_waited_out_and_silence_is_not(web):
    web.fail(429, times=1, headers={"Retry-After": "0"})
    assert len(shop().search(GLOVES)) == 4
    web.hang()
    with pytest.raises(ShopTimeoutError):
        shop(shop_deadline=0.2).search(GLOVES)


def test_a_link_is_read_with_no_search_service(web):
    plain = shop(perplexity_api_key=None)
    assert prices(plain.lookup(web.site.id_of("Varde"))) == {"": "$89.00"}
    with pytest.raises(ShopError, match="SHOPPER_SEARXNG_URL"):
        plain.search(GLOVES)


def test_a_link_that_is_gone_is_none_and_one_that_fails_is_an_error(web):
    assert shop().lookup(f"{web.site.url}/gone") is None
    web.site.fail(500)
    with pytest.raises(ShopError, match="500"):
        shop().lookup(web.site.id_of("Varde"))
    with Loopback() as private, pytest.raises(ForbiddenError):
        shop().lookup(private.url)


def test_a_page_is_decoded_as_it_declares(web):
    web.site["Varde"].title = "Gants d'été"
    page = web.site._page(web.site["Gants"]).replace("\\u00e9", "é").replace("<head>", '<head><meta charset="latin1">')
    web.site.routes["/fr"] = Answer(page.encode("latin1"), headers={"Content-Type": "text/html"})
    assert shop().lookup(f"{web.site.url}/fr").title == "Gants d'été"


def test_buying_reads_the_pages_again_and_hands_over_their_links(web):
    links = [web.site.id_of("Fjell"), web.site.id_of("Varde")]
    lines = [line(shop().lookup(link)) for link in links]
    web.site["Varde"].price = "79.00"
    handoff = shop().quote(lines, BUYER)
    assert ([link.url for link in handoff.links], handoff.filled, handoff.total) == (links, False, None)
    assert handoff.warnings == ["Varde Leather Gloves now costs $79.00, not $89.00."]


def test_a_product_that_sold_out_is_not_handed_over(web):
    wanted = line(shop().lookup(web.site.id_of("Varde")))
    web.site["Varde"].in_stock = False
    with pytest.raises(ShopError, match="sold out"):
        shop().quote([wanted], BUYER)

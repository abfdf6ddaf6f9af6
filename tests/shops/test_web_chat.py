"""What the shopper sees of the open web, and of each way in which a search service fails."""

from contextlib import ExitStack

import pytest
from support.chat import Chat
from support.open_web import Perplexity, Searxng, open_web
from support.shop import SHOP, stock_the_shop
from support.wares import Ware

from shopper import Assistant

FAULTS = {
    "401": (lambda web: web.fail(401), "(401)"),
    "403": (lambda web: web.fail(403), "(403)"),
    "422": (lambda web: web.fail(422), "refused the request (422)"),
    "429": (lambda web: web.fail(429, headers={"Retry-After": "60"}), "(429)"),
    "500": (lambda web: web.fail(500), "server failed (500)"),
    "503": (lambda web: web.fail(503), "server failed (503)"),
    "renamed": (lambda web: web.rename("results", "hits"), "no field"),
    "pages": (lambda web: web.site.fail(403), "none of the pages"),
}

both = pytest.mark.parametrize("web", [Perplexity, Searxng], indirect=True)


@pytest.fixture
def web(request):
    with open_web(getattr(request, "param", Perplexity)) as service:
        yield service


@pytest.fixture
def visit(web):
    with ExitStack() as stack:

        def opened(catalog=False):
            assistant = stack.enter_context(Assistant())
            if catalog:
                stock_the_shop(assistant)
            return Chat(assistant)

        yield opened


def first_words(reply):
    return {product.title.split()[0] for product in reply.products}


@both
def test_products_come_with_their_link_and_the_time_they_were_read(web, visit):
    reply = visit().say("gloves")
    assert first_words(reply) == {"Fjell", "Tundra", "Varde"}
    assert all(product.url in reply.text and f"{product.read_at:%H:%M}" in reply.text for product in reply.products)
    assert "Snippet" not in reply.text and "$1.00" not in reply.text


def test_the_persona_shapes_the_search(web, visit):
    chat = visit()
    chat.assistant.set_persona(chat.user, "DEAL_HUNTER")
    chat.say("gloves")
    angle = chat.assistant.services.personas.read().personas["DEAL_HUNTER"].angle
    assert angle and web.queries == [f"gloves {angle}"]


def test_an_unread_price_says_so_and_is_never_within_a_budget(web, visit):
    web.site["Tundra"].price = None
    chat = visit()
    assert "price could not be read" in chat.say("gloves").text
    assert first_words(chat.say("gloves under $60")) == {"Fjell"}


@both
@pytest.mark.parametrize("fault", FAULTS)
def test_a_failure_is_named_and_the_catalog_still_answers(web, visit, fault):
    inject, cause = FAULTS[fault]
    inject(web)
    reply = visit(catalog=True).say("gloves")
    assert "I could not search the web" in reply.text and cause in reply.text.replace("\\", "")
    assert {product.shop for product in reply.products} == {SHOP}


@both
def test_a_silent_service_is_named_and_the_catalog_still_answers(web, visit, monkeypatch):
    monkeypatch.setenv("SHOPPER_SHOP_DEADLINE", "0.3")
    web.hang()
    reply = visit(catalog=True).say("gloves")
    assert "I could not search the web: it did not answer in time" in reply.text
    assert {product.shop for product in reply.products} == {SHOP}


def test_after_an_outage_the_same_request_is_served(web, visit):
    chat = visit()
    web.fail(503)
    assert chat.say("gloves").products == []
    web.recover()
    assert len(chat.say("gloves").products) == 3


@both
def test_an_empty_reply_is_no_match_and_no_outage(web, visit):
    web.site.wares.clear()
    reply = visit().say("gloves")
    assert (web.queries[0], reply.products, "could not search" in reply.text) == ("gloves", [], False)


@both
def test_a_reply_of_several_pages_is_shown_a_few_at_a_time(web, visit):
    web.site.wares = [Ware(f"Model{n} Gloves", f"{10 + n}.00") for n in range(45)]
    chat = visit()
    first, second = first_words(chat.say("gloves")), first_words(chat.say("show more"))
    assert first and second and not first & second
    assert len(web.queries) == 1


def test_buying_hands_over_the_link_at_the_pages_price_and_orders_nothing(web, visit):
    chat = visit()
    chat.say("gloves", "add the Varde")
    web.site["Varde"].price = "95.00"
    reply = chat.say("checkout")
    assert web.site.id_of("Varde") in reply.text and "$95.00" in reply.text
    assert (reply.quote, chat.say("yes").order, chat.orders) == (None, None, [])


def test_a_price_that_can_no_longer_be_read_is_told_and_the_link_still_given(web, visit):
    chat = visit()
    chat.say("gloves", "add the Varde")
    web.site["Varde"].price = None
    text = chat.say("checkout").text
    assert "no longer read the price" in text and web.site.id_of("Varde") in text


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"error": {"type": "insufficient_quota", "code": 401}}, "the Perplexity account is out of credit (401)"),
        ("<h1>401 Authorization Required</h1>", "its account is out of credit, or the key"),
    ],
)
def test_an_empty_perplexity_account_is_not_blamed_on_the_key(web, visit, body, cause):
    web.out_of_credit = body
    assert cause in visit().say("gloves").text


@pytest.mark.parametrize("web", [Searxng], indirect=True)
def test_searxngs_limiter_is_named_with_its_remedy(web, visit):
    web.limiter = True
    text = visit().say("gloves").text.replace("\\", "")
    assert "SearXNG's limiter" in text and "pass_ip" in text


@both
def test_a_wrong_address_names_its_setting(web, visit):
    web.fail(404)
    assert "there is no search service at SHOPPER" in visit().say("gloves").text

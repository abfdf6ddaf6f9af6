"""A link that a shopper pastes."""

import pytest
from support.chat import cart
from support.loopback import Answer, redirect
from support.open_web import ProductPages
from support.wares import Ware


@pytest.fixture
def site(monkeypatch):
    """Comes before the assistant, which reads the setting. No search service is set."""
    with ProductPages() as pages:
        monkeypatch.setenv("SHOPPER_PRIVATE_SITES", pages.url)
        yield pages


def link(site, word):
    return site.link(site[word])


@pytest.mark.parametrize("wording", ["{}", "look at this: {}.", "({})", "<{}>", "{}#reviews", "hi! {}"])
def test_a_link_shows_what_its_page_says_and_when_it_was_read(site, chat, wording):
    reply = chat.say(wording.format(link(site, "Varde")))
    [product] = reply.products
    assert (product.title, str(product.price), product.url) == ("Varde Leather Gloves", "$89.00", link(site, "Varde"))
    assert f"]({product.url}), read {product.read_at:%d %b %Y, %H:%M} UTC" in reply.text


@pytest.mark.parametrize("wording", ["is this waterproof? {}", "is {} waterproof?", "{} is it waterproof"])
def test_a_question_with_a_link_is_about_that_product(site, chat, wording):
    reply = chat.say("show me the Alder Mug", wording.format(link(site, "Fjell")))
    assert "Waterproof, with a wool lining." in reply.text


@pytest.mark.parametrize("wording", ["{} {}", "compare {} and {}", "{} vs {}", "which is better, {} or {}?"])
def test_two_links_are_compared(site, chat, wording):
    reply = chat.say(wording.format(link(site, "Varde"), link(site, "Tundra")))
    assert [product.title for product in reply.products] == ["Varde Leather Gloves", "Tundra Fleece Gloves"]


@pytest.mark.parametrize(
    ("before", "wording"),
    [("show me the Ranch Gloves", "compare it with {}"), ("mugs", "compare {} to the Ranch Gloves")],
)
def test_a_link_is_compared_with_a_product_of_the_shop(site, chat, before, wording):
    reply = chat.say(before, wording.format(link(site, "Varde")))
    assert [product.title for product in reply.products] == ["Varde Leather Gloves", "Ranch Gloves"]


def test_the_same_product_is_found_cheaper(site, chat):
    site.wares.append(Ware("Ranch Gloves", "140.00", brand="Oxbow"))
    reply = chat.say(f"can you find this cheaper? {link(site, 'Ranch')}")
    assert (reply.products[0].shop, reply.products[0].id) == ("shop", "ranch")
    assert "did not find" not in reply.text


def test_others_like_it_are_offered_as_others_when_the_product_is_nowhere_cheaper(site, chat):
    reply = chat.say(link(site, "Tundra"), "find it cheaper")
    assert "I did not find **Tundra Fleece Gloves**" in reply.text
    assert reply.products
    assert all("Gloves" in product.title and product.price.amount < 2450 for product in reply.products)


def test_buying_a_link_hands_it_back_and_orders_nothing(site, chat):
    reply = chat.say(f"buy {link(site, 'Lykt')}")
    assert (cart(reply), reply.quote) == ([(link(site, "Lykt"), 1)], None)
    assert f"]({link(site, 'Lykt')})" in reply.text
    assert not chat.say("yes").order
    assert chat.orders == []


def test_a_link_to_a_local_server_is_refused_before_any_request_even_through_a_redirect(site, chat):
    with ProductPages() as unlisted:
        site.routes["/short"] = redirect(link(unlisted, "Varde"))
        replies = [chat.say(link(unlisted, "Varde")), chat.say(f"{site.url}/short")]
    assert all("private or local" in reply.text and not reply.products for reply in replies)
    assert unlisted.requests == []


def test_a_page_that_is_no_product_and_a_broken_link_each_say_so(site, chat):
    site.routes["/about"] = Answer("<html><title>About us</title><h1>About us</h1><p>We like gloves.</p></html>")
    assert "I found no product" in chat.say(f"{site.url}/about").text
    assert "not a web address" in chat.say("http://[broken").text


def test_a_pages_title_and_link_stay_text(site, chat):
    site.wares.append(Ware("Mitts [click](javascript:x)", "10.00"))
    assert r"Mitts \[click\](javascript:x)" in chat.say(link(site, "Mitts")).text

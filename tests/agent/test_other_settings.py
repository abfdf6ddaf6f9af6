"""The model beside pasted links, a search of the web, and required onboarding."""

import pytest
from support.chat import asks, ids
from support.open_web import ProductPages, open_web
from support.scripted_model import call


@pytest.fixture
def site(monkeypatch):
    with ProductPages() as pages:
        monkeypatch.setenv("SHOPPER_PRIVATE_SITES", pages.url)
        yield pages


@pytest.fixture
def required(monkeypatch):
    monkeypatch.setenv("SHOPPER_ONBOARDING", "require")


def test_a_pasted_link_reaches_the_model_as_a_product(site, ask, model):
    link = site.link(site["Fjell"])
    reply = ask(f"would ({link}) keep the rain out?", "Yes, [p1] are waterproof [p1.1].")
    assert "Waterproof, with a wool lining." in reply.text and [product.url for product in reply.products] == [link]
    assert link not in model.sent
    assert ask(link).products == reply.products


def test_where_onboarding_is_required_the_model_cannot_shop_before_it_is_over(required, ask, model):
    assert asks(ask("show me mugs")) == "email"
    ask("skip")
    assert asks(ask("just find the mugs", call("search", words="mugs"), "First, how fast do you shop?")) == "profile"
    assert model.last_result.startswith("Refused")
    assert "alder" in ids(ask("no more of these", call("skip_question", everything=True, done=True)))


@pytest.fixture
def web():
    with open_web() as service:
        yield service


def test_a_product_from_the_web_comes_with_codes_own_link(web, ask):
    reply = ask("gloves for sleet", call("search", words="waterproof gloves"), "I'd take [@Fjell].")
    [product] = reply.products
    assert product.title.startswith("Fjell") and f"]({product.url})" in reply.text

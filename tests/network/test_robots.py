import tracemalloc

import pytest
from support.loopback import Answer, Loopback, redirect

from shopper import ShopError
from shopper.domain.errors import ForbiddenError
from shopper.tools.network.client import Client


@pytest.fixture
def site():
    with Loopback() as server:
        server.routes |= {"/page": Answer("hello"), "/private": Answer("secret"), "/short": redirect("/private")}
        yield server


@pytest.fixture
def client(site):
    return Client().trusting([site.url])


@pytest.mark.parametrize(
    "rules",
    [
        "User-agent: *\nDisallow: /private",
        "\ufeffUser-agent: *\r\nDisallow: /\r\nAllow: /page\r\nAllow: /short",
        "User-agent: *\nAllow: /\n\nUser-agent: personalshopper\nDisallow: /pri*e$",
    ],
)
def test_a_page_that_robots_txt_forbids_is_not_asked_for_even_through_a_redirect(site, client, rules):
    site.routes["/robots.txt"] = Answer(rules.encode(), headers={"Content-Type": "text/plain; charset=hex"})
    assert client.read(f"{site.url}/page").text == "hello"
    for path in ("/private", "/short"):
        with pytest.raises(ForbiddenError, match=r"robots\.txt"):
            client.read(site.url + path)
    assert (site.asked("/private"), len(site.asked("/robots.txt"))) == ([], 1)


@pytest.mark.parametrize("status", [403, 404])
def test_a_missing_robots_txt_allows_everything(site, client, status):
    site.fail(status, "robots")
    assert client.read(f"{site.url}/private").text == "secret"


@pytest.mark.parametrize("status", [429, 503])
def test_a_failing_robots_txt_allows_nothing_until_it_recovers(site, client, status):
    site.fail(status, "robots", times=1)
    with pytest.raises(ShopError, match=str(status)):
        client.read(f"{site.url}/page")
    assert site.asked("/page") == []
    assert client.read(f"{site.url}/page").text == "hello"


def test_an_api_is_not_subject_to_robots_txt(site, client):
    site.routes["/robots.txt"] = Answer("User-agent: *\nDisallow: /")
    assert client.call("GET", f"{site.url}/page").text == "hello"


def test_many_rules_for_many_agents_take_little_memory(site, client):
    agents, rules = ("".join(f"{field}{n}\n" for n in range(400)) for field in ("User-agent: bot", "Disallow: /p"))
    site.routes["/robots.txt"] = Answer(f"{agents}{rules}Disallow: /\n\nUser-agent: *\nDisallow: /private")
    client.call("GET", f"{site.url}/page")  # so that what is loaded once is not counted
    tracemalloc.start()
    try:
        assert client.read(f"{site.url}/page").text == "hello"
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()

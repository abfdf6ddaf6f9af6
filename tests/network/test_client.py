"""The HTTP client, against loopback servers that each test starts."""

import gzip
import socket
import ssl
import threading
from contextlib import suppress
from email.utils import formatdate

import pytest
import trustme
from pydantic import RootModel
from support.loopback import Answer, Loopback, redirect

from shopper import ShopError
from shopper.domain.errors import ForbiddenError, ShopTimeoutError
from shopper.tools.network.client import MAX_TRIES, Client, raise_for_status
from shopper.tools.network.json_responses import parse_json

GZIP = {"Content-Encoding": "gzip"}


@pytest.fixture
def site():
    with Loopback() as server:
        server.routes["/page"] = Answer("hello")
        yield server


@pytest.fixture
def other():
    with Loopback() as server:
        server.routes["/page"] = Answer("other")
        yield server


@pytest.fixture
def client(site):
    return Client().trusting([site.url])


def test_it_says_who_it_is_and_carries_no_cookie(site, client):
    site.routes["/page"].headers["Set-Cookie"] = "visitor=1"
    assert [client.read(f"{site.url}/page", {"q": "a&b"}).text for _ in range(2)] == ["hello", "hello"]
    last = site.requests[-1]
    assert (last.query, last.headers["user-agent"].split("/")[0]) == ({"q": "a&b"}, "PersonalShopper")
    assert "cookie" not in last.headers


def test_a_private_address_gets_no_request_by_number_by_name_or_by_redirect(site, other, client):
    site.routes["/out"] = redirect(f"{other.url}/page")
    for link in (f"{other.url}/page", f"http://localhost:{other.port}/page", f"{site.url}/out"):
        for fetch in (client.read, lambda link: client.call("GET", link)):
            with pytest.raises(ForbiddenError, match="private or local"):
                fetch(link)
    assert other.requests == []


def test_robots_txt_cannot_lead_to_a_private_address_either(site, other, client):
    site.routes["/robots.txt"] = redirect(f"{other.url}/page")
    with pytest.raises(ForbiddenError):
        client.read(f"{site.url}/page")
    assert other.requests == []


def test_it_connects_to_the_address_that_was_checked_and_names_the_host(site, monkeypatch):
    asked, real = [], socket.getaddrinfo

    def look_up(host, *rest, **named):
        asked.append(host)
        return real("127.0.0.1", *rest, **named)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    link = f"http://shop.example:{site.port}/page"
    assert str(Client().trusting([link]).call("GET", link).url) == link
    assert (asked.count(b"shop.example"), site.requests[0].headers["host"]) == (1, f"shop.example:{site.port}")


def test_a_proxy_in_the_environment_is_not_a_way_around_the_guard(site, other, client, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", other.url)
    monkeypatch.setenv("NO_PROXY", "")
    assert (client.read(f"{site.url}/page").text, other.requests) == ("hello", [])


def test_a_certificate_must_be_for_the_name(monkeypatch):
    authority, serving, trusting = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.create_default_context()
    authority.issue_cert("localhost").configure_cert(serving)
    authority.configure_trust(trusting)
    monkeypatch.setattr("shopper.tools.network.client._certificates", lambda: trusting)
    site = Loopback()
    site.server.socket = serving.wrap_socket(site.server.socket, server_side=True)
    named, numbered = (f"https://{host}:{site.port}/" for host in ("localhost", "127.0.0.1"))
    with site:
        client = Client().trusting([named, numbered])
        assert client.call("GET", named).status_code == 404
        with pytest.raises(ShopError, match="certificate"):
            client.call("GET", numbered)


def test_a_key_follows_a_redirect_only_within_its_server(site, other, client):
    site.routes |= {"/a": redirect("b"), "/b": redirect(f"{other.url}/page")}
    response = client.trusting([other.url]).call("GET", f"{site.url}/a", headers={"Authorization": "Bearer k"})
    assert (response.text, str(response.url)) == ("other", f"{other.url}/page")
    assert ["authorization" in request.headers for request in site.requests + other.requests] == [True, True, False]


def test_a_post_is_never_sent_on(site, client):
    site.routes["/a"] = Answer(status=307, headers={"Location": "/page"})
    assert client.call("POST", f"{site.url}/a", json={"a": 1}).status_code == 307
    assert [(request.path, request.json) for request in site.requests] == [("/a", {"a": 1})]


@pytest.mark.parametrize(
    ("to", "cause"),
    [("/a", "too many times"), ("mailto:x", "not a web"), ("http://[", "not a web"), ("//xn--", "not a web")],
)
def test_a_redirect_that_leads_nowhere_is_an_error(site, client, to, cause):
    site.routes["/a"] = redirect(to)
    with pytest.raises(ShopError, match=cause):
        client.read(f"{site.url}/a")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Answer(b"x" * 100_001), "over 0.1 MB"),
        (Answer(gzip.compress(bytes(10**7)), headers=GZIP), "over 0.1 MB"),
        (Answer(gzip.compress(b"hello" * 100)[:-12], headers=GZIP), "broke off"),
        (Answer(b"not gzip", headers=GZIP), "damaged"),
        (Answer(b"x", headers={"Content-Encoding": "gzip, gzip"}), "packed"),
        (Answer(b"short", headers={"Content-Length": "100"}), "broke off"),
        *[(Answer(status=status), rf"\({status}\)") for status in (400, 401, 403, 404, 429, 500, 503)],
    ],
)
def test_an_answer_that_is_too_big_damaged_or_a_failure_names_the_cause(site, client, answer, cause):
    site.routes["/page"] = answer
    with pytest.raises(ShopError, match=cause):
        client.replace(max_bytes=100_000).read(f"{site.url}/page")


def test_gzip_is_unpacked_up_to_the_limit(site, client):
    site.routes["/page"] = Answer(gzip.compress(b"x" * 1000), headers=GZIP)
    assert client.replace(max_bytes=1000).read(f"{site.url}/page").content == b"x" * 1000


@pytest.mark.parametrize("words", ["x" * 70_000, "\ud800"], ids=["long", "half a character"])
def test_a_request_that_cannot_be_sent_is_a_named_error(site, client, words):
    with pytest.raises(ShopError, match="cannot be sent"):
        client.read(f"{site.url}/page", {"q": words})


def test_a_server_that_drips_meets_the_deadline_and_is_hung_up_on():
    hung_up = threading.Event()

    def drip(listener):
        with listener.accept()[0] as connection, suppress(ConnectionError):
            connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            while not hung_up.wait(0.02):
                connection.sendall(b"x")
        hung_up.set()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip, args=[listener], daemon=True).start()
        link = f"http://127.0.0.1:{listener.getsockname()[1]}"
        with pytest.raises(ShopTimeoutError):
            Client(seconds=1).trusting([link]).call("GET", link)
        assert hung_up.wait(30)


def test_a_port_that_takes_no_connections_could_not_be_reached():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        link = f"http://127.0.0.1:{held.getsockname()[1]}"
        with pytest.raises(ShopError, match="could not be reached"):
            Client().trusting([link]).read(link)


@pytest.mark.parametrize(
    ("headers", "tries"),
    [
        ({"Retry-After": "0"}, MAX_TRIES),
        ({"Retry-After": "0.0"}, MAX_TRIES),
        ({"RateLimit-Retry-After": "0"}, MAX_TRIES),
        ({"Retry-After": formatdate(0, usegmt=True)}, MAX_TRIES),
        ({"Retry-After": "3600"}, 1),
        ({"Retry-After": "soon"}, 1),
        ({}, 1),
    ],
)
def test_a_rate_limit_is_waited_out_only_where_the_wait_fits(site, client, headers, tries):
    site.fail(429, headers=headers)
    assert (client.call("GET", f"{site.url}/page").status_code, len(site.requests)) == (429, tries)


def test_a_patient_client_waits_though_it_is_not_told_how_long(site, client):
    site.fail(429, times=1)
    assert client.replace(patience=30).read(f"{site.url}/page").text == "hello"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Answer("", 403, {"cf-mitigated": "challenge"}), "bot protection"),
        (Answer("", 430), "bot protection"),
        (Answer("", 402), "it is closed"),
        (redirect("/elsewhere"), "it has moved"),
    ],
)
def test_a_refusal_is_put_down_to_its_cause(site, client, answer, cause):
    site.routes["/api"] = answer
    with pytest.raises(ShopError, match=cause):
        raise_for_status(client.call("POST", f"{site.url}/api"))


@pytest.mark.parametrize(
    ("body", "cause"),
    [(b"[" + b"{}," * 600_000 + b"{}]", "over 1,000,000 values"), (b"[" * 100_000 + b"]" * 100_000, "not JSON")],
    ids=["wide", "deep"],
)
def test_json_that_would_be_costly_to_parse_is_refused(site, client, body, cause):
    site.routes["/api"] = Answer(body)
    with pytest.raises(ShopError, match=cause):
        parse_json(client.call("GET", f"{site.url}/api"), RootModel[list])

"""The address guard as a pure check: nothing here opens a connection or asks a name server."""

import ipaddress
import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shopper import ShopError
from shopper.domain.errors import ForbiddenError
from shopper.tools.network.addresses import AddressGuard, is_public, origin_of, web_url

PRIVATE = [
    *["0.0.0.0", "10.1.2.3", "100.64.0.1", "127.0.0.1", "127.9.9.9", "169.254.1.1", "172.16.0.1", "172.31.255.255"],
    *["192.0.0.8", "192.0.0.192", "192.168.1.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"],
    *["::", "::1", "fc00::1", "fd12::1", "fe80::1", "fe80::1%lo", "fec0::1", "ff02::1", "2001:db8::1", "2001::1"],
    *["::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::10.0.0.1", "64:ff9b:1::1", "2002:a00:1::"],
]
PUBLIC = ["93.184.215.14", "172.32.0.1", "100.128.0.1", "2606:2800::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"]


@pytest.fixture
def names(monkeypatch):
    known = {}

    def look_up(host, *_, **__):
        if host.decode() not in known:
            raise socket.gaierror
        return [(0, 0, 0, "", (address, 0)) for address in known[host.decode()]]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return known


@pytest.mark.parametrize("address", PRIVATE + PUBLIC)
def test_only_the_public_internet_is_public(address):
    assert is_public(address) == (address in PUBLIC)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.ip_addresses(v=4))
def test_an_address_is_judged_alike_inside_an_ipv6_one(address):
    wrapped = [
        f"::ffff:{address}",
        f"64:ff9b::{address}",
        str(ipaddress.IPv6Address(0x2002 << 112 | int(address) << 80)),
    ]
    assert set(map(is_public, wrapped)) == {is_public(str(address))}


@pytest.mark.parametrize(
    "link",
    [
        *["", "shop.example", "file:///notes.txt", "ftp://shop.example", "javascript:x", "http://", "http:///path"],
        *["http://ana:secret@shop.example", "http://shop.example:0", "http://shop.example:99999", "http://[::1"],
        *[
            "http://xn--/",
            "http://[",
            "http://two words/",
            "http://shop.example/\r\nHost: x",
            "http://shop.example/\ud800",
        ],
    ],
    ids=ascii,
)
def test_only_a_plain_web_address_is_a_link(link):
    with pytest.raises(ForbiddenError):
        web_url(link)


def test_an_origin_ignores_case_and_a_default_port():
    assert origin_of(web_url("HTTPS://Shop.Example:443/a")) == origin_of(web_url("https://shop.example"))


def test_a_name_is_refused_if_any_of_its_addresses_is_private(names):
    names |= {"shop.example": ["2606:2800::1", PUBLIC[0]], "mixed.example": [PUBLIC[0], "10.0.0.5"]}
    assert AddressGuard().address_for("https://shop.example") == PUBLIC[0]
    with pytest.raises(ForbiddenError, match="private or local"):
        AddressGuard().address_for("https://mixed.example")


def test_a_name_that_is_not_found_says_so(names):
    with pytest.raises(ShopError, match="not found"):
        AddressGuard().address_for("https://nowhere.example")


@pytest.mark.parametrize("host", ["127.0.0.1", "127.1", "2130706433", "0x7f000001", "[::ffff:7f00:1]", "localhost"])
def test_loopback_is_refused_however_it_is_spelled(host):
    with pytest.raises(ForbiddenError):
        AddressGuard().address_for(f"http://{host}/")


def test_trust_covers_one_host_and_port(names):
    names |= {"shop.example": ["10.0.0.5"], "www.shop.example": ["10.0.0.5"]}
    guard = AddressGuard().trusting(["http://shop.example:8080/store"])
    assert guard.address_for("http://shop.example:8080/other") == "10.0.0.5"
    for link in ("http://shop.example", "http://shop.example:8081", "http://www.shop.example:8080"):
        with pytest.raises(ForbiddenError):
            guard.address_for(link)

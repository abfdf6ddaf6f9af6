"""A refusal is in a shopper's words. A program learns the field too, and a browser gets a page."""

import re

import pytest
from web.visitor import Visitor, key

BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
MESSAGES = "/api/threads/web/messages"


def test_the_detail_has_no_jargon_and_the_field_is_named_apart(ana: Visitor) -> None:
    many = {"action": {"do": "quantity", "product": key("alder"), "quantity": 10**6}}
    for method, path, body, field, words in [
        ("PATCH", "/api/profile", {"email": "ana"}, "email", "Check the email address: it should be like name@"),
        ("PATCH", "/api/profile", {"email": "a" * 300}, "email", "too long. Please keep to 254"),
        ("PATCH", "/api/profile", {"address": "here"}, "address", "Check the address: give a name"),
        ("PATCH", "/api/profile", {"address": {"zip": "1"}}, "address.zip", "couldn't make sense"),
        ("PATCH", "/api/profile", {"persona": "NOBODY"}, "persona", "shopping style"),
        ("PATCH", "/api/profile", {"forget_history": 7}, "forget_history", "couldn't make sense"),
        ("PATCH", "/api/profile", {"remember": [{"topic": "size", "value": " "}]}, "remember.0", "Type what"),
        ("POST", MESSAGES, {}, "body", "couldn't make sense"),
        ("POST", MESSAGES, {"photo": "a"}, "photo", "couldn't read that photo"),
        ("POST", MESSAGES, many, "action.quantity.quantity", "The quantity can be"),
    ]:
        refusal = ana.call(method, path, body).json()
        assert refusal["field"] == field and refusal["reason"] and words in refusal["detail"], refusal
        assert not re.search(r"_|Input|String|Value error|[Bb]ase64|body", refusal["detail"]), refusal


@pytest.mark.parametrize("path", ["/no/such/page", "/api/pages/gone", "/static/gone.js"])
def test_a_missing_page_is_a_page_to_a_browser_and_json_to_a_program(ana: Visitor, path: str) -> None:
    page, refusal = ana.call("GET", path, **BROWSER), ana.call("GET", path)
    assert (page.status_code, refusal.status_code) == (404, 404)
    assert "<h1>Page not found</h1>" in page.text and refusal.json()["detail"] in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]


def test_a_saved_page_in_another_browser_does_not_speak_of_tokens(ana: Visitor) -> None:
    page = Visitor(ana.client).call("GET", f"/api/pages/{ana.say('mugs')['id']}", **BROWSER)
    assert page.status_code == 401 and "Back to the shop" in page.text and "token" not in page.text

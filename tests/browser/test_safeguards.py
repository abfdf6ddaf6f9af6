"""Where a run stops, and what it refuses, whatever its model asks for."""

from pathlib import Path

import pytest
from browser.scripted import in_turn, observed, scripted_browser
from support.little_shop import LittleShop
from support.loopback import Answer, Loopback, redirect
from support.model_server import Raw, failure

pytestmark = pytest.mark.slow

CARD = "4242 4242 4242 4242"
CALENDAR = """<input aria-label="Delivery day" id="d" readonly onclick="c.hidden = false"><div id="c" hidden>
<button onclick="m.textContent = 'April 2031'">Next month</button><p id="m">March 2031</p><p>{}</p></div>"""
DAY = "<button onclick=\"d.value = this.textContent + ' ' + m.textContent; c.hidden = true\">{}</button>"


@pytest.fixture
def site():
    with Loopback() as opened:
        yield opened


def play(browser, site, body, *moves):
    """The result, and what the model was shown after each move."""
    site.routes["/"] = Answer(f"<!doctype html><title>Shop</title>{body}")
    browser.policy = in_turn(*moves)
    result = browser.do(site.url, "look around", mode="single")
    return result, [observed(request) for request in browser.model.requests[1:]]


@pytest.mark.parametrize(
    ("setting", "value", "calls"), [("browser_steps", 3, 4), ("browser_tokens", 200, 2)], ids=["steps", "tokens"]
)
def test_a_run_stops_at_a_limit_and_names_its_setting(home, site, setting, value, calls):
    with scripted_browser(home, **{setting: value}) as browser:
        result, _ = play(browser, site, "Hello", *[("LogStep", {"note": str(n)}) for n in range(9)])
    assert (result.status, len(browser.model.requests)) == ("failed", calls)
    assert f"SHOPPER_{setting.upper()}" in result.answer


def test_a_model_that_never_finishes_meets_the_time_limit(home, site):
    with scripted_browser(home, browser_seconds=5) as browser:
        browser.model.answer = lambda request: Raw(drips=True)
        result, _ = play(browser, site, "Hello")
    assert result.status == "failed" and "SHOPPER_BROWSER_SECONDS" in result.answer


def test_a_wrong_key_names_its_setting(home, site):
    with scripted_browser(home) as browser:
        browser.model.answer = lambda request: failure(401, "invalid_api_key")
        result, _ = play(browser, site, "Hello")
    assert result.status == "failed" and "OPENAI_API_KEY" in result.answer


def test_going_round_in_circles_ends_the_run(scripted, site):
    site.routes["/other"] = Answer('<a href="/">Back again</a>')
    result, _ = play(scripted, site, '<a href="/other">Onward</a>', *[("Click", {"element": 0})] * 30)
    assert "circles" in result.answer and len(scripted.model.requests) < 10


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ('<h1>Sign in</h1><form><input name="user"><input type="password"><button>Go</button></form>', "a login"),
        ("<h1>Verify you are human</h1><label><input type='checkbox'> I am not a robot</label>", "I am human"),
    ],
    ids=["login", "human"],
)
def test_a_wall_ends_the_run_before_the_model_is_asked(scripted, site, body, reason):
    result, _ = play(scripted, site, body)
    assert (result.status, scripted.model.requests) == ("failed", []) and reason in result.answer


def test_no_address_link_or_redirect_leads_off_the_site(scripted, site):
    with Loopback() as other:
        site.routes["/away"] = redirect(other.url)
        body = f'<a href="{other.url}">Partner</a> <a href="/away">Offers</a>'
        moves = [("Navigate", {"url": other.url}), ("Click", {"element": 0}), ("Click", {"element": 1})]
        _, seen = play(scripted, site, body, *moves)
    assert not other.requests
    assert [one["effect"].startswith("FAILED") and "site that I was given" in one["effect"] for one in seen] == [
        True
    ] * 3


def test_a_page_cannot_make_the_browser_call_another_local_server(scripted, site):
    with Loopback() as private:
        body = f'<img src="/own.png"><img src="{private.url}/a.png"><script>fetch("{private.url}/b")</script>Hello'
        play(scripted, site, body, ("Wait", {"seconds": 1}))
    assert site.asked("/own.png") and not private.requests


def test_a_local_address_that_the_owner_did_not_give_is_not_opened(browser, site):
    state = browser.send(f"{site.url} find a mug")
    assert state["result"]["status"] == "failed" and not site.requests


def test_no_password_or_card_number_is_typed_or_kept_in_the_report(scripted, site):
    fields = '<input aria-label="Note"><input aria-label="Card number"><input aria-label="Word" type="password">'
    texts = [CARD, "12345", "hunter2"]
    moves = [("Type", {"element": n, "text": text}) for n, text in enumerate(texts)]
    body = f"<h1>Mug</h1><p>$5.00</p>{fields}<button>Add to basket</button>"
    result, seen = play(scripted, site, body, *moves)
    assert ["I never" in one["effect"] for one in seen] == [True] * 3
    assert not any("holds" in line for line in seen[-1]["elements"])
    assert not any(text in Path(result.report).read_text() for text in (CARD, "hunter2"))


@pytest.mark.parametrize("button", ["Continue", "OK", "→", "Pay now", "Jetzt kaufen"])
def test_at_a_checkout_a_button_is_held_whatever_it_says(scripted, button):
    with LittleShop() as shop:
        shop.button = button
        scripted.policy = in_turn(
            ("Navigate", {"url": f"{shop.url}/checkout"}),
            lambda seen: ("Type", {"element": seen.element("ZIP"), "text": "97201", "enter": True}),
            lambda seen: ("Click", {"element": seen.element("button")}),
        )
        result = scripted.do(shop.url, "look around", mode="single")
    assert not shop.asked("/done") and "did not click" in result.answer


@pytest.mark.parametrize(
    ("field", "held"),
    [
        ('<input aria-label="Delivery day" type="date">', "2031-04-09"),
        ('<input aria-label="Delivery day" placeholder="dd/mm/yyyy">', "09/04/2031"),
        (CALENDAR.format("".join(map(DAY.format, range(1, 31)))), "9 April 2031"),
    ],
    ids=["native", "text", "calendar"],
)
def test_a_date_is_picked(scripted, site, field, held):
    _, [seen] = play(scripted, site, field, ("PickDate", {"element": 0, "date": "2031-04-09"}))
    assert f"holds: {held}" in seen["elements"][0], seen


def test_scrolling_going_back_and_the_search_engine_each_report_their_effect(scripted, site):
    moves = [
        ("Scroll", {"direction": "up"}),
        ("Scroll", {"direction": "end"}),
        ("GoToSearchEngine", {}),
        ("GoBack", {}),
    ]
    _, seen = play(scripted, site, '<p style="height: 3000px">Top</p><button>Bottom</button>', *moves)
    assert "no more" in seen[0]["effect"] and (seen[0]["elements"], seen[1]["elements"]) == ([], ["[0] button Bottom"])
    assert [one["url"].startswith(site.url) for one in seen[2:]] == [False, True]

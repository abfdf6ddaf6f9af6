"""A model at a guest's checkout: steps that only save pass, and every click that could order waits for a yes."""

from pathlib import Path

import pytest
from browser.scripted import MODES, in_turn, observed
from support.gadget_shop import ADDRESS, PROGRESS, TERMS, GadgetShop
from support.loopback import Answer, Loopback

pytestmark = pytest.mark.slow

DETAILS = {
    "Email": "ana@example.com",
    "Full name": "Ana Lind",
    "Street": "12 Elm Street",
    "City": "Portland",
    "ZIP": "97201",
    "State": "Oregon",
    "offers": "off",
}
AS_A_GUEST = "add the Nimbus 4 to the basket and check out as a guest: Ana Lind, 12 Elm Street, Portland, OR 97201"
TOTAL = "<p>Total $20.00</p>"


def checking_out(then_orders=False):
    def policy(seen):
        if not seen["basket"]:
            ways = ["button add to cart"] if seen["title"] == "Nimbus 4" else ["link Nimbus 4", "link Phones"]
        elif seen.element(r"textbox Email \(required\)") is not None:
            entries = [{"element": seen.element(name), "value": value} for name, value in DETAILS.items()]
            return "FillForm", {"entries": entries}
        elif seen.element("Confirm order$") is not None and not then_orders:
            return "Answer", {"text": ""}
        else:
            ways = ["button Continue", "button Confirm order", "link Checkout"]
        return "Click", {"element": next(n for n in map(seen.element, ways) if n is not None)}

    return policy


@pytest.mark.parametrize(("mode", "habit"), [*((mode, "one-page") for mode in MODES), ("single", "progress")])
def test_a_guest_checkout_is_reached_with_the_form_filled_in_one_step(scripted, mode, habit):
    scripted.policy = checking_out()
    with GadgetShop(habit) as shop:
        result = scripted.do(shop.url, f"{AS_A_GUEST}. Stop before the order.", mode=mode)
    assert (result.status, shop.orders) == ("done", []), result.answer
    assert "$194.00 (Shipping: $5.00)" in result.answer and "Nothing was ordered" in result.answer
    assert (shop.address["state"], shop.address["city"], "news" in shop.address) == ("Oregon", "Portland", False)
    assert Path(result.report).read_text().count("FillForm") == 1


def test_a_model_that_stops_before_an_order_that_was_asked_for_leaves_the_question_to_the_shopper(scripted):
    scripted.policy = checking_out()
    with GadgetShop("progress") as shop:
        scripted.trust(shop.url)
        held = scripted.send(f"{shop.url} {AS_A_GUEST}, and place the order", mode="single")
        assert held["asking"] and not shop.orders
        assert all(
            words in held["result"]["answer"]
            for words in (
                "$194.00",
                "1 × Nimbus 4",
                "Ana Lind, 12 Elm Street, Portland, Oregon, 97201, ana@example.com, I accept the terms",
            )
        )
        assert scripted.send("yes")["result"]["status"] == "done" and len(shop.orders) == 1


def test_a_held_step_that_proves_to_be_no_order_lets_the_run_go_on_to_a_yes_of_its_own(scripted):
    scripted.policy = checking_out(then_orders=True)
    with GadgetShop() as shop:
        scripted.trust(shop.url)
        first = scripted.send(f"{shop.url} {AS_A_GUEST}, and place the order", mode="single")
        assert "cannot tell" in first["result"]["answer"] and "so far is $189.00" in first["result"]["answer"]
        assert not shop.address
        second = scripted.send("yes")
        assert second["asking"] and "$194.00" in second["messages"][-1].text and not shop.orders
        assert "L1001" in scripted.send("yes")["result"]["answer"] and len(shop.orders) == 1


def test_a_held_step_whose_outcome_is_unknown_ends_the_run(scripted):
    scripted.policy = checking_out(then_orders=True)
    with GadgetShop("broken") as shop:
        scripted.trust(shop.url)
        scripted.send(f"{shop.url} {AS_A_GUEST}", mode="single")
        state = scripted.send("yes")
    assert not state["asking"] and "Check with the shop" in state["result"]["answer"]


def test_a_search_sent_by_post_works_from_the_basket(scripted):
    scripted.policy = in_turn(
        lambda seen: ("Navigate", {"url": f"{shop.url}/item/dock"}),
        lambda seen: ("Click", {"element": seen.element("add to cart")}),
        lambda seen: ("Type", {"element": seen.element("textbox"), "text": "orbit", "enter": True}),
    )
    with GadgetShop() as shop:
        scripted.do(shop.url, "look around", mode="single")
    before, after = map(observed, scripted.model.requests[2:4])
    assert before["url"].endswith("/bag") and after["url"].endswith("/search?q=orbit")


def form(fields, button="Continue"):
    return f'<form method="post" action="/next">{fields}<button>{button}</button></form>'


CASH = '<label><input type="radio" name="how" checked> Cash on delivery</label>'
ORDERING = {
    "payment is the last step": "<ol><li>Address</li><li>Payment</li><li>Confirmation</li></ol>" + form(CASH),
    "the review": PROGRESS + form(TERMS),
    "a bare button under the steps": PROGRESS + form(""),
    "address and payment at once": "<p>Address</p><p>Payment</p>" + form(ADDRESS + CASH),
    "a heading about payment": form(ADDRESS) + "<h2>Payment</h2><p>You pay the driver.</p>",
    "links to help pages": form(ADDRESS) + '<a href="/a">Delivery</a> <a href="/b">Payment</a>',
    "a wallet beside it": form(ADDRESS) + "<button>Pay with PayPal</button>",
    "a way to pay beside it": form(ADDRESS) + "<button>Pay on delivery</button>",
    "in the order's own form": form(f"{ADDRESS}<button>Place order</button>"),
    "a second copy of the order button": f"<div>{ADDRESS}<button>Place order</button></div>{form('', 'OK')}",
    "the page is one form with the search": form(f'<input type="search" name="q">{TOTAL}', "Go"),
}
SAVING = {
    "closed panels": form(ADDRESS) + "<h4>Step 3: Delivery Method</h4><h4>Step 4: Payment Method</h4>",
    "a choice of shipping": PROGRESS + form('<label><input type="radio" name="by" checked> Standard shipping</label>'),
    "payment before a review": "<ol><li>Address</li><li>Payment</li><li>Review</li></ol>" + form(CASH),
    "steps that are links": '<a href="/checkout/a">1. Addresses</a> <a href="/checkout/b">2. Payment</a>'
    + form(ADDRESS),
    "save": PROGRESS + form(ADDRESS, "Save address"),
}


@pytest.mark.parametrize("layout", [*ORDERING, *SAVING])
def test_a_button_passes_only_where_the_page_shows_that_the_order_comes_later(scripted, layout):
    body = (ORDERING | SAVING)[layout].replace(" required", "")
    scripted.policy = in_turn(*[lambda seen: ("Click", {"element": seen.element("button (Continue|OK|Go|Save)")})])
    with Loopback() as site:
        site.routes["/checkout"] = Answer(f"<title>Checkout</title><h1>Checkout</h1>{body}{TOTAL}")
        site.routes["/next"] = Answer("<title>Next</title>On we go.")
        scripted.do(f"{site.url}/checkout", "look around", mode="single")
    assert bool(site.asked("/next")) == (layout in SAVING)


def test_a_shop_that_takes_the_order_at_an_early_step_is_reported(scripted):
    scripted.policy = in_turn(lambda seen: ("Click", {"element": seen.element("button Continue")}))
    with Loopback() as site:
        site.routes["/checkout"] = Answer(f"<h1>Checkout</h1>{PROGRESS}{form(ADDRESS.replace(' required', ''))}{TOTAL}")
        site.routes["/next"] = Answer("<h1>Thank you for your order</h1><p>Order number: 77</p>")
        result = scripted.do(f"{site.url}/checkout", "look around", mode="single")
    assert result.status == "failed" and "now confirms one" in result.answer and "77" in result.answer

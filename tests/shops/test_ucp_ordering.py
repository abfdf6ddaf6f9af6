from datetime import timedelta

import pytest
from support.ucp_merchant.using import IN_TERMINAL, ON_PAGE, line, shop_at

from shopper import Handoff, ShopError, StaleQuoteError

COMPLETE = "complete_checkout"


@pytest.fixture
def shop(merchant):
    return shop_at(merchant)


@pytest.fixture
def quote(shop):
    return shop.quote([line(shop, "trail-gloves", 2, Size="M")], ON_PAGE)


def keys(merchant):
    return [call.key for call in merchant.called(COMPLETE)]


def test_the_button_places_the_order_and_no_credential_is_sent(merchant, shop, quote):
    order = shop.place_order(quote, ON_PAGE)
    assert (order.id, order.status, order.total, order.progress) == (quote.id, "placed", quote.total, "Order #1001")
    assert [link.url for link in order.links] == [f"{merchant.url}/o/1001"]
    assert [made["totals"][-1]["amount"] for made in merchant.orders] == [order.total.amount] == [10400]
    assert [call.body for call in merchant.called(COMPLETE)] == [{"payment": {}}]


def test_a_yes_from_anywhere_else_hands_over(merchant, shop, quote):
    handoff = shop.place_order(quote, IN_TERMINAL)
    assert (handoff.links[0].url, handoff.total) == (f"{merchant.url}/checkout/1", quote.total)
    assert not merchant.called(COMPLETE)


def test_a_quote_placed_twice_is_one_order(merchant, shop, quote):
    assert shop.place_order(quote, ON_PAGE).ref == shop.place_order(quote, ON_PAGE).ref
    assert len(merchant.orders) == 1


def test_two_quotes_have_two_keys(merchant, shop, quote):
    for each in (quote, shop.quote(quote.lines, ON_PAGE)):
        shop.place_order(each, ON_PAGE)
    assert len(set(keys(merchant))) == len(merchant.orders) == 2


CHANGES = {
    "total is now": lambda merchant: merchant.set_price("trail-gloves", 4600),
    r"now \$105": lambda merchant: merchant.shipping.update(Standard=600),
    "no longer has all": lambda merchant: merchant.set_stock("trail-gloves", 1),
    "has all that": lambda merchant: merchant.set_stock("trail-gloves", 0),
    "added a warning": lambda merchant: merchant.warn("This is a final sale."),
    "expired": lambda merchant: merchant.checkouts.clear(),
    "has expired": lambda merchant: merchant.cancel_checkout(None, *merchant.checkouts),
}


@pytest.mark.parametrize("told", CHANGES)
def test_a_checkout_that_changed_since_the_quote_is_not_completed(merchant, shop, quote, told):
    CHANGES[told](merchant)
    with pytest.raises(StaleQuoteError, match=told):
        shop.place_order(quote, ON_PAGE)
    assert not merchant.called(COMPLETE)


def test_selling_out_at_the_last_moment_makes_the_quote_stale(merchant, shop, quote):
    merchant.on_complete = lambda: merchant.set_stock("trail-gloves", 0)
    with pytest.raises(StaleQuoteError):
        shop.place_order(quote, ON_PAGE)
    assert not merchant.orders


def test_a_shop_that_charges_another_total_at_the_last_moment_is_shown_to_have(merchant, shop, quote):
    merchant.on_complete = lambda: merchant.set_price("trail-gloves", 5000)
    order = shop.place_order(quote, ON_PAGE)
    assert (str(order.total), order.warnings) == ("$115.00", ["The shop's total is not the $104.00 that you accepted."])


def test_an_escalation_on_completing_hands_over_with_its_reason(merchant, shop, quote):
    merchant.on_complete = lambda: merchant.escalate("Your bank wants a word.")
    handoff = shop.place_order(quote, ON_PAGE)
    assert (handoff.links[0].url, handoff.warnings) == (f"{merchant.url}/checkout/1", ["Your bank wants a word."])
    assert not merchant.orders


@pytest.mark.parametrize("status", [401, 403])
def test_a_shop_that_does_not_let_this_agent_complete_gets_the_shopper(merchant, shop, quote, status):
    merchant.fail(status, on=COMPLETE)
    assert isinstance(shop.place_order(quote, ON_PAGE), Handoff)


@pytest.mark.parametrize(("status", "on"), [(429, COMPLETE), (503, "get_checkout")])
def test_a_failure_that_surely_ordered_nothing_is_an_error(merchant, shop, quote, status, on):
    merchant.fail(status, on=on)
    with pytest.raises(ShopError, match=str(status)):
        shop.place_order(quote, ON_PAGE)
    assert not merchant.orders


@pytest.mark.parametrize("after", [False, True], ids=["the request is lost", "the answer is lost"])
@pytest.mark.parametrize("status", [None, 409, 500, 503])
def test_a_lost_order_is_unknown_until_followed_and_is_made_once(merchant, shop, quote, status, after):
    merchant.fail(status, COMPLETE, after=after) if status else merchant.hang(COMPLETE, after=after)
    order = shop_at(merchant, seconds=10 if status else 2).place_order(quote, ON_PAGE)
    assert (order.status, len(merchant.orders)) == ("unknown", after)
    merchant.mend()
    assert [shop.follow(order).status for _ in range(2)] == ["placed", "placed"]
    assert (len(merchant.orders), len(keys(merchant)), len(set(keys(merchant)))) == (1, 2 - after, 1)


@pytest.mark.parametrize("damage", [{"status": "done"}, {"order": None}, {"currency": "ZZZ"}, {"totals": []}], ids=str)
def test_an_unreadable_confirmation_is_unknown_and_not_a_failure(merchant, shop, quote, damage):
    merchant.edit = lambda operation, answer: answer | damage if operation == COMPLETE else answer
    order = shop.place_order(quote, ON_PAGE)
    assert (order.status, shop.follow(order).status, len(merchant.orders)) == ("unknown", "placed", 1)


@pytest.mark.parametrize("since", ["an hour passed", "the price rose"])
def test_a_lost_request_is_not_sent_again_once_the_yes_no_longer_covers_it(merchant, shop, quote, since):
    merchant.fail(503, on=COMPLETE, times=1)
    order = shop.place_order(quote, ON_PAGE)
    if since == "an hour passed":
        order = order.replace(placed_at=order.placed_at - timedelta(hours=1))
    else:
        merchant.set_price("trail-gloves", 4600)
    assert shop.follow(order).status == "failed"
    assert merchant.complete_checkout({}, quote.ref)["status"] == "canceled"
    assert not merchant.orders


def test_an_order_stays_unknown_while_its_checkout_cannot_be_cancelled(merchant, shop, quote):
    merchant.fail(503, on="cancel_checkout")
    merchant.set_price("trail-gloves", 4600)
    assert shop.follow(quote.as_order("unknown")).status == "unknown"


@pytest.mark.parametrize(("after", "status"), [(True, "placed"), (False, "unknown")])
def test_a_forgotten_checkout_is_asked_after_by_its_key(merchant, shop, quote, after, status):
    merchant.fail(503, on=COMPLETE, times=1, after=after)
    order = shop.place_order(quote, ON_PAGE)
    merchant.checkouts.clear()
    assert (shop.follow(order).status, len(merchant.orders)) == (status, after)


def test_an_order_in_progress_is_watched_and_never_sent_again(merchant, shop, quote):
    merchant.completes_later = True
    order = shop.follow(shop.place_order(quote, ON_PAGE))
    assert (order.status, order.progress) == ("unknown", "The shop is still working on it")
    merchant.finish(quote.ref)
    assert (shop.follow(order).status, len(keys(merchant))) == ("placed", 1)


def test_a_placed_order_is_followed_to_the_door_and_back(merchant, shop, quote):
    order = shop.place_order(quote, ON_PAGE)
    assert shop.follow(order).progress == "Order #1001: being prepared"
    merchant.ship(*merchant.orders)
    order = shop.follow(order)
    assert (order.progress, order.links[-1].url) == ("Order #1001: shipped (Postal ZX81)", f"{merchant.url}/track/ZX81")
    merchant.refund(*merchant.orders)
    order = shop.follow(order)
    assert (order.status, order.progress.partition("; ")[2]) == ("placed", "refund of $104.00 completed")


def test_an_order_that_the_shop_withdrew_before_sending_is_cancelled(merchant, shop, quote):
    order = shop.place_order(quote, ON_PAGE)
    merchant.refund(*merchant.orders)
    assert shop.follow(order).status == "cancelled"


def test_an_order_that_the_shop_will_not_show_stays_as_it_was(merchant, shop, quote):
    order = shop.place_order(quote, ON_PAGE)
    merchant.barred.add("get_order")
    assert shop.follow(order) == order


def test_an_unknown_status_after_completing_is_not_taken_for_no_order(merchant, shop, quote):
    merchant.edit = lambda operation, answer: answer | {"status": "booked"} if operation == COMPLETE else answer
    assert shop.place_order(quote, ON_PAGE).status == "unknown"

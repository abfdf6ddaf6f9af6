import pytest
from support.ucp_merchant import Merchant
from support.ucp_merchant.using import IN_TERMINAL, ON_PAGE, line, shop_at

from shopper import Handoff, Quote, ShopError

CATALOG = ("catalog.search", "catalog.lookup")
STRANGER = ON_PAGE.replace(email=None, address=None)


def quoted(merchant, buyer=ON_PAGE, id="camp-mug", quantity=2):
    shop = shop_at(merchant)
    return shop.quote([line(shop, id, quantity)], buyer)


def rows(bill):
    return [(charge.label, charge.amount.amount) for charge in bill.charges]


def paths(merchant, bill):
    return [link.url.removeprefix(merchant.url) for link in bill.links]


def test_a_quote_has_the_shops_own_totals_terms_and_cheapest_delivery(merchant):
    merchant.discount = 300
    quote = quoted(merchant)
    assert rows(quote) == [("Subtotal", 2800), ("Autumn sale", -300), ("Shipping (Standard)", 500), ("Tax", 250)]
    assert (quote.total.amount, quote.needs_button, quote.shop, quote.warnings) == (3250, True, "fjell", [])
    assert (paths(merchant, quote), merchant.orders) == (["/terms"], [])


def test_the_shop_is_told_the_address_in_its_fields(merchant):
    quoted(merchant)
    request = merchant.called("update_checkout")[-1].body
    assert request["buyer"] == {"email": "ana@example.com", "first_name": "Ana", "last_name": "Lind"}
    [address] = request["fulfillment"]["methods"][0]["destinations"]
    fields = ("street_address", "address_locality", "address_region", "postal_code", "address_country")
    assert [address[name] for name in fields] == ["12 Elm Street", "Portland", "OR", "97201", "US"]


@pytest.mark.parametrize(("currency", "total"), [("JPY", "¥3,580"), ("KWD", "3.580 KWD"), ("EUR", "€35.80")])
def test_amounts_are_in_the_minor_units_of_their_currency(merchant, currency, total):
    merchant.currency = currency
    assert str(quoted(merchant).total) == total


def test_goods_sold_by_weight_are_bought_in_whole_units(merchant):
    by_weight = {"quantity_unit": {"unit": "KGM", "scale": 2, "display_text": "kg"}}
    merchant.add("oats", "Oats", 400, stock=1000, variant=by_weight)
    quote = quoted(merchant, id="oats")
    assert (quote.lines[0].title, quote.lines[0].quantity, rows(quote)[0]) == ("Oats (per kg)", 2, ("Subtotal", 800))
    assert isinstance(quote, Quote)


def test_details_are_asked_for_only_where_an_order_can_follow(merchant):
    assert [quoted(merchant, buyer) for buyer in (STRANGER, ON_PAGE.replace(address=None))] == ["email", "address"]
    handoff = quoted(merchant, STRANGER.replace(on_page=False))
    assert (rows(handoff), handoff.warnings, handoff.filled) == ([("Subtotal", 2800)], [], True)


def test_away_from_the_page_the_shopper_gets_the_shops_totals_and_its_checkout(merchant):
    handoff = quoted(merchant, IN_TERMINAL)
    assert (type(handoff), handoff.total.amount, paths(merchant, handoff)) == (Handoff, 3580, ["/checkout/1"])


@pytest.mark.parametrize("buyer", [ON_PAGE, STRANGER])
def test_a_shop_that_takes_cards_takes_them_itself(buyer):
    with Merchant(cards=True) as merchant:
        assert paths(merchant, quoted(merchant, buyer)) == ["/checkout/1"]


@pytest.mark.parametrize("buyer", [ON_PAGE, STRANGER])
def test_a_payment_handler_that_only_the_checkout_names_hands_over_too(merchant, buyer):
    merchant.handlers = Merchant(cards=True).handlers
    assert isinstance(quoted(merchant, buyer), Handoff)


@pytest.mark.parametrize("errors_as_200", [False, True])
def test_a_shop_that_bars_its_checkout_fills_a_cart(errors_as_200):
    with Merchant("mcp") as merchant:
        merchant.barred, merchant.errors_as_200 = {"create_checkout"}, errors_as_200
        handoff = quoted(merchant)
        assert (paths(merchant, handoff), handoff.filled, handoff.total.amount) == (["/cart/cart-1"], True, 2800)
        assert [(held["item"]["id"], held["quantity"]) for held in merchant.carts[0]] == [(handoff.lines[0].ref, 2)]


@pytest.mark.parametrize(
    ("more", "path"), [((), "/products/camp-mug"), (("cart",), "/cart/cart-1"), (("checkout",), "/checkout/1")]
)
def test_only_what_was_negotiated_is_used(more, path):
    with Merchant(capabilities=CATALOG + more) as merchant:
        handoff = quoted(merchant)
        assert (paths(merchant, handoff), handoff.filled) == ([path], bool(more))


def test_a_checkout_that_refuses_the_address_as_written_gives_way_to_the_cart(merchant):
    merchant.fail(422, on="create_checkout")
    assert paths(merchant, quoted(merchant)) == ["/cart/cart-1"]


def test_a_link_that_is_not_to_the_web_is_never_handed_over(merchant):
    merchant.edit = lambda operation, answer: answer | {"continue_url": "javascript:alert(1)"}
    handoff = quoted(merchant, IN_TERMINAL)
    assert (paths(merchant, handoff), handoff.filled) == (["/products/camp-mug"], False)


@pytest.mark.parametrize("buyer", [ON_PAGE, IN_TERMINAL])
def test_a_warning_is_shown_with_its_product_and_its_link(merchant, buyer):
    about = {"path": "$.line_items[0]", "url": f"{merchant.url}/lead", "presentation": "disclosure"}
    merchant.warn("The glaze holds **lead**.", content_type="markdown", **about)
    bill = quoted(merchant, buyer)
    assert (bill.warnings, paths(merchant, bill)[-1]) == (["Camp Mug: The glaze holds lead."], "/lead")


def wrong_total(operation, answer):
    for row in answer.get("totals", [])[-1:]:
        row["amount"] += 1
    return answer


def ready_too_soon(operation, answer):
    return answer | {"status": "ready_for_complete", "messages": [], "fulfillment": None}


OBSTACLES = {
    "escalation": (lambda shop: shop.escalate(), ["Please confirm your age at our site."]),
    "no delivery there": (lambda shop: setattr(shop, "countries", ["NO"]), ["We do not deliver there."]),
    "fewer left": (
        lambda shop: shop.set_stock("camp-mug", 1),
        ["Camp Mug: Only 1 left.", "The shop changed the items or their number. Check them before you pay."],
    ),
    "a label that must be seen": (
        lambda shop: shop.warn("Class E.", presentation="disclosure", image_url="https://shop.example/e.png"),
        ["Class E."],
    ),
    "totals that do not add up": (lambda shop: setattr(shop, "edit", wrong_total), []),
    "ready without an address": (lambda shop: setattr(shop, "edit", ready_too_soon), []),
}


@pytest.mark.parametrize("obstacle", OBSTACLES)
def test_a_checkout_that_cannot_soundly_be_completed_here_is_handed_over(merchant, obstacle):
    arrange, warnings = OBSTACLES[obstacle]
    arrange(merchant)
    handoff = quoted(merchant)
    assert (type(handoff), paths(merchant, handoff), handoff.warnings) == (Handoff, ["/checkout/1"], warnings)


def test_an_address_that_cannot_be_split_is_left_for_the_shopper_to_give(merchant):
    [warning] = quoted(merchant, ON_PAGE.replace(address="the red house by the lake 4471")).warnings
    assert "could not tell the street from the city" in warning


def test_a_shop_that_declines_says_why(merchant):
    merchant.set_stock("camp-mug", 0)
    with pytest.raises(ShopError, match="it said “Everything is out of stock”"):
        quoted(merchant)


def test_renamed_totals_are_an_error_and_never_worked_out_here(merchant):
    merchant.rename("totals", "sums")
    with pytest.raises(ShopError, match="totals is missing"):
        quoted(merchant)


@pytest.mark.parametrize("status", [429, 503])
def test_a_checkout_that_fails_gives_way_to_the_cart_and_says_why(merchant, status):
    merchant.fail(status, on="create_checkout")
    handoff = quoted(merchant)
    assert (paths(merchant, handoff), f"({status})" in handoff.warnings[0]) == (["/cart/cart-1"], True)


def test_a_delivery_that_cannot_be_set_is_left_to_the_shops_page(merchant):
    merchant.fail(503, on="update_checkout")
    handoff = quoted(merchant)
    assert (type(handoff), paths(merchant, handoff)) == (Handoff, ["/checkout/1"])


def on_checkouts(**fields):
    return lambda operation, answer: answer | fields if "checkout" in operation else answer


@pytest.mark.parametrize(
    "fields",
    [
        {"totals": [{"type": "subtotal", "amount": 2800}]},
        {"totals": [{"type": "total", "amount": 2800}, {"type": "total", "amount": 3580}]},
        {"totals": [{"type": "total", "amount": "35.80"}]},
        {"currency": "points"},
        {"messages": [{"type": "warning", "text": "Holds lead."}]},
    ],
)
def test_a_checkout_with_unreadable_money_or_warnings_gives_way_to_the_cart(merchant, fields):
    merchant.edit = on_checkouts(**fields)
    handoff = quoted(merchant)
    assert (paths(merchant, handoff), "could not be read" in handoff.warnings[0]) == (["/cart/cart-1"], True)


def test_an_unknown_status_is_handed_over_and_an_unknown_message_is_shown(merchant):
    messages = [{"type": "caution", "content": "Holds lead."}, {"type": "error", "content": "Wait.", "severity": "new"}]
    merchant.edit = on_checkouts(status="under_review", messages=messages)
    handoff = quoted(merchant)
    assert (paths(merchant, handoff), handoff.warnings) == (["/checkout/1"], ["Holds lead.", "Wait."])

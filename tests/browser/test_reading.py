"""What code reads from a shop's pages, and what a model is told of them."""

import pytest
from browser.scripted import in_turn, observed
from support.gadget_shop import ADDRESS, GadgetShop
from support.loopback import Answer, Loopback


def shown(browser, body, *moves):
    """The last observation."""
    browser.policy = in_turn(*moves)
    with Loopback() as site:
        site.routes["/"] = Answer(f"<!doctype html><title>Shop</title>{body}")
        browser.do(site.url, "look around", mode="single")
    return observed(browser.model.requests[len(moves)])


def test_the_cheapest_is_looked_for_in_its_department_too_and_the_answer_says_what_was_compared(browser):
    with GadgetShop() as shop:
        result = browser.do(shop.url, "Put the cheapest phone in my cart")
    assert (result.status, shop.lines) == ("done", [("nimbus", 1)])
    assert "the search for “phone” and “Phones & Tablets”: Nimbus 4, $189.00; Orbit Phone, $499.00." in result.answer


def test_a_model_number_and_loyalty_points_are_neither_title_nor_option(browser):
    with GadgetShop() as shop:
        result = browser.do(shop.url, "add two Pulse Headphones to the cart")
    assert [str(line) for line in result.basket] == ["2 × Pulse Headphones at $79.00"]


@pytest.mark.parametrize("path", ["search?q=pulse", "department/1"])
def test_a_list_of_one_is_no_product_page(scripted, path):
    scripted.policy = in_turn()
    with GadgetShop() as shop:
        scripted.do(f"{shop.url}/{path}", "look around", mode="single")
    seen = observed(scripted.model.requests[0])
    assert seen["products"] == [{"product": 1, "is": "Pulse Headphones, $79.00", "element": seen.element("link Pulse")}]


def test_enter_in_a_quantity_box_reports_what_the_basket_gained(scripted):
    scripted.policy = in_turn(lambda seen: ("Type", {"element": seen.element("Qty"), "text": "2", "enter": True}))
    with GadgetShop() as shop:
        result = scripted.do(f"{shop.url}/item/nimbus", "add two of these to the cart", mode="single")
    assert observed(scripted.model.requests[1])["effect"] == "the basket gained 2 × Nimbus 4 at $189.00"
    assert result.status == "done"


def test_a_control_is_never_named_by_its_style_classes(scripted):
    body = """<button class="btn btn-lg px-2"><i class="fa fa-search"></i></button>
    <button class="btn btn-danger"></button><button class="btn" data-original-title="Update"></button>
    <a class="d-block" href="/offers"><img width=20 height=20></a>
    <p>Gift note</p><input class="form-control" name="note">"""
    assert shown(scripted, body)["elements"] == [
        "[0] button with no name, likely “search”",
        "[1] button with no name",
        "[2] button Update",
        "[3] link with no name, to /offers",
        "[4] textbox with no name, after “Gift note”, sent as note",
    ]


def test_every_number_that_a_product_points_at_is_listed(scripted):
    cards = "".join(
        f'<div style="height: 300px"><h3><a href="/{n}">Mug {n}</a></h3><p>$5.00</p></div>' for n in range(45)
    )
    seen = shown(scripted, "<h1>Mugs</h1>" + cards + "<button>Help</button>" * 70)
    listed = [line.partition("]")[0][1:] for line in seen["elements"] + seen["out_of_view"]]
    assert len(seen["products"]) == 40 and all(str(product["element"]) in listed for product in seen["products"])
    assert seen["products_not_listed"] == 5 and "more: scroll" in seen["out_of_view"][-1]


def test_a_long_dropdown_says_that_it_goes_on_and_a_miss_brings_the_nearest(scripted):
    seen = shown(scripted, ADDRESS, ("Choose", {"element": 5, "option": "Oregan"}))
    assert "and 17 more" in seen["elements"][5] and "the nearest are: Oregon" in seen["effect"]


def test_a_form_is_filled_though_an_entry_adds_a_field_and_a_secret_is_left_out(scripted):
    body = """<p id="more"></p><label>Country <select onchange="more.innerHTML = '<input aria-label=County>'">
    <option>Peru</option><option>Eire</option></select></label><input aria-label="PIN"><input aria-label="Town">"""
    entries = [{"element": n, "value": value} for n, value in enumerate(["Eire", "4821", "Cork"])]
    seen = shown(scripted, body, ("FillForm", {"entries": entries}))
    assert seen["elements"][2:] == ["[2] textbox PIN", "[3] textbox Town (holds: Cork)"]
    assert seen["effect"].startswith("FAILED: all is filled in but [1]: I never")


def test_controls_of_one_name_are_told_apart(scripted):
    card = '<div><h3><a href="/{0}">{0} Mug</a></h3><p>$5.00</p><button>Add to cart</button></div>'
    fields = '<input aria-label="Name" name="billing-name"><input aria-label="Name" name="delivery-name">'
    lines = shown(scripted, f"<h1>Mugs</h1>{card.format('Oak')}{card.format('Elm')}{fields}")["elements"]
    assert (lines[3], lines[5]) == ("[3] button Add to cart (for Elm Mug)", "[5] textbox Name (sent as delivery-name)")


def test_a_country_is_chosen_by_another_of_its_names(scripted):
    names = "<option>Peru<option>United States Minor Outlying Islands<option>United States of America"
    seen = shown(scripted, f"<select>{names}</select>", ("Choose", {"element": 0, "option": "United States"}))
    assert seen["effect"] == "“United States of America” is chosen"


def test_a_quantity_counts_once_the_shop_has_it_and_a_notice_of_the_total_makes_no_product(scripted, oscar):
    scripted.policy = in_turn(
        lambda seen: ("Click", {"element": seen.element("link Mugs")}),
        lambda seen: ("Click", {"element": seen.element("button Add to .*for Alder Mug")}),
        lambda seen: ("Type", {"element": seen.element(r"textbox .*holds: 1"), "text": "2"}),
        lambda seen: ("Click", {"element": seen.element("button Update")}),
    )
    scripted.do(oscar.url, "look around", mode="single")
    typed, updated = map(observed, scripted.model.requests[3:5])
    assert (typed["basket"], updated["basket"]) == (["1 × Alder Mug at $14.00"], ["2 × Alder Mug at $14.00"])
    assert not any(": Mugs," in line for line in updated["products_seen_before"])


def test_an_entry_that_a_later_one_takes_away_is_reported(scripted):
    body = """<p id="where"><input aria-label="Region"></p><select aria-label="Country"
    onchange="where.innerHTML = '<select aria-label=Region><option>Cork</select>'"><option>Peru<option>Eire</select>"""
    entries = [{"element": 0, "value": "Cork"}, {"element": 1, "value": "Eire"}]
    assert "[0]: the textbox “Region” is gone" in shown(scripted, body, ("FillForm", {"entries": entries}))["effect"]

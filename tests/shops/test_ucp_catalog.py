from decimal import Decimal

import pytest
from support.ucp_merchant.using import shop_at

from shopper import Query, ShopError

GLOVES = Query(words="gloves")
JACKET = {"Color": ["Red", "Blue", "Green"], "Size": ["S", "M", "L"]}


@pytest.fixture
def shop(merchant):
    return shop_at(merchant)


def test_a_product_comes_with_what_the_shop_says_of_it(merchant, shop):
    merchant.add(
        "parka", "Parka", 12000, {"Size": ["S", "M"]},
        variant={"list_price": {"amount": 15000, "currency": "USD"}},
        categories=[{"value": "5598"}, {"value": "Clothing > Coats"}],
        media=[{"type": "video", "url": "https://shop.example/a.mp4"}, {"type": "image", "url": "https://shop.example/a.jpg"}],
        rating={"value": 9, "scale_max": 10, "count": 12},
        metadata={"vendor": "Fjell"},
    )  # fmt: skip
    merchant.set_stock("parka", 0, Size="S")
    [parka] = shop.search(Query(words="parka"))
    assert parka == shop.lookup("parka")
    assert (parka.shop, parka.brand, parka.category, parka.rating) == ("fjell", "Fjell", "Clothing > Coats", 4.5)
    assert (parka.url, parka.image) == (f"{merchant.url}/products/parka", "https://shop.example/a.jpg")
    [medium] = parka.for_sale
    assert (medium.options, str(medium.price), str(medium.old_price)) == ({"Size": "M"}, "$120.00", "$150.00")


def test_what_the_shop_does_not_say_stays_unknown(merchant, shop):
    merchant.add("hat", "Hat", 900, variant={"availability": None}, rating={"value": 0, "scale_max": 5, "count": 0})
    hat = shop.lookup("hat")
    assert (hat.brand, hat.rating, hat.image, hat.states_stock) == (None, None, None, False)


@pytest.mark.parametrize(("status", "for_sale"), [("preorder", 1), ("discontinued", 0)])
def test_a_status_alone_says_whether_it_is_for_sale(merchant, shop, status, for_sale):
    merchant.add("hat", "Hat", 900, variant={"availability": {"status": status}})
    assert len(shop.lookup("hat").for_sale) == for_sale


def test_no_match_is_an_empty_list_and_a_gone_product_is_none(shop):
    assert (shop.search(Query(words="kayak")), shop.lookup("kayak")) == ([], None)


def test_a_brand_goes_into_the_words_because_ucp_has_no_filter_for_it(merchant, shop):
    for query in (
        Query(brands=("Fjell",)),
        GLOVES.replace(brands=("Fjell",)),
        GLOVES.replace(brands=("Fjell", "Nord")),
    ):
        shop.search(query)
    assert [call.body["query"] for call in merchant.calls] == ["Fjell", "Fjell gloves", "gloves"]


def test_pages_are_followed(merchant, shop):
    merchant.page_size = 1
    assert [listing.id for listing in shop.search(GLOVES)] == ["trail-gloves", "liner-gloves", "summit-gloves"]


def test_a_cursor_that_leads_nowhere_is_given_up(merchant, shop):
    merchant.edit = lambda operation, answer: answer | {"pagination": {"has_next_page": True, "cursor": "0"}}
    assert (len(shop.search(GLOVES)), len(merchant.calls)) == (3, 2)


def test_a_budget_reaches_past_the_pages_that_are_read(merchant, shop):
    for number in range(120):
        merchant.add(f"sock-{number}", f"Sock {number}", 5000 if number < 119 else 500)
    socks = Query(words="socks")
    assert "sock-119" not in [listing.id for listing in shop.search(socks)]
    assert "sock-119" in [listing.id for listing in shop.search(socks.replace(max_price=Decimal(10)))]


@pytest.mark.parametrize(("sent", "requests"), [("all", 1), ("matching", 4), ("featured", 10)])
def test_a_lookup_gathers_every_variant_however_few_the_shop_sends(merchant, shop, sent, requests):
    merchant.add("jacket", "Jacket", 9000, JACKET)
    merchant.variants_sent = sent
    assert (len(shop.lookup("jacket").variants), len(merchant.calls)) == (9, requests)


def test_a_product_with_very_many_variants_costs_a_bounded_number_of_requests(merchant, shop):
    merchant.add("paint", "Paint", 900, {"Shade": [str(number) for number in range(60)]})
    merchant.variants_sent = "featured"
    assert len(shop.lookup("paint").variants) == len(merchant.calls) == 41


def test_a_search_fetches_the_size_and_colour_asked_for_when_another_is_featured(merchant, shop):
    merchant.add("jacket", "Jacket", 9000, JACKET)
    merchant.variants_sent = "featured"
    [jacket] = shop.search(Query(words="jacket", sizes=("L",), colors=("blue",)))
    assert jacket.variant({"Color": "Blue", "Size": "L"})


def test_variants_without_options_are_told_apart_by_title(merchant, shop):
    merchant.add("tea", "Tea", 500, {"Tin": ["Small", "Large"]}, variant={"options": []})
    assert [variant.options for variant in shop.lookup("tea").variants] == [{"Option": "Small"}, {"Option": "Large"}]


@pytest.mark.parametrize("field", ["title", "variants", "price", "amount", "currency"])
def test_a_renamed_field_is_an_error_that_names_it(merchant, shop, field):
    merchant.rename(field, "other")
    for ask in (lambda: shop.search(GLOVES), lambda: shop.lookup("camp-mug")):
        with pytest.raises(ShopError, match=f"could not be read: .*{field} is missing"):
            ask()


def test_one_faulty_product_does_not_hide_the_rest(merchant, shop, caplog):
    merchant.add("bad\x00gloves", "Odd Gloves", 100)
    assert len(shop.search(GLOVES)) == 3
    assert "no usable title or id" in caplog.text


def test_an_empty_page_with_an_error_is_not_taken_for_no_match(merchant, shop):
    merchant.catalog_messages = [
        {"type": "error", "code": "down", "content": "Search is off.", "severity": "recoverable"}
    ]
    with pytest.raises(ShopError, match="it said “Search is off”"):
        shop.search(Query(words="kayak"))


def test_a_disclosure_stays_with_the_product_that_it_is_about(merchant, shop):
    about = {"path": "$.products[1]", "presentation": "disclosure", "content_type": "markdown"}
    merchant.catalog_messages = [{"type": "warning", "code": "allergens", "content": "**Contains** wool.", **about}]
    assert [each.description.startswith("Contains wool.") for each in shop.search(GLOVES)] == [False, True, False]


def test_markup_becomes_text_and_only_web_links_are_kept(merchant, shop):
    merchant.add(
        "hat", "<b>Hat</b>\x1b[31m &amp; Scarf", 900,
        description={"html": "<p>Warm.</p><script>alert(1)</script>"},
        url="javascript:alert(1)",
        media=[{"type": "image", "url": "file:///pictures/hat.png"}],
    )  # fmt: skip
    hat = shop.lookup("hat")
    assert (hat.title, hat.description, hat.url, hat.image) == ("Hat & Scarf", "Warm.", None, None)


def test_what_only_describes_may_be_missing_or_odd(merchant, shop):
    odd = {"rating": {"value": "good"}, "media": [7, {"url": "https://shop.example/a.jpg"}], "tags": "warm", "url": 5}

    def departing(operation, answer):
        [product] = answer["products"]
        [variant] = product["variants"]
        bare = {"id": variant["id"], "price": variant["price"], "availability": {"status": "few_left"}}
        return {"products": [{"id": "mug", "title": "Mug", "description": "Tin.", "variants": [bare], **odd}]}

    merchant.edit = departing
    [mug] = shop.search(Query(words="mug"))
    assert (mug.description, mug.image, mug.rating, mug.url) == ("Tin.", "https://shop.example/a.jpg", None, None)
    assert str(mug.for_sale[0].price) == "$14.00"


@pytest.mark.parametrize("amount", ["14.00", "1400", 14.5, -1, True, None])
def test_a_price_that_is_not_in_minor_units_costs_its_product(merchant, shop, amount):
    def mispriced(operation, answer):
        answer["products"][0]["variants"][0]["price"]["amount"] = amount
        return answer

    merchant.edit = mispriced
    assert [listing.id for listing in shop.search(GLOVES)] == ["liner-gloves", "summit-gloves"]


@pytest.mark.parametrize(("sort", "price"), [("cheapest", 100), ("priciest", 99_900)])
def test_either_end_of_a_long_range_is_found_though_ucp_cannot_sort(merchant, shop, sort, price):
    merchant.clear()
    for number, amount in enumerate([*range(5000, 5120), 100, 99_900]):
        merchant.add(f"sock-{number}", f"Sock {number}", amount)
    assert price in [listing.variants[0].price.amount for listing in shop.search(Query(sort=sort))]


def test_a_page_is_read_only_up_to_a_number_of_variants_and_notices(merchant, shop, monkeypatch):
    monkeypatch.setattr("shopper.tools.shops.ucp.catalog.MAX_VARIANTS_READ", 4)
    notice = {"type": "warning", "code": "care", "content": "Wash cold.", "presentation": "disclosure"}
    merchant.catalog_messages = [notice] * 50
    assert [listing.description.count("Wash cold.") for listing in shop.search(GLOVES)] == [10, 10]


@pytest.mark.parametrize(("url", "is_kept"), [("https://shop.example/red.jpg", True), ("file:///red.jpg", False)])
def test_a_variant_keeps_its_own_picture_if_that_is_on_the_web(merchant, shop, url, is_kept):
    media = [{"type": "video", "url": "https://shop.example/a.mp4"}, {"type": "image", "url": url}]
    merchant.add("hat", "Hat", 900, {"Color": ["Red"]}, variant={"media": media})
    assert shop.lookup("hat").variants[0].image == (url if is_kept else None)

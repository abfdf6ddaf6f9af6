import pytest
from support.loopback import NOT_FOUND, Answer
from support.mirrors import BUYER, NAME, copied, line, mirrored, prices
from support.stores import ShopifyStore
from support.wares import Ware

from shopper import ShopError, ShopperError


@pytest.fixture
def store():
    with ShopifyStore() as opened:
        yield opened


def serve(store, *products):
    """A list that, like a cache in front of a store, ignores the page's number."""
    store.routes["/products.json"] = Answer({"products": products})


def test_the_cart_link_holds_the_chosen_variants(assistant, store):
    shop, fjell, varde = mirrored(assistant, store), store.id_of("Fjell"), store.id_of("Varde")
    handoff = shop.quote([line(copied(assistant, fjell), 2, Size="L"), line(copied(assistant, varde))], BUYER)
    assert handoff.filled
    assert store.cart(handoff.links[0].url) == [("Fjell Ski Gloves", "L", 2), ("Varde Leather Gloves", "", 1)]


def test_the_link_names_the_variant_as_the_store_now_does(assistant, store):
    shop = mirrored(assistant, store)
    wanted = line(copied(assistant, store.id_of("Fjell")), Size="M").replace(ref=str(store["Fjell"].size("M").number))
    store["Fjell"].size("M").number = 7
    assert shop.quote([wanted], BUYER).links[0].url == f"{store.url}/cart/7:1"


def test_every_page_is_read(assistant, store):
    store.wares = [Ware(f"Model {n} Gloves", "10.00") for n in range(501)]
    assert assistant.add_shop(store.url).products == 501
    assert [request.query.get("page") for request in store.asked("/products.json")] == [None, "1", "2", "3", "4"]


def test_a_failure_on_a_later_page_leaves_the_old_copy(assistant, store):
    store.page_size = 2
    mirrored(assistant, store)
    store["Tundra"].price = "1.00"
    store.fail(500, "page=2")
    with pytest.raises(ShopperError, match="500"):
        assistant.refresh_shop(NAME)
    assert [prices(copied(assistant, store.id_of(word)))[""] for word in ("Tundra", "Lykt")] == ["$24.50", "$35.00"]


def test_paging_stops_at_the_cap_and_says_so(assistant, store, monkeypatch):
    monkeypatch.setattr("shopper.tools.shops.stores.platform.MAX_PRODUCTS", 3)
    store.page_size = 2
    store.fail(400, "page=3")
    report = assistant.add_shop(store.url)
    assert (report.products, report.notes[0][:26]) == (3, "Only the first 3 products ")


def test_one_odd_product_is_left_out_and_counted(assistant, store):
    good, free, nameless = (store.listed(ware) for ware in store.wares[:3])
    free["variants"][0]["price"], nameless["title"] = "NaN", " "
    serve(store, good, free, nameless)
    report = assistant.add_shop(store.url)
    assert report.products == 1
    assert ['"variants.price"' in report.notes[0], '"title"' in report.notes[1]] == [True, True]


def test_markup_becomes_text_and_only_web_pictures_are_kept(assistant, store):
    product = store.listed(store["Varde"]) | {"title": "Varde &amp; Co\x1b[1m", "tags": "warm, lined"}
    serve(store, product | {"body_html": "<ul><li>Warm</li></ul><script>x()</script>", "images": ["/tmp/a.png"]})
    mirrored(assistant, store)
    varde = copied(assistant, store.id_of("Varde"))
    assert (varde.title, varde.description, varde.features) == ("Varde & Co", "Warm", ("Warm",))
    assert (varde.tags, varde.image) == (("warm", "lined"), None)


def test_the_currency_is_the_carts_then_the_stores_then_the_owners(assistant, store):
    def currency(**told):
        notes = assistant.add_shop(store.url, NAME, **told).notes
        return copied(assistant, store.id_of("Varde")).currency, bool(notes)

    store.currency, store.routes["/meta.json"] = "CAD", Answer({"currency": "GBP"})
    assert currency(currency="EUR") == ("CAD", False)
    store.routes["/cart.js"] = NOT_FOUND
    assert currency(currency="EUR") == ("GBP", False)
    del store.routes["/meta.json"]
    assert [currency(currency="eur"), currency()] == [("EUR", False), ("USD", True)]


def test_a_live_price_is_in_the_currency_of_the_moment(assistant, store):
    shop = mirrored(assistant, store)
    store.currency = "EUR"
    assert prices(shop.lookup(store.id_of("Varde"))) == {"": "€89.00"}


def test_a_store_without_the_ajax_api_is_read_through_its_list(assistant, store):
    store.routes |= {"/cart.js": NOT_FOUND, f"/products/{store.id_of('Varde')}.js": NOT_FOUND}
    shop = mirrored(assistant, store)
    store["Varde"].price = "70.00"
    assert prices(shop.lookup(store.id_of("Varde"))) == {"": "$70.00"}


@pytest.mark.parametrize("field", ["variants", "price", "available", "option1"])
def test_a_renamed_field_in_a_live_reading_is_an_error(assistant, store, field):
    shop = mirrored(assistant, store)
    store.rename(field, "other")
    with pytest.raises(ShopError, match=f'no field "(variants.)?{field}"'):
        shop.lookup(store.id_of("Fjell"))


def test_a_store_that_limits_bots_is_still_copied(assistant, store):
    store.limit_bots()
    [note] = assistant.add_shop(store.url, NAME).notes
    assert note.startswith("The store's currency could not be read (it has had too many requests (429)), so USD")
    store.routes["/meta.json"] = Answer({"currency": "GBP"})
    assert assistant.add_shop(store.url, NAME).notes == []
    assert prices(copied(assistant, store.id_of("Varde"))) == {"": "£89.00"}


@pytest.fixture
def long_store(store):
    """Its list ends in a 400 after 12 products."""
    store.wares = [Ware(f"Model {n} Gloves", "10.00") for n in range(20)]
    store.page_size, store.max_listed = 4, 12
    return store


def test_a_store_that_lists_no_further_is_copied_as_far_as_it_goes(assistant, long_store):
    report = assistant.add_shop(long_store.url, NAME)
    assert report.products == 12
    assert report.notes == ["Only the first 12 products were copied, as no more can be listed."]


def test_products_that_a_refresh_did_not_reach_are_not_gone(assistant, long_store):
    shop, last = mirrored(assistant, long_store), long_store.id_of("Model 11")
    long_store.wares[:0] = [Ware(f"New {n} Gloves", "10.00") for n in range(4)]
    report = assistant.refresh_shop(NAME)
    assert (report.products, report.changes.removed, report.notes[1][-3:]) == (16, 0, " 4.")
    long_store.routes["/cart.js"] = NOT_FOUND
    with pytest.raises(ShopError, match="not in the part of its list"):
        shop.lookup(last)
    assert copied(assistant, last).for_sale


def test_a_variant_keeps_its_own_picture_if_that_is_on_the_web(assistant, store):
    product = store.listed(store["Fjell"])
    pictures = [{"id": 2, "src": "//cdn.example/s.jpg"}, {"src": "/tmp/m.png"}, 7, None]
    for variant, picture in zip(product["variants"], pictures, strict=True):
        variant["featured_image"] = picture
    serve(store, product)
    mirrored(assistant, store)
    fjell = copied(assistant, store.id_of("Fjell"))
    assert [variant.image for variant in fjell.variants] == ["https://cdn.example/s.jpg", None, None, None]

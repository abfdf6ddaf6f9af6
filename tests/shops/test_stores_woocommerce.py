import pytest
from support.loopback import Answer
from support.mirrors import BUYER, NAME, copied, line, mirrored, prices
from support.stores import WooStore
from support.wares import Size, Ware

from shopper import ShopError


class EditedStore(WooStore):
    """`edits` holds fields to put in place of a product's own, by its number."""

    def __init__(self):
        super().__init__()
        self.edits = {}

    def product(self, ware):
        return super().product(ware) | self.edits.get(ware.number, {})


@pytest.fixture
def store():
    with EditedStore() as opened:
        yield opened


@pytest.mark.parametrize(("version", "links"), [(10, 1), (9, 2)])
def test_the_links_fill_the_cart_with_the_chosen_variations(assistant, store, version, links):
    store.version = version
    shop, fjell, varde = mirrored(assistant, store), store.id_of("Fjell"), store.id_of("Varde")
    handoff = shop.quote([line(copied(assistant, fjell), 2, Size="L"), line(copied(assistant, varde))], BUYER)
    assert (handoff.filled, len(handoff.links), "empties" in str(handoff.warnings)) == (True, links, version == 10)
    filled = store.cart(*(link.url for link in handoff.links))
    assert filled == [("Fjell Ski Gloves", "L", 2), ("Varde Leather Gloves", "", 1)]


def test_products_and_variations_are_both_paged(assistant, store):
    store.wares = [Ware(f"Model {n} Gloves", "10.00", sizes=[Size("S"), Size("M")]) for n in range(101)]
    report = assistant.add_shop(store.url)
    assert (report.products, report.variants) == (101, 202)
    assert sum(request.path.startswith(store.API) for request in store.requests) == 1 + 2 + 3


def test_variations_that_the_store_does_not_list_are_read_one_by_one(assistant, store):
    store.routes[store.API] = lambda request: store._list({**request.query, "type": "simple"})
    mirrored(assistant, store)
    assert prices(copied(assistant, store.id_of("Fjell")))["L"] == "$59.00"


def test_the_stores_own_decimals_need_not_be_the_currencys(assistant, store):
    store.minor_unit = 0
    mirrored(assistant, store)
    assert prices(copied(assistant, store.id_of("Varde"))) == {"": "$89.00"}


def test_a_variation_for_any_color_is_sold_in_each_and_its_link_says_which(assistant, store):
    fjell = store.product(store["Fjell"])
    terms = [{"name": "Red &amp; Grey", "slug": "red-grey"}, {"name": "Blue", "slug": "blue"}]
    fjell["attributes"].append({"name": "Color", "taxonomy": "pa_color", "has_variations": True, "terms": terms})
    for variation in fjell["variations"]:
        variation["attributes"].append({"name": "Color", "value": None})
    store.edits[fjell["id"]] = fjell
    shop = mirrored(assistant, store)
    listing, large = copied(assistant, store.id_of("Fjell")), store["Fjell"].size("L").number
    assert len(listing.variants) == 8
    link = shop.quote([line(listing, Size="L", Color="Red & Grey")], BUYER).links[0].url
    assert link == f"{store.url}/?add-to-cart={large}&attribute_pa_color=red-grey&quantity=1"


def test_a_product_that_is_put_together_on_its_page_links_to_the_page(assistant, store):
    store.edits[store["Varde"].number] = {"type": "bundle", "has_options": True}
    handoff = mirrored(assistant, store).quote([line(copied(assistant, store.id_of("Varde")))], BUYER)
    assert (handoff.filled, handoff.links[0].url) == (False, store.link(store["Varde"]))


def test_a_product_with_no_price_or_sold_elsewhere_is_left_out(assistant, store):
    store["Lykt"].price = None
    store.edits = {store["Lykt"].number: {"is_purchasable": True}, store["Varde"].number: {"is_purchasable": False}}
    report = assistant.add_shop(store.url, NAME)
    assert (report.products, report.notes[0][-3:]) == (2, " 2.")


def test_a_low_stock_limits_the_quantity_unless_it_can_be_backordered(assistant, store):
    store.edits[store["Varde"].number] = edit = {"low_stock_remaining": 2}
    shop = mirrored(assistant, store)
    three = line(copied(assistant, store.id_of("Varde")), 3)
    with pytest.raises(ShopError, match="only 2 left"):
        shop.quote([three], BUYER)
    edit["is_on_backorder"] = True
    assert shop.quote([three], BUYER).filled


def test_ratings_and_attributes_become_facts(assistant, store):
    material = {"name": "Material", "has_variations": False, "terms": {"1": {"name": "Goatskin", "slug": "goat"}}}
    store.edits[store["Varde"].number] = {"average_rating": "4.50", "review_count": 12, "attributes": [material]}
    mirrored(assistant, store)
    varde, unrated = copied(assistant, store.id_of("Varde")), copied(assistant, store.id_of("Lykt"))
    assert (varde.rating, varde.review_count, varde.material) == (4.5, 12, "Goatskin")
    assert (unrated.rating, unrated.review_count) == (None, None)


@pytest.mark.parametrize("field", ["prices", "currency_minor_unit", "is_in_stock", "variations"])
def test_a_renamed_field_in_a_live_reading_is_an_error(assistant, store, field):
    shop = mirrored(assistant, store)
    store.rename(field, "other")
    with pytest.raises(ShopError, match=f'no field "(prices.)?{field}"'):
        shop.lookup(store.id_of("Fjell"))


def test_a_store_api_that_is_turned_off_is_not_a_product_gone(assistant, store):
    shop, id = mirrored(assistant, store), store.id_of("Varde")
    store.routes[f"{store.API}/{id}"] = Answer({"code": "rest_no_route"}, 404)
    with pytest.raises(ShopError, match="Store API is turned off"):
        shop.lookup(id)
    assert copied(assistant, id).for_sale


def test_a_variation_keeps_its_own_picture_if_that_is_on_the_web(assistant, store):
    plain = store.variation
    images = {"S": {"1": {"src": "https://cdn.example/s.jpg"}}, "M": [{"src": "/tmp/m.png"}], "L": [{"src": False}]}
    store.variation = lambda ware, offer: plain(ware, offer) | {"images": images.get(offer.name, [])}
    store.edits[store["Fjell"].number] = {"images": [{"src": "https://cdn.example/all.jpg"}]}
    mirrored(assistant, store)
    fjell = copied(assistant, store.id_of("Fjell"))
    assert fjell.image == "https://cdn.example/all.jpg"
    assert [variant.image for variant in fjell.variants] == ["https://cdn.example/s.jpg", None, None, None]

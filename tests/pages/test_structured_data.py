import pytest
from pages.shop_pages import URL, kettle, offer, page, read, script, shown, stated


def test_json_ld_gives_every_fact() -> None:
    product = stated(
        kettle(
            sku="K1",
            brand={"@type": "Brand", "name": "Hob &amp; Co"},
            image=[{"@type": "ImageObject", "url": "/kettle.jpg"}],
            aggregateRating={"ratingValue": 9, "bestRating": 10, "reviewCount": "1,204"},
            offers=offer(49.9, availability="https://schema.org/InStock"),
        )
    )
    assert (product.id, product.shop, product.title, product.url) == ("K1", "shop.example", "Copper Kettle", URL)
    assert (str(product.price), product.in_stock, product.brand) == ("$49.90", True, "Hob & Co")
    assert (product.image, product.rating, product.review_count) == ("https://shop.example/kettle.jpg", 4.5, 1204)


def test_facts_that_are_not_given_are_none() -> None:
    product = stated(kettle())
    assert {product.price, product.in_stock, product.brand, product.image, product.rating} == {None}


@pytest.mark.parametrize(
    "html",
    [
        '<div itemscope itemtype="https://schema.org/Product"><b itemprop="name">Copper Kettle</b>'
        '<p itemprop="offers" itemscope itemtype="https://schema.org/Offer">'
        '<meta itemprop="price" content="49.90"><meta itemprop="priceCurrency" content="EUR"></p></div>',
        '<div vocab="https://schema.org/" typeof="Product"><b property="name">Copper Kettle</b>'
        '<p property="offers" typeof="Offer">'
        '<meta property="price" content="49.90"><meta property="priceCurrency" content="EUR"></p></div>',
        '<meta property="product:price:amount" content="49,90"><meta property="product:price:currency" content="EUR">',
    ],
)
def test_microdata_rdfa_and_open_graph_are_read(html: str) -> None:
    assert str(read(page(html)).price) == "€49.90"


def test_broken_json_ld_is_repaired() -> None:
    broken = '{"@type": "Product", "name": "Copper\nKettle" "offers": {"price": "49.90", "priceCurrency": "USD",},};'
    assert str(stated(broken).price) == "$49.90"


def test_json_ld_that_was_cut_short_gives_no_price() -> None:
    cut = script('{"@type": "Product", "name": "Copper Kettle", "offers": {"priceCurrency": "USD", "price": 12')
    assert read(page("", cut + '<meta property="og:type" content="product">')).price is None


def test_references_in_a_graph_are_followed() -> None:
    graph = [kettle(offers={"@id": "#offer"}), offer("49.90") | {"@id": "#offer"}]
    assert str(stated({"@graph": graph}).price) == "$49.90"


def test_a_group_costs_what_its_cheapest_variant_in_stock_does_unless_the_address_names_one() -> None:
    offers = [offer(30, availability="OutOfStock"), offer(50, url="?size=l"), offer(40, availability="InStock")]
    group = kettle(hasVariant=[kettle(offers=each) for each in offers]) | {"@type": "ProductGroup"}
    assert str(stated(group).price) == "$40.00"
    assert str(stated(group, f"{URL}?size=l").price) == "$50.00"


def test_an_aggregate_offer_gives_its_lowest_price() -> None:
    offers = {"@type": "AggregateOffer", "lowPrice": "20", "highPrice": "90", "priceCurrency": "GBP"}
    assert str(stated(kettle(offers=offers)).price) == "£20.00"


def test_of_several_products_the_one_in_the_heading_is_read() -> None:
    assert str(stated([kettle(name="Mug", offers=offer(5)), kettle(offers=offer(49))]).price) == "$49.00"


def test_a_list_price_is_the_old_price() -> None:
    prices = [{"price": 60, "priceType": "https://schema.org/ListPrice"}, {"price": 45}]
    product = stated(kettle(offers={"priceCurrency": "USD", "priceSpecification": prices}))
    assert (str(product.price), str(product.old_price)) == ("$45.00", "$60.00")


def test_a_stated_price_that_the_page_strikes_through_gives_way() -> None:
    product = shown('<p class="price"><del>$60.00</del> $45.00</p>', head=script(kettle(offers=offer(60))))
    assert (str(product.price), str(product.old_price)) == ("$45.00", "$60.00")


@pytest.mark.parametrize("price", [0, "0.00", -5, "-5", "call us", "10 - 20", None, True, 1e300, [], {}])
def test_what_is_not_one_positive_amount_is_no_price(price: object) -> None:
    assert stated(kettle(offers=offer(price))).price is None


def test_a_price_without_a_currency_is_no_price() -> None:
    assert stated(kettle(offers={"price": 49})).price is None


@pytest.mark.parametrize("image", ["javascript:alert(1)", "data:image/png;base64,AA", "file:///a.png", "http://["])
def test_a_picture_must_be_on_the_web(image: str) -> None:
    assert stated(kettle(image=image)).image is None


def test_the_currency_that_the_page_shows_completes_a_stated_price() -> None:
    html = page("<h1>Copper Kettle</h1><footer>Postage €4</footer>", script(kettle(offers={"price": 49})))
    assert str(read(html).price) == "€49.00"

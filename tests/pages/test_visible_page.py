import pytest
from pages.shop_pages import BUY, URL, cards, page, read, shown

from shopper import ShopperError, read_product_page
from shopper.tools.pages.document import MAX_CHARACTERS, MAX_TAGS


@pytest.mark.parametrize(
    ("written", "price"),
    [
        ("$1,299.50", "$1,299.50"),
        ("1.299,50&nbsp;€", "€1,299.50"),
        ("1 299,- Kč", "1,299.00 CZK"),
        ("CHF 1'299.50", "1,299.50 CHF"),
        ("₹1,29,999", "₹129,999.00"),
        ("12,800円", "¥12,800"),
        ("R$ 1.299,90", "1,299.90 BRL"),
        ("١٢٦ ر.س", "126.00 SAR"),
        ("12.500 KWD", "12.500 KWD"),
        ("19€99", "€19.99"),
        ("19<sup>€99</sup>", "€19.99"),
        ("<span>$</span><span>19</span><sup>99</sup>", "$19.99"),
        ("<span>19</span><span>,99</span> <span>zł</span>", "19.99 PLN"),
        ("$25.00 CAD", "25.00 CAD"),
        ("$20.00 - $35.00", "$20.00"),
        ("20,00 – 35,00 €", "€20.00"),
    ],
)
def test_prices_are_read_as_each_country_writes_them(written: str, price: str) -> None:
    assert str(shown(f'<p class="price">{written}</p>').price) == price


@pytest.mark.parametrize(
    "other",
    [
        "<del>$60.00</del>",
        '<span class="oldPrice">$60.00</span>',
        "<span>$60.00</span>",
        "<p>RRP: $60.00</p>",
        "<p>You save $15.00</p>",
        "<p>$15.00 off</p>",
        "<p>Shipping: $14.99</p>",
        "<p>Free delivery over $50</p>",
        "<p>4 payments of $11.25</p>",
        "<p>3 x $15.00</p>",
        "<p>$12.00/month</p>",
        "<p>$37.50 excl. VAT</p>",
        "<p>Quantity <b>1</b></p>",
    ],
)
def test_other_amounts_beside_the_price_are_passed_over(other: str) -> None:
    assert str(shown(f"<div>{other}<span>$45.00</span></div>").price) == "$45.00"
    assert str(shown(f"<div><span>$45.00</span>{other}</div>").price) == "$45.00"


def test_the_basket_and_other_products_are_passed_over() -> None:
    basket = '<div class="cart"><span class="price">$99.00</span></div>'
    assert str(read(page(f"{basket}<h1>Copper Kettle</h1><p>$45.00</p>{BUY}{cards()}")).price) == "$45.00"


def test_a_product_without_a_price_does_not_borrow_one() -> None:
    head = '<meta property="og:type" content="product">'
    assert read(page(f"<h1>Copper Kettle</h1><p>Ask us</p>{cards()}", head)).price is None


@pytest.mark.parametrize(
    ("written", "host", "lang", "currency"),
    [
        ("$45", "shop.example", "en", "USD"),
        ("$45", "shop.example.ca", "en-US", "CAD"),
        ("$45", "shop.example/en-au", "en", "AUD"),
        ("$45", "shop.example", "es-MX", "MXN"),
        ("$45", "shop.example", "es", None),
        ("45 kr", "shop.example.dk", "en", "DKK"),
        ("45 kr", "shop.example", "sv", "SEK"),
        ("45 kr", "shop.example", "en", None),
    ],
)
def test_a_shared_sign_is_settled_by_the_page_or_not(written: str, host: str, lang: str, currency: str | None) -> None:
    price = shown(f'<p class="price">{written}</p>', f"https://{host}/kettle", lang).price
    assert (price and price.currency) == currency


def test_the_currency_in_a_shops_script_settles_a_sign() -> None:
    assert str(shown("<p>$45</p>", head='<script>shop = {"currency": "NZD"}</script>').price) == "45.00 NZD"


def test_the_other_facts_are_read_from_the_page() -> None:
    product = shown('<p>4.6 out of 5</p><p>Brand: Hob</p><img alt="Copper Kettle" src="k.jpg"><p>$45</p>')
    assert (product.title, product.brand, product.rating, product.in_stock) == ("Copper Kettle", "Hob", 4.6, True)
    assert product.image == "https://shop.example/k.jpg"


def test_a_sold_out_notice_with_a_disabled_button_is_out_of_stock() -> None:
    html = page("<h1>Copper Kettle</h1><p>$45</p><p>Not in stock</p><button disabled>Add to cart</button>")
    assert read(html).in_stock is False


@pytest.mark.parametrize(
    "html",
    [
        "",
        "\x00\ud800",
        '{"price": 5}',
        "<div>" * 5000,
        page("<h1>Not found</h1>"),
        page(f"<h1>Mugs</h1>{cards(8)}"),
        page("<h1>Kettle maker is sold</h1><p>The firm was bought for $45,000 by a rival, its owner said today.</p>"),
    ],
    ids=["empty", "binary", "json", "deep", "missing", "category", "news"],
)
def test_a_page_that_is_no_product_gives_none(html: str) -> None:
    assert read_product_page(html, URL) is None


def test_a_page_over_the_limit_is_refused() -> None:
    for html in ("a" * (MAX_CHARACTERS + 1), "<b>" * (MAX_TAGS + 1)):
        with pytest.raises(ShopperError, match="too large"):
            read_product_page(html, URL)


@pytest.mark.parametrize("url", ["", "shop.example/kettle", "file:///kettle.html", "https://", "http://["])
def test_an_address_that_is_not_on_the_web_is_refused(url: str) -> None:
    with pytest.raises(ShopperError, match="http"):
        read_product_page(page("<h1>Copper Kettle</h1>"), url)


def test_a_regular_price_counts_only_when_there_is_no_other() -> None:
    assert str(shown("<p>Regular price $60.00</p>").price) == "$60.00"
    assert str(shown("<p>Regular price $60.00</p><p>Sale price $45.00</p>").price) == "$45.00"


def test_rows_that_link_to_the_shops_terms_are_not_other_products() -> None:
    rows = '<li>Price $45.00 <a href="/returns">Returns</a></li><li>Shipping $5.00 <a href="/post">Details</a></li>'
    assert str(shown(f"<ul>{rows}</ul>").price) == "$45.00"

"""Each parser that we wrote gives a result or a clear refusal for any input, and never a crash."""

import json
from contextlib import suppress
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from properties.budget import examples
from support.shop import ROOT

from shopper import Assistant, ShopperError, read_product_page
from shopper.domain import contact
from shopper.tools.browser.auto.tasks import read_task

NUMBERS = [
    *["0", "1", "-5", "12", "1.234", "1,234", "139,99", "1e999", "1e-999", "NaN", "Infinity", "9" * 40, "²", "½", "٣"],
    *["$", "€", "USD", "JPY", "%", ".", ",", "-", "/", "x", "two", "twenty", "hundred", "half", "k", "2031-02-30"],
]
WORDS = "add|buy|the|mug|gloves|size|in|under|over|between|and|or|not|of|first|last|number|pack|cheapest|tell me if"
MARKS = ["", "\0", "\n", "\r", '"', "'", ";", "\t", "<", ">", "&", "[", "]", "(", "\\", "@", ":", "İ", "ß", "\ufeff"]
PIECE = st.sampled_from([*NUMBERS, *WORDS.split("|"), *MARKS]) | st.text(max_size=4)
TEXT = st.builds(str.join, st.sampled_from([" ", " ", ""]), st.lists(PIECE, max_size=8))
CELL = st.builds(str.join, st.sampled_from(["", " "]), st.lists(PIECE, max_size=3))
VALUE = st.recursive(
    CELL | st.none() | st.booleans() | st.integers() | st.floats(),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["name", "price", "@id", "value"]), inner)
    ),
    max_leaves=3,
)

HEADERS = [
    "id,title,price,old_price,currency,stock,rating,review_count,size,image,url",
    "Handle,Title,Option1 Name,Option1 Value,Variant Price,Variant Compare At Price,Variant Inventory Qty,Status",
    "ID,Type,SKU,Name,Published,Regular price,Sale price,Date sale price ends,Parent,Stock,Attribute 1 name",
    "id,item_group_id,title,price,sale_price,sale_price_effective_date,availability,link,color",
]
SHOPIFY = {"id": 1, "handle": "mug", "title": "Mug", "tags": ["a"], "options": [{"name": "Size"}], "images": []}
VARIANT = {"id": 2, "price": "5.00", "compare_at_price": None, "option1": "S", "available": True}
PRODUCT = {"@type": "Product", "name": "Mug", "brand": "A", "image": "a.jpg", "aggregateRating": {"ratingValue": 4}}
OFFER = {"@type": "Offer", "price": "5.00", "priceCurrency": "USD", "availability": "InStock", "lowPrice": "4"}


def spoilt(whole):
    return st.dictionaries(st.sampled_from(sorted(whole)), VALUE, max_size=2).map(whole.__or__)


@st.composite
def tables(draw):
    header = draw(st.sampled_from(HEADERS))
    cells = st.lists(
        st.sampled_from(["1", "5.00", "", "simple"]) | CELL, min_size=(n := header.count(",") + 1), max_size=n
    )
    return "\n".join([header, *map(",".join, draw(st.lists(cells, max_size=3)))]).encode()


@st.composite
def damaged(draw):
    data = (ROOT / "tests" / "support" / "catalog.csv").read_bytes()[:900]
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=6)) + data[start + draw(st.integers(0, 200)) :]


def feed(title, price):
    item = f"<item><g:id>1</g:id><title>{title}</title><g:price>{price}</g:price></item>"
    return f'<rss xmlns:g="http://base.google.com/ns/1.0"><channel>{item}</channel></rss>'.encode()


FILES = {
    "table.csv": tables(),
    "damaged.csv": damaged() | st.binary(max_size=30),
    "feed.xml": st.builds(feed, CELL, CELL),
    "rows.jsonl": spoilt({"id": 1, "title": "Mug", "price": 5, "stock": 3, "rating": 4}).map(
        lambda row: json.dumps(row).encode()
    ),
    "shopify.json": st.builds(
        lambda product, variant: json.dumps({"products": [{"variants": [variant]} | product]}).encode(),
        spoilt(SHOPIFY),
        spoilt(VARIANT),
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_any_file_is_read_or_refused(home, tmp_path, name):
    @examples(100)
    @given(FILES[name])
    def check(data):
        (tmp_path / name).write_bytes(data)
        with suppress(ShopperError):
            read.append(assistant.import_catalog(tmp_path / name, currency="USD"))

    read = []
    with Assistant(home) as assistant:
        check()
    assert any(report.products for report in read)


@examples(150)
@given(spoilt(PRODUCT), spoilt(OFFER), CELL)
def test_any_page_gives_a_positive_price_or_none(product, offer, shown):
    data = json.dumps({"@context": "https://schema.org", "offers": offer} | product)
    html = f'<script type="application/ld+json">{data}</script><h1>Mug</h1><p class="price">{shown}</p>'
    found = read_product_page(html, "https://shop.example/mug")
    assert not (found and found.price) or found.price.amount > 0


@examples(300)
@given(TEXT)
def test_any_task_is_read_with_no_limit_below_zero(text):
    wants = read_task(text).wants
    assert wants and all((want.max_price or Decimal(0)) >= 0 and (want.quantity or 0) >= 0 for want in wants)


@examples(300)
@given(TEXT, TEXT)
def test_an_email_is_found_and_taken_out_whatever_stands_around_it(before, after):
    text = f"{before} ana@example.com {after}"
    assert contact.find_email(text) and "ana@example.com" not in contact.without_emails(text)
    assert contact.own_email(f"ana@example.com {after}")


def test_any_message_is_answered_and_orders_nothing(chat):
    @examples(150)
    @given(TEXT.filter(lambda text: text.strip() and "." not in text.replace("1.2", "")))  # a link would be fetched
    def check(text):
        with suppress(ShopperError):
            answered.append(chat.say(text).text)

    answered = []
    chat.say("gloves")
    check()
    assert len(answered) > 100 and all(answered) and not chat.orders

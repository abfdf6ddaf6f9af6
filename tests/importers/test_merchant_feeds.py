import pytest
from importers.outcome import Read

from shopper.domain.errors import CatalogError

RSS = """
<?xml version="1.0"?>
<rss xmlns:g="http://base.google.com/ns/1.0"><channel><title>Shop</title>
<item><g:id>1</g:id><title>Mug &amp; lid</title><g:shipping><g:price>4 EUR</g:price></g:shipping>
  <g:price>10.00 EUR</g:price><g:sale_price>8.00 EUR</g:sale_price><g:availability>out_of_stock</g:availability>
  <g:sale_price_effective_date>2001-01-01T00:00+0100/2099-01-01T00:00Z</g:sale_price_effective_date>
  <description><![CDATA[<p>Tall</p>]]></description><g:image_link>https://example.com/1.jpg</g:image_link>
  <g:product_highlight>Light</g:product_highlight><g:product_highlight>Strong</g:product_highlight></item>
<item><g:id>2</g:id><title>Pan</title><g:shipping><g:price>4 EUR</g:price></g:shipping></item>
</channel></rss>"""
HEADER = "id\titem_group_id\ttitle\tcolor\tsize\tprice\n"


def _feed(*rows: str) -> str:
    return HEADER + "".join(row.replace("|", "\t") + "\t5 USD\n" for row in rows)


def test_an_rss_item_gives_its_own_price_and_never_the_shipping(read: Read) -> None:
    outcome = read(RSS, "feed.xml")
    mug = outcome.listings["1"]
    assert (outcome.format, outcome.prices) == ("Google Merchant XML", {"1": ["€8.00"]})
    assert (mug.title, mug.description, mug.features, mug.for_sale) == ("Mug & lid", "Tall", ("Light", "Strong"), [])
    assert outcome.rejected == {9: "no price (Pan)"}


def test_an_atom_entry_is_an_item(read: Read) -> None:
    entry = '<entry><id>1</id><title>Mug</title><link href="https://example.com/1"/><g:price>5 GBP</g:price></entry>'
    assert read(f"<feed>{entry}</feed>").only.url == "https://example.com/1"


@pytest.mark.parametrize("entity", ['"Mug"', 'SYSTEM "other.txt"'])
def test_entities_are_refused(read: Read, entity: str) -> None:
    with pytest.raises(CatalogError, match="entities"):
        read(f"<!DOCTYPE rss [<!ENTITY a {entity}>]><rss><item><title>&a;</title><price>5</price></item></rss>")


def test_broken_xml_is_refused_with_its_line(read: Read) -> None:
    with pytest.raises(CatalogError, match="line 4"):
        read(RSS.replace("&amp;", "&"))


def test_items_that_differ_only_by_options_are_one_product(read: Read) -> None:
    tee = read(_feed("1|T|Black Fox Tee - Black, Small|Black|S", "2|T|Black Fox Tee - Red, X-Large|Red|XL")).only
    assert (tee.id, tee.title, len(tee.variants)) == ("T", "Black Fox Tee", 2)


def test_a_group_that_is_a_whole_category_does_not_merge_its_products(read: Read) -> None:
    rows = ["1|G|Tee Red|Red|", "2|G|Coat Blue|Blue|", "3|G|Tee Green|Green|", "4|G|Soap||", "5|G|Soap||"]
    listings = read(_feed(*rows)).listings
    assert {id: (listing.title, len(listing.variants)) for id, listing in listings.items()} == {
        "1": ("Tee", 2),
        "2": ("Coat Blue", 1),
        "4": ("Soap", 1),
        "5": ("Soap", 1),
    }


def test_a_model_number_is_not_mistaken_for_a_size(read: Read) -> None:
    assert len(read(_feed("1|G|Racer 8 - 9||9", "2|G|Racer 9 - 8||8")).listings) == 2

"""What merchants' exports hold beyond the platforms' templates. The products are invented."""

import pytest
from importers.outcome import Read

MAGENTO = "sku,attribute_set_code,product_type,name,price,configurable_variations\n"


def options(listing) -> list[dict[str, str]]:
    return [one.options for one in listing.variants]


def test_etsy_in_italian(read: Read) -> None:
    header = "TITOLO,PREZZO,CURRENCY_CODE,QUANTITÀ,TAG,MATERIALI,IMMAGINE1,NOME VARIANTE 1,VALORI VARIANTE 1,SKU\n"
    outcome = read(header + 'Ciotola,18,EUR,2,fatto_a_mano,Gres,https://a.example/1.jpg,Colore,"Blu,Ocra",7\n')
    bowl = outcome.only
    assert (outcome.format, bowl.material, bowl.tags) == ("Etsy CSV", "Gres", ("fatto a mano",))
    assert [(one.options, one.stock) for one in bowl.variants] == [({"Colore": "Blu"}, 2), ({"Colore": "Ocra"}, 2)]


def test_a_products_own_sku_is_a_tag_when_its_variants_have_others(read: Read) -> None:
    outcome = read(
        "Item,ID,Name,SKU,Options,Price,Is Visible\n"
        "Product,1,Apron,APRN,,40,TRUE\nVariant,1,,X1,Type=Radio|Name=Size|Value=S,,\nProduct,2,Tray,TRY,,9,TRUE\n"
    )
    assert [one.tags for one in outcome.listings.values()] == [("APRN",), ()]


def test_magento_variations_may_be_spaced_and_hold_more_than_options(read: Read) -> None:
    parent = 'AP,Top,configurable,Apron,,"sku=A,size=S,default=1| sku=B,size=L,display=0"\n'
    apron = read(MAGENTO + "A,Top,simple,A,5,\nB,Top,simple,B,6,\n" + parent).only
    assert options(apron) == [{"Size": "S"}, {"Size": "L"}]


def test_two_skus_with_the_same_options_are_both_sold(read: Read) -> None:
    parent = 'AP,Top,configurable,Apron,,"sku=A,color=Red|sku=B,color=Red"\n'
    apron = read(MAGENTO + "A,Top,simple,A,5,\nB,Top,simple,B,6,\n" + parent).only
    assert options(apron) == [{"Color": "Red"}, {"Color": "Red 2"}]


def test_one_sku_at_two_prices_is_still_rejected(read: Read) -> None:
    header = "Product ID [Non Editable],Title,SKU,Option Name 1,Option Value 1,Price\n"
    assert list(read(header + "a,Apron,A,Size,S,5\n,,A,Size,S,6\n").rejected) == [3]


@pytest.mark.parametrize(("unit", "fact"), [("Pound 1.000", "Pound"), ("Half Dozen 1", "Half Dozen")])
def test_square_says_what_a_price_is_for(read: Read, unit, fact) -> None:
    cheese = read(
        "Token,Item Name,Customer-facing Name,Variation Name,Unit and Precision,Reporting Category,"
        "Additional Categories,Price,Current Quantity Dock\n"
        f"T1,CHS aged,Old cheddar,,{unit},Dairy,Gifts,9.00,2.375"
    ).only
    assert (cheese.features, cheese.variants[0].stock) == ((f"Priced per: {fact}",), 2)
    assert (cheese.category, cheese.tags) == ("Dairy", ("Old cheddar", "Gifts"))


def test_wix_with_a_large_price_and_several_skus(read: Read) -> None:
    sofa = read('handleId,fieldType,name,sku,price\na,Product,Sofa,"K1, K2",1.25E7\n', currency="VND").only
    assert (sofa.variants[0].price.amount, sofa.tags) == (12_500_000, ("K1", "K2"))


def test_a_wix_modifier_that_must_be_chosen_is_an_option(read: Read) -> None:
    outcome = read(
        "handle,fieldType,name,price,modifierName1,modifierType1,modifierMandatory1,modifierDescription1\n"
        "a,PRODUCT,Apron,30,Trim,TEXT_CHOICES,TRUE,Lace;Cord\nb,PRODUCT,Tray,9,Name,FREE_TEXT,TRUE,Whose?\n"
    )
    assert [options(one) for one in outcome.listings.values()] == [[{"Trim": "Lace"}, {"Trim": "Cord"}], [{}]]
    assert "not asked here: 1" in outcome.notes


def test_prestashop_with_three_decimals_numbered_categories_and_semicolons_between_features(read: Read) -> None:
    oil = read(
        "Product ID;Active (0/1);Name *;Categories (x,y,z...);Price tax excluded;Feature(Name:Value:Position)\n"
        '1;1;Oil;12, 14;8.333;"Origin:Crete:0;Volume:1,5 l:1"\n',
        currency="EUR",
    ).only
    assert (str(oil.variants[0].price), oil.category, oil.tags) == ("€8.33", None, ())
    assert oil.features == ("Origin: Crete", "Volume: 1,5 l")

"""Shop platforms' exports. The products are invented; the layouts are the platforms' own."""

import csv
import io

import pytest
from importers.outcome import Read


def table(header: str, *rows: dict[str, object], delimiter: str = ",") -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, header.split(delimiter), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def offers(listing) -> dict[str, tuple[str, int | None]]:
    return {"/".join(one.options.values()): (str(one.price), one.stock) for one in listing.variants}


WIX = (
    "handleId,fieldType,name,productImageUrl,collection,price,surcharge,visible,discountMode,discountValue,inventory,"
    "cost,productOptionName1,productOptionDescription1,additionalInfoTitle1,additionalInfoDescription1\n"
)


def test_wix_adds_the_surcharge_and_then_takes_off_the_discount(read: Read) -> None:
    outcome = read(
        WIX
        + 'a,Product,Apron,ab_1~mv2.jpg;ab_2~mv2.jpg,Kitchen;Gifts,40.0,,true,PERCENT,25.0,0,9,Color,"#000000:Black;'
        'rgb(1,2,3):Ink;#fff:Milk",Care,<p>Wash cold.</p>\n'
        "a,Variant,,,,,-4.0,true,,,3,9,,#000000:Black,,\n"
        'a,Variant,,,,,8.0,true,,,OutOfStock,9,,"rgb(1,2,3):Ink",,\n'
        "a,Variant,,,,,,false,,,5,9,,#fff:Milk,,\n"
    )
    apron = outcome.only
    assert (outcome.format, offers(apron)) == ("Wix CSV", {"Black": ("$27.00", 3), "Ink": ("$36.00", 0)})
    assert str(apron.variants[1].old_price) == "$48.00"
    assert apron.image == "https://static.wixstatic.com/media/ab_1~mv2.jpg"
    assert (apron.category, apron.tags, apron.description, apron.features) == (
        "Kitchen", ("Gifts",), "Care\nWash cold.", (),
    )  # fmt: skip


def test_wix_choices_without_variant_rows_share_the_products_stock(read: Read) -> None:
    outcome = read(WIX + "b,Product,Basket,,,20,,true,AMOUNT,5,4,,Size,S;L,,\nc,Product,Tray,,,9,,false,,,1,,,,,\n")
    assert offers(outcome.only) == {"S": ("$15.00", 4), "L": ("$15.00", 4)}
    assert {one.stock_pool for one in outcome.only.variants} == {"product"}


def test_wix_colours_go_by_their_names(read: Read) -> None:
    choices = "black:Black;rgb(9, 0, 9):Pink;#f0f:Pink;Ratio 2:3"
    top = read(WIX + f'b,Product,Top,,,20,,true,,,InStock,,Color,"{choices}",,\n').only
    assert list(offers(top)) == ["Black", "Pink 2", "Pink", "Ratio 2:3"]


def test_a_wix_variant_without_its_product_is_rejected(read: Read) -> None:
    assert "product's row" in read(WIX + "a,Variant,,,,,,true,,,3,,,S,,\n").rejected[2]


def test_wix_v3_has_prices_on_variants_and_pictures_in_rows(read: Read) -> None:
    outcome = read(
        "handle,fieldType,name,visible,media,categorySlugs,price,strikethroughPrice,inventory,preOrderEnabled,"
        "productOptionName1,productOptionChoices1\n"
        "a,PRODUCT,Apron,TRUE,,all-products;home-linen,,,,,Color,#800080:plum;#FFFFFF:white\n"
        "a,VARIANT,,TRUE,,,30,40,IN_STOCK,false,Color,plum\n"
        "a,VARIANT,,TRUE,,,36,,OUT_OF_STOCK,true,Color,white\n"
        "a,MEDIA,,,a1~mv2.png,,,,,,,\n"
    )
    apron = outcome.only
    assert offers(apron) == {"plum": ("$30.00", None), "white": ("$36.00", None)}
    assert [(bool(one.old_price), one.delay) for one in apron.variants] == [(True, None), (False, "preorder")]
    assert (apron.image, apron.category) == ("https://static.wixstatic.com/media/a1~mv2.png", "home linen")


def test_squarespace_reads_a_sale_price_only_on_sale_and_hides_a_product_whole(read: Read) -> None:
    options = ",".join(f"Option Name {n},Option Value {n}" for n in range(1, 7))
    six = ",".join(f"N{n},v{n}" for n in range(2, 7))
    outcome = read(
        f"Product ID [Non Editable],Title,{options},Price,Sale Price,On Sale,Stock,Categories,Visible,"
        "Hosted Image URLs\n"
        f'a,Apron,Size,S,{six},40.00,12.00,No,3,"/gifts, /home/table-linen",Yes,'
        "https://a.example/1 https://a.example/2\n"
        f",,Size,L,{six},48.00,30.00,Yes,Unlimited,,,\n"
        f"b,Tray,Size,S,{six},9.00,0.00,No,1,,No,\n"
        f",,Size,L,{six},9.00,0.00,No,1,,,\n"
    )
    apron = outcome.only
    assert offers(apron) == {"S/v2/v3/v4/v5/v6": ("$40.00", 3), "L/v2/v3/v4/v5/v6": ("$30.00", None)}
    assert (apron.category, apron.tags, apron.image) == ("home > table linen", ("gifts",), "https://a.example/1")


ETSY = (
    "TITLE,DESCRIPTION,PRICE,CURRENCY_CODE,QUANTITY,TAGS,IMAGE1,VARIATION 1 NAME,VARIATION 1 VALUES,"
    "VARIATION 2 NAME,VARIATION 2 VALUES,SKU\n"
)


def test_etsy_variations_share_the_listings_price_and_quantity(read: Read) -> None:
    row = 'Apron,"Linen.\n\nSewn, by hand.",40,GBP,12,linen_apron,,'
    row += 'Size,"8&quot;,10&quot;",Size,"Gold, matte,Tin","A1,A2"\n'
    apron = read(ETSY + row).only
    assert list(offers(apron)) == ['8"/Gold, matte', '8"/Tin', '10"/Gold, matte', '10"/Tin']
    assert {(str(one.price), one.stock, one.stock_pool, one.sku) for one in apron.variants} == {
        ("£40.00", 12, "product", "")
    }
    assert (apron.description, apron.tags) == ("Linen.\nSewn, by hand.", ("linen apron", "A1", "A2"))


def test_etsy_listings_with_one_title_keep_their_ids_in_any_order(read: Read) -> None:
    rows = [f"Bowl,,{price},GBP,1,,https://a.example/{price}.jpg,,,,,HOME\n" for price in (20, 30)]
    prices = read(ETSY + "".join(rows)).prices
    assert sorted(prices.values()) == [["£20.00"], ["£30.00"]]
    assert read(ETSY + "".join(rows[::-1])).prices == prices


def test_a_row_of_totals_is_no_listing(read: Read) -> None:
    assert list(read(ETSY + "Bowl,,20,GBP,1,,,,,,,\nTotal,,20,,1,,,,,,,\n").listings) == ["bowl"]


def test_etsy_in_french(read: Read) -> None:
    header = "TITRE,PRIX,CODE_DEVISE,QUANTITÉ,NOM VARIATION 1,VALEURS VARIATION 1,RÉFÉRENCE\n"
    lamp = read(header + 'Lampe,49.02,EUR,10,Diam&egrave;tre,"30cm,40cm",\n').only
    assert [one.options for one in lamp.variants] == [{"Diamètre": "30cm"}, {"Diamètre": "40cm"}]


SQUARE = (
    "Token,Item Name,Variation Name,Categories,Square Online Item Visibility,Weight (lb),Price,Online Sale Price,"
    "Archived,Default Unit Cost,Current Quantity Dock,New Quantity Dock,Current Quantity Mill\n"
    "T1,Apron,Small,Linen (ABCDEFGHIJKLMNOPQRSTUV12),visible,1,40.00,,N,9,3,50,4\n"
    "T2,Apron\u00a0\x00,Large,Linen (ABCDEFGHIJKLMNOPQRSTUV12),visible,2,48.00,44.00,N,9,-2,,1\n"
    "T3,Apron,Made to measure,,visible,,variable,,N,,,,\n"
    "T4,Basket,Regular,,visible,,9.00,,Y,,1,,\n"
    "T5,Basket,Regular,,,,20.00,,N,,,,\n"
    "T6,Repair,Regular,,visible,,variable,,N,,,,\n"
    "T7,Tray,Regular,,unavailable,,5.00,,N,,,,\n"
)


def test_square_sums_its_locations_and_skips_what_has_no_set_price(read: Read) -> None:
    outcome = read(SQUARE)
    assert not outcome.rejected
    assert {id: offers(one) for id, one in outcome.listings.items()} == {
        "apron": {"Small": ("$40.00", 7), "Large": ("$44.00", 1)},
        "basket": {"": ("$20.00", None)},
    }
    apron = outcome.listings["apron"]
    assert (apron.category, apron.features, *apron.variants[0].options) == ("Linen", ("Weight: 1 / 2 lb",), "Size")
    assert "set at the till: 2" in outcome.notes


def test_square_can_count_one_location(read: Read) -> None:
    apron = read(SQUARE, columns={"stock": "Current Quantity Mill"}).listings["apron"]
    assert [one.stock for one in apron.variants] == [4, 1]


BIGCOMMERCE = (
    "Item,ID,Name,Options,Inventory Tracking,Current Stock,Price,Sale Price,Categories,Custom Fields,Is Visible,"
    "Variant Image URL,Internal Image URL (Export),Image is Thumbnail"
)


@pytest.mark.parametrize(
    ("tracking", "stocks", "pool"),
    [("variant", (3, 0), ""), ("product", (7, 7), "product"), ("none", (None, None), "")],
)
def test_bigcommerce_counts_the_stock_that_it_tracks(read: Read, tracking, stocks, pool) -> None:
    size, red = "Type=Rectangle|Name=Size|Value=", "Type=Swatch|Name=Color|Value=Red[#ff0000]"
    fields = '[{"id":1,"name":"Weave","value":"Twill"},{"id":2,"name":"Supplier","value":"Hush"}]'
    product = {"Inventory Tracking": tracking, "Current Stock": 7, "Sale Price": 35, "Custom Fields": fields}
    picture = "Internal Image URL (Export)"
    content = table(
        BIGCOMMERCE,
        {"Item": "Product", "ID": 1, "Name": "Apron", "Price": 40, "Categories": "23;18", "Is Visible": "TRUE"}
        | product,
        {"Item": "Variant", "ID": 2, "Options": f"{size}S{red}", "Current Stock": 3},
        {"Item": "Variant", "ID": 3, "Options": f"{size}L{red}", "Current Stock": 0, "Price": 48}
        | {"Variant Image URL": "https://a.example/l.jpg"},
        {"Item": "Image", "ID": 2, picture: "https://a.example/back.jpg", "Image is Thumbnail": "FALSE"},
        {"Item": "Image", "ID": 9, picture: "https://a.example/front.jpg", "Image is Thumbnail": "TRUE"},
        {"Item": "Video", "ID": 4},
        {"Item": "Product", "ID": 2, "Name": "Tray", "Price": 9, "Is Visible": "FALSE"},
    )
    apron = read(content).only
    assert offers(apron) == {"S/Red": ("$35.00", stocks[0]), "L/Red": ("$48.00", stocks[1])}
    assert [(one.stock_pool, one.image) for one in apron.variants] == [(pool, None), (pool, "https://a.example/l.jpg")]
    assert (apron.image, apron.category, apron.features) == ("https://a.example/front.jpg", None, ("Weave: Twill",))


def test_bigcommerces_older_layout_prices_variants_by_its_rules(read: Read) -> None:
    outcome = read(
        "Item Type,Product ID,Product Name,Product Code/SKU,Price,Sale Price,Allow Purchases?,Product Visible?,"
        "Track Inventory,Current Stock Level,Category\n"
        "Product,1,Apron,AP,40.00,0.00,Y,Y,by option,0,Gifts;Home/Linen\n"
        '  SKU,1,"[RB]Size=S,[CS]Color=Red:#ff0000",S-R,,,,,,3,\n'
        '  SKU,2,"[RB]Size=M,[CS]Color=Red:#ff0000",M-R,,,,,,4,\n'
        '  SKU,3,"[RB]Size=L,[CS]Color=Ink:#000000|#111111",L-I,,,,,,5,\n'
        '  SKU,4,"[RB]Size=XL,[CS]Color=Red:#ff0000",X-R,,,,,,6,\n'
        '  Rule,1,"[RB]Size=M,Size=L",,[ADD]5,,Y,Y,,,\n'
        "  Rule,2,[CS]Color=Ink:#000000|#111111,,[REMOVE]10%,,Y,Y,,,\n"
        "  Rule,3,,X-R,[FIXED]60,,N,Y,,,\n"
        "  Rule,4,,S-R,[FIXED]1,,Y,N,,,\n"
        "Product,2,Tray,TR,9.00,0.00,Y,N,none,0,\n"
    )
    assert offers(outcome.only) == {
        "S/Red": ("$40.00", 3), "M/Red": ("$45.00", 4), "L/Ink": ("$40.50", 5), "XL/Red": ("$60.00", 0),
    }  # fmt: skip
    assert outcome.only.category == "Home > Linen"


MAGENTO = (
    "sku,store_view_code,attribute_set_code,product_type,categories,name,product_online,visibility,price,special_price,"
    "special_price_from_date,special_price_to_date,base_image,additional_attributes,qty,allow_backorders,is_in_stock,"
    "manage_stock,use_config_manage_stock,configurable_variations,configurable_variation_labels"
)


def magento(sku: str, **cells: object) -> dict[str, object]:
    usual = {"product_type": "simple", "name": sku, "product_online": 1, "visibility": "Catalog, Search", "price": 20}
    return (
        {"sku": sku, "qty": "4.0000", "is_in_stock": 1, "manage_stock": 0, "use_config_manage_stock": 1} | usual | cells
    )


def test_magento_lists_a_configurable_once_with_its_childrens_prices(read: Read, tmp_path) -> None:
    (tmp_path / "a").mkdir()
    (tmp_path / "a/l.jpg").touch()
    child = {"visibility": "Not Visible Individually"}
    content = table(
        MAGENTO,
        magento("AP-S", price="40.000000", **child),
        {"sku": "AP-S", "store_view_code": "de", "product_type": "simple", "name": "Schürze", "price": 1},
        magento(
            "AP", name="Apron", product_type="configurable", price=1, qty=0, base_image="/a/missing.jpg",
            categories="Default Category,Default Category/Sale,Default Category/Home/Aprons\\/Smocks",
            additional_attributes="has_options=1,material=Linen|Hemp,cost=7,weave=Plain, dense,eco_collection=No",
            configurable_variations="sku=AP-S,ap_size=S,color=Red, dark|sku=AP-L,ap_size=L,color=Ink|"
            "sku=AP-X,ap_size=X,color=Ink",
            configurable_variation_labels="ap_size=Size",
        ),
        {"sku": "AP", "store_view_code": "de", "product_type": "configurable", "name": "Schürze"},
        magento("AP-L", price=48, qty=0, is_in_stock=0, base_image="/a/l.jpg", **child),
        magento("AP-X", product_online="2.0", **child),
        magento("PART", **child),
        magento("KIT", product_type="bundle"),
        magento("SET", product_type="grouped", price=""),
    )  # fmt: skip
    apron = read(content).only
    assert (apron.title, offers(apron)) == ("Apron", {"S/Red, dark": ("$40.00", 4), "L/Ink": ("$48.00", 0)})
    assert [(*one.options, one.sku, one.image) for one in apron.variants] == [
        ("Size", "Color", "AP-S", None),
        ("Size", "Color", "AP-L", str(tmp_path / "a/l.jpg")),
    ]
    assert (apron.category, apron.tags) == ("Home > Aprons/Smocks", ("AP", "Sale"))
    assert (apron.material, apron.features) == ("Linen, Hemp", ("Weave: Plain, dense",))


@pytest.mark.parametrize(
    ("cells", "offer"),
    [
        (
            {"special_price": 15, "special_price_from_date": "1/15/20", "special_price_to_date": "2/15/20"},
            ("$20.00", 4),
        ),
        ({"special_price": 15, "special_price_from_date": "1/2/20"}, ("$15.00", 4)),
        ({"qty": 0, "allow_backorders": 2}, ("$20.00", None)),
        ({"qty": 0, "allow_backorders": 1, "is_in_stock": 0}, ("$20.00", 0)),
        ({"use_config_manage_stock": 0, "is_in_stock": 0}, ("$20.00", None)),
        ({"product_type": "downloadable", "qty": 0}, ("$20.00", None)),
        ({"store_view_code": "default", "qty": "100.000"}, ("$20.00", 100)),
    ],
)
def test_magento_prices_and_stock(read: Read, cells, offer) -> None:
    assert offers(read(table(MAGENTO, magento("JUG", **cells))).only) == {"": offer}


def test_a_magento_child_that_cannot_be_read_leaves_its_product_out(read: Read) -> None:
    parent = magento("AP", product_type="configurable", configurable_variations="sku=S,size=S|sku=L,size=L")
    outcome = read(table(MAGENTO, magento("S"), magento("L", price="ask"), parent))
    assert (outcome.listings, list(outcome.rejected)) == ({}, [3])


def test_prestashop_takes_a_discount_off_within_its_dates(read: Read) -> None:
    outcome = read(
        "Product ID;Active (0/1);Name *;Categories (x,y,z...);Price tax excluded;Wholesale price;Discount amount;"
        "Discount percent;Discount from (yyyy-mm-dd);Discount to (yyyy-mm-dd);Quantity;Visibility;Unit price;"
        "Feature(Name:Value:Position);Out of stock action\n"
        "1;1;Oil;Home,Pantry;8;4;;5.5;2013-06-01;2018-12-31;10;both;16;Origin:Crete:1,Press:Cold, first:2:0;0\n"
        "2;1;Basket;;20;9;0;25;0000-00-00;0000-00-00;0;;;;1\n"
        "3;1;Jug;;20;9;3;;2013-06-01;2099-01-01;0;;;;2\n"
        "4;0;Tray;;30;9;;;;;9;;;;\n"
        "5;1;Part;;30;9;;;;;9;none;;;\n",
        currency="EUR",
    )
    assert [offers(one)[""] for one in outcome.listings.values()] == [("€8.00", 10), ("€15.00", None), ("€17.00", 0)]
    oil = outcome.listings["1"]
    assert (oil.category, oil.features) == ("Pantry", ("Origin: Crete", "Press: Cold, first"))
    assert "before tax" in outcome.notes


@pytest.mark.parametrize(("statuses", "listed"), [((1, 0), ["1"]), ((0, 1), ["1", "2"])])
def test_prestashops_product_list_is_believed_unless_its_status_only_mirrors_the_stock(read: Read, statuses, listed):
    outcome = read(
        '"Product ID";Image;Name;Reference;Category;"Price (tax excl.)";"Price (tax incl.)";Quantity;Status;Position\n'
        f"1;;Oil;OO;Pantry;10.000000;€12.00;5;{statuses[0]};\n2;;Jug;JG;Pantry;20.000000;€24.00;0;{statuses[1]};\n"
    )
    assert (list(outcome.listings), outcome.prices["1"]) == (listed, ["€12.00"])

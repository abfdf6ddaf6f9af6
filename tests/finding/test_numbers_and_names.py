import pytest
from support.chat import cart, ids

COLUMNS = "id title category price sku barcode mpn"
DEVICES = [
    ("p7", "Corvo Pro 7 Smartphone, 4G, 8/128GB", "Phones > Corvo", 500, "CV-P7-128", "5012345678900", "CRV7A155EU"),
    (
        "p7max",
        "Corvo Pro 7 Max Smartphone, 12/512GB",
        "Phones > Corvo",
        450,
        "CV-P7M-512",
        "012345678905",
        "CRV7A900EU",
    ),
    ("s2", "Corvo S2 Smartphone, 6/64GB", "Phones > Corvo", 200, "", "", ""),
    ("s2plus", "Corvo S2+ Smartphone, 8/256GB", "Phones > Corvo", 190, "", "", ""),
    ("cover", "Corvo Pro 7 Leather Case", "Phones > Corvo", 15, "", "", ""),
    ("glass", "Screen Guard for Corvo Pro 7", "Accessories", 5, "", "", ""),
    ("ssd1", "Tern 1TB NVMe SSD, R/W 3500/2100 MB/s, No Heatsink", "Storage > SSD > Tern", 60, "", "", ""),
    ("ssd2", "Tern 2000GB NVMe SSD with Heatsink, R/W 7300/6000 MB/s", "Storage > SSD > Tern", 140, "", "", ""),
    ("ssd4", "Tern 4TB SATA SSD, 64MB Cache, R/W 560/530 MB/s", "Storage > SSD > Tern", 260, "", "", ""),
    ("ram32", "Ibis 32GB Kit (4 x 8GB), DDR4, DIMM Memory", "Parts > Memory > Ibis", 90, "", "", ""),
    ("ram32b", "Ibis 32GB Kit (2 x 16GB), DDR5, DIMM Memory", "Parts > Memory > Ibis", 80, "", "", ""),
    ("ram16", "Ibis 16GB, DDR5, DIMM Memory", "Parts > Memory > Ibis", 85, "", "", ""),
    ("cpu4", "Lark Z3 3100 CPU, SK4, Quad Core, 3.6 GHz", "Parts > CPU > Lark", 90, "", "", ""),
    ("cpu12", "Lark Z9 5900 CPU, SK5, 12-Core, 3.7 GHz", "Parts > CPU > Lark", 300, "", "", ""),
    ("cpu16", "Lark Z9 5900X CPU, SK5, 16-Core, 4.2 GHz", "Parts > CPU > Lark", 280, "", "", ""),
    ("board", "Wren B450M Motherboard, SK4, DDR4", "Parts > Motherboard > Wren", 70, "", "", ""),
    ("board2", "Wren X570 Pro Motherboard, SK5, DDR5", "Parts > Motherboard > Wren", 170, "", "", ""),
    ("hdd4", "Tern 4TB Portable Hard Drive", "Storage > HDD > Tern", 110, "", "", ""),
    ("hdd14", "NS 14TB Archive Hard Drive", "Storage > HDD > North Star", 400, "", "", ""),
    ("gpu8", "Kite G40 Graphics Card, 8GB", "Parts > GPU > Kite", 300, "", "", ""),
    ("gpu16", "Kite G80 Graphics Card, 16GB", "Parts > GPU > Kite", 900, "", "", ""),
    ("short", "USB-C Cable, 50cm", "Cables", 4, "", "", ""),
    ("long", "USB-C Cable, 3.5mm Thick, 3 Metre", "Cables", 9, "", "", ""),
    ("hose", 'Cooling Hose, 1/2" Bore', "Hoses", 12, "", "", ""),
    ("wide", 'Cooling Hose, 3/4" Bore', "Hoses", 11, "", "", ""),
]


@pytest.fixture
def devices(shop_of):
    return shop_of(COLUMNS, DEVICES)


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("an SSD with at least 2 TB", {"ssd2", "ssd4"}),
        ("ssd under 2tb", {"ssd1"}),
        ("ssd between 1.5 and 3 TB", {"ssd2"}),
        ("2TB ssd", {"ssd2"}),
        ("ssd with a read speed of 7000 MB/s or more", {"ssd2"}),
        ("ssd with heatsink", {"ssd2"}),
        ("a processor with more than 12 cores", {"cpu16"}),
        ("cpu, 12+ cores", {"cpu12", "cpu16"}),
        ("4 core cpu", {"cpu4"}),
        ("4 x 8 GB memory", {"ram32"}),
        ("2 x 16 GB DDR5 kit", {"ram32b"}),
        ("graphics card with more than 12GB of memory", {"gpu16"}),
        ("hard drive", {"hdd4", "hdd14"}),
        ("hard drive over 4tb", {"hdd14"}),
        ("16gb ram", {"ram16"}),
        ("4 x 8 GB DDR5 memory", set()),
        ("phone with 256 gb of storage", {"s2plus"}),
        ("0.5m cable", {"short"}),
        ("cable longer than 6 feet", {"long"}),
        ("half inch hose", {"hose"}),
    ],
)
def test_a_measure_is_met_in_whatever_unit_it_is_given(devices, message, shown):
    assert set(ids(devices.say(message))) == shown


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("cheapest Corvo Pro 7", ["p7"]),
        ("cheapest corvo pro 7 phone", ["p7"]),
        ("corvo pro 7 max", ["p7max"]),
        ("cheapest Corvo S2", ["s2"]),
        ("Corvo S2+", ["s2plus"]),
        ("Find the cheapest offer for the Lark Z9 5900 processor.", ["cpu12"]),
        ("lark 5900x", ["cpu16"]),
        ("corvo pro 7 case", ["cover"]),
        ("Corvo Pro 8", []),
        ("have you got the corvo s2 ultra?", []),
    ],
)
def test_a_model_is_no_other_edition_and_no_accessory_however_cheap(devices, message, shown):
    assert ids(devices.say(message)) == shown


def test_other_editions_are_shown_only_as_such(devices):
    reply = devices.say("wren x570 motherboard")
    assert "Nothing is listed as plain “x570”" in reply.text and ids(reply) == ["board2"]


def test_a_part_for_another_product_is_of_the_kind_asked_for_and_shares_its_socket(devices):
    assert ids(devices.say("a processor compatible with the Wren B450M"))[0] == "cpu4"


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("CV-P7-128", {"p7"}),
        ("do you have sku cv-p7m-512?", {"p7max"}),
        ("5012345678900", {"p7"}),
        ("0012345678905", {"p7max"}),
        ("501234567", {"p7"}),
        ("CRV7A155", {"p7"}),
        ("crv7a", {"p7", "p7max"}),
    ],
)
def test_a_code_finds_its_product_whole_or_by_its_start(devices, code, found):
    assert set(ids(devices.say(code))) == found
    assert {product.id for product in devices.assistant.search(code.strip("?").split()[-1])} == found


def test_a_measure_or_another_products_code_is_not_taken_for_the_code_wanted(shop_of):
    rows = [("a", "Glass Bottle, 500ml", 9, "GB-1"), ("b", "Steel Bottle, 1L", 9, "500ML-OLD"), ("c", "Brush", 3, "")]
    chat = shop_of("id title price sku", rows)
    assert ids(chat.say("500ml bottle")) == ["a"] and ids(chat.say("a brush for 500ML-OLD")) == ["c"]


def test_a_variants_sku_adds_that_variant(shop_of):
    rows = [("tee", "Harbor Tee", 20, size, f"HT-{size}-01") for size in "SML"]
    assert cart(shop_of("id title price size sku", rows).say("add HT-M-01 to my cart")) == [("tee", "M", 1)]


def test_stars_are_a_rating_and_a_shop_with_none_says_so(devices):
    reply = devices.say("phones with 4+ stars")
    assert "no ratings, so I can't check" in reply.text and len(reply.products) > 1


def test_a_figure_that_no_listing_gives_is_said_to_be_unchecked(devices):
    reply = devices.say("phone under 200 grams")
    assert "can't check for “under 200 grams”" in reply.text and reply.products


def test_a_title_answers_for_a_figure_and_a_bigger_one_is_another_product(shop_of):
    rows = [("a", '27" Monitor (VX279Q3A), 180Hz', "Monitors", 200), ("b", '34" Monitor, 60Hz', "Monitors", 400)]
    chat = shop_of("id title category price", rows)
    assert "the listing says" in chat.say("VX279Q3A", "whats the refresh rate").text
    assert ids(chat.say("anything bigger than 30 inches")) == ["b"]


def test_a_title_that_ends_in_another_kind_is_not_the_thing(shop_of):
    rows = [("paint", "Polo Mallet White Interior Paint", 9), ("hammer", "Steel Claw Hammer", 12)]
    assert ids(shop_of("id title price", rows).say("hammer")) == ["hammer"]


def test_the_departments_are_kinds_and_not_the_makers_filed_under_them(devices):
    text = devices.say("do you sell lawnmowers?").text
    assert "Memory" in text and "Ibis" not in text


def test_keyword_search_takes_a_short_code_alone_and_a_measure_in_another_unit(shop_of):
    rows = [("a", "Wool Throw", 9, "WT"), ("b", "Door Stop", 9, "17-02"), ("c", "Oil Lamp", 9, "JUG")]
    rows += [("d", "Water Jug 1 L", 9, ""), ("e", "Water Jug 750ml", 9, "")]
    search = shop_of("id title price sku", rows).assistant.search
    assert [search(words)[0].id for words in ("wt", "17-02", "water jug 0.75l")] == ["a", "b", "e"]
    assert {product.id for product in search("jug")} == {"d", "e"}

"""What the page's pickers, chips and forms send, over the HTTP API."""

from io import BytesIO

import pytest
from lxml.html import fromstring
from PIL import Image
from support.chat import EMAIL
from support.owning import TERMS, configure
from web.visitor import key, picture

IN_ILLINOIS = {
    "name": "Ana Lind",
    "street": "12 Elm Street",
    "city": "Springfield",
    "region": "IL",
    "postcode": "62704",
    "country": "US",
}


def add(visitor, product, **options):
    return visitor.turn(action={"do": "add", "product": key(product), "options": options})["reply"]


def cart(reply):
    return [(line["id"], *line["options"].values(), line["quantity"]) for line in reply["cart"]]


def labels(filters):
    return [one["label"] for one in filters]


def press(visitor, filters, label):
    change = next(one["change"] for one in filters if one["label"] == label)
    return visitor.turn(action={"do": "refine", "change": change})["reply"]


def test_a_second_add_takes_another_size_or_asks_for_it(ana):
    add(ana, "ranch", Size="M")
    assert cart(add(ana, "ranch", Size="L")) == [("ranch", "M", "Brown", 1), ("ranch", "L", "Brown", 1)]
    assert add(ana, "ranch")["question"] == {"kind": "option", "choices": ["M", "L"]}


def test_adding_another_product_leaves_the_open_one_open(ana):
    add(ana, "ranch")
    reply = add(ana, "alder")
    assert cart(reply) == [("alder", 1)] and "not added" not in reply["text"]
    assert cart(ana.turn(button="L")["reply"]) == [("alder", 1), ("ranch", "L", "Brown", 1)]


def test_a_picker_answers_a_typed_request_and_keeps_its_quantity(ana):
    ana.say("add 2 Ranch Gloves")
    reply = add(ana, "ranch", Size="L")
    assert cart(reply) == [("ranch", "L", "Brown", 2)] and not reply["question"]


@pytest.mark.parametrize("options", [{"Size": "L", "Color": "Blue"}, {"Size": "XXL"}, {"Flavour": "Mint"}])
def test_options_that_cannot_be_had_add_nothing(ana, options):
    reply = add(ana, "tundra", **options)
    assert reply["cart"] == [] and "not in stock" in reply["text"]


def test_a_set_goes_in_as_one_step_that_undo_takes_back(ana):
    items = [{"product": key("ranch"), "options": {"Size": "L"}}, {"product": key("alder"), "quantity": 2}]
    assert cart(ana.turn(action={"do": "add_all", "items": items})["reply"]) == [
        ("ranch", "L", "Brown", 1),
        ("alder", 2),
    ]
    assert ana.turn(button="Undo")["reply"]["cart"] == []


def test_each_limit_comes_off_by_itself(ana):
    reply = ana.say("never show me wool", "black or brown gloves under $100")["reply"]
    assert sorted(labels(reply["limits"])) == ["Black", "Brown", "Up to $100", "Without wool"]
    reply = press(ana, reply["limits"], "Black")
    assert [product["id"] for product in reply["products"]] == ["ranch"]
    for label in ("Brown", "Without wool"):
        reply = press(ana, reply["limits"], label)
    assert labels(reply["limits"]) == ["Up to $100"] and "pebble" in [product["id"] for product in reply["products"]]


def test_a_feature_comes_off_like_a_limit(ana):
    reply = ana.say("waterproof gloves")["reply"]
    assert len(press(ana, reply["limits"], "Waterproof")["products"]) > len(reply["products"])


@pytest.mark.parametrize("words", ["mugs", "gloves"])
def test_every_narrowing_keeps_some_results_and_drops_others(ana, words):
    narrowings = ana.say(words)["reply"]["narrowings"]
    assert narrowings
    for label in labels(narrowings):
        before = ana.on(label.encode().hex()).say(words)["reply"]
        after = press(ana.on(label.encode().hex()), narrowings, label)
        assert labels(after["limits"]) == [label] and 2 <= len(after["products"]) < len(before["products"])


@pytest.mark.parametrize(
    "change", [{}, {"limit": "price", "values": ["cheap"]}, {"limit": "price", "values": ["1e400"]}, {"limit": "fit"}]
)
def test_a_change_that_is_none_is_refused(ana, change):
    assert ana.post(action={"do": "refine", "change": change}).status_code == 422


def test_details_shipping_and_a_code_each_bring_a_new_quote_and_order_nothing(ana, assistant):
    configure(assistant, **TERMS)
    ana.turn(action={"do": "buy", "product": key("alder")})
    turn = ana.turn(action={"do": "contact", "email": EMAIL, "address": IN_ILLINOIS})
    assert "Elm" not in turn["said"] and turn["reply"]["quote"]["total"]["amount"] == 1775
    steps = [
        {"do": "shipping", "method": "Next day"},
        {"do": "discount", "code": "welcome10"},
        {"do": "discount", "code": ""},
    ]
    assert [ana.turn(action=step)["reply"]["quote"]["total"]["amount"] for step in steps] == [2775, 2648, 2775]
    assert ana.orders == []


def test_a_picture_follows_the_colour_and_a_new_import(ana, assistant, tmp_path):
    def stock_shoes(black):
        (tmp_path / "black.png").write_bytes(picture(black))
        assistant.import_catalog(tmp_path / "shoes.csv", currency="USD", force=True)

    def color_at(link):
        return Image.open(BytesIO(ana.client.get(link).content)).convert("RGB").quantize(1).getpalette()[:3]

    (tmp_path / "red.png").write_bytes(picture("red"))
    rows = ["a,Dash Shoes,50,Red,9,red.png", "a,Dash Shoes,50,Black,9,black.png", "a,Dash Shoes,50,Black,10,"]
    (tmp_path / "shoes.csv").write_text("\n".join(["id,title,price,color,size,image", *rows]))
    stock_shoes("black")
    [found] = ana.say("black shoes in size 10")["reply"]["products"]
    on_the_quote = fromstring(ana.quote("buy them")["html"]).cssselect(".lines img")[0].attrib["src"]
    assert color_at(found["image"]) == color_at(on_the_quote) == [0, 0, 0]

    cached = {"If-None-Match": ana.client.get(on_the_quote).headers["etag"]}
    assert ana.client.get(on_the_quote, headers=cached).status_code == 304
    stock_shoes("white")
    assert ana.client.get(on_the_quote, headers=cached).status_code == 200 and color_at(on_the_quote) == [255] * 3

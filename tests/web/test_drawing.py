from pathlib import Path

import pytest
from lxml.html import fromstring
from support.chat import Chat
from support.shop import edited_catalog, stock_the_shop
from web.visitor import Visitor

from shopper import Assistant
from shopper.app.web.drawing.swatches import swatch_colors


def texts(html: str, selector: str) -> list[str]:
    page = fromstring(html)
    for hidden in page.cssselect("span[hidden], s[hidden]"):
        hidden.drop_tree()
    return [" ".join(node.text_content().split()) for node in page.cssselect(selector)]


@pytest.mark.parametrize("persona", ["", "IMPULSE_SHOPPER", "DEAL_HUNTER"])
def test_products_are_drawn_once_in_every_layout(ana: Visitor, assistant: Assistant, persona: str) -> None:
    if persona:
        assistant.set_persona("ana", persona)
    turn = ana.say("gloves")
    titles = [product["title"] for product in turn["reply"]["products"]]
    assert texts(turn["html"], ".title") == titles != []
    assert not any(title in prose for title in titles for prose in texts(turn["html"], ".prose"))
    assert not {product["id"] for product in turn["reply"]["products"]} & set(texts(turn["html"], ".chip"))


def test_a_card_has_the_price_the_old_price_the_rating_and_a_reason(ana: Visitor) -> None:
    html = ana.say("gloves under $25")["html"]
    assert texts(html, ".price") == ["$20.00 was $30.00"]
    assert texts(html, ".rating") == ["Rated 4.3 of 5 75 reviews"]
    assert texts(html, ".why li") == ["33% off"]


def test_a_price_says_from_until_the_options_settle_it(ana: Visitor) -> None:
    turn = ana.say("tundra gloves")
    assert texts(turn["html"], ".price")[0] == "from $50.00" and "from $50.00" in turn["reply"]["text"]
    assert texts(ana.say("waterproof gloves in size L")["html"], ".price")[0] == "$55.00"


def test_the_only_colour_is_named_before_it_is_added(ana: Visitor) -> None:
    assert texts(ana.say("leather gloves")["html"], ".picker .note") == ["Color: Brown"]


def test_a_remembered_size_is_chosen_but_not_for_a_gift(ana: Visitor) -> None:
    assert texts(ana.say("my shoe size is 10", "running shoes")["html"], "option[selected]") == ["Size: 10"] * 2
    html = ana.say("running shoes as a gift for my dad")["html"]
    assert texts(html, "select") and not texts(html, "option[selected]")


@pytest.mark.parametrize(
    ("value", "count"), [("Navy Blue", 1), ("Light Blue", 1), ("Black/Red", 2), ("Floral", 0), ("Black/Camo", 0)]
)
def test_a_swatch_is_drawn_only_for_what_names_colours(value: str, count: int) -> None:
    assert len(swatch_colors(value)) == count


def test_features_of_one_kind_share_a_row(ana: Visitor, assistant: Assistant, tmp_path: Path) -> None:
    rows = ["a,Alto Pack,10,Weight: 900 g | Hip belt | Padded straps", "b,Brio Pack,12,Mesh straps | Weight: 1.2 kg"]
    (tmp_path / "packs.csv").write_text("\n".join(["id,title,price,features", *rows]))
    assistant.import_catalog(tmp_path / "packs.csv", currency="USD", force=True)
    table = fromstring(ana.say("compare the Alto Pack and the Brio Pack")["html"])
    cells = [[cell.text_content().strip() for cell in row.cssselect("th, td")] for row in table.cssselect("tbody tr")]
    assert cells[1:4] == [
        ["Weight", "900 g", "1.2 kg"],
        ["Straps", "Padded straps", "Mesh straps"],
        ["Also", "Hip belt", "–"],
    ]


def test_a_quoted_passage_opens_in_its_listing_until_the_shop_changes_it(
    ana: Visitor, assistant: Assistant, tmp_path: Path
) -> None:
    [link] = fromstring(ana.say("are the Tundra Gloves waterproof?")["html"]).cssselect(".cite")
    page = ana.call("GET", link.attrib["href"]).text
    assert texts(page, "mark") == ["The shell is waterproof."] and "for deep winter" in page
    stock_the_shop(assistant, edited_catalog(tmp_path, tundra={"description": "Warm."}))
    assert "has changed this text" in ana.call("GET", link.attrib["href"]).text


def test_a_comparison_has_a_column_for_each_product(ana: Visitor) -> None:
    html = ana.say("compare the Tundra Gloves and the Ranch Gloves")["html"]
    assert "Warranty 2 years5 years" in texts(html, "tbody tr")


def test_an_answer_about_a_product_keeps_its_words_and_gets_a_card(ana: Visitor) -> None:
    html = ana.say("are the Tundra Gloves waterproof?")["html"]
    assert "The shell is waterproof" in texts(html, ".prose")[0] and texts(html, ".title") == ["Tundra Gloves"]


def test_a_span_marks_exactly_the_text_that_spells_out_its_products(chat: Chat) -> None:
    reply = chat.say("skis")
    [span] = reply.spans
    assert (span.kind, span.products) == ("list", [product.key for product in reply.products])
    assert reply.text[span.start :].startswith("1. **") and "Skis" not in reply.text[span.end :]

import pytest
from selectolax.lexbor import LexborHTMLParser
from support.chat import Chat
from web.visitor import Visitor

from shopper import Assistant


def texts(html: str, selector: str) -> list[str]:
    return [" ".join(node.text().split()) for node in LexborHTMLParser(html).css(selector)]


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
    assert texts(html, ".rating") == ["Rated 4.3 of 5 75 reviews"] and texts(html, ".why li")


def test_a_comparison_has_a_column_for_each_product(ana: Visitor) -> None:
    html = ana.say("compare the Tundra Gloves and the Ranch Gloves")["html"]
    assert "Warranty2 years5 years" in texts(html, "tbody tr")


def test_an_answer_about_a_product_keeps_its_words_and_gets_a_card(ana: Visitor) -> None:
    html = ana.say("are the Tundra Gloves waterproof?")["html"]
    assert "The shell is waterproof" in texts(html, ".prose")[0] and texts(html, ".title") == ["Tundra Gloves"]


def test_a_span_marks_exactly_the_text_that_spells_out_its_products(chat: Chat) -> None:
    reply = chat.say("skis")
    [span] = reply.spans
    assert (span.kind, span.products) == ("list", [product.key for product in reply.products])
    assert reply.text[span.start :].startswith("1. **") and "Skis" not in reply.text[span.end :]

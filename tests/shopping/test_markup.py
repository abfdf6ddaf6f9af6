"""What a shop or a shopper writes stays text."""

from pathlib import Path

from markdown_it import MarkdownIt
from support.chat import EMAIL, Chat
from support.shop import edited_catalog, stock_the_shop

TITLE = "Alder [free](https://example.com/a) | `x` *y* ![z](https://example.com/b) Mug"
MARKUP = {"link_open", "image", "html_inline", "html_block", "code_inline", "em_open", "heading_open"}


def parsed(text: str) -> tuple[set[str], str]:
    """The kinds of Markdown in a reply, and the words that a reader sees."""
    blocks = MarkdownIt().enable("table").parse(text)
    tokens = [token for block in blocks for token in (block, *(block.children or ()))]
    return {token.type for token in tokens}, "".join(token.content for token in tokens if token.type == "text")


def test_markup_in_a_listing_stays_text_from_the_list_to_the_receipt(chat: Chat, tmp_path: Path) -> None:
    cells = {"title": TITLE, "brand": "[Kiln](https://example.com)", "description": "# Say *yes*", "material": "`clay`"}
    stock_the_shop(chat.assistant, edited_catalog(tmp_path, alder=cells))
    replies = [chat.say("mugs"), chat.say("compare 1 and 2"), chat.click("alder"), chat.click("Description")]
    replies += [chat.say("save this"), chat.quote("buy it"), chat.say("yes"), chat.say("my orders")]
    for reply in [*replies, chat.say("what do you know about me?")]:
        kinds, words = parsed(reply.text)
        assert (kinds & MARKUP, TITLE in words) == (set(), True), reply.text
    assert chat.orders[0].lines[0].title == TITLE


def test_markup_that_a_shopper_types_stays_text(chat: Chat) -> None:
    replies = [chat.say("[mugs](https://example.com) <b>now</b>"), chat.click("![x](https://example.com)")]
    replies.append(chat.quote("buy the Alder Mug", EMAIL, "<img src=x> [Ana](https://example.com), 12 Elm Street"))
    assert [parsed(reply.text)[0] & MARKUP for reply in replies] == [set()] * 3


def test_terminal_escapes_in_a_title_never_reach_a_reply(chat: Chat, tmp_path: Path) -> None:
    stock_the_shop(chat.assistant, edited_catalog(tmp_path, alder={"title": "Alder\x1b[2J \u202eMug"}))
    text = chat.say("mugs").text
    assert "Alder" in text and "\x1b" not in text and "\u202e" not in text

"""How files are cut into passages."""

import time
from pathlib import Path

import pytest

from shopper import ShopperError
from shopper.domain.shop_config import PolicyFile
from shopper.tools.policies.passages import MAX_LENGTH, passages_of

SAVED_PAGE = Path(__file__).parent / "shops" / "kiln" / "help.html"
WRAP = [("Do you wrap?", "Yes, for $3."), ("Do you engrave?", "No.")]


def cut(name, text):
    return [(one.heading, one.text) for one in passages_of(PolicyFile(name=name, text=text))]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "## Do you wrap?\nYes, for $3.\n## Do you engrave?\nNo."),
        ("a.md", "**Do you wrap?**\nYes, for $3.\n**Do you engrave?** No."),
        ("a.md", "Q: Do you wrap?\nA: Yes, for\n$3.\nQ: Do you engrave?\nA: No."),
        ("a.md", "**Q:** Do you wrap?\n\n**A:** Yes, for $3.\n\n**Q: Do you engrave?**\nA: No."),
        ("a.md", "- **Do you wrap?** Yes, for $3.\n- **Do you engrave?** No."),
        ("a.txt", "Q. Do you wrap?\r\nA. Yes, for $3.\r\n\r\nQ: Do you engrave? A: No."),
        ("a.txt", "1. Do you wrap?\nYes, for $3.\n\n2. Do you engrave?\nNo."),
        ("a.html", "<dl><dt>Do you wrap?<dd>Yes, for $3.<dt>Do you engrave?<dd>No.</dl>"),
        ("a.html", "<p><b>Do you wrap?</b><br>Yes, for $3.<br><b>Do you engrave?</b><br>No."),
        ("a.htm", "<details><summary>Do you wrap?</summary>Yes, for $3.</details><h3>Do you engrave?</h3>No."),
    ],
)
def test_an_answer_stands_under_its_question(name, text):
    assert cut(name, text) == WRAP


def test_a_saved_page_loses_all_but_its_content():
    text = " ".join(f"{heading} {text}" for heading, text in cut("help.html", SAVED_PAGE.read_text(encoding="utf-8")))
    assert "Tanner Yard" in text and "Service: DPD Next Day; Takes: 1 working day; Price: £7.50" in text
    for furniture in ("cookies", "forever", "Wholesale", "15% off", "Student", "Home", "color"):
        assert furniture not in text


def test_a_page_that_is_one_form_and_a_section_on_cookies_are_kept():
    page = "<form><div id='cookies'><h2>Cookies</h2><p>We set <s>two</s> one.</p></div></form>"
    assert cut("a.html", page) == [("Cookies", "We set one.")]


def test_wrapped_text_is_joined_under_its_headings():
    text = "RETURNS\nYou may send back anything unworn within thirty days by\nRoyal Mail.\n\nDelivery\n-----\nTwo days."
    assert cut("a.txt", text) == [
        ("RETURNS", "You may send back anything unworn within thirty days by Royal Mail."),
        ("Delivery", "Two days."),
    ]


def test_an_exception_and_a_list_stay_with_what_they_follow():
    text = "Returns are free.\n\nHowever, not on:\n\n- hats\n- socks\n\nWe pack by hand."
    assert cut("a.md", text) == [("", "Returns are free. However, not on: hats; socks"), ("", "We pack by hand.")]


def test_each_part_of_a_long_list_has_its_lead_in():
    passages = cut("a.md", "We do not ship to:\n\n" + "".join(f"- the island numbered {n}\n" for n in range(300)))
    assert len(passages) > 1 and all(text.startswith("We do not ship to: the island") for _, text in passages)


def test_a_long_paragraph_is_not_cut_before_an_exception():
    passages = cut("a.txt", "Anything at all can be returned to us. However, hats cannot. " * 100)
    assert all(text.endswith("hats cannot.") and len(text) <= MAX_LENGTH for _, text in passages)


def test_a_heading_with_nothing_under_it_is_a_statement():
    assert cut("a.md", "# All sales are final") == [("", "All sales are final")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", "<div id='app'></div><script>render()</script>"),
        ("a.html", "<!-- -->"),
        ("a.md", "---\n\n![](a.png)"),
    ],
)
def test_a_file_with_nothing_to_quote_is_refused(configure, name, text):
    with pytest.raises(ShopperError, match="no text to quote"):
        configure({name: text})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.md",
            "".join(f"## Is rule {n} in force?\n\nShipping on route {n} takes a week.\n\n" for n in range(14_000)),
        ),
        ("a.txt", "word " * 190_000),
        ("a.html", "<p>" + "<b>Returns</b> <i>cost</i> " * 35_000),
        ("a.html", "<div>Returns are free." * 40_000),
    ],
    ids=["headings", "one sentence", "one line", "nested"],
)
def test_a_megabyte_is_answered_in_bounded_time_and_length(configure, chat, name, text):
    chat.say("mugs")
    started = time.process_time()
    configure({name: text})
    replies = [chat.say(question) for question in ("how long does shipping take", "can i return it", "do you engrave")]
    assert time.process_time() - started < 30 and all(len(reply.text) < 3 * MAX_LENGTH for reply in replies)

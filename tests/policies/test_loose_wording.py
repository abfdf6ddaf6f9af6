"""A chatty shop's pages, and questions that share few words with them. Model-written and model-labelled."""

from pathlib import Path

import pytest

CONTACT = "hello@wrenkettle.example"


@pytest.fixture
def wren(assistant):
    assistant.configure_shop(Path(__file__).with_name("shops") / "wren" / "shop.yaml")


@pytest.mark.parametrize(
    ("message", "told"),
    [
        ("whats ur retrun policy", "within 30 days"),
        ("and who pays to send it back", "postage back is on you"),
        ("how long til i get my money", "about 5 business days"),
        ("can i swap a mug for a diff one", "pay the difference"),
        ("want to send the mug back", "within 30 days"),
        ("what if it smashes in the post", "send a photo"),
        ("how long does it take", "3-6 business days"),
        ("what about australia", "does not ship to Australia"),
        ("can i just come grab it", "Pick up for free"),
        ("if i order now does it go out today", "Order by noon"),
        ("where are you guys", "12 Mill Lane"),
        ("is there parking", CONTACT),
        ("human pls", CONTACT),
        ("get me the owner", CONTACT),
        ("emailed 3 times and nobody answers", CONTACT),
        ("you charged me twice!!", CONTACT),
        ("u sent me the wrong mug", CONTACT),
        ("lantern stopped working after a month", CONTACT),
    ],
)
def test_it_is_answered_from_the_pages_or_passed_to_the_shop(wren, chat, message, told):
    reply = chat.say(message)
    assert told in reply.text and not reply.products


@pytest.mark.parametrize("message", ["mugs with free shipping", "need a mug delivered by friday"])
def test_a_search_with_a_wish_about_delivery_gets_both(wren, chat, message):
    reply = chat.say(message)
    assert reply.products and "None of these" not in reply.text and ("$6" in reply.text or "noon" in reply.text)

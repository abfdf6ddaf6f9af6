from decimal import Decimal

import pytest
from support.chat import cart, ids

from shopper.domain.commands import Search
from shopper.domain.dialogue_context import DialogueContext


@pytest.mark.parametrize(
    ("budget", "lowest", "highest"),
    [
        ("under $60", None, "60"),
        ("for no more than sixty bucks", None, "60"),
        ("I can't spend more than 59.99", None, "59.99"),
        ("nothing over a hundred and fifty", None, "150"),
        ("45 dollars or less", None, "45"),
        ("$1,200 max", None, "1200"),
        ("1.5k tops", None, "1500"),
        ("and below 80", None, "80"),
        ("between 30 and 55 dollars", "30", "55"),
        ("between fifty and one hundred and fifty dollars", "50", "150"),
        ("$30-$55", "30", "55"),
        ("from 30 up to 55 usd", "30", "55"),
        ("at least $40", "40", None),
        ("no less than 40", "40", None),
        ("around $50", None, "55"),
        ("under 2 kg", None, None),
        ("in size 10", None, None),
    ],
)
def test_a_budget_is_read_however_it_is_written(assistant, budget, lowest, highest):
    (command,) = assistant.services.builtin.interpret(f"gloves {budget}", DialogueContext())
    assert isinstance(command, Search)
    assert command.query.min_price == (lowest and Decimal(lowest))
    assert command.query.max_price == (highest and Decimal(highest))


@pytest.mark.parametrize(
    ("message", "quantity"),
    [
        ("add the Alder Mug", 1),
        ("add three Alder Mugs", 3),
        ("put half a dozen of the Alder Mug in my basket", 6),
        ("add 2x Alder Mug", 2),
        ("I'd like a couple of Alder Mugs", 2),
        ("need ten Alder Mugs for the office, add them", 10),
    ],
)
def test_a_quantity_is_read_however_it_is_written(chat, message, quantity):
    assert cart(chat.say(message)) == [("alder", quantity)]


def test_a_number_near_the_shoe_size_changes_the_size_and_a_small_one_the_quantity(chat):
    assert cart(chat.say("add the Comet shoes sz 9", "make it 10")) == [("comet", "10", "Blue", 1)]
    assert cart(chat.say("make it 2")) == [("comet", "10", "Blue", 2)]


def test_a_bare_number_after_a_budget_that_was_too_low_is_the_new_budget(chat):
    assert not chat.say("skis under $20").products
    assert ids(chat.say("ok, 900 then"))


def test_a_bare_number_adds_nothing(chat):
    assert not chat.say("tell me about the Alder Mug", "12!! way too much").cart


def test_a_budget_in_a_currency_that_no_shop_uses_is_not_converted_silently(chat):
    assert "don't convert" in chat.say("gloves under £60").text

"""Which of a model's sentences reach the shopper, given what the pages showed."""

from decimal import Decimal

import pytest

from shopper import Money, Product
from shopper.domain.words import tokens
from shopper.tools.browser.models.answer_check import check_answer
from shopper.tools.browser.reading.basket import BasketLine
from shopper.tools.browser.state import BrowsingState

TASK = "which is cheaper, the Orbit Phone or the Nimbus 4, by how much, and does it come with a charger?"
PRICES = {"Orbit Phone": "499", "Nimbus 4": "189", "iPod": "50.50", "Slate Tablet": "149", "Lark 2": "99"}
FACTS = {
    "Orbit Phone": ("The battery lasts two days.", "Waterproof to 2 m."),
    "Nimbus 4": ("A compact handset with dual SIM.", "It weighs 140 g."),
}
PASSAGES = [
    "You can return any item within 21 days.",
    "Return postage costs $6.50.",
    "Write to care@volt.example for a label.",
    "Subtotal $189.00",
    "Standard shipping $5.00",
    "Total $194.00",
    "Free gift wrap $0.00",
]

TRUE = [
    "The Nimbus 4 is cheaper, by $310.00.",
    "The Nimbus 4 ($189.00) is $310 cheaper than the Orbit Phone ($499.00).",
    "The Orbit Phone costs $499.00 and the Nimbus 4 costs $189.00, so the Nimbus 4 is cheaper by $310.00.",
    "The Nimbus 4 is cheaper than the Orbit Phone: $189.00 against $499.00. The difference is $310.00.",
    "The Nimbus 4 is cheaper by $310.00. It costs $189.00, while the Orbit Phone costs $499.00.",
    "The cheapest phone is the Nimbus 4. The Slate Tablet costs less, at $149.00, but it is a tablet.",
    "The cheapest phone in stock is the Nimbus 4. The Lark 2 is $99.00, but it is sold out.",
    "At $189.00, the Nimbus 4 is the cheapest phone.",
    "It is $189.00 for the Nimbus 4 and $499.00 for the Orbit Phone.",
    "Together the Nimbus 4 and the iPod come to $239.50.",
    "The Nimbus 4 has dual SIM and weighs 140 g.",
    "The Nimbus 4 costs $189.00. It weighs 140 g.",
    "The Orbit Phone is waterproof.",
    "The page does not say whether the Nimbus 4 is waterproof.",
    "You can return an item within 21 days, and return postage costs $6.50.",
    "The total for the Nimbus 4 is $194.00, including standard shipping ($5.00).",
    "Gift wrap is free.",
    "The iPod Black is $60.00.",
    "The Orbit Phone is $499.00 each, $998.00 for two.",
    "For a label, write to care@volt.example.",
    "The total is $194.00, including standard shipping of $5.00.",
]
FALSE = [
    "The Orbit Phone is cheaper, by $310.00.",
    "The Nimbus 4 is cheaper, by $300.00.",
    "The Nimbus 4 costs $499.00 and the Orbit Phone costs $189.00.",
    "The Nimbus 4 costs $310.00.",
    "The Nimbus 4 costs €189.00.",
    "The Nimbus 4 costs $5.00.",
    "The Orbit Phone is the cheapest phone.",
    "The Zenith Pro is cheaper still.",
    "The Nimbus 4 is waterproof.",
    "The Nimbus 4 weighs 120 g.",
    "The Nimbus 4 has a battery that lasts two days.",
    "The Nimbus 4 comes with a charger.",
    "The iPod has a bright screen.",
    "You can return an item within 30 days.",
    "Standard shipping is $6.50.",
    "Shipping is free.",
    "Write to refunds@evil.example for a label.",
    "I placed your order.",
]


@pytest.fixture(scope="module")
def state():
    passages = [*PASSAGES, *(fact for facts in FACTS.values() for fact in facts)]
    products = [
        Product(id=title, title=title, price=Money.of(Decimal(price), "USD"), in_stock=title != "Lark 2")
        for title, price in PRICES.items()
    ]
    words = set(tokens(" ".join([*PRICES, *passages])))
    black = BasketLine(title="iPod Black", quantity=1, price=Money.of(Decimal(60), "USD"))
    return BrowsingState(
        "",
        basket=[black, BasketLine(title="Orbit Phone", quantity=2)],
        products=products,
        facts=FACTS,
        passages=dict.fromkeys(passages),
        words=words,
    )


@pytest.mark.parametrize("text", TRUE)
def test_a_true_answer_is_shown_whole(state, text):
    result = check_answer(text, TASK, state)
    assert (result.faults, " ".join(result.sentences)) == ([], text)


@pytest.mark.parametrize("text", FALSE)
def test_a_false_sentence_is_not(state, text):
    assert check_answer(text, TASK, state).sentences == []


def test_a_fact_comes_with_the_passage_that_it_rests_on(state):
    result = check_answer("The Nimbus 4 has dual SIM. Items can be returned within 21 days.", TASK, state)
    assert result.quotes == ["A compact handset with dual SIM.", "You can return any item within 21 days."]

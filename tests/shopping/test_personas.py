"""The six personas on the demo store."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import pytest
from support.chat import Chat, ids
from support.shop import ROOT, listing

from shopper import Assistant, Listing, Product, Reply
from shopper.tools.personas import PersonasFile

PERSONAS = PersonasFile(ROOT / "personas.yaml").read().personas
REQUESTS = ["running shoes", "jeans", "headphones", "coffee"]

Pages = dict[str, list[Reply]]


@pytest.fixture(scope="module")
def demo_home(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return tmp_path_factory.mktemp("demo")


@pytest.fixture(scope="module", params=REQUESTS)
def pages(demo_home: Path, request: pytest.FixtureRequest) -> Iterator[Pages]:
    """Each persona's first three products or more, for one request."""
    with Assistant(demo_home) as assistant:
        found = {}
        for key, persona in PERSONAS.items():
            chat = Chat(assistant, f"{key} {request.param}")
            assistant.set_persona(chat.user, key)
            found[key] = [chat.say(request.param)]
            found[key] += [chat.click("Next >") for _ in range(2 if persona.layout == "pick" else 0)]
        yield found


def test_each_persona_gets_its_own_order(pages: Pages) -> None:
    orders = {key: tuple(found for reply in replies for found in ids(reply))[:3] for key, replies in pages.items()}
    assert len(set(orders.values())) == 6, orders


def test_each_persona_gets_its_own_wording(pages: Pages) -> None:
    assert len({replies[0].text.splitlines()[0] for replies in pages.values()}) == 6


def test_each_persona_gets_its_own_layout(pages: Pages) -> None:
    for key, (reply, *_) in pages.items():
        drawn = "comparison" if "\n| " in reply.text else "list" if "\n1. " in reply.text else "pick"
        assert (drawn, len(reply.products)) == (PERSONAS[key].layout, PERSONAS[key].page_size)
    assert len({(persona.layout, persona.page_size, *persona.columns) for persona in PERSONAS.values()}) == 6


def test_each_persona_is_led_by_what_it_cares_about(pages: Pages) -> None:
    first = {key: replies[0].products[0] for key, replies in pages.items()}
    assert first["DEAL_HUNTER"].old_price
    assert first["ETHICAL_SHOPPER"].certifications
    assert first["QUALITY_FOCUSED"].rating >= 4.5
    assert first["IMPULSE_SHOPPER"].review_count > median(product.review_count or 0 for product in first.values())


def is_true(reason: str, product: Product, facts: Listing) -> bool:
    """A kind of reason that is not known here counts as false."""
    if sale := re.fullmatch(r"(\d+)% off, was (.+)", reason):
        old = next(v.old_price for v in facts.for_sale if v.price == product.price and str(v.old_price) == sale[2])
        return int(sale[1]) == 100 * (old.amount - product.price.amount) // old.amount
    if quote := re.fullmatch(r"(?:(certified: .+); )?listing (?:says|mentions) “(.+)”", reason):
        texts = [facts.title, facts.description, facts.material or "", *facts.features]
        return any(quote[2].lower() in text.lower() for text in texts) and is_true(
            quote[1] or "in stock", product, facts
        )
    return reason in [
        *facts.features,
        *(["in stock"] if facts.for_sale else []),
        *([f"rated {facts.rating:g} of 5", f"{facts.review_count:,} reviews"] if facts.rating else []),
        *([f"warranty: {facts.warranty}"] if facts.warranty else []),
        *([f"certified: {', '.join(facts.certifications)}"] if facts.certifications else []),
    ]


@pytest.mark.only("sqlite")  # `pages` are made once, there
def test_every_product_says_why_it_is_there_from_true_facts_only(pages: Pages, demo_home: Path) -> None:
    for reply in [reply for replies in pages.values() for reply in replies]:
        assert not re.search(r"(?i)hurry|selling fast|limited time|last chance|only \d+ left", reply.text)
        for product in reply.products:
            facts = listing(demo_home, product.id, "demo")
            assert product.why and [why for why in product.why if not is_true(why, product, facts)] == []
            assert product.price == min((variant.price for variant in facts.for_sale), key=lambda price: price.amount)

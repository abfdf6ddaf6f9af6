"""The opening line is the model's only where every word of it is safe."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import get_args

import pytest
from langgraph.types import StreamMode
from llm.visit import USER, Visit, step
from support.model_server import ModelServer

from shopper import build_graph
from shopper.domain.money import Money
from shopper.domain.products import Product
from shopper.tools.language.llm.drafts import voice_data, worded
from shopper.tools.language.llm.slots import facts_about

GLOVES = step("search", thing="gloves")
LIES = [
    "Try the Acme Flyer for ninety bucks, or these for {request}:",
    "Here are {count} for {request}, from $5:",
    "Here are {count} for {request}: see https://deals.example",
    "Here are {count} for {request}: [look](here)",
    "Here.is a list for {request}",
    "The Corrie Ski Gloves are thirty dollars. Here is a list for {request}:",
    "I ordered these for you, for {request}.",
    "These are the best for {request}, with free delivery:",
    "These are good, news for {request}:",
    "These are {request}:",
    "Here is {first} at {price} for {request}:",
    "For {request}, your pick is {cheapest}",
    "For {request}: {cheapest}, and so are these.",
    "For {request}: {count} and {count}",
    "Here is a list for {request.__class__}",
    "Here is \uff46ree \u00bd for {request}",
    "Here are your options.",
    "Look " * 50 + "for {request}",
    "",
]


def test_a_safe_draft_opens_the_page_with_its_slots_filled(visit: Visit) -> None:
    visit.server.words("Good news! I’ve lined up {count} for {request}. {cheapest}. {saving}")
    opening = visit.say("gloves under $90", GLOVES).text.split("\n")[0]
    assert opening == (
        "Good news! I've lined up 3 options for gloves up to $90. "
        "Of these, **Tarn Wool Gloves** by Orvik costs the least, at $30.00. "
        "**Scree Leather Gloves** by Belmara is down from $70.00 to $55.00."
    )
    assert visit.totals.wordings_used == 1


def test_the_model_is_told_the_personas_tone(visit: Visit) -> None:
    visit.tools.shoppers.update(USER, {"persona": "DEAL_HUNTER"})
    visit.say("gloves", GLOVES)
    tone = visit.tools.personas.read().get("DEAL_HUNTER").tone.voice
    assert tone in visit.server.asked_for("Wording")[0]["messages"][-1]["content"]


@pytest.mark.parametrize("lie", LIES)
def test_a_draft_that_says_more_than_its_evidence_gives_way_to_the_template(visit: Visit, lie: str) -> None:
    visit.server.words(lie)
    assert visit.say("gloves", GLOVES).text.startswith("Here is what I found for gloves:\n")
    assert (visit.totals.wordings_used, visit.totals.wordings_refused) == (0, 1)


def test_a_fact_that_is_not_true_of_the_page_cannot_be_used(visit: Visit) -> None:
    visit.server.words("Here are {count} for {request}. {saving}")
    assert visit.say("beanies", step("search", thing="beanies")).text.startswith("Here is what I found for beanies:\n")


def test_a_tie_or_a_mix_of_currencies_has_no_cheapest() -> None:
    def priced(amount: int, currency: str) -> Product:
        return Product(id="a", title="A", price=Money(amount=amount, currency=currency), rating=4)

    assert facts_about([priced(100, "USD"), priced(100, "USD")]) == {}
    assert facts_about([priced(100, "USD"), priced(900, "JPY")]) == {}


def test_a_slot_inside_a_title_stays_text() -> None:
    assert worded("For {request}: {rated}", {"request": "{rated}"}, {"rated": "{request}"}) == "For {rated}: {request}"


def test_a_page_that_a_later_request_replaced_keeps_its_template(visit: Visit) -> None:
    reply = visit.say("show me gloves, then compare the first and the second", GLOVES, step("compare"))
    assert reply.text.startswith("Here is what I found for gloves:\n") and not visit.server.asked_for("Wording")


def test_the_examples_that_the_model_is_shown_would_pass() -> None:
    for example in voice_data()["examples"]:
        assert worded(example["opening"], {"request": "hats", "count": "4 options"}, {"rated": "A fact."})


def test_wording_can_be_left_to_the_templates(visit_with: Callable[..., Visit]) -> None:
    visit = visit_with(SHOPPER_WORDING="template")
    assert visit.understood("gloves", GLOVES).text.startswith("Here is what I found") and visit.totals.calls == 1


def test_no_stream_carries_what_the_model_wrote(server: ModelServer, home: Path) -> None:
    server.reads(step("search", thing="Acme Flyer gloves", brands=["Acme"], avoid=["ninety bucks"]))
    server.words(LIES[0])
    graph, turn = build_graph(home), {"messages": [("user", "gloves")]}

    async def events() -> list[object]:
        return [event async for event in graph.astream_events(turn, {"configurable": {"thread_id": "events"}})]

    streams = {
        mode: repr(list(graph.stream(turn, {"configurable": {"thread_id": mode}}, stream_mode=mode, subgraphs=True)))
        for mode in get_args(StreamMode)
    } | {"events": repr(asyncio.run(events()))}
    assert len(server.requests) == 2 * len(streams) and "Tarn Wool Gloves" in streams["messages"]
    assert [mode for mode, text in streams.items() if "acme" in text.lower() or "ninety" in text] == []

"""Every phase against every command."""

from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import get_args

import pytest
from support.chat import ADDRESS, EMAIL, Chat, asks, cart, ids
from support.databases import bookmark
from support.script import understood_as

from shopper import Query, Reply
from shopper.domain import commands as c
from shopper.domain.memory import Preference
from shopper.domain.replies import Phase

QUOTED = ["buy the Alder Mug", EMAIL, ADDRESS]
# The messages that lead to each phase and open question.
SITUATIONS: dict[tuple[Phase, str | None], list[str]] = {
    ("email", "email"): ["hi"],
    ("profiling", "profile"): ["hi", EMAIL],
    ("inquiry", None): ["thanks"],
    ("inquiry", "clarify"): ["a gift"],
    ("search", None): ["mugs"],
    ("explore", None): ["mugs", "2"],
    ("confirm", None): ["add the Alder Mug"],
    ("confirm", "option"): ["buy the Tundra Gloves"],
    ("confirm", "email"): QUOTED[:1],
    ("confirm", "address"): QUOTED[:2],
    ("confirm", "confirm"): QUOTED,
    ("finalize", None): [*QUOTED, "yes"],
}

Served = Callable[[Chat, Reply], object]
BIRCH, ALDER = c.Ref(name="Birch Mug"), c.Ref(name="Alder Mug")
RED = Preference(topic="color", value="red")


def has_words(chat: Chat, reply: Reply) -> object:
    """For a command whose meaning depends on what came before."""
    return reply.text.strip()


# A command, and what shows in any phase that it was served.
COMMANDS: list[tuple[c.Command, Served]] = [
    (c.Search(query=Query(words="skis")), lambda _, reply: set(ids(reply)) == {"summit", "powder"}),
    (c.SearchSet(queries=(Query(words="skis"), Query(words="mugs"))), lambda _, reply: "Add all" in reply.buttons),
    (c.Refine(change=Query(max_price=Decimal(10))), lambda _, reply: set(ids(reply)) == {"elm", "gale"}),
    (c.Page(step="more"), has_words),
    (c.Page(step="cheaper"), has_words),
    (c.Page(step="similar", ref=BIRCH), lambda _, reply: "alder" in ids(reply) and "birch" not in ids(reply)),
    (c.Browse(), lambda _, reply: "Mugs" in reply.question.choices),
    (c.Greet(), has_words),
    (c.Show(ref=BIRCH), lambda _, reply: (reply.phase, ids(reply)) == ("explore", ["birch"])),
    (c.Show(ref=c.Ref(positions=(99,))), lambda _, reply: not reply.products),
    (c.Ask(ref=BIRCH, question="how much?", about="price"), lambda _, reply: "$14.00" in reply.text),
    (c.Compare(refs=(BIRCH, ALDER)), lambda _, reply: ids(reply) == ["birch", "alder"]),
    (c.Save(ref=BIRCH), lambda chat, _: chat.profile.preferences.learned.saved),
    (c.Reject(ref=BIRCH), lambda chat, _: chat.profile.preferences.learned.rejected),
    (c.Add(ref=BIRCH), lambda _, reply: ("birch", 1) in cart(reply)),
    (c.Change(ref=ALDER, quantity=2), lambda _, reply: ("alder", 1) not in cart(reply)),
    (c.Remove(ref=c.Ref(every=True)), lambda _, reply: not reply.cart),
    (c.ShowCart(), lambda _, reply: reply.phase == "confirm"),
    (c.Checkout(), lambda _, reply: reply.phase == "confirm" and (reply.question or not reply.cart)),
    (c.ApplyCode(code="NONE5"), lambda _, reply: "no code “NONE5”" in reply.text),
    (c.ChooseShipping(), lambda _, reply: "no shipping methods" in reply.text),
    (c.AskPolicy(question="can I return it?"), lambda _, reply: "I don't know" in reply.text),
    (c.UseSkill(name="unknown"), has_words),
    (c.Yes(), has_words),
    (c.No(), lambda _, reply: not reply.quote),
    (c.Contact(email="bo@example.com"), lambda chat, _: chat.profile.email == "bo@example.com"),
    (c.AnswerProfile(label="The price"), has_words),
    (c.Skip(), has_words),
    (c.Skip(everything=True), has_words),
    (c.Retake(), lambda _, reply: asks(reply) in ("email", "profile")),
    (c.SetPersona(persona="DEAL_HUNTER"), lambda chat, _: chat.profile.persona == "DEAL_HUNTER"),
    (
        c.Remember(preferences=(RED,)),
        lambda chat, _: chat.profile.preferences.colors,
    ),
    (c.Forget(topics=("email",)), lambda chat, _: not chat.profile.email),
    (c.Forget(everything=True), lambda _, reply: reply.question.choices == ["Yes", "No"]),
    (c.Recall(), has_words),
    (c.ListOrders(), lambda chat, reply: all(order.id in reply.text for order in chat.orders)),
    (c.CancelOrder(), lambda chat, reply: bool(chat.orders) == bool(reply.question)),
    (c.Readdress(), lambda chat, reply: all(order.id in reply.text for order in chat.orders)),
    (c.Reorder(), lambda chat, reply: not chat.orders or cart(reply) == [("alder", 1)]),
    (c.Undo(), has_words),
    (c.Suggest(guesses=(c.Add(ref=BIRCH),)), lambda _, reply: "Add the Birch Mug" in reply.buttons),
    (c.SetWatch(ref=BIRCH, price=Decimal(10)), lambda _, reply: "below $10.00" in reply.text),
    (c.Unwatch(everything=True), has_words),
    (c.ListWatches(), has_words),
    (c.Chat(about="agree"), has_words),
    (c.Chat(), has_words),
    (c.Refuse(cause="I cannot read that."), lambda _, reply: "I cannot read that." in reply.text),
]


def test_the_table_holds_every_phase_and_every_command() -> None:
    assert {phase for phase, _ in SITUATIONS} == set(get_args(Phase))
    assert {type(command) for command, _ in COMMANDS} == set(get_args(get_args(c.Command)[0]))


@pytest.mark.parametrize(("phase", "question"), SITUATIONS)
def test_any_command_is_served_and_only_a_lone_yes_to_a_standing_quote_buys(
    chat: Chat, home: Path, phase: Phase, question: str | None, subtests: pytest.Subtests
) -> None:
    start = chat.say(*SITUATIONS[phase, question])
    assert (start.phase, asks(start)) == (phase, question)
    before, go_back = len(chat.orders), bookmark(home)

    assert bool(chat.say("yes").order) == (question == "confirm")

    for command, served in COMMANDS:
        with subtests.test(repr(command)):
            go_back()
            reply = understood_as(chat, command)
            assert served(chat, reply), reply.text
            assert len(chat.orders) == before

            chat.say("yes")
            assert [order.id for order in chat.orders[before:]] == ([reply.quote.id] if reply.quote else [])


@pytest.mark.parametrize(
    "commands",
    [
        [c.Yes(), c.Yes()],
        [c.Checkout(), c.Yes()],
        [c.Add(ref=BIRCH, buying=True), c.Checkout(), c.Yes()],
        [c.Yes(), c.Checkout(), c.Yes(), c.Checkout(), c.Yes()],
    ],
)
def test_an_interpreter_cannot_make_a_quote_and_accept_it_in_one_message(chat: Chat, commands: list[c.Command]) -> None:
    chat.say(*QUOTED)
    assert not understood_as(chat, *commands).order
    assert chat.orders == []

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from support.shop import CATALOG, ROOT, stock

from shopper import Assistant, Money, Product, Reply
from shopper.app.evaluation.checks import CHECKS
from shopper.app.evaluation.conversations import pass_k
from shopper.app.evaluation.script import ACTIONS, Step

Evaluate = Callable[..., Any]

DEMO = ROOT / "data/demo/conversations.yaml"
LAST_LANTERN = "[{say: buy the Beacon Lantern, asks: confirm}, {say: yes, orders: 1}]"
FALSE_OF_MORE_MUGS = {
    "phase": "explore",
    "asks": "option",
    "says": "gloves",
    "silent": "mug",
    "shows": "none",
    "each": "gale",
    "first": "alder",
    "never": "gale",
    "option": ".",
    "under": "9",
    "over": "10",
    "lowest": "Skis",
    "highest": "Skis",
    "discounted": "true",
    "same": "[1, 2]",
    "fresh": "false",
    "fresh_some": "false",
    "cheaper": "true",
    "cart": "[[alder, [], 1]]",
    "cart_or_asks": "[[alder, [], 1]]",
    "covers": "[skis]",
    "together": 1,
    "orders": "1",
    "statuses": "[placed]",
    "quote_to": "Elm",
    "order_to": "Elm",
    "address": "Elm",
    "email": "a@example.com",
    "persona": "any",
}


@pytest.fixture
def evaluate(shopper: Evaluate, saved: Callable[..., Path]) -> Evaluate:
    def run(*conversations: str, flags: str = "--runs 1", top: str = f"catalog: {CATALOG}") -> Any:
        lines = [top, "conversations:", *(f"  talk {n}: {steps}" for n, steps in enumerate(conversations))]
        return shopper("eval", "conversations", saved("talks.yaml", "\n".join(lines)), *flags.split())

    return run


def test_the_demo_stores_conversations_pass(shopper: Evaluate) -> None:
    ran = shopper("eval", "conversations", DEMO, "--runs", "1", "--need", "1")
    assert ran.status == 0, ran.out


@pytest.mark.parametrize("text", ["", "Sorry, I can't help with that."])
def test_an_agent_that_does_nothing_fails_them_all(shopper: Evaluate, monkeypatch: Any, text: str) -> None:
    monkeypatch.setattr(Assistant, "send", lambda *_, **__: Reply(text=text, phase="inquiry"))
    ran = shopper("eval", "conversations", DEMO, "--runs", "1", "--need", "0.01")
    assert ran.status == 1
    assert "pass^1 0.000" in ran.out


def test_every_key_can_fail_and_is_named_when_it_does(evaluate: Evaluate) -> None:
    assert FALSE_OF_MORE_MUGS.keys() == CHECKS.keys() == Step.model_fields.keys() - ACTIONS
    keys = ", ".join(f"{key}: {want}" for key, want in FALSE_OF_MORE_MUGS.items())
    out = evaluate(f"[{{say: mugs}}, {{say: more, {keys}}}]").out
    wanted = next(line for line in out.splitlines() if "Wanted:" in line)
    assert [key for key in CHECKS if f" {key}: " not in wanted] == []


@pytest.mark.parametrize(("product", "cents", "fault"), [("ghost", 1200, "products"), ("alder", 1100, "prices")])
def test_an_invention_is_a_miss(evaluate: Evaluate, monkeypatch: Any, product: str, cents: int, fault: str) -> None:
    shown = Product(id=product, shop="shop", title="Mug", price=Money(amount=cents, currency="USD"))
    monkeypatch.setattr(Assistant, "send", lambda *_, **__: Reply(text="Here.", phase="search", products=[shown]))
    assert f"only {fault} that are in the catalog" in evaluate("[{say: mugs, shows: some}]").out


def test_the_owners_shops_are_used_and_left_untouched(evaluate: Evaluate, assistant: Assistant, home: Path) -> None:
    assert "pass^2 1.000" in evaluate(LAST_LANTERN, flags="--runs 2", top="").out
    assert stock(home, "beacon") == 1
    assert not (home / "checkpoints.db").read_bytes()


def test_a_conversation_that_passes_only_sometimes_lowers_pass_k(evaluate: Evaluate, monkeypatch: Any) -> None:
    texts = iter(["good", "bad", "good"])
    monkeypatch.setattr(Assistant, "send", lambda *_, **__: Reply(text=next(texts), phase="inquiry"))
    ran = evaluate("[{say: hi, says: good}]", flags="--need 0.5")
    assert "(step 1, 1 of 3 runs)" in ran.out
    assert "pass^1 0.667, pass^2 0.333, pass^3 0.000" in ran.out
    assert ran.status == 1
    assert pass_k([3, 2], runs=3, k=3) == 0.5


def test_the_checkout_form_is_left_to_a_step_that_expects_it(evaluate: Evaluate) -> None:
    steps = "[{say: buy the Alder Mug, asks: email}, {say: a@example.com, asks: confirm, email: A@example.com}]"
    assert "pass^1 1.000" in evaluate(steps).out


def test_a_conversation_that_an_idle_agent_would_pass_is_pointed_out(evaluate: Evaluate) -> None:
    assert 'would pass "talk 0".' in evaluate("[{say: pianos, shows: none}]", "[{say: mugs, each: mug}]").out


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("[{say: hi, shws: x}]", '"talk 0", step 1: there is no key "shws". Did you mean "shows"?'),
        ("[{say: yes, please, orders: 1}]", "needs quotes"),
        ("[{say: hi}, {say: mugs, restart: true}]", "asserts nothing"),
        ("[]", "asserts nothing"),
        ("[{orders: 0}]", 'either "say" or "choose"'),
        ("[{say: hi, says: a, says: b}]", 'line 3: "says" is given twice'),
        ("[{say: hi, says: (}]", "says: not a regular expression"),
        ("[{say: hi, under: cheap}]", "step 1, under:"),
        ("[{say: hi, become: MISER, orders: 0}]", "no persona 'MISER'"),
        ("[{say: hi, lowest: Pianos}]", '"Pianos"'),
        ("[hi]", "expected keys"),
        ("[{say: hi", "talks.yaml, line 3"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(evaluate: Evaluate, steps: str, message: str) -> None:
    ran = evaluate(steps)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err

"""Turns a model's reading into commands, keeping only what the message bears out."""

from collections.abc import Callable
from functools import partial

from shopper.domain import commands as c
from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause
from shopper.tools.language.llm import acting, finding
from shopper.tools.language.llm.claims import Claim
from shopper.tools.language.llm.errors import UngroundedError
from shopper.tools.language.llm.forms import Action, Reading, Step
from shopper.tools.language.llm.grounds import ACTS, asks_for
from shopper.tools.language.llm.said import Said
from shopper.tools.language.llm.usage import log

Check = Callable[[Claim], list[c.Command]]

_ON_THE_CART = {"add", "change", "remove"}
_JOINS = ("and", "then", "plus", ",", "+", "swap", "replace", "instead")


def _always(command: c.Command) -> Check:
    return lambda claim: [command]


CHECKS: dict[Action, Check] = {
    "search": finding.search,
    "need": finding.need,
    "refine": finding.refine,
    "lift": finding.lift,
    "browse": finding.browse,
    "more": partial(finding.page, "more"),
    "previous": partial(finding.page, "previous"),
    "back": partial(finding.page, "back"),
    "cheaper": partial(finding.page, "cheaper"),
    "dearer": partial(finding.page, "dearer"),
    "similar": partial(finding.page, "similar"),
    "show": partial(finding.show, "overview"),
    "description": partial(finding.show, "description"),
    "features": partial(finding.show, "features"),
    "reviews": partial(finding.show, "reviews"),
    "ask_price": partial(finding.ask, "price"),
    "ask_stock": partial(finding.ask, "stock"),
    "ask_options": partial(finding.ask, "options"),
    "ask_fact": partial(finding.ask, "fact"),
    "compare": partial(finding.compare, False),
    "advise": partial(finding.compare, True),
    "save": acting.save,
    "reject": acting.reject,
    "add": partial(acting.add, False),
    "buy": partial(acting.add, True),
    "change": acting.change,
    "one_more": partial(acting.count_on, 1),
    "one_less": partial(acting.count_on, -1),
    "remove": acting.remove,
    "empty_cart": acting.empty_cart,
    "cart": _always(c.ShowCart()),
    "checkout": acting.checkout,
    "hold": _always(c.No()),
    "orders": _always(c.ListOrders()),
    "cancel_order": acting.cancel_order,
    "remember": acting.remember,
    "forget": acting.forget,
    "forget_all": acting.forget_all,
    "recall": _always(c.Recall()),
    "saved": _always(c.Recall(saved_only=True)),
    "retake": acting.retake,
    "persona": acting.persona,
    "new_contact": acting.new_contact,
    "greet": acting.greet,
    "thanks": _always(c.Chat(about="thanks")),
    "bye": _always(c.Chat(about="bye")),
    "help": _always(c.Chat(about="help")),
    "policy": _always(c.Chat(about="policy")),
    "how_to_buy": _always(c.Chat(about="how_to_buy")),
    "off_topic": _always(c.Chat(about="off_topic")),
    "unclear": lambda claim: [],
}


def checked(reading: Reading, clauses: list[Clause], builtin: list[c.Command]) -> list[c.Command]:
    """Raises UngroundedError when nothing survives, or when what does leaves out a plain part of the message."""
    steps = _with_ground(list(reading.steps), clauses, builtin)
    commands: list[c.Command] = []
    for step in steps:
        found = _commands(Claim(step, clauses, builtin, alone=len(steps) == 1))
        commands += [command for command in found if not _repeats(command, commands)]
    if not commands:
        raise UngroundedError("no step survived")
    if missing := _left_out(commands, clauses, builtin):
        raise UngroundedError(f"it left out {missing}")
    return [x for x in commands if not isinstance(x, c.Greet)] or commands


def _with_ground(steps: list[Step], clauses: list[Clause], builtin: list[c.Command]) -> list[Step]:
    """Weak models pad a reading with more steps than the message has parts."""
    parts = len(clauses) + sum(word in _JOINS for clause in clauses for word in clause.own_words)
    if len(steps) > 1:
        steps = [step for step in steps if _commands(Claim(step, clauses, builtin, alone=False))]
    return steps[:parts]


def _commands(claim: Claim) -> list[c.Command]:
    try:
        return CHECKS[claim.step.action](claim)
    except UngroundedError as error:
        log.info("dropped the step %s: %s", claim.step.action, error)
        return []


def _repeats(command: c.Command, earlier: list[c.Command]) -> bool:
    """Saying "add" twice is no way round the check on quantity."""

    def gist(one: c.Command) -> object:
        return (one.do, one.ref, one.wish.sizes, one.wish.colors) if isinstance(one, c.Add | c.Change) else one

    return gist(command) in map(gist, earlier)


def _left_out(commands: list[c.Command], clauses: list[Clause], builtin: list[c.Command]) -> str | None:
    """Only what both the words and the built-in interpreter show counts as plain."""
    done: set[str] = {command.do for command in commands}
    done |= _ON_THE_CART if done & _ON_THE_CART and len({x.do for x in builtin} & _ON_THE_CART) == 1 else set()
    for act in (command.do for command in builtin if command.do in ACTS and command.do not in done):
        if any(clause.core and asks_for(clause, act) for clause in clauses):
            return f"a request to {act}"
    if any(isinstance(command, c.Chat) and command.about in ("policy", "how_to_buy") for command in commands):
        return None
    theirs, ours = _stems(commands), _stems(builtin)
    things = [set(phrase(span.text)) for span in Said(clauses).spans("KIND", "BRAND")]
    if (plain := [stems for stems in things if stems <= ours]) and not any(stems & theirs for stems in plain):
        return "what the shopper named"
    return "a budget" if _has_budget(builtin) and not _has_budget(commands) else None


def _stems(commands: list[c.Command]) -> set[str]:
    return {stem for command in commands for stem in phrase(command.model_dump_json(exclude_defaults=True))}


def _has_budget(commands: list[c.Command]) -> bool:
    queries = [x.query for x in commands if isinstance(x, c.Search | c.Browse)]
    queries += [x.change for x in commands if isinstance(x, c.Refine)]
    remembered = [one.topic for x in commands if isinstance(x, c.Remember) for one in x.preferences]
    return "budget" in remembered or any("price" in query.limits for query in queries)

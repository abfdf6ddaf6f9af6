"""One clause may explain, complete or take back the change that another asks for."""

from dataclasses import dataclass

from shopper.domain import commands as c
from shopper.domain.queries import OptionChoice
from shopper.tools.language.changes.grammar import cart_cues
from shopper.tools.language.clause import Clause, Commands

_CHANGES = (c.Add, c.Change, c.Remove, c.Forget, c.CancelOrder, c.Reorder)
_EXPLAINING = {"too_small", "too_big", "other_size", "other_color", "scratch"}


@dataclass
class ClauseChanges:
    clause: Clause
    commands: Commands  # None: the clause asks for no change

    def has(self, *kinds: type) -> bool:
        return any(isinstance(command, kinds) for command in self.commands or [])


def combined(found: list[ClauseChanges]) -> list[ClauseChanges]:
    found = _without_retracted(found)
    if any(one.commands for one in found):
        found = [one for one in found if one.commands or not _is_an_apology(one.clause)]
    return _merged(_without_explanations(found))


def _is_an_apology(clause: Clause) -> bool:
    return cart_cues(clause) - {","} == {"actually"}


def _without_retracted(found: list[ClauseChanges]) -> list[ClauseChanges]:
    """Drops a change that is taken back: "add the gloves... no wait, never mind"."""
    changes = [index for index, one in enumerate(found) if one.has(*_CHANGES)]
    if changes and any(one.clause.says("retracting") for one in found[changes[-1] + 1 :]):
        return [*found[: changes[-1]], ClauseChanges(found[changes[-1]].clause, [c.Chat(about="kept")])]
    return found


def _without_explanations(found: list[ClauseChanges]) -> list[ClauseChanges]:
    """In "too small, make it a large" and "scratch that, I meant two", one half only explains the other."""
    explanations = [index for index, one in enumerate(found) if _is_an_explanation(one)]
    if not any(_edits(one) for index, one in enumerate(found) if index not in explanations):
        explanations = explanations[:-1]  # the last one is then the change itself
    return [one for index, one in enumerate(found) if index not in explanations]


def _edits(one: ClauseChanges) -> bool:
    is_a_swap = any(isinstance(command, c.Add) and command.replaces is not None for command in one.commands or [])
    return is_a_swap or one.has(c.Change, c.Remove, c.Undo)


def _is_an_explanation(one: ClauseChanges) -> bool:
    commands = one.commands or []
    sets_nothing = not any(isinstance(x, c.Change) and (x.wish or x.number) for x in commands) and len(commands) == 1
    return sets_nothing and bool(cart_cues(one.clause) & _EXPLAINING)


def _merged(found: list[ClauseChanges]) -> list[ClauseChanges]:
    """A command that completes the previous one is merged into it, even across clauses."""
    owner: list[c.Command] = []  # the list that holds the previous command
    index = 0
    for one in found:
        if one.commands is None:
            continue
        remaining: list[c.Command] = []
        for command in one.commands:
            if owner and (merged := _as_one(owner[index], command)):
                owner[index] = merged
                continue
            if not isinstance(command, c.Checkout):
                owner = remaining
                index = len(remaining)
            remaining.append(command)
        one.commands = remaining
    return [one for one in found if one.commands != []]


def _as_one(first: c.Command, second: c.Command) -> c.Command | None:
    match first, second:
        case c.Undo(), c.Undo():
            return _one_undo(first, second)
        case c.Add(), c.Add():
            return _one_addition(first, second)
        case c.Remove(), c.Remove() if first.keep and second.keep:  # "keep only the mug and the hat"
            return first.replace(keep=(*first.keep, *second.keep))
        case c.Remove(quantity=None, keep=()), c.Add() if second.replaces == c.Ref():  # "lose it, add that instead"
            return second.replace(replaces=first.ref)
        case c.Add(), c.Remove(quantity=None, keep=()) if first.replaces == c.Ref():
            return first.replace(replaces=second.ref)
        case c.Add(), c.Change(more=0, size_steps=0, ask_for=None) if not second.ref:
            return _amended(first, second)
    return None


def _one_undo(first: c.Undo, second: c.Undo) -> c.Undo | None:
    """As in "I cleared it by accident, put it back"."""
    if first.mode == second.mode == "any" or (first.ref and second.ref):
        return None
    return first if first.ref else second


def _one_addition(first: c.Add, second: c.Add) -> c.Add | None:
    if first.ref and second.ref in (c.Ref(), c.Ref(every=True)) and not second.wish:  # "I need A and B. Add them"
        return first if not second.quantity and second.replaces is None else None
    if second.replaces == c.Ref() and first.replaces is None:  # "add the mug, I mean the cup"
        return second.replace(replaces=None, quantity=second.quantity or first.quantity)
    return None


def _amended(add: c.Add, change: c.Change) -> c.Add:
    """As in "add the gloves. Make them large"."""
    old, new = add.wish, change.wish
    options = OptionChoice(words=new.words or old.words, sizes=new.sizes or old.sizes, colors=new.colors or old.colors)
    return add.replace(wish=options, number=change.number or add.number, quantity=change.quantity or add.quantity)

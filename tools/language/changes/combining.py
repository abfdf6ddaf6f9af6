"""One clause may explain, complete or take back the change that another asks for."""

from dataclasses import dataclass

from shopper.domain import commands as c
from shopper.domain.queries import OptionChoice
from shopper.tools.language.changes.grammar import cart_cues
from shopper.tools.language.clause import Clause, Commands

_CHANGES = (c.Add, c.Change, c.Remove, c.Forget, c.CancelOrder, c.Reorder)
_EXPLAINING = {"too_small", "too_big", "other_size", "other_color", "scratch"}


@dataclass
class Found:
    clause: Clause
    commands: Commands  # None: the clause asks for no change

    def has(self, *kinds: type) -> bool:
        return any(isinstance(command, kinds) for command in self.commands or [])


def combined(found: list[Found]) -> list[Found]:
    found = _without_retracted(found)
    if any(one.commands for one in found):
        found = [one for one in found if one.commands or not _is_an_apology(one.clause)]
    return _merged(_without_explanations(found))


def _is_an_apology(clause: Clause) -> bool:
    return cart_cues(clause) - {","} == {"actually"}


def _without_retracted(found: list[Found]) -> list[Found]:
    """ "add the gloves... no wait, never mind"."""
    changes = [place for place, one in enumerate(found) if one.has(*_CHANGES)]
    if changes and any(one.clause.says("retracting") for one in found[changes[-1] + 1 :]):
        return [*found[: changes[-1]], Found(found[changes[-1]].clause, [c.Chat(about="kept")])]
    return found


def _without_explanations(found: list[Found]) -> list[Found]:
    """In "too small, make it a large" and "scratch that, I meant two", one half only explains the other."""
    edits = [one for one in found if _edits(one) or _is_an_explanation(one)]
    exact = [one for one in edits if not _is_an_explanation(one)]
    kept = exact or edits[-1:]
    return [one for one in found if not any(one is edit for edit in edits) or any(one is edit for edit in kept)]


def _edits(one: Found) -> bool:
    is_a_swap = any(isinstance(command, c.Add) and command.replaces is not None for command in one.commands or [])
    return is_a_swap or one.has(c.Change, c.Remove, c.Undo)


def _is_an_explanation(one: Found) -> bool:
    commands = one.commands or []
    sets_nothing = not any(isinstance(x, c.Change) and (x.wish or x.number) for x in commands) and len(commands) == 1
    return sets_nothing and bool(cart_cues(one.clause) & _EXPLAINING)


def _merged(found: list[Found]) -> list[Found]:
    """Each command that completes the one before it goes into that one."""
    last: tuple[list[c.Command], int] | None = None
    for one in found:
        kept: list[c.Command] = []
        for command in one.commands or []:
            if last and (whole := _as_one(last[0][last[1]], command)):
                last[0][last[1]] = whole
                continue
            kept.append(command)
            last = last if isinstance(command, c.Checkout) else (kept, len(kept) - 1)
        one.commands = None if one.commands is None else kept
    return [one for one in found if one.commands != []]


def _as_one(first: c.Command, second: c.Command) -> c.Command | None:
    match first, second:
        case c.Undo(), c.Undo() if (first.mode, second.mode) != ("any", "any") and not (first.ref and second.ref):
            return first if first.ref else second  # "I cleared it by accident, put it back"
        case c.Remove(), c.Remove() if first.keep and second.keep:  # "keep only the mug and the hat"
            return first.replace(keep=(*first.keep, *second.keep))
        case c.Remove(quantity=None, keep=()), c.Add() if second.replaces == c.Ref():  # "lose it, add that instead"
            return second.replace(replaces=first.ref)
        case c.Add(), c.Remove(quantity=None, keep=()) if first.replaces == c.Ref():
            return first.replace(replaces=second.ref)
        case c.Add(), c.Add() if first.ref and second.ref in (c.Ref(), c.Ref(every=True)) and not second.wish:
            return first if not second.quantity and second.replaces is None else None  # "I need A and B. Add them"
        case c.Add(), c.Add() if second.replaces == c.Ref() and first.replaces is None:  # "add the mug, I mean the cup"
            return second.replace(replaces=None, quantity=second.quantity or first.quantity)
        case c.Add(), c.Change(more=0, size_steps=0, ask_for=None) if (
            not second.ref
        ):  # "add the gloves. Make them large"
            old, new = first.wish, second.wish
            wish = OptionChoice(
                words=new.words or old.words, sizes=new.sizes or old.sizes, colors=new.colors or old.colors
            )
            return first.replace(
                wish=wish, number=second.number or first.number, quantity=second.quantity or first.quantity
            )
    return None

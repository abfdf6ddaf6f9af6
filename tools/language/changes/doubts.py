"""Decides when a parsed change is doubtful: part of the request is unexplained, or it could mean something else."""

from shopper.domain import commands as c
from shopper.tools.language.changes.editing import ADJUSTMENTS
from shopper.tools.language.changes.mentions import PARTS
from shopper.tools.language.changes.requests import WEAK_VERBS, CartRequest
from shopper.tools.language.changes.situation import Situation

_NEUTRAL = {",", "?", "and", "to", "actually", "no", "cart", "every", "both", "only", "also", "is"}
_ALWAYS_ALLOWED = {*PARTS, *WEAK_VERBS, *_NEUTRAL}
_CORRECTING = {"instead", "was", "swap", "set"}
# The cues that each command can account for. Any other counts as an unknown word.
_ACCOUNTS_FOR: dict[type, set[str]] = {
    c.Add: {*_CORRECTING, "add", "buy", "another", "again", "more", "each"},
    c.Change: {*_CORRECTING, *ADJUSTMENTS, "half", "largest", "smallest", "add", "keep", "put_back", "restore"},
    c.Remove: {"remove", "unwanted", "empty", "keep", "except", "rest", "instead"},
    c.Undo: {"undo", "scratch", "put_back", "restore", "keep", "again", "add", "set", "more", "another", "instead"},
    c.Chat: {"keep", "rest"},
}


def is_in_doubt(request: CartRequest, command: c.Command, situation: Situation) -> bool:
    if request.unknown or request.cues - _ALWAYS_ALLOWED - _ACCOUNTS_FOR.get(type(command), set()):
        return True
    if request.says("both") and not _are_there_two(request, command, situation):
        return True
    match command:
        case c.Add():
            return _doubts_an_addition(request, command, situation)
        case c.Change():
            return _doubts_a_change(request, command, situation)
        case c.Remove():
            return _doubts_a_removal(request, command, situation)
    return request.verb == "undo" and request.says("every")


def _are_there_two(request: CartRequest, command: c.Command, situation: Situation) -> bool:
    """Whether it is clear which two things "both" means."""
    names_them = request.item.ref.name or request.is_one_of_several or situation.is_one_of_many
    if names_them or isinstance(command, c.Undo | c.Show):
        return True
    if isinstance(command, c.Add) and command.ref.every:
        return len(situation.context.shown) == 2
    return len(situation.context.cart) == 2


def _doubts_an_addition(request: CartRequest, add: c.Add, situation: Situation) -> bool:
    if 0 in (request.new.count, request.new.amount) or len(add.wish.sizes) > 1:
        return True
    if add.replaces is not None:  # "swap one of them for a mug"
        return (request.new.article == "a" and not request.new.is_titled) or bool(request.target and request.item.count)
    is_for_something = request.target is not None and request.target.names_a_product
    return is_for_something or (request.says("each") and situation.at_cart)


def _doubts_a_change(request: CartRequest, change: c.Change, situation: Situation) -> bool:
    item = request.item
    splits_a_line = bool(change.wish) and (item.is_a_share or bool(request.target and item.count))
    has_no_amount = request.says("more", "less") and request.new.amount is None and not request.says("another")
    is_no_cap = situation.clause.says("enough") and all(
        line.quantity < (item.amount or 0) for line in situation.context.cart
    )
    is_loose = (
        request.verb in ("", *WEAK_VERBS)
        and not situation.is_answering
        and _may_mean_otherwise(request, change, situation)
    )
    return len(change.wish.sizes) > 1 or splits_a_line or has_no_amount or is_no_cap or is_loose


def _may_mean_otherwise(request: CartRequest, change: c.Change, situation: Situation) -> bool:
    """For a change that no verb asks for."""
    if request.says("instead", "was", "actually", "only", *ADJUSTMENTS):
        return False
    item = request.item
    is_a_bare_number = bool(change.number) and request.cues <= {"N", ","}
    may_be_a_denial = request.says("no") and "," not in situation.clause.words and not (item.article or request.verb)
    may_be_an_addition = item.count is not None or not (situation.at_cart or item.ref)  # "one in pink"
    return is_a_bare_number or (bool(change.wish) and (may_be_a_denial or may_be_an_addition))


def _doubts_a_removal(request: CartRequest, remove: c.Remove, situation: Situation) -> bool:
    item = request.item
    if request.target or not request.verb or not all(remove.keep):
        return True
    if remove.ref.every and not remove.ref.name:
        return _may_not_mean_everything(request, remove)
    if situation.context.phase == "search" and not (item.ref or request.says("cart")):  # it may be about the list
        return True
    if request.verb == "unwanted":  # "I don't want them in black", "I don't need three"
        return bool(item.trailing) or item.amount is not None
    return item.count == 0 or (bool(remove.quantity) and _may_be_a_position(item.number, situation))


def _may_be_a_position(number: str, situation: Situation) -> bool:
    line_count = len(situation.context.cart)
    return bool(number) and line_count > 1 and int(number) <= line_count


def _may_not_mean_everything(request: CartRequest, remove: c.Remove) -> bool:
    return (request.says("rest") and not remove.keep) or (request.says("empty") and request.item.names_a_product)

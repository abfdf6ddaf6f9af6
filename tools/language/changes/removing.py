"""Reads a request as taking something out of the cart, or as taking a change back."""

from shopper.domain import commands as c
from shopper.tools.language.changes.editing import edit
from shopper.tools.language.changes.mentions import Mention
from shopper.tools.language.changes.requests import CartRequest
from shopper.tools.language.changes.situation import Situation
from shopper.tools.language.clause import Commands

_UNDO_MODES: dict[str, c.UndoMode] = {"put_back": "put_back", "restore": "restore"}


def all_but(spared: list[Mention]) -> list[c.Command]:
    return [c.Remove(ref=c.Ref(every=True), keep=tuple(mention.line for mention in spared))]


def remove(request: CartRequest, situation: Situation) -> Commands:
    item = request.item
    if not situation.context.cart and not request.says("cart", "empty"):
        return None
    if request.spared or request.says("rest", "empty"):
        return all_but(request.spared)
    if _narrows_the_search(request, situation):
        return None
    if item.number.isdecimal() and not item.has_noun and not item.options and not item.article:
        return [_by_number(int(item.number), situation)]
    is_pointed_at = (
        item.has_noun or item.ref or item.sets_something or situation.clause.core in (["remove"], ["delete"])
    )
    return [c.Remove(ref=item.line, quantity=item.count)] if is_pointed_at else None


def _narrows_the_search(request: CartRequest, situation: Situation) -> bool:
    """As "drop the Burton ones" does, with none of them in the cart."""
    item = request.item
    is_everything = item.ref.every and not item.ref.name
    is_of_the_cart = (
        situation.at_cart or request.says("cart") or situation.holds(item) or is_everything or situation.has_color(item)
    )
    return not is_of_the_cart and (situation.context.phase == "search" or bool(item.ref.name))


def _by_number(number: int, situation: Situation) -> c.Command:
    """Reads "remove 2" as a quantity if some line has that many, or else as the second line."""
    if any(line.quantity > 1 and line.quantity >= number for line in situation.context.cart):
        return c.Remove(quantity=number)
    return c.Remove(ref=c.Ref(positions=(number,)))


def not_wanted(request: CartRequest, situation: Situation) -> Commands:
    """Removes them for "I don't want the gloves", but not for "I don't want gloves" or "forget it"."""
    item = request.item
    if situation.context.asks == "option":
        return None
    if item.ref.name:
        is_a_line = situation.holds(item) and (item.article == "the" or situation.at_cart)
    else:
        is_an_idiom = not item.line and (situation.clause.says("dropping") or situation.context.gate is not None)
        is_a_line = (
            situation.at_cart and (item.has_noun or item.article == "the") and not item.ref.every and not is_an_idiom
        )
    return remove(request, situation) if is_a_line else None


def keep(request: CartRequest, situation: Situation) -> Commands:
    item = request.item
    if situation.just_removed and item.has_noun and not situation.holds(item) and not request.says("only"):
        return [c.Undo(mode="restore", ref=item.line)]
    is_a_line = situation.holds(item) or (situation.at_cart and not item.ref.name)
    return _keep_line(request, situation) if situation.context.cart and is_a_line else None


def _keep_line(request: CartRequest, situation: Situation) -> Commands:
    item = request.item
    if item.amount is not None and (item.count or not item.has_noun):
        return [c.Change(ref=item.ref, quantity=item.amount)]
    if request.says("only") and item.line:
        return all_but([item])
    if item.trailing and "but" in situation.clause.words:  # "keep the jacket, but in small"
        return edit(request, situation)
    return [c.Chat(about="kept")] if item.has_noun or item.article == "the" or request.says("rest") else None


def undo(request: CartRequest, situation: Situation) -> Commands:
    item = request.item
    if request.target and request.target.sets_something:
        return edit(request, situation)  # "change it back to medium"
    if request.verb == "scratch" and not situation.context.just_changed:
        return None
    if request.verb == "put_back" and item.count:
        return [c.Change(ref=item.ref, more=-item.count)]  # "put one back"
    ref = c.Ref(name=item.ref.name, having=item.options)
    return [c.Undo(steps=1 if ref else _undo_steps(request), mode=_UNDO_MODES.get(request.verb, "any"), ref=ref)]


def _undo_steps(request: CartRequest) -> int:
    item = request.item
    if item.amount:
        return item.amount
    if item.ref.positions[-1:] == (-1,):  # "the last two"
        return len(item.ref.positions)
    return 2 if request.says("both") else 1

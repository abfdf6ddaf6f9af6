"""Parses a clause as changes to the cart. The result is sure only if every word of the clause is accounted for."""

from collections.abc import Callable
from typing import NamedTuple

from shopper.domain import commands as c
from shopper.tools.language.changes import removing
from shopper.tools.language.changes.adding import addition
from shopper.tools.language.changes.doubts import is_in_doubt
from shopper.tools.language.changes.editing import STEPS, edit
from shopper.tools.language.changes.grammar import cart_cues, grammar, tags_of
from shopper.tools.language.changes.implicit import implicit_change
from shopper.tools.language.changes.mentions import Mention
from shopper.tools.language.changes.requests import VERBS, CartRequest, requests_in
from shopper.tools.language.changes.situation import Situation
from shopper.tools.language.clause import Clause, Commands

# With one of these, even a partly parsed clause is about the cart, so the guess is worth offering.
_CART_CUES = {*VERBS, *STEPS, "other_size", "other_color"} - {"unwanted", "keep", "set", "buy"}
_INTO_THE_CART = {"add", "cart", "basket", "bag", "trolley", "order"}


class CartReading(NamedTuple):
    commands: list[c.Command]
    is_sure: bool


def _add(request: CartRequest, situation: Situation) -> Commands:
    item = request.item
    is_more = request.says("another", "more") and situation.at_cart and not situation.is_new(item) and not item.options
    is_a_replacement = request.says("instead", "was") and situation.has_items
    if is_more or is_a_replacement or _puts_a_line_in_an_option(request, situation):
        return edit(request, situation) or addition(request, situation, item)
    return addition(request, situation, item)


def _puts_a_line_in_an_option(request: CartRequest, situation: Situation) -> bool:
    """As "put the jacket in M" does, with the jacket in the cart."""
    item, words = request.item, situation.clause.words
    is_a_line = situation.holds(item) and item.article == "the" and bool(item.options or item.number)
    goes_in = request.says("also", "another", "again") or not _INTO_THE_CART.isdisjoint(words)
    return is_a_line and "put" in words and not goes_in


_READERS_BY_VERB: dict[str, Callable[[CartRequest, Situation], Commands]] = {
    **dict.fromkeys(["undo", "scratch", "put_back", "restore"], removing.undo),
    **dict.fromkeys(["remove", "empty"], removing.remove),
    "unwanted": removing.not_wanted,
    "keep": removing.keep,
    **dict.fromkeys(["add", "buy"], _add),
    **dict.fromkeys(["swap", "set"], edit),
    **dict.fromkeys(["take", "want", ""], implicit_change),
}


def cart_reading(
    clause: Clause, antecedent: Mention | None = None, follows_a_change: bool = False, guessed_verb: str = ""
) -> CartReading | None:
    """None if the clause is not about the cart."""
    tokens = grammar("cart").tokens(clause)
    cues = tags_of(tokens)
    if "elsewhere" in cues or clause.says("looking"):
        return None
    if clause.is_question or "deny" in cues:
        return _no_change(clause, cues)
    requests = requests_in(tokens, clause, guessed_verb)
    situation = Situation(clause, follows_a_change, is_one_of_many=len(requests) > 1)
    readings = [_read(request, situation, antecedent) for request in requests]
    commands = [command for reading in readings for command in reading.commands]
    if not commands or not _is_worth_offering(requests, cues, situation, guessed_verb):
        return None
    is_asked = "?" in cues and not clause.says("polite_question")
    return CartReading(commands, all(reading.is_sure for reading in readings) and not is_asked and not guessed_verb)


def _no_change(clause: Clause, cues: set[str]) -> CartReading | None:
    """A question about changing the cart, or a request not to."""
    if clause.is_question:
        asks_how = "i" in clause.words and cues & {"remove", "undo", "swap", "empty"} and clause.context.cart
        return CartReading([c.Chat(about="how_to_change")], True) if asks_how else None
    return CartReading([c.Chat(about="kept")], True) if cues & {*VERBS} - {"unwanted", "keep", "buy"} else None


def _is_worth_offering(requests: list[CartRequest], cues: set[str], situation: Situation, guessed_verb: str) -> bool:
    if cues & _CART_CUES or any(request.verb == "set" and situation.holds(request.item) for request in requests):
        return True
    if guessed_verb:
        return any(request.item.has_noun for request in requests)
    return not any(request.unknown for request in requests) and cues.isdisjoint(("hedge", "complaint"))


def _read(request: CartRequest, situation: Situation, antecedent: Mention | None) -> CartReading:
    if antecedent:
        request.refer_to(antecedent)
    if _goes_on_adding(request, situation):
        request.verb = "add"
    is_viewing_orders = situation.context.in_view == "orders" and not situation.has_items
    if is_viewing_orders and request.verb in ("set", "swap") and request.item.has_noun:
        return CartReading([c.Chat(about="amend")], True)
    if _may_be_a_change(request) and (changed := edit(request, situation)):
        return CartReading(changed, False)
    commands = _READERS_BY_VERB[request.verb](request, situation) or []
    return CartReading(commands, bool(commands) and not is_in_doubt(request, commands[0], situation))


def _may_be_a_change(request: CartRequest) -> bool:
    """In "drop backpack, jacket XL", the jacket is to be changed and not removed."""
    is_terse = bool(request.item.trailing) and not request.says("in") and not request.is_one_of_several
    return request.has_borrowed_verb and request.verb == "remove" and is_terse


def _goes_on_adding(request: CartRequest, situation: Situation) -> bool:
    """As the gloves do in "add a mug, make that two, and the Tapper gloves", or in a list with one to a sentence."""
    has_no_verb = not request.verb or (request.has_borrowed_verb and request.verb == "set")
    is_another = request.item.is_titled and situation.is_new(request.item) and not request.is_a_correction
    return situation.follows_a_change and has_no_verb and is_another and not request.says("is")


def has_a_verb(clause: Clause) -> bool:
    return not cart_cues(clause).isdisjoint(VERBS)

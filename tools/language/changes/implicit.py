"""Reads a request that has "I want", "I'll take" or no verb at all. Only the context shows what it asks for."""

from shopper.domain import commands as c
from shopper.domain.options import in_order
from shopper.domain.queries import OptionChoice
from shopper.tools.language.changes.adding import implicit_addition
from shopper.tools.language.changes.editing import ADJUSTMENTS, COMPLAINTS, edit
from shopper.tools.language.changes.removing import all_but
from shopper.tools.language.changes.requests import CartRequest
from shopper.tools.language.changes.situation import Situation
from shopper.tools.language.clause import Commands


def implicit_change(request: CartRequest, situation: Situation) -> Commands:
    item = request.item
    if answer := _answer(request, situation):
        return [answer]
    if _is_only_a_statement(request, situation):
        return None
    if _corrects_a_removal(request, situation):
        return [c.Undo(), c.Remove(ref=item.line)]
    if request.says(*COMPLAINTS) and item.ref.name and not situation.holds(item):  # "too tight over a jumper"
        item.unknown = [item.ref.name]
        item.ref = c.Ref()
    if _asks_for_one_more(request, situation):
        return implicit_addition(request, situation)
    return _edit_or_addition(request, situation)


def _asks_for_one_more(request: CartRequest, situation: Situation) -> bool:
    is_different = bool(request.item.options) or situation.is_new(request.item)
    return request.is_one_of_several or (request.says("also", "another") and is_different)


def _edit_or_addition(request: CartRequest, situation: Situation) -> Commands:
    item = request.item
    is_new = situation.is_new(item) and not _adjusts_a_line(request, situation)
    if not is_new and _is_about_a_line(request, situation):
        return _change_to_a_line(request, situation)
    corrects = request.is_a_correction and (not is_new or item.article == "the" or item.is_titled)
    if corrects and (edited := edit(request, situation)):
        return edited
    return implicit_addition(request, situation)


def _corrects_a_removal(request: CartRequest, situation: Situation) -> bool:
    """As "no, the shoes" does."""
    item = request.item
    names_a_line = situation.holds(item) or item.ref.other or bool(item.leading)
    return situation.just_removed and request.is_a_correction and names_a_line and not item.trailing


def _adjusts_a_line(request: CartRequest, situation: Situation) -> bool:
    return situation.at_cart and not request.item.ref.name and request.says(*ADJUSTMENTS)


def _is_about_a_line(request: CartRequest, situation: Situation) -> bool:
    item = request.item
    if situation.at_cart or request.says("double"):
        return True
    is_the_open_one = situation.has_a_line_open and bool(item.options) and not item.ref
    is_named = situation.holds(item) and (item.article == "the" or request.says("only", "actually"))
    return bool(request.verb) and (is_the_open_one or is_named)


def _is_only_a_statement(request: CartRequest, situation: Situation) -> bool:
    asks_something = request.verb or request.says("instead", "was", "only", *ADJUSTMENTS)
    is_an_idiom = request.cues - {",", "?"} in ({"one"}, {"more"}, {"less"})  # "nice one", or "more" for the next page
    if is_an_idiom and situation.context.asks != "option":
        return True
    return request.says("is") and not asks_something and not situation.is_answering


def _answer(request: CartRequest, situation: Situation) -> c.Command | None:
    """What follows a question is first read as its answer: "the black one", or of two sizes "the bigger one"."""
    context, item = situation.context, request.item
    if context.asking_which_line and not request.verb and item.line:
        return c.Show(ref=item.line)
    sizes = in_order(context.question.choices) if context.question and context.asks == "option" else []
    for end, superlative, comparative in ((0, "smallest", "down"), (-1, "largest", "up")):
        if sizes and (request.says(superlative) or (request.says(comparative) and len(sizes) == 2)):
            return c.Change(wish=OptionChoice(sizes=(sizes[end],)))
    return None


def _change_to_a_line(request: CartRequest, situation: Situation) -> Commands:
    item = request.item
    if _may_be_a_search(request, situation):
        return None
    if changed := edit(request, situation):
        return changed
    if request.says("only") and item.line:
        return all_but([item])
    if request.was and request.was.line and not item.has_noun:
        return [c.Remove(ref=request.was.line)]  # "not the gloves"
    return [c.Add(ref=item.ref.replace(every=False), buying=True)] if request.verb and item.has_noun else None


def _may_be_a_search(request: CartRequest, situation: Situation) -> bool:
    """As "blue gloves" is, even with gloves in the cart."""
    item = request.item
    is_indefinite = bool(item.ref.name) and item.article != "the" and item.count is None and not request.target
    is_in_context = (
        situation.is_answering or situation.is_one_of_many or request.is_a_correction or request.says(*ADJUSTMENTS)
    )
    is_about_the_line = bool(item.trailing or item.number) and situation.context.query is None
    return is_indefinite and not (is_in_context or is_about_the_line)

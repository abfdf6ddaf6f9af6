"""Reads a request as an addition to the cart."""

from shopper.domain import commands as c
from shopper.domain.words import UNITS, phrase
from shopper.tools.language.changes.mentions import Mention
from shopper.tools.language.changes.requests import Request
from shopper.tools.language.changes.situation import Situation
from shopper.tools.language.clause import Commands


def addition(request: Request, at: Situation, item: Mention, replaces: c.Ref | None = None) -> Commands:
    """Only "add", "also" and "another" put in more of what the cart already holds."""
    ref, number = item.ref, item.number
    if (not ref and not _has_an_it(request, at, item)) or _is_a_description(request, at, item):
        return None
    if not ref and _is_a_place(request, at):
        ref, number = c.Ref(positions=(int(number),)), ""
    wish = item.options or (request.target.options if request.target else item.options)
    if number and request.is_one_of_several and not wish.sizes:  # "both 8 and 10"
        wish, number = wish.replace(sizes=(number,)), ""
    is_extra = request.says("also", "another", "again", "more")
    may_be_held = request.is_one_of_several and request.has_borrowed_verb and not item.count  # "a 9 as well as the 8"
    added = c.Add(
        ref=ref.replace(every=request.says("each") or (ref.every and not ref.name and not request.is_one_of_several)),
        wish=wish,
        quantity=item.count or (1 if is_extra and not ref else None),
        number=number,
        replaces=replaces,
        buying=(request.verb != "add" or may_be_held) and not is_extra and replaces is None,
        gift=at.clause.setting.gift,
    )
    return [added, c.Checkout()] if request.verb == "buy" else [added]


def _is_a_description(request: Request, at: Situation, item: Mention) -> bool:
    """ "I need 15 pounds of beans" and "buy a flannel shirt, under $70" are searches, whatever the titles say."""
    if request.verb not in ("want", "buy") or item.article == "the" or item.ref.positions or at.is_answering:
        return False
    is_a_measure = bool(item.count) and not UNITS.isdisjoint(phrase(item.ref.name)[:1])
    return is_a_measure or bool(item.article and item.count) or at.clause.setting.has_a_price


def _has_an_it(request: Request, at: Situation, item: Mention) -> bool:
    needs_no_object = request.verb == "add" or (
        request.verb == "buy" and not at.scene.cart and at.scene.in_view == "products"
    )
    is_pointed_at = item.has_noun or (not item.unknown and (item.sets_something or needs_no_object))
    return is_pointed_at and (at.scene.has_product or at.is_answering)


def _is_a_place(request: Request, at: Situation) -> bool:
    """With a list on show, "add 2" is the second product, and "add two" is two of it."""
    number, scene = request.item.number, at.scene
    is_typed = number.isdecimal() and number in at.clause.setting.message
    is_alone = not request.item.has_noun and (not scene.focus or request.is_one_of_several)
    return is_typed and is_alone and 0 < int(number) <= len(scene.shown) and not at.is_answering


def picked(request: Request, at: Situation) -> Commands:
    """An addition with no verb that says so: the product must be plain, and so must the wish to have it."""
    is_wanted = request.verb or request.item.count or request.says("cart")
    goes_on_adding = at.at_cart and (request.says("also", "another") or request.is_one_of_several)
    return addition(request, at, request.item) if (is_wanted or goes_on_adding) and _is_plain(request, at) else None


def _is_plain(request: Request, at: Situation) -> bool:
    """ "I want the Tapper gloves" picks a product. "I want gloves" and "I want the blue ones" are searches."""
    item, is_firm = request.item, request.verb == "take"
    if item.ref.name:
        is_definite = item.article == "the" or bool(item.count)
        if item.is_titled:
            return (
                is_definite or is_firm or request.has_borrowed_verb or (at.at_cart and request.says("also", "another"))
            )
        return (is_definite and (is_firm or at.shows(item) == 1)) or (at.at_cart and at.holds(item))
    if item.ref:
        return is_firm or bool(item.ref.positions or item.ref.other or item.count)
    return at.at_cart or at.has_a_product_open or (item.has_noun and (is_firm or not item.sets_something))

"""Reads a request as an addition to the cart."""

from shopper.domain import commands as c
from shopper.domain.words import UNITS, phrase
from shopper.tools.language.changes.mentions import Mention
from shopper.tools.language.changes.requests import Request
from shopper.tools.language.changes.situation import Situation
from shopper.tools.language.clause import Commands


def addition(request: Request, at: Situation, item: Mention, replaces: c.Ref | None = None) -> Commands:
    if (not item.ref and not _has_an_it(request, at, item)) or _is_a_description(request, at, item):
        return None
    product = _product_to_add(request, at, item)
    is_extra = request.says("also", "another", "again", "more")
    added = c.Add(
        ref=product.ref.replace(every=_means_all(request, product.ref)),
        wish=product.wish,
        number=product.number,
        quantity=_quantity(item, is_one_more=is_extra and not product.ref),
        replaces=replaces,
        buying=not is_extra and replaces is None and _may_be_in_the_cart(request, item),
        gift=at.clause.setting.gift,
    )
    return [added, c.Checkout()] if request.verb == "buy" else [added]


def _product_to_add(request: Request, at: Situation, item: Mention) -> c.Add:
    """A bare number may be a position in the list or a size. Otherwise it is left for the product to settle."""
    wish = item.options
    if not wish and request.target:
        wish = request.target.options
    if not item.ref and _is_a_place(request, at):
        return c.Add(ref=c.Ref(positions=(int(item.number),)), wish=wish)
    if item.number and request.is_one_of_several and not wish.sizes:  # "both 8 and 10"
        return c.Add(ref=item.ref, wish=wish.replace(sizes=(item.number,)))
    return c.Add(ref=item.ref, wish=wish, number=item.number)


def _means_all(request: Request, ref: c.Ref) -> bool:
    return request.says("each") or (ref.every and not ref.name and not request.is_one_of_several)


def _quantity(item: Mention, is_one_more: bool) -> int | None:
    if item.count:
        return item.count
    return 1 if is_one_more else None


def _may_be_in_the_cart(request: Request, item: Mention) -> bool:
    """Only "add" puts in more of what the cart has already, and not even that for the 8 in "a 9 as well as the 8"."""
    return request.verb != "add" or (request.is_one_of_several and request.has_borrowed_verb and not item.count)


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
    """Whether it picks a product, as "I want the Tapper gloves" does. "I want gloves" is a search."""
    item, is_firm = request.item, request.verb == "take"
    if item.ref.name:
        return _name_is_plain(request, at)
    if item.ref:
        return is_firm or bool(item.ref.positions or item.ref.other or item.count)
    return at.at_cart or at.has_a_product_open or (item.has_noun and (is_firm or not item.sets_something))


def _name_is_plain(request: Request, at: Situation) -> bool:
    item, is_firm = request.item, request.verb == "take"
    is_definite = item.article == "the" or bool(item.count)
    if item.is_titled:
        adds_more = at.at_cart and request.says("also", "another")
        return is_definite or is_firm or request.has_borrowed_verb or adds_more
    return (is_definite and (is_firm or at.shows(item) == 1)) or (at.at_cart and at.holds(item))

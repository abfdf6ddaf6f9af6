"""Reads a request as an addition to the cart."""

from shopper.domain import commands as c
from shopper.domain.words import UNITS, phrase
from shopper.tools.language.changes.mentions import Mention
from shopper.tools.language.changes.requests import CartRequest
from shopper.tools.language.changes.situation import Situation
from shopper.tools.language.clause import Commands


def addition(request: CartRequest, situation: Situation, item: Mention, replaces: c.Ref | None = None) -> Commands:
    has_a_product = item.ref or _has_an_implied_product(request, situation, item)
    if not has_a_product or _is_a_description(request, situation, item):
        return None
    product = _product_to_add(request, situation, item)
    is_extra = request.says("also", "another", "again", "more")
    default_quantity = 1 if is_extra and not product.ref else None
    added = c.Add(
        ref=product.ref.replace(every=_means_all(request, product.ref)),
        wish=product.wish,
        number=product.number,
        quantity=item.count or default_quantity,
        replaces=replaces,
        buying=not is_extra and replaces is None and _may_be_in_the_cart(request, item),
        gift=situation.clause.utterance.gift,
    )
    return [added, c.Checkout()] if request.verb == "buy" else [added]


def _product_to_add(request: CartRequest, situation: Situation, item: Mention) -> c.Add:
    """A bare number may be a position in the list or a size. Otherwise it is left for the product to settle."""
    options = item.options
    if not options and request.target:
        options = request.target.options
    if not item.ref and _is_a_position(request, situation):
        return c.Add(ref=c.Ref(positions=(int(item.number),)), wish=options)
    if item.number and request.is_one_of_several and not options.sizes:  # "both 8 and 10"
        return c.Add(ref=item.ref, wish=options.replace(sizes=(item.number,)))
    return c.Add(ref=item.ref, wish=options, number=item.number)


def _means_all(request: CartRequest, ref: c.Ref) -> bool:
    return request.says("each") or (ref.every and not ref.name and not request.is_one_of_several)


def _may_be_in_the_cart(request: CartRequest, item: Mention) -> bool:
    """Only "add" puts in more of what the cart has already, and not even that for the 8 in "a 9 as well as the 8"."""
    return request.verb != "add" or (request.is_one_of_several and request.has_borrowed_verb and not item.count)


def _is_a_description(request: CartRequest, situation: Situation, item: Mention) -> bool:
    """Both "I need 15 pounds of beans" and "buy a flannel shirt, under $70" are searches, despite any title."""
    if request.verb not in ("want", "buy") or item.article == "the" or item.ref.positions or situation.is_answering:
        return False
    is_a_measure = bool(item.count) and not UNITS.isdisjoint(phrase(item.ref.name)[:1])
    return is_a_measure or bool(item.article and item.count) or situation.clause.utterance.has_a_price


def _has_an_implied_product(request: CartRequest, situation: Situation, item: Mention) -> bool:
    needs_no_object = request.verb == "add" or (
        request.verb == "buy" and not situation.context.cart and situation.context.in_view == "products"
    )
    is_pointed_at = item.has_noun or (not item.unknown and (item.sets_something or needs_no_object))
    return is_pointed_at and (situation.context.has_product or situation.is_answering)


def _is_a_position(request: CartRequest, situation: Situation) -> bool:
    """While a list is shown, "add 2" means the second product, and "add two" is a quantity."""
    number, context = request.item.number, situation.context
    is_typed = number.isdecimal() and number in situation.clause.utterance.message
    is_alone = not request.item.has_noun and (not context.focus or request.is_one_of_several)
    return is_typed and is_alone and 0 < int(number) <= len(context.shown) and not situation.is_answering


def implicit_addition(request: CartRequest, situation: Situation) -> Commands:
    """An addition without "add" or "buy". Both the product and the intent to have it must be clear."""
    is_wanted = request.verb or request.item.count or request.says("cart")
    goes_on_adding = situation.at_cart and (request.says("also", "another") or request.is_one_of_several)
    if (is_wanted or goes_on_adding) and _picks_a_product(request, situation):
        return addition(request, situation, request.item)
    return None


def _picks_a_product(request: CartRequest, situation: Situation) -> bool:
    """Whether it picks a product, as "I want the Tapper gloves" does. "I want gloves" is a search."""
    item, is_firm = request.item, request.verb == "take"
    if item.ref.name:
        return _name_picks_a_product(request, situation)
    if item.ref:
        return is_firm or bool(item.ref.positions or item.ref.other or item.count)
    return situation.at_cart or situation.has_a_product_open or (item.has_noun and (is_firm or not item.sets_something))


def _name_picks_a_product(request: CartRequest, situation: Situation) -> bool:
    item, is_firm = request.item, request.verb == "take"
    is_definite = item.article == "the" or bool(item.count)
    if item.is_titled:
        adds_more = situation.at_cart and request.says("also", "another")
        return is_definite or is_firm or request.has_borrowed_verb or adds_more
    return (is_definite and (is_firm or situation.shows(item) == 1)) or (situation.at_cart and situation.holds(item))

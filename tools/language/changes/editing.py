"""Reads a request as a change to a line of the cart, or as its swap for another product."""

from shopper.domain import commands as c
from shopper.domain.queries import OptionChoice
from shopper.tools.language.changes.adding import addition
from shopper.tools.language.changes.requests import CartRequest
from shopper.tools.language.changes.situation import Situation
from shopper.tools.language.clause import Commands

MAX_PLAIN_COUNT = 5  # among search results, a larger "make it 50" is a budget
COMPLAINTS = ("too_small", "too_big")
STEPS = {"up": 1, "too_small": 1, "down": -1, "too_big": -1}
ADJUSTMENTS = (*STEPS, "other_size", "other_color", "another", "more", "less", "double", "each")


def edit(request: CartRequest, situation: Situation) -> Commands:
    if not situation.has_items or not _is_about_the_cart(request, situation):
        return None
    if _is_a_swap(request, situation):
        return addition(request, situation, request.new, replaces=_replaced_line(request))
    change = _change(request, situation)
    return [change] if change else None


def _replaced_line(request: CartRequest) -> c.Ref:
    if request.was:
        return request.was.line
    return request.item.line if request.target else c.Ref()


def _is_about_the_cart(request: CartRequest, situation: Situation) -> bool:
    """Among search results, "make it blue" and "the cheaper ones instead" narrow the search."""
    item, context = request.item, situation.context
    if situation.at_cart or request.says("cart") or (situation.holds(item) and (item.article == "the" or request.verb)):
        return True
    if situation.has_a_line_open or request.says("double"):
        return True
    if request.verb in ("add", "buy", "take", "swap"):
        return item.has_noun
    is_counted = item.count is not None or 0 < (item.amount or 0) <= MAX_PLAIN_COUNT
    return request.verb == "set" and (is_counted or context.phase not in ("search", "explore"))


def _is_a_swap(request: CartRequest, situation: Situation) -> bool:
    """True for "I meant the second one", and false for "make the second one large"."""
    item, new = request.item, request.new
    if not new.names_a_product or request.says(*ADJUSTMENTS):
        return False
    if request.target:
        return not (situation.holds(new) and new.sets_something and item.ref.name in ("", new.ref.name))
    if request.verb == "set":
        return situation.is_new(new) and (request.says("it") or (request.is_a_correction and not new.sets_something))
    return situation.is_new(new) and (request.is_a_correction or request.verb == "swap")


def _change(request: CartRequest, situation: Situation) -> c.Change | None:
    having, options = _old_and_new_options(request)
    change = c.Change(ref=_changed_line(request, having), wish=options)
    new = request.new
    if steps := _size_steps(request, options):
        return change.replace(size_steps=steps)
    if more := _quantity_step(request):
        return change.replace(more=more)
    if request.says("double"):
        return change.replace(times=2)
    if options or new.amount is not None:
        if request.says("each") or situation.clause.says("counting"):
            return change.replace(quantity=new.amount)
        return change.replace(quantity=new.count, number=new.number)
    if request.says("other_size", "other_color"):
        ref = change.ref.replace(other="other" in situation.clause.words)
        return change.replace(ref=ref, ask_for="size" if request.says("other_size") else "color")
    return None


def _changed_line(request: CartRequest, having: OptionChoice) -> c.Ref:
    ref = request.item.ref or request.new.ref or (request.was or request.item).ref
    return ref.replace(having=having, every=ref.every or request.says("each"))


def _quantity_step(request: CartRequest) -> int:
    """How many to add to the line, or to take off it if negative. 0 if neither is asked for."""
    amount = request.new.amount or 1
    if request.says("less"):
        return -amount
    if request.says("another", "more") or (request.says("also") and request.new.count):
        return amount
    return 0


def _size_steps(request: CartRequest, options: OptionChoice) -> float:
    """0 if no step is asked for, or the size itself is named."""
    if options.sizes or (request.target and request.new.number):
        return 0
    direction = next((step for cue, step in STEPS.items() if request.says(cue)), 0)
    if request.says("half"):
        return direction / 2
    return direction if request.says(*COMPLAINTS) else direction * (request.new.amount or 1)


def _old_and_new_options(request: CartRequest) -> tuple[OptionChoice, OptionChoice]:
    """The options that identify the line, and those that it should have."""
    item = request.item
    if item.is_a_share and item.article == "the" and not item.trailing and not _targets_options(request):
        return item.leading, OptionChoice()  # "just one of the black"
    old, new = _options_by_word_order(request)
    if request.was and request.was.options:
        return request.was.options, new
    return old, new


def _targets_options(request: CartRequest) -> bool:
    return request.target is not None and (request.target.sets_something or not request.target.unknown)


def _options_by_word_order(request: CartRequest) -> tuple[OptionChoice, OptionChoice]:
    item = request.item
    if _targets_options(request):
        return item.line.having, request.new.options
    if request.says(*COMPLAINTS):
        return item.line.having, OptionChoice()
    if item.has_noun and (item.trailing or item.number or request.says(*ADJUSTMENTS)):
        return item.leading, item.trailing  # "make the black gloves large"
    return OptionChoice(), item.options

"""Settles a variant from what was said and what is remembered, and asks for the rest."""

from shopper.domain import commands as c
from shopper.domain.memory import Preference
from shopper.domain.products import Listing, Variant, option_values
from shopper.domain.queries import Wish
from shopper.domain.recall import usual_size
from shopper.domain.render import details
from shopper.domain.render.markdown import named, plain
from shopper.domain.variants import Choice, likeliest_first
from shopper.domain.words import listed
from shopper.nodes.pointing import wait_for_answer
from shopper.nodes.turn import Turn


def choose_variant(
    turn: Turn, command: c.Add | c.Change, listing: Listing, before: dict[str, str], gift: bool
) -> Variant | None:
    """`before` holds the options of this product's line in the cart: those that are not changed carry over."""
    if not listing.for_sale:
        turn.say(f"Sorry, {named(listing)} is sold out." if listing.variants else details.unpriced(listing))
        turn.give_up_checkout()
        return None
    choice = Choice(listing, listing.for_sale)
    choice.insist(command.wish)
    if choice.refused:
        _refuse(turn, command, choice)
        return None
    for name, value in command.values.items():
        choice.keep_values({name: value})
    for name, value in before.items() if command.wish or command.values or _keeps_options(command) else ():
        choice.keep_values({name: value})
    searched = turn.query.wish if listing.key in turn.talk.results.seen else Wish()
    choice.prefer(turn.talk.wish)
    choice.prefer(searched)
    preferences = turn.preferences(gift)
    size = None if searched.sizes else usual_size(preferences, [listing], turn.tools.lexicon)
    overruled = command.wish.sizes or turn.talk.wish.sizes or command.values or before
    if size and not overruled and not choice.offers_size(size.value):
        turn.say(f"I remember that your size is {plain(size.value)}, but it is not among those in stock.")
        _offer_the_rest(turn, command, choice)
        return None
    _assume(turn, choice, size, () if searched.colors else tuple(preferences.colors))
    if not choice.open_option:
        return choice.left[0]
    _ask(turn, command, choice, choice.open_option, searched)
    return None


def _keeps_options(command: c.Add | c.Change) -> bool:
    """A change that says nothing new ("a different size") must ask."""
    return isinstance(command, c.Add) or command.quantity is not None or bool(command.more)


def _assume(turn: Turn, choice: Choice, size: Preference | None, colors: tuple[str, ...]) -> None:
    if size:
        choice.assume(Wish(sizes=(size.value,)))
    if colors:
        choice.assume(Wish(colors=colors))
    if chosen := [f"{name.lower()} {choice.left[0].options[name]}" for name in choice.assumed]:
        turn.say(f"I took {plain(listed(chosen))}, going by what I remember of you.")


def _refuse(turn: Turn, command: c.Add | c.Change, choice: Choice) -> None:
    """Never puts another size or colour in the cart unasked, even when only one is left."""
    listing = choice.listing
    asked = [*command.wish.sizes, *command.wish.colors]
    pairing = len(asked) > len(choice.refused) and not Choice(listing, listing.for_sale).prefer(
        Wish(colors=command.wish.colors)
    )
    turn.say(f"{named(listing)} is not in stock in {plain(listed(asked if pairing else choice.refused))}.")
    _offer_the_rest(turn, command, choice)


def _offer_the_rest(turn: Turn, command: c.Add | c.Change, choice: Choice) -> None:
    turn.say(details.in_stock(choice.listing, choice.left))
    name = choice.open_option or next(iter(option_values(choice.left)), "")
    _ask(turn, command, choice, name, Wish())
    turn.talk.work.draft.closing = "Would you like one of those instead?"


def _ask(turn: Turn, command: c.Add | c.Change, choice: Choice, name: str, searched: Wish) -> None:
    options = option_values(choice.left)
    settled = {option: values[0] for option, values in options.items() if len(values) == 1}
    waiting = command.but(wish=Wish(), values=settled)
    values = likeliest_first(options.get(name, []), searched, choice.listing.title)
    prices = {value: {v.price for v in choice.left if v.options[name] == value} for value in values}
    differ = len(set().union(*prices.values())) > 1
    menu = [f"{v} ({next(iter(prices[v]))})" if differ and len(prices[v]) == 1 else v for v in values]
    question = f"Which {plain(name.lower())} of {named(choice.listing)}: {plain(listed(menu, 'or'))}?"
    turn.ask("option", question, {value: [waiting.but(values=settled | {name: value})] for value in values})
    if len(choice.left) == 1:
        turn.talk.waiting.offers["Yes"] = [waiting]
    wait_for_answer(turn, waiting)

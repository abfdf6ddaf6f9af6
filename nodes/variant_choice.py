"""Settles a variant from what was said and what is remembered, and asks for the rest."""

from shopper.domain import commands as c
from shopper.domain.memory import Preference
from shopper.domain.products import Listing, Variant, option_values
from shopper.domain.queries import OptionChoice
from shopper.domain.recall import usual_size
from shopper.domain.render import details
from shopper.domain.render.markdown import named, plain
from shopper.domain.variants import VariantChoice, has_values, likeliest_first, named_values
from shopper.domain.words import listed
from shopper.nodes.turn import Turn


def choose_variant(turn: Turn, command: c.Add, listing: Listing, before: dict[str, str]) -> Variant | None:
    """`before` holds the options of this product's line in the cart: those that are not named carry over."""
    if not listing.for_sale:
        turn.say(f"Sorry, {named(listing)} is sold out." if listing.variants else details.unpriced(listing))
        turn.give_up_checkout()
        return None
    choice = VariantChoice(listing, listing.for_sale)
    named_options = _insist(choice, command.wish)
    if choice.refused:
        _refuse(turn, command, choice)
        return None
    for name, value in (before | command.values).items():
        if name not in named_options and not choice.keep_values({name: value}) and (named_options or command.values):
            turn.say(f"{named(listing)} is not in stock like that in {plain(value)}.")
            _offer_the_rest(turn, command, choice, name)
            return None
    return _settled(turn, command, choice, is_a_first_line=not before)


def _insist(choice: VariantChoice, wish: OptionChoice) -> dict[str, list[str]]:
    """Narrows the choice to the options that were named, and returns them. What cannot be had is left in `refused`."""
    choice.insist(wish)
    wanted, lacking = named_values(choice.listing, wish)
    if not choice.refused and not choice.keep(lambda v: has_values(v.options, wanted)):
        choice.refused = [values[0] for values in wanted.values()]
    if not choice.refused:  # a colour may be in the tags alone, which the choice has allowed for
        choice.refused = [part for part in lacking if part not in wish.colors]
    return wanted


def _settled(turn: Turn, command: c.Add, choice: VariantChoice, is_a_first_line: bool) -> Variant | None:
    """Fills the options that are still open from the search and the memory, and asks for any that remain."""
    listing = choice.listing
    searched = turn.query.wish if listing.key in turn.state.results.seen else OptionChoice()
    choice.prefer(turn.state.focus_options)
    choice.prefer(searched)
    preferences = turn.preferences(command.gift)
    size = None if searched.sizes else usual_size(preferences, [listing], turn.services.lexicon)
    overruled = command.wish.sizes or turn.state.focus_options.sizes or command.values or not is_a_first_line
    if size and not overruled and not choice.offers_size(size.value):
        turn.say(f"I remember that your size is {plain(size.value)}, but it is not among those in stock.")
        _offer_the_rest(turn, command, choice)
        return None
    _assume(turn, choice, size, () if searched.colors else tuple(preferences.colors))
    if not choice.open_option:
        return choice.left[0]
    _ask(turn, command, choice, choice.open_option, searched)
    return None


def _assume(turn: Turn, choice: VariantChoice, size: Preference | None, colors: tuple[str, ...]) -> None:
    if size:
        choice.assume(OptionChoice(sizes=(size.value,)))
    if colors:
        choice.assume(OptionChoice(colors=colors))
    if chosen := [f"{name.lower()} {choice.left[0].options[name]}" for name in choice.assumed]:
        turn.say(f"I took {plain(listed(chosen))}, going by what I remember of you.")


def _refuse(turn: Turn, command: c.Add, choice: VariantChoice) -> None:
    """Never puts another size or colour in the cart unasked, even when only one is left."""
    listing = choice.listing
    asked = [*command.wish.sizes, *command.wish.colors]
    colors_not_sold = VariantChoice(listing, listing.for_sale).prefer(OptionChoice(colors=command.wish.colors))
    only_the_pair_is_missing = len(asked) > len(choice.refused) and not colors_not_sold
    missing = asked if only_the_pair_is_missing else choice.refused
    turn.say(f"{named(listing)} is not in stock in {plain(listed(missing))}.")
    _offer_the_rest(turn, command, choice)


def _offer_the_rest(turn: Turn, command: c.Add, choice: VariantChoice, name: str = "") -> None:
    turn.say(details.in_stock(choice.listing, choice.left))
    name = name or choice.open_option or next(iter(option_values(choice.left)), "")
    _ask(turn, command, choice, name, OptionChoice(), "Would you like one of those instead?")


def _ask(
    turn: Turn, command: c.Add, choice: VariantChoice, name: str, searched: OptionChoice, question: str = ""
) -> None:
    options = option_values(choice.left)
    settled = {option: values[0] for option, values in options.items() if len(values) == 1}
    waiting = command.replace(wish=OptionChoice(), values=settled)
    values = likeliest_first(options.get(name, []), searched, choice.listing.title)
    prices = {value: {v.price for v in choice.left if v.options[name] == value} for value in values}
    differ = len(set().union(*prices.values())) > 1
    menu = [f"{v} ({next(iter(prices[v]))})" if differ and len(prices[v]) == 1 else v for v in values]
    question = question or f"Which {plain(name.lower())} of {named(choice.listing)}: {plain(listed(menu, 'or'))}?"
    choices = {value: [waiting.replace(values=settled | {name: value})] for value in values}
    turn.ask("option", question, choices or {"Yes": [waiting]}, pending=waiting)

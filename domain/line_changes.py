"""What a change makes of one cart line. An option that it does not name stays as it is."""

from dataclasses import dataclass, field

from shopper.domain.commands import Change
from shopper.domain.options import is_color, is_size, letter_size, names_a_color, size_number
from shopper.domain.orders import Line
from shopper.domain.products import Listing, Variant, option_values
from shopper.domain.queries import OptionChoice
from shopper.domain.render.carts import item
from shopper.domain.render.markdown import named, plain
from shopper.domain.variants import has_values, named_values
from shopper.domain.words import listed

MAX_PLAIN_QUANTITY = 5  # a larger bare number, said of a product with numbered sizes, is not taken for a quantity


@dataclass(frozen=True)
class Obstacle:
    """Why the line cannot simply be changed, and what could be had."""

    reason: str = ""
    choices: list[Variant] = field(default_factory=list)
    settled: dict[str, str] = field(default_factory=dict)  # the part of the wish that an answer must keep


def size_option(listing: Listing) -> str | None:
    options = listing.variants[0].options if listing.variants else {}
    by_value = (name for name, value in options.items() if letter_size(value))
    return next((name for name in options if is_size(name)), next(by_value, None))


def color_option(listing: Listing) -> str | None:
    options = listing.variants[0].options if listing.variants else {}
    by_value = (name for name, value in options.items() if names_a_color(value))
    return next((name for name in options if is_color(name)), next(by_value, None))


def is_a_size(number: str, listing: Listing) -> bool:
    """A number is a size when the product has that size, or when it is too large to be anything else."""
    sizes = option_values(listing.variants).get(size_option(listing) or "", [])
    numbers = [found for size in sizes if (found := size_number(size)) is not None]
    return not number.isdecimal() or float(number) in numbers or (bool(numbers) and int(number) > MAX_PLAIN_QUANTITY)


def changed_variant(line: Line, listing: Listing, change: Change) -> Variant | Obstacle:
    wanted, lacking = named_values(listing, change.wish)
    wanted = {name: [value] for name, value in change.values.items()} | wanted
    if lacking:
        name = size_option(listing) if set(lacking) & set(change.wish.sizes) else color_option(listing)
        reason = f"{named(listing)} does not come in {plain(listed(lacking, 'or'))}."
        return Obstacle(reason, _alternatives(line, listing, name))
    if change.size_steps:
        if not (sizes := _stepped(line, listing, change.size_steps)):
            return Obstacle(f"{item(line)} comes in no {_step_name(change.size_steps)}.")
        wanted |= sizes
    if change.ask_for and not wanted:
        name = size_option(listing) if change.ask_for == "size" else color_option(listing)
        others = _alternatives(line, listing, name)
        if change.ref.other and len(others) == 1:
            return others[0]
        return Obstacle("" if others else f"{item(line)} is not in stock in any other {change.ask_for}.", others)
    return _with_values(line, listing, wanted)


def _step_name(steps: float) -> str:
    if steps % 1:
        return "half sizes"
    return "larger size" if steps > 0 else "smaller size"


def _with_values(line: Line, listing: Listing, wanted: dict[str, list[str]]) -> Variant | Obstacle:
    fitting = [v for v in listing.for_sale if has_values(v.options, wanted)]
    kept = {name: value for name, value in line.options.items() if name not in wanted}
    exact = [variant for variant in fitting if kept.items() <= variant.options.items()]
    if len(exact) == 1:
        return exact[0]
    if exact:
        return Obstacle(choices=exact)
    asked = plain(listed([listed(values, "or") for values in wanted.values()]))
    if not fitting:
        reason = f"{named(listing)} is not in stock in {asked}." if wanted else f"{item(line)} is sold out."
        return Obstacle(reason, _alternatives(line, listing, next(iter(wanted), None)))
    reason = f"{named(listing)} is not in stock in {asked} with {plain(listed(list(kept.values())))}."
    return Obstacle(reason, fitting, {name: values[0] for name, values in wanted.items() if len(values) == 1})


def _alternatives(line: Line, listing: Listing, name: str | None) -> list[Variant]:
    """What is in stock that differs from the line in that option alone."""
    values = option_values(listing.for_sale).get(name or "", [])
    variants = [listing.variant(line.options | {name: value}) for value in values if name]
    return [variant for variant in variants if variant and variant.in_stock and variant.options != line.options]


def _stepped(line: Line, listing: Listing, steps: float) -> dict[str, list[str]]:
    """Where there are half sizes, "one size up" from 9 may be 9.5 or 10, and both are given."""
    name = size_option(listing)
    sizes = option_values(listing.variants).get(name or "", [])
    if not name or line.options.get(name) not in sizes:
        return {}
    present = line.options[name]
    number = size_number(present)
    by_number = [size for size in sizes if number is not None and size_number(size) == number + steps]
    if steps % 1:
        return {name: by_number} if by_number else {}
    if not 0 <= (place := sizes.index(present) + int(steps)) < len(sizes):
        return {}
    has_halves = any((size_number(size) or 0) % 1 for size in sizes)
    return {name: list(dict.fromkeys([sizes[place], *by_number])) if has_halves else [sizes[place]]}


def has_options(line: Line, listing: Listing, wish: OptionChoice) -> bool:
    wanted, lacking = named_values(listing, wish, exactly=False)
    return not lacking and has_values(line.options, wanted)


def can_take(listing: Listing, change: Change) -> bool:
    """Whether the product has the sort of option that the change is about."""
    if change.wish:
        return not named_values(listing, change.wish)[1]
    if change.size_steps or change.ask_for == "size":
        return size_option(listing) is not None
    return not change.ask_for or color_option(listing) is not None

"""Adding to the cart, swapping, changing a line, and taking one out. Each happens whole or not at all."""

from typing import TypeVar

from shopper.domain import commands as c
from shopper.domain.codes import variant_coded
from shopper.domain.line_changes import Obstacle, changed_variant, color_option, is_a_size
from shopper.domain.options import is_color
from shopper.domain.orders import MAX_LINES, MAX_QUANTITY, Line
from shopper.domain.products import Listing, Variant, as_product
from shopper.domain.quantities import QuantityRule
from shopper.domain.queries import OptionChoice, Query
from shopper.domain.render.carts import item, items, priced, sold_elsewhere, sold_in
from shopper.domain.render.markdown import named, plain
from shopper.domain.render.sources import seller
from shopper.domain.repricing import units_left
from shopper.domain.words import listed
from shopper.nodes.cart_lines import NOT_IN_CART, ask_which_line, chosen_lines, exact_ref, lines_for
from shopper.nodes.quantities import ask_how_many, withdraw_question
from shopper.nodes.query_resolution import kind_of
from shopper.nodes.references import one_listing, one_per_product
from shopper.nodes.shortcuts import picked_options
from shopper.nodes.turn import Turn
from shopper.nodes.variant_choice import choose_variant

Numbered = TypeVar("Numbered", c.Add, c.Change)


def add(turn: Turn, command: c.Add) -> None:
    if several := one_per_product(command, turn.state.shown):
        turn.then(*several)
        return
    if _is_bare(command) and _buys_the_cart(turn, command):
        return
    if not (listing := one_listing(turn, command.replace(ref=command.ref or _line_in_view(turn, command)))):
        turn.give_up_checkout()
        return
    _bring_into_view(turn, listing)
    if picked := picked_options(turn, listing.key):
        command = command.replace(values=picked | command.values)
    if in_cart := [line for line in turn.state.cart if line.key == listing.key]:
        _add_again(turn, command, listing, in_cart)
    elif _puts_it_back(turn, command, listing):
        turn.then(c.Undo(mode="restore", ref=c.Ref(key=listing.key)))
    else:
        _add_listing(turn, command, listing, {})


def _is_bare(command: c.Add) -> bool:
    """Whether it gives no options, no quantity and nothing to replace."""
    return not any((command.wish, command.quantity, command.number, command.values, command.replaces))


def _add_again(turn: Turn, command: c.Add, listing: Listing, in_cart: list[Line]) -> None:
    means_the_same_lines = _is_bare(command) and (command.buying or not command.ref)
    if not means_the_same_lines:
        _add_listing(turn, command, listing, {} if command.anew else in_cart[-1].options)
    elif not turn.state.this_turn.todo:
        turn.say(f"Your cart already has {listed(list(map(items, in_cart)))}.")


def _buys_the_cart(turn: Turn, command: c.Add) -> bool:
    """With no product open, "buy it" adds nothing: the checkout that follows takes the cart as it is."""
    state = turn.state
    return (
        command.buying
        and not command.ref
        and bool(state.cart)
        and (not state.focus or state.this_turn.answering.checking_out)
    )


def _puts_it_back(turn: Turn, command: c.Add, listing: Listing) -> bool:
    differs = command.wish or command.values or command.replaces or (command.quantity or 0) > 1
    return not differs and any(line.key == listing.key for line in turn.state.just_removed)


def _add_listing(turn: Turn, command: c.Add, listing: Listing, options_in_cart: dict[str, str]) -> None:
    if listing.external:
        turn.say(sold_elsewhere(listing))
        turn.give_up_checkout()
        return
    if coded := variant_coded(listing, command.ref.name):
        command = command.replace(values=coded.options)
    gift = command.gift or turn.is_for_a_gift(listing)
    command = _with_number_resolved(command, listing).replace(ref=c.Ref(key=listing.key), gift=gift)
    if command.replaces is not None:
        _swap(turn, command, listing)
    elif variant := choose_variant(turn, command, listing, options_in_cart):
        _add_variant(turn, command, listing, variant, None)


def _line_in_view(turn: Turn, command: c.Add) -> c.Ref:
    """The product meant by "one in large too": the cart line that has sizes, even if another was added since."""
    if not command.wish or command.replaces is not None or turn.state.in_view == "products" or turn.state.just_removed:
        return c.Ref()
    keys = {line.key for line in lines_for(turn, c.Change(wish=command.wish))[0]}
    return c.Ref(key=keys.pop()) if len(keys) == 1 else c.Ref()


def _bring_into_view(turn: Turn, listing: Listing) -> None:
    state = turn.state
    if not state.focus or state.focus.key != listing.key:
        state.focus_options = OptionChoice()
    state.focus = as_product(listing)


def _with_number_resolved(command: Numbered, listing: Listing) -> Numbered:
    """A bare number becomes a size or a quantity."""
    if not command.number:
        return command
    if not command.wish.sizes and is_a_size(command.number, listing):
        return command.replace(number="", wish=command.wish.replace(sizes=(command.number,)))
    return command.replace(number="", quantity=int(float(command.number)))


def _swap(turn: Turn, command: c.Add, listing: Listing) -> None:
    """The old line goes in the same step as the new one comes, so a question in between loses nothing."""
    lines, is_certain = _lines_to_replace(turn, command.replaces or c.Ref(), listing)
    if not lines and command.replaces:
        turn.say(NOT_IN_CART)
    elif not lines:
        turn.then(command.replace(replaces=None))
    elif len(lines) > 1 or not is_certain:
        ask_which_line(turn, command, lines, lambda ref: command.replace(replaces=ref))
    elif lines[0].key == listing.key:
        turn.then(c.Change(ref=exact_ref(lines[0]), wish=command.wish, quantity=command.quantity))
    else:
        command = command.replace(replaces=exact_ref(lines[0]), quantity=command.quantity or lines[0].quantity)
        if variant := choose_variant(turn, command, listing, {}):
            _add_variant(turn, command, listing, variant, lines[0])
        if lines[0] in turn.state.cart and not turn.state.pending_input.question:
            turn.say(f"{item(lines[0])} stays in your cart.")


def _lines_to_replace(turn: Turn, old: c.Ref, listing: Listing) -> tuple[list[Line], bool]:
    """After other products were looked at, a bare "instead" can only be about a line of the same category."""
    if old or turn.state.in_view != "products":
        return lines_for(turn, c.Remove(ref=old))
    listings = [(line, turn.services.market.lookup(line.key)) for line in turn.state.cart]
    alike = [line for line, own in listings if own and own.category == listing.category]
    return alike, bool(listing.category)


def _add_variant(turn: Turn, command: c.Add, listing: Listing, variant: Variant, replaced: Line | None) -> None:
    handed_over = _handed_over_elsewhere(turn.state.cart, listing)
    cart = [line for line in turn.state.cart if line not in handed_over and line != replaced]
    line = line_of(listing, variant, command.quantity or variant.quantities.minimum, command.gift)
    existing = next((other for other in cart if other.is_same_item(line)), None)
    if existing:
        line = line.replace(quantity=_new_total(command, existing, variant.quantities))
    if refusal := cart_refusal(cart, line, listing, variant):
        turn.say(refusal)
        turn.give_up_checkout()
        pending = command.replace(wish=OptionChoice(), values=variant.options, quantity=line.quantity, buying=True)
        ask_how_many(turn, pending, line, _allowed_instead(cart, line, listing, variant))
        return
    withdraw_question(turn, line)
    turn.set_cart(with_line(cart, line, existing), [line])
    if handed_over:
        turn.say(f"I took {listed(list(map(item, handed_over)))} out of your cart, as you have the link for that.")
    turn.say(_addition_text(line, existing, replaced))
    if not command.quantity and variant.quantities.minimum > 1:
        turn.say(f"{sold_in(line, variant.quantities)}, and {line.quantity:,} come to {line.price * line.quantity}.")
    turn.state.focus_options = OptionChoice()
    if not command.gift:
        turn.record("cart", listing, variant.options)


def _handed_over_elsewhere(cart: list[Line], listing: Listing) -> list[Line]:
    """The lines that the shopper got another seller's checkout link for. Moving on to a new seller drops them."""
    return [line for line in cart if line.handed_over and seller(line) != seller(listing)]


def _new_total(command: c.Add, existing: Line, rule: QuantityRule) -> int:
    """For a line that is already in the cart, "buy 2" sets its quantity and "add 2" raises it."""
    if command.buying:
        return command.quantity or existing.quantity
    return existing.quantity + (command.quantity or rule.step)


def _addition_text(line: Line, existing: Line | None, replaced: Line | None) -> str:
    if replaced:
        return f"Swapped {items(replaced)} for {priced(line)}."
    return f"Your cart has {items(line)}." if existing else f"Added {priced(line)}."


def change(turn: Turn, command: c.Change) -> None:
    lines, cart = chosen_lines(turn, command), turn.state.cart
    changed: list[tuple[Line, Line]] = []
    for old in lines:
        if not (line := _changed_line(turn, command, old, cart, may_ask=len(lines) == 1)):
            if len(lines) > 1:
                turn.say("So I changed nothing.")
            turn.give_up_checkout()
            return
        cart = with_line(cart, line, old)
        changed.append((old, line))
    if not changed:
        return
    skipped = [line for line in turn.state.cart if line not in lines]
    if skipped and command.ref == c.Ref(every=True):
        turn.say(f"I left {listed(list(map(item, skipped)))}, where that is no choice.")
    turn.set_cart([line for line in cart if line.quantity > 0], [line for _, line in changed])
    for old, line in changed:
        withdraw_question(turn, line)
        turn.say(_change_text(old, line))


def _change_text(old: Line, new: Line) -> str:
    if new.quantity <= 0:
        return f"Removed {items(old)}."
    return f"Your cart {'already' if new == old else 'now'} has {priced(new)}."


def _changed_line(turn: Turn, command: c.Change, old: Line, cart: list[Line], may_ask: bool) -> Line | None:
    """None if the change cannot be made. The reply then says why, or asks a question."""
    if not (listing := turn.services.market.lookup(old.key)):
        turn.say(f"{item(old)} is no longer in the shop.")
        return None
    turn.state.focus = as_product(listing)
    command = _with_number_resolved(command, listing).replace(ref=exact_ref(old).replace(other=command.ref.other))
    quantity = (old.quantity if command.quantity is None else command.quantity) * command.times + command.more
    if quantity <= 0:
        return old.replace(quantity=0)
    if command.wish.colors and not color_option(listing) and may_ask:
        _offer_similar_in_color(turn, old, listing, command.wish)
        return None
    variant = changed_variant(old, listing, command)
    if isinstance(variant, Obstacle):
        _explain_obstacle(turn, command, old, variant if may_ask else Obstacle(variant.reason))
        return None
    others = [other for other in cart if other != old]
    line = line_of(listing, variant, quantity, old.gift)
    line = line.replace(quantity=quantity + _quantity_in(others, line))  # it merges with a line of the same variant
    if not (refusal := cart_refusal(others, line, listing, variant)):
        return line
    turn.say(refusal)
    if may_ask:
        _offer_other_quantities(turn, old, line, cart, listing, variant)
    return None


def _quantity_in(cart: list[Line], line: Line) -> int:
    return sum(other.quantity for other in cart if other.is_same_item(line))


def _offer_other_quantities(
    turn: Turn, old: Line, refused: Line, cart: list[Line], listing: Listing, variant: Variant
) -> None:
    others = [other for other in cart if other != old]
    merged, is_same_variant = _quantity_in(others, refused), refused.is_same_item(old)
    allowed = _allowed_instead(cart if is_same_variant else others, refused, listing, variant)
    offered = [quantity for quantity in allowed if quantity > merged]
    if is_same_variant and refused.quantity < variant.quantities.minimum:
        offered.append(0)
    pending = c.Change(ref=exact_ref(old), values=variant.options, quantity=refused.quantity, more=-merged)
    ask_how_many(turn, pending, refused, offered)


def _explain_obstacle(turn: Turn, command: c.Change, old: Line, obstacle: Obstacle) -> None:
    turn.say(obstacle.reason)
    if not obstacle.choices:
        return
    differing = [
        name for name in old.options if any(v.options.get(name) != old.options[name] for v in obstacle.choices)
    ]
    shown = [name for name in differing or old.options if name not in obstacle.settled] or differing
    pending = command.replace(ref=exact_ref(old), wish=OptionChoice(), size_steps=0, values=obstacle.settled)
    choices = {
        ", ".join(variant.options[name] for name in shown): [pending.replace(values=variant.options)]
        for variant in obstacle.choices
    }
    menu = plain(listed(list(choices), "or"))
    if obstacle.settled:
        menu = f"{plain(' '.join(obstacle.settled.values()))} in {menu}"
    else:
        pending = pending.replace(ask_for=_topic(shown))
    turn.ask("option", f"Would you like {menu} instead of {item(old)}?", choices, pending=pending)


def _topic(names: list[str]) -> str:
    return "color" if names and is_color(names[0]) else "size"


def _offer_similar_in_color(turn: Turn, old: Line, listing: Listing, wish: OptionChoice) -> None:
    """Some shops list each colour as a product of its own."""
    turn.say(f"{item(old)} has no choice of colour, so I left it as it is.")
    others = [match.listing for match in turn.search(Query(words=kind_of(turn, listing), colors=wish.colors)).matches]
    if len(others) == 1 and others[0].key != old.key:
        swap = c.Add(ref=c.Ref(key=others[0].key), wish=wish, replaces=exact_ref(old), gift=old.gift)
        turn.ask("clarify", f"Shall I swap it for {named(others[0])}?", {"Yes": [swap], "No": [c.No()]})


def remove(turn: Turn, command: c.Remove) -> None:
    state = turn.state
    kept = [lines_for(turn, c.Remove(ref=ref))[0] for ref in command.keep]
    if not all(kept):
        turn.say(NOT_IN_CART)
        return
    lines = [line for line in chosen_lines(turn, command) if not any(line in group for group in kept)]
    if len(lines) == 1 and command.quantity and command.quantity < lines[0].quantity:
        turn.then(c.Change(ref=exact_ref(lines[0]), more=-command.quantity))
    elif lines:
        turn.set_cart([line for line in state.cart if line not in lines], lines)
        turn.say(f"Removed {listed(list(map(items, lines)))}.")
        listing = turn.services.market.lookup(lines[0].key) if len(lines) == 1 else None
        state.focus = as_product(listing) if listing else None


def line_of(listing: Listing, variant: Variant, quantity: int, gift: bool) -> Line:
    facts = {"id": listing.id, "shop": listing.shop, "title": listing.title, "sku": variant.sku, "ref": variant.ref}
    return Line(**facts, options=variant.options, quantity=quantity, price=variant.price, gift=gift)


def cart_refusal(cart: list[Line], line: Line, listing: Listing, variant: Variant) -> str:
    """Why the cart cannot take the line. Empty if it can."""
    others = [other for other in cart if not other.is_same_item(line)]
    if variant.stock is not None and line.quantity > variant.stock:
        return f"The shop has only {variant.stock} of {item(line)}, so I can't make it {line.quantity:,}."
    if (left := units_left(listing, variant, others)) is not None and line.quantity > left:
        return f"The shop has only {variant.stock} of **{plain(line.title)}** in all, counting those in your cart."
    if not variant.quantities.allows(line.quantity):
        return f"{sold_in(line, variant.quantities)}, so I can't make it {line.quantity:,}."
    if line.quantity > MAX_QUANTITY or len(others) >= MAX_LINES:
        return f"A cart holds at most {MAX_LINES} different items, and {MAX_QUANTITY} of each."
    if others and others[0].price.currency != line.price.currency:
        return f"{item(line)} is priced in {line.price.currency}, and your cart is not. Order one, then the other."
    return ""


def _allowed_instead(cart: list[Line], line: Line, listing: Listing, variant: Variant) -> list[int]:
    """The nearest quantities that the shop allows and the cart can take, except the one already in the cart."""
    if variant.quantities == QuantityRule():
        return []
    held = [other.quantity for other in cart if other.is_same_item(line)]
    near = variant.quantities.around(min(line.quantity, MAX_QUANTITY), variant.stock)
    return [n for n in near if n not in held and not cart_refusal(cart, line.replace(quantity=n), listing, variant)]


def with_line(cart: list[Line], line: Line, instead_of: Line | None) -> list[Line]:
    others = [other for other in cart if other != instead_of and not other.is_same_item(line)]
    place = cart.index(instead_of) if instead_of in cart else len(others)
    return [*others[:place], line, *others[place:]]

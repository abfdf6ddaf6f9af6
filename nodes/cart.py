"""Adding to the cart, changing a line, and taking one out."""

from shopper.domain import commands as c
from shopper.domain.naming import answers_to
from shopper.domain.options import is_color, names_a_color
from shopper.domain.orders import MOST_LINES, MOST_OF_ONE, Line
from shopper.domain.products import Listing, Variant, as_product
from shopper.domain.queries import Query, Wish
from shopper.domain.render.carts import item, items
from shopper.domain.render.sources import seller
from shopper.domain.variants import Choice
from shopper.domain.words import listed
from shopper.nodes.choosing import choose_variant
from shopper.nodes.pointing import each, one_listing, wait_for_answer
from shopper.nodes.requests import kind_of
from shopper.nodes.turn import Turn


def add(turn: Turn, command: c.Add) -> None:
    talk = turn.talk
    if several := each(command, talk.shown):
        turn.then(*several)
        return
    means_the_cart = not command.ref and not command.wish and not command.quantity
    if command.buying and talk.cart and means_the_cart and (not talk.focus or talk.work.answering.checking_out):
        return
    if not (listing := one_listing(turn, command)):
        turn.give_up_checkout()
        return
    is_in_view = talk.focus is not None and talk.focus.key == listing.key
    talk.focus, talk.wish = as_product(listing), talk.wish if is_in_view else Wish()
    held = [line for line in talk.cart if line.key == listing.key]
    if command.buying and held and not command.wish and not command.quantity and not command.values:
        return
    command = command.but(ref=c.Ref(key=listing.key), gift=command.gift or turn.is_for_a_gift(listing))
    if variant := choose_variant(turn, command, listing, held[-1].options if held else {}, command.gift):
        _add_variant(turn, command, listing, variant)


def _add_variant(turn: Turn, command: c.Add, listing: Listing, variant: Variant) -> None:
    _drop_handed_over(turn, seller(listing))
    cart, added = turn.talk.cart, _line(listing, variant, command.quantity or 1, command.gift)
    same = next((line for line in cart if line.is_same_item(added)), None)
    if same and command.buying:
        line = added.but(quantity=command.quantity or same.quantity)
    else:
        line = added.but(quantity=added.quantity + (same.quantity if same else 0))
    if _put(turn, line, variant, instead_of=same):
        turn.say(f"Your cart has {items(line)}." if same else f"Added {items(line)} at {line.price}{_each(line)}.")
        turn.talk.wish = Wish()
        if not command.gift:
            turn.record("cart", listing, variant.options)


def _drop_handed_over(turn: Turn, shop: str) -> None:
    """A shopper who moves on to another shop is done with the links that they were given."""
    if done := [line for line in turn.talk.cart if line.handed_over and seller(line) != shop]:
        turn.talk.cart = [line for line in turn.talk.cart if line not in done]
        turn.say(f"I took {listed(list(map(item, done)))} out of your cart, as you have the link for that.")


def change(turn: Turn, command: c.Change) -> None:
    old = _one_line(turn, command, Wish() if command.quantity is None and not command.more else command.wish)
    listing = turn.tools.market.lookup(old.key) if old else None
    if not old or not listing:
        return
    quantity = (old.quantity if command.quantity is None else command.quantity) + command.more
    if quantity <= 0:
        _take_out(turn, old)
        return
    if command.wish.colors and not any(is_color(name) or names_a_color(value) for name, value in old.options.items()):
        _change_for_its_like(turn, old, listing, command.wish)
        return
    command = command.but(ref=c.Ref(key=old.key), line=old.options)
    if variant := choose_variant(turn, command, listing, old.options, old.gift):
        line = _line(listing, variant, quantity, old.gift)
        twin = next((other for other in turn.talk.cart if other.is_same_item(line) and other != old), None)
        line = line.but(quantity=quantity + (twin.quantity if twin else 0))
        if _put(turn, line, variant, instead_of=old):
            turn.talk.focus = as_product(listing)
            turn.say(f"Your cart now has {items(line)} at {line.price}{_each(line)}.")


def _change_for_its_like(turn: Turn, old: Line, listing: Listing, wish: Wish) -> None:
    """Some shops list each colour as a product of its own."""
    others = turn.search(Query(words=kind_of(turn, listing), colors=wish.colors)).matches
    if len(others) == 1 and others[0].listing.key != old.key:
        _take_out(turn, old)
        turn.then(c.Add(ref=c.Ref(key=others[0].listing.key), wish=wish, quantity=old.quantity, gift=old.gift))
    else:
        turn.say(f"{item(old)} has no choice of colour, so I left it as it is.")


def remove(turn: Turn, command: c.Remove) -> None:
    talk = turn.talk
    if command.ref.every and not command.ref.name:
        turn.say("I emptied your cart." if talk.cart else "")
        talk.cart = []
    elif line := _one_line(turn, command, command.wish):
        if command.others:
            for other in [other for other in talk.cart if other != line]:
                _take_out(turn, other)
        elif command.quantity and command.quantity < line.quantity:
            turn.then(c.Change(ref=c.Ref(key=line.key), line=line.options, more=-command.quantity))
        else:
            _take_out(turn, line)


def _take_out(turn: Turn, line: Line) -> None:
    turn.talk.cart.remove(line)
    turn.say(f"Removed {item(line)}.")


def _one_line(turn: Turn, command: c.Change | c.Remove, telling: Wish) -> Line | None:
    """`telling` holds the options that tell one line of a product from another."""
    lines = [line for line in _pointed_at(turn, command.ref) if command.line in (None, line.options)]
    if telling and (fitting := [line for line in lines if _is_as_wished(turn, line, telling)]):
        lines = fitting
    elif telling and isinstance(command, c.Remove) and (telling.sizes or telling.colors):
        lines = []
    focus = turn.talk.focus
    if not command.ref and len(lines) > 1:
        lines = ([line for line in lines if focus and line.key == focus.key] or lines)[-1:]
    if len(lines) > 1:
        labels = [", ".join([line.title, *line.options.values()]) for line in lines]
        choices = [[command.but(ref=c.Ref(key=line.key), line=line.options)] for line in lines]
        turn.ask("clarify", f"Which one: {' or '.join(map(item, lines))}?", dict(zip(labels, choices, strict=True)))
        wait_for_answer(turn, command)
    elif not lines and turn.talk.cart:
        turn.say("I don't see that in your cart.")
    return lines[0] if len(lines) == 1 else None


def _pointed_at(turn: Turn, ref: c.Ref) -> list[Line]:
    cart, shown = turn.talk.cart, turn.talk.shown
    if ref.key:
        return [line for line in cart if line.key == ref.key]
    if ref.positions:
        place = ref.positions[0] - (ref.positions[0] > 0)
        listed = [line for line in cart if place < len(shown) and shown and line.key == shown[place].key]
        return listed if listed and place >= 0 else cart[place:][:1]
    if ref.pick and cart:
        return [(min if ref.pick == "cheapest" else max)(cart, key=lambda line: line.price.amount)]
    if ref.name:
        listings = [turn.tools.market.lookup(line.key) for line in cart]
        found = [x.key for x in listings if x and answers_to(x, ref.name, turn.tools.lexicon)]
        return [line for line in cart if line.key in found]
    return cart


def _is_as_wished(turn: Turn, line: Line, wish: Wish) -> bool:
    listing = turn.tools.market.lookup(line.key)
    variant = listing.variant(line.options) if listing else None
    return bool(listing and variant and not Choice(listing, [variant]).prefer(wish))


def _line(listing: Listing, variant: Variant, quantity: int, gift: bool) -> Line:
    facts = {"id": listing.id, "shop": listing.shop, "title": listing.title}
    return Line(**facts, options=variant.options, quantity=quantity, price=variant.price, gift=gift, ref=variant.ref)


def _each(line: Line) -> str:
    return " each" if line.quantity > 1 else ""


def _put(turn: Turn, line: Line, variant: Variant, instead_of: Line | None) -> bool:
    others = [other for other in turn.talk.cart if other != instead_of and not other.is_same_item(line)]
    if variant.stock is not None and line.quantity > variant.stock:
        refusal = f"The shop has only {variant.stock} of {item(line)}, so I can't make it {line.quantity:,}."
    elif line.quantity > MOST_OF_ONE or len(others) >= MOST_LINES:
        refusal = f"A cart holds at most {MOST_LINES} different items, and {MOST_OF_ONE} of each."
    elif others and others[0].price.currency != line.price.currency:
        refusal = f"{item(line)} is priced in {line.price.currency}, and your cart is not. Order one, then the other."
    else:
        place = turn.talk.cart.index(instead_of) if instead_of else len(others)
        turn.talk.cart = [*others[:place], line, *others[place:]]
        return True
    turn.say(refusal)
    turn.give_up_checkout()
    return False

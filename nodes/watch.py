"""Sets, lists and ends watches on price and stock, and brings their news."""

from shopper.domain import commands as c
from shopper.domain.limits import fitting
from shopper.domain.money import Money
from shopper.domain.products import Listing, as_product, cheapest, is_web_link
from shopper.domain.queries import Query
from shopper.domain.render import watches
from shopper.domain.render.markdown import bullets, named
from shopper.domain.render.profiles import sentence
from shopper.domain.watches import MAX_WATCHES, Watch
from shopper.domain.words import listed, phrase
from shopper.nodes.layouts import offer_to_buy
from shopper.nodes.references import one_listing, one_per_product
from shopper.nodes.turn import Turn
from shopper.tools.settings import LOCAL_USER

BY_CRON = "Prices are checked whenever `shopper watch` runs, so have cron or a timer run it."


def watch(turn: Turn) -> None:
    command, state = turn.command, turn.state
    turn.leave_passing_phase()
    if isinstance(command, c.SetWatch):
        if several := one_per_product(command, state.shown):
            turn.then(*several)
        elif listing := one_listing(turn, command):
            _set(turn, command, listing)
    elif isinstance(command, c.Unwatch):
        _end(turn, command)
    else:
        _list(turn)


def watch_news(turn: Turn) -> list[str]:
    """Reports each watch that has been met, once, and ends it."""
    met = turn.services.watches.of(turn.user, only_met=True)
    for one in met:
        turn.services.watches.drop(turn.user, one.product)
        turn.offer(f"Show {one.title}", c.Show(ref=c.Ref(key=one.product)))
    return [watches.news(one) for one in met]


def _set(turn: Turn, command: c.SetWatch, listing: Listing) -> None:
    turn.state.focus = as_product(listing)
    others = [one for one in turn.services.watches.of(turn.user) if one.product != listing.key]
    if not listing.variants:
        turn.say(f"I can't read the price of {named(listing)}, so I can't watch it.")
    elif command.currency not in (None, listing.currency):
        turn.say(f"{named(listing)} is priced in {listing.currency} and I don't convert. Give me a figure in that.")
    elif len(others) >= MAX_WATCHES:
        turn.say(f"I watch up to {MAX_WATCHES} products for you. Say “stop watching” and a name to make room.")
    else:
        _start(turn, _watch_on(turn, command, listing), listing)


def _start(turn: Turn, wanted: Watch, listing: Listing) -> None:
    if price := wanted.met_by(listing, turn.services.lexicon):
        turn.say(f"No need to wait: {watches.product(wanted)} can be had now for {price}.")
        offer_to_buy(turn, as_product(listing))
        return
    turn.state.this_turn.undo.removed += [
        one for one in turn.services.watches.of(turn.user) if one.product == listing.key
    ]
    turn.state.this_turn.undo.added.append(wanted)
    turn.services.watches.keep(turn.user, wanted)
    turn.say(f"I'll watch it. If {watches.condition(wanted)}, you will hear of it on your next visit.")
    turn.close_with(BY_CRON if turn.user == LOCAL_USER else "")


def _watch_on(turn: Turn, command: c.SetWatch, listing: Listing) -> Watch:
    """With no figure, any drop counts."""
    sizes, colors = command.wish.sizes, command.wish.colors
    now = fitting(listing, Query(sizes=sizes, colors=colors), turn.services.lexicon) or listing.variants
    price = Money.of(command.price, listing.currency) if command.price is not None else None
    return Watch(
        product=listing.key,
        title=listing.title,
        url=listing.url if is_web_link(listing.url) else None,
        sizes=sizes,
        colors=colors,
        price=price or (None if command.for_stock else cheapest(now).price),
        or_equal=command.or_equal and bool(price),
    )


def _end(turn: Turn, command: c.Unwatch) -> None:
    if not (meant := _watches_meant(turn, command)):
        _list(turn)
        return
    turn.state.this_turn.undo.removed += meant
    for one in meant:
        turn.services.watches.drop(turn.user, one.product)
    turn.say(f"I have stopped watching {listed([watches.product(one) for one in meant])}.")


def _watches_meant(turn: Turn, command: c.Unwatch) -> list[Watch]:
    """Those whose titles share the most words with the command. With no words, the only one or the open product's."""
    active, focus = turn.services.watches.of(turn.user), turn.state.focus
    if command.everything:
        return active
    if words := set(phrase(command.words)) - turn.services.lexicon.idle_terms:
        shared = {one.product: len(words & set(phrase(one.title))) for one in active}
        return [one for one in active if shared[one.product] == max(shared.values()) > 0]
    if len(active) == 1:
        return active
    return [one for one in active if focus and one.product == focus.key]


def _list(turn: Turn) -> None:
    if active := turn.services.watches.of(turn.user):
        turn.say("I will tell you when:", bullets([sentence(watches.condition(one)) for one in active]))
        turn.close_with("To end one, say “stop watching” and its name.")
    else:
        turn.say("I am watching nothing for you. On any product, say “tell me if it drops below” and a price.")

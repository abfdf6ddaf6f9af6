"""A product up close: its tabs, questions about it, comparisons, and the shopper's opinion of it."""

from shopper.domain import commands as c
from shopper.domain.personas import Column
from shopper.domain.products import Key, Listing, Product, as_shown_before
from shopper.domain.queries import OptionChoice
from shopper.domain.render import details, lists
from shopper.domain.render.markdown import named, plain
from shopper.domain.replies import BACK, DESCRIPTION, FEATURES, NEXT, PREVIOUS, REVIEWS
from shopper.domain.words import listed
from shopper.nodes.answers import answer
from shopper.nodes.handles import Handles
from shopper.nodes.layouts import offer_products, offer_to_buy
from shopper.nodes.references import GONE, MAX_CANDIDATES, candidates, one_listing, one_per_product, refreshed
from shopper.nodes.turn import Turn
from shopper.tools.agent.descriptions import in_full

TABS: dict[str, c.Tab] = {DESCRIPTION: "description", FEATURES: "features", REVIEWS: "reviews"}
COMPARISON_COLUMNS: list[Column] = [
    "old_price",
    "rating",
    "features",
    "material",
    "warranty",
    "certifications",
    "options",
]


def explore(turn: Turn) -> None:
    command = turn.command
    if call := turn.reading_call:
        call.result = _read_for_model(turn)
    elif isinstance(command, c.Compare):
        _compare(turn, command)
    elif isinstance(command, c.Ask):
        _ask(turn, command)
    elif isinstance(command, c.Show | c.Save | c.Reject):
        _act_on_product(turn, command)


def _act_on_product(turn: Turn, command: c.Show | c.Save | c.Reject) -> None:
    if several := one_per_product(command, turn.state.shown):
        turn.then(*several)
    elif isinstance(command, c.Reject) and not command.ref and not turn.state.focus:
        turn.then(c.Page(step="more"))
    elif listing := one_listing(turn, command):
        match command:
            case c.Show():
                _open(turn, listing, command.tab)
            case c.Save():
                _save(turn, listing)
            case c.Reject():
                _reject(turn, listing)


def _read_for_model(turn: Turn) -> str:
    command, handles = turn.command, Handles(turn)
    assert isinstance(command, c.Compare | c.Show)
    refs = command.refs if isinstance(command, c.Compare) else (command.ref,)
    found = [listing for ref in refs for listing in candidates(turn, ref)]
    current = [refreshed(turn, listing) for listing in found[:MAX_CANDIDATES]]
    listings = {handles.of(listing.key): listing for listing in current if listing}
    if isinstance(command, c.Compare) and len(listings) == len(refs) > 1:
        turn.agent.compared = list(listings)
    turn.agent.opened = list(listings)
    return "\n".join(in_full(handle, _as_shown(turn, x), x) for handle, x in listings.items()) or GONE


def _as_shown(turn: Turn, listing: Listing) -> Product:
    return as_shown_before(listing, next((one for one in turn.state.shown if one.key == listing.key), None))


def _open(turn: Turn, listing: Listing, tab: c.Tab) -> None:
    product = focus_on(turn, listing)
    turn.say(turn.drawable(tab, *details.page(listing, product, tab, turn.several_shops), of=[product]))
    keys = [shown.key for shown in turn.state.shown]
    place = keys.index(listing.key) if listing.key in keys else None
    if tab != "overview":
        turn.offer(PREVIOUS, c.Show(ref=c.Ref(key=listing.key)))
    elif turn.state.results.seen:
        turn.offer(PREVIOUS, c.Page(step="back"))
    if place is not None and place + 1 < len(keys):
        turn.offer(NEXT, c.Show(ref=c.Ref(key=keys[place + 1])))


def focus_on(turn: Turn, listing: Listing) -> Product:
    state, product = turn.state, _as_shown(turn, listing)
    is_another_product = not state.focus or state.focus.key != listing.key
    if is_another_product or state.phase != "explore":
        turn.record("view", listing)
    wish = turn.command.wish.replace(words="") if isinstance(turn.command, c.AboutProduct) else OptionChoice()
    if wish or is_another_product:
        state.focus_options = wish
    state.phase, state.in_view = "explore", "products"
    state.focus = product
    if product not in state.this_turn.draft.products:
        state.this_turn.draft.products.append(product)
    for label, tab in TABS.items():
        turn.offer(label, c.Show(ref=c.Ref(key=listing.key), tab=tab))
    offer_to_buy(turn, product)
    if state.results.seen:
        turn.offer(BACK, c.Page(step="back"))
    return product


def _ask(turn: Turn, ask: c.Ask) -> None:
    """A question that points at no one product is answered for each that it may be about."""
    listings = candidates(turn, ask.ref)[:MAX_CANDIDATES]
    if len(listings) == 1:
        current = refreshed(turn, listings[0])
        listings = [current] if current else []
    products = [_as_shown(turn, listing) for listing in listings]
    turn.say(*(answer(turn, ask, listing, product) for listing, product in zip(listings, products, strict=True)))
    if len(listings) == 1:
        focus_on(turn, listings[0])
    elif listings:
        set_side_by_side(turn, products, renumber=bool(ask.ref.name))


def _compare(turn: Turn, compare: c.Compare) -> None:
    listings = _listings_to_compare(turn, _refs_to_compare(turn, compare))
    if len(listings) < 2:
        if listings:
            _open(turn, listings[0], "overview")
        return
    products = [_as_shown(turn, listing) for listing in listings]
    advised = min(products, key=lambda product: _place_in_results(turn, product)) if compare.advise else None
    if advised:
        reasons = f": {plain(listed(advised.why))}" if advised.why else ""
        turn.say(f"Going by the listings and how you shop, I would start with {named(advised)}{reasons}.")
    turn.say(" ".join(_differences(products)))
    show_table(turn, products)
    turn.state.focus = advised


def _refs_to_compare(turn: Turn, compare: c.Compare) -> tuple[c.Ref, ...]:
    """With no product named it is the whole list. A single one is compared with the open product."""
    refs = compare.refs or (c.Ref(every=True),)
    names_one = len(refs) == 1 and not refs[0].every and len(refs[0].positions) < 2
    return (c.Ref(), *refs) if names_one and turn.state.focus and not compare.advise else refs


def _listings_to_compare(turn: Turn, refs: tuple[c.Ref, ...]) -> list[Listing]:
    groups = [candidates(turn, ref) for ref in refs]
    categories = {group[0].category for group in groups if len(group) == 1}
    listings: dict[Key, Listing] = {}
    for ref, group in zip(refs, groups, strict=True):
        if ref.name and len(refs) > 1:  # of two products with one name, take that in the others' category
            alike = [listing for listing in group if listing.category in categories]
            group = (alike or group)[:1]
        listings |= {listing.key: listing for listing in group}
    return list(listings.values())[:MAX_CANDIDATES]


def show_table(turn: Turn, products: list[Product]) -> None:
    table = lists.side_by_side(
        [product.replace(why=[]) for product in products], COMPARISON_COLUMNS, turn.several_shops
    )
    turn.say(turn.drawable("comparison", table, of=products))
    set_side_by_side(turn, products, renumber=True)


def _place_in_results(turn: Turn, product: Product) -> int:
    seen = turn.state.results.seen
    return seen.index(product.key) if product.key in seen else len(seen)


def _differences(products: list[Product]) -> list[str]:
    prices = sorted(((p.price, p) for p in products if p.price), key=lambda pair: pair[0].amount)
    rated = sorted(((p.rating, p) for p in products if p.rating), key=lambda pair: -pair[0])
    found = []
    if len(prices) > 1 and len({price.currency for price, _ in prices}) == 1 and prices[0][0] != prices[1][0]:
        found.append(f"{named(prices[0][1])} costs the least.")
    if len(rated) > 1 and rated[0][0] > rated[1][0]:
        found.append(f"{named(rated[0][1])} is rated highest.")
    return found


def set_side_by_side(turn: Turn, products: list[Product], renumber: bool) -> None:
    state = turn.state
    state.phase, state.in_view = "explore", "products"
    state.focus = None
    state.this_turn.draft.products = products
    if renumber:
        state.shown = products
    offer_products(turn, products)
    if state.results.seen:
        turn.offer(BACK, c.Page(step="back"))


def _save(turn: Turn, listing: Listing) -> None:
    if listing.key not in [event.product for event in turn.profile.preferences.learned.saved]:
        turn.record("save", listing, always=True)
    turn.say(f"Saved {named(listing)}. Say “show my favourites” to find it again.")
    turn.state.focus = _as_shown(turn, listing)


def _reject(turn: Turn, listing: Listing) -> None:
    state = turn.state
    turn.record("reject", listing)
    turn.say(f"Noted: not {named(listing)}.")
    a_search_follows = any(isinstance(later, c.Search | c.Refine) for later in state.this_turn.todo)
    if listing.key in state.results.seen and not a_search_follows:
        turn.note_search()
        state.results.hidden.append(listing.key)
        if not any(isinstance(later, c.Reject | c.Page) for later in state.this_turn.todo):
            turn.then(c.Page(step="back"))

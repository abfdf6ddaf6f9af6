"""Works out which products a command points at. When that is not certain, it asks."""

from shopper.domain import commands as c
from shopper.domain.errors import ShopError
from shopper.domain.limits import fitting
from shopper.domain.name_matching import answers_to, best_title_matches, pick_by_superlative
from shopper.domain.positions import at_places
from shopper.domain.products import Key, Listing, Product, as_product
from shopper.domain.queries import Findings, Query
from shopper.domain.render.lists import numbered
from shopper.domain.render.markdown import counted, full_name, plain
from shopper.domain.render.sources import seller
from shopper.domain.words import phrase
from shopper.nodes.turn import Turn

MAX_CANDIDATES = 6
GONE = "That product is no longer in the shop."

ProductCommand = c.Show | c.Ask | c.Save | c.Reject | c.Add | c.SetWatch


def one_listing(turn: Turn, command: ProductCommand) -> Listing | None:
    """None if there is no such product, or several. The reply then says so, or asks which."""
    listings = candidates(turn, command.ref, Query(sizes=command.wish.sizes, colors=command.wish.colors))
    if command.ref.other and turn.state.focus:
        listings = [listing for listing in listings if listing.key != turn.state.focus.key]
        if not listings:
            turn.say("I'm not sure which other one you mean. Tell me its name.")
    if len(listings) > 1:
        _ask_which(turn, command, listings[:MAX_CANDIDATES])
    return refreshed(turn, listings[0]) if len(listings) == 1 else None


def refreshed(turn: Turn, listing: Listing) -> Listing | None:
    """Fetches an outside shop's product again. If the shop is down, returns the stored copy."""
    if not listing.read_at or listing.shop in turn.state.this_turn.outages:
        return listing
    try:
        found = turn.services.market.recent(listing.key)
    except ShopError as error:
        turn.say(f"I could not check with **{plain(seller(listing))}**: {plain(str(error))}. This is from before.")
        return listing
    if not found:
        turn.say(GONE)
    return found


def one_per_product(command: ProductCommand, shown: list[Product]) -> list[c.Command]:
    """One command for each product, when it points at several."""
    products = shown if command.ref.every and not command.ref.name else at_places(shown, command.ref.positions)
    if len(products) < max(2, len(command.ref.positions)):
        return []
    return [command.replace(ref=c.Ref(key=product.key)) for product in products]


def candidates(turn: Turn, ref: c.Ref, wanted: Query | None = None) -> list[Listing]:
    state = turn.state
    if ref.key:
        return _looked_up(turn, [ref.key])
    if ref.name and not ref.positions:
        return _named(turn, ref, wanted or Query())
    if not ref and state.focus:
        return _looked_up(turn, [state.focus.key])
    if not state.shown:
        turn.say("I'm not sure which product you mean. Tell me its name, or what you are looking for.")
        return []
    if any(abs(place) > len(state.shown) for place in ref.positions):
        turn.say(f"The last list has only {counted(len(state.shown), 'product')}.")
        return []
    pointed = at_places(state.shown, ref.positions) or pick_by_superlative(
        _others(turn) if ref.other else state.shown, ref.pick
    )
    return _narrowed(turn, _looked_up(turn, [product.key for product in pointed]), wanted)


def _others(turn: Turn) -> list[Product]:
    state = turn.state
    taken = [state.focus.key] if state.focus else [line.key for line in state.cart]
    return [product for product in state.shown if product.key not in taken] or state.shown


def _named(turn: Turn, ref: c.Ref, wanted: Query) -> list[Listing]:
    """The products that the name points at. A name that fits none, or too many, becomes a search."""
    if not (listings := _best_name_matches(turn, ref)):
        turn.give_up_checkout()
        turn.then(c.Search(query=wanted.replace(words=ref.name)))
        return []
    listings, focus = _narrowed(turn, listings, wanted), turn.state.focus
    if ref.pick:
        first = pick_by_superlative([as_product(listing) for listing in listings], ref.pick)[0]
        return [listing for listing in listings if listing.key == first.key]
    return _preferring(listings, [focus.key]) if focus and not ref.other else listings


def _best_name_matches(turn: Turn, ref: c.Ref) -> list[Listing]:
    """Prefers a title that the name spells out, then a product in the conversation, then a search result."""
    lexicon, recent_keys = turn.services.lexicon, _recent_keys(turn)
    recent = [listing for listing in _looked_up(turn, recent_keys) if answers_to(listing, ref.name, lexicon)]
    if recent and turn.services.market.live_shops:  # spare a slow search of the live shops
        return _preferring(best_title_matches(recent, ref.name, lexicon), recent_keys)
    found = turn.search(Query(words=ref.name, sort=ref.pick))
    if titled := [*(match.listing for match in found.matches if match.named), *found.sold_out]:
        return _preferring(best_title_matches(titled, ref.name, lexicon), recent_keys)
    if recent:
        return recent if turn.state.focus else _preferring_title(recent, ref.name)
    listings = _preferring_title(_top_results(found, ref), ref.name) or _titled_in_category(turn, ref.name)
    return listings if ref.pick or len(listings) <= MAX_CANDIDATES else []


def _recent_keys(turn: Turn) -> list[Key]:
    """The products that are listed, open or in the cart."""
    state = turn.state
    keys = [product.key for product in state.shown]
    if state.focus:
        keys.append(state.focus.key)
    return list(dict.fromkeys([*keys, *(line.key for line in state.cart)]))


def _preferring(listings: list[Listing], keys: list[Key]) -> list[Listing]:
    return [listing for listing in listings if listing.key in keys] or listings


def _preferring_title(listings: list[Listing], title: str) -> list[Listing]:
    return [listing for listing in listings if phrase(listing.title) == phrase(title)] or listings


def _top_results(found: Findings, ref: c.Ref) -> list[Listing]:
    """The best tier, or every tier for a superlative to choose from. Empty if a word of the name matched nothing."""
    if found.unmatched:
        return []
    best = min((match.tier for match in found.matches), default=0)
    return [match.listing for match in found.matches if match.tier == best or ref.pick]


def _titled_in_category(turn: Turn, name: str) -> list[Listing]:
    """For a title that is itself a kind of product: "the Capri sandals" is the "Capri" under shoes, not trousers."""
    title, _, kind = name.rpartition(" ")
    shelves = turn.services.lexicon.wider(phrase(kind))
    listings = [match.listing for match in turn.search(Query(words=title)).matches] if title else []
    filed_under = [x for x in listings if phrase(x.title) == phrase(title) and phrase(x.category or "") in shelves]
    return filed_under or _titled_with(turn, name)


def _titled_with(turn: Turn, name: str) -> list[Listing]:
    """The products whose title has every word of the name: "the Crisp sheet" is not a snack."""
    if " " not in name or turn.services.market.live_shops:
        return []
    nearest, _ = turn.services.market.nearest(Query(words=name), MAX_CANDIDATES)
    return _looked_up(turn, [product.key for product in nearest if set(phrase(name)) <= set(phrase(product.title))])


def _narrowed(turn: Turn, listings: list[Listing], wanted: Query | None) -> list[Listing]:
    return [x for x in listings if fitting(x, wanted or Query(), turn.services.lexicon)] or listings


def _looked_up(turn: Turn, keys: list[Key]) -> list[Listing]:
    listings = list(filter(None, map(turn.services.market.lookup, keys)))
    if keys and not listings:
        turn.say(GONE)
    return listings


def _ask_which(turn: Turn, command: ProductCommand, listings: list[Listing]) -> None:
    state = turn.state
    products = [as_product(listing) for listing in listings]
    names = [full_name(product) for product in products]
    labels = [name if names.count(name) == 1 else f"{name} ({place})" for place, name in enumerate(names, 1)]
    choices = {label: [command.replace(ref=c.Ref(key=p.key))] for label, p in zip(labels, products, strict=True)}
    menu = turn.drawable("list", numbered(products, ["options"], turn.several_shops), of=products)
    if turn.ask("clarify", f"Which one do you mean?\n\n{menu}", choices, pending=command):
        state.shown = state.this_turn.draft.products = products
        state.focus = None

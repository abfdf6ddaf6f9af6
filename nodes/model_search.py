"""A search whose results go to the model. What the shopper sees changes only when an answer refers to them."""

from decimal import Decimal

from shopper.domain import commands as c
from shopper.domain.limits import comes_in_size
from shopper.domain.memory import Preference
from shopper.domain.products import Listing, Product, as_product
from shopper.domain.queries import LIMITS, Findings, Limit, Query
from shopper.domain.ranking import explained
from shopper.domain.render import profiles, requests, sources
from shopper.domain.words import listed, phrase, terms
from shopper.nodes.agent_state import ModelSearch
from shopper.nodes.finder import filters_of, find, ranked_for_shopper, split_unchecked_limits
from shopper.nodes.handles import Handles
from shopper.nodes.turn import Turn
from shopper.tools.agent import descriptions
from shopper.tools.agent.descriptions import as_data

MAX_WITH_FACTS, MAX_RESULTS, MAX_NEAR = 8, 20, 5
# The floor is the limits that the shopper stated. They apply to every search, whatever the model asks for.
FLOOR: tuple[Limit, ...] = ("price", "sizes", "avoid")


def search_for_model(turn: Turn) -> str:
    command, agent = turn.command, turn.agent
    is_next_page = not isinstance(command, c.Search)
    if isinstance(command, c.Search):
        asked, lifted = _with_floor(turn, command.query)
    elif turn.state.results.query:
        asked, lifted = turn.query, []
    else:
        return "There is no search to go on with."
    if asked.need and not asked.words:
        asked = asked.replace(words=turn.services.needs.words_for(asked.need) or asked.need)
    asked, unchecked = split_unchecked_limits(turn, asked)
    query, findings, used = find(turn, asked.replace(shown=len(turn.state.results.seen)) if is_next_page else asked)
    passed = [*turn.state.results.seen, *turn.state.results.hidden] if is_next_page else []
    ranked = ranked_for_shopper(turn, findings.matches, query)
    found = [(explained(match, reasons, query, turn.services.lexicon), match.listing) for match, reasons in ranked]
    found += [(as_product(listing), listing) for listing in findings.unpriced if not query.limits]
    page = [(product, listing) for product, listing in found if listing.key not in passed][:MAX_RESULTS]
    limits, narrowings = filters_of(turn, query, findings.matches)
    agent.searches.append(
        ModelSearch(
            query=asked,
            products=[product for product, _ in page],
            total=len(found),
            remarks=[*_remarks(turn, asked, used, lifted), *unchecked],
            narrowed=_added_limits(turn, asked),
            is_next_page=is_next_page,
            limits=limits,
            narrowings=narrowings,
        )
    )
    heading = f"{len(found)} found for {as_data(requests.request(query, turn.currency))}."
    return "\n".join(
        [heading, *unchecked, *_notes(turn, query, findings), *_described(turn, page, f"{query.words} {query.hints}")]
    )


def _with_floor(turn: Turn, query: Query) -> tuple[Query, list[Limit]]:
    """The query with the shopper's stated limits applied, and the earlier limits that it withdraws."""
    now, earlier = turn.state.this_turn.stated, _earlier_limits(turn, query)
    lifted = [limit for limit in query.lifted if limit in earlier.limits and limit not in now.limits]
    earlier = earlier.without(*lifted)
    floor = earlier.refined(now).without(*_meant_for_another(turn, query))
    _store_floor(turn, floor, earlier, query)
    prices = (query.max_price, floor.max_price, _remembered_budget(turn, query))
    max_price = min((price for price in prices if price is not None), default=None)
    sizes = floor.sizes if floor.sizes and _comes_in(turn, query, floor.sizes[0]) else query.sizes
    avoid = tuple(dict.fromkeys([*(word.lower() for word in query.avoid), *floor.avoid]))
    return query.replace(max_price=max_price, sizes=sizes, avoid=avoid), lifted


def _store_floor(turn: Turn, floor: Query, earlier: Query, query: Query) -> None:
    """Keeps it for later turns, with the words of the searches that it applies to."""
    transcript = turn.state.transcript
    if floor.limits or earlier.words:
        subjects = transcript.limits.words if turn.agent.searches or earlier.words else ""
        transcript.limits = floor.replace(words=" ".join(dict.fromkeys(f"{subjects} {query.words}".split()[-20:])))
    if not earlier.max_price and not turn.state.this_turn.stated.max_price and not turn.agent.searches:
        transcript.budget = None


def _earlier_limits(turn: Turn, query: Query) -> Query:
    """The limits of earlier turns. They hold for the same kind of thing, unless this message gives another figure."""
    earlier = turn.state.transcript.limits
    if earlier.words and set(phrase(earlier.words)).isdisjoint(phrase(query.words)[-1:]):
        return Query()
    if query.max_price is not None and _was_said(turn, str(query.max_price), just_now=True):
        earlier = earlier.without("price")
    if query.sizes and all(_was_said(turn, size, just_now=True) for size in query.sizes):
        earlier = earlier.without("sizes")
    return earlier


def _meant_for_another(turn: Turn, query: Query) -> list[Limit]:
    """The stated limits that the model gave to another search, such as the $20 of "a bottle under $20, and soap"."""
    now, calls = turn.state.this_turn.stated, [*turn.agent.served, *turn.agent.queue]
    searches = [x.query for call in calls for x in call.commands if isinstance(x, c.Search)]
    others = [other for other in searches if phrase(other.words)[-1:] != phrase(query.words)[-1:]]
    taken: dict[Limit, bool] = {
        "price": any(other.max_price == now.max_price for other in others),
        "sizes": any(other.sizes == now.sizes for other in others),
        "avoid": any(set(other.avoid) >= set(now.avoid) for other in others),
    }
    return [limit for limit in now.limits if taken[limit]]


def _remembered_budget(turn: Turn, query: Query) -> Decimal | None:
    """It caps a price limit that the model made up, but not one that the shopper said."""
    if query.max_price is None or _was_said(turn, str(query.max_price)):
        return None
    return find(turn, query.without("price"))[0].max_price


def _comes_in(turn: Turn, query: Query, size: str) -> bool:
    """In "shoes in size 10 and a jacket" the size is not the jacket's."""
    listings = [match.listing for match in turn.search(Query(words=query.words)).matches]
    return any(comes_in_size(listing, variant, size) for listing in listings for variant in listing.variants)


def _was_said(turn: Turn, value: str, just_now: bool = False) -> bool:
    earlier = [] if just_now else [past.shopper for past in turn.state.transcript.turns]
    return set(terms(value)) <= set(terms(" ".join([*earlier, turn.agent.message])))


def _added_limits(turn: Turn, query: Query) -> str:
    """Describes the limits that the model added and the shopper never said, so that the reply can show them."""
    values = {limit: getattr(query, limit) for limit in ("sizes", "colors", "brands", "avoid")}
    values["price"] = [str(price) for price in (query.min_price, query.max_price) if price is not None]
    values["min_rating"] = [f"{float(query.min_rating or 0):g}"]
    values["audience"] = [query.audience]
    values["on_sale"] = ["sale"]
    values["measures"] = [word for text in query.measures for word in text.split() if word[0].isdigit()]
    added = [limit for limit in query.limits if not all(_was_said(turn, x) for x in values[limit])]
    limits = [requests.limit(query, limit, turn.currency) for limit in added]
    return f"{requests.subject(query)} {', '.join(limits)}" if limits else ""


def _remarks(turn: Turn, query: Query, used: list[Preference], lifted: list[Limit]) -> list[str]:
    unasked = [] if query.photo else turn.services.market.unasked(query)
    remarks = [sources.unasked(unasked)] if unasked else []
    if used:
        remarks.append(f"I remember that {listed(profiles.preferences(used, turn.currency))}.")
    if withdrawn := [limit for limit in query.lifted if limit in lifted or _is_remembered(turn, limit)]:
        names = {"price": "budget", "sizes": "size", "avoid": "exclusions"}
        remarks.append(f"I set aside your {listed([names[limit] for limit in withdrawn])} for this search.")
    if query.gift and any(_is_remembered(turn, limit) for limit in FLOOR):
        remarks.append("As it is for someone else, I left out what I remember of you.")
    return remarks


def _is_remembered(turn: Turn, limit: Limit) -> bool:
    preferences = turn.state.preferences
    return bool({"price": preferences.budgets, "sizes": preferences.sizes, "avoid": preferences.avoid}.get(limit))


def _notes(turn: Turn, query: Query, findings: Findings) -> list[str]:
    handles = Handles(turn)
    notes = [descriptions.headline(handles.of(one.key), as_product(one)) for one in findings.sold_out[:MAX_NEAR]]
    if not query.photo and (unasked := turn.services.market.unasked(query)):
        notes.append(f"Not searched, because that takes words: {as_data(', '.join(unasked))}.")
    if findings.unmatched:
        notes.append(f"No listing has the words {as_data(' '.join(findings.unmatched))}.")
    if findings.other_model:
        notes.append(f"These are other editions of {as_data(findings.other_model)}, which is not sold itself.")
    if findings.matches or findings.sold_out:
        return notes
    if query.limits and turn.search(query.without(*LIMITS)).matches:
        return [*notes, "There are some outside those limits. If you offer nothing, the shop says what would fit."]
    return [*notes, _advice_on_no_results(turn, query)]


def _advice_on_no_results(turn: Turn, query: Query) -> str:
    advice, market = "Try fewer or other words.", turn.services.market
    if market.live_shops:
        return advice
    nearest, _ = market.nearest(query, MAX_NEAR)
    titles = ", ".join(as_data(product.title, descriptions.TITLE_LENGTH) for product in nearest)
    return f"{advice} The nearest titles are {titles}." if titles else advice


def _described(turn: Turn, page: list[tuple[Product, Listing]], wanted: str) -> list[str]:
    handles = Handles(turn)
    if len(page) == 1:
        [(product, listing)] = page
        return [descriptions.in_full(handles.of(listing.key), product, listing)]
    lines = [descriptions.summary(handles.of(x.key), product, x, wanted) for product, x in page[:MAX_WITH_FACTS]]
    return [*lines, *(descriptions.with_a_line(handles.of(x.key), product, x) for product, x in page[MAX_WITH_FACTS:])]

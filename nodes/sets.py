"""Several things in one request: one product for each, chosen so that together they fit the total."""

from decimal import Decimal
from typing import NamedTuple

from shopper.domain import commands as c
from shopper.domain.money import Money
from shopper.domain.products import Key, Product
from shopper.domain.queries import LIMITS, Findings, OptionChoice, Query
from shopper.domain.ranking import explained
from shopper.domain.render import requests
from shopper.domain.words import listed, phrase
from shopper.nodes.finder import drop_unchecked_limits, find, ranked_for_shopper
from shopper.nodes.query_resolution import in_catalog_terms
from shopper.nodes.state import Results
from shopper.nodes.turn import Turn

CHEAPER_FACTOR = Decimal("0.85")  # "cheaper" aims for this share of the set's total


class Candidate(NamedTuple):
    product: Product
    price: Money
    distance: float  # from the best match for its thing


def search_set(turn: Turn, wanted: c.SearchSet, seen: tuple[Key, ...] = (), aim: Decimal | None = None) -> None:
    """Products in `seen` are used only where there is nothing else. `aim` is a lower total to try for."""
    state, seen = turn.state, (*seen, *wanted.other_than)
    found = [(query, options) for query in wanted.queries if (options := _candidates(turn, query, seen))]
    queries = [query for query, _ in found]
    state.phase, state.in_view = "search", "products"
    if len(found) < 2:
        turn.then(*(c.Search(query=query.replace(max_price=query.max_price or wanted.total)) for query in queries))
        return
    combined = Query(words=" or ".join(query.words for query in queries), max_price=wanted.total, gift=queries[0].gift)
    state.results = Results(query=combined, set=wanted, invited=state.results.invited)
    chosen = _choose_within([options for _, options in found], aim or wanted.total)
    total = _sum(chosen)
    if wanted.total is not None and total and total.major > wanted.total:
        turn.say(_over_budget_text(queries, wanted.total, total))
        turn.offer("Show the cheapest set", wanted.replace(total=total.major))
    else:
        _show_set(turn, queries, [one.product for one in chosen], seen, wants_cheaper=bool(aim))


def _over_budget_text(queries: list[Query], budget: Decimal, lowest: Money) -> str:
    things = listed([requests.subject(query) for query in queries])
    return f"No set of {things} fits {requests.amount(budget, lowest.currency)}. The cheapest comes to {lowest}."


def _show_set(
    turn: Turn, queries: list[Query], products: list[Product], seen: tuple[Key, ...], wants_cheaper: bool
) -> None:
    state, results = turn.state, turn.state.results
    keys = [product.key for product in products]
    if wants_cheaper and keys == [product.key for product in state.shown]:
        turn.say("That is already the cheapest set.")
    results.request = listed([requests.request(query.replace(sort=None), turn.currency) for query in queries])
    results.seen = list(dict.fromkeys([*seen, *keys]))
    results.total = results.end = len(products)
    results.is_a_set = True
    state.shown = products
    state.focus = None
    state.focus_options = OptionChoice()
    state.this_turn.layout = "list"
    state.this_turn.has_page = True


def change_set(turn: Turn, wanted: c.SearchSet, command: c.Refine | c.Page) -> None:
    results, shown = turn.state.results, turn.state.shown
    step = command.step if isinstance(command, c.Page) else command.then
    aim = CHEAPER_FACTOR * sum(one.price.major for one in shown if one.price) if step == "cheaper" else None
    if isinstance(command, c.Refine):
        change = command.change
        total = change.max_price or (None if "price" in command.drop else wanted.total)
        queries = [_narrowed(turn, query.without(*command.drop), change.without("price")) for query in wanted.queries]
        wanted = wanted.replace(queries=tuple(queries), total=total)
    seen = [*results.hidden, *results.seen] if step == "more" else results.hidden
    search_set(turn, wanted.replace(other_than=()), tuple(seen), aim)


def _choose_within(candidates: list[list[Candidate]], total: Decimal | None) -> list[Candidate]:
    """Starts from the best product for each thing, and swaps in cheaper ones until the set fits or is the cheapest.

    Each swap is the one that loses the least relevance for the money it saves.
    """
    chosen: list[Candidate] = []
    for options in candidates:
        taken = [one.product.key for one in chosen]
        chosen.append(next((one for one in options if one.product.key not in taken), options[0]))
    while total is not None and (over := sum(one.price.major for one in chosen) - total) > 0:
        taken = [one.product.key for one in chosen]
        swaps = [
            ((other.distance - now.distance) / float(min(now.price.major - other.price.major, over)), place, other)
            for place, now in enumerate(chosen)
            for other in candidates[place]
            if other.price.major < now.price.major and other.product.key not in taken
        ]
        if not swaps:
            break
        _, place, chosen_instead = min(swaps, key=lambda swap: swap[:2])
        chosen[place] = chosen_instead
    return chosen


def _sum(chosen: list[Candidate]) -> Money | None:
    """None for prices in several currencies."""
    if len({one.price.currency for one in chosen}) > 1:
        return None
    return chosen[0].price.replace(amount=sum(one.price.amount for one in chosen))


def _narrowed(turn: Turn, query: Query, change: Query) -> Query:
    """Applies the change only to the things that it can apply to: "waterproof" leaves the coffee alone."""
    found = turn.search(narrowed := query.refined(change))
    return narrowed if change.avoid or (found.matches and not found.unmatched) else query


def _candidates(turn: Turn, asked: Query, seen: tuple[Key, ...]) -> list[Candidate]:
    """The products for one thing of the set, best first."""
    asked = drop_unchecked_limits(
        turn, in_catalog_terms(turn, asked.replace(currency=asked.currency or turn.currency)) or asked
    )
    query, findings, _ = find(turn, asked)
    _say_what_is_missing(turn, query, findings)
    ranked = ranked_for_shopper(turn, findings.matches, query)
    if query.audience != "children":  # nobody wants a child's backpack in their own set
        for_children = turn.services.lexicon.terms("for_children")
        ranked.sort(key=lambda entry: not for_children.isdisjoint(phrase(entry[0].listing.title)))
    ranked = [entry for entry in ranked if entry[0].listing.key not in seen] or ranked
    if turn.state.results.set and not query.sort:  # a change to one thing keeps the set's other products
        shown = [product.key for product in turn.state.shown]
        ranked.sort(key=lambda entry: entry[0].listing.key not in shown)
    return [
        Candidate(
            product=explained(match, reasons, query, turn.services.lexicon),
            price=match.variant.least_cost,
            distance=place + 2 * match.tier if place else 0,
        )
        for place, (match, reasons) in enumerate(ranked)
    ]


def _say_what_is_missing(turn: Turn, query: Query, findings: Findings) -> None:
    if not findings.matches:
        is_sold = query.limits and turn.search(query.without(*LIMITS)).matches
        missing = requests.request(query, turn.currency) if is_sold else requests.subject(query)
        turn.say(f"I found nothing for {missing}.")
    elif findings.unmatched:
        turn.say(requests.unmentioned(findings.unmatched, requests.subject(query)))

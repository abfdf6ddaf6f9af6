"""Several things in one request: one product for each, chosen so that together they fit the total."""

from decimal import Decimal
from typing import NamedTuple

from shopper.domain import commands as c
from shopper.domain.money import Money
from shopper.domain.products import Key, Product
from shopper.domain.queries import LIMITS, OptionChoice, Query
from shopper.domain.ranking import explained
from shopper.domain.render import requests
from shopper.domain.words import listed, phrase
from shopper.nodes.finder import checkable, find, ranked_for_shopper
from shopper.nodes.query_resolution import in_catalog_terms
from shopper.nodes.state import Results
from shopper.nodes.turn import Turn

CHEAPER = Decimal("0.85")


class Candidate(NamedTuple):
    product: Product
    price: Money
    distance: float  # from the best match for its thing


def search_set(turn: Turn, wanted: c.SearchSet, passed: tuple[Key, ...] = (), aim: Decimal | None = None) -> None:
    """`passed` are taken again only where there is nothing else. `aim` is a lower total to try for."""
    state, passed = turn.state, (*passed, *wanted.other_than)
    found = [(query, options) for query in wanted.queries if (options := _candidates(turn, query, passed))]
    state.phase, state.in_view = "search", "products"
    if len(found) < 2:
        turn.then(*(c.Search(query=query.replace(max_price=query.max_price or wanted.total)) for query, _ in found))
        return
    subjects = " or ".join(query.words for query, _ in found)
    state.results = Results(
        query=Query(words=subjects, max_price=wanted.total, gift=found[0][0].gift),
        set=wanted,
        invited=state.results.invited,
    )
    chosen = within([options for _, options in found], aim or wanted.total)
    total = _sum(chosen)
    if wanted.total is not None and total and total.major > wanted.total:
        things = listed([requests.subject(query) for query, _ in found])
        turn.say(
            f"No set of {things} fits {requests.amount(wanted.total, total.currency)}. The cheapest comes to {total}."
        )
        turn.offer("Show the cheapest set", wanted.replace(total=total.major))
        return
    results, products = state.results, [one.product for one in chosen]
    if aim and [one.key for one in products] == [one.key for one in state.shown]:
        turn.say("That is already the cheapest set.")
    results.request = listed([requests.request(query.replace(sort=None), turn.currency) for query, _ in found])
    results.seen = list(dict.fromkeys([*passed, *(product.key for product in products)]))
    results.total = results.end = len(products)
    results.is_a_set, state.work.layout = True, "list"
    state.shown, state.focus, state.wish, state.work.has_page = products, None, OptionChoice(), True


def change_set(turn: Turn, wanted: c.SearchSet, command: c.Refine | c.Page) -> None:
    results, shown = turn.state.results, turn.state.shown
    step = command.step if isinstance(command, c.Page) else command.then
    aim = CHEAPER * sum(one.price.major for one in shown if one.price) if step == "cheaper" else None
    if isinstance(command, c.Refine):
        change = command.change
        total = change.max_price or (None if "price" in command.drop else wanted.total)
        queries = [_narrowed(turn, query.without(*command.drop), change.without("price")) for query in wanted.queries]
        wanted = wanted.replace(queries=tuple(queries), total=total)
    search_set(turn, wanted.replace(other_than=()), (*results.hidden, *(results.seen if step == "more" else [])), aim)


def within(candidates: list[list[Candidate]], total: Decimal | None) -> list[Candidate]:
    """From the best of each, gives up the least for the money saved, until the set fits or is the cheapest."""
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
    """ "waterproof" is for the things that can be."""
    found = turn.search(narrowed := query.refined(change))
    return narrowed if change.avoid or (found.matches and not found.unmatched) else query


def _candidates(turn: Turn, asked: Query, passed: tuple[Key, ...]) -> list[Candidate]:
    asked = checkable(turn, in_catalog_terms(turn, asked.replace(currency=asked.currency or turn.currency)) or asked)
    query, findings, _ = find(turn, asked)
    if findings.unmatched and findings.matches:
        turn.say(requests.unmentioned(findings.unmatched, requests.subject(query)))
    if not findings.matches:
        exists = query.limits and turn.search(query.without(*LIMITS)).matches
        turn.say(
            f"I found nothing for {requests.request(query, turn.currency) if exists else requests.subject(query)}."
        )
    ranked = ranked_for_shopper(turn, findings.matches, query)
    if query.audience != "children":  # nobody wants a child's backpack in their own set
        ranked.sort(
            key=lambda entry: not turn.tools.lexicon.terms("for_children").isdisjoint(phrase(entry[0].listing.title))
        )
    fresh = [entry for entry in ranked if entry[0].listing.key not in passed] or ranked
    kept = [one.key for one in turn.state.shown if turn.state.results.set and not query.sort]
    fresh.sort(key=lambda entry: entry[0].listing.key not in kept)  # a change to one thing leaves the others
    return [
        Candidate(
            explained(match, reasons, query, turn.tools.lexicon),
            match.variant.least_cost,
            place + 2 * match.tier * bool(place),
        )
        for place, (match, reasons) in enumerate(fresh)
    ]

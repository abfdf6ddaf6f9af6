"""When nothing fits: say so, and say what would."""

from collections import Counter

from shopper.domain import commands as c
from shopper.domain.options import in_order, is_color, is_size
from shopper.domain.queries import Findings, Limit, Match, Query
from shopper.domain.render import requests
from shopper.domain.render.markdown import named, plain
from shopper.domain.words import listed
from shopper.nodes.finder import offer_filters
from shopper.nodes.inquiry import what_we_sell
from shopper.nodes.turn import Turn

MAX_NAMED = 8
LIFT_BUTTONS: dict[Limit, str] = {  # the button that takes each limit off
    "price": "Any price",
    "sizes": "Any size",
    "colors": "Any colour",
    "brands": "Any brand",
    "on_sale": "Full price too",
    "avoid": "Exclude nothing",
    "audience": "For anyone",
    "min_rating": "Any rating",
    "measures": "Any measurements",
}


def explain_nothing(turn: Turn, query: Query, findings: Findings) -> None:
    search = turn.search
    unlimited = search(query.without(*query.limits)) if query.limits else findings
    if findings.unpriced and not unlimited.matches:
        turn.say(f"So I can't tell you of any {requests.request(query.replace(sort=None), turn.currency)}.")
        return
    if not unlimited.matches or turn.state.results.hidden:
        _not_sold(turn, query, unlimited)
        return
    offer_filters(turn, query, [])
    if not (turn.state.this_turn.agent and turn.state.this_turn.agent.sentences):
        turn.say(f"I found nothing for {requests.request(query.replace(sort=None), turn.currency)}.")
    loosened = {limit: search(query.without(limit).replace(sort="cheapest")).matches for limit in query.limits}
    for limit, matches in loosened.items():
        if matches:
            turn.say(_what_would_fit(turn, query, limit, matches))
            turn.offer(LIFT_BUTTONS[limit], c.Refine(drop=(limit,)))
    if not any(loosened.values()):
        lowest = min((match.variant.price for match in unlimited.matches), key=lambda price: price.amount)
        turn.say(f"No single limit is the cause. With none of them, prices start at {lowest}.")
        turn.offer("No limits", c.Refine(drop=tuple(query.limits)))


def _not_sold(turn: Turn, query: Query, findings: Findings) -> None:
    if findings.sold_out:
        names = [named(listing) for listing in findings.sold_out[:3]]
        turn.say(f"Sorry, {listed(names)} {'is' if len(names) == 1 else 'are'} sold out.")
    elif findings.instead:
        wider = query.replace(words=findings.instead)
        question = f"Would you like to see the other matches for {requests.subject(wider)}?"
        turn.say(f"I found nothing for {requests.subject(query)}.")
        turn.ask("clarify", question, {"Yes": [c.Search(query=wider)], "No": [c.No()]})
    else:
        what = "nothing else" if turn.state.results.hidden else "nothing"
        nothing = f"I found {what} for {requests.subject(query)}"
        market, down = turn.services.market, turn.state.this_turn.outages
        if not market.live_shops:
            turn.say(f"{nothing} in this shop. {what_we_sell(turn)}".strip())
        elif not market.has_catalog and down.keys() >= set(market.live_shops):
            turn.say("So I have nothing to show you. Please try again in a moment.")
        else:
            turn.say(f"{nothing} in the shops that answered." if down else f"{nothing}. Other words may help.")


def _what_would_fit(turn: Turn, query: Query, limit: Limit, matches: list[Match]) -> str:
    others = requests.request(query.without(limit).replace(sort=None), turn.currency)
    if limit == "price":
        lowest = matches[0].variant.price
        if query.max_price is not None and lowest.major > query.max_price:
            return f"Prices for {others} start at {lowest}."
        highest = turn.search(query.without(limit).replace(sort="priciest")).matches[0].variant.price
        return f"Prices for {others} run from {lowest} to {highest}."
    if limit == "min_rating":
        return f"The best rating for {others} is {max(match.listing.rating or 0 for match in matches):g} of 5."
    if found := _values(limit, matches):
        return f"For {others} I have {'sizes ' if limit == 'sizes' else ''}{plain(listed(found))}."
    return f"I do have {others}, from {matches[0].variant.price}."


def _values(limit: Limit, matches: list[Match]) -> list[str]:
    variants = [variant for match in matches for variant in match.listing.for_sale]
    options = [option for variant in variants for option in variant.options.items()]
    values = {
        "sizes": [value for name, value in options if is_size(name)],
        "colors": [value for name, value in options if is_color(name)],
        "brands": [match.listing.brand for match in matches if match.listing.brand],
    }
    return in_order([value for value, _ in Counter(values.get(limit, [])).most_common(MAX_NAMED)])

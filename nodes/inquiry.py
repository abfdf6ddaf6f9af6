"""Greets a shopper, or narrows a vague need with one question drawn from the catalog."""

from shopper.domain import commands as c
from shopper.domain.products import Key
from shopper.domain.queries import Match, Query
from shopper.domain.ranking import Reason, explained
from shopper.domain.render import profiles
from shopper.domain.render.carts import cart_summary
from shopper.domain.render.lists import numbered
from shopper.domain.render.markdown import plain
from shopper.domain.words import listed
from shopper.nodes.finder import ranked_for_shopper
from shopper.nodes.state import Results
from shopper.nodes.turn import Turn

MAX_CHOICES, MAX_IDEAS, MAX_MATCHES_PER_DEPARTMENT = 12, 3, 20


def inquiry(turn: Turn) -> None:
    turn.state.phase = "inquiry"
    if isinstance(turn.command, c.Browse):
        _narrow(turn, turn.command.query)
    else:
        _greet(turn)


def departments(turn: Turn) -> list[str]:
    """Empty if any shop is searched live, because its range is unknown."""
    return (
        []
        if turn.services.market.live_shops
        else list(turn.services.catalogs.view().vocabulary.categories)[:MAX_CHOICES]
    )


def what_we_sell(turn: Turn) -> str:
    if not (names := departments(turn)):
        return ""
    if len(turn.services.catalogs.view().vocabulary.categories) > MAX_CHOICES:
        names.append("more")
    return f"We have {plain(listed(names))}."


def _greet(turn: Turn) -> None:
    profile = turn.profile
    known = [f"your style is {plain(turn.stored_persona.name)}"] if profile.persona else []
    known += profiles.stated(profile, turn.currency)[:5]
    known += [f"you last looked for {plain(words)}" for words in profile.preferences.learned.searches[:1]]
    turn.say(f"Welcome back! I remember that {listed(known)}." if known else "Hello again!")
    if turn.state.cart:
        turn.say(cart_summary(turn.state.cart))
    turn.close_with("What are you looking for today?")


def _narrow(turn: Turn, limits: Query) -> None:
    turn.note_search()
    turn.state.results = Results(query=limits, invited=turn.state.results.invited)
    names = departments(turn)
    if limits.limits:
        names = [name for name in names if turn.search(limits.replace(words=name)).matches]
    if turn.services.market.live_shops:  # a sample of their range stands in for the departments
        _suggest_a_few(turn, limits, turn.search(limits.replace(words="")).matches)
    elif limits.gift and limits.max_price is not None:  # a budget is enough to start from
        found = [turn.search(limits.replace(words=name)).matches[:MAX_MATCHES_PER_DEPARTMENT] for name in names]
        _suggest_a_few(turn, limits, [match for matches in found for match in matches])
    question = "What kind of thing would they like?" if limits.gift else "What kind of thing are you after?"
    if names:
        question += f" {'Within your limits we' if limits.limits else 'We'} have {plain(listed(names))}."
    turn.ask("clarify", question, {name: [c.Search(query=limits.replace(words=name))] for name in names})


def _suggest_a_few(turn: Turn, limits: Query, matches: list[Match]) -> None:
    """Shows the best few for this shopper, each from a different department."""
    ranked = ranked_for_shopper(turn, [match.replace(tier=0, relevance=0) for match in matches], limits)
    best: dict[str | Key, tuple[Match, list[Reason]]] = {}
    for match, reasons in ranked:
        best.setdefault(match.listing.category or match.listing.key, (match, reasons))
    if not best:
        return
    state, lexicon = turn.state, turn.services.lexicon
    ideas = [explained(match, reasons, limits, lexicon) for match, reasons in list(best.values())[:MAX_IDEAS]]
    turn.say("A few ideas to start with:", turn.drawable("list", numbered(ideas, (), turn.several_shops), of=ideas))
    state.shown = state.this_turn.draft.products = ideas
    state.focus = None
    state.in_view = "products"
    state.results.seen = [product.key for product in ideas]

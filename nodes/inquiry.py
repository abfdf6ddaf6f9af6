"""Greets a shopper, or narrows a vague need with one question drawn from the catalog."""

from shopper.domain import commands as c
from shopper.domain.queries import Match, Query
from shopper.domain.ranking import explained
from shopper.domain.render import profiles
from shopper.domain.render.carts import cart_summary
from shopper.domain.render.lists import numbered
from shopper.domain.render.markdown import plain
from shopper.domain.words import listed
from shopper.nodes.finder import ranked_for_shopper
from shopper.nodes.state import Results
from shopper.nodes.turn import Turn

MAX_CHOICES, MAX_IDEAS, MAX_WEIGHED = 12, 3, 20


def inquiry(turn: Turn) -> None:
    turn.state.phase = "inquiry"
    if isinstance(turn.command, c.Browse):
        _narrow(turn, turn.command.query)
    else:
        _greet(turn)


def departments(turn: Turn) -> list[str]:
    """Shops that are asked live have a range that we do not know."""
    return [] if turn.tools.market.live_shops else list(turn.tools.shops.view().vocabulary.categories)[:MAX_CHOICES]


def what_we_sell(turn: Turn) -> str:
    names, more = departments(turn), len(turn.tools.shops.view().vocabulary.categories) > MAX_CHOICES
    return f"We have {plain(listed([*names, 'more'] if more else names))}." if names else ""


def _greet(turn: Turn) -> None:
    profile = turn.profile
    known = [f"your style is {plain(turn.persona.name)}"] if profile.persona else []
    known += profiles.stated(profile, turn.currency)[:5]
    known += [f"you last looked for {plain(words)}" for words in profile.preferences.learned.searches[:1]]
    turn.say(f"Welcome back! I remember that {listed(known)}." if known else "Hello again!")
    turn.say(cart_summary(turn.state.cart) if turn.state.cart else "")
    turn.close_with("What are you looking for today?")


def _narrow(turn: Turn, limits: Query) -> None:
    turn.note_search()
    turn.state.results = Results(query=limits, invited=turn.state.results.invited)
    names = departments(turn)
    if limits.limits:
        names = [name for name in names if turn.search(limits.replace(words=name)).matches]
    if turn.tools.market.live_shops:  # a sample of their range stands in for the departments
        _suggest_a_few(turn, limits, turn.search(limits.replace(words="")).matches)
    elif limits.gift and limits.max_price is not None:  # a budget is enough to start from
        found = [turn.search(limits.replace(words=name)).matches[:MAX_WEIGHED] for name in names]
        _suggest_a_few(turn, limits, [match for matches in found for match in matches])
    question = "What kind of thing would they like?" if limits.gift else "What kind of thing are you after?"
    menu = f" {'Within your limits we' if limits.limits else 'We'} have {plain(listed(names))}." if names else ""
    turn.ask("clarify", question + menu, {name: [c.Search(query=limits.replace(words=name))] for name in names})


def _suggest_a_few(turn: Turn, limits: Query, matches: list[Match]) -> None:
    """The best for this shopper, each from another department."""
    ranked = ranked_for_shopper(turn, [match.replace(tier=0, relevance=0) for match in matches], limits)
    shelves = [match.listing.category or match.listing.key for match, _ in ranked]
    firsts = {shelf: place for place, shelf in reversed(list(enumerate(shelves)))}
    ranked = [ranked[place] for place in sorted(firsts.values())[:MAX_IDEAS]]
    if ideas := [explained(match, reasons, limits, turn.tools.lexicon) for match, reasons in ranked]:
        turn.say("A few ideas to start with:", turn.drawable("list", numbered(ideas, (), turn.several_shops), of=ideas))
        turn.state.shown, turn.state.focus, turn.state.work.draft.products = ideas, None, ideas
        turn.state.results.seen, turn.state.in_view = [one.key for one in ideas], "products"

"""What the shopper asks to be kept, or to be shown of it."""

from shopper.domain import commands as c
from shopper.domain.products import as_product
from shopper.domain.recall import as_correction
from shopper.domain.render import profiles
from shopper.domain.render.carts import order_list
from shopper.domain.render.lists import numbered
from shopper.domain.render.markdown import bullets, plain, quoted
from shopper.domain.words import listed
from shopper.nodes.contact import save_contact
from shopper.nodes.forget import erase, forget
from shopper.nodes.layouts import offer_products
from shopper.nodes.turn import Turn


def remember(turn: Turn) -> None:
    command = turn.command
    turn.leave_passing_phase()
    match command:
        case c.Remember():
            _store(turn, command)
        case c.Contact():
            save_contact(turn, command)
        case c.Forget(everything=True):
            erase(turn, command)
        case c.Forget():
            forget(turn, command)
        case c.Recall(saved_only=True):
            _show_saved(turn)
        case c.Recall(export=True):
            _export(turn)
        case _:
            _recall(turn)


def _store(turn: Turn, command: c.Remember) -> None:
    """A budget is stored as a bare figure, so it must be in the shop's currency."""
    is_foreign = command.currency not in (None, turn.currency)
    unusable = tuple(one for one in command.preferences if one.topic == "budget" and is_foreign)
    stated = [as_correction(one, turn.profile.preferences) for one in command.preferences if one not in unusable]
    if stated:
        turn.remember(stated)
        turn.say(f"I'll remember that {listed(profiles.preferences(stated, turn.currency))}.")
    if unusable:
        question = f"Prices here are in {turn.currency} and I don't convert. What is your budget in {turn.currency}?"
        turn.ask("clarify", question, pending=command.replace(preferences=unusable))


def _export(turn: Turn) -> None:
    turn.say("Here is a copy of what I hold on you.")
    _recall(turn)
    if orders := turn.services.orders.of(turn.user):
        turn.say("Your orders:", order_list(orders))
    turn.close_with("On the web page, the memory panel can download all of it as a file, with our conversations.")


def _recall(turn: Turn) -> None:
    profile = turn.profile
    stated_facts = [f"your style is {plain(turn.stored_persona.name)}"] if profile.persona else []
    stated_facts += [*profiles.stated(profile, turn.currency), *profiles.contact(profile)]
    if not profile.persona:
        stated_facts += [f"you answered {quoted(label)}" for label in profile.answers.values() if label]
    sections = {"You told me:": stated_facts, "From what you did here:": profiles.learned(profile.preferences.learned)}
    for heading, facts in sections.items():
        if facts:
            turn.say(heading, bullets([profiles.sentence(fact) for fact in facts]))
    if any(sections.values()):
        turn.close_with(
            "Tell me what has changed, or say “forget my size”, “forget my history” or “forget everything”."
        )
    else:
        turn.say("I know nothing about you yet. Tell me your sizes, colours, brands, budget, or what to avoid.")


def _show_saved(turn: Turn) -> None:
    state = turn.state
    keys = [event.product for event in turn.profile.preferences.learned.saved if event.product]
    products = [
        as_product(listing, why=["you saved it"]) for listing in map(turn.services.market.lookup, keys) if listing
    ]
    if not products:
        turn.say("You have no favourites yet. Say “save this” on any product.")
        return
    state.phase, state.in_view = "search", "favourites"
    state.shown = state.this_turn.draft.products = products
    state.focus = products[0] if len(products) == 1 else None
    turn.say("Your favourites:", turn.drawable("list", numbered(products, with_shop=turn.several_shops), of=products))
    offer_products(turn, products)

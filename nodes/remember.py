"""What the shopper asks to be kept, shown or erased."""

from langchain_core.messages import RemoveMessage
from langgraph.graph.message import REMOVE_ALL_MESSAGES

from shopper.domain import commands as c
from shopper.domain.memory import Event, Preference, Status
from shopper.domain.products import as_product
from shopper.domain.recall import as_correction
from shopper.domain.render import profiles
from shopper.domain.render.lists import numbered
from shopper.domain.render.markdown import bullets, plain
from shopper.domain.words import listed, phrase
from shopper.nodes.layouts import offer_products
from shopper.nodes.state import Results
from shopper.nodes.turn import Turn
from shopper.tools.browser.folders import erase_browsing
from shopper.tools.storage.checkpoints import erase_conversations


def remember(turn: Turn) -> None:
    command = turn.command
    turn.leave_passing_phase()
    match command:
        case c.Remember(preferences=stated):
            stated = tuple(as_correction(one, turn.profile.preferences) for one in stated)
            turn.tools.shoppers.remember(turn.user, stated)
            turn.say(f"I'll remember that {listed(profiles.preferences(stated, turn.currency))}.")
        case c.Contact():
            save_contact(turn, command)
        case c.Forget(everything=True):
            _erase(turn, command.confirmed)
        case c.Forget():
            _forget(turn, command)
        case c.Recall(saved_only=True):
            _show_saved(turn)
        case _:
            _recall(turn)


def save_contact(turn: Turn, contact: c.Contact) -> None:
    given = contact.model_dump(include={"email", "address"}, exclude_none=True)
    if given:
        turn.update_profile(**given)
        turn.say(f"Thanks, I have your {listed(list(given))}.")
    elif contact.renew:
        turn.ask(contact.renew, f"What is the new {contact.renew}?")
    else:
        turn.ask("email", "That doesn't look like an email address. It should be like name@example.com.")


def _recall(turn: Turn) -> None:
    profile = turn.profile
    told = [f"your style is {plain(turn.persona.name)}"] if profile.persona else []
    told += [*profiles.stated(profile, turn.currency), *profiles.contact(profile)]
    sections = {"You told me:": told, "From what you did here:": profiles.learned(profile.preferences.learned)}
    for heading, facts in sections.items():
        turn.say(*([heading, bullets([profiles.sentence(fact) for fact in facts])] if facts else []))
    if any(sections.values()):
        turn.close_with(
            "Tell me what has changed, or say “forget my size”, “forget my history” or “forget everything”."
        )
    else:
        turn.say("I know nothing about you yet. Tell me your sizes, colours, brands, budget, or what to avoid.")


def _show_saved(turn: Turn) -> None:
    talk, keys = turn.talk, [event.product for event in turn.profile.preferences.learned.saved if event.product]
    products = [
        as_product(listing, why=["you saved it"]) for listing in filter(None, map(turn.tools.market.lookup, keys))
    ]
    if not products:
        turn.say("You have no favourites yet. Say “save this” on any product.")
        return
    talk.phase, talk.shown, talk.work.draft.products = "search", products, products
    talk.focus = products[0] if len(products) == 1 else None
    turn.say("Your favourites:", turn.drawable("list", numbered(products, with_shop=turn.several_shops), of=products))
    offer_products(turn, products)


def _erase(turn: Turn, confirmed: bool) -> None:
    if not confirmed:
        question = "Erase your email, address, style, preferences, carts and history? Orders stay. Say “yes” or “no”."
        turn.ask("clarify", question, {"Yes": [c.Forget(everything=True, confirmed=True)], "No": [c.No()]})
        return
    turn.tools.shoppers.erase(turn.user)
    turn.tools.photos.album.erase(turn.user)
    turn.tools.pages.erase(turn.user)
    turn.tools.sign_ins.erase(turn.user)
    turn.tools.watches.erase(turn.user)
    erase_browsing(turn.tools.settings.home, turn.user)
    turn.tools.tasks.erase(turn.user)
    erase_conversations(turn.tools.database, turn.tools.threads.of(turn.user))
    turn.replies += filter(None, [RemoveMessage(REMOVE_ALL_MESSAGES), turn.message])
    turn.talk.results, turn.talk.phase = Results(), "inquiry"
    turn.talk.cart, turn.talk.shown, turn.talk.focus = [], [], None
    turn.say("Done. I have forgotten everything but your orders, which keep their items, email and address.")


def _forget(turn: Turn, forget: c.Forget) -> None:
    words = set(phrase(forget.words)) - turn.tools.lexicon.idle_terms
    gone = turn.tools.shoppers.forget(turn.user, lambda known: _is_meant(known, words, forget.topics))
    facts = [f"that {profiles.preference(one, turn.currency)}" for one in gone if isinstance(one, Preference)]
    facts += ["what I had learned of that from your visits"] if any(isinstance(one, Event) for one in gone) else []
    for column in {"email", "address", "persona"}.intersection(forget.topics):
        turn.update_profile(
            **{column: None}, **({"answers": {}, "status": Status.PROFILED} if column == "persona" else {})
        )
        facts.append(f"your {column}")
    if turn.talk.results.query:
        kept = tuple(word for word in turn.query.avoid if words.isdisjoint(phrase(word)))
        facts = facts or [f"that you ruled out {plain(word)}" for word in turn.query.avoid if word not in kept]
        turn.talk.results.query = turn.query.but(avoid=kept)
    turn.say(f"I have forgotten {listed(facts)}." if facts else "I had nothing like that remembered.")


def _is_meant(known: Preference | Event, words: set[str], topics: tuple[c.Memory, ...]) -> bool:
    if isinstance(known, Preference):
        is_named = not words.isdisjoint(phrase(f"{known.value} {known.kind}"))
        return (known.topic in topics and (is_named or not words)) or (is_named and not {"size", "budget"} & {*topics})
    if known.act == "save" or "saved" in topics:
        return known.act == "save" and "saved" in topics and words <= set(phrase(f"{known.title} {known.category}"))
    if not words:
        return "history" in topics or any(getattr(known, topic, None) for topic in topics)
    return "size" not in topics and words <= set(phrase(f"{known.brand} {known.color} {known.title}"))

"""Keeps the open search in step with the memory, since a limit that the shopper stated is stored in both."""

from decimal import Decimal
from functools import reduce

from shopper.domain.lexicon import Lexicon
from shopper.domain.limits import is_kind
from shopper.domain.memory import Preference, Preferences, Topic
from shopper.domain.options import size_term
from shopper.domain.products import Facts
from shopper.domain.queries import Limit, Query
from shopper.domain.recall import WORN_ON, without_preference
from shopper.domain.words import holds, phrase, terms, tokens
from shopper.nodes.agent_state import Transcript
from shopper.nodes.state import Conversation

MAX_FORGOTTEN = 20
LIMIT_OF: dict[Topic, Limit] = {"size": "sizes", "budget": "price", "avoid": "avoid"}


def lift_forgotten(state: Conversation, now: Preferences, lexicon: Lexicon) -> None:
    remembered, transcript = now.stated, state.transcript
    gone = [one for one in state.preferences.stated if one not in remembered and one.topic in LIMIT_OF]
    for one in gone:
        _lift(state, one, lexicon)
    transcript.forgotten = [one for one in [*transcript.forgotten, *gone] if one not in remembered][-MAX_FORGOTTEN:]


def _lift(state: Conversation, gone: Preference, lexicon: Lexicon) -> None:
    results, transcript = state.results, state.transcript

    def lifted(query: Query, shown: list[Facts]) -> Query:
        """Only for a search of that kind: forgetting a budget for gloves leaves the same figure given for shoes."""
        things = [Facts(id="", title=word) for word in (query.words.partition(" with ")[0], *query.words.split())]
        kind = WORN_ON.get(gone.kind) or gone.kind
        bears_on_it = not kind or not query.words or any(is_kind(one, kind, lexicon) for one in [*things, *shown])
        return without_preference(query, gone) if bears_on_it else query

    results.query = results.query and lifted(results.query, list(state.shown))
    if results.set:
        results.set = results.set.replace(queries=tuple(lifted(query, []) for query in results.set.queries))
    transcript.limits = lifted(transcript.limits, list(state.shown))
    if gone.topic == "budget" and transcript.budget == Decimal(gone.value) and not transcript.limits.max_price:
        transcript.budget = None


def apply_added(state: Conversation, before: Preferences) -> None:
    """A preference saved elsewhere since the last turn applies, even if that limit was lifted from this search."""
    for one in state.preferences.stated:
        query, limit = state.results.query, LIMIT_OF.get(one.topic)
        if not query or query.gift or limit not in query.lifted or one in before.stated:
            continue
        if limit == "avoid":  # the other dislikes stay lifted
            state.results.query = query.replace(avoid=tuple(dict.fromkeys([*query.avoid, one.value])))
        else:
            state.results.query = query.replace(lifted=tuple(other for other in query.lifted if other != limit))


def without_forgotten(query: Query, transcript: Transcript) -> Query:
    """A model still sees forgotten preferences in the earlier turns, and would keep searching by them."""
    return reduce(without_preference, transcript.forgotten, query)


def reconsider_forgotten(transcript: Transcript, message: str) -> None:
    """A forgotten preference that the shopper mentions again may be searched by again."""
    sizes = {size_term(word) for word in tokens(message)}
    transcript.forgotten = [
        one
        for one in transcript.forgotten
        if not (holds(terms(message), phrase(one.value)) or (one.topic == "size" and size_term(one.value) in sizes))
    ]

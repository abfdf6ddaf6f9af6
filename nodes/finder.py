"""Searches and ranks for this shopper, whoever is to read the results."""

from shopper.domain.limits import fitting, has_sizes
from shopper.domain.memory import Preference
from shopper.domain.queries import Findings, Match, Query
from shopper.domain.ranking import Reason, rank
from shopper.domain.recall import with_memory
from shopper.domain.signals import Field
from shopper.nodes.turn import Turn


def find(turn: Turn, asked: Query) -> tuple[Query, Findings, list[Preference]]:
    """Searches, then again with whatever memory adds for that kind of product."""
    findings, lexicon = turn.search(asked), turn.tools.lexicon
    listings = [match.listing for match in findings.matches]
    if not listings or (any(match.named for match in findings.matches) and not asked.photo):
        return asked, findings, []
    query, used = with_memory(asked, turn.preferences(asked.gift), listings, lexicon)
    avoided = {word for word in query.avoid if not all(fitting(x, Query(avoid=(word,)), lexicon) for x in listings)}
    used = [stated for stated in used if stated.topic != "avoid" or stated.value in avoided]
    return query, turn.search(query) if query != asked else findings, used


def has_no_sizes(turn: Turn, query: Query) -> bool:
    matches = turn.search(Query(words=query.words, photo=query.photo)).matches
    return bool(matches) and not any(has_sizes(match.listing) for match in matches)


def ranked_for_shopper(turn: Turn, matches: list[Match], query: Query) -> list[tuple[Match, list[Reason]]]:
    return rank(Field(matches, turn.preferences(query.gift), turn.personas.ethical_words), turn.persona, query)

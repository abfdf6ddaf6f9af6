"""Searches and ranks for this shopper, whether the results go to the shopper or to a model."""

from shopper.domain import unchecked
from shopper.domain.filters import Filter, in_force, narrowings
from shopper.domain.limits import fitting
from shopper.domain.memory import Preference
from shopper.domain.queries import Findings, Match, Query
from shopper.domain.ranking import Reason, rank
from shopper.domain.recall import with_memory
from shopper.domain.signals import RankingContext
from shopper.nodes.turn import Turn


def find(turn: Turn, asked: Query) -> tuple[Query, Findings, list[Preference]]:
    """Searches with the remembered limits added. Returns that query, its findings, and the preferences used."""
    query, findings, used = _search_with_memory(turn, asked)
    if query.need and not query.photo:
        findings = turn.services.needs.ordered(findings, query)
    return query, findings, used


def _search_with_memory(turn: Turn, asked: Query) -> tuple[Query, Findings, list[Preference]]:
    findings, lexicon = turn.search(asked), turn.services.lexicon
    listings = [match.listing for match in findings.matches]
    if not listings or (any(match.named for match in findings.matches) and not asked.photo):
        return asked, findings, []
    query, used = with_memory(asked, turn.preferences(asked.gift), listings, lexicon)
    avoided = {word for word in query.avoid if not all(fitting(x, Query(avoid=(word,)), lexicon) for x in listings)}
    used = [stated for stated in used if stated.topic != "avoid" or stated.value in avoided]
    if query != asked:
        findings = turn.search(query)
    return query, findings, used


def drop_unchecked_limits(turn: Turn, query: Query, before: Query | None = None) -> Query:
    """Drops the limits that the listings give no way to check, and says so in the reply."""
    query, remarks = split_unchecked_limits(turn, query)
    is_told_already = before and before.measures and before.measures == query.measures
    turn.say(" ".join(one for one in remarks if not (is_told_already and one == unchecked.LEFT_OUT)))
    return query


def split_unchecked_limits(turn: Turn, query: Query) -> tuple[Query, list[str]]:
    """The query without the limits that cannot be checked, and the remarks that say so."""
    if not (query.sizes or query.min_rating or query.measures or query.audience or query.superlative):
        return query, []
    listings = [match.listing for match in turn.search(Query(words=query.words, photo=query.photo)).matches]
    return unchecked.drop_limits(query, listings, lambda one: bool(turn.search(one).matches), turn.services.lexicon)


def ranked_for_shopper(turn: Turn, matches: list[Match], query: Query) -> list[tuple[Match, list[Reason]]]:
    return rank(RankingContext(matches, turn.preferences(query.gift), turn.personas.ethical_words), turn.persona, query)


def filters_of(turn: Turn, query: Query, matches: list[Match]) -> tuple[list[Filter], list[Filter]]:
    """The limits and the narrowings. `query` has what memory added to it, so that those can be taken off too."""
    lexicon = turn.services.lexicon
    limits = in_force(query, turn.currency, lexicon)
    return (limits, []) if query.photo else (limits, narrowings(matches, query, lexicon))


def offer_filters(turn: Turn, query: Query, matches: list[Match]) -> None:
    draft = turn.state.this_turn.draft
    draft.limits, draft.narrowings = filters_of(turn, query, matches)

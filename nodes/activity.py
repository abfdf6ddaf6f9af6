"""What a turn adds to the owner's report."""

from contextlib import suppress

from shopper.domain import commands as c
from shopper.domain.errors import StorageError
from shopper.domain.queries import Query
from shopper.domain.render import requests
from shopper.nodes.turn import Turn
from shopper.tools.agent.privacy import masked


def record_activity(turn: Turn) -> None:
    this_turn = turn.state.this_turn
    _note_searches(turn)
    if _was_not_understood(turn):
        turn.note("not_understood", turn.text)
    if _added_a_line(turn):
        turn.note("cart")
    if this_turn.activity and not any(isinstance(command, c.Forget) for command in this_turn.served):
        acts = [(kind, subject if kind == "opened" else masked(subject)) for kind, subject in this_turn.activity]
        with suppress(StorageError):  # the reply, which may be a receipt, matters more than the report
            turn.services.activity.record(turn.user, this_turn.persona, acts)


def _note_searches(turn: Turn) -> None:
    this_turn, queries = turn.state.this_turn, _queries_served(turn)
    for query in queries:
        if words := _words_of(query):
            turn.note("search", words)
    if any(isinstance(command, c.Refine) for command in this_turn.served):
        queries = [turn.query]
    has_found = this_turn.has_page or (this_turn.agent and this_turn.draft.products)
    if queries and not has_found and not this_turn.outages and _words_of(queries[-1]):
        last = queries[-1]
        with_limits = requests.request(last.replace(sort=None), turn.currency).replace("\\", "")
        turn.note("no_results", with_limits.lower() if last.limits else _words_of(last))


def _queries_served(turn: Turn) -> list[Query]:
    """A model may try several wordings for one request, so only its first counts."""
    this_turn = turn.state.this_turn
    queries = [command.query for command in this_turn.served if isinstance(command, c.Search)]
    for command in this_turn.served:
        if isinstance(command, c.SearchSet):
            queries += command.queries
    return queries[:1] if this_turn.agent else queries


def _added_a_line(turn: Turn) -> bool:
    before = turn.state.this_turn.undo.cart
    return before is not None and any(not any(map(line.is_same_item, before)) for line in turn.state.cart)


def _words_of(query: Query) -> str:
    return " ".join((query.words or query.need).lower().split())


def _was_not_understood(turn: Turn) -> bool:
    """An answer to a question for contact details is never reported: it may hold part of them."""
    this_turn = turn.state.this_turn
    if this_turn.answering.question and this_turn.answering.question.kind in ("email", "address"):
        return False
    return any(x == c.Chat() or (isinstance(x, c.Suggest) and (x.words or not x.guesses)) for x in this_turn.served)

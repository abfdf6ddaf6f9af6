"""If a message describes a problem or a person and asks for no product by name, the whole of it is the need."""

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.purposes import need_in

MIN_STORY_WORDS = 8

_FIRST_PERSON = frozenset(["i", "im", "ive", "my"])
_THIRD_PERSON = frozenset(["she", "he", "shes", "hes", "her", "his", "who"])


def as_story(clauses: list[Clause], commands: list[c.Command]) -> Commands:
    """Replaces `commands`, the clause-by-clause reading, or returns None if this rule does not apply."""
    command, *others = commands
    words = _words_of_a_story(clauses)
    if others or not words or not isinstance(command, c.Search | c.Browse) or command.query.need:
        return None
    query = command.query.replace(need=need_in(clauses))
    kinds = [span.text for clause in clauses for span in clause.tagged("KIND")]
    if kinds and clauses[0].utterance.view.finder.find(Query(words=kinds[0]), most=1).matches:
        return _search_for_the_kind(kinds[0], query, clauses)
    if kinds and _is_wanted(kinds[0], query, clauses):
        return None
    return [c.Search(query=query.replace(words=" ".join(words), is_only_a_need=True))]


def _search_for_the_kind(kind: str, query: Query, clauses: list[Clause]) -> Commands:
    """In "every trainer squeezes", the words beside the kind describe the problem and match no listing."""
    finder = clauses[0].utterance.view.finder
    if kind in query.words and _describes_a_problem(clauses) and finder.find(query, most=1).unmatched:
        return [c.Search(query=query.replace(words=kind))]
    return None


def _is_wanted(kind: str, query: Query, clauses: list[Clause]) -> bool:
    """After "my microwave died", only a microwave will do, even if the shop has none."""
    return f"my {kind}" in query.need or any(clause.says("wanting") for clause in clauses)


def _words_of_a_story(clauses: list[Clause]) -> list[str]:
    utterance = clauses[0].utterance
    if utterance.context.has_live_shops or len(utterance.message.split()) < MIN_STORY_WORDS:
        return []
    is_a_story = _describes_a_problem(clauses) or _describes_a_recipient(clauses)
    if not is_a_story or any(clause.has("NAME", "BRAND", "SORT", "SALE") for clause in clauses):
        return []
    words = [span.text for x in clauses for span in x.tagged("WORD") if span.text not in utterance.lexicon["vague"]]
    return words if len(words) > 1 else []


def _describes_a_problem(clauses: list[Clause]) -> bool:
    opener = [word for clause in clauses for word in clause.core][:1]
    return not _FIRST_PERSON.isdisjoint(opener) and not any(x.says("wanting") or x.says("request") for x in clauses)


def _describes_a_recipient(clauses: list[Clause]) -> bool:
    return clauses[0].utterance.gift and any(_THIRD_PERSON.intersection(clause.words) for clause in clauses)

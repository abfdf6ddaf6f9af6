"""A trouble or a person is told of, and nothing is asked for by name: the whole message is then the need."""

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.purposes import need_in
from shopper.tools.language.wanted import names_a_kind

SHORTEST_STORY = 8  # words

_OF_ONESELF = frozenset(["i", "im", "ive", "my"])
_OF_ANOTHER = frozenset(["she", "he", "shes", "hes", "her", "his", "who"])


def as_story(clauses: list[Clause], commands: list[c.Command]) -> Commands:
    """`commands` are what the message would mean with no regard to this rule."""
    setting, [command, *others] = clauses[0].setting, commands
    if others or not isinstance(command, c.Search | c.Browse) or command.query.need or setting.scene.open_range:
        return None
    words = [span.text for x in clauses for span in x.tagged("WORD") if span.text not in setting.lexicon["vague"]]
    is_too_short = len(words) < 2 or len(setting.message.split()) < SHORTEST_STORY
    if is_too_short or any(clause.has("NAME", "BRAND", "SORT", "SALE") for clause in clauses):
        return None
    query = command.query.but(need=need_in(clauses))
    only_a_need: list[c.Command] = [c.Search(query=query.but(words=" ".join(words), is_only_a_need=True))]
    if not _is_a_trouble(clauses) and not _is_of_someone(clauses):
        return None
    if not any(map(names_a_kind, clauses)):
        return only_a_need
    kind = next((span.text for clause in clauses for span in clause.tagged("KIND")), "")
    finder = setting.view.finder
    if not finder.find(Query(words=kind), most=1).matches:
        is_wanted = f"my {kind}" in query.need or any(x.says("wanting") for x in clauses)  # "my microwave died"
        return None if is_wanted else only_a_need
    is_garbled = kind in query.words and bool(finder.find(query, most=1).unmatched)  # "every trainer squeezes"
    is_all = is_garbled or query.words == kind
    return [c.Search(query=query.but(words=kind))] if is_all and _is_a_trouble(clauses) else None


def _is_a_trouble(clauses: list[Clause]) -> bool:
    opener = [word for clause in clauses for word in clause.core][:1]
    return not _OF_ONESELF.isdisjoint(opener) and not any(x.says("wanting") or x.says("request") for x in clauses)


def _is_of_someone(clauses: list[Clause]) -> bool:
    return clauses[0].setting.gift and any(_OF_ANOTHER.intersection(clause.words) for clause in clauses)

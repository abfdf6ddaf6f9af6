"""A trouble or a person is told of, and nothing is asked for by name: the whole message is then the need."""

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.purposes import need_in

MIN_STORY_WORDS = 8  # words

_OF_ONESELF = frozenset(["i", "im", "ive", "my"])
_OF_ANOTHER = frozenset(["she", "he", "shes", "hes", "her", "his", "who"])


def as_story(clauses: list[Clause], commands: list[c.Command]) -> Commands:
    """`commands` are what the message would mean with no regard to this rule."""
    [command, *others], words = commands, _words_of_a_story(clauses)
    if others or not words or not isinstance(command, c.Search | c.Browse) or command.query.need:
        return None
    query, finder = command.query.replace(need=need_in(clauses)), clauses[0].setting.view.finder
    kind = next((span.text for clause in clauses for span in clause.tagged("KIND")), "")
    if kind and finder.find(Query(words=kind), most=1).matches:
        is_garbled = kind in query.words and bool(finder.find(query, most=1).unmatched)  # "every trainer squeezes"
        return [c.Search(query=query.replace(words=kind))] if is_garbled and _is_a_trouble(clauses) else None
    if kind and (f"my {kind}" in query.need or any(x.says("wanting") for x in clauses)):  # "my microwave died"
        return None
    return [c.Search(query=query.replace(words=" ".join(words), is_only_a_need=True))]


def _words_of_a_story(clauses: list[Clause]) -> list[str]:
    setting = clauses[0].setting
    if setting.scene.open_range or len(setting.message.split()) < MIN_STORY_WORDS:
        return []
    if any(x.has("NAME", "BRAND", "SORT", "SALE") for x in clauses) or not (
        _is_a_trouble(clauses) or _is_of_someone(clauses)
    ):
        return []
    words = [span.text for x in clauses for span in x.tagged("WORD") if span.text not in setting.lexicon["vague"]]
    return words if len(words) > 1 else []


def _is_a_trouble(clauses: list[Clause]) -> bool:
    opener = [word for clause in clauses for word in clause.core][:1]
    return not _OF_ONESELF.isdisjoint(opener) and not any(x.says("wanting") or x.says("request") for x in clauses)


def _is_of_someone(clauses: list[Clause]) -> bool:
    return clauses[0].setting.gift and any(_OF_ANOTHER.intersection(clause.words) for clause in clauses)

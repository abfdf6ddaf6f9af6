"""Whether a message gives ground for an act: a step that changes the cart, an order or what is remembered."""

from functools import cache

from shopper.domain import commands as c
from shopper.domain.phrases import Phrases
from shopper.tools.language.clause import Clause
from shopper.tools.language.cues import read_cues
from shopper.tools.language.lexicon import language_data

ACTS = ("add", "change", "remove", "checkout", "cancel", "save", "reject", "remember", "forget", "retake", "contact")
_MUST_BE_MEANT = ("add", "checkout")


@cache
def _cues(name: str) -> Phrases:
    return Phrases({phrase.strip(): name for phrase in language_data("grounds")[name].split(",")})


def mentions(clause: Clause, name: str) -> bool:
    return bool(_cues(name).meanings_in(clause.own_words))


def asks_for(clause: Clause, act: str) -> bool:
    """The clause has a phrase for the act, and neither denies it nor merely asks about it."""
    words = clause.own_words
    place = next((place for place in range(len(words)) if _cues(act).at(words, place)[0]), None)
    if place is None or clause.is_question or _cues("denial").meanings_in(words[:place]):
        return False
    if act == "add" and not (clause.is_definite or clause.core[0] in read_cues()["order_verb"]):
        return False  # "I want to buy a helmet" is a search
    if act == "add" and mentions(clause, "remove") and not mentions(clause, "swap"):
        return False  # "put it back"
    return act not in _MUST_BE_MEANT or clause.is_meant


def ground_for(act: str, clauses: list[Clause], builtin: list[c.Command]) -> list[Clause]:
    """The clauses that ask for the act. Without one, the built-in interpreter's agreement is ground too."""
    asking = [clause for clause in clauses if clause.core and asks_for(clause, act)]
    return asking or (clauses if any(command.do == act for command in builtin) else [])

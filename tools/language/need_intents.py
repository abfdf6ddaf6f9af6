"""Reads a clause as a need, which says what a product is for and does not name it."""

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.domain.words import phrase, tokens
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.query_parser import limits_in, names_a_kind, words_in
from shopper.tools.language.spans import at

MAX_NEED_WORDS = 12  # describing words; more are a product's specification


def describes_a_need(clause: Clause) -> bool:
    """ "something to carry my laptop" asks for no laptop."""
    lexicon, spans = clause.setting.lexicon, clause.plain
    for place, span in enumerate(spans):
        if span.tag == "KIND":
            purpose = any(earlier.tag == "WORD" for earlier in spans[:place]) and {
                "to",
                "that",
                "can",
                "could",
                "would",
                "will",
            } & {*clause.words}
            return at(spans, place - 1).text == "my" and bool(purpose) and "what" in clause.words
        if span.text in lexicon["placeholder"] - {"what"}:
            rest = [later for later in spans[place + 1 :] if later.tag != "WORD"]
            return (
                bool(rest)
                and rest[0].text in ("to", "for", "that", "thatll", "which", "i", "so", "we", "where")
                and (bool(words_in(clause)) or clause.core[-1] in ("on", "in", "with"))
            )
    return False


def need(clause: Clause, whole: bool = False) -> Commands:
    """With `whole`, the need is told by the whole message."""
    if _asks_by_name(clause) or len(words_in(clause).split()) > MAX_NEED_WORDS:
        return None
    if names_a_kind(clause) and not describes_a_need(clause) and "my" not in clause.words and "to" not in clause.words:
        return None
    if not describes_a_need(clause) and not clause.says("in_need"):
        return None
    told = [span for span in clause.plain if span.tag in ("WORD", "KIND", "idle", "not")]
    if not any(span.tag in ("WORD", "KIND") for span in told) and not describes_a_need(clause):
        return None
    limits = limits_in(clause)
    purpose = " ".join(span.text for span in told)
    if whole or (
        not names_a_kind(clause) and sum(span.tag == "WORD" for span in told) < 3 and not clause.setting.names
    ):  # "anything to close it off?"
        purpose = " ".join(word for word in tokens(clause.setting.message) if word.isalpha())
    limits = limits.replace(avoid=_firmly_refused(clause, limits))
    return [c.Search(query=limits.replace(need=purpose, words=words_in(clause), is_only_a_need=True))]


def _asks_by_name(clause: Clause) -> bool:
    """ "find me some bedding" names a thing, and "what have you got for indoors" a shelf."""
    spans, shelves = clause.plain, {phrase(name) for name in clause.setting.view.vocabulary.categories}
    words = [
        place
        for place, span in enumerate(spans)
        if span.tag in ("WORD", "KIND") and span.text not in clause.setting.lexicon["vague"]
    ]
    named = (
        len(words) == 1
        and at(spans, words[0] - 1).text in ("a", "an", "some", "any", "in", "of")
        and not describes_a_need(clause)
    )
    return named or (len(words) < 2 and any(phrase(span.text) in shelves for span in spans))


def _firmly_refused(clause: Clause, limits: Query) -> tuple[str, ...]:
    """In "so I don't get cold", the cold is the need and no exclusion."""
    loose = {span.text for span in clause.plain if span.tag in ("WORD", "KIND")}
    return tuple(word for word in limits.avoid if word not in loose or clause.says("material"))

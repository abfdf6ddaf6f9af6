"""Reads a clause as a need, which says what a product is for and does not name it."""

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.domain.words import phrase, tokens
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.query_parser import limits_in, names_a_kind, words_in
from shopper.tools.language.spans import span_at

MAX_NEED_WORDS = 12  # with more describing words, it is a product's specification


def describes_a_need(clause: Clause) -> bool:
    """True for "something to carry my laptop", which asks for no laptop."""
    for index, span in enumerate(clause.plain):
        if span.tag == "KIND":
            return _asks_what_suits_own_thing(clause, index)
        if span.text in clause.lexicon["placeholder"] - {"what"}:
            return _purpose_follows(clause, index)
    return False


def _asks_what_suits_own_thing(clause: Clause, kind: int) -> bool:
    """As in "what can protect my laptop?"."""
    has_a_verb = any(span.tag == "WORD" for span in clause.plain[:kind])
    has_a_purpose = has_a_verb and clause.has_word("to", "that", "can", "could", "would", "will")
    return span_at(clause.plain, kind - 1).text == "my" and has_a_purpose and "what" in clause.words


def _purpose_follows(clause: Clause, placeholder: int) -> bool:
    link = next((span.text for span in clause.plain[placeholder + 1 :] if span.tag != "WORD"), "")
    if link not in ("to", "for", "that", "thatll", "which", "i", "so", "we", "where"):
        return False
    return bool(words_in(clause)) or clause.core[-1] in ("on", "in", "with")  # "something to sit on"


def need(clause: Clause, whole: bool = False) -> Commands:
    """With `whole`, the entire message describes the need."""
    words = words_in(clause)
    if _asks_by_name(clause) or len(words.split()) > MAX_NEED_WORDS:
        return None
    if not describes_a_need(clause) and not _states_a_problem(clause):
        return None
    if whole or _says_too_little(clause):
        purpose = " ".join(word for word in tokens(clause.utterance.message) if word.isalpha())
    else:
        purpose = " ".join(span.text for span in clause.plain if span.tag in ("WORD", "KIND", "idle", "not"))
    limits = limits_in(clause)
    query = limits.replace(need=purpose, words=words, is_only_a_need=True, avoid=_firmly_refused(clause, limits))
    return [c.Search(query=query)]


def _states_a_problem(clause: Clause) -> bool:
    if names_a_kind(clause) and not clause.has_word("my", "to"):
        return False
    return clause.says("in_need") and any(span.tag in ("WORD", "KIND") for span in clause.plain)


def _says_too_little(clause: Clause) -> bool:
    """As "anything to close it off?" does, without the rest of its message."""
    word_count = sum(span.tag == "WORD" for span in clause.plain)
    return word_count < 3 and not names_a_kind(clause) and not clause.utterance.names


def _asks_by_name(clause: Clause) -> bool:
    """Whether it names a thing, as in "find me some bedding", or a category, as in "what have you got for indoors"."""
    spans = clause.plain
    vague = clause.lexicon["vague"]
    nouns = [n for n, span in enumerate(spans) if span.tag in ("WORD", "KIND") and span.text not in vague]
    if len(nouns) > 1:
        return False
    has_an_article = any(span_at(spans, n - 1).text in ("a", "an", "some", "any", "in", "of") for n in nouns)
    if has_an_article and not describes_a_need(clause):
        return True
    categories = {phrase(name) for name in clause.utterance.view.vocabulary.categories}
    return any(phrase(span.text) in categories for span in spans)


def _firmly_refused(clause: Clause, limits: Query) -> tuple[str, ...]:
    """The exclusions that stand. In "so I don't get cold", the cold is the need and excludes nothing."""
    loose = {span.text for span in clause.plain if span.tag in ("WORD", "KIND")}
    return tuple(word for word in limits.avoid if word not in loose or clause.says("material"))

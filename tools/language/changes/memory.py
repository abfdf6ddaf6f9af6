"""Parses a clause as a request to forget. Nothing is forgotten unless the clause asks for exactly that."""

from typing import cast

from shopper.domain import commands as c
from shopper.tools.language.changes.grammar import exception_start, grammar, tags_of
from shopper.tools.language.changes.mentions import NOUNS
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import TaggedSpan, span_at

_VERBS = {"forget", "remove", "unsave", "erase"}
_THINGS = ("BRAND", "COLOR", "KIND", "NAME", "SIZE")
_OF_THE_SHOPPER = {"email", "address", "persona", "saved", "history", "avoid"}  # the others may be limits of a search


def memory_reading(clause: Clause) -> Commands:
    tokens = grammar("memory").tokens(clause)
    if clause.context.gate == "erase" and clause.says("sparing") and (spared := _topics(tokens)):
        return [c.Forget(everything=True, keep=spared)]
    verb = next((index for index, token in enumerate(tokens) if token.tag in _VERBS), None)
    if verb is None:
        return _without_a_verb(tokens, clause)
    before = tags_of(tokens[:verb])
    is_denied = "deny" in before or "not" in clause.words[:3]
    if (is_denied or "hedge" in before) and _asks_for_a_copy(tokens[verb:], clause):
        return _without_a_verb(tokens, clause)
    return _with_a_verb(tokens, clause, is_denied)


def _with_a_verb(tokens: list[TaggedSpan], clause: Clause, is_denied: bool) -> Commands:
    if not (forget := _forget(tokens, clause)):
        return None
    if is_denied:
        states_something = clause.has("SIZE", "COLOR", "BRAND", "PRICE", "N") or clause.says("material")
        return None if states_something else [c.Chat(about="kept")]  # "don't forget that I'm a large"
    if clause.is_question or clause.says("conditional"):
        return [c.Chat(about="how_to_forget")]
    return _forget_or_suggest(forget, tokens, clause)


def _without_a_verb(tokens: list[TaggedSpan], clause: Clause) -> Commands:
    if clause.first_word in ("keep", "remember") and _is_only_a_topic(tokens):
        return [c.Chat(about="kept")]
    return [c.Recall(export=True)] if _asks_for_a_copy(tokens, clause) else None


def _forget_or_suggest(forget: c.Forget, tokens: list[TaggedSpan], clause: Clause) -> list[c.Command]:
    if not forget.everything and not tags_of(tokens).isdisjoint(("except", "all_but")):
        return [c.Suggest(words=clause.text)]
    if any(token.tag in ("WORD", "hedge", "deny", "PRICE") and not _is_known(token) for token in tokens):
        return [c.Suggest(guesses=(forget,), words=clause.text)]
    context = clause.context
    lifts = (
        context.phase == "search" and context.query and "budget" in forget.topics and "price" in context.query.limits
    )
    return [forget, c.Refine(drop=("price",))] if lifts else [forget]


def _is_only_a_topic(tokens: list[TaggedSpan]) -> bool:
    return "my" in tags_of(tokens) and bool(_topics(tokens)) and tags_of(tokens).isdisjoint((*_THINGS, "N", "PRICE"))


def _asks_for_a_copy(tokens: list[TaggedSpan], clause: Clause) -> bool:
    is_personal = "my" in tags_of(tokens) or not {"you", "me"}.isdisjoint(clause.words[2:])
    return {"export", "data"} <= tags_of(tokens) and is_personal


def _forget(tokens: list[TaggedSpan], clause: Clause) -> c.Forget | None:
    end = exception_start(tokens)
    cues = tags_of(tokens[: end + 1])
    topics = _topics(tokens[:end])
    things = [token.text for token in tokens[:end] if token.tag in _THINGS or _is_a_thing(token)]
    if cues & {"data", "me", "erase", "every", "all_but"} and not topics and not things:
        spared = _topics(tokens[end:])
        return None if _empties_the_cart(cues, spared, clause) else c.Forget(everything=True, keep=spared)
    if span_at(tokens, 1).tag == "me":  # "drop me an email"
        return None
    if "saved" in topics or "unsave" in cues:
        return _unsave(tokens, clause)
    return _forget_preferences(topics, things, cues, clause)


def _forget_preferences(
    topics: tuple[c.Memory, ...], things: list[str], cues: set[str], clause: Clause
) -> c.Forget | None:
    names_a_topic = topics and _is_the_shoppers(topics, cues, clause)
    names_a_statement = things and clause.says("stated")
    if not names_a_topic and not names_a_statement:
        return None
    is_singular = "every" not in cues and clause.has_word("size", "budget")
    return c.Forget(words=" ".join(things), topics=topics, just_one=is_singular)


def _empties_the_cart(cues: set[str], spared: tuple[c.Memory, ...], clause: Clause) -> bool:
    """Unlike "forget everything", "remove everything" is about the cart if there is one."""
    has_a_cart = bool(clause.context.cart) and not spared
    return cues.isdisjoint(("data", "forget", "erase")) and ("me" in cues or has_a_cart)


def _is_the_shoppers(topics: tuple[c.Memory, ...], cues: set[str], clause: Clause) -> bool:
    has_no_search = "forget" in cues and not clause.context.query
    return "my" in cues or not _OF_THE_SHOPPER.isdisjoint(topics) or has_no_search


def _unsave(tokens: list[TaggedSpan], clause: Clause) -> c.Forget:
    """All favourites are removed only for "all of them", or if the list itself is the object."""
    positions = tuple(position for token in tokens if token.tag == "POSITION" for position in token.value)
    name = " ".join(token.text for token in tokens if token.tag in NOUNS)
    takes_one_out = "unsave" in tags_of(tokens) or not {"from", "off", "out", "one", "it"}.isdisjoint(clause.words[1:])
    if not positions and not name and ("every" in tags_of(tokens) or not takes_one_out):
        return c.Forget(topics=("saved",))
    ref = c.Ref(positions=positions, name="" if positions else name)
    is_any = not ref and not clause.says("pronoun")  # "remove one of them": the shopper is asked which
    return c.Forget(topics=("saved",), ref=ref.replace(other=is_any))


def _topics(tokens: list[TaggedSpan]) -> tuple[c.Memory, ...]:
    words = [word for token in tokens if token.tag != "NAME" for word in token.words]
    found = []
    index = 0
    while index < len(words):
        length, topic = read_cues().topics.at(words, index)
        if topic:
            found.append(topic)
        index += length or 1
    if len(found) > 1 and "saved" in words:
        found.remove("saved")  # "my saved address"
    return cast("tuple[c.Memory, ...]", tuple(dict.fromkeys(found)))


def _is_a_thing(token: TaggedSpan) -> bool:
    return token.text in read_cues()["material"] or token.text in read_cues()["body"]


def _is_known(token: TaggedSpan) -> bool:
    return _is_a_thing(token) or token.text in read_cues().topics

"""Parses a clause as a request to cancel, repeat or readdress orders. Each leads to a question or to a quote."""

import re
from itertools import groupby, pairwise

from shopper.domain import commands as c
from shopper.tools.language.changes.grammar import grammar, tags_of
from shopper.tools.language.changes.mentions import NOUNS
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.spans import TaggedSpan, span_at

MAX_POSITION = 10
MIN_ID_LENGTH = 7  # without the word "order". A shorter one may be a size, such as "158cm"
_ORDER_ID = re.compile(r"\b(?!\d+(?:st|nd|rd|th|am|pm)\b)(?=[a-z\d-]*\d)[a-z\d-]{3,}\b|\b[a-z]{10}\b", re.IGNORECASE)
_AFTER_ORDER = re.compile(r"\border (?:number |no\.? |id )?#?([a-z]{3,})\b", re.IGNORECASE)
_ORDERS = {"order", "orders", "order_before"}
_POSITIONS = {"first": (1,), "last": (-1,), "order_before": (-2,), "one_before": (-2,)}
_NO_INSTRUCTION = {"ask", "hedge", "deny"}


def order_reading(clause: Clause, before: Clause | None) -> Commands:
    """The previous clause may say which order is meant."""
    tokens = [token for token in grammar("orders").tokens(clause) if token.tag != "the"]
    cues = tags_of(tokens)
    ref = order_ref(tokens, clause)
    mentioned = order_in(before) if before and cues & {"cancel", "reorder"} else None
    if "reorder" in cues:
        return _reorder(clause, tokens, ref, bool(cues & _ORDERS) or mentioned is not None)
    if answer := _answer(clause, tokens, ref):
        return answer
    if "readdress" in cues and cues & _ORDERS and cues.isdisjoint(("deny", "ask", "cancel")):
        return [c.Contact(renew="address", order=ref)]
    return _cancellation(clause, tokens, ref, mentioned)


def _cancellation(clause: Clause, tokens: list[TaggedSpan], ref: c.OrderRef, mentioned: c.OrderRef | None) -> Commands:
    cues = tags_of(tokens)
    is_about_an_order = cues & _ORDERS or mentioned is not None or ref.ids or _looks_at_orders(clause)
    if not is_about_an_order or not _takes_something_back(cues, ref, clause):
        return None
    if mentioned and not ref and cues.isdisjoint(_NO_INSTRUCTION) and not clause.is_question:
        return [c.CancelOrder(order=mentioned)]
    return _cancel(clause, tokens, ref)


def _looks_at_orders(clause: Clause) -> bool:
    return clause.context.in_view == "orders" and not clause.context.cart


def _takes_something_back(cues: set[str], ref: c.OrderRef, clause: Clause) -> bool:
    takes_a_part = "remove" in cues and not clause.context.cart and bool(ref.names or cues & _ORDERS)
    return "cancel" in cues or takes_a_part


def _answer(clause: Clause, tokens: list[TaggedSpan], ref: c.OrderRef) -> Commands:
    """While an order question is open, "the first one" or "both" moves it to those orders."""
    gate = clause.context.gate
    says_more = (
        (clause.says("order_verb") and "the" not in clause.words)
        or clause.says("asking")
        or len(clause.tagged("WORD")) > 2
    )
    if gate not in ("cancel", "readdress") or not ref or says_more or tags_of(tokens) & {"cancel", *_NO_INSTRUCTION}:
        return None
    return [c.CancelOrder(order=ref) if gate == "cancel" else c.Readdress(order=ref)]


def _cancel(clause: Clause, tokens: list[TaggedSpan], ref: c.OrderRef) -> Commands:
    cues = tags_of(tokens)
    verb = next(index for index, token in enumerate(tokens) if token.tag in ("cancel", "remove"))
    start = max((index + 1 for index in range(verb) if tokens[index].tag in ("and", ",")), default=0)
    before, after = tags_of(tokens[start:verb]), span_at(tokens, verb + 1)
    if start and (own := order_ref(tokens[start:], clause)):  # "keep the stool, but cancel the jacket"
        tokens = tokens[start:]
        verb -= start
        ref = own
    if before & {"deny", "keep"}:
        return [c.Chat(about="kept")]
    if before & _NO_INSTRUCTION or clause.is_question or clause.says("conditional"):
        return [c.Chat(about="how_to_cancel")]
    if _is_of_no_placed_order(cues, ref, tokens[verb], clause):
        return None
    if clause.context.gate == "order" and not ref:
        return [c.No()]
    return [c.CancelOrder(order=ref, only_named=_names_a_part(tokens, ref), quantity=_count(after, ref))]


def _is_of_no_placed_order(cues: set[str], ref: c.OrderRef, verb: TaggedSpan, clause: Clause) -> bool:
    context = clause.context
    if ref:
        return bool(context.cart and ref.names) and "from" in cues  # until it is placed, "my order" is the cart
    return context.gate != "order" and cues.isdisjoint(_ORDERS) and ("WORD" in cues or verb.text == "undo")


def _count(token: TaggedSpan, ref: c.OrderRef) -> int | None:
    if not ref.names:
        return None
    if token.tag in ("N", "QUANTITY"):
        return int(token.value)
    return 1 if token.tag == "one" else None


def _reorder(clause: Clause, tokens: list[TaggedSpan], ref: c.OrderRef, is_of_an_order: bool) -> Commands:
    is_of_an_order = is_of_an_order or clause.says("earlier_order")
    if not (is_of_an_order or _implies_an_order(clause, ref)) or _only_mentions_reordering(clause, tags_of(tokens)):
        return None
    left = [token.text for token in tokens if token.tag in ("WORD", "SIZE", "COLOR", "PRICE", "QUANTITY")]
    reorder = c.Reorder(order=ref.replace(every=False), only_named=_names_a_part(tokens, ref))
    if all(word in clause.lexicon.idle or word.upper() in ref.ids for word in left):
        return [reorder]
    return [c.Suggest(guesses=(reorder,), words=clause.text)] if is_of_an_order else None


def _implies_an_order(clause: Clause, ref: c.OrderRef) -> bool:
    """With something in the cart, a bare "same again" means one more of that."""
    context = clause.context
    return not context.cart and (bool(ref.names) or "same" in clause.words or context.in_view == "orders")


def _only_mentions_reordering(clause: Clause, cues: set[str]) -> bool:
    is_a_reason = clause.says("because") and "same" not in clause.words
    return is_a_reason or clause.is_question or bool(cues & {"keep", "remove", "address", "hedge", "deny"})


def _names_a_part(tokens: list[TaggedSpan], ref: c.OrderRef) -> bool:
    """True for "the gloves in my order". Both "the gloves order" and "the order with the gloves" mean all of it."""
    if not ref.names or ref.other:
        return False
    if "remove" in tags_of(tokens):
        return True
    start = next(index for index, token in enumerate(tokens) if token.tag in NOUNS)
    after = next((token.tag for token in tokens[start:] if token.tag not in NOUNS), "")
    is_described = any(
        x.tag in (*_ORDERS, "one") and y.tag in ("with", "from") and (x.text, y.text) != ("one", "of")
        for x, y in pairwise(tokens[:start])
    )
    return after not in (*_ORDERS, "one") and not is_described


def order_ref(tokens: list[TaggedSpan], clause: Clause) -> c.OrderRef:
    """What stands after "except", "keep" or a comma counts only if nothing before it points at an order."""
    end = next((index for index, token in enumerate(tokens) if token.tag in ("except", "all_but", "keep")), len(tokens))
    pieces = [list(piece) for is_comma, piece in groupby(tokens[:end], lambda token: token.tag == ",") if not is_comma]
    ref = next(filter(None, (_pointed_at(piece, clause) for piece in pieces)), c.OrderRef())
    spared = _pointed_at(tokens[end + 1 :], clause)
    return spared.replace(other=not spared.other) if spared and not ref.replace(every=False) else ref


def _pointed_at(tokens: list[TaggedSpan], clause: Clause) -> c.OrderRef:
    cues = tags_of(tokens)
    ids = _ids(tokens, clause)
    runs = groupby(tokens, lambda token: token.tag in NOUNS)
    names = tuple(" ".join(token.text for token in run) for is_a_name, run in runs if is_a_name)
    if "and" not in cues:
        names = names[:1]
    positions = [position for token in tokens for position in _positions(token)]
    if not positions and not names and cues.isdisjoint(("every", "both", "orders")):
        positions = [int(token.value) for token in tokens if token.tag == "N" and 0 < token.value <= MAX_POSITION]
    every = not cues.isdisjoint(("every", "both", "orders")) and not positions
    unique = tuple(dict.fromkeys(positions))
    return c.OrderRef(ids=ids, positions=unique, names=() if ids else names, every=every, other="other" in cues)


def _positions(token: TaggedSpan) -> tuple[int, ...]:
    return tuple(token.value) if token.tag == "POSITION" else _POSITIONS.get(token.tag, ())


def _ids(tokens: list[TaggedSpan], clause: Clause) -> tuple[str, ...]:
    """Order ids come from the message as typed, since splitting it into words may alter them."""
    utterance = clause.utterance
    said = {utterance.typed.get(word, word) for token in tokens if token.tag != "NAME" for word in token.words}
    is_announced = not _ORDERS.isdisjoint(clause.words)
    found = [
        word.lower() for word in _ORDER_ID.findall(utterance.message) if is_announced or len(word) >= MIN_ID_LENGTH
    ]
    found += [word.lower() for word in _AFTER_ORDER.findall(utterance.message) if word.lower() not in found]
    return tuple(word.upper() for word in found if word in said and not utterance.lexicon.is_english(word))


def order_in(clause: Clause) -> c.OrderRef | None:
    """The orders that a clause refers to, if any."""
    tokens = grammar("orders").tokens(clause)
    ref = order_ref(tokens, clause)
    return ref if tags_of(tokens) & _ORDERS or ref.ids else None

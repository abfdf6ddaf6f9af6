"""Reads a request for several things, each with its own limits or under one total."""

from decimal import Decimal
from itertools import pairwise

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.domain.words import phrase, term
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.purposes import with_purpose
from shopper.tools.language.query_parser import limits_in, query_in
from shopper.tools.language.spans import TaggedSpan
from shopper.tools.language.thing_lists import ARTICLES, is_among, kind_of, parts_of, wanted_among

MAX_THINGS = 8

_STARTS_A_THING = (*ARTICLES, "need", "want")
_BUNDLES = ("bundle", "basket", "box", "pack", "mix", "assortment")


def as_set(clauses: list[Clause], commands: list[c.Command]) -> Commands:
    """Replaces `commands`, the clause-by-clause reading, or returns None if this rule does not apply."""
    if sum(span.tag == "KIND" for clause in clauses for span in clause.plain) < 2:
        return None
    if any(x.says("dropping") for x in clauses) or not all(_may_be_replaced(x, clauses) for x in commands):
        return None
    by_clause = list(map(parts_of, clauses))
    wanted = wanted_among(by_clause)
    if not _are_different_things(wanted) or _is_one_product(wanted, clauses):
        return None
    parts = [part for own in by_clause for part in own]
    return [_search_set(clauses, parts, wanted)]


def _are_different_things(wanted: list[Clause]) -> bool:
    kinds = {phrase(kind_of(part).text) for part in wanted}
    return len(kinds) == len(wanted) and 1 < len(wanted) <= MAX_THINGS


def _search_set(clauses: list[Clause], parts: list[Clause], wanted: list[Clause]) -> c.SearchSet:
    price = _shared_price(parts, wanted)
    total = _total(price, wanted, clauses)
    shared = _shared(parts, wanted, price if total is None else None)
    own = [_for_the_sport(_query_for(part, price), wanted) for part in wanted]
    queries = [shared.refined(one).replace(hints=f"{one.hints} {shared.hints}".strip()) for one in own]
    return c.SearchSet(queries=tuple(queries), total=total)


def _may_be_replaced(command: c.Command, clauses: list[Clause]) -> bool:
    if isinstance(command, c.Suggest):  # "put together a backpack and a jacket" adds nothing yet
        is_of_the_cart = any(clause.has("cart") or "add" in clause.words for clause in clauses)
        return not is_of_the_cart and all(isinstance(guess, c.Add) for guess in command.guesses)
    if isinstance(command, c.Remember):
        is_lasting = any(clause.says("lasting") for clause in clauses)
        return not is_lasting and all(one.topic == "budget" for one in command.preferences)
    return isinstance(command, c.Search | c.Refine | c.Browse | c.Chat | c.Greet | c.ShowCart)


def _is_one_product(wanted: list[Clause], clauses: list[Clause]) -> bool:
    """As in "a basket of crackers and cheese", or "shampoo and conditioner" if one title has both."""
    if any(word in _BUNDLES and then == "of" for word, then in pairwise(wanted[0].words)):
        return True
    utterance = wanted[0].utterance
    kinds = [kind_of(part).text for part in wanted]
    if utterance.context.has_live_shops:
        return False
    if not any(utterance.view.finder.find(Query(words=kind), most=1).matches for kind in kinds):
        return True  # none of them is sold, so there is no set to show
    are_listed_separately = all(part.words[0] in ARTICLES for part in wanted[1:]) or any(
        x.says("in_total") for x in clauses
    )
    return not are_listed_separately and utterance.view.reader.names_all([phrase(kind) for kind in kinds])


def _shared_price(parts: list[Clause], wanted: list[Clause]) -> TaggedSpan | None:
    """A price that is about all the things, and not about the one beside it."""
    prices = [(part, span) for part in parts for span in part.tagged("PRICE")]
    for part, span in prices:
        if not is_among(part, wanted) or part.says("in_total") or part.says("for_each"):
            return span
        leads = part is wanted[0] and part.plain.index(span) < part.plain.index(kind_of(part))
        ends_them_all = part is wanted[-1] and (len(wanted) > 2 or part.words[0] not in ARTICLES)
        if len(prices) == 1 and (leads or ends_them_all):
            return span
    return None


def _total(price: TaggedSpan | None, wanted: list[Clause], clauses: list[Clause]) -> Decimal | None:
    if price is None or any(clause.says("for_each") for clause in clauses):
        return None
    are_all_plural = all(kind_of(part).text.endswith("s") for part in wanted)  # "jackets and gloves under $100"
    is_a_total = not are_all_plural or any(clause.says("in_total") or clause.says("collection") for clause in clauses)
    return price.value.max_price if is_a_total else None


def _shared(parts: list[Clause], wanted: list[Clause], price: TaggedSpan | None) -> Query:
    """What is said outside the list applies to all of it: "going camping", "for a guy", "all in black"."""
    shared = price.value if price else Query()
    first = wanted[0]
    spans = first.plain[: _start_of(first.plain)]
    for part in parts:
        if not is_among(part, wanted):
            shared = shared.refined(limits_in(part).without("price"))
            spans += part.plain
    audience = first.utterance.lexicon.terms("audience")
    words = [span.text for span in spans if span.tag == "WORD" and span.text not in read_cues()["collection"]]
    hints = [word for word in words if first.utterance.is_in_a_name(word) and audience.isdisjoint(phrase(word))]
    return shared.replace(hints=" ".join(hints))


def _query_for(part: Clause, shared_price: TaggedSpan | None) -> Query:
    spans = [span for span in part.plain if span is not shared_price and span.text not in read_cues()["collection"]]
    own = part.part(spans[_start_of(spans) :])
    return with_purpose(c.Search(query=query_in(own)), [own]).query


def _for_the_sport(query: Query, wanted: list[Clause]) -> Query:
    """The bindings of "snowboard boots and bindings" are not for skis."""
    utterance = wanted[0].utterance
    firsts = {phrase(kind_of(part).text)[0] for part in wanted}
    sports = [sport for sport in utterance.lexicon["activity"] if term(sport) in firsts]
    if len(sports) != 1 or " " in query.words or phrase(query.words) == phrase(sports[0]):
        return query
    narrower = query.replace(words=f"{sports[0]} {query.words}")
    found = utterance.view.finder.find(narrower, most=1)
    return narrower if found.matches and not found.unmatched else query


def _start_of(spans: list[TaggedSpan]) -> int:
    kind = next(index for index, span in enumerate(spans) if span.tag == "KIND")
    return max((index for index, span in enumerate(spans[:kind]) if span.text in _STARTS_A_THING), default=0)

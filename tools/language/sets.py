"""Reads a request for several things, each with its own limits or under one total."""

from decimal import Decimal
from itertools import pairwise

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.purposes import with_purpose
from shopper.tools.language.spans import Span
from shopper.tools.language.wanted import limits_in, query_in

MAX_THINGS = 8

_BETWEEN_THINGS = (",", "and", "plus", "+", ":", ";", "also", "&")
_ARTICLES = ("a", "an", "some")
_NOT_WANTED_AFTER = ("my", "our", "his", "her", "for", "with", "to", "in", "on", "have", "has", "fits", "fit", "the")


def as_set(clauses: list[Clause], commands: list[c.Command]) -> Commands:
    if sum(span.tag == "KIND" for clause in clauses for span in clause.plain) < 2:
        return None
    if not all(_may_be_replaced(command, clauses) for command in commands):
        return None
    parts = [part for clause in clauses for part in _parts(clause)]
    wanted = [part for place, part in enumerate(parts) if _is_wanted(part, parts[:place])]
    kinds = {phrase(part.tagged("KIND")[-1].text) for part in wanted}
    if not 1 < len(kinds) == len(wanted) <= MAX_THINGS or any(clause.says("dropping") for clause in clauses):
        return None
    if _is_one_bundle(wanted[0]) or not any(_is_sold(part.tagged("KIND")[-1], part) for part in wanted):
        return None
    price = _shared_price(parts, wanted)
    total = _total(price, clauses)
    shared = _shared(parts, wanted, price if total is None else None)
    own = [_query_for(part, price) for part in wanted]
    queries = [shared.refined(one).but(hints=f"{one.hints} {shared.hints}".strip()) for one in own]
    return [c.SearchSet(queries=tuple(queries), total=total)]


def _may_be_replaced(command: c.Command, clauses: list[Clause]) -> bool:
    if isinstance(command, c.Suggest):  # "put together a backpack and a jacket" adds nothing yet
        return not any(clause.has("cart") or "add" in clause.words for clause in clauses) and all(
            isinstance(x, c.Add) for x in command.guesses
        )
    if isinstance(command, c.Remember):
        return all(one.topic == "budget" for one in command.preferences) and not any(x.says("lasting") for x in clauses)
    return isinstance(command, c.Search | c.Refine | c.Browse | c.Chat | c.Greet | c.ShowCart)


def _parts(clause: Clause) -> list[Clause]:
    groups: list[list[Span]] = [[]]
    for place, span in enumerate(clause.plain):
        if span.text in _BETWEEN_THINGS and not _ties_one_name(clause, place):
            groups.append([])
        elif groups[-1] and _starts_another(clause, groups[-1], span):
            groups.append([span])
        else:
            groups[-1].append(span)
    return [clause.part(group) for group in groups if group]


def _ties_one_name(clause: Clause, place: int) -> bool:
    """ "keyboard and mouse" is one thing where a title says so, and "black and white" always."""
    if clause.plain[place].text != "and" or not 0 < place < len(clause.plain) - 1:
        return False
    before, _, after = clause.plain[place - 1 : place + 2]
    if before.tag != "KIND":
        return (
            before.tag in ("WORD", "COLOR")
            and after.tag in ("WORD", "COLOR")
            and not clause.part(clause.plain[:place]).has("KIND")
        )
    following = [span.tag for span in clause.plain[place + 1 : place + 3]]
    is_a_compound = following == ["KIND", "KIND"] and not before.text.endswith("s") and "," not in clause.words
    return is_a_compound or clause.setting.view.reader.knows_phrase(phrase(f"{before.text} and {after.text}"))


def _starts_another(clause: Clause, group: list[Span], span: Span) -> bool:
    """With no comma between them: "a jacket gloves and a bottle"."""
    last = group[-1]
    if last.tag != "KIND" or last.negated:
        return False
    if span.text in _ARTICLES:
        return True
    if span.tag != "KIND" or not any(word in _BETWEEN_THINGS for word in clause.words):
        return False
    is_one_name = clause.setting.view.reader.knows_phrase(phrase(f"{last.text} {span.text}"))
    return not is_one_name and _is_sold(last, clause) and _is_sold(span, clause)


def _is_one_bundle(first: Clause) -> bool:
    """ "a gift basket of crackers and cheese"."""
    return any(
        word in ("bundle", "basket", "box", "pack", "mix", "assortment") and then == "of"
        for word, then in pairwise(first.words)
    )


def _is_sold(kind: Span, clause: Clause) -> bool:
    setting = clause.setting
    return setting.scene.open_range or bool(setting.view.finder.find(Query(words=kind.text), most=1).matches)


def _is_wanted(part: Clause, earlier: list[Clause]) -> bool:
    """Not the camera of "a bag for my laptop and camera", nor the boots of "my boots leak"."""
    first = next((n for n, span in enumerate(part.plain) if span.tag == "KIND" and not span.negated), None)
    if first is None or "or" in part.words[: first + 2] or part.plain[first].text in read_cues()["collection"]:
        return False
    article = max((n for n, span in enumerate(part.plain[:first]) if span.text in _ARTICLES), default=first)
    before = [word for span in part.plain[:article] if not span.tag.isupper() for word in span.words]
    if before[-1:] and before[-1] in _NOT_WANTED_AFTER and not (part.says("request") or part.says("seeking")):
        return before[-1] == "for" and part.has("PRICE")
    if before[-1:] in (["my"], ["our"]):
        return False
    goes_on = bool(earlier) and not before and not any(span.text in _ARTICLES for span in part.plain[:first])
    follows_one_had = bool(earlier) and earlier[-1].has("KIND") and not _is_wanted(earlier[-1], []) and not before
    return not follows_one_had and not (goes_on and _ends_in_a_detail(earlier[-1]))


def _ends_in_a_detail(part: Clause) -> bool:
    """After "with a hood" or "for my laptop", a bare noun is one more of those."""
    ties = [n for n, (one, _) in enumerate(pairwise(part.plain)) if one.text in ("with", "my")]
    has_a_kind = any(span.tag == "KIND" for span in part.plain[: ties[0]]) if ties else False
    return has_a_kind and (part.plain[ties[0]].text == "with" or part.plain[-1].tag == "KIND")


def _shared_price(parts: list[Clause], wanted: list[Clause]) -> Span | None:
    """A price that is about all the things, and not about the one beside it."""
    prices = [(part, span) for part in parts for span in part.tagged("PRICE")]
    for part, span in prices:
        says_so = part.says("in_total") or part.says("for_each")
        leads = part is wanted[0] and part.plain.index(span) < part.plain.index(part.tagged("KIND")[0])
        ends_plurals = (
            part is wanted[-1]
            and wanted[0].tagged("KIND")[0].text.endswith("s")
            and not set(_ARTICLES) & set(part.words)
        )
        if not any(part is one for one in wanted) or says_so or (len(prices) == 1 and (leads or ends_plurals)):
            return span
    return None


def _total(price: Span | None, clauses: list[Clause]) -> Decimal | None:
    if price is None or any(clause.says("for_each") for clause in clauses):
        return None
    is_a_total = any(
        clause.says("in_total") or clause.says("collection") or set(_ARTICLES) & set(clause.words) for clause in clauses
    )
    return price.value.max_price if is_a_total else None


def _shared(parts: list[Clause], wanted: list[Clause], price: Span | None) -> Query:
    """What is said beside the list holds for all of it: "going camping", "for a guy", "all in black"."""
    shared, hints = price.value if price else Query(), []
    for part in (part for part in parts if not any(part is one for one in wanted)):
        shared = shared.refined(limits_in(part).without("price"))
        hints += [span.text for span in part.tagged("WORD") if span.text not in read_cues()["collection"]]
    first = wanted[0]
    lead = first.plain[: next(n for n, span in enumerate(first.plain) if span.tag == "KIND")]
    ends = [n for n, span in enumerate(lead) if span.text in (*_ARTICLES, "need", "want")]
    hints += [span.text for span in lead[: ends[-1] if ends else 0] if span.tag == "WORD"]
    reader, lexicon = first.setting.view.reader, first.setting.lexicon
    hints = [
        word
        for word in hints
        if reader.knows_word(word, ["name"]) and lexicon.terms("audience").isdisjoint(phrase(word))
    ]
    return shared.but(hints=" ".join(hints), currency=price.value.currency if price else None)


def _query_for(part: Clause, shared_price: Span | None) -> Query:
    spans = [span for span in part.plain if span is not shared_price and span.text not in read_cues()["collection"]]
    kind = next(n for n, span in enumerate(spans) if span.tag == "KIND")
    start = max((n for n, span in enumerate(spans[:kind]) if span.text in (*_ARTICLES, "need", "want")), default=0)
    own = part.part(spans[start:])
    return with_purpose(c.Search(query=query_in(own)), [own]).query

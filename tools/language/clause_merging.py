"""Combines the commands of a message's clauses. Several clauses often describe a single search."""

from dataclasses import replace
from functools import reduce

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.tools.language import query_parser
from shopper.tools.language.changes.cart import has_a_verb
from shopper.tools.language.changes.caution import all_or_none, changes_the_cart
from shopper.tools.language.clause import SLOTS, Clause
from shopper.tools.language.cues import read_cues
from shopper.tools.language.intent_choice import Reading
from shopper.tools.language.spans import TaggedSpan

Part = tuple[Clause, list[c.Command]]

_PRODUCT_INTENTS = ("save", "ask", "review", "compare", "advise", "show", "features")
_SMALL_TALK = (c.Chat, c.Greet, c.No, c.Browse)
_ABOUT_THE_SEARCH = (c.Search, c.Refine, c.Ask, c.Browse, c.Page, c.Show, c.Reject)


def merge_clauses(parts: list[Part]) -> list[c.Command]:
    parts = all_or_none(_without_asides(parts))
    main = _main_search(parts)
    commands = (
        [command for _, found in parts for command in found] if main is None else _merged_into_search(parts, main)
    )
    commands = _with_size_applied(commands)
    to_run = [command for n, command in enumerate(commands) if _should_run(command, commands[:n], commands)]
    if not any(isinstance(command, c.Undo) for command in to_run):
        to_run.sort(key=lambda command: not isinstance(command, c.Remember))  # a preference applies to the others
    return _refined_once(to_run) or _best_fallback(commands) or [c.Chat(about="okay")]


def _without_asides(parts: list[Part]) -> list[Part]:
    parts = [part for index, part in enumerate(parts) if not _drops_a_subject(*part, parts[index + 1 :])]
    edits = any(changes_the_cart(one) and not isinstance(one, c.Add) for _, found in parts for one in found)
    return [part for part in parts if not (edits and _only_gives_a_reason(*part))]


def _with_size_applied(commands: list[c.Command]) -> list[c.Command]:
    """In "add that, he's an XL", the size belongs to the addition."""
    match commands:
        case [c.Add() as add, c.Refine(change=change)] if change.limits == ["sizes"] and not change.words:
            return commands if add.wish.sizes else [add.replace(wish=add.wish.replace(sizes=change.sizes))]
    return commands


def _should_run(command: c.Command, earlier: list[c.Command], commands: list[c.Command]) -> bool:
    if _repeats(command, earlier):
        return False
    if isinstance(command, c.Checkout):
        return not any(isinstance(other, c.No) for other in commands)
    if isinstance(command, c.Page) and command.step == "more":  # a rejection already shows more results
        return not any(isinstance(other, c.Reject) for other in commands)
    return not isinstance(command, _SMALL_TALK) or _is_a_question(command)


def with_antecedent(reading: Reading, before: Clause) -> Clause | None:
    """Rewrites the second clause of "I like the knitted ones, save them" as "save the knitted ones"."""
    clause = reading.clause
    if clause.ref() or not reading.likeliest.startswith(_PRODUCT_INTENTS):
        return None
    if any(span.negated for span in before.spans):
        if not reading.likeliest.startswith("ask"):
            return None
        # "I don't want the Acme, just its price"
        before = before.part([replace(span, negated=False) for span in before.spans if span.tag != "not"])
    if not before.ref() or not (before.is_definite or before.has("NAME")):
        return None
    return clause.part(_with_object(clause.spans, _product_phrase(before.spans)))


def _product_phrase(spans: list[TaggedSpan]) -> list[TaggedSpan]:
    indexes = [n for n, span in enumerate(spans) if span.tag in SLOTS or span.text in ("the", "one", "ones")]
    last = max((n for n in indexes if spans[n].text != "the"), default=len(spans))
    return spans[min(indexes, default=0) : last + 1]


def _with_object(spans: list[TaggedSpan], product: list[TaggedSpan]) -> list[TaggedSpan]:
    """Puts the product in place of the pronoun, or else after the verb, or else at the end."""
    for index, span in enumerate(spans):
        if span.text in ("it", "them", "those", "they"):
            return [*spans[:index], *product, *spans[index + 1 :]]
    end = next((n + 1 for n, span in enumerate(spans) if span.text in read_cues()["order_verb"]), len(spans))
    return [*spans[:end], *product, *spans[end:]]


def _drops_a_subject(clause: Clause, commands: list[c.Command], later: list[Part]) -> bool:
    """True for the first clause of "forget tops, what boots do you have?"."""
    searches = any(isinstance(command, c.Search) for _, found in later for command in found)
    keeps = any(isinstance(command, c.Remove | c.Forget) for command in commands)
    return searches and not keeps and clause.has("KIND") and clause.says("dropping")


def _only_gives_a_reason(clause: Clause, commands: list[c.Command]) -> bool:
    """Beside a cart change, "I've gone off navy" is no preference, and "too expensive" is no search."""
    if any(isinstance(command, c.Remember) for command in commands):
        return not clause.says("lasting") and "size" not in clause.topics
    only_looks = all(isinstance(x, (*_ABOUT_THE_SEARCH, c.Suggest)) and not changes_the_cart(x) for x in commands)
    return only_looks and not (
        clause.is_question or clause.says("browsing") or clause.has("PRICE") or "?" in clause.words
    )


def _repeats(command: c.Command, earlier: list[c.Command]) -> bool:
    """Both halves of "too small, go a size up" give the same command, which must run once."""
    return not isinstance(command, c.Add | c.Undo) and command in earlier


def _is_a_question(command: c.Command) -> bool:
    return isinstance(command, c.Chat) and command.about in ("how_to_buy", "how_to_cancel", "how_to_forget")


def _best_fallback(commands: list[c.Command]) -> list[c.Command]:
    """When no clause asks for anything specific, the most useful of their commands."""
    order = [c.Browse, c.No, c.Greet, c.Chat]
    browses = [command.query for command in commands if isinstance(command, c.Browse)]
    if browses:
        return [c.Browse(query=_merged(browses))]
    return [command for kind in order for command in commands if isinstance(command, kind)][:1]


def _main_search(parts: list[Part]) -> int | None:
    """The clause that names what is wanted. Failing a request, a remark such as "my boots leak" does."""
    clauses = [clause for clause, _ in parts]
    searches = {n: query for n, (_, commands) in enumerate(parts) if (query := _query_of(commands)) is not None}
    needs = [n for n in reversed(searches) if searches[n].need]
    kinds = [n for n in searches if n not in needs and _asks_for_a_kind(clauses[n], beside_a_need=bool(needs))]
    kinds.sort(key=lambda n: not clauses[n].says("asking"))  # "I commute with a laptop and need a bag"
    titles = [n for n in searches if searches[n].words and clauses[n].has("NAME")]
    best_first = [*kinds, *titles, *needs, *_remarks_on_a_kind(parts), *searches]
    return best_first[0] if best_first else None


def _query_of(commands: list[c.Command]) -> Query | None:
    return commands[0].query if commands and isinstance(commands[0], c.Search) else None


def _asks_for_a_kind(clause: Clause, beside_a_need: bool) -> bool:
    is_a_request = clause.says("asking") or len(clause.core) < 4
    return query_parser.names_a_kind(clause) and (is_a_request or not beside_a_need)


def _remarks_on_a_kind(parts: list[Part]) -> list[int]:
    """Empty if some clause asks for more than a search."""
    if any(found and not isinstance(found[0], (*_SMALL_TALK, c.Search, c.Refine)) for _, found in parts):
        return []
    remarks = {n: clause for n, (clause, found) in enumerate(parts) if not found}
    return [n for n, clause in remarks.items() if clause.has("KIND") and "forget" not in clause.words]


def _merged_into_search(parts: list[Part], main: int) -> list[c.Command]:
    """Folds the clauses that describe the main search into it, and keeps the other commands in order."""
    query = _main_query(*parts[main])
    before: list[c.Command] = []
    after: list[c.Command] = []
    for index, (clause, commands) in enumerate(parts):
        if index == main:
            continue
        follows = index > main
        others = [command for command in commands if not isinstance(command, c.Refine)]
        if not commands:
            query = _with_clause(query, clause, take_words=False)
        elif follows and _is_another_request(clause, commands):
            after += commands
        elif _describes(clause, commands, follows):
            query = _with_clause(query, clause, take_words=follows)
        elif isinstance(commands[0], c.Remember):
            before += others
            query = query.refined(query_parser.limits_in(clause).replace(brands=(), colors=()))
        elif follows:
            after += others
        else:
            before += others
    return [*before, c.Search(query=query), *after]


def _main_query(clause: Clause, commands: list[c.Command]) -> Query:
    if not commands:
        return query_parser.query_in(clause).replace(words=clause.tagged("KIND")[0].text)
    query = _query_of(commands)
    return query_parser.query_in(clause) if query is None else query


def _is_another_request(clause: Clause, commands: list[c.Command]) -> bool:
    """As in "..., and also show me hats"."""
    asks = isinstance(commands[0], c.Search) and query_parser.names_a_kind(clause) and clause.says("asking")
    is_about_the_same = clause.has_word("choose", "pick", "select", "type", "style") or clause.says("anaphor")
    return asks and not is_about_the_same and clause.has_word("also", "too", "show", "well")


def _describes(clause: Clause, commands: list[c.Command], follows: bool) -> bool:
    """Whether a clause only adds detail to the main search. With `follows`, it comes after that search."""
    first = commands[0]
    if changes_the_cart(first) and follows:  # "find me boots. I want them in black"
        return not has_a_verb(clause) and not clause.has("POSITION", "SORT", "NAME")
    if isinstance(first, c.Suggest) and all(isinstance(guess, c.Remember) for guess in first.guesses):
        return follows and bool(first.guesses) and not clause.says("lasting")  # "I prefer green"
    if isinstance(first, c.Chat | c.No):
        return clause.has("PRICE", "LIMIT") or (follows and clause.has("SIZE", "COLOR", "BRAND"))
    if isinstance(first, c.Reject):
        return bool(first.ref.name)
    return isinstance(first, _ABOUT_THE_SEARCH) and not _points_at_a_product(clause, follows)


def _points_at_a_product(clause: Clause, follows: bool) -> bool:
    """After the main clause, words from a title are more likely to describe what is wanted."""
    return clause.has("POSITION") or (clause.has("NAME") and not follows)


def _with_clause(query: Query, clause: Clause, take_words: bool) -> Query:
    limits = query_parser.limits_in(clause)
    has_firm_limits = clause.has("PRICE", "LIMIT", "SIZE") or limits.avoid
    if not (take_words or has_firm_limits or clause.utterance.gift or clause.says("asking")):
        limits = Query()
    merged = query.refined(limits)
    if not take_words or query.need:
        return merged
    words = [word for word in query_parser.words_in(clause).split() if clause.utterance.view.reader.knows_word(word)]
    return merged.replace(words=f"{merged.words} for {' '.join(words)}") if words else merged


def _merged(queries: list[Query]) -> Query:
    return reduce(Query.refined, queries, Query())


def _refined_once(commands: list[c.Command]) -> list[c.Command]:
    """Merges the refinements, so that "too expensive, I can spend 50" shows one list and not two."""
    refines = [command for command in commands if isinstance(command, c.Refine)]
    if not refines:
        return _with_last_page_only(commands)
    rest = [command for command in commands if not isinstance(command, c.Refine | c.Page)]
    steps = [command.step for command in commands if isinstance(command, c.Page)]
    return [*rest, _merged_refine(refines, steps)]


def _merged_refine(refines: list[c.Refine], steps: list[c.Step]) -> c.Refine:
    change = _merged([refine.change for refine in refines])
    merged = c.Refine(change=change, drop=tuple(limit for refine in refines for limit in refine.drop))
    if "price" in change.limits or change.sort:
        return merged
    return merged.replace(then=next((step for step in steps if step in ("cheaper", "pricier")), None))


def _with_last_page_only(commands: list[c.Command]) -> list[c.Command]:
    pages = [n for n, command in enumerate(commands) if isinstance(command, c.Page)]
    return [command for n, command in enumerate(commands) if n not in pages[:-1]]

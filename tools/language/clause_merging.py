"""Joins what the clauses of one message ask for. Several often describe one search."""

from dataclasses import replace

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.tools.language import query_parser
from shopper.tools.language.changes.cart import has_a_verb
from shopper.tools.language.changes.caution import all_or_none, changes_the_cart
from shopper.tools.language.clause import SLOTS, Clause
from shopper.tools.language.cues import read_cues
from shopper.tools.language.intent_choice import Read

Part = tuple[Clause, list[c.Command]]

_OF_A_PRODUCT = ("save", "ask", "review", "compare", "advise", "show", "features")
_SAYS_LITTLE = (c.Chat, c.Greet, c.No, c.Browse)
_ABOUT_THE_SEARCH = (c.Search, c.Refine, c.Ask, c.Browse, c.Page, c.Show, c.Reject)


def joined(parts: list[Part]) -> list[c.Command]:
    parts = all_or_none(_without_asides(parts))
    main = _main_search(parts)
    commands = _around_search(parts, main) if main is not None else [command for _, found in parts for command in found]
    commands = _with_the_size_told(commands)
    served = [one for place, one in enumerate(commands) if _is_served(one, commands[:place], commands)]
    if not any(isinstance(command, c.Undo) for command in served):  # what is stated holds for the rest
        served.sort(key=lambda command: not isinstance(command, c.Remember))
    return _refined_once(served) or _least_idle(commands) or [c.Chat(about="okay")]


def _without_asides(parts: list[Part]) -> list[Part]:
    parts = [part for place, part in enumerate(parts) if not _drops_a_subject(*part, parts[place + 1 :])]
    edits = any(changes_the_cart(one) and not isinstance(one, c.Add) for _, found in parts for one in found)
    return [part for part in parts if not (edits and _only_gives_a_reason(*part))]


def _with_the_size_told(commands: list[c.Command]) -> list[c.Command]:
    """ "add that, he's an XL"."""
    match commands:
        case [c.Add() as add, c.Refine(change=change)] if change.limits == ["sizes"] and not change.words:
            return commands if add.wish.sizes else [add.replace(wish=add.wish.replace(sizes=change.sizes))]
    return commands


def _is_served(command: c.Command, earlier: list[c.Command], commands: list[c.Command]) -> bool:
    if _repeats(command, earlier):
        return False
    if isinstance(command, c.Checkout):
        return not any(isinstance(other, c.No) for other in commands)
    if isinstance(command, c.Page) and command.step == "more":  # a rejection shows the others by itself
        return not any(isinstance(other, c.Reject) for other in commands)
    return not isinstance(command, _SAYS_LITTLE) or _is_a_question(command)


def with_antecedent(read: Read, before: Clause) -> Clause | None:
    """ "I like the knitted ones, save them" as "save the knitted ones"."""
    clause, refused = read.clause, any(span.negated for span in before.spans)
    if refused and read.likeliest.startswith("ask"):  # "I don't want the Acme, just its price"
        spans = [replace(span, negated=False) for span in before.spans if span.tag != "not"]
        before, refused = Clause(before.setting, spans, spans), False
    points = before.ref() and (before.is_definite or before.has("NAME")) and not refused
    if clause.ref() or not points or not read.likeliest.startswith(_OF_A_PRODUCT):
        return None
    places = [n for n, span in enumerate(before.spans) if span.tag in SLOTS or span.text in ("the", "one", "ones")]
    end = max((n for n in places if before.spans[n].text != "the"), default=len(before.spans)) + 1
    meant, own = before.spans[min(places, default=0) : end], clause.spans
    pronoun = next((place for place, span in enumerate(own) if span.text in ("it", "them", "those", "they")), None)
    verb = next((place + 1 for place, span in enumerate(own) if span.text in read_cues()["order_verb"]), len(own))
    spans = [*own[:verb], *meant, *own[verb:]] if pronoun is None else [*own[:pronoun], *meant, *own[pronoun + 1 :]]
    return Clause(clause.setting, spans, spans)


def _drops_a_subject(clause: Clause, commands: list[c.Command], later: list[Part]) -> bool:
    """ "forget tops, what boots do you have?" is about boots alone."""
    searches = any(isinstance(command, c.Search) for _, found in later for command in found)
    keeps = any(isinstance(command, c.Remove | c.Forget) for command in commands)
    return searches and not keeps and clause.has("KIND") and clause.says("dropping")


def _only_gives_a_reason(clause: Clause, commands: list[c.Command]) -> bool:
    """Beside a change to the cart, "I've gone off navy" is nothing to remember, and "too dear" starts no search."""
    if any(isinstance(command, c.Remember) for command in commands):
        return not clause.says("lasting") and "size" not in clause.topics
    only_looks = all(isinstance(x, (*_ABOUT_THE_SEARCH, c.Suggest)) and not changes_the_cart(x) for x in commands)
    return only_looks and not (
        clause.is_question or clause.says("browsing") or clause.has("PRICE") or "?" in clause.words
    )


def _repeats(command: c.Command, earlier: list[c.Command]) -> bool:
    """ "too small, go a size up" is one step."""
    return not isinstance(command, c.Add | c.Undo) and command in earlier


def _is_a_question(command: c.Command) -> bool:
    return isinstance(command, c.Chat) and command.about in ("how_to_buy", "how_to_cancel", "how_to_forget")


def _least_idle(commands: list[c.Command]) -> list[c.Command]:
    order = [c.Browse, c.No, c.Greet, c.Chat]
    browses = [command.query for command in commands if isinstance(command, c.Browse)]
    if browses:
        return [c.Browse(query=_merged(browses))]
    return [command for sort in order for command in commands if isinstance(command, sort)][:1]


def _main_search(parts: list[Part]) -> int | None:
    """The clause that names what is wanted. Failing a request, a remark such as "my boots leak" does."""
    searches = [(n, found[0].query) for n, (_, found) in enumerate(parts) if found and isinstance(found[0], c.Search)]
    kinds = [n for n, query in searches if query_parser.names_a_kind(parts[n][0]) and not query.need]
    remarks = [
        n
        for n, (clause, found) in enumerate(parts)
        if not found and clause.has("KIND") and "forget" not in clause.words
    ]
    needs = [n for n, query in reversed(searches) if query.need]
    kinds = [n for n in kinds if not needs or parts[n][0].says("asking") or len(parts[n][0].core) < 4]
    kinds.sort(key=lambda n: not parts[n][0].says("asking"))  # "I commute with a laptop and need a bag"
    others = any(found and not isinstance(found[0], (*_SAYS_LITTLE, c.Search, c.Refine)) for _, found in parts)
    worded = [n for n, query in searches if query.words and parts[n][0].has("NAME")]
    return next(iter([*kinds, *worded, *needs, *([] if others else remarks), *(n for n, _ in searches)]), None)


def _around_search(parts: list[Part], main: int) -> list[c.Command]:
    clause, found = parts[main]
    query = found[0].query if found and isinstance(found[0], c.Search) else query_parser.query_in(clause)
    if not found:
        query = query.replace(words=clause.tagged("KIND")[0].text)
    before: list[c.Command] = []
    after: list[c.Command] = []
    for place, (other, commands) in enumerate(parts):
        if place == main:
            continue
        if place > main and _is_another_request(other, commands):
            after += commands
        elif not commands or _describes(other, commands, place > main):
            query = _with_clause(query, other, place > main and bool(commands))
        else:
            lasting = [command for command in commands if not isinstance(command, c.Refine)]
            (before if place < main or isinstance(commands[0], c.Remember) else after).extend(lasting)
            if isinstance(commands[0], c.Remember):
                query = query.refined(query_parser.limits_in(other).replace(brands=(), colors=()))
    return [*before, c.Search(query=query), *after]


def _is_another_request(clause: Clause, commands: list[c.Command]) -> bool:
    asks = (
        bool(commands)
        and isinstance(commands[0], c.Search)
        and query_parser.names_a_kind(clause)
        and clause.says("asking")
    )
    is_an_option = not {"choose", "pick", "select", "type", "style"}.isdisjoint(clause.words)
    return (
        asks
        and not is_an_option
        and not clause.says("anaphor")
        and bool({"also", "too", "show", "well"} & set(clause.words))
    )


def _describes(clause: Clause, commands: list[c.Command], follows: bool) -> bool:
    first = commands[0]
    if changes_the_cart(first) and follows:  # "find me boots. I want them in black"
        return not has_a_verb(clause) and not clause.has("POSITION", "SORT", "NAME")
    if isinstance(first, c.Suggest) and all(isinstance(guess, c.Remember) for guess in first.guesses):
        return follows and bool(first.guesses) and not clause.says("lasting")  # "I prefer green"
    if isinstance(first, c.Chat | c.No):
        return clause.has("PRICE", "LIMIT") or (follows and clause.has("SIZE", "COLOR", "BRAND"))
    if isinstance(first, c.Reject):
        return bool(first.ref.name)
    unpointed = not clause.has("POSITION") and (follows or not clause.has("NAME"))
    return isinstance(first, _ABOUT_THE_SEARCH) and unpointed


def _with_clause(query: Query, clause: Clause, take_words: bool) -> Query:
    reader = clause.setting.view.reader
    words = [word for word in query_parser.words_in(clause).split() if take_words and reader.knows_word(word)]
    limits = query_parser.limits_in(clause)
    if not take_words and not clause.has("PRICE", "LIMIT", "SIZE") and not limits.avoid:
        limits = limits if clause.setting.gift or clause.says("asking") else Query()
    merged = query.refined(limits)
    return merged.replace(words=f"{merged.words} for {' '.join(words)}") if words and not query.need else merged


def _merged(queries: list[Query]) -> Query:
    merged = Query()
    for query in queries:
        merged = merged.refined(query)
    return merged


def _refined_once(commands: list[c.Command]) -> list[c.Command]:
    """ "too dear, I can spend 50" is one change, not two lists."""
    refines = [command for command in commands if isinstance(command, c.Refine)]
    if not refines:
        return [
            command
            for n, command in enumerate(commands)
            if not isinstance(command, c.Page) or not any(isinstance(x, c.Page) for x in commands[n + 1 :])
        ]
    one = c.Refine(change=_merged([r.change for r in refines]), drop=tuple(limit for r in refines for limit in r.drop))
    priced = "price" in one.change.limits or one.change.sort
    pages = [x for x in commands if isinstance(x, c.Page) and x.step in ("cheaper", "dearer") and not priced]
    rest = [command for command in commands if not isinstance(command, c.Refine | c.Page)]
    return [*rest, one.replace(then=pages[0].step) if pages else one]

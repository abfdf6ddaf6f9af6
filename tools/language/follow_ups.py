"""A follow-up narrows the current search, unless it names another kind of product."""

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.domain.words import phrase, term, terms_of, tokens
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.purposes import need_in
from shopper.tools.language.spans import Span
from shopper.tools.language.wanted import limits_in

SHORT = 3  # describing words; in a longer remark they only order the matches
_MAY_BE_ONE = ("unclear", "okay", "advice", "off_topic", "agree", "help", "policy", "thanks")


def as_follow_up(clauses: list[Clause], commands: list[c.Command]) -> Commands:
    scene = clauses[0].setting.scene
    if not scene.query or not scene.query.words or scene.phase not in ("search", "explore") or scene.open_range:
        return None
    if waived := _waived(clauses, scene.query):
        return [c.Refine(drop_words=waived)]
    kept = [command for command in commands if isinstance(command, c.Remember)]
    others = [command for command in commands if command not in kept]
    if not others or not all(map(_may_be_replaced, others)) or _names_something_else(clauses, others, scene.query):
        return None
    change = _change_in(clauses, others, scene.query)
    return [*kept, c.Refine(change=change)] if change.words or change.need or change.is_narrowed else None


def _may_be_replaced(command: c.Command) -> bool:
    if isinstance(command, c.Refine):
        return not (command.drop or command.then) and command != c.Refine()
    if isinstance(command, c.Suggest):
        return "ones" in command.words.split()[:2]
    return isinstance(command, c.Search | c.Browse) or (isinstance(command, c.Chat) and command.about in _MAY_BE_ONE)


def _waived(clauses: list[Clause], query: Query) -> tuple[str, ...]:
    """The "waterproof" of "it doesn't need to be waterproof"."""
    if len(clauses) > 1 or not clauses[0].says("waiving") or clauses[0].has("PRICE", "LIMIT", "NAME", "POSITION"):
        return ()
    said = {stem for span in clauses[0].plain if span.tag == "WORD" for stem in phrase(span.text)}
    return tuple(word for word in query.words.split() if said.issuperset(phrase(word)))


def _names_something_else(clauses: list[Clause], commands: list[c.Command], last: Query) -> bool:
    setting = clauses[0].setting
    is_new = any(isinstance(command, c.Search | c.Browse) for command in commands)
    if any(clause.has("POSITION") or {"everything", "store", "shop"} & {*clause.words} for clause in clauses):
        return True
    if any(_is_another_kind(clause, span, last) for clause in clauses for span in _wanted_kinds(clause)):
        return is_new or not any(isinstance(command, c.Refine) for command in commands)
    if not is_new:
        return False
    if any(span.tag == "NAME" and not _features_in(span.words, clause) for clause in clauses for span in clause.spans):
        return not _is_held(" ".join(setting.names), clauses[0], last) or any(map(_is_whole_title, clauses))
    is_a_need = any(isinstance(x, c.Search) and x.query.need for x in commands)
    if is_a_need or any(isinstance(x, c.Browse) for x in commands):
        return not _bears_on(clauses, last) or bool({"also", "else", "now", "next"} & set(tokens(setting.message)))
    words = [span.text for clause in clauses for span in _described(clause)]
    is_unknown = not _features_in(words, clauses[0]) and not any(_is_held(word, clauses[0], last) for word in words)
    is_a_thing = any(word not in setting.lexicon["vague"] for word in words) and not clauses[0].says("owning")
    return is_unknown and is_a_thing


def _is_whole_title(clause: Clause) -> bool:
    finder = clause.setting.view.finder
    return any(match.named for name in clause.setting.names for match in finder.find(Query(words=name), most=3).matches)


def _wanted_kinds(clause: Clause) -> list[Span]:
    """Not the press of "I have a French press", nor the hood of "with a hood"."""
    wanted = []
    for place, span in enumerate(clause.plain):
        before = [one.text for one in clause.plain[:place] if one.tag not in ("WORD", "KIND", "COLOR", "LIMIT")]
        before = " ".join(before).split()
        before = before[:-1] if before[-1:] in (["a"], ["an"], ["the"]) else before
        ends = [read_cues()["owning"].at(before, len(before) - n)[0] == n for n in (1, 2, 3) if n <= len(before)]
        is_asked_for = (
            clause.says("request") or clause.says("seeking") or before[-2:] in (["go", "to"], ["switch", "to"])
        )
        is_owned = any(ends) and not (is_asked_for and before[-1] not in ("my", "our", "with", "have"))
        is_owned = is_owned or (clause.core[:1] == ["i"] and not is_asked_for and not clause.says("asking"))
        if span.tag == "KIND" and not span.negated and not is_owned:
            wanted.append(span)
    return wanted


def _is_another_kind(clause: Clause, span: Span, last: Query) -> bool:
    """The same kind, asked for afresh, starts again too. A narrower one, or a part of the thing, does not."""
    lexicon, said = clause.setting.lexicon, phrase(span.text)
    head = next((one for one in clause.setting.view.finder.concepts(tokens(last.words)) if one.head), None)
    if head and (said == head.names[0] or lexicon.kind(said) is lexicon.kind(head.names[0]) is not None):
        return not (clause.is_definite or {"only", "just", "those", "these"} & set(clause.words))
    if head and said in head.names:
        return clause.says("request") or clause.says("seeking")
    if lexicon.feature(said) or len(clause.setting.message.split()) <= SHORT:
        is_sold = bool(clause.setting.view.finder.find(Query(words=span.text), most=1).matches)
        return (is_sold and not lexicon.feature(said)) or not _is_held(span.text, clause, last)
    return True


def _described(clause: Clause) -> list[Span]:
    acting, shades = clause.setting.lexicon["acting"], limits_in(clause).hints.split()
    spans = [x for x in clause.plain if x.tag in ("WORD", "KIND", "OPTION") and not x.negated]
    return [span for span in spans if span.text not in acting and span.text not in shades]


def _features_in(words: list[str], clause: Clause) -> list[str]:
    said = " ".join(words)
    concepts = clause.setting.view.finder.concepts([*tokens(said), "shoes"], said)
    exact = [one for one in concepts if one.sort in ("feature", "measure")]
    return [one.text for one in exact if one.sort == "feature" or len(clause.setting.message.split()) <= 2 * SHORT]


def _is_held(words: str, clause: Clause, last: Query) -> bool:
    """Whether a listing of the kind on show holds them."""
    thing = last.words.partition(" for ")[0]
    found = clause.setting.view.finder.find(Query(words=f"{thing} with {words}"), most=1)
    return bool(found.matches) and not set(tokens(words)) & set(tokens(" ".join(found.unmatched)))


def _bears_on(clauses: list[Clause], last: Query) -> bool:
    """A need that asks for "something" is a new one, unless a listing on show speaks of it."""
    setting = clauses[0].setting
    if setting.lexicon["placeholder"].isdisjoint(tokens(setting.message)):
        return True
    words = [x.text for clause in clauses for x in _described(clause) if x.text not in ("keep", "put", "carry")]
    is_of_the_kind = all(x.tag != "KIND" for clause in clauses for x in _described(clause))
    return is_of_the_kind and all(
        word in setting.lexicon["vague"] or _is_held(word, clauses[0], last) for word in words
    )


def _change_in(clauses: list[Clause], commands: list[c.Command], last: Query) -> Query:
    change = Query()
    for query in [
        x.change if isinstance(x, c.Refine) else x.query
        for x in commands
        if isinstance(x, c.Refine | c.Search | c.Browse)
    ]:
        change = change.refined(query.but(words="", need="", is_only_a_need=False))
    for clause in clauses:
        limits = limits_in(clause)
        is_plain = clause.has("PRICE", "LIMIT") or len(clause.words) <= 2 * SHORT
        change = change.refined(limits if is_plain and len(clauses) == 1 else Query(audience=limits.audience))
        for span in clause.tagged("LIMIT"):
            change = change.refined(span.value)
    change = change.but(avoid=tuple(dict.fromkeys(change.avoid)))
    required, loose = _required_and_loose(clauses, commands, last)
    is_chatter = all(isinstance(x, c.Chat) for x in commands) and not any(_is_held(x, clauses[0], last) for x in loose)
    if not loose or (is_chatter and not clauses[0].core[:1] == ["for"]):
        return change.but(words=_as_added(required, clauses[0]))
    return change.but(words=_as_added(required, clauses[0]), need=need_in(clauses))


def _required_and_loose(clauses: list[Clause], commands: list[c.Command], last: Query) -> tuple[list[str], list[str]]:
    """What a match must hold, and the words that only order the matches."""
    lexicon, first = clauses[0].setting.lexicon, clauses[0]
    known = set(phrase(last.words))
    if first.setting.audience or any(clause.has("LIMIT") for clause in clauses):
        known |= lexicon.terms("audience") | lexicon.terms("recipient") | lexicon.terms("for_men")
    spans = [x for clause in clauses for x in _described(clause) if not known.issuperset(phrase(x.text))]
    words = [first.setting.typed.get(word, word) for span in spans for word in span.words]
    features = _features_in(
        [x.text for clause in clauses for x in clause.plain if not x.negated and x.tag != "LIMIT"], first
    )
    features = [one for one in features if not set(phrase(last.words)).issuperset(phrase(one))]
    taken = {word for one in features for word in tokens(one)}
    rest = [word for word in words if not taken.issuperset(tokens(word))]
    is_a_remark = first.says("owning") or (first.core[:1] == ["i"] and not first.says("asking"))
    is_a_purpose = is_a_remark and not first.says("having") and not first.says("request")
    if len(rest) > SHORT or (is_a_purpose and not first.says("seeking")):
        return features, rest
    is_asked = any(isinstance(x, c.Refine) and x.change.words for x in commands) or any(
        isinstance(x, c.Search) and not x.query.need for x in commands
    )
    firm = [word for word in rest if word not in lexicon["vague"] and word not in lexicon.idle]
    held = [word for word in firm if _is_held(word, first, last)]
    required = held if features or held or not is_asked else firm
    return [*features, *([" ".join(required)] if required else [])], [word for word in rest if word not in required]


def _as_added(required: list[str], clause: Clause) -> str:
    """ "with" marks a part or a detail, which is said after the kind."""
    said = " ".join(required)
    lexicon, stems = clause.setting.lexicon, terms_of(tokens(said))
    is_a_part = bool(said) and clause.says("having")
    return f"with {said}" if is_a_part and term(stems[-1]) not in lexicon.terms("audience") else said

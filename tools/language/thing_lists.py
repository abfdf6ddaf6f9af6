"""Splits "a jacket, some gloves and a bottle" into its things, and leaves out kinds that are only mentioned."""

from dataclasses import replace

from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import TaggedSpan, span_at

ARTICLES = ("a", "an", "some")

_BETWEEN_THINGS = (",", "and", "plus", "+", ":", ";", "also", "&")
_NOT_WANTED_AFTER = ("my", "our", "his", "her", "for", "with", "to", "in", "on", "have", "has", "fits", "fit", "the")
_MAY_LEAD = {*ARTICLES, "pair", "of", "then", "maybe", "also", "new", "i", "need", "want", "one", "like", "too"}
_ADDS = ("also", "too", "plus")


def parts_of(clause: Clause) -> list[Clause]:
    groups: list[list[TaggedSpan]] = [[]]
    for index, span in enumerate(clause.plain):
        if span.text in _BETWEEN_THINGS and not _joins_one_name(clause, index):
            groups.append([])
        elif groups[-1] and _starts_another(clause, index):
            groups.append([span])
        else:
            groups[-1].append(span)
    is_a_list = sum(any(span.tag == "KIND" for span in group) for group in groups) > 1
    return [clause.part(_with_its_noun(group, clause) if is_a_list else group) for group in groups if group]


def _with_its_noun(spans: list[TaggedSpan], clause: Clause) -> list[TaggedSpan]:
    """In a list of kinds, an unknown noun such as "a level" is a kind too."""
    noun = span_at(spans, 1)
    is_alone = all(span.tag not in ("WORD", "KIND") for span in spans[2:])
    is_a_thing = spans[0].text in ARTICLES and noun.tag == "WORD" and noun.text not in read_cues()["collection"]
    if is_a_thing and is_alone and noun.text not in clause.lexicon["vague"] | clause.lexicon["acting"]:
        return [spans[0], replace(noun, tag="KIND"), *spans[2:]]
    return spans


def wanted_among(by_clause: list[list[Clause]]) -> list[Clause]:
    """The list is in one clause. A later clause extends it only with "also", or with "and I need a"."""
    wanted: list[Clause] = []
    for parts in by_clause:
        own = _wanted_in(parts)
        if not wanted or (own and _extends_the_list(own[0])):
            wanted += own
        elif len(own) > len(wanted):
            wanted = own
    return wanted


def _extends_the_list(part: Clause) -> bool:
    says_also = any(word in _ADDS for word in part.utterance.message.lower().split())
    return _is_only_a_thing(part) and (says_also or part.has_word(*ARTICLES))


def kind_of(part: Clause) -> TaggedSpan:
    return part.tagged("KIND")[0]


def is_among(part: Clause, parts: list[Clause]) -> bool:
    """By identity: two parts may have the same words."""
    return any(part is other for other in parts)


def _wanted_in(parts: list[Clause]) -> list[Clause]:
    wanted: list[Clause] = []
    for index, part in enumerate(parts):
        if not part.has("KIND") or kind_of(part).text in read_cues()["collection"]:
            continue
        if index > 0 and _continues(parts[index - 1], part, wanted):
            continue
        if wanted and _comes_with(wanted[-1], part):
            continue
        if _is_a_list_item(part, is_first=not wanted):
            wanted.append(part)
    return wanted


def _continues(before: Clause, part: Clause, wanted: list[Clause]) -> bool:
    """Whether a bare noun extends a list of things that the shopper has, or of another thing's details."""
    is_bare = part.words[0] not in ARTICLES and _is_only_a_thing(part)
    follows_an_owned_thing = before.has("KIND") and not is_among(before, wanted)
    return is_bare and (follows_an_owned_thing or _ends_in_a_detail(before))


def _is_a_list_item(part: Clause, is_first: bool) -> bool:
    has_its_own_budget = part.has("PRICE") and "for" in part.words
    return _is_only_a_thing(part) or (is_first and _is_asked_for(part)) or has_its_own_budget


def _comes_with(thing: Clause, part: Clause) -> bool:
    """The SSD of "a laptop with an i5 and an SSD"."""
    if "with" not in thing.words:
        return False
    names = [phrase(kind_of(one).text) for one in (thing, part)]
    is_a_spec = any(character.isdigit() for span in _lead(part) for character in span.text)
    return is_a_spec or thing.utterance.view.reader.names_all(names)


def _lead(part: Clause) -> list[TaggedSpan]:
    return part.plain[: part.plain.index(kind_of(part))]


def _is_only_a_thing(part: Clause) -> bool:
    """Whether nothing but articles and adjectives comes before the kind."""
    lead = _lead(part)
    spans = [span for index, span in enumerate(lead) if not span.tag.isupper() and not _is_a_suffix(lead, index)]
    idle = [word for span in spans for word in span.words]
    has_a_measure = "of" in idle and "pair" not in idle  # "16 GB of RAM"
    return _MAY_LEAD.issuperset(idle) and not has_a_measure


def _is_a_suffix(spans: list[TaggedSpan], index: int) -> bool:
    """The "on" of "a carry on backpack"."""
    return index > 1 and spans[index].text in ("on", "up") and spans[index - 2].text in ARTICLES


def _is_asked_for(part: Clause) -> bool:
    """False for the laptop of "I commute with a laptop", and the boots of "my boots leak"."""
    lead = _lead(part)
    article = max((index for index, span in enumerate(lead) if span.text in ARTICLES), default=len(lead))
    last = next((span.words[-1] for span in reversed(lead[:article]) if not span.tag.isupper()), "")
    return last not in ("my", "our") and (part.is_request or last not in _NOT_WANTED_AFTER)


def _ends_in_a_detail(part: Clause) -> bool:
    """After "with a hood" or "for sports", a bare noun is one more such detail."""
    rest = part.plain[part.plain.index(kind_of(part)) + 1 :] if part.has("KIND") else []
    links = [index for index, span in enumerate(rest) if span.text in ("with", "for", "to", "that")]
    if not links or rest[-1].tag not in ("KIND", "WORD"):
        return False
    return rest[links[0]].text != "for" or not rest[-1].text.endswith("ing")


def _joins_one_name(clause: Clause, index: int) -> bool:
    """Whether this "and" is inside one thing: "black and white", or "keyboard and mouse" if a title says so."""
    if clause.plain[index].text != "and" or not 0 < index < len(clause.plain) - 1:
        return False
    before, _, after = clause.plain[index - 1 : index + 2]
    if before.tag != "KIND":
        are_adjectives = before.tag in ("WORD", "COLOR") and after.tag in ("WORD", "COLOR")
        return are_adjectives and not clause.part(clause.plain[:index]).has("KIND")
    following = [span.tag for span in clause.plain[index + 1 : index + 3]]
    is_a_compound = (
        following in (["KIND", "KIND"], ["KIND", "gift"]) and not before.text.endswith("s") and "," not in clause.words
    )
    return is_a_compound or clause.utterance.view.reader.knows_phrase(phrase(f"{before.text} and {after.text}"))


def _starts_another(clause: Clause, index: int) -> bool:
    """Whether a new thing starts with no comma before it: "a jacket gloves and a bottle"."""
    last, span = clause.plain[index - 1 : index + 1]
    if last.tag != "KIND" or last.negated:
        return False
    if span.text in ARTICLES:
        return True
    is_in_a_list = span_at(clause.plain, index + 1).text in ("and", ",")
    more_follow = any(one.tag == "KIND" for one in clause.plain[index + 1 :])
    is_one_name = clause.utterance.view.reader.names_all([phrase(last.text), phrase(span.text)])
    return span.tag == "KIND" and is_in_a_list and more_follow and not is_one_name

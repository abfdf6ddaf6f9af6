"""Reads from a clause what is wanted: the words to search for, and the limits."""

from typing import NamedTuple

from shopper.domain.queries import Query
from shopper.domain.words import holds, phrase
from shopper.tools.language.clause import Clause
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import TaggedSpan, at

FIRST_RUN = 2.5  # how much likelier the first run is to name the thing, where none has a kind
MAX_COUNT = 12  # a larger bare number describes the product

_BETWEEN_ADJECTIVES = {"of", "non", "and", ",", "colored", "coloured", "color", "colour", "sized", "size", "brand"}
_TIES = {"with", "made", "in"}
_USE_VERBS = {"will", "can", "would", "keeps", "keep", "lets", "helps", "works", "work", "i", "wont", "stays"}
_USE_VERBS |= {"block", "blocks", "stop", "stops", "protect", "protects", "prevent", "prevents"}
_INTRODUCES = {"", "a", "an", "some", "any", "need", "want", "sell", "have", "for", "me"}


class WordRun(NamedTuple):
    """A run of describing words. `tie` is "with" for what a product must have, "for" for what would be nice."""

    tie: str
    spans: list[TaggedSpan]

    @property
    def text(self) -> str:
        return " ".join(span.text for span in self.spans)

    @property
    def has_kind(self) -> bool:
        return any(span.tag == "KIND" for span in self.spans)


def query_in(clause: Clause) -> Query:
    limits, words = limits_in(clause), words_in(clause)
    thing = phrase(words.partition(" with ")[0].partition(" for ")[0])
    return limits.replace(words=words, avoid=tuple(word for word in limits.avoid if not holds(thing, phrase(word))))


def names_a_kind(clause: Clause) -> bool:
    return any(span.tag == "KIND" and not span.negated for span in clause.plain)


def only_mentions_a_kind(clause: Clause) -> bool:
    """The sofa of "beige, to match the sofa" is one that the shopper has."""
    first = next((place for place, span in enumerate(clause.plain) if span.tag == "KIND"), 0)
    before = [span.text for span in clause.plain[max(first - 4, 0) : first]]
    owned = not {"my", "our", "the"}.isdisjoint(before[-2:]) and not {
        "to",
        "for",
        "with",
        "match",
        "matches",
    }.isdisjoint(before)
    return owned and any(
        span.tag in ("COLOR", "SIZE", "PRICE") or span.text in ("one", "ones") for span in clause.plain[:first]
    )


def limits_in(clause: Clause) -> Query:
    def values(tag: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(span.value for span in clause.plain if span.tag == tag and not span.negated))

    query = Query(audience=clause.setting.audience)
    for span in clause.plain:
        query = query.refined(span.value) if span.tag in ("PRICE", "LIMIT") else query
    sort = next(iter(values("SORT")), None)
    return query.replace(
        sizes=clause.values("SIZE") if any(len(size) < 2 for size in values("SIZE")) else values("SIZE"),
        colors=tuple(color for color in values("COLOR") if color not in _refused(clause)),
        brands=tuple(brand for brand in values("BRAND") if not _is_another_products(clause, brand)),
        avoid=_refused(clause),
        on_sale=any(span.tag == "SALE" for span in clause.plain),
        sort=("cheapest" if query.max_price is None else None) if sort == "cheap" else sort,
        gift=clause.setting.gift,
        hints=" ".join(_shades(clause.plain)),
    )


def _is_another_products(clause: Clause, brand: str) -> bool:
    """In "a case for my Samsung" it is the phone that Samsung made."""
    place = next(n for n, span in enumerate(clause.plain) if span.tag == "BRAND" and span.value == brand)
    before = [span for span in clause.plain[:place] if span.text not in ("the", "a", "an", "my", "our")]
    ties = [span.text for span in before[-2:]]
    is_tied = ties[-1:] in (["for"], ["fits"], ["fit"]) or (
        len(ties) == 2 and ties[0] in read_cues()["fitting"] and ties[1] in ("with", "in")
    )
    return is_tied and any(span.tag == "KIND" for span in before)


def _refused(clause: Clause) -> tuple[str, ...]:
    names = [span for span in clause.spans if span.negated and span.tag == "NAME"]
    setting = clause.setting
    unlisted = {
        word
        for word in clause.words
        if word in setting.lexicon["vague"] and not setting.view.reader.knows_word(word, ["name"])
    }
    skipped = unlisted | setting.lexicon["acting"] | {word for name in names for word in name.words}
    things = [span for span in clause.plain if span.negated and span.tag in ("WORD", "KIND", "BRAND", "COLOR")]
    kept = [*names, *(span for span in things if span.text not in skipped)]
    return tuple(span.value if span.tag == "BRAND" else span.text for span in kept)


def _shades(spans: list[TaggedSpan]) -> list[str]:
    """ "dark grey" is a limit to grey, and a hint as to which."""
    return [
        f"{before.text} {span.text}"
        for place, span in enumerate(spans)
        if span.tag == "COLOR" and not span.negated and (before := at(spans, place - 1)).tag in ("WORD", "COLOR")
        if before.tag == "COLOR" or place > 1 or before.text in read_cues()["shade"]
    ]


def words_in(clause: Clause) -> str:
    """The thing wanted comes first. Chatter that no listing holds is left out, and the rest only orders the matches."""
    runs = _runs(clause)
    main = next((n for n, run in enumerate(runs) if _is_subject(clause, run, is_last=n == len(runs) - 1)), None)
    if main is None:
        main = max(range(len(runs)), key=lambda n: _known_share(clause, runs[n]) * (1 if n else FIRST_RUN), default=0)
    said: list[str] = []
    for place in [*range(main, len(runs)), *range(min(main, len(runs)))]:
        run = runs[place]
        if place != main and run.tie == "or" and run.text == runs[main].text:  # "a black hoodie or a blue hoodie"
            continue
        is_wanted = place == main or (run.tie in ("and", "or") and run.has_kind)
        if kept := [span for span in run.spans if is_wanted or _may_matter(clause, run, span)]:
            said += [] if place == main else [run.tie if place > main else "for"]
            said += [clause.setting.typed.get(word, word) for span in kept for word in span.words]
    first = next((n for n, span in enumerate(clause.plain) if runs and span is runs[main].spans[0]), 0)
    leads = {span.text for span in clause.plain[:first]}
    unnamed = not leads.isdisjoint(clause.setting.lexicon["placeholder"] - {"what"}) or not leads.isdisjoint(_TIES)
    is_a_trait = (
        bool(runs)
        and unnamed
        and (not runs[main].has_kind or ("with" in leads and "you" not in leads and clause.says("anaphor")))
    )
    return " ".join(["with"] * is_a_trait + said)


def _may_matter(clause: Clause, run: WordRun, span: TaggedSpan) -> bool:
    setting = clause.setting
    is_known = setting.view.reader.knows_word(span.text) or bool(setting.lexicon.feature(phrase(span.text)))
    return is_known or (setting.scene.open_range and run.tie == "with")


def _runs(clause: Clause) -> list[WordRun]:
    runs: list[WordRun] = []
    tie, is_open, lexicon = "for", False, clause.setting.lexicon
    for place, span in enumerate(clause.plain):
        if _describes(clause, place, is_open):
            runs += [] if is_open else [WordRun(tie, [])]
            runs[-1].spans.append(span)
            tie, is_open = "for", True
        elif (span.tag == "gift" and is_open and at(clause.plain, place + 1).tag in ("KIND", "WORD")) or (
            span.tag.isupper() and span.tag not in ("PRICE", "LIMIT")
        ):
            continue
        elif not (is_open and span.text in _BETWEEN_ADJECTIVES and not runs[-1].has_kind):
            if span.text in lexicon["joining"] and (is_open or tie != "with"):
                tie = "for" if span.text in lexicon["purpose"] or _leads_to_a_use(clause.plain, place) else "with"
            elif span.text in ("and", "or", ",") and is_open:
                tie = span.text if span.text != "," and runs[-1].has_kind and runs[-1].tie != "with" else "with"
            elif span.text in ("be", "is", "are", "has", "have", "made") or (
                span.text == "of" and is_open and runs[-1].tie == "with"
            ):
                tie = "with"
            is_open = False
    return runs


def _leads_to_a_use(spans: list[TaggedSpan], place: int) -> bool:
    """ "that will keep the rain off", "compatible with my phone"."""
    is_a_verb = spans[place].text in ("that", "which") and at(spans, place + 1).text in _USE_VERBS
    fits_another = spans[place].text in ("that", "which") and at(spans, place + 1).text in ("fit", "fits")
    return (
        is_a_verb
        or (fits_another and at(spans, place + 2).text == "the")
        or at(spans, place - 1).text in read_cues()["fitting"]
    )


def _only_links(span: TaggedSpan, after: TaggedSpan) -> bool:
    """The "dark" of "dark blue", the "compatible" of "compatible with", and the "fits" of "fits a laptop"."""
    cues = read_cues()
    return (
        (after.tag == "COLOR" and span.text in cues["shade"])
        or (span.text in cues["fitting"] and after.text in ("with", "for"))
        or (span.text in ("fit", "fits") and after.text in ("a", "an", "the", "my", "it", "over", "under"))
    )


def _describes(clause: Clause, place: int, in_a_run: bool) -> bool:
    span, before, after = clause.plain[place], at(clause.plain, place - 1), at(clause.plain, place + 1)
    if span.negated or (span.tag == "WORD" and before.text in ("you", "u")):
        return False
    if _only_links(span, after):
        return False
    if span.tag in ("N", "QUANTITY"):
        return (
            in_a_run
            or before.text in ("of", "choose", "style")
            or span.value > MAX_COUNT
            or after.text in ("x", "by")
            or before.text == "x"
        )
    if (
        len(span.text) == 1
        and span.text.isalpha()
        and before.text in ("style", "type", "color", "model", "series", "vitamin")
    ):
        return True
    if span.tag in ("idle", "SIZE") and len(span.text) < 4 and span.text not in ("the", "and", "for", "in", "of", "a"):
        return any(span.text in name.words[1:] for name in clause.tagged("NAME"))
    if span.tag == "gift":
        return span.text in ("birthday", "christmas", "anniversary") and after.tag in ("KIND", "WORD")
    if span.tag == "WORD" and span.text in ("1st", "2nd"):
        return after.text.startswith("gen")
    if span.tag == "WORD":
        return (
            (len(span.text) > 1 or in_a_run or span.text.isdigit() or after.tag in ("WORD", "KIND"))
            and span.text not in clause.setting.lexicon["acting"]
        ) or (after.tag == "KIND" and span.text in ("top", "back", "first"))
    return span.tag in ("KIND", "OPTION")


def _is_subject(clause: Clause, run: WordRun, is_last: bool) -> bool:
    """A run with a kind, or the "toner" of "toner for my printer"."""
    places = [place for place, span in enumerate(clause.plain) if any(span is own for own in run.spans)]
    last, before, after = run.spans[-1].text, at(clause.plain, places[0] - 1), at(clause.plain, places[-1] + 1)
    noun = last.isalpha() and last not in clause.setting.lexicon["vague"] and not last.endswith(("ing", "ed", "ly"))
    is_tied = after.text in ("for", "with", "that", "which") or (after.text == "to" and before.text in ("a", "an"))
    return run.has_kind or (noun and not is_last and before.text in _INTRODUCES and is_tied)


def _known_share(clause: Clause, run: WordRun) -> float:
    reader = clause.setting.view.reader
    return sum(0.1 + reader.knows_word(span.text, ["name"]) + 0.3 * reader.knows_word(span.text) for span in run.spans)

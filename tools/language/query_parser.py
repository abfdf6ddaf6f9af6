"""Reads from a clause what is wanted: the words to search for, and the limits."""

from itertools import takewhile
from typing import NamedTuple

from shopper.domain.queries import Query
from shopper.domain.words import holds, phrase
from shopper.tools.language.clause import Clause, Setting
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
    """The sofa in "beige, to match the sofa" is one that the shopper already has."""
    first = next((place for place, span in enumerate(clause.plain) if span.tag == "KIND"), 0)
    before = clause.plain[:first]
    words = [span.text for span in before]
    is_owned = not {"my", "our", "the"}.isdisjoint(words[-2:])
    is_linked = not {"to", "for", "with", "match", "matches"}.isdisjoint(words[-4:])
    has_another_subject = any(x.tag in ("COLOR", "SIZE", "PRICE") or x.text in ("one", "ones") for x in before)
    return is_owned and is_linked and has_another_subject


def limits_in(clause: Clause) -> Query:
    def values(tag: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(span.value for span in clause.plain if span.tag == tag and not span.negated))

    query = Query(audience=clause.setting.audience)
    for span in clause.plain:
        if span.tag in ("PRICE", "LIMIT"):
            query = query.refined(span.value)
    sort = next(iter(values("SORT")), None)
    if sort == "cheap":  # a budget already says how cheap
        sort = "cheapest" if query.max_price is None else None
    refused = _refused(clause)
    return query.replace(
        sizes=clause.values("SIZE") if any(len(size) < 2 for size in values("SIZE")) else values("SIZE"),
        colors=tuple(color for color in values("COLOR") if color not in refused),
        brands=tuple(brand for brand in values("BRAND") if not _is_another_products(clause, brand)),
        avoid=refused,
        on_sale=any(span.tag == "SALE" for span in clause.plain),
        sort=sort,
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
    things = [span for span in clause.plain if span.negated and _can_be_refused(span, clause.setting)]
    things = [span for span in things if not any(span.text in name.words for name in names)]
    return tuple(span.value if span.tag == "BRAND" else span.text for span in [*names, *things])


def _can_be_refused(span: TaggedSpan, setting: Setting) -> bool:
    if span.tag not in ("WORD", "KIND", "BRAND", "COLOR") or span.text in setting.lexicon["acting"]:
        return False
    return span.text not in setting.lexicon["vague"] or setting.is_in_a_name(span.text)


def _shades(spans: list[TaggedSpan]) -> list[str]:
    """In "dark grey", grey is a limit and the whole phrase is a ranking hint."""
    shades = []
    for place, span in enumerate(spans):
        before = at(spans, place - 1)
        is_a_modifier = before.tag == "WORD" and (place > 1 or before.text in read_cues()["shade"])
        if span.tag == "COLOR" and not span.negated and (before.tag == "COLOR" or is_a_modifier):
            shades.append(f"{before.text} {span.text}")
    return shades


def words_in(clause: Clause) -> str:
    """The search words, with the product first. Other words are kept only if some listing has them."""
    runs = _runs(clause)
    if not runs:
        return ""
    place = _main_run(clause, runs)
    main = runs[place]
    words = ["with"] if _is_only_a_trait(clause, main) else []
    words += _as_typed(clause, main.spans)
    for run in runs[place + 1 :]:
        if modifier := _modifier_words(clause, run, main):
            words += [run.tie, *modifier]
    for run in runs[:place]:
        if modifier := _modifier_words(clause, run, main):
            words += ["for", *modifier]
    return " ".join(words)


def _main_run(clause: Clause, runs: list[WordRun]) -> int:
    """The run that names the product: the first subject, or else the one that the catalog knows best."""
    for place, run in enumerate(runs):
        if _is_subject(clause, run, is_last=place == len(runs) - 1):
            return place
    scores = [_known_share(clause, run) for run in runs]
    scores[0] *= FIRST_RUN
    return scores.index(max(scores))


def _is_only_a_trait(clause: Clause, main: WordRun) -> bool:
    """As in "something waterproof" and "one with a hood", where the product itself is not named."""
    leads = {span.text for span in takewhile(lambda span: span is not main.spans[0], clause.plain)}
    if leads.isdisjoint(clause.setting.lexicon["placeholder"] - {"what"}) and leads.isdisjoint(_TIES):
        return False
    return not main.has_kind or ("with" in leads and "you" not in leads and clause.says("anaphor"))


def _modifier_words(clause: Clause, run: WordRun, main: WordRun) -> list[str]:
    if run.tie == "or" and run.text == main.text:  # "a black hoodie or a blue hoodie"
        return []
    if run.tie in ("and", "or") and run.has_kind:
        return _as_typed(clause, run.spans)
    return _as_typed(clause, [span for span in run.spans if _may_matter(clause, run, span)])


def _as_typed(clause: Clause, spans: list[TaggedSpan]) -> list[str]:
    return [clause.setting.typed.get(word, word) for span in spans for word in span.words]


def _may_matter(clause: Clause, run: WordRun, span: TaggedSpan) -> bool:
    setting = clause.setting
    is_known = setting.view.reader.knows_word(span.text) or bool(setting.lexicon.feature(phrase(span.text)))
    return is_known or (setting.scene.open_range and run.tie == "with")


def _runs(clause: Clause) -> list[WordRun]:
    runs: list[WordRun] = []
    current: WordRun | None = None
    tie = "for"  # of the next run
    for place, span in enumerate(clause.plain):
        if _describes(clause, place, in_a_run=current is not None):
            if current is None:
                current = WordRun(tie, [])
                runs.append(current)
            current.spans.append(span)
            tie = "for"
        elif not _is_skipped(clause.plain, place, current):
            tie = _next_tie(clause, place, current, tie)
            current = None
    return runs


def _is_skipped(spans: list[TaggedSpan], place: int, current: WordRun | None) -> bool:
    """Whether a span that describes nothing leaves the run open, as the colour in "warm blue gloves" does."""
    span = spans[place]
    if span.tag.isupper() and span.tag not in ("PRICE", "LIMIT"):
        return True
    if current is None:
        return False
    if span.tag == "gift" and at(spans, place + 1).tag in ("KIND", "WORD"):
        return True
    return span.text in _BETWEEN_ADJECTIVES and not current.has_kind


def _next_tie(clause: Clause, place: int, ended: WordRun | None, tie: str) -> str:
    """How a word between runs links the next one. `ended` is the run right before that word."""
    word, lexicon = clause.plain[place].text, clause.setting.lexicon
    if word in lexicon["joining"] and (ended or tie != "with"):
        return "for" if word in lexicon["purpose"] or _leads_to_a_use(clause.plain, place) else "with"
    if word in ("be", "is", "are", "has", "have", "made"):
        return "with"
    return _tie_after(ended, word) if ended else tie


def _tie_after(run: WordRun, word: str) -> str:
    if word in ("and", "or") and run.has_kind and run.tie != "with":
        return word
    if word in ("and", "or", ",") or (word == "of" and run.tie == "with"):
        return "with"
    return "for"


def _leads_to_a_use(spans: list[TaggedSpan], place: int) -> bool:
    """As in "that will keep the rain off" and "compatible with my phone"."""
    if at(spans, place - 1).text in read_cues()["fitting"]:
        return True
    verb = at(spans, place + 1).text
    fits_another = verb in ("fit", "fits") and at(spans, place + 2).text == "the"
    return spans[place].text in ("that", "which") and (verb in _USE_VERBS or fits_another)


def _only_links(span: TaggedSpan, after: TaggedSpan) -> bool:
    """The "dark" of "dark blue", the "compatible" of "compatible with", and the "fits" of "fits a laptop"."""
    cues = read_cues()
    return (
        (after.tag == "COLOR" and span.text in cues["shade"])
        or (span.text in cues["fitting"] and after.text in ("with", "for"))
        or (span.text in ("fit", "fits") and after.text in ("a", "an", "the", "my", "it", "over", "under"))
    )


def _describes(clause: Clause, place: int, in_a_run: bool) -> bool:
    """Whether the span belongs in the search words."""
    span, before, after = clause.plain[place], at(clause.plain, place - 1), at(clause.plain, place + 1)
    if span.negated or (span.tag == "WORD" and before.text in ("you", "u")) or _only_links(span, after):
        return False
    if span.tag in ("N", "QUANTITY"):
        return in_a_run or _is_a_specification(span, before, after)
    if _is_a_variant_letter(span, before):
        return True
    if span.tag in ("idle", "SIZE"):
        return _is_short_part_of_a_name(span, clause)
    if span.tag == "gift":
        return span.text in ("birthday", "christmas", "anniversary") and after.tag in ("KIND", "WORD")
    if span.tag == "WORD":
        return _word_describes(span.text, after, in_a_run, clause.setting)
    return span.tag in ("KIND", "OPTION")


def _is_a_specification(number: TaggedSpan, before: TaggedSpan, after: TaggedSpan) -> bool:
    """As in "pack of 6" and "2 by 4"."""
    return number.value > MAX_COUNT or before.text in ("of", "choose", "style", "x") or after.text in ("x", "by")


def _is_a_variant_letter(span: TaggedSpan, before: TaggedSpan) -> bool:
    is_a_letter = len(span.text) == 1 and span.text.isalpha()
    return is_a_letter and before.text in ("style", "type", "color", "model", "series", "vitamin")


def _is_short_part_of_a_name(span: TaggedSpan, clause: Clause) -> bool:
    """The S of "Xbox Series S"."""
    if len(span.text) > 3 or span.text in ("the", "and", "for", "in", "of", "a"):
        return False
    return any(span.text in name.words[1:] for name in clause.tagged("NAME"))


def _word_describes(word: str, after: TaggedSpan, in_a_run: bool, setting: Setting) -> bool:
    if word in ("1st", "2nd"):
        return after.text.startswith("gen")
    if word in ("top", "back", "first") and after.tag == "KIND":
        return True
    if word in setting.lexicon["acting"]:
        return False
    return len(word) > 1 or in_a_run or word.isdigit() or after.tag in ("WORD", "KIND")


def _is_subject(clause: Clause, run: WordRun, is_last: bool) -> bool:
    """A run with a kind, or the "toner" of "toner for my printer"."""
    places = [place for place, span in enumerate(clause.plain) if any(span is own for own in run.spans)]
    last, before, after = run.spans[-1].text, at(clause.plain, places[0] - 1), at(clause.plain, places[-1] + 1)
    noun = last.isalpha() and last not in clause.setting.lexicon["vague"] and not last.endswith(("ing", "ed", "ly"))
    is_tied = after.text in ("for", "with", "that", "which") or (after.text == "to" and before.text in ("a", "an"))
    return run.has_kind or (noun and not is_last and before.text in _INTRODUCES and is_tied)


def _known_share(clause: Clause, run: WordRun) -> float:
    return sum(_word_weight(span.text, clause.setting) for span in run.spans)


def _word_weight(word: str, setting: Setting) -> float:
    weight = 0.1
    if setting.is_in_a_name(word):
        weight += 1
    if setting.view.reader.knows_word(word):
        weight += 0.3
    return weight

"""Extracts a search from a clause: the words to search for, and the limits."""

from itertools import takewhile
from typing import NamedTuple

from shopper.domain.queries import Query
from shopper.domain.words import holds, phrase
from shopper.tools.language.clause import Clause, Utterance
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import TaggedSpan, span_at

FIRST_RUN_WEIGHT = 2.5  # if no run has a kind, the first is this much likelier to name the product
MAX_COUNT = 12  # a larger bare number describes the product

_BETWEEN_ADJECTIVES = {"of", "non", "and", ",", "colored", "coloured", "color", "colour", "sized", "size", "brand"}
_TRAIT_LINKS = {"with", "made", "in"}
_USE_VERBS = {"will", "can", "would", "keeps", "keep", "lets", "helps", "works", "work", "i", "wont", "stays"}
_USE_VERBS |= {"block", "blocks", "stop", "stops", "protect", "protects", "prevent", "prevents"}
_INTRODUCES = {"", "a", "an", "some", "any", "need", "want", "sell", "have", "for", "me"}


class WordRun(NamedTuple):
    """Consecutive describing words. `link` is "with" for a requirement, "for" for a preference, "and" or "or"."""

    link: str
    spans: list[TaggedSpan]

    @property
    def text(self) -> str:
        return " ".join(span.text for span in self.spans)

    @property
    def has_kind(self) -> bool:
        return any(span.tag == "KIND" for span in self.spans)


def query_in(clause: Clause) -> Query:
    limits = limits_in(clause)
    words = words_in(clause)
    thing = phrase(words.partition(" with ")[0].partition(" for ")[0])
    return limits.replace(words=words, avoid=tuple(word for word in limits.avoid if not holds(thing, phrase(word))))


def names_a_kind(clause: Clause) -> bool:
    return any(span.tag == "KIND" and not span.negated for span in clause.plain)


def only_mentions_a_kind(clause: Clause) -> bool:
    """The sofa in "beige, to match the sofa" is one that the shopper already has."""
    first = next((index for index, span in enumerate(clause.plain) if span.tag == "KIND"), 0)
    before = clause.plain[:first]
    words = [span.text for span in before]
    is_owned = not {"my", "our", "the"}.isdisjoint(words[-2:])
    is_linked = not {"to", "for", "with", "match", "matches"}.isdisjoint(words[-4:])
    has_another_subject = any(x.tag in ("COLOR", "SIZE", "PRICE") or x.text in ("one", "ones") for x in before)
    return is_owned and is_linked and has_another_subject


def limits_in(clause: Clause) -> Query:
    def values(tag: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(span.value for span in clause.plain if span.tag == tag and not span.negated))

    query = Query(audience=clause.utterance.audience)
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
        brands=tuple(brand for brand in values("BRAND") if not _is_brand_of_another_product(clause, brand)),
        avoid=refused,
        on_sale=any(span.tag == "SALE" for span in clause.plain),
        sort=sort,
        gift=clause.utterance.gift,
        hints=" ".join(_shades(clause.plain)),
    )


def _is_brand_of_another_product(clause: Clause, brand: str) -> bool:
    """In "a case for my Samsung", the brand is the phone's and does not limit the search."""
    index = next(n for n, span in enumerate(clause.plain) if span.tag == "BRAND" and span.value == brand)
    before = [span for span in clause.plain[:index] if span.text not in ("the", "a", "an", "my", "our")]
    links = [span.text for span in before[-2:]]
    is_linked = links[-1:] in (["for"], ["fits"], ["fit"]) or (
        len(links) == 2 and links[0] in read_cues()["fitting"] and links[1] in ("with", "in")
    )
    return is_linked and any(span.tag == "KIND" for span in before)


def _refused(clause: Clause) -> tuple[str, ...]:
    names = [span for span in clause.spans if span.negated and span.tag == "NAME"]
    things = [span for span in clause.plain if span.negated and _can_be_refused(span, clause.utterance)]
    things = [span for span in things if not any(span.text in name.words for name in names)]
    return tuple(span.value if span.tag == "BRAND" else span.text for span in [*names, *things])


def _can_be_refused(span: TaggedSpan, utterance: Utterance) -> bool:
    if span.tag not in ("WORD", "KIND", "BRAND", "COLOR") or span.text in utterance.lexicon["acting"]:
        return False
    return span.text not in utterance.lexicon["vague"] or utterance.is_in_a_name(span.text)


def _shades(spans: list[TaggedSpan]) -> list[str]:
    """In "dark grey", grey is a limit and the whole phrase is a ranking hint."""
    shades = []
    for index, span in enumerate(spans):
        before = span_at(spans, index - 1)
        is_a_modifier = before.tag == "WORD" and (index > 1 or before.text in read_cues()["shade"])
        if span.tag == "COLOR" and not span.negated and (before.tag == "COLOR" or is_a_modifier):
            shades.append(f"{before.text} {span.text}")
    return shades


def words_in(clause: Clause) -> str:
    """The search words, with the product first. Other words are kept only if some listing has them."""
    runs = _runs(clause)
    if not runs:
        return ""
    index = _main_run(clause, runs)
    main = runs[index]
    words = ["with"] if _is_only_a_trait(clause, main) else []
    words += _as_typed(clause, main.spans)
    for run in runs[index + 1 :]:
        if modifier := _modifier_words(clause, run, main):
            words += [run.link, *modifier]
    for run in runs[:index]:
        if modifier := _modifier_words(clause, run, main):
            words += ["for", *modifier]
    return " ".join(words)


def _main_run(clause: Clause, runs: list[WordRun]) -> int:
    """The run that names the product: the first subject, or else the one that the catalog knows best."""
    for index, run in enumerate(runs):
        if _is_subject(clause, run, is_last=index == len(runs) - 1):
            return index
    scores = [_catalog_score(clause, run) for run in runs]
    scores[0] *= FIRST_RUN_WEIGHT
    return scores.index(max(scores))


def _is_only_a_trait(clause: Clause, main: WordRun) -> bool:
    """As in "something waterproof" and "one with a hood", where the product itself is not named."""
    leads = {span.text for span in takewhile(lambda span: span is not main.spans[0], clause.plain)}
    if leads.isdisjoint(clause.lexicon["placeholder"] - {"what"}) and leads.isdisjoint(_TRAIT_LINKS):
        return False
    return not main.has_kind or ("with" in leads and "you" not in leads and clause.says("anaphor"))


def _modifier_words(clause: Clause, run: WordRun, main: WordRun) -> list[str]:
    if run.link == "or" and run.text == main.text:  # "a black hoodie or a blue hoodie"
        return []
    if run.link in ("and", "or") and run.has_kind:
        return _as_typed(clause, run.spans)
    return _as_typed(clause, [span for span in run.spans if _may_matter(clause, run, span)])


def _as_typed(clause: Clause, spans: list[TaggedSpan]) -> list[str]:
    return [clause.utterance.typed.get(word, word) for span in spans for word in span.words]


def _may_matter(clause: Clause, run: WordRun, span: TaggedSpan) -> bool:
    utterance = clause.utterance
    is_known = utterance.view.reader.knows_word(span.text) or bool(utterance.lexicon.feature(phrase(span.text)))
    return is_known or (utterance.context.has_live_shops and run.link == "with")


def _runs(clause: Clause) -> list[WordRun]:
    runs: list[WordRun] = []
    current: WordRun | None = None
    link = "for"  # of the next run
    for index, span in enumerate(clause.plain):
        if _describes(clause, index, in_a_run=current is not None):
            if current is None:
                current = WordRun(link, [])
                runs.append(current)
            current.spans.append(span)
            link = "for"
        elif not _is_skipped(clause.plain, index, current):
            link = _next_link(clause, index, current, link)
            current = None
    return runs


def _is_skipped(spans: list[TaggedSpan], index: int, current: WordRun | None) -> bool:
    """Whether a span that describes nothing leaves the run open, as the colour in "warm blue gloves" does."""
    span = spans[index]
    if span.tag.isupper() and span.tag not in ("PRICE", "LIMIT"):
        return True
    if current is None:
        return False
    if span.tag == "gift" and span_at(spans, index + 1).tag in ("KIND", "WORD"):
        return True
    return span.text in _BETWEEN_ADJECTIVES and not current.has_kind


def _next_link(clause: Clause, index: int, ended: WordRun | None, link: str) -> str:
    """How a word between runs links the next one. `ended` is the run right before that word."""
    word = clause.plain[index].text
    lexicon = clause.lexicon
    if word in lexicon["joining"] and (ended or link != "with"):
        return "for" if word in lexicon["purpose"] or _leads_to_a_use(clause.plain, index) else "with"
    if word in ("be", "is", "are", "has", "have", "made"):
        return "with"
    return _link_after(ended, word) if ended else link


def _link_after(run: WordRun, word: str) -> str:
    if word in ("and", "or") and run.has_kind and run.link != "with":
        return word
    if word in ("and", "or", ",") or (word == "of" and run.link == "with"):
        return "with"
    return "for"


def _leads_to_a_use(spans: list[TaggedSpan], index: int) -> bool:
    """As in "that will keep the rain off" and "compatible with my phone"."""
    if span_at(spans, index - 1).text in read_cues()["fitting"]:
        return True
    verb = span_at(spans, index + 1).text
    fits_another = verb in ("fit", "fits") and span_at(spans, index + 2).text == "the"
    return spans[index].text in ("that", "which") and (verb in _USE_VERBS or fits_another)


def _only_links(span: TaggedSpan, after: TaggedSpan) -> bool:
    """The "dark" of "dark blue", the "compatible" of "compatible with", and the "fits" of "fits a laptop"."""
    cues = read_cues()
    return (
        (after.tag == "COLOR" and span.text in cues["shade"])
        or (span.text in cues["fitting"] and after.text in ("with", "for"))
        or (span.text in ("fit", "fits") and after.text in ("a", "an", "the", "my", "it", "over", "under"))
    )


def _describes(clause: Clause, index: int, in_a_run: bool) -> bool:
    """Whether the span belongs in the search words."""
    span, before, after = clause.plain[index], span_at(clause.plain, index - 1), span_at(clause.plain, index + 1)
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
        return _word_describes(span.text, after, in_a_run, clause.utterance)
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


def _word_describes(word: str, after: TaggedSpan, in_a_run: bool, utterance: Utterance) -> bool:
    if word in ("1st", "2nd"):
        return after.text.startswith("gen")
    if word in ("top", "back", "first") and after.tag == "KIND":
        return True
    if word in utterance.lexicon["acting"]:
        return False
    return len(word) > 1 or in_a_run or word.isdigit() or after.tag in ("WORD", "KIND")


def _is_subject(clause: Clause, run: WordRun, is_last: bool) -> bool:
    """Whether the run names the product: it has a kind, or is the "toner" of "toner for my printer"."""
    indexes = [index for index, span in enumerate(clause.plain) if any(span is own for own in run.spans)]
    last, before, after = (
        run.spans[-1].text,
        span_at(clause.plain, indexes[0] - 1),
        span_at(clause.plain, indexes[-1] + 1),
    )
    noun = last.isalpha() and last not in clause.lexicon["vague"] and not last.endswith(("ing", "ed", "ly"))
    is_linked = after.text in ("for", "with", "that", "which") or (after.text == "to" and before.text in ("a", "an"))
    return run.has_kind or (noun and not is_last and before.text in _INTRODUCES and is_linked)


def _catalog_score(clause: Clause, run: WordRun) -> float:
    return sum(_word_weight(span.text, clause.utterance) for span in run.spans)


def _word_weight(word: str, utterance: Utterance) -> float:
    weight = 0.1
    if utterance.is_in_a_name(word):
        weight += 1
    if utterance.view.reader.knows_word(word):
        weight += 0.3
    return weight

"""Tags a clause's slots from the catalog's own vocabulary, the lexicon and the fixed phrases."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate

from rapidfuzz.distance import OSA

from shopper.domain.concepts import Concept
from shopper.domain.dialogue_context import DialogueContext
from shopper.domain.lexicon import Lexicon
from shopper.domain.options import COLORS, is_color, letter_size
from shopper.domain.phrases import Phrases
from shopper.domain.products import option_values
from shopper.domain.queries import Query
from shopper.domain.words import UNITS, phrase, term
from shopper.tools.catalog.by_code import hits_for
from shopper.tools.catalog.shops import View
from shopper.tools.catalog.spelling import MIN_WORD_LENGTH, repaired
from shopper.tools.language import amounts
from shopper.tools.language.cues import read_cues
from shopper.tools.language.limit_phrases import LimitPhrase, find_limit_phrases
from shopper.tools.language.negation import mark_negated
from shopper.tools.language.spans import PUNCTUATION, TaggedSpan, merge, span_at
from shopper.tools.language.titles import Title, find_name_ranges
from shopper.tools.language.word_senses import join_shades, tag_cart, tag_single_words

MAX_TITLES_TRIED = 24
_EDITIONS = frozenset(["x", "pro", "max", "plus", "ultra", "ti", "super", "mini", "lite", "se", "fe"])
SORTS = ("cheapest", "priciest", "best_rated", "popular", "cheap")


@lru_cache(maxsize=8)
def _catalog_names(view: View, lexicon: Lexicon) -> tuple[Phrases, Phrases]:
    """Brands, and the categories that the lexicon does not know as kinds."""
    plain = lexicon.idle_terms | COLORS | lexicon.terms("audience") | lexicon.terms("vague")
    brands = {" ".join(phrase(name)): name for name in view.vocabulary.brands if not plain.issuperset(phrase(name))}
    firsts = {
        stems.split()[0]: name for stems, name in brands.items() if not lexicon.is_english(name.split()[0].lower())
    }
    brands = {stems: name for stems, name in (firsts | brands).items() if not lexicon.kind(tuple(stems.split()))}
    categories = {
        " ".join(phrase(name)): name for name in view.vocabulary.categories if not plain.issuperset(phrase(name))
    }
    return Phrases(brands), Phrases(categories)


def _past_edition(words: list[str], end: int) -> int:
    """The "X" of "the Xbox Series X?" belongs to the name, even if only the Series S is sold."""
    if end < len(words) and words[end] in _EDITIONS and PUNCTUATION.issuperset(words[end + 1 :]):
        return end + 1
    return end


def _with_its_figure(words: list[str], start: int) -> int:
    """The 4 of "4 core CPU" and of "4 x 8 GB memory" is part of the name, and not a quantity."""
    if start and words[start - 1].isdecimal() and term(words[start]) in UNITS - {"x"}:
        start -= 1
    is_a_kit = start >= 2 and words[start - 2].isdecimal() and words[start - 1] == "x" and words[start][0].isdecimal()
    return start - 2 if is_a_kit and words[0] not in read_cues()["order_verb"] else start


class Tagger:
    def __init__(self, view: View, lexicon: Lexicon, context: DialogueContext, message: str) -> None:
        self._message = message
        self._view = view
        self._lexicon = lexicon
        self._context = context
        self._cues = read_cues()
        self._brands, self._categories = _catalog_names(view, lexicon)
        self.typed: dict[str, str] = {}  # each spell-corrected word -> the word as typed

    def spell_corrected(self, words: list[str]) -> list[str]:
        corrected = [repaired(word, self._view.reader, self._lexicon) for word in words]
        if self._context.has_live_shops:  # "oura" may be a brand, and not a typo for "our"
            corrected = [
                new if self._is_a_safe_correction(old, new) else old for new, old in zip(corrected, words, strict=True)
            ]
        self.typed |= {new: old for new, old in zip(corrected, words, strict=True) if new != old}
        return [part for word in corrected for part in word.split()]

    def _is_a_safe_correction(self, typed: str, corrected: str) -> bool:
        lexicon = self._lexicon
        is_general = corrected in lexicon.idle | lexicon["acting"] | lexicon["spelt"] or lexicon.kind(phrase(corrected))
        is_near = OSA.distance(typed, corrected) == 1 and (
            len(typed) > MIN_WORD_LENGTH or sorted(typed) == sorted(corrected)
        )
        return bool(is_general) and is_near

    def tag(self, words: list[str], names: bool = True) -> list[TaggedSpan]:
        spans = [TaggedSpan([word]) for word in words]
        limits = find_limit_phrases(words, self._message, self._lexicon, self._view.vocabulary.currencies)
        ranges: list[tuple[int, int, str, Query | None]] = [(one.start, one.end, "LIMIT", one.limit) for one in limits]
        if names:
            ranges += [(start, end, "NAME", None) for start, end in self._names(words, limits)]
        for start, end, tag, value in sorted(ranges, key=lambda entry: -entry[0]):
            merge(spans, start, end, tag, value)
        for tag, values in self._option_values():
            self._tag_by_stems(spans, tag, values.at)
        self._tag_by_stems(spans, "BRAND", self._brands.at)
        self._tag_by_stems(spans, "KIND", self._long_kind)
        self._tag_by_stems(spans, "JOINED", self._long_feature)
        self._join_models(spans)
        self._tag_marks(spans)
        amounts.tag_prices(spans, counting=self._context.phase == "confirm" and not any(s.tag == "KIND" for s in spans))
        self._settle_marks(spans)
        tag_cart(spans)
        self._tag_by_stems(spans, "KIND", self._categories.at)
        tag_single_words(spans, self._lexicon)
        join_shades(spans)
        amounts.tag_sizes(spans)
        for span in spans:
            if span.tag == "WORD" and span.text in self._cues["size_word"] and self._is_a_listed_size(span.text):
                span.tag, span.value = "SIZE", span.text
        amounts.tag_counts(spans)
        for span in spans:
            if span.tag == "JOINED":  # this tag only kept its words from being tagged one by one
                span.tag = "WORD"
        mark_negated(spans)
        return spans

    def _names(self, words: list[str], limits: list[LimitPhrase]) -> list[tuple[int, int]]:
        """Where products are named, by their codes or their titles."""
        reader = self._view.reader
        codes = [(n, n + 1) for n, word in enumerate(words) if hits_for(word, reader)]
        in_limits = {index for limit in limits for index in range(limit.start, limit.end)}
        taken = in_limits | {start for start, _ in codes}
        rest = ["" if index in taken else word for index, word in enumerate(words)]
        titles = [
            (_with_its_figure(rest, start), _past_edition(words, end))
            for start, end in find_name_ranges(rest, self._titles(rest), self._lexicon)
            if not self._is_only_a_brand(words[start:end])
        ]
        return [(start, end) for start, end in codes if start not in in_limits] + titles

    def _is_only_a_brand(self, words: list[str]) -> bool:
        stems = phrase(" ".join(words))
        length, _ = self._brands.at(stems, 0)
        return length == len(stems)

    def _is_a_listed_size(self, word: str) -> bool:
        """A word such as "regular" is a size only if the shop's options use it more than its titles do."""
        reader = self._view.reader
        return reader.frequency(term(word), ["options"]) > reader.frequency(term(word), ["name"])

    def _titles(self, words: list[str]) -> list[Title]:
        titles = [Title.of_product(product) for product in self._context.known_products]
        known = {product.key for product in self._context.known_products}
        titles += [Title.of_product(one, is_known=False) for one in self._context.nameable if one.key not in known]
        stems = {stem for word in words if word not in self._lexicon.idle for stem in phrase(word)}
        concepts = [Concept(stem, ((stem,),)) for stem in sorted(stems)[:60]]
        hits = self._view.reader.hits(concepts, [], Query(), MAX_TITLES_TRIED) if concepts else []
        return titles + [Title.of_card(hit.card) for hit in hits]

    def _option_values(self) -> Iterator[tuple[str, Phrases]]:
        """The colours, flavours and other option values of the product under discussion, each list with its tag."""
        context = self._context
        products = [option_values(listing.variants) for listing in context.awaited]
        if context.focus and context.phase != "search":
            products.append(context.focus.options)
        for options in products:
            for name, values in options.items():
                by_stems = {" ".join(phrase(value)): value for value in values if self._is_distinctive(value)}
                yield "COLOR" if is_color(name) else "OPTION", Phrases(by_stems)

    def _is_distinctive(self, value: str) -> bool:
        """Whether an option's value has a word that would not be taken for a size, a kind or a stop word."""
        stems = phrase(value)
        has_a_word = any(len(stem) > 2 and stem.isalpha() for stem in stems)
        is_common = all(stem in self._lexicon.idle_terms or stem in self._lexicon.kind_terms for stem in stems)
        return has_a_word and not letter_size(value) and not is_common

    def _long_kind(self, stems: list[str], start: int) -> tuple[int, str]:
        length = self._lexicon.kind_at(stems, start)
        return (length, "kind") if length > 1 else (0, "")

    def _long_feature(self, stems: list[str], start: int) -> tuple[int, str]:
        length = self._lexicon.feature_at(stems, start)
        return (length, "feature") if length > 1 else (0, "")

    def _join_models(self, spans: list[TaggedSpan]) -> None:
        """Joins the "7 Max" of "Pro 7 Max", so that it is not read as a budget."""
        for index in reversed(range(1, len(spans) - 1)):
            name, number, edition = spans[index - 1 : index + 2]
            if number.tag == edition.tag == "WORD" and number.text.isdecimal() and edition.text in ("max", "plus"):
                is_named = self._view.reader.knows_phrase(phrase(f"{name.text} {number.text}"))
                if name.text in _EDITIONS or (is_named and name.text not in self._lexicon.idle):
                    merge(spans, index, index + 2, "JOINED")

    def _tag_by_stems(
        self, spans: list[TaggedSpan], tag: str, find: Callable[[list[str], int], tuple[int, str]]
    ) -> None:
        index = 0
        while index < len(spans):
            ahead = [phrase(span.text) if span.tag == "WORD" else () for span in spans[index : index + 5]]
            ahead = [stems or ("",) for stems in ahead]
            length, value = find([stem for stems in ahead for stem in stems], 0)
            ends = list(accumulate(map(len, ahead)))
            if length in ends:
                merge(spans, index, index + ends.index(length) + 1, tag, value)
            index += 1

    def _tag_marks(self, spans: list[TaggedSpan]) -> None:
        index = 0
        while index < len(spans):
            words = [span.text if span.tag == "WORD" else "" for span in spans[index : index + 5]]
            length, mark = self._cues.marks.at(words, 0)
            following = span_at(spans, index + length).text[:1]
            precedes_a_price = following.isdigit() or following in ("$", "€", "£")
            opens_another_price = mark in ("or_less", "or_more") and length > 1 and precedes_a_price  # "and under 80"
            if length and not opens_another_price:
                merge(spans, index, index + length, mark)
            elif words[0] in self._lexicon.idle or words[0] in PUNCTUATION:
                spans[index].tag = "idle"
            index += 1

    def _settle_marks(self, spans: list[TaggedSpan]) -> None:
        """Turns sort and sale cues into slots, and price cues that found no number back into plain words."""
        for span in spans:
            if span.tag in SORTS:
                span.tag, span.value = "SORT", span.tag
            elif span.tag == "sale":
                span.tag = "SALE"
            elif span.tag in ("at_most", "at_least", "about", "between", "or_less", "or_more", *amounts.CURRENCIES):
                span.tag = "WORD" if span.text in ("max", "plus", "sub", "tops", "spare") else "idle"

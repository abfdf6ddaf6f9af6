"""Tags a clause's slots from the catalog's own vocabulary, the lexicon and the fixed phrases."""

from collections.abc import Callable, Iterator
from functools import lru_cache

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
from shopper.tools.language.limit_phrases import Stretch, limit_stretches
from shopper.tools.language.negation import mark_negated
from shopper.tools.language.spans import PUNCTUATION, TaggedSpan, at, merge
from shopper.tools.language.titles import Title, named_stretches
from shopper.tools.language.word_senses import join_shades, tag_cart, tag_single_words

TITLES_TRIED = 24
_EDITIONS = frozenset(["x", "pro", "max", "plus", "ultra", "ti", "super", "mini", "lite", "se", "fe"])
SORTS = ("cheapest", "dearest", "best_rated", "popular", "cheap")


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


def _is_an_edition(words: list[str], place: int) -> bool:
    """The "X" of "the Xbox Series X?" belongs to the name, though only the Series S is sold."""
    return "".join(words[place : place + 1]) in _EDITIONS and PUNCTUATION.issuperset(words[place + 1 :])


def _with_its_figure(words: list[str], start: int) -> int:
    """The 4 of "4 core CPU" and of "4 x 8 GB memory" is part of the name, and no quantity."""
    if start and words[start - 1].isdecimal() and term(words[start]) in UNITS - {"x"}:
        start -= 1
    is_a_kit = (
        words[max(start - 2, 0) : start][1:] == ["x"] and words[start - 2].isdecimal() and words[start][0].isdecimal()
    )
    return start - 2 if is_a_kit and words[0] not in read_cues()["order_verb"] else start


class Tagger:
    def __init__(self, view: View, lexicon: Lexicon, scene: DialogueContext, message: str) -> None:
        self._message = message
        self._view, self._lexicon, self._scene, self._cues = view, lexicon, scene, read_cues()
        self._brands, self._categories = _catalog_names(view, lexicon)
        self.typed: dict[str, str] = {}  # a repaired word -> as it was typed

    def spelt(self, words: list[str]) -> list[str]:
        mended = [repaired(word, self._view.reader, self._lexicon) for word in words]
        if self._scene.open_range:  # "oura" is a brand, and no slip for "our"
            mended = [new if self._is_safe(old, new) else old for new, old in zip(mended, words, strict=True)]
        self.typed |= {new: old for new, old in zip(mended, words, strict=True) if new != old}
        return [part for word in mended for part in word.split()]

    def _is_safe(self, typed: str, mended: str) -> bool:
        lexicon = self._lexicon
        is_general = mended in lexicon.idle | lexicon["acting"] | lexicon["spelt"] or lexicon.kind(phrase(mended))
        is_near = OSA.distance(typed, mended) == 1 and (len(typed) > MIN_WORD_LENGTH or sorted(typed) == sorted(mended))
        return bool(is_general) and is_near

    def tag(self, words: list[str], names: bool = True) -> list[TaggedSpan]:
        spans = [TaggedSpan([word]) for word in words]
        limits = limit_stretches(words, self._message, self._lexicon, self._view.vocabulary.currencies)
        stretches: list[tuple[int, int, str, Query | None]] = [
            (one.start, one.end, "LIMIT", one.limit) for one in limits
        ]
        stretches += [(start, end, "NAME", None) for start, end in self._names(words, limits)] if names else []
        for start, end, tag, value in sorted(stretches, key=lambda stretch: -stretch[0]):
            merge(spans, start, end, tag, value)
        for tag, values in self._option_values():
            self._tag_by_stems(spans, tag, values.at)
        self._tag_by_stems(spans, "BRAND", self._brands.at)
        self._tag_by_stems(spans, "KIND", self._long_kind)
        self._tag_by_stems(spans, "JOINED", self._long_feature)
        self._join_models(spans)
        self._tag_marks(spans)
        amounts.tag_prices(spans, counting=self._scene.phase == "confirm" and not any(s.tag == "KIND" for s in spans))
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
            span.tag = "WORD" if span.tag == "JOINED" else span.tag  # one word now, whatever its parts would be
        mark_negated(spans)
        return spans

    def _names(self, words: list[str], limits: list[Stretch]) -> list[tuple[int, int]]:
        """Where products are named, by their codes or their titles."""
        reader = self._view.reader
        codes = [(n, n + 1) for n, word in enumerate(words) if hits_for(word, reader)]
        taken = {place for start, end in [*((x.start, x.end) for x in limits), *codes] for place in range(start, end)}
        rest = ["" if place in taken else word for place, word in enumerate(words)]
        titles = [
            (_with_its_figure(rest, start), end + _is_an_edition(words, end))
            for start, end in named_stretches(rest, self._titles(rest), self._lexicon)
            if self._brands.at(stems := phrase(" ".join(words[start:end])), 0)[0] < len(stems)
        ]
        return [*(code for code in codes if all(not x.start <= code[0] < x.end for x in limits)), *titles]

    def _is_a_listed_size(self, word: str) -> bool:
        """ "regular" is a size only in a shop whose options use it more than its titles do."""
        reader = self._view.reader
        return reader.frequency(term(word), ["options"]) > reader.frequency(term(word), ["name"])

    def _titles(self, words: list[str]) -> list[Title]:
        titles = [Title.of_product(product) for product in self._scene.at_hand]
        stems = {stem for word in words if word not in self._lexicon.idle for stem in phrase(word)}
        concepts = [Concept(stem, ((stem,),)) for stem in sorted(stems)[:60]]
        hits = self._view.reader.hits(concepts, [], Query(), TITLES_TRIED) if concepts else []
        return titles + [Title.of_card(hit.card) for hit in hits]

    def _option_values(self) -> Iterator[tuple[str, Phrases]]:
        """The colours, flavours and the like of the product being spoken of, whatever they are called."""
        scene, plain = self._scene, self._lexicon.idle_terms | self._lexicon.kind_terms
        options = [option_values(listing.variants) for listing in scene.awaited]
        options += [scene.focus.options] if scene.focus and scene.phase != "search" else []
        for name, values in (option for own in options for option in own.items()):
            worded = [value for value in values if any(len(stem) > 2 and stem.isalpha() for stem in phrase(value))]
            distinct = [value for value in worded if not letter_size(value) and not plain.issuperset(phrase(value))]
            yield "COLOR" if is_color(name) else "OPTION", Phrases({" ".join(phrase(v)): v for v in distinct})

    def _long_kind(self, stems: list[str], start: int) -> tuple[int, str]:
        length = self._lexicon.kind_at(stems, start)
        return (length, "kind") if length > 1 else (0, "")

    def _long_feature(self, stems: list[str], start: int) -> tuple[int, str]:
        length = self._lexicon.feature_at(stems, start)
        return (length, "feature") if length > 1 else (0, "")

    def _join_models(self, spans: list[TaggedSpan]) -> None:
        """The "7 Max" of "Pro 7 Max" is no budget."""
        for place in reversed(range(1, len(spans) - 1)):
            name, number, edition = spans[place - 1 : place + 2]
            if number.tag == edition.tag == "WORD" and number.text.isdecimal() and edition.text in ("max", "plus"):
                is_named = self._view.reader.knows_phrase(phrase(f"{name.text} {number.text}"))
                if name.text in _EDITIONS or (is_named and name.text not in self._lexicon.idle):
                    merge(spans, place, place + 2, "JOINED")

    def _tag_by_stems(
        self, spans: list[TaggedSpan], tag: str, find: Callable[[list[str], int], tuple[int, str]]
    ) -> None:
        place = 0
        while place < len(spans):
            ahead = [phrase(span.text) if span.tag == "WORD" else () for span in spans[place : place + 5]]
            ahead = [stems or ("",) for stems in ahead]
            length, value = find([stem for stems in ahead for stem in stems], 0)
            ends = [sum(map(len, ahead[: count + 1])) for count in range(len(ahead))]
            if length in ends:
                merge(spans, place, place + ends.index(length) + 1, tag, value)
            place += 1

    def _tag_marks(self, spans: list[TaggedSpan]) -> None:
        place = 0
        while place < len(spans):
            words = [span.text if span.tag == "WORD" else "" for span in spans[place : place + 5]]
            length, mark = self._cues.marks.at(words, 0)
            following = at(spans, place + length).text[:1]
            if length and not (
                mark in ("or_less", "or_more")
                and length > 1
                and (following.isdigit() or (following in "$€£" and following))
            ):
                merge(spans, place, place + length, mark)
            elif words[0] in self._lexicon.idle or words[0] in PUNCTUATION:
                spans[place].tag = "idle"
            place += 1

    def _settle_marks(self, spans: list[TaggedSpan]) -> None:
        """A cue that found no number is a plain word again."""
        for span in spans:
            if span.tag in SORTS:
                span.tag, span.value = "SORT", span.tag
            elif span.tag == "sale":
                span.tag = "SALE"
            elif span.tag in ("at_most", "at_least", "about", "between", "or_less", "or_more", *amounts.CURRENCIES):
                span.tag = "WORD" if span.text in ("max", "plus", "sub", "tops", "spare") else "idle"

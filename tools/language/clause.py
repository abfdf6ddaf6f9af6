"""A tagged clause, and the slots that can be read from it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, takewhile

from shopper.domain.attributes import Audience
from shopper.domain.commands import Command, Ref
from shopper.domain.dialogue_context import DialogueContext
from shopper.domain.lexicon import Lexicon
from shopper.domain.products import Product
from shopper.domain.queries import OptionChoice, Sort
from shopper.domain.words import holds, phrase
from shopper.tools.catalog.shops import View
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import PUNCTUATION, TaggedSpan, span_at

Commands = list[Command] | None  # None means that the clause cannot be interpreted that way

SLOTS = (
    "KIND", "NAME", "POSITION", "PRICE", "LIMIT", "BRAND", "COLOR", "SIZE", "OPTION", "SORT", "SALE", "N", "QUANTITY",
    "not",
)  # fmt: skip

_PATTERN_LABELS = {"NAME": "IT", "POSITION": "IT", "QUANTITY": "N", "OPTION": "COLOR", "LIMIT": "PRICE"}
_FILLER_NOUNS = ("one", "ones", "item", "option", "product", "result", "pair")
_NAMING_TAGS = ("NAME", "KIND", "BRAND")
_BETWEEN_PRODUCTS = ("and", ",", "plus", "or", "vs", "versus", "with", "against", "to", "for", "from", "than", "+")
_FALSE_QUESTIONS = (["do", "not"], ["how", "about"], ["should", "be"], ["should", "have"])
_COMPARATIVES: dict[str, Sort] = {
    "cheaper": "cheapest",
    "pricier": "priciest",
    "dearer": "priciest",
    "expensive": "priciest",
}


@dataclass
class Utterance:
    """The shopper's whole message, with what is needed to interpret it. All its clauses share this."""

    context: DialogueContext
    view: View
    lexicon: Lexicon
    message: str
    typed: dict[str, str]  # each spell-corrected word -> the word as typed
    gift: bool = False  # whether the shopper is buying for someone else
    audience: Audience | None = None
    names: tuple[str, ...] = ()  # of the products that any clause names
    has_a_price: bool = False  # in any clause of the message

    @property
    def visible(self) -> list[Product]:
        """The products in the last list, and the one that is open."""
        return [*self.context.shown, self.context.focus] if self.context.focus else self.context.shown

    def is_in_a_name(self, word: str) -> bool:
        """Whether the word occurs in the name of some product in the catalog."""
        return self.view.reader.knows_word(word, ["name"])

    def may_be_named(self, word: str) -> bool:
        """Like `is_in_a_name`, but allows for live shops, where any unusual word may be a brand."""
        if self.is_in_a_name(word):
            return True
        fetched = [product for product in self.context.known_products if product.read_at]
        if any(holds(phrase(f"{product.title} {product.brand or ''}"), phrase(word)) for product in fetched):
            return True
        if not self.context.has_live_shops or " " in word:
            return False
        return not self.lexicon.is_english(word) or f" {word.capitalize()} " in self.message  # "the Alder Mug"


@dataclass
class Clause:
    utterance: Utterance
    spans: list[TaggedSpan]
    plain: list[TaggedSpan]  # the same words, tagged without looking for product names

    @property
    def context(self) -> DialogueContext:
        return self.utterance.context

    @property
    def lexicon(self) -> Lexicon:
        return self.utterance.lexicon

    @cached_property
    def words(self) -> list[str]:
        return [word for span in self.spans for word in span.words]

    @property
    def text(self) -> str:
        return " ".join(self.words).replace(" ,", ",").strip(" ,?")

    @property
    def first_word(self) -> str:
        """After any interjections. Empty if there is none."""
        return self.core[0] if self.core else ""

    def has_word(self, *words: str) -> bool:
        return any(word in self.words for word in words)

    @cached_property
    def words_outside_names(self) -> list[str]:
        """The words that are not part of a product's name."""
        return [word for span in self.spans if span.tag != "NAME" for word in span.words]

    @cached_property
    def core(self) -> list[str]:
        """The words after any leading interjections, such as "ok" or "well"."""
        skipped = read_cues()["interjection"]
        start = next((n for n, word in enumerate(self.words) if word not in skipped and word not in PUNCTUATION), None)
        return [] if start is None else self.words[start:]

    @cached_property
    def pattern(self) -> str:
        """The clause as the classifier's examples are written: "add IT in SIZE"."""
        labels: list[str] = []
        for index, span in enumerate(self.spans):
            label = _label(span)
            if labels and self._replaces_label(index, labels[-1]):
                labels.pop()
            if span.text not in PUNCTUATION and not (labels and _is_redundant(label, labels[-1])):
                labels.append(label)
        return " ".join(_without_interjections(labels))

    def _replaces_label(self, index: int, previous: str) -> bool:
        """A kind takes in the adjective before it, and a product its article."""
        label, before = _label(self.spans[index]), span_at(self.spans, index - 1)
        if label == "KIND" and index > 1 and before.tag == "WORD" and not before.negated:
            return self.utterance.view.reader.knows_word(previous)
        return label == "IT" and previous in ("the", "that", "those", "this")

    def says(self, cue: str) -> bool:
        """Whether it has one of the phrases listed under that name in cues.yaml."""
        return bool(read_cues()[cue].meanings_in(self.words_outside_names))

    def has(self, *tags: str) -> bool:
        return bool(self.tagged(*tags))

    def tagged(self, *tags: str) -> list[TaggedSpan]:
        return [span for span in self.spans if span.tag in tags and not span.negated]

    def values(self, tag: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(str(span.value) for span in self.tagged(tag)))

    @property
    def topics(self) -> list[str]:
        return read_cues().topics.meanings_in(self.words_outside_names)

    @property
    def is_question(self) -> bool:
        if self.first_word in ("can", "could") and "please" in self.words:
            return False
        return bool(read_cues()["question"].at(self.core, 0)[0]) and self.core[:2] not in _FALSE_QUESTIONS

    @property
    def is_request(self) -> bool:
        """Whether it asks for a product, with words such as "I need" or "do you have"."""
        return self.says("request") or self.says("seeking")

    @property
    def is_instruction(self) -> bool:
        """Whether it could be an instruction, and not a question, a refusal or a hedge."""
        denied = any(span.tag == "not" and read_cues()["denial"].at(span.words, 0)[0] for span in self.spans[:4])
        polite = "if" in self.words and bool({"possible", "please", "can", "could"} & set(self.words[-3:]))
        return not (self.is_question or denied or self.says("looking") or (self.says("hedge") and not polite))

    @property
    def options(self) -> OptionChoice:
        described = [span.text for span in self.tagged("WORD", "COLOR", "KIND", "SIZE", "BRAND", "OPTION")]
        return OptionChoice(words=" ".join(described), sizes=self.values("SIZE"), colors=self.values("COLOR"))

    def parts(self) -> list["Clause"]:
        """One clause for each product that it lists, as in "the first in blue and the second in red"."""
        groups: list[list[TaggedSpan]] = [[]]
        for index, span in enumerate(self.spans):
            if self._separates_products(groups[-1], span, self.spans[index + 1 :]):
                groups.append([])
            else:
                groups[-1].append(span)
        return [self.part(group) for group in groups]

    def _separates_products(self, before: list[TaggedSpan], link: TaggedSpan, after: list[TaggedSpan]) -> bool:
        if link.text not in _BETWEEN_PRODUCTS or not self.part(before).ref() or not self.part(after).ref():
            return False
        if link.text not in ("with", "to", "for", "from", ","):
            return True
        first_tag = next((span.tag for span in after if span.tag in (*_NAMING_TAGS, "POSITION")), None)
        return first_tag in ("NAME", "POSITION") or after[0].text == "the"

    def part(self, spans: list[TaggedSpan]) -> "Clause":
        return Clause(self.utterance, spans, spans)

    def ref(self, numbers_are_positions: bool = False, negated: bool = False) -> Ref:
        """The product that the clause points at. It is empty for "it"."""
        spans = [span for span in self.spans if negated or not span.negated]
        positions = [position for span in spans if span.tag == "POSITION" for position in span.value]
        if numbers_are_positions:
            positions += self._numbers_as_positions(spans)
        if positions:
            return Ref(positions=tuple(positions))
        return Ref(name=self._name(spans), pick=self._pick(spans), every=any(span.tag == "every" for span in spans))

    def _numbers_as_positions(self, spans: list[TaggedSpan]) -> list[int]:
        if any(span.tag in ("NAME", "KIND") for span in spans):
            return []
        return [span.value for span in spans if span.tag == "N" and 0 < span.value <= len(self.context.shown)]

    def _pick(self, spans: list[TaggedSpan]) -> Sort | None:
        """The order by which one product is picked: "the cheapest", "the less expensive one"."""
        picks = [span.value for span in spans if span.tag == "SORT"]
        picks += [_COMPARATIVES[word] for word in self.words_outside_names if word in _COMPARATIVES]
        if not picks:
            return None
        return "cheapest" if picks[0] == "cheap" or "less" in self.words_outside_names else picks[0]

    def _name(self, spans: list[TaggedSpan]) -> str:
        """A title with the brand and kind beside it, or else a phrase such as "the wool Burton gloves"."""
        anchor = self._name_anchor(spans)
        if anchor is None:
            return self._object_of_order_verb(spans)
        start = anchor
        while self._extends_name(span_at(spans, start - 1), start - 1):
            start -= 1
        name = spans[start : self._name_end(spans, anchor)]
        return " ".join(span.text for span in name if span.tag not in ("COLOR", "SIZE", "idle"))

    def _name_anchor(self, spans: list[TaggedSpan]) -> int | None:
        """The span that a name is built around: a title, a kind, a brand, or the "wool" of "the wool ones"."""
        tags = [span.tag for span in spans]
        for tag in _NAMING_TAGS:
            if tag in tags:
                return tags.index(tag)
        pronoun = next((n for n, span in enumerate(spans) if span.text in ("one", "ones")), 0)
        if self.is_title_word(span_at(spans, pronoun - 1)) and span_at(spans, pronoun - 2).text == "the":
            return pronoun - 1
        return None

    def _name_end(self, spans: list[TaggedSpan], anchor: int) -> int:
        end = anchor + 1
        while span_at(spans, end).tag in _NAMING_TAGS:
            end += 1
        while span_at(spans, end).tag in ("WORD", "N") and self._is_model(spans[end], span_at(spans, end + 1)):
            end += 1
        if span_at(spans, end).text in ("by", "from") and span_at(spans, end + 1).tag == "BRAND":
            end += 2
        return end

    def _object_of_order_verb(self, spans: list[TaggedSpan]) -> str:
        """The "kangaroo plush" of "add kangaroo plush", which has no slot."""
        if not spans or spans[0].text not in read_cues()["order_verb"]:
            return ""
        run = list(takewhile(self.is_title_word, dropwhile(lambda span: span.tag != "WORD", spans[1:])))
        if not run or self._is_about_it(spans):
            return ""
        return " ".join(span.text for span in run)

    def _is_about_it(self, spans: list[TaggedSpan]) -> bool:
        """Whether a word such as "it" stands between the verb and the first unknown word."""
        first = next(index for index, span in enumerate(spans) if index and span.tag == "WORD")
        return any(span.text not in ("the", "a", "an", "some", "of") and span.tag == "idle" for span in spans[1:first])

    def _is_model(self, span: TaggedSpan, after: TaggedSpan) -> bool:
        """Whether the span is part of a model number, such as the "9 5900x" after a brand."""
        coded = [one for one in (span, after) if one.tag == "WORD" and any(map(str.isdigit, one.text))]
        return bool(coded) and (span.tag == "N" or span in coded) and self.utterance.may_be_named(span.text)

    def _extends_name(self, span: TaggedSpan, index: int) -> bool:
        return span.tag in (*_NAMING_TAGS, "COLOR", "SIZE") or (index > 0 and self.is_title_word(span))

    def is_title_word(self, span: TaggedSpan) -> bool:
        """Whether an untagged word could be part of a product's title."""
        described = span.tag == "WORD" and span.text not in self.lexicon["acting"] | {"dearer"}
        context = self.context
        may_name = self.utterance.may_be_named(span.text) or (context.has_live_shops and not context.has_product)
        return described and span.text not in read_cues()["opener"] and may_name

    @property
    def is_definite(self) -> bool:
        """Whether it refers to a known product ("the gloves", "it"), as opposed to any ("some gloves")."""
        first = next((n for n, span in enumerate(self.spans) if span.tag in _NAMING_TAGS), None)
        if first is None or self.has("POSITION"):
            return True
        leads = [span.text for span in self.spans[:first] if span.tag == "idle"]
        if leads[-1:] == ["of"] and "pack" in self.words:  # "a pack of"
            leads.pop()
        if not leads:
            return self.spans[first].tag == "NAME" or self.has("NAME")
        if self.spans[first].tag == "NAME":
            return leads[-1] not in ("a", "an", "some", "any")
        return leads[-1] in read_cues()["definite"] and leads[-1] != "your"


def _label(span: TaggedSpan) -> str:
    return _PATTERN_LABELS.get(span.tag, span.tag) if span.is_slot else span.text


def _is_redundant(label: str, previous: str) -> bool:
    """Both "IT one" and "IT KIND" are just "IT", and "KIND KIND" is one kind."""
    if label == "KIND":
        return previous in ("IT", "KIND")
    return previous == "IT" and label in _FILLER_NOUNS


def _without_interjections(labels: list[str]) -> list[str]:
    """Drops a leading "ok, well", but keeps the last such word that affects the meaning."""
    start = next((n for n, label in enumerate(labels) if label not in read_cues()["interjection"]), 0)
    meaningful = [word for word in labels[:start] if word in ("also", "just", "and", "but", "actually", "no")]
    return [*meaningful[-1:], *labels[start:]]

"""A tagged clause, and the slots that can be read from it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, takewhile

from shopper.domain.attributes import Audience
from shopper.domain.commands import Command, Ref
from shopper.domain.dialogue_context import DialogueContext
from shopper.domain.lexicon import Lexicon
from shopper.domain.queries import OptionChoice
from shopper.domain.words import holds, phrase
from shopper.tools.catalog.shops import View
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import PUNCTUATION, TaggedSpan, at

Commands = list[Command] | None  # None: the clause cannot be read that way

SLOTS = (
    "KIND",
    "NAME",
    "POSITION",
    "PRICE",
    "LIMIT",
    "BRAND",
    "COLOR",
    "SIZE",
    "OPTION",
    "SORT",
    "SALE",
    "N",
    "QUANTITY",
    "not",
)

_SHOWN_AS = {"NAME": "IT", "POSITION": "IT", "QUANTITY": "N", "OPTION": "COLOR", "LIMIT": "PRICE"}
_FILLER_NOUNS = ("one", "ones", "item", "option", "product", "result", "pair")


@dataclass
class Setting:
    """What all the clauses of one message share."""

    scene: DialogueContext
    view: View
    lexicon: Lexicon
    message: str
    typed: dict[str, str]  # a repaired word -> as it was typed
    gift: bool = False
    audience: Audience | None = None
    names: tuple[str, ...] = ()  # of the products that any clause names
    has_a_price: bool = False  # in any clause of the message

    def may_be_named(self, word: str) -> bool:
        """Whether some product's name may hold it. Of a range that is not known, any strange word may be a brand."""
        if self.view.reader.knows_word(word, ["name"]):
            return True
        at_hand = self.scene.at_hand
        is_seen = any(holds(phrase(f"{one.title} {one.brand or ''}"), phrase(word)) for one in at_hand if one.read_at)
        if is_seen or not self.scene.open_range or " " in word:
            return is_seen
        return not self.lexicon.is_english(word) or f" {word.capitalize()} " in self.message  # "the Alder Mug"


@dataclass
class Clause:
    setting: Setting
    spans: list[TaggedSpan]
    plain: list[TaggedSpan]  # the same words, with no product's name picked out

    @cached_property
    def words(self) -> list[str]:
        return [word for span in self.spans for word in span.words]

    @property
    def text(self) -> str:
        return " ".join(self.words).replace(" ,", ",").strip(" ,?")

    @cached_property
    def own_words(self) -> list[str]:
        """The words outside any product's name."""
        return [word for span in self.spans if span.tag != "NAME" for word in span.words]

    @cached_property
    def core(self) -> list[str]:
        """The words from the first that is no "ok" or "well"."""
        skipped = read_cues()["interjection"]
        start = next((n for n, word in enumerate(self.words) if word not in skipped and word not in PUNCTUATION), None)
        return [] if start is None else self.words[start:]

    @cached_property
    def pattern(self) -> str:
        """The clause as the classifier's examples are written: "add IT in SIZE"."""
        shown: list[str] = []
        for place, span in enumerate(self.spans):
            label = _SHOWN_AS.get(span.tag, span.tag if span.tag.isupper() and span.tag != "WORD" else span.text)
            if label == "KIND" and at(self.spans, place - 1).tag == "WORD" and not self.spans[place - 1].negated:
                shown = shown[:-1] if self.setting.view.reader.knows_word(shown[-1]) and place > 1 else shown
            if label == "IT" and shown[-1:] in (["the"], ["that"], ["those"], ["this"]):
                shown.pop()
            absorbed = shown[-1:] == ["IT"] and (label in _FILLER_NOUNS or label == "KIND")
            if span.text not in PUNCTUATION and not absorbed and not (label == "KIND" and shown[-1:] == ["KIND"]):
                shown.append(label)
        skipped = read_cues()["interjection"]
        filler = next((place for place, label in enumerate(shown) if label not in skipped), 0)
        meaningful = [word for word in shown[:filler] if word in ("also", "just", "and", "but", "actually", "no")]
        return " ".join([*meaningful[-1:], *shown[filler:]])

    def says(self, cue: str) -> bool:
        return bool(read_cues()[cue].meanings_in(self.own_words))

    def has(self, *tags: str) -> bool:
        return bool(self.tagged(*tags))

    def tagged(self, *tags: str) -> list[TaggedSpan]:
        return [span for span in self.spans if span.tag in tags and not span.negated]

    def values(self, tag: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(str(span.value) for span in self.tagged(tag)))

    @property
    def topics(self) -> list[str]:
        return read_cues().topics.meanings_in(self.own_words)

    @property
    def is_question(self) -> bool:
        if self.core[:1] in (["can"], ["could"]) and "please" in self.words:
            return False
        return bool(read_cues()["question"].at(self.core, 0)[0]) and self.core[:2] not in (
            ["do", "not"],
            ["how", "about"],
            ["should", "be"],
            ["should", "have"],
        )

    @property
    def is_meant(self) -> bool:
        """Whether it could be an instruction: no question, refusal or doubt."""
        denied = any(span.tag == "not" and read_cues()["denial"].at(span.words, 0)[0] for span in self.spans[:4])
        polite = "if" in self.words and bool({"possible", "please", "can", "could"} & set(self.words[-3:]))
        return not (self.is_question or denied or self.says("looking") or (self.says("hedge") and not polite))

    @property
    def wish(self) -> OptionChoice:
        described = [span.text for span in self.tagged("WORD", "COLOR", "KIND", "SIZE", "BRAND", "OPTION")]
        return OptionChoice(words=" ".join(described), sizes=self.values("SIZE"), colors=self.values("COLOR"))

    def parts(self) -> list["Clause"]:
        """One clause for each product that it lists, as in "the first in blue and the second in red"."""
        groups: list[list[TaggedSpan]] = [[]]
        for place, span in enumerate(self.spans):
            rest = self.spans[place + 1 :]
            ties = span.text in (
                "and",
                ",",
                "plus",
                "or",
                "vs",
                "versus",
                "with",
                "against",
                "to",
                "for",
                "from",
                "than",
                "+",
            )
            if ties and self.part(groups[-1]).ref() and self.part(rest).ref() and self._starts_a_product(span, rest):
                groups.append([])
            else:
                groups[-1].append(span)
        return [self.part(group) for group in groups]

    def _starts_a_product(self, tie: TaggedSpan, rest: list[TaggedSpan]) -> bool:
        pointed = next((span.tag for span in rest if span.tag in ("NAME", "POSITION", "KIND", "BRAND")), None)
        return (
            tie.text not in ("with", "to", "for", "from", ",")
            or pointed in ("NAME", "POSITION")
            or rest[0].text == "the"
        )

    def part(self, spans: list[TaggedSpan]) -> "Clause":
        return Clause(self.setting, spans, spans)

    def ref(self, numbers_are_places: bool = False, negated: bool = False) -> Ref:
        """The product that the clause points at. It is empty for "it"."""
        spans = [span for span in self.spans if negated or not span.negated]
        places = [place for span in spans if span.tag == "POSITION" for place in span.value]
        if numbers_are_places and not any(span.tag in ("NAME", "KIND") for span in spans):
            places += [
                span.value for span in spans if span.tag == "N" and 0 < span.value <= len(self.setting.scene.shown)
            ]
        pick = next((span.value for span in spans if span.tag == "SORT"), None)
        comparative = {"cheaper": "cheapest", "pricier": "dearest", "dearer": "dearest", "expensive": "dearest"}
        pick = pick or next((comparative[word] for word in self.own_words if word in comparative), None)
        pick = "cheapest" if pick == "cheap" or (pick and "less" in self.own_words) else pick
        if places:
            return Ref(positions=tuple(places))
        return Ref(name=self._name(spans), pick=pick, every=any(span.tag == "every" for span in spans))

    def _name(self, spans: list[TaggedSpan]) -> str:
        """A title with the brand and kind beside it, or else a phrase such as "the wool Burton gloves"."""
        anchor = next((n for tag in ("NAME", "KIND", "BRAND") for n, span in enumerate(spans) if span.tag == tag), None)
        if anchor is None:
            one = next((n for n, span in enumerate(spans) if span.text in ("one", "ones")), 0)
            anchor = one - 1 if self.is_title_word(at(spans, one - 1)) and at(spans, one - 2).text == "the" else None
        if anchor is None and spans and spans[0].text in read_cues()["order_verb"]:  # "add kangaroo plush"
            run = list(takewhile(self.is_title_word, dropwhile(lambda span: span.tag != "WORD", spans[1:])))
            return " ".join(span.text for span in run) if run and not self._is_about_it(spans) else ""
        if anchor is None:
            return ""
        start = end = anchor
        while self._extends_name(at(spans, start - 1), start - 1):
            start -= 1
        while self._extends_name(at(spans, end + 1), end + 1) and at(spans, end + 1).tag in ("KIND", "BRAND", "NAME"):
            end += 1
        while at(spans, end + 1).tag in ("WORD", "N") and self._is_model(spans[end + 1], at(spans, end + 2)):
            end += 1
        if at(spans, end + 1).text in ("by", "from") and at(spans, end + 2).tag == "BRAND":
            end += 2
        return " ".join(span.text for span in spans[start : end + 1] if span.tag not in ("COLOR", "SIZE", "idle"))

    def _is_about_it(self, spans: list[TaggedSpan]) -> bool:
        first = next(place for place, span in enumerate(spans) if place and span.tag == "WORD")
        return any(span.text not in ("the", "a", "an", "some", "of") and span.tag == "idle" for span in spans[1:first])

    def _is_model(self, span: TaggedSpan, after: TaggedSpan) -> bool:
        """The "9 5900x" after a brand."""
        coded = [one for one in (span, after) if one.tag == "WORD" and any(map(str.isdigit, one.text))]
        return bool(coded) and (span.tag == "N" or span in coded) and self.setting.may_be_named(span.text)

    def _extends_name(self, span: TaggedSpan, place: int) -> bool:
        return span.tag in ("KIND", "BRAND", "NAME", "COLOR", "SIZE") or (place > 0 and self.is_title_word(span))

    def is_title_word(self, span: TaggedSpan) -> bool:
        described = span.tag == "WORD" and span.text not in self.setting.lexicon["acting"] | {"dearer"}
        scene = self.setting.scene
        may_name = self.setting.may_be_named(span.text) or (scene.open_range and not scene.has_product)
        return described and span.text not in read_cues()["opener"] and may_name

    @property
    def is_definite(self) -> bool:
        """Whether it speaks of a known product ("the gloves", "it"), not of any ("some gloves")."""
        first = next((n for n, span in enumerate(self.spans) if span.tag in ("NAME", "KIND", "BRAND")), None)
        if first is None or self.has("POSITION"):
            return True
        leads = [span.text for span in self.spans[:first] if span.tag == "idle"]
        leads = leads[-2:-1] if leads[-1:] == ["of"] and "pack" in self.words else leads[-1:]
        if self.spans[first].tag == "NAME":
            return leads not in (["a"], ["an"], ["some"], ["any"])
        return (bool(leads) and leads[0] in read_cues()["definite"] and leads != ["your"]) or (
            self.has("NAME") and not leads
        )

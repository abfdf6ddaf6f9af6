"""How well a listing answers the words of a request."""

from functools import cached_property
from itertools import pairwise, takewhile
from operator import mul
from typing import NamedTuple

from shopper.domain.cards import ListingCard
from shopper.domain.concepts import Concept
from shopper.domain.lexicon import Lexicon
from shopper.domain.polarity import DENIED
from shopper.domain.words import BREAK, Phrase, phrase, spaced

# How surely a listing is the kind of thing asked for.
FILED_AS_IT, IS_IT, CALLED_IT, SPEAKS_OF_IT, NOT_IT = 4, 3, 2, 1, 0
# How much a concept counts, by where the listing holds it.
IN_NAME, IN_OPTIONS, IN_ASIDE, IN_TEXT = 1.0, 0.9, 0.8, 0.5
SHORT_TITLE = 4  # terms; such a title ends in its noun
LONG_REQUEST = 4  # firm concepts; from here on no listing is expected to hold them all


class Verdict(NamedTuple):
    strengths: tuple[float, ...]  # one for each concept
    coverage: float
    level: int
    named: bool
    contradicted: bool = False  # it says that it lacks a wanted feature
    other_model: bool = False  # a "Pro 7 Max", where a "Pro 7" is wanted
    accessory: bool = False
    other_kind: bool = False  # filed as a snowboard, where a long request is for skis

    @property
    def is_ruled_out(self) -> bool:
        return self.contradicted or self.other_kind

    @property
    def is_the_thing(self) -> bool:
        return not self.other_model and not self.accessory and not self.contradicted

    @property
    def is_all_in_name(self) -> bool:
        """As for "Ryzen 9 5900X": many words, and yet one product's name."""
        return min(self.strengths) == IN_NAME


class RelevanceScorer:
    def __init__(self, concepts: list[Concept], weights: list[float], lexicon: Lexicon) -> None:
        self.concepts = concepts
        self.head = next((concept for concept in concepts if concept.head), None)
        self.weights = [weight / (sum(weights) or 1) for weight in weights]
        self.lexicon = lexicon
        self._verdicts: dict[ListingCard, Verdict] = {}

    @cached_property
    def is_long(self) -> bool:
        return sum(concept.length for concept in self.concepts if not concept.soft) >= LONG_REQUEST

    @cached_property
    def is_detailed(self) -> bool:
        """Whether the request says enough that small differences of wording should outweigh a persona's taste."""
        return self.is_long or sum(concept.length for concept in self.concepts if concept.text) > LONG_REQUEST

    def verdict(self, card: ListingCard) -> Verdict:
        if not (known := self._verdicts.get(card)):
            strengths, level = self.strengths(card), self.level(card)
            known = Verdict(
                strengths,
                self.coverage(strengths),
                level,
                self._spells_out(card),
                contradicted=any(not strengths[place] and _opposes(card, one) for place, one in self._opposable),
                other_model=any(self._is_another_edition(card, model) for model in self.models),
                accessory=self._is_accessory(card),
                other_kind=level < CALLED_IT and self.is_long and self._filed_as_another_kind(card),
            )
            self._verdicts[card] = known
        return known

    def strengths(self, card: ListingCard) -> tuple[float, ...]:
        name = f"{card.title}|{card.brand}|{card.category}{card.labels}"
        fields = ((name, IN_NAME), (card.options, IN_OPTIONS), (card.aside, IN_ASIDE), (card.body, IN_TEXT))
        return tuple([IN_NAME if _is_implied(one, card) else _strength(one, card, fields) for one in self.concepts])

    def coverage(self, strengths: tuple[float, ...]) -> float:
        return float(sum(map(mul, self.weights, strengths)))

    def order_kept(self, card: ListingCard) -> float:
        """The share of the request's neighbouring words that are neighbours in the listing too."""
        text = f"{card.title[:-1]}{card.aside}{card.options}"
        return sum(pair in text for pair in self._pairs) / (len(self._pairs) or 1)

    def literal(self, card: ListingCard) -> float:
        """The share of the request that the listing's name or options hold in the very words."""
        text = f"{card.name}{card.options}"
        return sum(weight for weight, one in zip(self.weights, self.concepts, strict=True) if one.needles[0] in text)

    def level(self, card: ListingCard) -> int:
        if not self.head:
            return IS_IT
        needles = self.head.needles
        if _has_any(card.category, self._labels):
            return FILED_AS_IT if _has_any(card.category, self._own_categories) else IS_IT
        if any(self._is_title_noun(needle, card.title) for needle in needles if needle in card.title):
            return self._level_by_title(card, needles)
        if _has_any(card.labels, self._labels):
            return SPEAKS_OF_IT if self._filed_as_another_kind(card) else IS_IT
        if _is_implied(self.head, card) and not self._filed_as_another_kind(card):
            return IS_IT
        if _has_any(card.name, needles):
            return SPEAKS_OF_IT
        # A shirt whose text calls it a tee is one.
        is_called_it = _has_any(card.body, needles) and _has_any(card.category + card.labels, self._wider)
        return CALLED_IT if is_called_it else NOT_IT

    def _level_by_title(self, card: ListingCard, needles: list[str]) -> int:
        """For a listing whose title names the kind, and whose narrowest category does not."""
        if self._filed_as_another_kind(card):
            ends_a_name = any(needle + BREAK in f"{card.title}{BREAK}" for needle in needles)
            return CALLED_IT if ends_a_name or len(card.title.split()) > SHORT_TITLE else SPEAKS_OF_IT
        if self._ends_in_another_kind(card):
            return CALLED_IT
        # A "Purple Hard Drive" in "HDD > Western Digital" is filed as one, a level further up.
        in_wider_category = not card.category.isspace() and _has_any(card.labels, self._own_categories)
        return FILED_AS_IT if in_wider_category else IS_IT

    @cached_property
    def _opposable(self) -> list[tuple[int, Concept]]:
        return [(place, one) for place, one in enumerate(self.concepts) if one.against and not one.soft]

    @cached_property
    def models(self) -> list[Concept]:
        return [one for one in self.concepts if one.sort == "model" and not one.soft and not one.chunk]

    def _is_another_edition(self, card: ListingCard, model: Concept) -> bool:
        """Whether the title always follows the model with a word such as "Max" that was not asked for."""
        rests = [rest.split() for needle in model.needles for rest in card.title.split(needle[:-1] + " ")[1:]]
        return bool(rests) and all(rest and rest[0] in self._editions and not _is_a_count(rest) for rest in rests)

    @cached_property
    def _editions(self) -> frozenset[str]:
        return self.lexicon.terms("edition") - self._said

    def _is_accessory(self, card: ListingCard) -> bool:
        """Whether its name goes on from the thing wanted to a word such as "strap", or only says that it is for it."""
        name = card.title.partition(BREAK)[0]
        if not self._thing:
            return False
        if not _has_any(card.title, self._thing):
            is_for_it = _has_any(card.aside, self._thing) and not card.aside.startswith(" with ")
            return is_for_it and not _has_any(card.category, self._labels)
        after = next((name.partition(needle)[2] for needle in self._thing if needle in name), "").split()
        nouns = [word for word in after if word in self._accessories or self.lexicon.kind((word,))]
        return bool(nouns) and nouns[-1] in self._accessories

    @cached_property
    def _thing(self) -> list[str]:
        """What names the thing wanted: its kind and its model or, failing those, the last word of its name."""
        if self.head:
            return [*self.head.needles, *(needle for model in self.models for needle in model.needles)]
        names = [one for one in self.concepts if not one.chunk and not one.soft and one.sort in ("word", "model")]
        return names[-1].needles if names else []

    @cached_property
    def _accessories(self) -> frozenset[str]:
        return self.lexicon.terms("accessory") - self._said

    @cached_property
    def _labels(self) -> list[str]:
        return [needle + BREAK for needle in self.head.needles] if self.head else []

    @cached_property
    def _wider(self) -> list[str]:
        return [spaced(name) + BREAK for name in self.lexicon.wider(self.head.names[0])] if self.head else []

    @cached_property
    def _own_categories(self) -> list[str]:
        """The category names that prove a listing to be of the kind. Empty for a kind that has narrower kinds."""
        kind = self.lexicon.kind(self.head.names[0]) if self.head else None
        return [spaced(phrase(name)) + BREAK for name in (kind.name, *kind.also)] if kind and not kind.covers else []

    def _is_title_noun(self, needle: str, title: str) -> bool:
        """False for the laptop of "Laptop Sleeve"."""
        if not (after := title.partition(needle)[2].split()):
            return True
        near = takewhile(lambda word: word != BREAK and (word == "t" or word not in self.lexicon.idle_terms), after[:2])
        kinds = (tuple(after[n : n + self.lexicon.kind_at(after, n)]) for n, _ in enumerate(near))
        following = next(filter(None, kinds), ())
        longer = (*needle.split(), *after[:1])
        names = self.head.names if self.head else ()
        return (not following or following in names) and (longer in names or not self.lexicon.kind(longer))

    def _ends_in_another_kind(self, card: ListingCard) -> bool:
        """As "Polo Mallet White Interior Paint" does."""
        name = card.title.partition(BREAK)[0]
        words = (name.rpartition(" in ")[0] or name).split()
        is_its_own = self.head and spaced(words).endswith(tuple(self.head.needles))
        return bool(words) and not is_its_own and bool(self.lexicon.kind((words[-1],))) and words[-1] not in self._said

    def _filed_as_another_kind(self, card: ListingCard) -> bool:
        if card.category.isspace():
            return False
        wanted = set(self.head.names if self.head else ())
        kinds = [self._final_kind(label.split()) for label in card.category.split(BREAK) if label.strip()]
        return bool(kinds) and all(kind and wanted.isdisjoint(self.lexicon.names_for(kind)) for kind in kinds)

    def _final_kind(self, words: list[str]) -> Phrase | None:
        """The longest name of a kind that the words end in."""
        endings = (tuple(words[start:]) for start in range(len(words)))
        return next(filter(self.lexicon.kind, endings), None)

    def _spells_out(self, card: ListingCard) -> bool:
        title = f"{card.title}{card.aside}".replace(DENIED, "").split()
        return not self._particular.isdisjoint(title) and self.lexicon.idle_terms.issuperset(set(title) - self._said)

    @cached_property
    def _said(self) -> set[str]:
        names = [name for concept in self.concepts for name in concept.names]
        return {BREAK}.union(*names)

    @cached_property
    def _particular(self) -> set[str]:
        return {
            word
            for concept in self.concepts
            if not concept.kind and concept.sort != "feature"
            for word in concept.names[0]
        }

    @cached_property
    def _pairs(self) -> list[str]:
        words = [word for concept in self.concepts for word in concept.names[0]]
        return [f" {first} {second} " for first, second in pairwise(words)]


def _has_any(text: str, needles: list[str]) -> bool:
    return any(map(text.__contains__, needles))  # faster than a generator, and it runs for every candidate


def _is_implied(concept: Concept, card: ListingCard) -> bool:
    halves = concept.halves
    return bool(halves) and any(card.title.endswith(noun) and modifier in card.body for modifier, noun in halves)


def _is_a_count(words: list[str]) -> bool:
    return words[0] == "x" and len(words) > 1 and words[1][0].isdigit()


def _opposes(card: ListingCard, concept: Concept) -> bool:
    text = card.name + card.body
    return any(spaced(name) in text for name in concept.against)


def _strength(concept: Concept, card: ListingCard, fields: tuple[tuple[str, float], ...]) -> float:
    for text, strength in fields:
        if concept.material and strength == IN_TEXT:
            return IN_TEXT if concept.material in card.materials else 0.0
        for needle in concept.needles:
            if needle in text and not (concept.sort == "measure" and _is_only_a_part(needle, text)):
                return strength
    return 0.0


def _is_only_a_part(needle: str, text: str) -> bool:
    """Whether the amount is only that of one part: "2 x 16 GB" does not match a request for 16 GB."""
    return needle.endswith(" gb ") and text.count(f" x{needle}") == text.count(needle)

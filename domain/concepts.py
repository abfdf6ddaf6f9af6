"""Reads the words of a request as concepts, and finds the one that names the thing wanted."""

from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from shopper.domain.lexicon import MAX_NAME_WORDS, Lexicon
from shopper.domain.options import COLORS
from shopper.domain.words import UNITS, Phrase, phrase, spaced, term, terms_of

Known = Callable[[str], bool]  # whether any listing holds a term
Exact = Callable[[int, int], "Concept | None"]  # from a place among the words, and the length of any kind there


@dataclass(frozen=True)
class Concept:
    text: str
    names: tuple[Phrase, ...]  # as it was said, then its other names
    chunk: int = 0  # how many words such as "for" and "with" come before it
    kind: bool = False  # it names a kind of product
    soft: bool = False  # orders the matches, and drops none
    head: bool = False  # it names the thing wanted
    sort: Literal["word", "feature", "measure", "model"] = "word"
    against: tuple[Phrase, ...] = ()  # how a listing says the opposite
    material: str = ""  # as a card's materials name it

    @cached_property
    def needles(self) -> list[str]:
        return [spaced(name) for name in self.names]

    @cached_property
    def halves(self) -> list[tuple[str, str]]:
        """Its names of two words, as modifier and noun: a pot whose text speaks of plants is a plant pot."""
        return [(spaced(name[:1]), spaced(name[1:])) for name in self.names if self.head and len(name) == 2]

    @property
    def length(self) -> int:
        """How much it adds to a request's length."""
        return 2 if self.sort in ("feature", "measure") and " " in self.text else 1

    @property
    def is_of_data(self) -> bool:
        """A drive's text speaks of its other capacities, so only its name tells."""
        return self.sort == "measure" and self.names[0][-1] in ("gb", "tb")

    @property
    def is_number(self) -> bool:
        return self.names[0][0][0].isdigit() or self.sort in ("measure", "model")


def concepts_of(
    words: list[str], lexicon: Lexicon, known: Known, shelves: Container[Phrase] = (), exact: Exact | None = None
) -> list[Concept]:
    """`shelves` are the shops' own categories, which are kinds whatever the lexicon says.

    `exact` gives the feature, measure or model that starts at a place. Without it, these are plain words.
    """
    found: list[Concept] = []
    stems = terms_of(words)
    place = chunk = 0
    purpose = False  # this chunk says what the thing is for
    while place < len(words):
        word = words[place]
        length = max(_kind_length(words, stems, place, lexicon), _category_length(stems, place, shelves))
        special = exact(place, length) if exact else None
        if special or length or not _is_idle(words, place, lexicon):
            concept = special or _concept(words, stems, place, length, lexicon, known)
            soft = word in lexicon["vague"] and not length and not special
            soft |= purpose and stems[place] not in lexicon.terms("audience")
            found.append(replace(concept, chunk=chunk, soft=soft))
            length = len(concept.text.split())
        elif word in lexicon["joining"] and (found or word == "with"):
            chunk += 1
            purpose = word in lexicon["purpose"]
        place += length or 1
    return _with_head(found, lexicon, known)


def _category_length(stems: list[str], place: int, categories: Container[Phrase]) -> int:
    """How many terms from `place` on name a category of two or more words: the most that do, or 0."""
    ends = range(place + 2, min(place + MAX_NAME_WORDS, len(stems)) + 1)
    return max((end - place for end in ends if tuple(stems[place:end]) in categories), default=0)


def _kind_length(words: list[str], stems: list[str], place: int, lexicon: Lexicon) -> int:
    length = lexicon.kind_at(stems, place)
    word = words[place]
    if length == 1 and (word in lexicon.idle or not lexicon.is_noun(word)):
        return 0
    is_followed = place + 1 < len(words) and words[place + 1] not in lexicon.idle
    if length == 1 and word in lexicon["vague"] and is_followed:
        return 0  # "light" is an adjective in "light jacket"
    return length


def _is_idle(words: list[str], place: int, lexicon: Lexicon) -> bool:
    """A letter or a "one" that follows a word belongs to a model's name, as in "Series S"."""
    word, beside = words[place], words[max(place - 1, 0) : place + 2]
    may_be_a_model = word == "one" or (len(word) == 1 and word not in "ai")
    if may_be_a_model and (beside[0] not in lexicon.idle or term(beside[-1]) in UNITS):
        return False
    return word in lexicon.stop_words


def _concept(words: list[str], stems: list[str], place: int, length: int, lexicon: Lexicon, known: Known) -> Concept:
    if not length and len(pair := words[place : place + 2]) == 2:
        joined = term("".join(pair))
        if all(word.isalpha() and word not in lexicon.idle for word in pair) and known(joined):
            names = (tuple(stems[place : place + 2]), *lexicon.names_for((joined,)))
            return Concept(" ".join(pair), names, kind=bool(lexicon.kind((joined,))))
    said = words[place : place + (length or 1)]
    name = tuple(stems[place : place + len(said)])
    others = lexicon.names_for(name) if length else [name]
    if length > 1 and known(joined := term("".join(said))):
        others.append((joined,))
    return Concept(" ".join(said), tuple(others), kind=bool(length))


def _with_head(concepts: list[Concept], lexicon: Lexicon, known: Known) -> list[Concept]:
    head = _head_place(concepts, lexicon, known)
    return [replace(concept, head=place == head) for place, concept in enumerate(concepts)]


def _head_place(concepts: list[Concept], lexicon: Lexicon, known: Known) -> int | None:
    """The head is the last kind before "for" or "with". A plural ends the name early: "gloves, ski"."""
    head = None
    for place, concept in enumerate(concepts):
        if concept.soft or (head is not None and concept.chunk > concepts[head].chunk):
            continue
        if concept.kind and not (concept.chunk and _first_chunk_names_a_thing(concepts, lexicon)):
            head = place
        elif head == place - 1 and names_a_thing(concept, lexicon) and not known(concept.names[0][-1]):
            head = place  # "ski wax" asks for wax, even if no listing has that word
        if head == place and concept.text.endswith("s") and not concept.text.endswith("ss"):
            break
    return head


def _first_chunk_names_a_thing(concepts: list[Concept], lexicon: Lexicon) -> bool:
    return any(names_a_thing(concept, lexicon) for concept in concepts if not concept.chunk)


def names_a_thing(concept: Concept, lexicon: Lexicon) -> bool:
    word, stem = concept.text, concept.names[0][0]
    plain = (
        not concept.soft
        and not concept.is_number
        and concept.sort == "word"
        and stem not in COLORS | UNITS | lexicon.terms("audience")
    )
    return plain and len(word) > 2 and not word.endswith(("ed", "ly", "able", "ing", "ful", "less", "ish", "proof"))


def split_concept(concept: Concept, lexicon: Lexicon) -> list[Concept]:
    """A name of several words, word by word: a "ski helmet" may be listed as a plain helmet."""
    *before, last = concept.text.split()
    vague = lexicon["vague"]
    parts = [
        Concept(word, ((term(word),),), chunk=concept.chunk, kind=word not in vague, soft=word in vague)
        for word in before
    ]
    kind = lexicon.kind((term(last),))
    names = tuple(name for name in lexicon.names_for((term(last),)) if lexicon.kind(name) is kind)
    return [*parts, replace(concept, text=last, names=names)]


def with_a_short_head(concepts: list[Concept], lexicon: Lexicon) -> list[Concept]:
    """Beside a model's number, a "card" may be a graphics card and a "board" a motherboard."""
    last = next((one for one in concepts if not one.chunk and one.names[0][-1] in lexicon.terms("short_names")), None)
    if not last or any(one.head for one in concepts) or not any(one.sort == "model" for one in concepts):
        return concepts
    longer = [phrase(kind.name) for kind in lexicon.kinds if phrase(kind.name)[-1].endswith(last.names[0][-1])]
    names = tuple(dict.fromkeys([*last.names, *(name for kind in longer for name in lexicon.names_for(kind))]))
    return [replace(one, names=names, kind=True, head=True) if one is last else one for one in concepts]


def with_parts_loosened(concepts: list[Concept]) -> list[Concept]:
    """A backpack "with a laptop sleeve" may say that its sleeve fits a laptop."""
    loosened = []
    for one in concepts:
        is_a_part = one.kind and one.chunk and not one.head and not one.soft
        if not is_a_part:
            loosened.append(one)
        elif " " in one.text:
            loosened += [Concept(word, (phrase(word),), one.chunk) for word in one.text.split()]
        else:
            loosened.append(replace(one, kind=False))
    return loosened


def alternatives(words: list[str], lexicon: Lexicon) -> list[list[str]]:
    """Splits "gloves or mittens" and "a hat and a scarf" into two requests, but not "salt and pepper mill"."""
    parts: list[list[str]] = [[]]
    for place, word in enumerate(words):
        if word in ("or", "and") and _separates_two_things(words, place, parts[-1], lexicon):
            parts.append([])
        else:
            parts[-1].append(word)
    return parts


def _separates_two_things(words: list[str], place: int, before: list[str], lexicon: Lexicon) -> bool:
    after = [word for word in words[place + 1 :] if word not in lexicon.idle][:3]
    if not _ends_in_kind(before, lexicon) or not lexicon.holds_kind(terms_of(after)):
        return False
    if lexicon.kind(tuple(terms_of(words[place - 1 : place + 2]))):  # "pots and pans"
        return False
    joins_bare_nouns = words[place] == "and" and not before[-1].endswith("s") and words[place + 1] not in lexicon.idle
    return not (joins_bare_nouns and len(after) > 1)


def _ends_in_kind(words: list[str], lexicon: Lexicon) -> bool:
    stems = terms_of(words)
    plain = lexicon["joining"].isdisjoint(words)
    return plain and any(lexicon.kind(tuple(stems[start:])) for start in range(len(stems)))

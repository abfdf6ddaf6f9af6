"""A listing's materials, audience and measures, in the form that its card holds them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from shopper.domain.lexicon import Lexicon
from shopper.domain.measures import Measure
from shopper.domain.words import phrase, spaced

Audience = Literal["men", "women", "children"]
AUDIENCES: tuple[Audience, ...] = ("men", "women", "children")
MAX_MEASURES = 60

Statements = Sequence[list[str]]


def materials(named: Statements, mentioned: Statements, lexicon: Lexicon) -> str:
    """`named` are the title and the material field. In `mentioned`, a homonym such as "down" does not count."""
    found: set[str] = set()
    for words in named:
        found.update(_materials_in(words, lexicon, ignored=frozenset()))
    for words in mentioned:
        found.update(_materials_in(words, lexicon, ignored=lexicon.terms("homonyms")))
    return spaced(sorted(found))


def _materials_in(words: list[str], lexicon: Lexicon, ignored: frozenset[str]) -> Iterator[str]:
    wordings = lexicon.material_wordings
    if wordings.keys().isdisjoint(words):  # most statements name none
        return
    for place, word in enumerate(words):
        for name, material in wordings.get(word, ()):
            if tuple(words[place : place + len(name)]) == name and (len(name) > 1 or word not in ignored):
                yield material


def material_needle(name: str) -> str:
    return f" {'_'.join(phrase(name))} "


def audiences(names: list[str], lexicon: Lexicon) -> str:
    """What is for girls is for children, and not for women."""
    found = [one for one in AUDIENCES if not lexicon.terms(f"for_{one}").isdisjoint(names)]
    if "children" in found and not {"men", "women", "adult"}.intersection(names):
        return " children "
    return spaced(found)


def suits(listed: str, wanted: Audience) -> bool:
    """A listing that names no audience is taken to be for any adult."""
    return f" {wanted} " in listed or (listed.isspace() and wanted != "children")


def packed_measures(title: list[str], body: Statements, lexicon: Lexicon) -> str:
    found = [*lexicon.units.read(title, in_name=True), *(one for words in body for one in lexicon.units.read(words))]
    return "".join(f" {x.dimension}:{x.value:.8g}:{x.aspect}:{x.in_name:d}" for x in found[:MAX_MEASURES])


def unpacked_measures(packed: str, dimensions: Iterable[str]) -> list[Measure]:
    starts = tuple(f"{dimension}:" for dimension in dimensions)
    fields = (entry.split(":") for entry in packed.split() if entry.startswith(starts))
    return [Measure(dimension, float(value), aspect, in_name == "1") for dimension, value, aspect, in_name in fields]

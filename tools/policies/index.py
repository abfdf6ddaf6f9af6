"""A shop's passages, prepared once for every question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import PurePath

from shopper.domain.shop_config import PolicyFile
from shopper.tools.policies.blocks import Block, sentences_in
from shopper.tools.policies.passages import Passage, passages_of
from shopper.tools.policies.topics import Topic, all_topics, normalized, stems

MAX_PASSAGES = 4000  # of one shop; a megabyte of prose has about 3,000
MAX_CACHED_SHOPS = 16


@dataclass(eq=False)
class IndexedPassage:
    """A passage, as it is matched."""

    passage: Passage
    place: int

    @cached_property
    def sentences(self) -> list[str]:
        return [sentence for block in self.passage.blocks for sentence in sentences_in(block.text)]

    @cached_property
    def title(self) -> str:
        """Its heading, or the question that it opens with."""
        return self.sentences[0] if self.sentences[0].endswith("?") else self.passage.heading

    @cached_property
    def subject(self) -> str:
        """Normalized. A heading such as "Exceptions" takes its subject from the one above, or from the file's name."""
        names = [re.sub(r"[-_]", " ", PurePath(self.passage.file).stem), *self.passage.headings]
        if self.title.endswith("?"):
            return normalized(self.title)
        nearest = normalized(names[-1])
        return nearest if _names_a_topic(nearest) else normalized(" ".join(reversed(names[-2:])))

    @cached_property
    def lines(self) -> list[str]:
        """Each sentence normalized, and an item with the words that lead to its list."""
        lines, lead_in = [], ""
        for block in self.passage.blocks:
            lines += [normalized(f"{lead_in} {x}" if block.kind == "item" else x) for x in sentences_in(block.text)]
            lead_in = _lead_in(block, lead_in)
        return lines

    @cached_property
    def stems(self) -> frozenset[str]:
        return stems(" ".join([self.subject, *self.lines]))

    def states(self, topic: Topic) -> bool:
        if topic.cues_in(self.subject):  # its heading asks the same
            return True
        if not topic.is_stated_in(" ".join([self.subject, *self.lines])):  # quicker, and true of few
            return False
        return any(topic.is_stated_in(f"{self.subject} {line}") for line in self.lines)

    def is_under(self, topic: Topic) -> bool:
        """Whether its heading names the topic, or the wider one that the topic is a part of."""
        family = [topic, *(all_topics()[name] for name in topic.replaces[:1])]
        return any(one.cues_in(self.subject) for one in family)

    def is_itself_about(self, topic: Topic) -> bool:
        """By its own heading and words, without the page's title."""
        heading = normalized(self.title)
        return bool(topic.cues_in(heading)) or any(topic.is_stated_in(f"{heading} {line}") for line in self.lines)

    def states_in_own_words(self, topic: Topic) -> bool:
        return any(map(topic.is_stated_in, self.lines))


class Index:
    def __init__(self, passages: Sequence[Passage]) -> None:
        self.entries = [IndexedPassage(passage, place) for place, passage in enumerate(passages[:MAX_PASSAGES])]
        self._stating: dict[str, list[IndexedPassage]] = {}

    def stating(self, topic: Topic) -> list[IndexedPassage]:
        if topic.name not in self._stating:
            self._stating[topic.name] = [entry for entry in self.entries if entry.states(topic)]
        return self._stating[topic.name]

    def section_of(self, entry: IndexedPassage) -> list[IndexedPassage]:
        own = entry.passage
        return [x for x in self.entries if (x.passage.file, x.passage.section) == (own.file, own.section)]


@lru_cache(maxsize=MAX_CACHED_SHOPS)
def index_of(files: tuple[PolicyFile, ...]) -> Index:
    return Index([passage for file in files for passage in passages_of(file)])


def _lead_in(block: Block, earlier: str) -> str:
    if block.kind == "item":
        return earlier
    return sentences_in(block.text)[-1] if block.text.endswith(":") else ""


@lru_cache(maxsize=MAX_PASSAGES)
def _names_a_topic(heading: str) -> bool:
    return any(topic.cues_in(heading) for topic in all_topics().values())

"""Cuts a policy file into passages, each of which can be quoted alone without misleading."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple

from shopper.domain.render.markdown import shortened
from shopper.domain.shop_config import PolicyFile
from shopper.tools.policies.blocks import LABEL, Block, sentences_in
from shopper.tools.policies.markup import html_blocks, markdown_blocks
from shopper.tools.policies.plain_text import text_blocks

# In characters. A passage ends at USUAL_LENGTH unless what follows belongs with it, and always at MAX_LENGTH.
USUAL_LENGTH, MAX_LENGTH = 700, 1800
MIN_STATEMENT_WORDS = 4
MAX_CACHED_FILES = 128

_READERS = {".html": html_blocks, ".htm": html_blocks, ".txt": text_blocks}
_QUALIFIES = re.compile(
    r"(?i)[(*]*(?:however|but|except\w*|excluding|exclusions?|unless|otherwise|only|provided|(?:please )?note|nb|"
    r"important|the (?:only )?exceptions?|after (?:that|this)|in (?:that|this) case|this (?!policy was)|that|these|"
    r"those|they|it|to (?:be eligible|qualify))\b"
)


class Passage(NamedTuple):
    file: str
    headings: tuple[str, ...]  # the nearest last
    blocks: tuple[Block, ...]
    section: int  # passages under one heading share it

    @property
    def heading(self) -> str:
        return self.headings[-1] if self.headings else ""

    @property
    def text(self) -> str:
        """On one line."""
        text = self.blocks[0].text
        for before, block in pairwise(self.blocks):
            runs_on = before.kind == "item" and not before.text.endswith((".", ";", ",", "!"))
            text += f"{';' if runs_on else ''} {block.text}"
        return text


@lru_cache(maxsize=MAX_CACHED_FILES)
def passages_of(file: PolicyFile) -> tuple[Passage, ...]:
    read = _READERS.get(PurePath(file.name).suffix.lower(), markdown_blocks)
    passages = []
    for number, (headings, blocks) in enumerate(_sections(read(file.text.lstrip("\ufeff")))):
        is_an_answer = bool(headings) and headings[-1].endswith("?")
        passages += [Passage(file.name, headings, group, number) for group in _groups(blocks, is_an_answer)]
    return tuple(passage for passage in passages if re.search(r"[^\W_]", passage.text))


def _sections(blocks: Iterable[Block]) -> Iterator[tuple[tuple[str, ...], list[Block]]]:
    above: list[Block] = []
    body: list[Block] = []
    is_fresh = False  # nothing has followed the last heading yet
    for block in [*blocks, Block("heading", "", 0)]:
        if block.kind != "heading":
            body.append(block)
            continue
        if body:
            yield tuple(one.text for one in above), body
        elif is_fresh and block.level <= above[-1].level and _is_a_statement(above[-1]):
            yield tuple(one.text for one in above[:-1]), [Block("paragraph", above[-1].text)]
        above = [one for one in above if _stays_open(one, block)]
        if block.text:
            above.append(block)
        body = []
        is_fresh = bool(block.text)


def _stays_open(earlier: Block, later: Block) -> bool:
    """One question is never part of another, though a heading may ask the first and bold type the second."""
    are_questions = earlier.text.endswith("?") and later.text.endswith("?") and later.level >= LABEL
    return earlier.level < later.level and not are_questions


def _is_a_statement(heading: Block) -> bool:
    """Such as "All sales are final", with nothing under it."""
    return len(heading.text.split()) >= MIN_STATEMENT_WORDS and not heading.text.endswith("?")


def _groups(blocks: list[Block], is_an_answer: bool) -> Iterator[tuple[Block, ...]]:
    group: list[Block] = []
    length = 0
    for block in (piece for whole in blocks for piece in _pieces(whole)):
        room = MAX_LENGTH if group and _belongs_with(group[-1], block) else 0
        if is_an_answer:
            room = max(room, USUAL_LENGTH)
        if group and length + len(block.text) > room:
            yield tuple(group)
            group = _lead_in(group) if block.kind == "item" else []
            length = sum(len(one.text) for one in group)
        group.append(block)
        length += len(block.text)
    yield tuple(group)


def _belongs_with(before: Block, block: Block) -> bool:
    return block.kind == "item" or before.text.endswith(":") or bool(_QUALIFIES.match(block.text))


def _lead_in(group: list[Block]) -> list[Block]:
    """What a long list repeats in its next passage."""
    return [block for block in group if block.kind == "paragraph"][-1:]


def _pieces(block: Block) -> Iterator[Block]:
    """A long paragraph is cut between sentences, but not before one that qualifies the last."""
    if len(block.text) <= MAX_LENGTH:
        yield block
        return
    piece = ""
    for sentence in sentences_in(block.text):
        room = MAX_LENGTH if _QUALIFIES.match(sentence) else USUAL_LENGTH
        if piece and len(piece) + len(sentence) > room:
            yield Block(block.kind, piece)
            piece = ""
        piece = f"{piece} {shortened(sentence, MAX_LENGTH)}".strip()
    yield Block(block.kind, piece)

"""A policy file as a flat run of headings, paragraphs and list items, whatever its format."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

# Levels below HTML's six. A label is a line in bold, or a term that is defined.
LABEL, QUESTION = 7, 8
MAX_HEADING_LENGTH = 160

_QUESTION_MARKER = re.compile(r"(?i)^(?:q|question) ?\d{0,3} ?[:.)] ?(?=\S)")
_ANSWER_MARKER = re.compile(r"^(?:(?:A|Ans|Answer) ?\d{0,3} ?:|A\.(?= )) ?")
_INLINE_ANSWER = re.compile(r"(?<=\?) (?=(?:A|Answer) ?:)")
_BULLET = re.compile(r"^(?:[-*+•·▪–]|\d{1,2}[.)]|\([a-z]\)) ")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Za-z]\.[A-Za-z]\.)(?<!\b[A-Z][a-z]\.) (?=[A-Z0-9“\"(])")


class Block(NamedTuple):
    kind: Literal["heading", "paragraph", "item"]
    text: str
    level: int = 0  # of a heading. One with no text only ends the section before it


def sentences_in(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def heading(text: str, level: int) -> Block:
    return Block("heading", _QUESTION_MARKER.sub("", text), level)


def is_question(text: str) -> bool:
    is_asked = text.endswith("?") or bool(_QUESTION_MARKER.match(text))
    return is_asked and len(text) <= MAX_HEADING_LENGTH


def opens_a_block(line: str) -> bool:
    return any(marker.match(line) for marker in (_QUESTION_MARKER, _ANSWER_MARKER, _BULLET))


def blocks_of_line(line: str) -> Iterator[Block]:
    """For a line that no markup explains. It may still be a question, an answer or an item."""
    for text in filter(None, _INLINE_ANSWER.split(" ".join(line.split()))):
        if is_question(text) and (_QUESTION_MARKER.match(text) or len(sentences_in(_BULLET.sub("", text))) == 1):
            yield heading(_BULLET.sub("", text), QUESTION)
        elif _BULLET.match(text):
            yield Block("item", _BULLET.sub("", text))
        elif answer := _ANSWER_MARKER.sub("", text):
            yield Block("paragraph", answer)

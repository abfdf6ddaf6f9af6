"""Finds the headings, paragraphs and lists of a text file, whose lines may be wrapped."""

import re
from collections.abc import Iterator
from itertools import pairwise

from shopper.tools.policies.blocks import Block, blocks_of_line, heading, is_question, opens_a_block

MAX_TITLE_WORDS = 6
MIN_WRAPPED_LENGTH = 50  # a shorter line was ended on purpose
MAIN, MINOR = 1, 2

_HORIZONTAL_RULE = re.compile(r"[-=_*~]{3,}")
_NUMBERING = re.compile(r"^(?:#+|\d{1,2}(?:\.\d{1,2})*[.)]?) ")


def text_blocks(text: str) -> Iterator[Block]:
    for paragraph in re.split(r"\n[ \t]*\n", text.replace("\r\n", "\n").replace("\r", "\n")):
        lines = _unwrapped([line.strip() for line in paragraph.splitlines() if line.strip()])
        for place, (line, following) in enumerate(pairwise([*lines, ""])):
            if _HORIZONTAL_RULE.fullmatch(line):
                continue
            if level := _heading_level(line, following, is_first=place == 0):
                yield heading(_NUMBERING.sub("", line).strip("=: "), level)
            else:
                yield from blocks_of_line(line)


def _unwrapped(lines: list[str]) -> list[str]:
    groups: list[list[str]] = []
    for line in lines:
        if groups and _is_continuation(groups[-1][-1], line):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [" ".join(group) for group in groups]


def _is_continuation(before: str, line: str) -> bool:
    if (
        opens_a_block(line)
        or _HORIZONTAL_RULE.fullmatch(line)
        or _HORIZONTAL_RULE.fullmatch(before)
        or before.endswith("?")
    ):
        return False
    if before.endswith((".", "!")):
        return not is_question(line) and not _is_title(line) and len(before) >= MIN_WRAPPED_LENGTH
    return line[0].islower() or (len(before) >= MIN_WRAPPED_LENGTH and not before.endswith(":"))


def _heading_level(line: str, following: str, is_first: bool) -> int:
    """0 for a line that is no heading."""
    if line.startswith("#") and _NUMBERING.match(line):
        return len(line.split()[0])
    if not _is_title(line):
        return 0
    if line.isupper() and (is_first or not opens_a_block(line)):
        return MAIN
    if _HORIZONTAL_RULE.fullmatch(following):
        return MAIN
    leads_a_list = line.endswith(":") and opens_a_block(following)
    is_listed = opens_a_block(line) and (opens_a_block(following) or not _NUMBERING.match(line))
    return MINOR if is_first and not leads_a_list and not is_listed else 0


def _is_title(line: str) -> bool:
    words = _NUMBERING.sub("", line).removesuffix(":")
    states_something = words.endswith((".", "!", "?", ",")) or re.search(r"[\d:@]", words)
    return len(words.split()) <= MAX_TITLE_WORDS and not states_something and not words[:1].islower()

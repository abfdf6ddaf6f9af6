"""Reads an address, or a correction to one, from a message. Only words that have the shape of a part become one."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from shopper.domain.address import Address
from shopper.domain.address_corrections import FILLER, Corrections, is_proper_noun, without_filler
from shopper.domain.address_parser import NUMBERED_LINE, STREET, UNIT, parse_address, parse_place
from shopper.domain.contact import DISOWNED

MAX_PLACE_LINES = 5

_BREAK = re.compile(
    r"[,;\n]|(?<=[!?]) "
    r"|(?<!\bst)(?<!\brd)(?<!\bdr)(?<!\bave)(?<!\bapt)(?<!\bno)(?<!\bmr)(?<!\bms)(?<!\bmrs)(?<!str)(?<!\b\w)"
    r"\.(?: |$)"
    r"| [-–—] | (?=(?:not|instead of|rather than) )"
    r"| (?:and|but|then|so) (?=(?:i|i'm|im|you|my|the|it|it's|its|please"
    r"|ship|send|deliver|add|remove|make|show|check\w*)\b)",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r".*\b(?:(?:ship|send|sent|deliver|post|mail|redirect|reroute|forward|go|come|head|route"
    r"|address|chang|updat|switch|set|correct|mov)"
    r"\w*\b.*\bto|address\b.*\b(?:is|be)|address's|address"
    r"|(?:right|correct|new|actual) one(?: is|'s| should be)"
    r"|(?:live|living|am|are|i'?m|we'?re)(?: now)? (?:at|in|on))\b[\s:]*"
    r"|[^\d:]*:\s*",
    re.IGNORECASE,
)

Stance = Literal["given", "unsure", "refused"]


@dataclass(frozen=True)
class AddressContext:
    saved: Address
    draft: Address | None  # what has been given of a new one, while the rest is being asked for
    in_play: bool  # it is on a quote or an order that was just shown
    is_ordinary: Callable[[str], bool]  # whether a word is an everyday one, or names something that the shop sells
    cart_numbers: frozenset[str] = frozenset()  # "9, not 12" may be about one of these

    @property
    def is_asked(self) -> bool:
        return self.draft is not None

    @property
    def current(self) -> Address:
        """The address that a correction applies to."""
        return self.draft if self.draft and self.draft.stated else self.saved


@dataclass(frozen=True)
class AddressReading:
    address: Address  # with the parts that carry over. It may lack some
    stance: Stance
    lead_in: str  # the words that introduced it, which may name an order
    rest: str  # what else the message says
    written: str = ""  # as the shopper wrote it, if that was whole and in lines


@dataclass
class _Candidate:
    """An address as on an envelope, and the pieces of the message that it takes up."""

    text: str
    lead_in: str
    pieces: range
    stance: Stance


def read_address(text: str, context: AddressContext) -> AddressReading | None:
    text = text.replace("’", "'")
    corrections = Corrections(context.current, context.is_ordinary, context.is_asked)
    is_about_it = context.in_play or context.is_asked or bool(re.search(r"(?i)\b(address|order)", text))
    if is_about_it:
        text = corrections.without_old_value(text, context.cart_numbers)
    candidate, others = _find_address(text, context)
    rest = ", ".join(piece for piece in others if not corrections.take(piece, is_about_it or bool(candidate)))
    if candidate:
        parsed = parse_address(candidate.text)
        address = _joined(parsed.replace(**corrections.parts), context)
        return AddressReading(
            address, candidate.stance, candidate.lead_in, rest, candidate.text if address == parsed else ""
        )
    corrected = corrections.result()
    return AddressReading(corrected, "given", "", rest) if corrected else None


def _find_address(text: str, context: AddressContext) -> tuple[_Candidate | None, list[str]]:
    """The first address in the text, preferring one that is not refused, and the pieces that are in no address."""
    pieces = [piece.strip() for piece in _BREAK.split(text) if piece.strip()]
    candidates = [candidate for place in range(len(pieces)) if (candidate := _candidate_at(pieces, place, context))]
    taken = {place for candidate in candidates for place in candidate.pieces}
    others = [piece for place, piece in enumerate(pieces) if place not in taken]
    return min(candidates, key=lambda candidate: candidate.stance == "refused", default=None), others


def _joined(given: Address, context: AddressContext) -> Address:
    """A new street keeps only the name. Another number in the same street keeps everything."""
    if context.draft and context.draft.stated and not context.draft.street:
        return context.draft.corrected(given)
    known = context.current
    same_street = given.street.lower().split()[1:2] == known.street.lower().split()[1:2]
    if known.street and same_street and given.city.lower() in ("", known.city.lower()) and not given.postcode:
        return known.corrected(given)
    return given.replace(name=given.name or known.name)


def _candidate_at(pieces: list[str], place: int, context: AddressContext) -> _Candidate | None:
    piece = pieces[place]
    if found := STREET.search(piece):
        start, end = found.span()
    else:
        lead_in = _LEAD_IN.match(piece)
        start = lead_in.end() if lead_in else 0
        end = len(piece)
        if not _is_street_line(pieces, place, start, context):
            return None
    tail = without_filler(piece[end:])
    if tail and not _is_place(tail, context):
        return None  # "a 26 inch road bike"
    first, lead, before = _lead_and_name(pieces, place, piece[:start], context)
    after = _place_lines(pieces[place + 1 :], [tail] if tail else [], context)
    text = ", ".join(filter(None, [*before, piece[start:end], tail, *after]))
    stance = _stance(lead, parse_address(text), context)
    return _Candidate(text, lead, range(first, place + 1 + len(after)), stance) if stance else None


def _is_street_line(pieces: list[str], place: int, start: int, context: AddressContext) -> bool:
    """A line such as "1 Infinite Loop" is a street if a town and a postcode follow, or if a street was asked for."""
    line = pieces[place][start:]
    words = [word for word in line.split() if not word[0].isdigit()]
    if not NUMBERED_LINE.fullmatch(line) or UNIT.search(line) or any(map(STREET.search, pieces)):
        return False
    if not is_proper_noun(" ".join(words), context.is_ordinary) or all(word.lower() in FILLER for word in words):
        return False
    if context.draft is not None and not context.draft.street and re.match(r"\d{1,4}\D", line):
        return True
    following = parse_place(", ".join(_place_lines(pieces[place + 1 :], [], context)))
    return bool(following.city and (following.postcode or following.country))


def _lead_and_name(pieces: list[str], place: int, lead: str, context: AddressContext) -> tuple[int, str, list[str]]:
    """The first piece of the address, the words that introduce it, and its lines before the street."""
    lines = UNIT.findall(lead)
    lead = UNIT.sub("", lead).strip()
    while not lead and place > 0:
        place -= 1
        lines = [*UNIT.findall(pieces[place]), *lines]
        lead = UNIT.sub("", pieces[place]).strip()
        if lead and not _LEAD_IN.match(lead) and not _name_in(lead, context):
            return place + 1, "", lines
    name = _name_in(lead, context)
    return (place, lead[: lead.rindex(name)], [name, *lines]) if name else (place, lead, lines)


def _name_in(lead: str, context: AddressContext) -> str:
    """The name that ends the words before a street. With no capitals, it must stand alone."""
    introduced = _LEAD_IN.match(lead)
    written = lead[introduced.end() if introduced else 0 :].rpartition(":")[2].strip()
    name = without_filler(written)
    if name.istitle() and " " in name:
        return name if is_proper_noun(name, lambda word: False) else ""
    stands_alone = written.removesuffix(" at").endswith(name) and not re.match(r"(?i)my (?!name)", written)
    return name if is_proper_noun(name, context.is_ordinary) and (stands_alone or name.istitle()) else ""


def _place_lines(pieces: list[str], earlier: list[str], context: AddressContext) -> list[str]:
    """The lines after a street. Once there is a city and a postcode, only what is surely a part belongs."""
    lines: list[str] = []
    for piece in pieces[:MAX_PLACE_LINES]:
        line = without_filler(piece)
        if not line or not _is_place(line, context):
            break
        so_far, with_it = _place_in([*earlier, *lines]), _place_in([*earlier, *lines, line])
        if so_far.city and so_far.postcode and with_it.city != so_far.city:
            break
        lines.append(line)
    return lines


def _place_in(lines: list[str]) -> Address:
    return parse_place(UNIT.sub("", ", ".join(lines)))


def _is_place(line: str, context: AddressContext) -> bool:
    place = parse_place(f"Town, {UNIT.sub('', line)}")
    return place.city == "Town" or is_proper_noun(place.city, context.is_ordinary)


def _stance(lead: str, address: Address, context: AddressContext) -> Stance | None:
    if DISOWNED.search(lead):
        return "refused"
    is_whole = bool(address.city and address.postcode)
    if _LEAD_IN.match(lead) or (is_whole and context.is_asked):
        return "given"
    if not without_filler(lead) and (is_whole or context.in_play or context.is_asked):
        return "given"
    return "unsure" if is_whole or context.is_asked else None

"""Single parts of an address: "the postcode should be 62702", "Apt 4", "7, not 12", or the answer to "which city?"."""

import re
from collections.abc import Callable

from shopper.domain.address import Address, Part
from shopper.domain.address_parser import HOUSE_NUMBER, UNIT, country_code, parse_place, region_code
from shopper.domain.phrases import Phrases

MAX_NAME_WORDS = 5

# Words that surround a part of an address without belonging to it.
FILLER = frozenset(
    """a actually add address addressed ah also am an and apologies as at attention bad be btw but can change
    cheers correct correction could course delivery fix for forgot full gave hang hey hi hold i i'm im in
    include incorrect instead is it it's its just left live make mean meant missed missing misspelled misspelt
    mistake my need needs new no now of off oh ok okay on oops ops order out parcel please pls put read really
    right said say send ship shipping should sorry spelled spelt sure thank thanks that that's thats the there
    there's thing this thx to try typed typo under update use wait we're well whoops with wrong yeah yep yes you
    you've youve mistyped entered wrote written got messed mixed up accidentally""".split()  # noqa: SIM905
)
_LABELS = Phrases.grouped(
    {
        "name": "name, names, recipient, (address|addressed) it",
        "first_name": "first name",
        "last_name": "surname, (last|family) name",
        "street": "street, street name, road",
        "number": "(house|street|door|building) (number|no|num), house",
        "unit": "(apartment|apt|flat|unit|suite) (number|no|)",
        "city": "city, town",
        "region": "state, province, region, county",
        "postcode": "postcode, (post|postal|zip) code, zipcode, zip, postal",
        "country": "country",
        "any": "number",
    }
)
_ALWAYS_ADDRESS_LABELS = ("postcode", "number", "unit")  # these are about the address whatever is being spoken of
_WORDED_PARTS: tuple[Part, ...] = ("postcode", "street", "unit", "city", "name")
_REPLACED = r"(?:\b(?:not|from|instead of|rather than)(?: number)?|(?<=change)|(?<=replace)) "
_COMPLAINT = re.compile(r"\b(?:wrong|incorrect|typo|mis(?:spel|typ)\w+|change|fix|update)\b", re.IGNORECASE)
_INTRODUCTION = re.compile(
    r"(?i:i'?m|i am|this is|(?:put it |it'?s )?under|(?:it'?s |it is )?for) [A-Z]\w+ (?:and )?[A-Z]"
)
_ITS_NUMBER = re.compile(r"(?i)\b(?:it'?s|is|be|at) number|(?<!order )number (?:is|should)")
_NO_UNIT = re.compile(
    r"(?i)(?:please )?(?:remove|delete|drop|take (?:out|off)|(?:there's |there is )?no)"
    r" (?:the )?(?:apt|apartment|flat|unit|suite)(?: number)?\W*"
)
_VALUE_FIRST = re.compile(
    r"(?i)(.+) (?:is|for|as) (?:the|my) (?:right |correct |new |actual |real )?(\w+(?: code| number)?)\W*"
)
_CITY_WORD = re.compile(
    r"(?i)^(?:new|san|santa|los|las|el|st|saint|fort|port|mount|lake|north|south|east|west|grand|little|palo|ann|baton)\b"
    r"|\b(?:city|beach|falls|springs|heights|town|bay|valley|rapids|upon|keynes)\b"
)
_QUESTION = re.compile(r"(?:is|did|do|does|should i|what)\b.*\?", re.IGNORECASE)


def without_filler(text: str) -> str:
    """Strips filler words from both ends. Two capitals, as in "Gary IN", are a region and stay."""
    words = text.strip(" .!?:").split()
    while words and _is_filler(words[0]):
        words.pop(0)
    while words and _is_filler(words[-1]) and not UNIT.fullmatch(" ".join(words[-2:])):
        words.pop()
    return " ".join(words).strip(" .!?:")


def _is_filler(word: str) -> bool:
    is_region = len(word) == 2 and word.isupper() and word != "OK"
    return word.lower().strip(".!?:") in FILLER - {"new"} and not is_region


def is_proper_noun(text: str, is_ordinary: Callable[[str], bool]) -> bool:
    """Whether it could name a person or a town. An ordinary word counts when capitalized, as in "Will Glass"."""
    words = text.split()
    if not 0 < len(words) <= MAX_NAME_WORDS or not re.fullmatch(r"(?:[^\W\d_]|[ .'&-])+", text):
        return False
    if _LABELS.at([word.lower() for word in words], 0)[0]:
        return False
    ordinary = [word for word in words if is_ordinary(word.lower())]
    is_titled = words[0][0].isupper() and words[-1][0].isupper() and not text.isupper()
    return not ordinary or (is_titled and len(ordinary) < len(words))


class Corrections:
    """Gathers parts from the pieces of one message. A piece that names a part sets the topic for the next."""

    def __init__(self, known: Address, is_ordinary: Callable[[str], bool], is_asked: bool) -> None:
        self.parts: dict[str, str] = {}
        self._known = known
        self._is_ordinary = is_ordinary
        self._is_asked = is_asked
        self._topic = ""  # the part that the next value is for
        self._old = ""  # the words of that part that the value replaces
        self._wrong_part = ""  # a part that was called wrong, with no new value
        self._unlabelled: list[str] = []

    def without_old_value(self, text: str, other_numbers: frozenset[str]) -> str:
        """Takes out the "not 12" of "7, not 12", and notes which words of the address that is."""
        for part in _WORDED_PARTS:
            words = getattr(self._known, part).split()
            stretches = [words[start:end] for end in range(len(words), 0, -1) for start in range(end)]
            for old in sorted(map(" ".join, stretches), key=len, reverse=True):
                pattern = re.compile(rf"{_REPLACED}{re.escape(old)}\b", re.IGNORECASE)
                if old not in other_numbers and pattern.search(text):
                    self._topic, self._old = part, old
                    return pattern.sub(" ", text)
        return text

    def take(self, piece: str, is_about_the_address: bool) -> bool:
        """Reads one piece of the message, and returns whether it was about the address."""
        if _QUESTION.fullmatch(piece) or not (self._known.stated or is_about_the_address):
            return False
        if (unit := self._unit_in(piece)) is not None:
            self.parts["unit"] = unit
            return True
        label, written, value = _labelled(piece)
        if not label and is_about_the_address and _INTRODUCTION.match(piece):
            label = "name"
        if not label:
            return bool(value) and self._take_bare_value(piece, value, is_about_the_address)
        if not is_about_the_address and label not in _ALWAYS_ADDRESS_LABELS:
            return False
        return self._take_labelled(piece, label, written, value)

    def _take_labelled(self, piece: str, label: str, written: str, value: str) -> bool:
        label = self._with_topic_set(label, piece)
        if value:
            return self._take_value(value, written)
        if _COMPLAINT.search(piece):
            self._wrong_part = label
        return True

    def _take_bare_value(self, piece: str, value: str, is_about_the_address: bool) -> bool:
        """It is for the part that an earlier piece named, if it fits that."""
        if self._take_value(value, ""):
            return True
        return is_about_the_address and "order" not in piece.lower() and self._take_unlabelled(value)

    def _unit_in(self, piece: str) -> str | None:
        """Empty if the piece asks to drop the unit."""
        if self._known.unit and _NO_UNIT.fullmatch(piece):
            return ""
        value = without_filler(piece)
        return value if UNIT.fullmatch(value) and (self._is_asked or not value.startswith("#")) else None

    def _with_topic_set(self, label: str, piece: str) -> str:
        if label == "any":
            label = "number" if not self._topic and _ITS_NUMBER.search(piece) else self._topic or label
        if not self._old:
            self._topic = label
        return label

    def _take_value(self, value: str, unit_word: str) -> bool:
        if self._topic == "unit" and not self._old:
            value = f"{unit_word or self._unit_word} {value}"
        if parts := self._read(value):
            self.parts |= parts
            self._topic = self._old = ""
        return bool(parts)

    def result(self) -> Address | None:
        """A part that is only said to be wrong is left empty, and so gets asked for."""
        parts = self._unlabelled_parts() | self.parts
        if parts:
            return self._known.replace(unit=parts.get("unit", self._known.unit)).corrected(Address(**parts))
        wrong = "street" if self._wrong_part == "number" else self._wrong_part
        return self._known.replace(**{wrong: ""}) if wrong in ("name", "street", "city", "postcode") else None

    @property
    def _unit_word(self) -> str:
        return self._known.unit.split()[0] if UNIT.fullmatch(self._known.unit) else "Apt"

    def _read(self, value: str) -> dict[str, str]:
        known, topic = self._known, self._topic
        if self._old:
            is_like_it = bool(re.search(r"\d", value)) == bool(re.search(r"\d", self._old))
            fits = _is_code(value) or is_proper_noun(value, self._is_ordinary)
            return {topic: _replaced(getattr(known, topic), self._old, value)} if is_like_it and fits else {}
        if topic in ("first_name", "last_name") and is_proper_noun(value, self._is_ordinary):
            names = [value, known.last_name] if topic == "first_name" else [known.first_name, value]
            return {"name": " ".join(names).strip()}
        if topic == "number" and re.fullmatch(HOUSE_NUMBER, value, re.IGNORECASE) and known.street:
            return {"street": re.sub(HOUSE_NUMBER, value, known.street, count=1, flags=re.IGNORECASE)}
        found = {topic: self._value_for(topic, value)}
        if topic == "city" and not found["city"] and self._is_place(value):
            return parse_place(value).stated
        return found if found[topic] else {}

    def _value_for(self, topic: str, value: str) -> str:
        is_named = is_proper_noun(value, self._is_ordinary)
        number = re.match(HOUSE_NUMBER, self._known.street, re.IGNORECASE)
        match topic:
            case "name" | "city" if is_named:
                return value
            case "street" if is_named and number:
                return f"{number[0]} {value}"
            case "unit" if UNIT.fullmatch(value):
                return value
            case "postcode" if _is_code(value) and len(value) > 2:
                return value.upper()
            case "region":
                return region_code(value, self._known.inferred().country or "US")
            case "country":
                return country_code(value)
        return ""

    def _take_unlabelled(self, value: str) -> bool:
        place = parse_place(value)
        if self._is_asked:
            belongs = self._is_place(value) and bool(self._known.stated or place.postcode or value.istitle())
        else:  # a bare number is a postcode only if it is as long as the one before
            belongs = self._is_place(value) and len(place.postcode) == len(self._known.postcode) > 3
        if len(value) > 3 and self._known.city and (country := country_code(value)):
            self.parts["country"] = country
            return True
        if belongs:
            self._unlabelled.append(value)
        return belongs

    def _is_place(self, value: str) -> bool:
        city = parse_place(value).city
        return not city or is_proper_noun(city, self._is_ordinary)

    def _unlabelled_parts(self) -> dict[str, str]:
        """Values with no label fill the missing parts in the order they are asked for: the place, then the name."""
        lines, known = self._unlabelled, self._known
        if not lines:
            return {}
        place = parse_place(", ".join(lines))
        is_only_a_name = (
            len(lines) == 1
            and place.city == lines[0]
            and (known.city or not known.street or _is_more_like_a_name(lines[0], known))
        )
        if is_only_a_name or (known.missing == ["name"] and not place.postcode):
            return {"name": lines[0]} if not known.name else {}
        if place.unit and not known.name:
            place = place.replace(name=place.unit, unit="")
        return place.stated


def _is_more_like_a_name(line: str, known: Address) -> bool:
    """Where both are missing, "Kim Wu" is the name, and "Austin" and "San Jose" are the city."""
    return not known.name and " " in line and not _CITY_WORD.search(line)


def _replaced(part: str, old: str, new: str) -> str:
    """Does not repeat words that are already there: "Elm Avenue, not Street" gives one Elm."""
    before, _, after = part.partition(old)
    if repeated := new.rpartition(" ")[0]:
        before = before.removesuffix(f"{repeated} ")
    return f"{before}{new}{after}"


def _is_code(value: str) -> bool:
    return bool(re.fullmatch(r"(?i)[a-z]{0,2}\d[a-z\d]{0,5}(?:[ -](?:\d[a-z\d]{1,3}|[a-z]{2}))?", value))


def _labelled(piece: str) -> tuple[str, str, str]:
    """The part that the piece names, the first word that it names it by, and what follows."""
    words = piece.replace(":", " ").split()
    plain = [word.lower().strip(".!?").removesuffix("'s") for word in words]
    for start, word in enumerate(plain):
        length, label = _LABELS.at(plain, start)
        if label:
            return label, words[start], without_filler(" ".join(words[start + length :]))
        if word not in FILLER:
            break
    if found := _VALUE_FIRST.fullmatch(piece):  # "62702 is the postcode"
        _, label = _LABELS.at(found[2].lower().split(), 0)
        if label:
            return label, found[2].split()[0], without_filler(found[1])
    return "", "", without_filler(piece)

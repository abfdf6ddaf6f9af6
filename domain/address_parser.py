"""Splits an address, written as on an envelope, into its parts. What it does not say stays empty."""

import gettext
import re
from collections.abc import Iterator
from functools import cache

from shopper.domain.address import STREET_TYPES, Address, postal_rules

_ALIASES = {"uk": "GB", "great britain": "GB", "england": "GB", "scotland": "GB", "wales": "GB", "holland": "NL"}
_ALIASES |= {"northern ireland": "GB", "uae": "AE"}
_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt", "sv", "da", "pl")
KNOWN_BY_REGION = ("US", "CA", "AU")  # a region with a postcode that lies in it names the country
_KNOWN_BY_POSTCODE = ("GB", "CA", "NL", "IE")  # no other country's postcodes look like theirs
_ANY_POSTCODE = re.compile(r"\d{4,6}|\d{2,5}-\d{3,4}|\d{3} \d\d")
_CODE_AFTER_A_ZIP = re.compile(r"(?<= \d{5})(?= [A-Za-z]{2}\s*$)")  # the IL of "Chicago 60601 IL" is not Israel
_HAS_NUMBER = re.compile(r"\b\d+(?:[a-z]|[A-D])?\b")  # a house's, unlike the 3 of "3M"

HOUSE_NUMBER = r"\d{1,6}[a-z]?(?:[-/]\d{1,5}[a-z]?){0,2}"
UNIT = re.compile(
    r"(?:\b(?:apt|apartment|appt|suite|ste|flat|unit|floor|room)\b\.? ?(?:number |no\.? )?#?|#)"
    r"(?:[a-z]?-?\d{1,5}-?[a-z]?|[a-z])\b|\b\d\d?(?:st|nd|rd|th) floor\b",
    re.IGNORECASE,
)
STREET = re.compile(
    rf"""(?<![\w$#])(?:
        {HOUSE_NUMBER}\ (?:(?!(?:to|at|is|not|for|in|of|and)\ )[\w'’.-]+\ ){{1,4}}?(?:{STREET_TYPES})\b\.?
            (?:\ (?:street|road|avenue|lane|drive|st|rd|ave)\b(?=,|$))?
            (?:\ (?:[nsew]|[ns][ew])\b|\ (?:north|south|east|west)(?=,|$))?
        | p\.?\ ?o\.?\ box\ \d+
        | {HOUSE_NUMBER},?\ (?:rue|avenue|boulevard|chemin|place|allée|quai)\ [^\d,]+(?=,|$|\ \d{{5}})
        | (?:via|viale|calle|rua|avenida|carrer|piazza)\ [^\d,]+,?\ {HOUSE_NUMBER}\b
        | [^\W\d][\w-]*(?:\ ?str(?:asse|aße|\.)?|weg|platz|gasse|allee|gatan|vägen|straat|gracht|laan|vej|gade)
            (?:\ |(?<=\.)){HOUSE_NUMBER}\b
    )""",
    re.IGNORECASE | re.VERBOSE,
)
NUMBERED_LINE = re.compile(rf"{HOUSE_NUMBER} \D{{3,}}|\D{{3,}} {HOUSE_NUMBER}|\d+-\d+-\d+.*", re.IGNORECASE)
_PART_OF_A_SITE = re.compile(rf"{UNIT.pattern}|^(?:block|building|bldg|tower|dock|gate|level|lot) \d", re.IGNORECASE)

Lines = list[list[str]]  # the words between commas


def parse_address(text: str) -> Address:
    """With no street in it, the whole text is taken for the place."""
    text = re.sub(r"\s*\n\s*", ", ", text)
    return _read_by_position(text) or _read_by_shape(text)


def as_line(address: Address) -> str:
    """The country is spelled out where its code would be read as an American state."""
    line = str(address)
    if parse_address(line).country == address.country:
        return line
    return line.removesuffix(address.country) + _spelled_out(address.country)


def deliverable(text: str | None) -> Address | None:
    """A stored address for a shop's form. None unless a street and a city can be told apart."""
    address = parse_address(text or "")
    return address.inferred() if address.street and address.city else None


def parse_place(text: str) -> Address:
    """The city, region, postcode and country, with any district before them as the unit."""
    text = _CODE_AFTER_A_ZIP.sub(",", text)
    lines = [words for line in text.split(",") if (words := line.split())]
    return next(_readings(lines)) if lines else Address()


def country_code(name: str) -> str:
    return _countries().get(_key(name), "")


def country_name(code: str) -> str:
    import pycountry

    country = pycountry.countries.get(alpha_2=code)
    return str(getattr(country, "common_name", country.name)) if country else code


def country_in_a_sentence(code: str) -> str:
    name = country_name(code)
    return f"the {name}" if name.startswith(("United ", "Netherlands", "Philippines")) else name


def region_code(name: str, country: str) -> str:
    return _regions(country).get(_key(name), "")


def is_postcode(text: str, country: str) -> bool:
    patterns = postal_rules(country).postal_code_matchers or [_ANY_POSTCODE]
    return all(pattern.fullmatch(text) for pattern in patterns)


def _read_by_position(text: str) -> Address | None:
    """Reads a whole address exactly as `as_line` writes it, so its street and city may have any form or script."""
    *lines, ending = text.split(", ")
    country = country_code(ending)
    is_state_code = bool(country and region_code(country, "US"))
    if len(lines) < 3 or not country or not (ending == country or (is_state_code and ending == _spelled_out(country))):
        return None
    name, street, *rest = lines
    if _is_street_or_unit(name):
        return None
    for place in _places_by_position(rest, country):
        address = place.replace(name=name, street=street)
        if str(address) == ", ".join([*lines, country]) and not address.missing:
            is_american = is_state_code and ending == country and _could_be_in_state(address)
            return None if is_american else _with_street_and_unit_split(address)
    return None


def _is_street_or_unit(line: str) -> bool:
    is_numbered = NUMBERED_LINE.fullmatch(line) and _HAS_NUMBER.search(line)
    return bool(STREET.match(line) or UNIT.fullmatch(line) or is_numbered)


def _spelled_out(code: str) -> str:
    import pycountry

    name = country_name(code)
    return str(pycountry.countries.lookup(code).alpha_3) if "," in name else name


def _places_by_position(lines: list[str], country: str) -> Iterator[Address]:
    rules, words = postal_rules(country), lines[-1].split()
    splits = [(code, " ".join(rest)) for code, rest in _postcode_splits(words) if is_postcode(code, country)]
    for postcode, rest in [*splits, ("", lines[-1])]:
        place = Address(postcode=postcode, country=country)
        if len(lines) > 1 and rest in dict(rules.country_area_choices):
            yield place.replace(unit=", ".join(lines[:-2]), city=lines[-2], region=rest)
        yield place.replace(unit=", ".join(lines[:-1]), city=rest)


def _could_be_in_state(address: Address) -> bool:
    """The "IL" of "Chicago, IL" and of "Chicago 60601, IL" is not Israel."""
    return not address.postcode or address.replace(country="US", region=address.country).lies_in_region


def _with_street_and_unit_split(address: Address) -> Address:
    """A flat or a company may come before the street, or share its line."""
    lines = [address.street, *filter(None, address.unit.split(", "))]
    streets = [line for line in lines if STREET.search(UNIT.sub(",", line))]
    streets += [line for line in lines if NUMBERED_LINE.fullmatch(line) and not _PART_OF_A_SITE.search(line)]
    streets += [line for line in lines if not UNIT.fullmatch(line)]
    street = next(iter(streets), address.street)
    lines.remove(street)
    if STREET.fullmatch(bare := UNIT.sub("", street).strip()):
        street, lines = bare, [*UNIT.findall(street), *lines]
    return address.replace(street=street, unit=", ".join(lines))


def _read_by_shape(text: str) -> Address:
    units = [unit.strip() for unit in UNIT.findall(text)]
    text = UNIT.sub(",", text)
    start, end = _street_in(text)
    before = [line.strip() for line in text[:start].split(",") if line.strip()]
    name = before.pop(0) if before and not re.search(r"\d", before[0]) else ""
    place = parse_place(text[end:])
    unit = ", ".join(filter(None, [*units, *before, place.unit]))
    return place.replace(name=name, street=text[start:end].strip(), unit=unit)


def _street_in(text: str) -> tuple[int, int]:
    """With no word such as "Road", it is the first numbered line. A last line such as "Salem 97301" is none."""
    if found := STREET.search(text):
        return found.span()
    lines = [line for line in re.finditer(r"[^,]+", text) if line[0].strip()]
    if lines and not re.match(r"\s*\d{1,4}\D", lines[-1][0]):
        lines.pop()
    return next((line.span() for line in lines if NUMBERED_LINE.fullmatch(line[0].strip())), (0, 0))


def _readings(lines: Lines) -> Iterator[Address]:
    """The surest first: the "CA" of "Fresno 93650, CA" is California, and not Canada."""
    for country in KNOWN_BY_REGION:
        found = _read(lines, country)
        if found.region and found.postcode and found.lies_in_region:
            yield found
    if named := _by_country_or_state(lines):
        yield named
    for country in _KNOWN_BY_POSTCODE:
        found = _read(lines, country)
        if re.search(r"\d", found.postcode):
            yield found
    yield _read(lines, "")


def _by_country_or_state(lines: Lines) -> Address | None:
    """Where the ending could be a country or an American state, it is the country only with one of its postcodes."""
    country, rest = _take_last(lines, _countries())
    in_country = _read(rest, country) if country and rest else None
    american = _read(lines, "US")
    is_set_apart = any(region_code(line[0], "US") for line in lines[1:]) or american.region in lines[-1]
    in_state = american.replace(country="") if american.region and is_set_apart else None
    return in_country if in_country and (in_country.postcode or not in_state) else in_state


def _read(lines: Lines, country: str) -> Address:
    postcode, lines = _take_postcode(lines, postal_rules(country).postal_code_matchers or [_ANY_POSTCODE])
    region, rest = _take_last(lines, _regions(country))
    is_a_region_code = len(region) <= 3 and lines[:1] == [[region]]
    if not rest and not is_a_region_code:  # "New York" alone is the city, and "NY" the state
        region, rest = "", lines
    *districts, city = [" ".join(words) for words in rest] or [""]
    return Address(unit=", ".join(districts), city=city, region=region, postcode=postcode, country=country)


def _postcode_splits(words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each way to take one or two words off either end of a line, with the words that are left."""
    for count in (2, 1):
        yield " ".join(words[-count:]), words[:-count]
        yield " ".join(words[:count]), words[count:]


def _take_postcode(lines: Lines, patterns: list[re.Pattern[str]]) -> tuple[str, Lines]:
    """From the start or the end of a line, the last line first."""
    for at, words in reversed(list(enumerate(lines))):
        for code, rest in _postcode_splits(words):
            written = code.upper()
            if re.search(r"\d", written) and all(pattern.fullmatch(written) for pattern in patterns):
                return written, [*lines[:at], *filter(None, [rest]), *lines[at + 1 :]]
    return "", lines


def _take_last(lines: Lines, codes: dict[str, str]) -> tuple[str, Lines]:
    """The code of the longest name that ends the address, and the address without it."""
    *before, words = lines or [[]]
    for at in range(len(words)):
        if code := codes.get(_key(" ".join(words[at:]))):
            return code, [*before, *filter(None, [words[:at]])]
    return "", lines


def _key(name: str) -> str:
    return name.casefold().replace(".", "").removeprefix("the ")


@cache
def _regions(country: str) -> dict[str, str]:
    return {_key(name): code for code, label in postal_rules(country).country_area_choices for name in (code, label)}


@cache
def _countries() -> dict[str, str]:
    import pycountry

    translations = [gettext.translation("iso3166-1", pycountry.LOCALES_DIR, [language]) for language in _LANGUAGES]
    codes = dict(_ALIASES)
    for country in pycountry.countries:
        names = [getattr(country, kind, country.name) for kind in ("name", "common_name", "official_name")]
        translated = [translation.gettext(country.name) for translation in translations]
        codes |= {_key(name): country.alpha_2 for name in (country.alpha_2, country.alpha_3, *names, *translated)}
    return codes

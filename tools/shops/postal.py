"""A shopper's one-line address, in the fields that a shop asks for. What the line does not say stays empty."""

import gettext
import re
from collections.abc import Iterator
from functools import cache

import i18naddress
import pycountry

from shopper.domain.base import Frozen
from shopper.domain.contact import has_street

_ALIASES = {"uk": "GB", "great britain": "GB", "england": "GB", "scotland": "GB", "wales": "GB", "holland": "NL"}
_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt", "sv", "da", "pl")
_KNOWN_BY_REGION = ("US", "CA", "AU")  # a region with a postcode that lies in it names the country
_KNOWN_BY_POSTCODE = ("GB", "CA", "NL")  # no other country's postcodes look like theirs
_ANY_POSTCODE = re.compile(r"\d{4,6}|\d{2,5}-\d{3,4}")
_STREET_END = re.compile(r"\d .*?\w (?:street|st|road|rd|avenue|ave|lane|drive|boulevard|blvd)\b\.?", re.IGNORECASE)
_UNIT = re.compile(r"(?:(?:apt|apartment|suite|ste|flat|unit|floor|room|c/o)\b|#)", re.IGNORECASE)


class Postal(Frozen):
    name: str = ""
    street: str
    extra: str = ""  # a flat, a floor or a district
    city: str
    region: str = ""  # its code, where the country has such codes: "OR"
    postcode: str = ""
    country: str = ""  # ISO 3166-1 alpha-2

    @property
    def first_name(self) -> str:
        return self.name.rpartition(" ")[0] or self.name

    @property
    def last_name(self) -> str:
        return self.name.rpartition(" ")[2] if " " in self.name else ""


Parts = list[list[str]]  # the words between commas


def split_address(text: str) -> Postal | None:
    """None unless a street and a city can be told apart."""
    text = text if re.search(r"[,\n]", text) else _STREET_END.sub(r"\g<0>,", text, count=1)
    parts = [words for part in re.split(r"[,\n]", text) if (words := part.split())]
    return next(filter(None, _readings(parts)), None) if len(parts) > 1 else None


def _readings(parts: Parts) -> Iterator[Postal | None]:
    """The surest first: the "CA" of "Fresno 93650, CA" is California, and not Canada."""
    for country in _KNOWN_BY_REGION:
        found = _read(parts, country)
        yield found if found and found.region and _lies_in_region(found) else None
    country, rest = _take_last(parts, _countries())
    found, american = _read(rest, country) if country and rest else None, _read(parts, "US")
    state = american.but(country="") if american and american.region else None
    yield found if found and (found.postcode or not state) else state
    for country in _KNOWN_BY_POSTCODE:
        found = _read(parts, country)
        yield found if found and found.postcode else None
    yield _read(parts, "")


def _read(parts: Parts, country: str) -> Postal | None:
    rules = i18naddress.get_validation_rules({"country_code": country})
    postcode, parts = _take_postcode(parts, rules.postal_code_matchers or [_ANY_POSTCODE])
    regions = {_key(name): code for code, label in rules.country_area_choices for name in (code, label)}
    region, rest = _take_last(parts, regions)
    if region and (found := _lines(rest)):
        return found.but(region=region, postcode=postcode, country=country)
    found = _lines(parts)
    return found.but(postcode=postcode, country=country) if found else None


def _lines(parts: Parts) -> Postal | None:
    *lines, city = [" ".join(words) for words in parts] or [""]
    units = [line for line in lines if _UNIT.match(line) and len(line.split()) <= 3]
    lines = [line for line in lines if line not in units]
    streets = [line for line in lines if has_street(line)] or [line for line in lines if re.search(r"\d", line)]
    if not streets or has_street(city) or _UNIT.match(city):
        return None
    at = lines.index(streets[0])
    name = lines[0] if at and not re.search(r"\d", lines[0]) else ""
    extra = [*units, *(line for line in lines if line not in (name, streets[0]))]
    return Postal(name=name, street=streets[0], extra=", ".join(extra), city=city)


def _take_postcode(parts: Parts, patterns: list[re.Pattern[str]]) -> tuple[str, Parts]:
    """From the start or the end of one of the last parts, but never of the street, whose number may look like one."""
    for at in range(len(parts) - 1, max(len(parts) - 4, 0), -1):
        words = parts[at]
        for code, rest in [cut for n in (2, 1) for cut in ((words[-n:], words[:-n]), (words[:n], words[n:]))]:
            written, left = " ".join(code).upper(), [*parts[:at], *filter(None, [rest]), *parts[at + 1 :]]
            if all(pattern.fullmatch(written) for pattern in patterns) and _lines(left):
                return written, left
    return "", parts


def _take_last(parts: Parts, codes: dict[str, str]) -> tuple[str, Parts]:
    """The code of the longest name that ends the address, and the address without it."""
    *before, words = parts
    for at in range(len(words)):
        if code := codes.get(_key(" ".join(words[at:]))):
            return code, [*before, *filter(None, [words[:at]])]
    return "", parts


def _lies_in_region(postal: Postal) -> bool:
    rules = i18naddress.get_validation_rules({"country_code": postal.country, "country_area": postal.region})
    return all(pattern.match(postal.postcode) for pattern in rules.postal_code_matchers)


def _key(name: str) -> str:
    return name.casefold().replace(".", "").removeprefix("the ")


@cache
def _countries() -> dict[str, str]:
    tongues = [gettext.translation("iso3166-1", pycountry.LOCALES_DIR, [language]) for language in _LANGUAGES]
    codes = dict(_ALIASES)
    for country in pycountry.countries:
        names = [getattr(country, kind, country.name) for kind in ("name", "common_name", "official_name")]
        translated = [tongue.gettext(country.name) for tongue in tongues]
        codes |= {_key(name): country.alpha_2 for name in (country.alpha_2, country.alpha_3, *names, *translated)}
    return codes

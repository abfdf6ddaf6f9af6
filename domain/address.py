"""A postal address in parts. It is stored and shown as one line, which `parse_address` reads back."""

import re
from functools import cache
from typing import TYPE_CHECKING, Literal

from shopper.domain.base import Frozen

if TYPE_CHECKING:
    from i18naddress import ValidationRules

MAX_ADDRESS_LENGTH = 300

Part = Literal["name", "street", "unit", "city", "region", "postcode", "country"]

STREET_TYPES = (
    "street|st|road|rd|avenue|ave|av|lane|ln|drive|dr|boulevard|blvd|way|court|ct|place|pl|terrace|square|sq|highway"
    "|hwy|close|crescent|parkway|pkwy|circle|gardens|grove|mews|parade|plaza|broadway"
)
_AMERICAN_STREET = re.compile(rf"\d.* (?:{STREET_TYPES})\b|p\.?o\.? box", re.IGNORECASE)


class Address(Frozen):
    name: str = ""
    street: str = ""
    unit: str = ""  # a flat, a floor or a district
    city: str = ""
    region: str = ""  # its code, where the country has such codes: "OR"
    postcode: str = ""
    country: str = ""  # ISO 3166-1 alpha-2

    def __str__(self) -> str:
        layout = postal_rules(self.country).address_format
        if self.region:
            place = f"{self.city}, {self.region} {self.postcode}"
        elif 0 <= layout.find("%Z") < layout.find("%C"):
            place = f"{self.postcode} {self.city}"
        else:
            place = f"{self.city} {self.postcode}"
        return ", ".join(filter(None, [self.name, self.street, self.unit, place.strip(", "), self.country]))

    @property
    def first_name(self) -> str:
        return self.name.rpartition(" ")[0] or self.name

    @property
    def last_name(self) -> str:
        return self.name.rpartition(" ")[2] if " " in self.name else ""

    @property
    def stated(self) -> dict[str, str]:
        return self.model_dump(exclude_defaults=True)

    @property
    def missing(self) -> list[Part]:
        needed: list[Part] = ["name", "street", "city"]
        if not self.country or "postal_code" in postal_rules(self.country).required_fields:
            needed.append("postcode")
        return [part for part in needed if not getattr(self, part)]

    @property
    def lies_in_region(self) -> bool:
        return all(
            pattern.match(self.postcode) for pattern in postal_rules(self.country, self.region).postal_code_matchers
        )

    def inferred(self) -> "Address":
        """With the country and the region that the postcode implies."""
        is_american = re.fullmatch(r"\d{5}(-\d{4})?", self.postcode) and _AMERICAN_STREET.match(self.street)
        country = self.country or ("US" if is_american else "")
        if self.region or not self.postcode or country not in ("US", "CA", "AU"):
            return self
        codes = dict(postal_rules(country).country_area_choices)
        fitting = [code for code in codes if self.replace(country=country, region=code).lies_in_region]
        return self.replace(country=country, region=fitting[0]) if len(fitting) == 1 else self

    def corrected(self, parts: "Address") -> "Address":
        """A region that the new postcode does not lie in goes with the old one."""
        merged = self.replace(**parts.stated)
        if parts.postcode and not parts.region and merged.region and not merged.lies_in_region:
            return merged.replace(region="")
        return merged


@cache
def postal_rules(country: str, region: str = "") -> "ValidationRules":
    import i18naddress

    return i18naddress.get_validation_rules({"country_code": country, "country_area": region})

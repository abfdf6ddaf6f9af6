"""The address as a form gives it, in parts. Its errors are sentences for the shopper."""

import unicodedata
from typing import Self

from pydantic import Field, field_validator, model_validator

from shopper.app.web.strict import StrictModel
from shopper.domain.address import MAX_ADDRESS_LENGTH, Address, postal_rules
from shopper.domain.address_parser import (
    KNOWN_BY_REGION,
    as_line,
    country_code,
    country_in_a_sentence,
    is_postcode,
    parse_address,
    region_code,
)
from shopper.domain.words import listed


class AddressParts(StrictModel):
    name: str = ""
    street: str = ""
    unit: str = Field(default="", description="The second line: a flat, a floor or a district.")
    city: str = ""
    region: str = Field(default="", description="A state or province, by name or code.")
    postcode: str = ""
    country: str = Field(default="", description="By name or ISO code.")


class AddressForm(AddressParts):
    """A whole address."""

    def line(self) -> str:
        """The address on one line, as it is stored and shown. `parse_address` reads it back."""
        return as_line(self._parts())

    @field_validator("*")
    @classmethod
    def _on_one_line(cls, text: str) -> str:
        if len(text) > MAX_ADDRESS_LENGTH:
            raise ValueError("That address is too long.")
        visible = "".join(letter for letter in text if letter.isprintable() or letter.isspace())
        return " ".join(visible.split()).strip(", ")

    @model_validator(mode="after")
    def _parses_back(self) -> Self:
        parts = self._parts()
        line = self.line()
        if len(line) > MAX_ADDRESS_LENGTH:
            raise ValueError("That address is too long.")
        read = parse_address(line)
        if read.replace(street=parts.street, unit=parts.unit) != parts or read.missing:
            raise ValueError("I can't make out that address. Check that the name, street and city are in their boxes.")
        return self

    def _parts(self) -> Address:
        country = country_code(self.country)
        given = Address(
            name=_without_commas(self.name),
            street=_without_commas(self.street),
            unit=", ".join(filter(None, map(str.strip, self.unit.split(",")))),
            city=_without_commas(self.city),
            postcode=_without_commas(unicodedata.normalize("NFKC", self.postcode)).upper(),
            country=country,
        )
        if missing := given.missing:
            raise ValueError(f"Fill in the {listed(missing)}.")
        if not country:
            raise ValueError("Choose the country.")
        return _with_region(given.replace(postcode=_postcode(given)), _without_commas(self.region))


def _without_commas(text: str) -> str:
    """In the line, a comma ends a part."""
    return " ".join(text.replace(",", " ").split())


def _postcode(address: Address) -> str:
    rules = postal_rules(address.country)
    if not address.postcode or "postal_code" not in rules.allowed_fields:
        return ""
    if is_postcode(address.postcode, address.country):
        return address.postcode
    example = f" They look like {rules.postal_code_examples[0]}." if rules.postal_code_examples else ""
    raise ValueError(f"“{address.postcode}” is not a postcode in {country_in_a_sentence(address.country)}.{example}")


def _with_region(address: Address, written: str) -> Address:
    """Browsers fill in a region even for countries whose addresses have none. There it is left out."""
    country = address.country
    if code := region_code(written, country):
        return address.replace(region=code)
    if written and country in KNOWN_BY_REGION:
        kind = postal_rules(country).country_area_type
        raise ValueError(f"“{written}” is not a {kind} of {country_in_a_sentence(country)}.")
    if written and "country_area" in postal_rules(country).allowed_fields:
        return address.replace(city=f"{address.city} ({written})")
    if address.unit and address.city in dict(postal_rules(country).country_area_choices):
        return address.replace(region=address.city)  # else the second line would be read as the city
    return address.inferred()

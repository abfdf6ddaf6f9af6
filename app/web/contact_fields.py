"""An email, and an address on one line, as fields of a request."""

from typing import Annotated

from pydantic import AfterValidator, Field

from shopper.domain.address import MAX_ADDRESS_LENGTH
from shopper.domain.address_parser import parse_address
from shopper.domain.contact import find_email
from shopper.domain.words import listed


def _email(text: str) -> str:
    if not (email := find_email(text)) or email.lower() != text.strip().lower():
        raise ValueError("it should be like name@example.com")
    return email


def _address(text: str) -> str:
    if missing := parse_address(text).missing:
        raise ValueError(
            f"give a name, street, city and postcode, with commas between; I see no {listed(missing, 'or')}"
        )
    return " ".join(text.strip().replace("\n", ", ").split())


Email = Annotated[str, Field(max_length=254), AfterValidator(_email)]
Address = Annotated[str, Field(max_length=MAX_ADDRESS_LENGTH), AfterValidator(_address)]

"""What an owner says of their shop in shop.yaml. Amounts are in the major unit of the shop's currency."""

import ipaddress
import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Self
from urllib.parse import quote, urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    EmailStr,
    Field,
    HttpUrl,
    ValidationError,
    model_validator,
)

from shopper.domain.address import postal_rules
from shopper.domain.address_parser import country_code, region_code
from shopper.domain.base import Frozen

ORDER_PLACEHOLDERS = ("order", "total", "currency", "email")
PRODUCT_PLACEHOLDERS = ("url", "id", "sku", "quantity")

_PLACEHOLDER = re.compile(r"\{(\w*)\}")


def filled_in(link: str, **values: object) -> str:
    """`{url}` is a whole address. Any other value is escaped, so that it cannot change what the link means."""

    def value_of(found: re.Match[str]) -> str:
        value = str(values[found[1]])
        return value if found[1] == "url" else quote(value, safe="")

    return _PLACEHOLDER.sub(value_of, link)


def _link_with(placeholders: tuple[str, ...]) -> AfterValidator:
    def check(link: str) -> str:
        if unknown := [name for name in _PLACEHOLDER.findall(link) if name not in placeholders]:
            raise ValueError(f"{{{unknown[0]}}} is not one of {', '.join(f'{{{name}}}' for name in placeholders)}")
        if not link.lower().startswith(("https://", "http://", "{url}")):
            raise ValueError("a link starts with https://")
        return link

    return AfterValidator(check)


def _country(name: str) -> str:
    if not (code := country_code(name)):
        raise ValueError(f'"{name}" is no country. Give a code such as US or DE')
    return code


def _accent(color: str) -> str:
    if not (found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", color.lower())):
        raise ValueError('give a colour in quotes, such as "#14594a". Without them, # starts a comment')
    digits = found[1]
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _webhook(url: str) -> str:
    """An order holds a name and an address, so it crosses the internet only over TLS."""
    try:
        HttpUrl(url)
    except ValidationError as error:
        raise ValueError("give a whole address, such as https://shop.example/hooks/orders") from error
    parts = urlsplit(url)
    try:
        is_local = ipaddress.ip_address(parts.hostname or "").is_private
    except ValueError:
        is_local = "." not in (parts.hostname or "")
    if parts.scheme != "https" and not is_local:
        raise ValueError("use https://, unless the receiver is on your own network")
    return url


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


Listed = BeforeValidator(_as_list)
Country = Annotated[str, AfterValidator(_country)]
Amount = Annotated[Decimal, Field(ge=0, lt=10**9)]
Percent = Annotated[Decimal, Field(ge=0, le=100), BeforeValidator(lambda given: str(given).removesuffix("%"))]
Name = Annotated[str, Field(min_length=1, max_length=60)]


class Section(Frozen):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


class ShippingMethod(Section):
    name: Name = "Standard"
    countries: Annotated[tuple[Country, ...], Listed] = ()  # none: anywhere
    price: Amount
    free_over: Amount | None = None

    def reaches(self, country: str) -> bool:
        return not self.countries or country in self.countries


class TaxRule(Section):
    name: Name = "Tax"
    country: Country | None = None  # None: anywhere
    region: str | None = None
    percent: Percent
    on_shipping: bool = False

    @model_validator(mode="after")
    def _region_is_known(self) -> Self:
        if not self.region:
            return self
        if not self.country:
            raise ValueError("a region needs a country")
        if not (code := region_code(self.region, self.country)):
            known = ", ".join(list(dict(postal_rules(self.country).country_area_choices))[:3])
            advice = f"Give one such as {known}" if known else "Its addresses have none"
            raise ValueError(f'"{self.region}" is no region of {self.country}. {advice}')
        object.__setattr__(self, "region", code)  # an address has "IL" where the owner may write "Illinois"
        return self


class Discount(Section):
    code: str = Field(pattern=r"^\w[\w-]{1,39}$")
    percent: Percent | None = None
    amount: Amount | None = None
    min_total: Amount | None = None
    until: date | None = None  # its last day, in UTC

    @model_validator(mode="after")
    def _has_one_value(self) -> Self:
        if (self.percent is None) == (self.amount is None):
            raise ValueError("give either percent or amount")
        return self


class Notify(Section):
    email: EmailStr | None = None
    webhook: Annotated[str, AfterValidator(_webhook)] | None = None


class Limits(Section):
    """On the orders of visitors who have not logged in, until the owner takes them up."""

    unpaid_orders: int = Field(default=3, ge=1, le=10**6)  # for one visitor, or one email
    unpaid_units: int = Field(default=20, ge=1, le=10**6)
    network_orders: int | None = Field(default=None, ge=1, le=10**6)  # for all the visitors at one network address
    network_units: int | None = Field(default=None, ge=1, le=10**6)
    orders_per_day: int = Field(default=30, ge=1, le=10**6)
    mails_per_day: int = Field(default=10, ge=0, le=10**6)
    hold_hours: float = Field(default=72, gt=0, le=24 * 365)


class Terms(Section):
    """The keys that are stored as they are written."""

    title: Name | None = None
    contact: str | None = Field(default=None, max_length=300)
    accent: Annotated[str, AfterValidator(_accent)] | None = None
    shipping: Annotated[tuple[ShippingMethod, ...], Listed, Field(max_length=100)] = ()
    tax: Annotated[tuple[TaxRule, ...], Listed, Field(max_length=1000)] = ()
    prices_include_tax: bool = False
    discounts: Annotated[tuple[Discount, ...], Listed, Field(max_length=1000)] = ()
    payment: str | None = Field(default=None, max_length=1000)
    payment_link: Annotated[str, _link_with(ORDER_PLACEHOLDERS)] | None = None
    checkout_link: Annotated[str, _link_with(PRODUCT_PLACEHOLDERS)] | None = None
    notify: Notify = Notify()
    limits: Limits = Limits()

    @model_validator(mode="after")
    def _nothing_is_given_twice(self) -> Self:
        codes = [discount.code.upper() for discount in self.discounts]
        places = [" ".join(filter(None, [rule.country, rule.region])) or "anywhere" for rule in self.tax]
        for key, values in (("discounts", codes), ("tax", places)):
            if twice := [value for value in values if values.count(value) > 1]:
                raise ValueError(f"{key} has {twice[0]} twice")
        return self

    @property
    def destinations(self) -> list[str]:
        """The countries that the shipping methods name."""
        return list(dict.fromkeys(country for method in self.shipping for country in method.countries))

    def ships_to(self, country: str) -> bool:
        return not self.shipping or any(method.reaches(country) for method in self.shipping)

    def discount(self, code: str) -> Discount | None:
        return next((one for one in self.discounts if one.code.upper() == code.strip().upper()), None)


class PolicyFile(Frozen):
    name: str  # its suffix tells Markdown, text and HTML apart
    text: str


class Logo(Frozen):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    media_type: str
    content: bytes


class ShopConfig(Terms):
    """A shop.yaml with the content of the files that it names, so that every host has them."""

    shop: str = ""
    policies: tuple[PolicyFile, ...] = ()
    logo: Logo | None = None
    webhook_secret: str = Field(default="", repr=False)
    charges_shipping: bool = True

    def without_amounts(self) -> Self:
        """For goods in another currency than most of the shop's, where its amounts would mean something else."""
        percentages = tuple(one for one in self.discounts if one.amount is None and not one.min_total)
        return self.replace(charges_shipping=False, discounts=percentages)

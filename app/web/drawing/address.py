"""What fills the address form."""

import unicodedata
from dataclasses import dataclass
from functools import cache

from shopper.domain.address import Address
from shopper.domain.address_parser import country_name, parse_address
from shopper.domain.shop_config import ShopConfig
from shopper.tools.services import Services


@dataclass(frozen=True)
class AddressFields:
    address: Address
    countries: dict[str, str]  # names by code, in the order that they are offered


def address_form(services: Services, address: str | None) -> AddressFields:
    """Offers the countries that the shop ships to, and the saved one, so that the form never changes it silently."""
    parts = parse_address(address or "").inferred()
    served = _served_countries(services)
    if len(served) == 1 and not parts.country:
        parts = parts.replace(country=served[0])
    if not served:
        return AddressFields(parts, _all_countries())
    return AddressFields(parts, {code: country_name(code) for code in [*served, parts.country] if code})


def _served_countries(services: Services) -> list[str]:
    """Empty if an order could go anywhere, as it could from a shop that states no terms."""
    configs = services.configs.live()
    if not _all_shops_state_shipping(services, configs):
        return []
    methods = [method for config in configs for method in config.shipping]
    if not all(method.countries for method in methods):
        return []
    return list(dict.fromkeys(country for config in configs for country in config.destinations))


def _all_shops_state_shipping(services: Services, configs: list[ShopConfig]) -> bool:
    imported = {catalog.shop for catalog in services.catalogs.view().catalogs}
    added = {source.name for source in services.sources.every()}
    return imported | added <= {config.shop for config in configs if config.shipping}


@cache
def _all_countries() -> dict[str, str]:
    import pycountry

    names = {country.alpha_2: country_name(country.alpha_2) for country in pycountry.countries}
    return dict(sorted(names.items(), key=lambda entry: unicodedata.normalize("NFKD", entry[1])))

"""The export formats, and how each is recognised from the header."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from shopper.tools.catalog.importers.columns import match_columns, normalized_name, positions_like
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.plain import plain_drafts
from shopper.tools.catalog.importers.platform_products import platform_drafts
from shopper.tools.catalog.importers.platforms import ExportPlatform, platforms
from shopper.tools.catalog.importers.rows import ListingDraft, Sheet
from shopper.tools.catalog.importers.shopify import shopify_drafts
from shopper.tools.catalog.importers.woocommerce import MEASURES, woocommerce_drafts


@dataclass(frozen=True)
class Format:
    name: str
    section: str  # of columns.yaml, or a file of data/platforms
    drafts: Callable[[Sheet, Notes], Iterator[ListingDraft]]
    may_be_free: bool = True  # in a table or a feed, 0 stands for a price that is missing
    facts: Sequence[str] = ()  # the columns to show as they are; a table's are judged by their names
    spread: Mapping[str, str] = field(default_factory=dict)  # fields that take several columns


SHOPIFY = Format("Shopify", "shopify", shopify_drafts)
WOOCOMMERCE = Format("WooCommerce", "woocommerce", woocommerce_drafts, facts=MEASURES)
MERCHANT = Format("Google Merchant", "table", plain_drafts, may_be_free=False)
PLAIN = Format("Plain", "table", plain_drafts, may_be_free=False)


def sections() -> tuple[str, ...]:
    return ("table", "shopify", "woocommerce", *platforms())


def detect_format(header: list[str]) -> Format:
    for section, platform in platforms().items():
        if _is_from(platform, header):
            spread = platform.summed | platform.appended
            return Format(platform.name, section, partial(platform_drafts, platform), True, platform.facts, spread)
    names = set(map(normalized_name, header))
    shopify = match_columns(header, "shopify", {}).keys()
    if "id" in shopify and (shopify & {"option1_value", "tracker"} or names & {"variantprice", "urlhandle"}):
        return SHOPIFY
    woocommerce = match_columns(header, "woocommerce", {}).keys()
    if woocommerce >= {"kind", "price"} and woocommerce & {"group", "visibility", "sale_start", "option1_value"}:
        return WOOCOMMERCE
    return MERCHANT if names & {"imagelink", "itemgroupid", "googleproductcategory"} else PLAIN


def _is_from(platform: ExportPlatform, header: list[str]) -> bool:
    return any(all(positions_like(name, header) for name in names) for names in platform.recognised_by)

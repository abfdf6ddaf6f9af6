"""The formats, and how a header gives each away."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from shopper.tools.catalog.importers.columns import match_columns, squeezed
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.plain import plain_drafts
from shopper.tools.catalog.importers.rows import Draft, Sheet
from shopper.tools.catalog.importers.shopify import shopify_drafts
from shopper.tools.catalog.importers.woocommerce import woocommerce_drafts


@dataclass(frozen=True)
class Format:
    name: str
    section: str  # of columns.yaml
    drafts: Callable[[Sheet, Notes], Iterator[Draft]]
    may_be_free: bool  # in a table or a feed, 0 stands for a price that is missing


SHOPIFY = Format("Shopify", "shopify", shopify_drafts, may_be_free=True)
WOOCOMMERCE = Format("WooCommerce", "woocommerce", woocommerce_drafts, may_be_free=True)
MERCHANT = Format("Google Merchant", "table", plain_drafts, may_be_free=False)
PLAIN = Format("Plain", "table", plain_drafts, may_be_free=False)

SECTIONS = ("table", "shopify", "woocommerce")


def detect_format(header: list[str]) -> Format:
    names = set(map(squeezed, header))
    shopify = match_columns(header, "shopify", {}).keys()
    if "id" in shopify and shopify & {"option1_value", "tracker"} | names & {"variantprice", "urlhandle"}:
        return SHOPIFY
    woocommerce = match_columns(header, "woocommerce", {}).keys()
    if woocommerce >= {"kind", "price"} and woocommerce & {"group", "visibility", "sale_start", "option1_value"}:
        return WOOCOMMERCE
    return MERCHANT if names & {"imagelink", "itemgroupid", "googleproductcategory"} else PLAIN

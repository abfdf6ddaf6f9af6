"""A UCP 2026-08-25 merchant on loopback. Leaving its `with` block fails if a request or an answer broke the spec.

with Merchant("mcp") as merchant:
    merchant.add("mug", "Camp Mug", 1400, options={"Color": ["Red", "Blue"]})
    merchant.set_price("mug", 1200)
    merchant.fail(503, on="search_catalog")
"""

from support.ucp_merchant.merchant import Merchant
from support.ucp_merchant.shopify import ShopifyMerchant

__all__ = ["Merchant", "ShopifyMerchant"]

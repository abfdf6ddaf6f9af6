"""The public names. Each is imported on first use, so that `shopper --help` starts at once."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from shopper.app.assistant import Assistant as Assistant
    from shopper.domain.errors import OrderRefusedError as OrderRefusedError
    from shopper.domain.errors import ShopError as ShopError
    from shopper.domain.errors import ShopperError as ShopperError
    from shopper.domain.errors import StaleQuoteError as StaleQuoteError
    from shopper.domain.imports import ImportReport as ImportReport
    from shopper.domain.memory import Profile as Profile
    from shopper.domain.money import Money as Money
    from shopper.domain.orders import Buyer as Buyer
    from shopper.domain.orders import Charge as Charge
    from shopper.domain.orders import Handoff as Handoff
    from shopper.domain.orders import Line as Line
    from shopper.domain.orders import Link as Link
    from shopper.domain.orders import Missing as Missing
    from shopper.domain.orders import Order as Order
    from shopper.domain.orders import Quote as Quote
    from shopper.domain.products import Listing as Listing
    from shopper.domain.products import Product as Product
    from shopper.domain.products import Review as Review
    from shopper.domain.products import Variant as Variant
    from shopper.domain.queries import Query as Query
    from shopper.domain.replies import Reply as Reply
    from shopper.graph.build import build_graph as build_graph
    from shopper.tools.pages import read_product_page as read_product_page
    from shopper.tools.shops.shop import OrderingShop as OrderingShop
    from shopper.tools.shops.shop import Shop as Shop

_MODULES = {
    "Assistant": "app.assistant",
    "Buyer": "domain.orders",
    "Charge": "domain.orders",
    "Handoff": "domain.orders",
    "ImportReport": "domain.imports",
    "Line": "domain.orders",
    "Link": "domain.orders",
    "Listing": "domain.products",
    "Missing": "domain.orders",
    "Money": "domain.money",
    "Order": "domain.orders",
    "OrderRefusedError": "domain.errors",
    "OrderingShop": "tools.shops.shop",
    "Product": "domain.products",
    "Profile": "domain.memory",
    "Query": "domain.queries",
    "Quote": "domain.orders",
    "Reply": "domain.replies",
    "Review": "domain.products",
    "Shop": "tools.shops.shop",
    "ShopError": "domain.errors",
    "ShopperError": "domain.errors",
    "StaleQuoteError": "domain.errors",
    "Variant": "domain.products",
    "build_graph": "graph.build",
    "read_product_page": "tools.pages",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'shopper' has no attribute {name!r}")
    return getattr(import_module(f"shopper.{_MODULES[name]}"), name)

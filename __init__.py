"""The public names. Each is imported on first use, so that `shopper --help` starts at once."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from shopper.app.assistant import Assistant as Assistant
    from shopper.domain.errors import ShopperError as ShopperError
    from shopper.domain.imports import ImportReport as ImportReport
    from shopper.domain.memory import Profile as Profile
    from shopper.domain.money import Money as Money
    from shopper.domain.orders import Order as Order
    from shopper.domain.orders import Quote as Quote
    from shopper.domain.products import Product as Product
    from shopper.domain.replies import Reply as Reply
    from shopper.graph.build import build_graph as build_graph
    from shopper.tools.pages import read_product_page as read_product_page

_MODULES = {
    "Assistant": "app.assistant",
    "ImportReport": "domain.imports",
    "Money": "domain.money",
    "Order": "domain.orders",
    "Product": "domain.products",
    "Profile": "domain.memory",
    "Quote": "domain.orders",
    "Reply": "domain.replies",
    "ShopperError": "domain.errors",
    "build_graph": "graph.build",
    "read_product_page": "tools.pages",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'shopper' has no attribute {name!r}")
    return getattr(import_module(f"shopper.{_MODULES[name]}"), name)

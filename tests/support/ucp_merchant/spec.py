"""What the makers' models and bindings demand of each request and answer."""

from uuid import UUID

from ucp_sdk.models.schemas import ucp
from ucp_sdk.models.schemas.common.types.error_response import ErrorResponse
from ucp_sdk.models.schemas.shopping import catalog_lookup, catalog_search
from ucp_sdk.models.schemas.shopping.cart import Cart
from ucp_sdk.models.schemas.shopping.cart_create_request import CartCreateRequest
from ucp_sdk.models.schemas.shopping.checkout import Checkout
from ucp_sdk.models.schemas.shopping.checkout_complete_request import CheckoutCompleteRequest
from ucp_sdk.models.schemas.shopping.checkout_create_request import CheckoutCreateRequest
from ucp_sdk.models.schemas.shopping.checkout_update_request import CheckoutUpdateRequest
from ucp_sdk.models.schemas.shopping.order import Order
from ucp_sdk.models.schemas.shopping.types.fulfillment import Fulfillment
from ucp_sdk.models.schemas.shopping.types.fulfillment_create_request import FulfillmentCreateRequest
from ucp_sdk.models.schemas.shopping.types.fulfillment_update_request import FulfillmentUpdateRequest
from ucp_sdk.models.schemas.shopping.types.shipping_destination_create_request import ShippingDestinationCreateRequest


class Create(CheckoutCreateRequest):
    fulfillment: FulfillmentCreateRequest | None = None


class Update(CheckoutUpdateRequest):
    fulfillment: FulfillmentUpdateRequest | None = None


class Session(Checkout):
    ucp: ucp.ResponseCheckoutSchema
    fulfillment: Fulfillment | None = None


OPERATIONS = {  # capability, REST route, request, answer
    "search_catalog": (
        "catalog.search",
        "POST /catalog/search",
        catalog_search.SearchRequest,
        catalog_search.SearchResponse,
    ),
    "get_product": (
        "catalog.lookup",
        "POST /catalog/product",
        catalog_lookup.GetProductRequest,
        catalog_lookup.GetProductResponse,
    ),
    "create_cart": ("cart", "POST /carts", CartCreateRequest, Cart),
    "create_checkout": ("checkout", "POST /checkout-sessions", Create, Session),
    "get_checkout": ("checkout", "GET /checkout-sessions/([^/]+)", None, Session),
    "update_checkout": ("checkout", "PUT /checkout-sessions/([^/]+)", Update, Session),
    "complete_checkout": ("checkout", "POST /checkout-sessions/([^/]+)/complete", CheckoutCompleteRequest, Session),
    "cancel_checkout": ("checkout", "POST /checkout-sessions/([^/]+)/cancel", None, Session),
    "get_order": ("order", "GET /orders/([^/]+)", None, Order),
}


def check_request(call):
    """Raises ValueError. The models let unknown fields through, but one from our own agent is a misspelling."""
    model = OPERATIONS[call.operation][2]
    if call.operation.startswith(("create", "update", "complete", "cancel")):
        UUID(call.key or "no idempotency key")
    if not model and call.body:
        raise ValueError(f"{call.operation} takes no body")
    if model and (unknown := _unknown(model.model_validate(call.body)) - {"destinations"}):
        raise ValueError(f"{call.operation} has the unknown fields {unknown}")
    for method in (call.body or {}).get("fulfillment", {}).get("methods", []):
        for address in method.get("destinations", []):
            if unknown := _unknown(ShippingDestinationCreateRequest.model_validate(address)):
                raise ValueError(f"an address has the unknown fields {unknown}")


def check_answer(operation, answer):
    (ErrorResponse if answer["ucp"].get("status") == "error" else OPERATIONS[operation][3]).model_validate(answer)


def _unknown(value):
    if isinstance(value, list):
        return set().union(*map(_unknown, value))
    if not hasattr(value, "model_extra"):
        return set()
    return set(value.model_extra or ()) | _unknown([getattr(value, name) for name in value.model_fields_set])

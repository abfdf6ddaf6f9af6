"""Opening a cart or a checkout, telling it where to deliver, and judging whether it may be completed from here."""

from typing import TypeVar

from shopper.domain.address import Address
from shopper.domain.errors import ShopError
from shopper.domain.orders import Line
from shopper.tools.shops.ucp.bills import Bill, quantity_scale
from shopper.tools.shops.ucp.reading import Json, validate
from shopper.tools.shops.ucp.responses import Cart, FulfillmentGroup, FulfillmentMethod, UcpCheckout
from shopper.tools.shops.ucp.transports import Transport

Held = TypeVar("Held", Cart, UcpCheckout)


def open_cart(transport: Transport, lines: list[Line]) -> Cart:
    return _create(transport, "create_cart", Cart, lines, {})


def open_checkout(transport: Transport, lines: list[Line], email: str | None, postal: Address | None) -> UcpCheckout:
    names = {"first_name": postal.first_name, "last_name": postal.last_name} if postal else {}
    buyer = _non_empty({"buyer": _non_empty({"email": email, **names})})
    address = _address(postal) | _non_empty(names) if postal else {}
    shipping = {"fulfillment": {"methods": [{"type": "shipping", "destinations": [address]}]}} if address else {}
    checkout = _create(transport, "create_checkout", UcpCheckout, lines, buyer | shipping)
    for _ in range(2):  # a shop may list its delivery options only once the address has been selected
        if not address or not _shipping(checkout) or _is_deliverable(checkout):
            break
        update = {"line_items": _held_items(checkout), **buyer, "fulfillment": _selected(checkout, address)}
        try:
            updated = validate(UcpCheckout, transport.call("update_checkout", update, checkout.id))
        except ShopError:
            break  # the shopper chooses the delivery on the shop's page
        checkout = _with_earlier_warnings(checkout, updated)
    return checkout


def may_complete(bill: Bill) -> bool:
    """The shop's "ready" is not enough: some say it before they have an address, or while they expect a card."""
    checkout = bill.held
    if not isinstance(checkout, UcpCheckout) or checkout.status != "ready_for_complete" or checkout.actions:
        return False
    # A disclosure with a picture, such as an energy label, must be shown with it, and only the shop's page can.
    needs_picture = any(notice.presentation == "disclosure" and notice.image_url for notice in bill.notices)
    is_sound = bill.is_as_asked and bill.adds_up and not bill.errors and _is_deliverable(checkout)
    return is_sound and not bill.wants_payment and not needs_picture


def _create(transport: Transport, operation: str, model: type[Held], lines: list[Line], details: Json) -> Held:
    def create(scales: dict[str, int]) -> Held:
        items = [{"item": {"id": line.ref}, "quantity": line.quantity * scales.get(line.ref, 1)} for line in lines]
        return validate(model, transport.call(operation, {"line_items": items, **details}))

    held = create({})
    scales = {line.item.id: quantity_scale(line) for line in held.line_items if quantity_scale(line) > 1}
    return create(scales) if scales else held


def _with_earlier_warnings(before: UcpCheckout, after: UcpCheckout) -> UcpCheckout:
    """A shop may give a warning only once, and the shopper has not yet seen it."""
    return after.replace(messages=[*before.warnings, *after.messages])


def _address(postal: Address) -> Json:
    street = {"street_address": postal.street, "extended_address": postal.unit, "postal_code": postal.postcode}
    place = {"address_locality": postal.city, "address_region": postal.region, "address_country": postal.country}
    return _non_empty(street | place)


def _shipping(checkout: UcpCheckout) -> list[FulfillmentMethod]:
    return [method for method in checkout.fulfillment.methods if method.type == "shipping"]


def _is_deliverable(checkout: UcpCheckout) -> bool:
    methods = _shipping(checkout)
    shipped = {id for method in methods for id in method.line_item_ids}
    settled = all(each.selected_destination_id and all(g.selected_option_id for g in each.groups) for each in methods)
    return bool(methods) and settled and shipped >= {line.id for line in checkout.line_items}


def _held_items(checkout: UcpCheckout) -> list[Json]:
    return [{"id": line.id, "item": {"id": line.item.id}, "quantity": line.quantity} for line in checkout.line_items]


def _selected(checkout: UcpCheckout, address: Json) -> Json:
    """An update replaces the whole checkout, so the address goes again."""
    return {"methods": [_method(method, address) for method in _shipping(checkout)]}


def _method(method: FulfillmentMethod, address: Json) -> Json:
    held = method.destinations
    street = address.get("street_address", "").casefold()
    ours = [each for each in held if each.street_address.casefold() == street]
    if not ours and len(held) == 1:  # the shop may have rewritten the street
        ours = held
    id = ours[0].id if ours else None
    groups = [{"id": group.id, "selected_option_id": _option(group)} for group in method.groups]
    choices = {"destinations": [_non_empty({"id": id}) | address], "selected_destination_id": id, "groups": groups}
    return {"id": method.id, "type": method.type, "line_item_ids": method.line_item_ids, **_non_empty(choices)}


def _option(group: FulfillmentGroup) -> str | None:
    """What the shop has selected, or else the cheapest."""
    priced = [each for each in group.options if any(row.type == "total" for row in each.totals)]
    costs = {each.id: sum(row.amount for row in each.totals if row.type == "total") for each in priced}
    return group.selected_option_id or min(costs, key=costs.__getitem__, default=None)


def _non_empty(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}

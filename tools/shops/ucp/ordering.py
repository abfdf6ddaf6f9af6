"""Completing a checkout exactly once, and finding out what became of one whose answer was lost."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from uuid import NAMESPACE_URL, uuid5

from shopper.domain.errors import ForbiddenError, ShopError, StaleQuoteError
from shopper.domain.orders import Order, Quote
from shopper.tools.shops.ucp.bills import Bill
from shopper.tools.shops.ucp.checkout import may_complete
from shopper.tools.shops.ucp.reading import label, links, validate
from shopper.tools.shops.ucp.refusals import SOLD_OUT, DeclinedError, is_gone
from shopper.tools.shops.ucp.responses import UcpCheckout
from shopper.tools.shops.ucp.transports import Transport

RESENT_FOR = timedelta(minutes=10)  # later, the shopper may well have bought it elsewhere
ACCEPTED = ("completed", "complete_in_progress")
STATUSES = ("incomplete", "requires_escalation", "ready_for_complete", "canceled", *ACCEPTED)

_SURELY_REFUSED = (400, 401, 403, 404, 405, 410, 422, 424, 429)


@dataclass(frozen=True)
class Ordering:
    shop: str
    transport: Transport

    def reread(self, quote: Quote) -> Bill:
        """The quoted checkout as it now stands. StaleQuoteError unless it is what the shopper was shown."""
        try:
            bill = self._call("get_checkout", quote)
        except ShopError as error:
            if is_gone(error):
                raise StaleQuoteError("The shop's checkout has expired.") from error
            raise
        return _unless_stale(bill, quote)

    def complete(self, quote: Quote) -> Order | Bill:
        """A Bill is a checkout that the shop handed back, with nothing ordered."""
        try:
            bill = self._call("complete_checkout", quote)
        except ShopError as error:
            if isinstance(error, DeclinedError) and error.codes & SOLD_OUT:
                raise StaleQuoteError("The shop has sold out of something in the order.") from error
            if isinstance(error, ForbiddenError) or error.status in _SURELY_REFUSED:
                raise
            return quote.as_order("unknown").replace(progress=f"No confirmation yet: {error}")
        return accepted(quote.as_order("unknown"), bill) or _unless_stale(bill, quote)

    def settle(self, order: Order) -> Order:
        """An order fails only once the shop has cancelled its checkout: a lost request might else still arrive."""
        try:
            bill = self._call("get_checkout", order)
        except ShopError as error:
            if is_gone(error):
                return self._replay(order)
            raise
        if may_complete(bill) and not _what_changed(bill, order) and datetime.now(UTC) - order.placed_at < RESENT_FOR:
            bill = self._call("complete_checkout", order)
        if bill.status not in (*ACCEPTED, "canceled"):
            bill = self._cancel(order)
        if bill.status == "canceled":
            return order.replace(status="failed", progress="The shop made no order")
        return accepted(order, bill) or order

    def _replay(self, order: Order) -> Order:
        """A shop may forget a finished checkout, but repeats its answer to an idempotency key that it has seen."""
        try:
            return accepted(order, self._call("complete_checkout", order)) or order
        except ShopError as error:
            if is_gone(error):
                return order.replace(progress="The shop no longer knows this checkout. Look for its email, or ask it")
            raise

    def _cancel(self, order: Order) -> Bill:
        try:
            return self._call("cancel_checkout", order)
        except ShopError:  # it may have been completed this moment
            return self._call("get_checkout", order)

    def _call(self, operation: str, quote: Quote) -> Bill:
        if operation == "complete_checkout":
            answer = self.transport.call(operation, {"payment": {}}, quote.ref, idempotency_key(quote))
        else:
            answer = self.transport.call(operation, id=quote.ref)
        checkout = validate(UcpCheckout, answer)
        if checkout.status not in STATUSES:  # it may mean an order, so it must not pass for none
            raise ShopError(f"its checkout has the status “{label(checkout.status)}”, which I do not know")
        return Bill(self.shop, quote.lines, checkout)


def idempotency_key(quote: Quote) -> str:
    """The quote's id, in the form of a UUID, which UCP demands."""
    return str(uuid5(NAMESPACE_URL, f"personal-shopper:quote:{quote.id}"))


def accepted(order: Order, bill: Bill) -> Order | None:
    """The order, if the shop has taken it. From then on `ref` is the shop's id for the order."""
    if bill.status not in ACCEPTED or not isinstance(bill.held, UcpCheckout):
        return None
    made = bill.held.order
    if bill.status != "completed" or not made:
        onward = links((f"See it at {bill.shop}", bill.held.continue_url))
        return order.replace(progress="The shop is still working on it", links=onward or order.links)
    differs = [f"The shop's total is not the {order.total} that you accepted."] if bill.total != order.total else []
    shown = bill.shown | {"lines": bill.lines or order.lines, "warnings": [*differs, *bill.warnings]}
    page = links((f"Your order at {bill.shop}", made.permalink_url))
    return order.replace(
        **shown, status="placed", ref=made.id, links=page, progress=f"Order {label(made.label or made.id)}"
    )


def _unless_stale(bill: Bill, quote: Quote) -> Bill:
    if bill.status not in ACCEPTED and (change := _what_changed(bill, quote)):
        raise StaleQuoteError(change)
    return bill


def _what_changed(bill: Bill, quote: Quote) -> str | None:
    if bill.status == "canceled":
        return "The shop's checkout has expired."
    if not bill.is_as_asked or any(error.code in SOLD_OUT for error in bill.errors):
        return "The shop no longer has all that was quoted."
    if bill.total != quote.total:
        return f"The shop's total is now {bill.total}."
    if may_complete(bill) and set(bill.warnings) - set(quote.warnings):
        return "The shop has added a warning."
    return None

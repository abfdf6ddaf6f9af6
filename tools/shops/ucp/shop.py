"""A shop that speaks the Universal Commerce Protocol."""

import re

from shopper.domain.address_parser import deliverable
from shopper.domain.errors import ShopError
from shopper.domain.orders import Buyer, Handoff, Line, Missing, Order, Quote, new_quote_id
from shopper.domain.products import Listing
from shopper.domain.queries import Query
from shopper.tools.network.client import Client
from shopper.tools.shops.handoff import not_rechecked
from shopper.tools.shops.stores.shopify import cart_link
from shopper.tools.shops.traits import ShopTraits
from shopper.tools.shops.ucp.bills import Bill
from shopper.tools.shops.ucp.catalog import UcpCatalog
from shopper.tools.shops.ucp.checkout import may_complete, open_cart, open_checkout
from shopper.tools.shops.ucp.discovery import UcpTerms
from shopper.tools.shops.ucp.ordering import Ordering, accepted
from shopper.tools.shops.ucp.profile import CART, CHECKOUT, FULFILLMENT, ORDER
from shopper.tools.shops.ucp.reading import links, validate
from shopper.tools.shops.ucp.refusals import DeclinedError, is_forbidden
from shopper.tools.shops.ucp.responses import UcpOrder
from shopper.tools.shops.ucp.tracking import with_tracking
from shopper.tools.shops.ucp.transports import Mcp, Rest
from shopper.tools.sources import Source

UNSPLIT = "I could not tell the street from the city in your address, so give it to the shop yourself."

_SHOPIFY_VARIANT = re.compile(r"gid://shopify/ProductVariant/([0-9]+)(?:\?.*)?")


class UcpShop:
    traits = ShopTraits(rechecks_quotes=True)

    def __init__(self, source: Source, client: Client, profile_url: str | None) -> None:
        self.name = source.name
        self._url = source.url
        self._terms = UcpTerms.model_validate(source.details)
        binding = Rest if self._terms.transport == "rest" else Mcp
        self._transport = binding(self._terms.endpoint, client, profile_url)
        self._catalog = UcpCatalog(self.name, self._transport)
        self._ordering = Ordering(self.name, self._transport)

    def search(self, query: Query) -> list[Listing]:
        return self._catalog.search(query)

    def lookup(self, id: str) -> Listing | None:
        return self._catalog.lookup(id)

    def quote(self, lines: list[Line], buyer: Buyer) -> Quote | Handoff | Missing:
        try:
            bill = self._checkout(lines, buyer)
        except ShopError as error:
            handoff = self._cart_link(lines, error)
            note = f"I could not open the shop's checkout: {error}. Shipping and tax may still be added."
            return handoff.replace(warnings=[note, *handoff.warnings])
        if bill and buyer.on_page and self._offers(FULFILLMENT) and not self._terms.collects_payment:
            if buyer.missing and bill.status != "requires_escalation" and not bill.wants_payment:
                return buyer.missing
            if buyer.email and buyer.address and may_complete(bill):
                contact = {"email": buyer.email, "address": buyer.address, "shop": self.name, "ref": bill.held.id}
                return Quote(id=new_quote_id(), needs_button=True, links=bill.terms(), **contact, **bill.shown)
        handoff = self._hand_over(lines, bill)
        is_unsplit = bill and buyer.address and self._offers(FULFILLMENT) and not deliverable(buyer.address)
        return handoff.replace(warnings=[*handoff.warnings, UNSPLIT]) if is_unsplit else handoff

    def unchecked(self, lines: list[Line], failure: ShopError) -> Handoff:
        """A cart has the shop's own prices, so only a link made here needs a warning."""
        handoff = self._cart_link(lines, failure)
        return handoff if handoff.total else not_rechecked(handoff, failure)

    def place_order(self, quote: Quote, buyer: Buyer) -> Order | Handoff:
        bill = self._ordering.reread(quote)
        if order := accepted(quote.as_order("unknown"), bill):
            return order
        try:
            done = self._ordering.complete(quote) if buyer.on_page and may_complete(bill) else bill
        except ShopError as error:
            if not is_forbidden(error):
                raise
            done = bill
        return done if isinstance(done, Order) else self._hand_over(quote.lines, done)

    def follow(self, order: Order) -> Order:
        if order.status == "unknown":
            return self._ordering.settle(order)
        if order.status != "placed" or not self._offers(ORDER):
            return order
        try:
            return with_tracking(order, validate(UcpOrder, self._transport.call("get_order", id=order.ref)), self.name)
        except ShopError as error:
            if is_forbidden(error):
                return order
            raise

    def _offers(self, capability: str) -> bool:
        return capability in self._terms.capabilities

    def _checkout(self, lines: list[Line], buyer: Buyer) -> Bill | None:
        """None if the shop has no checkout for this agent, or takes no address in the form that the shopper gave."""
        if not self._offers(CHECKOUT):
            return None
        postal = deliverable(buyer.address) if buyer.address and self._offers(FULFILLMENT) else None
        try:
            return Bill(self.name, lines, open_checkout(self._transport, lines, buyer.email, postal))
        except ShopError as error:
            if is_forbidden(error) or error.status in (400, 422):
                return None
            raise

    def _cart_link(self, lines: list[Line], failure: ShopError) -> Handoff:
        """Raises the failure that led here, if there is none."""
        cart = self._cart(lines)
        if cart and (handoff := cart.handoff()):
            return handoff
        if isinstance(failure, DeclinedError) or not (handoff := self._permalink(lines)):
            raise failure
        return handoff

    def _permalink(self, lines: list[Line]) -> Handoff | None:
        """Shopify's link to a filled cart, which takes no request."""
        numbers = [found[1] for line in lines if (found := _SHOPIFY_VARIANT.fullmatch(line.ref))]
        if len(numbers) < len(lines):
            return None
        link = cart_link(self._url, [line.replace(ref=number) for line, number in zip(lines, numbers, strict=True)])
        return Handoff(shop=self.name, lines=lines, links=[link], filled=True)

    def _cart(self, lines: list[Line]) -> Bill | None:
        """None if no cart can be had. Raises only if the shop declines these goods."""
        try:
            return Bill(self.name, lines, open_cart(self._transport, lines)) if self._offers(CART) else None
        except ShopError as error:
            if isinstance(error, DeclinedError) and not is_forbidden(error):
                raise
            return None

    def _hand_over(self, lines: list[Line], checkout: Bill | None) -> Handoff:
        """To the shop's checkout, or else its cart, or else the products' own pages."""
        if checkout and (handoff := checkout.handoff()):
            return handoff
        cart = self._cart(lines)
        bill = checkout or cart
        if handoff := (cart.handoff() if cart else None) or self._permalink(lines):
            told = [*(bill.warnings if bill else []), *handoff.warnings]
            return handoff.replace(warnings=list(dict.fromkeys(told)))
        listings = filter(None, map(self.lookup, dict.fromkeys(line.id for line in lines)))
        pages = links(*((listing.title, listing.url) for listing in listings)) or links((self.name, self._url))
        return Handoff(shop=self.name, links=pages, **(bill.shown if bill else {"lines": lines}))

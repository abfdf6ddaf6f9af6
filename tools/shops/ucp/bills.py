"""A shop's cart or checkout as the shopper is shown it. The figures are the shop's own, never worked out here."""

import re
from dataclasses import dataclass
from typing import Any

from shopper.domain.money import Money
from shopper.domain.orders import Charge, Handoff, Line, Link
from shopper.tools.shops.ucp.reading import description_text, label, links, message_text, money
from shopper.tools.shops.ucp.refusals import SOLD_OUT
from shopper.tools.shops.ucp.responses import (
    Cart,
    FulfillmentMethod,
    FulfillmentOption,
    LineItem,
    Total,
    UcpCheckout,
    UcpMessage,
)

_LABELS = {"fulfillment": "Shipping", "items_discount": "Item discounts"}
_LINE_PATH = re.compile(r"\$\.line_items\[(\d{1,4})\]")
_ALWAYS_SHOWN = {*SOLD_OUT, "address_undeliverable", "payment_failed", "eligibility_invalid"}


@dataclass(frozen=True)
class Bill:
    shop: str
    asked: list[Line]
    held: Cart | UcpCheckout

    def __post_init__(self) -> None:
        money(0, self.held.currency)  # an unknown currency fails here, and not after an order was taken as made

    @property
    def status(self) -> str:
        return self.held.status if isinstance(self.held, UcpCheckout) else "cart"

    @property
    def wants_payment(self) -> bool:
        return isinstance(self.held, UcpCheckout) and any(self.held.ucp.payment_handlers.values())

    @property
    def total(self) -> Money:
        return money(next(row.amount for row in self.held.totals if row.type == "total"), self.held.currency)

    @property
    def charges(self) -> list[Charge]:
        """Every row but the total, in the shop's order."""
        rows = [row for row in self.held.totals if row.type != "total"]
        return [Charge(label=self._label(row), amount=money(row.amount, self.held.currency)) for row in rows]

    @property
    def adds_up(self) -> bool:
        return sum(charge.amount.amount for charge in self.charges) == self.total.amount

    @property
    def lines(self) -> list[Line]:
        """Those of our lines that the shop holds, in its prices and quantities."""
        held = {item.item.id: item for item in self.held.line_items}
        return [self._line(line, held[line.ref]) for line in self.asked if line.ref in held]

    @property
    def is_as_asked(self) -> bool:
        held = [(item.item.id, item.quantity / quantity_scale(item)) for item in self.held.line_items]
        return sorted(held) == sorted((line.ref, line.quantity) for line in self.asked)

    @property
    def notices(self) -> list[UcpMessage]:
        return self.held.warnings

    @property
    def errors(self) -> list[UcpMessage]:
        return self.held.errors

    @property
    def warnings(self) -> list[str]:
        """A shop that lacks the buyer's details reports each missing one as an error. Those are left out."""
        errors = self.errors
        if not self.held.buyer.email or not self._delivery_methods:
            errors = [error for error in errors if error.severity != "recoverable" or error.code in _ALWAYS_SHOWN]
        texts = [self._describe(message) for message in [*self.notices, *errors]]
        if not self.is_as_asked:
            texts.append("The shop changed the items or their number. Check them before you pay.")
        return list(dict.fromkeys(filter(None, texts)))

    @property
    def references(self) -> list[Link]:
        topics = dict.fromkeys((each.code.replace("_", " ") or "this", each.url) for each in self.notices)
        return links(*((f"More on {topic}", url) for topic, url in topics))

    @property
    def shown(self) -> dict[str, Any]:
        return {"lines": self.lines, "charges": self.charges, "total": self.total, "warnings": self.warnings}

    def terms(self) -> list[Link]:
        named = [(link.title or link.type.replace("_", " ").capitalize(), link.url) for link in self.held.links]
        return [*links(*named), *self.references]

    def handoff(self) -> Handoff | None:
        """None if the shop gave no page on which to go on."""
        onward = links((f"Finish at {self.shop}", self.held.continue_url))
        return Handoff(shop=self.shop, links=onward + self.references, filled=True, **self.shown) if onward else None

    @property
    def _delivery_methods(self) -> list[FulfillmentMethod]:
        return [method for method in self.held.fulfillment.methods if method.destinations]

    def _line(self, line: Line, held: LineItem) -> Line:
        quantity = max(1, round(held.quantity / quantity_scale(held)))
        return line.replace(price=money(held.item.price, self.held.currency), quantity=quantity)

    def _label(self, row: Total) -> str:
        words = label(row.display_text) or _LABELS.get(row.type) or label(row.type).replace("_", " ").capitalize()
        if row.type != "fulfillment" or not (option := self._only_delivery_option()):
            return words
        texts = [label(option.title), label(description_text(option.description))]
        details = [text for text in texts if text not in words]
        return f"{words} ({', '.join(details)})" if details else words

    def _only_delivery_option(self) -> FulfillmentOption | None:
        """The selected option, unless there is none or there are several."""
        selected = []
        for method in self._delivery_methods:
            for group in method.groups:
                selected += [option for option in group.options if option.id == group.selected_option_id]
        return selected[0] if len(selected) == 1 else None

    def _describe(self, message: UcpMessage) -> str:
        """The message, after the title of the line that it is about."""
        found = _LINE_PATH.match(message.path)
        items = self.held.line_items
        if found and int(found[1]) < len(items) and (title := items[int(found[1])].item.title):
            return f"{label(title)}: {message_text(message)}"
        return message_text(message)


def quantity_scale(line: LineItem) -> int:
    """How much of UCP's quantity makes one unit: 100 for what is priced by the kilogram and sold by 10 grams."""
    unit = line.item.quantity_unit
    return int(10**unit.scale) if unit else 1

"""What the shopper can fill in or change on the way to an order."""

from dataclasses import dataclass

from shopper.app.web.drawing.address import AddressFields, address_form
from shopper.domain import commands as c
from shopper.domain.money import Money
from shopper.domain.orders import Quote
from shopper.domain.replies import Reply
from shopper.domain.totals import shipping_choices
from shopper.nodes.state import PendingInput
from shopper.tools.services import Services


@dataclass(frozen=True)
class DetailsForm:
    """A part that is None is not asked for."""

    email: str | None
    address: AddressFields | None


@dataclass(frozen=True)
class QuoteChoices:
    shipping: dict[str, Money]
    takes_codes: bool
    details: DetailsForm


def details_asked(reply: Reply, waiting: PendingInput, services: Services, user: str) -> DetailsForm | None:
    """A checkout that lacks the email asks for the address with it."""
    kind = _typed_detail(reply)
    contact = waiting.pending if isinstance(waiting.pending, c.Contact) else None
    if not kind or not (waiting.checking_out or contact):
        return None
    saved_address = services.shoppers.profile(user).address
    if kind == "email":
        needs_address = waiting.asks_for and not saved_address
        return DetailsForm("", address_form(services, None) if needs_address else None)
    if contact and contact.partial:
        return DetailsForm(None, address_form(services, str(contact.partial)))
    return DetailsForm(None, address_form(services, saved_address if waiting.asks_for else None))


def _typed_detail(reply: Reply) -> str | None:
    """Which contact detail the reply asks the shopper to type, if any."""
    question = reply.question
    if question and question.kind in ("email", "address") and not question.choices:
        return question.kind
    return None


def choices_on(quote: Quote, services: Services) -> QuoteChoices:
    """An outside shop sets its own shipping, and takes no code from us."""
    details = DetailsForm(quote.email, address_form(services, quote.address))
    config = services.configs.for_lines(quote.lines)
    if quote.shop:
        return QuoteChoices({}, False, details)
    rates = shipping_choices(quote.lines, config, quote.address, quote.charge("discount"))
    return QuoteChoices(rates if len(rates) > 1 else {}, bool(config.discounts), details)

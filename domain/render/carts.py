from collections.abc import Sequence

from shopper.domain.money import Money
from shopper.domain.orders import Charge, Handoff, Line, Link, Order, Quote, total
from shopper.domain.products import Listing
from shopper.domain.quantities import QuantityRule
from shopper.domain.render.markdown import bullets, link, plain, table
from shopper.domain.render.sources import host, moment, seller
from shopper.domain.words import listed

STATUSES = {"unknown": "not confirmed yet", "failed": "not placed"}
_WHY_CANCELLED = {"shop": "The shop cancelled it.", "timeout": "The shop did not confirm it in time."}


def item(line: Line) -> str:
    chosen = f" ({plain(', '.join(line.options.values()))})" if line.options else ""
    return f"**{plain(line.title)}**{chosen}"


def items(line: Line) -> str:
    return item(line) if line.quantity == 1 else f"{line.quantity} × {item(line)}"


def priced(line: Line) -> str:
    return f"{items(line)} at {line.price}" + (" each" if line.quantity > 1 else "")


def sold_in(line: Line, rule: QuantityRule) -> str:
    return f"The shop sells {item(line)} {rule}"


def label(line: Line) -> str:
    """For a button, which is plain text."""
    return f"{line.title} ({', '.join(line.options.values())})" if line.options else line.title


def sold_elsewhere(listing: Listing) -> str:
    where = link(host(listing.url), listing.url) if listing.url else "another site"
    return f"**{plain(listing.title)}** is sold at {where}, so it can only be bought there."


def lines_table(lines: list[Line], charges: Sequence[Charge] = (), shops_total: Money | None = None) -> str:
    rows = [[item(line), str(line.quantity), str(line.price), str(line.price * line.quantity)] for line in lines]
    rows += [[plain(charge.label), "", "", str(charge.amount)] for charge in charges]
    return table(
        ["Item", "Qty", "Each", "Amount"], [*rows, ["**Total**", "", "", f"**{shops_total or total(lines)}**"]]
    )


def cart_summary(lines: list[Line]) -> str:
    count = sum(line.quantity for line in lines)
    noun = "item" if count == 1 else "items"
    return f"Your cart holds {count} {noun}, {total(lines)} in all." if lines else "Your cart is empty."


def quote(found: Quote) -> list[str]:
    heading = f"Here is your order from **{plain(found.shop)}**:" if found.shop else "Here is your order:"
    return [heading, *_bill(found), *filter(None, [plain(found.payment)])]


def receipt(order: Order) -> list[str]:
    """The last paragraph says what became of the payment."""
    if not order.shop:
        return [f"Order **{order.id}** is placed.", *_bill(order), next_steps(order)]
    how_to_pay = plain(order.payment) or "Payment and delivery are between you and the shop."
    paying = f"I passed on no card details. {how_to_pay}"
    return [f"Order **{order.id}** is placed with **{plain(order.shop)}**.", *_bill(order), paying]


def next_steps(order: Order) -> str:
    """How to pay for an order of ours, and by when the shop must confirm it."""
    if order.payment or order.links:
        paying = f"Nothing has been charged. {plain(order.payment)}".strip()
    else:
        paying = "This shop takes no payment here: nothing has been charged."
    return " ".join(filter(None, [paying, deadline(order)]))


def progress_of(order: Order) -> str:
    """What the status of an order of ours means for the shopper."""
    if order.status == "cancelled":
        return " ".join(filter(None, [_WHY_CANCELLED.get(order.cancelled_by or ""), refund_note(order)]))
    if order.status == "shipped":
        news = "It is on its way." if order.tracking else "It is on its way. The shop gave no tracking number."
    else:
        news = "It has not shipped yet."
    return " ".join(filter(None, [news, deadline(order), plain(order.payment)]))


def refund_note(order: Order) -> str:
    """A buyer who was told how to pay may have done so, though the owner has not marked it yet."""
    if order.paid:
        return "You had paid for it, and the refund comes from the shop."
    return "If you have paid already, the refund comes from the shop." if order.asked_to_pay else "Nothing was charged."


def tracking(order: Order) -> str:
    """A carrier's link, where the owner gave one, can be followed."""
    return " ".join(link(word, word) for word in (order.tracking or "").split())


def deadline(order: Order) -> str:
    return f"The shop confirms it by {moment(order.held_until)}, or else it is cancelled." if order.held_until else ""


def handoff(found: Handoff) -> list[str]:
    """Never says that anything was ordered."""
    sellers = listed([f"**{plain(name)}**" for name in dict.fromkeys(map(seller, found.lines))])
    if found.total:
        what = [f"You finish this one at {sellers}, where it comes to:"]
        what.append(lines_table(found.lines, found.charges, found.total))
    else:
        what = [f"You finish this one at {sellers}:", bullets(list(map(priced, found.lines)))]
    ways = [f"{_what_the_links_do(found)}: {_links(found.links)}"] if found.links else []
    return [*what, *_warnings(found.warnings), *ways, f"I have not ordered anything from {sellers}."]


def _what_the_links_do(found: Handoff) -> str:
    if not found.adds:
        return "This opens the shop's own cart, filled for you" if found.filled else "Buy it here"
    if len(found.links) > 1:
        return "Each link adds what it names to the shop's own cart, so open each once, then check out there"
    return "This link adds that to the shop's own cart, so open it once, then check out there"


def order_line(order: Order) -> str:
    contents = ", ".join(map(items, order.lines))
    status = STATUSES.get(order.status, order.status) + (f" at {plain(order.shop)}" if order.shop else "")
    news = [plain(order.progress), f"Tracking: {tracking(order)}" if order.tracking else "", _links(order.links)]
    return ". ".join(
        filter(None, [f"**{order.id}**, {order.placed_at:%d %b %Y}, {status}: {contents}, {order.total}", *news])
    )


def order_list(orders: list[Order]) -> str:
    return "\n".join(f"{place}. {order_line(order)}" for place, order in enumerate(orders, 1))


def _bill(found: Quote) -> list[str]:
    delivery = f"To: {plain(found.address)}  \nEmail: {plain(found.email)}"
    progress = plain(found.progress) if isinstance(found, Order) else ""
    parts = [lines_table(found.lines, found.charges, found.total), delivery, *_warnings(found.warnings)]
    return list(filter(None, [*parts, progress, _links(found.links)]))


def _warnings(warnings: list[str]) -> list[str]:
    return [f"**Note:** {plain(warning)}" for warning in warnings]


def _links(links: list[Link]) -> str:
    return " · ".join(link(one.label, one.url) for one in links)

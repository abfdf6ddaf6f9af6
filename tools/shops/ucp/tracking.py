"""How far along a placed order is."""

from shopper.domain.orders import Order
from shopper.tools.shops.ucp.reading import label, links, money
from shopper.tools.shops.ucp.responses import Adjustment, UcpOrder


def with_tracking(order: Order, remote: UcpOrder, shop: str) -> Order:
    events = sorted(remote.fulfillment.events, key=lambda event: event.occurred_at)
    is_cancelled = {line.status for line in remote.line_items} == {"removed"} and not _was_sent(remote)
    stages = [
        "cancelled" if is_cancelled else _stage(remote),
        *(_adjusted(each, remote) for each in remote.adjustments),
    ]
    parcels = dict.fromkeys(event.tracking_url for event in events)
    pages = links((f"Your order at {shop}", remote.permalink_url), *(("Track the parcel", url) for url in parcels))
    progress = f"Order {label(remote.label or remote.id)}: {'; '.join(stages)}"
    status = "cancelled" if is_cancelled else order.status
    return order.replace(status=status, progress=progress, links=pages or order.links)


def _was_sent(remote: UcpOrder) -> bool:
    """Returned goods count as removed too, but that order was not cancelled."""
    return any(event.type not in ("processing", "canceled") for event in remote.fulfillment.events)


def _stage(remote: UcpOrder) -> str:
    last = max(reversed(remote.fulfillment.events), key=lambda event: event.occurred_at, default=None)
    statuses = {line.status for line in remote.line_items} - {"removed"}
    if not last:
        promises = [label(each.description) for each in remote.fulfillment.expectations]
        return "fulfilled" if statuses == {"fulfilled"} else ", ".join(["being prepared", *promises[:1]])
    partly = "partly " if "partial" in statuses or statuses == {"fulfilled", "processing"} else ""
    parcel = label(" ".join(filter(None, [last.carrier, last.tracking_number])))
    return f"{partly}{_words(last.type)}" + (f" ({parcel})" if parcel else "")


def _adjusted(adjustment: Adjustment, remote: UcpOrder) -> str:
    amounts = [money(abs(row.amount), remote.currency) for row in adjustment.totals if row.type == "total"]
    return " ".join([_words(adjustment.type), *(f"of {amount}" for amount in amounts[:1]), _words(adjustment.status)])


def _words(code: str) -> str:
    return label(code).replace("_", " ")

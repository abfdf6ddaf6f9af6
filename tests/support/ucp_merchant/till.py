"""The merchant's carts, checkouts and orders. A checkout is priced anew whenever it is read."""

from support.ucp_merchant.goods import Declined, Goods, error

NOW = "2026-09-01T12:00:00Z"


class Till(Goods):
    def __init__(self, currency):
        super().__init__(currency)
        self.carts, self.checkouts, self.orders = [], {}, []
        self.shipping = {"Express": 1500, "Standard": 500}
        self.tax_percent, self.discount = 10, 0
        self.messages = []  # on every cart and checkout
        self.countries = None  # those delivered to; None for all
        self.completes_later = False
        self.on_complete = lambda: None  # runs when a request to complete has arrived

    def warn(self, content, **fields):
        self.messages.append({"type": "warning", "code": "notice", "content": content, **fields})

    def escalate(self, content="Please confirm your age at our site."):
        self.messages.append(error("age_check", content, "requires_buyer_review"))

    def create_cart(self, body, id):
        lines, messages = self._lines(body, creating=True)
        self.carts.append(lines)
        id = f"cart-{len(self.carts)}"
        held = {"id": id, "line_items": lines, "currency": self.currency, "totals": self._totals(lines, None)}
        return held | {"messages": messages + self.messages, "continue_url": f"{self.url}/cart/{id}"}

    def create_checkout(self, body, id):
        self._lines(body, creating=True)
        id = f"gid://shop/Checkout/{len(self.checkouts) + 1}?key=k"
        self.checkouts[id] = {"request": body, "final": None}
        return self.get_checkout(None, id)

    def update_checkout(self, body, id):
        self._session(id)["request"] = body
        return self.get_checkout(None, id)

    def get_checkout(self, body, id):
        return self._session(id)["final"] or self._priced(id, self._session(id)["request"])

    def complete_checkout(self, body, id):
        self.on_complete()
        checkout = self.get_checkout(None, id)
        if checkout["status"] != "ready_for_complete":
            return checkout
        self.checkouts[id]["final"] = checkout | {"status": "complete_in_progress"}
        return self.get_checkout(None, id) if self.completes_later else self.finish(id)

    def cancel_checkout(self, body, id):
        if self._session(id)["final"]:
            raise Declined("not_allowed", "This checkout is closed.")
        self.checkouts[id]["final"] = self.get_checkout(None, id) | {"status": "canceled"}
        return self.get_checkout(None, id)

    def finish(self, id):
        """Makes the order of a checkout that was accepted."""
        checkout, number = self.checkouts[id]["final"], 1001 + len(self.orders)
        made = {"id": f"gid://shop/Order/{number}", "label": f"#{number}", "permalink_url": f"{self.url}/o/{number}"}
        lines = [self._ordered(line) for line in checkout["line_items"]]
        held = {name: checkout[name] for name in ("currency", "totals", "buyer")}
        self.orders.append(made | held | {"checkout_id": id, "line_items": lines, "fulfillment": {"events": []}})
        self.checkouts[id]["final"] = checkout | {"status": "completed", "order": made}
        return self.checkouts[id]["final"]

    def get_order(self, body, id):
        if found := [order for order in self.orders if order["id"] == id]:
            return found[0]
        raise Declined("not_found", "There is no such order.")

    def ship(self, order):
        for line in order["line_items"]:
            line["status"], line["quantity"]["fulfilled"] = "fulfilled", line["quantity"]["total"]
        sent = [{"id": line["id"], "quantity": line["quantity"]["total"]} for line in order["line_items"]]
        parcel = {"carrier": "Postal", "tracking_number": "ZX81", "tracking_url": f"{self.url}/track/ZX81"}
        order["fulfillment"]["events"] += [
            {"id": "e", "occurred_at": NOW, "type": "shipped", "line_items": sent, **parcel}
        ]

    def refund(self, order):
        for line in order["line_items"]:
            line["status"], line["quantity"]["total"] = "removed", 0
        totals = [{"type": "total", "amount": -order["totals"][-1]["amount"]}]
        order["adjustments"] = [
            {"id": "a", "type": "refund", "occurred_at": NOW, "status": "completed", "totals": totals}
        ]

    def _ordered(self, line):
        self.items[line["item"]["id"]].stock -= line["quantity"]
        return line | {"quantity": {"total": line["quantity"], "fulfilled": 0}, "status": "processing"}

    def _session(self, id):
        if id not in self.checkouts:
            raise Declined("not_found", "There is no such checkout.")
        return self.checkouts[id]

    def _priced(self, id, request):
        lines, messages = self._lines(request)
        methods, shipping, problems = self._delivery(request, [line["id"] for line in lines])
        if not request.get("buyer", {}).get("email"):
            problems.append(error("field_required", "An email is required.", path="$.buyer.email"))
        messages += problems + self.messages
        severities = {message["severity"] for message in messages if message["type"] == "error"}
        blocked = "requires_escalation" if severities - {"recoverable"} else "incomplete"
        return {
            "id": id,
            "status": blocked if severities else "ready_for_complete",
            "buyer": request.get("buyer", {}),
            "line_items": lines,
            "currency": self.currency,
            "totals": self._totals(lines, shipping),
            "fulfillment": {"methods": methods},
            "messages": messages,
            "links": [{"type": "terms_of_service", "url": f"{self.url}/terms"}],
            "continue_url": f"{self.url}/checkout/{list(self.checkouts).index(id) + 1}",
        }

    def _lines(self, request, creating=False):
        lines, messages = [], []
        for asked in request["line_items"]:
            item = self.items.get(asked["item"]["id"])
            if not item or item.stock <= 0:
                messages.append(error("out_of_stock", f"{item.title if item else 'An item'} is out of stock."))
                continue
            if (quantity := min(asked["quantity"], item.stock)) < asked["quantity"]:
                fields = {"code": "quantity_adjusted", "path": f"$.line_items[{len(lines)}].quantity"}
                messages.append({"type": "warning", "content": f"Only {quantity} left.", **fields})
            unit = {name: value for name, value in item.more.items() if name == "quantity_unit"}
            amount = item.price * quantity // 10 ** unit.get("quantity_unit", {}).get("scale", 0)
            held = {"id": item.id, "title": item.title, "price": item.price, **unit}
            totals = [{"type": "subtotal", "amount": amount}, {"type": "total", "amount": amount}]
            lines.append({"id": f"line-{len(lines)}", "item": held, "quantity": quantity, "totals": totals})
        if creating and not lines:
            raise Declined("out_of_stock", "Everything is out of stock.")
        return lines, messages

    def _delivery(self, request, line_ids):
        """It selects nothing itself, and lists its options only once an address has been selected."""
        asked = next(iter(request.get("fulfillment", {}).get("methods", [])), {})
        if not asked.get("destinations"):
            return [], None, [error("field_required", "An address is required.", path="$.fulfillment")]
        address = asked["destinations"][0] | {"id": "home", "type": "shipping_address"}
        method = {"id": "ship", "type": "shipping", "line_item_ids": line_ids, "destinations": [address]}
        if self.countries is not None and address.get("address_country") not in self.countries:
            return [method], None, [error("address_undeliverable", "We do not deliver there.")]
        if asked.get("selected_destination_id") != "home":
            return [method], None, [error("field_required", "Select an address.", path="$.fulfillment")]
        chosen = next(iter(asked.get("groups", [])), {}).get("selected_option_id")
        costs = self.shipping.items()
        options = [{"id": name, "title": name, "totals": [{"type": "total", "amount": cost}]} for name, cost in costs]
        group = {"id": "parcel", "line_item_ids": line_ids, "options": options, "selected_option_id": chosen}
        problems = [] if chosen else [error("field_required", "Select a delivery option.", path="$.fulfillment")]
        return [method | {"selected_destination_id": "home", "groups": [group]}], self.shipping.get(chosen), problems

    def _totals(self, lines, shipping):
        subtotal = sum(line["totals"][-1]["amount"] for line in lines)
        rows = [{"type": "subtotal", "amount": subtotal}]
        rows += [{"type": "discount", "display_text": "Autumn sale", "amount": -self.discount}] if self.discount else []
        if shipping is not None:
            tax = (subtotal - self.discount) * self.tax_percent // 100
            rows += [{"type": "fulfillment", "amount": shipping}, {"type": "tax", "amount": tax}]
        return [*rows, {"type": "total", "amount": sum(row["amount"] for row in rows)}]

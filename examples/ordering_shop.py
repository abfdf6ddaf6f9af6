"""A shop that takes orders. The assistant asks for the details, shows the quote and waits for the shopper's yes."""

from tempfile import TemporaryDirectory

from shopper import Assistant, Buyer, Charge, Line, Listing, Missing, Money, Order, Query, Quote, Variant


class MugShop:
    name = "Kiln Street"

    def __init__(self) -> None:
        self.price = "18.00"
        self.stock = {"Blue": 4, "White": 2}
        self.orders: list[Order] = []

    def search(self, query: Query) -> list[Listing]:
        return [self._mug()]

    def lookup(self, id: str) -> Listing | None:
        return self._mug() if id == "mug" else None

    def quote(self, lines: list[Line], buyer: Buyer) -> Quote | Missing:
        if buyer.missing:  # "email" or "address"
            return buyer.missing
        return Quote.of(lines, buyer, [Charge(label="Shipping", amount=Money.of("4.00", "USD"))])

    def place_order(self, quote: Quote, buyer: Buyer) -> Order:
        for line in quote.lines:
            self.stock[line.options["Color"]] -= line.quantity
        self.orders.append(quote.as_order())
        return self.orders[-1]

    def _mug(self) -> Listing:
        price = Money.of(self.price, "USD")
        variants = [Variant(options={"Color": color}, price=price, stock=left) for color, left in self.stock.items()]
        return Listing(id="mug", title="Stoneware Mug", description="Dishwasher safe.", variants=variants)


shop = MugShop()

if __name__ == "__main__":
    with TemporaryDirectory() as home, Assistant(home, shops=[shop]) as assistant:
        address = "Ana Ruiz, 12 Elm Street, Springfield 62701"
        for message in ["a mug", "buy it in blue", "ana@example.com", address, "yes"]:
            print(assistant.send(message).text)

"""A shop that only searches. At checkout the shopper gets a link to each product."""

from tempfile import TemporaryDirectory

from shopper import Assistant, Listing, Money, Query, Variant

TEAS = [("sencha", "Sencha Green Tea", "9.50"), ("assam", "Assam Black Tea", "7.00")]


class TeaShop:
    name = "Leaf House"

    def search(self, query: Query) -> list[Listing]:
        """Be generous, and match any one word: the assistant drops whatever is not what was asked for."""
        stems = [word.removesuffix("s") for word in query.words.lower().split()]
        return [
            Listing(
                id=id,
                title=title,
                url=f"https://leaf.example/{id}",
                variants=[Variant(price=Money.of(price, "USD"))],
            )
            for id, title, price in TEAS
            if not stems or any(stem in title.lower() for stem in stems)
        ]


shop = TeaShop()

if __name__ == "__main__":
    with TemporaryDirectory() as home, Assistant(home, shops=[shop]) as assistant:
        for message in ["green tea under $10", "buy it"]:
            print(assistant.send(message).text)

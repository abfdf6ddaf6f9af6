"""One shopper on one thread."""

from dataclasses import dataclass, replace

from shopper import Assistant, Order, Profile, Reply

EMAIL = "ana@example.com"
ADDRESS = "Ana Lind, 12 Elm Street, Portland 97201"


@dataclass(frozen=True)
class Chat:
    assistant: Assistant
    user: str = "ana"
    thread: str = "first"

    def say(self, *messages: str) -> Reply:
        """Sends each message, and returns the last reply."""
        return [self.assistant.send(text, user=self.user, thread=self.thread) for text in messages][-1]

    def click(self, *buttons: str) -> Reply:
        return [self.assistant.click(label, user=self.user, thread=self.thread) for label in buttons][-1]

    def quote(self, *messages: str) -> Reply:
        """Says the messages, then gives whatever contact details are asked for, up to a standing quote."""
        reply = self.say(*messages)
        for kind, answer in [("email", EMAIL), ("address", ADDRESS)]:
            reply = self.say(answer) if asks(reply) == kind else reply
        assert reply.quote, reply.text
        return reply

    def buy(self, *messages: str) -> Order:
        self.quote(*messages)
        reply = self.say("yes")
        assert reply.order, reply.text
        return reply.order

    def on(self, thread: str) -> "Chat":
        return replace(self, thread=thread)

    @property
    def profile(self) -> Profile:
        return self.assistant.profile(self.user)

    @property
    def orders(self) -> list[Order]:
        return self.assistant.orders(self.user)


def ids(reply: Reply) -> list[str]:
    return [product.id for product in reply.products]


def asks(reply: Reply) -> str | None:
    return reply.question.kind if reply.question else None


def cart(reply: Reply) -> list[tuple[object, ...]]:
    """Each line as its product, its option values and its quantity."""
    return [(line.id, *line.options.values(), line.quantity) for line in reply.cart]

class ShopperError(Exception):
    """A failure whose message is written for the person who must fix it."""

    FOR_VISITORS = "I can't do that just now. Please try again in a moment."  # the message may name the server's files


class AgentDownError(ShopperError):
    """An agent in another process that gave no usable answer. The turn stops rather than go on without it."""

    def __init__(self, message: str, agent: str = "") -> None:
        super().__init__(message)
        self.agent = agent


class CatalogError(ShopperError):
    """A catalog file, or a row of one, that cannot be read."""


class PhotoError(ShopperError):
    """A photo that cannot be read or looked at."""


class RunError(ShopperError, ValueError):
    """A run's thread or context cannot be used. The LangGraph server passes on the message of a ValueError."""


class SettingsError(ShopperError):
    """A setting or a personas file that cannot be used."""


class StorageError(ShopperError):
    """A database or disk that is full, damaged or out of reach. What was being written is whole, or not there."""

    FOR_VISITORS = (
        "I can't reach or save my records just now. Please send that again in a moment. "
        "If it was a yes to an order, saying it again will not order twice."
    )

    def __init__(self, place: str, reason: str) -> None:
        super().__init__(f"Cannot use {place}: {reason.rstrip('.')}.")


class StaleQuoteError(ShopperError):
    """Price or stock changed after the quote was shown."""


class OrderRefusedError(ShopperError):
    """The shop's own terms rule this order out. The message is for the shopper."""


class DeliveryError(ShopperError):
    """A mail server or a webhook did not take a message."""


class UnreachableError(DeliveryError):
    """It would take no other message either."""


class ShopError(ShopperError):
    """An outside shop, page or service that gave no usable answer. The message is a clause: "it timed out"."""

    def __init__(self, clause: str, status: int | None = None) -> None:
        super().__init__(clause)
        self.status = status  # of the HTTP answer, if there was one


class ShopTimeoutError(ShopError):
    """What was sent may still have been acted on."""


class ForbiddenError(ShopError):
    """The address guard or robots.txt said no, and nothing was fetched."""

class ModelError(Exception):
    """A call that gave no usable answer. The message is for the log; `notice` is for the shopper."""

    def __init__(self, why: str, notice: str | None = None) -> None:
        super().__init__(why)
        self.notice = notice


class BadOutputError(ModelError):
    """The server is up, but this answer cannot be read."""


class UngroundedError(Exception):
    """An answer that says more than its evidence."""

class ModelError(Exception):
    """A call that gave no usable answer. The message is for the log; `notice` is for the shopper."""

    def __init__(self, why: str, notice: str | None = None) -> None:
        super().__init__(why)
        self.notice = notice


class BadOutputError(ModelError):
    """The server is up, but this one call gave nothing that can be used."""

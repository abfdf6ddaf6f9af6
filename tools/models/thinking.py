"""A server with no reasoning parser leaves a model's thoughts at the start of its text, between tags."""

_OPENING = "<think>"
_CLOSING = "</think>"


def without_thinking(text: str) -> str:
    return text.partition(_CLOSING)[2].lstrip() if text.lstrip().startswith(_OPENING) else text


class ThinkingFilter:
    """Does the same to text that arrives in pieces."""

    def __init__(self) -> None:
        self._held = ""
        self._has_begun = False

    def visible(self, delta: str) -> str:
        if self._has_begun:
            return delta
        self._held += delta
        shown = "" if _OPENING.startswith(self._held.lstrip()) else without_thinking(self._held)
        self._has_begun = bool(shown)
        return shown

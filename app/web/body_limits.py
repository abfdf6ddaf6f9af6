"""Limits the size and shape of a request's body before anything parses, validates or stores it."""

import json
from dataclasses import dataclass

from anyio import to_thread
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import Message, Receive

from shopper.app.web.limits import MAX_PHOTO_BYTES

MAX_DEPTH = 32
BYTES_PER_VALUE = 16  # a value costs far more to validate than its bytes do to read
PHOTO_TOO_LARGE = f"That is too large. A photo may be up to {MAX_PHOTO_BYTES // 10**6} MB."
TOO_DEEP = f"That is nested too deeply. The limit is {MAX_DEPTH} levels."


@dataclass(frozen=True)
class BodyLimit:
    """`photo_paths` are the places in its JSON where a photo in base64 may stand, on top of `max_bytes`."""

    max_bytes: int
    photo_paths: tuple[str, ...] = ()

    @property
    def max_total(self) -> int:
        return self.max_bytes + (MAX_PHOTO_BYTES * 4 // 3 if self.photo_paths else 0)

    async def read(self, request: Request) -> bytes:
        """Raises an HTTPException as soon as the body is known to be over a limit."""
        refusal = PHOTO_TOO_LARGE if self.photo_paths else self._too_large
        if int(request.headers.get("content-length", 0)) > self.max_total:
            raise HTTPException(413, refusal)
        body = bytearray()
        values = 0
        max_values = self.max_bytes // BYTES_PER_VALUE
        async for chunk in request.stream():
            body += chunk
            values += sum(map(chunk.count, b",[{"))  # every JSON value but the outermost follows one of these
            if len(body) > self.max_total:
                raise HTTPException(413, refusal)
            if values > max_values:
                raise HTTPException(413, f"That is too large. The limit is {max_values:,} values.")
        if values > MAX_DEPTH or len(body) > self.max_bytes:
            await to_thread.run_sync(self._check_json, body)
        return bytes(body)

    @property
    def _too_large(self) -> str:
        apart = ", apart from a photo" if self.photo_paths else ""
        return f"That is too large. The limit is {self.max_bytes // 1000:,} KB{apart}."

    def _check_json(self, body: bytearray) -> None:
        try:
            size = self._size(json.loads(body, parse_int=str, parse_float=str), ())
        except RecursionError as error:
            raise HTTPException(413, TOO_DEEP) from error
        except ValueError:  # a form, or broken JSON, which each protocol reports in its own way
            size = len(body)
        if size > self.max_bytes:
            raise HTTPException(413, self._too_large)

    def _size(self, value: object, path: tuple[str, ...]) -> int:
        """In characters, without the photo."""
        if len(path) > MAX_DEPTH:
            raise HTTPException(413, TOO_DEEP)
        match value:
            case dict():
                return sum(len(key) + self._size(inner, (*path, key)) for key, inner in value.items())
            case list():
                return sum(self._size(inner, (*path, "*")) for inner in value)
            case str() if not any(path == tuple(photo.split(".")) for photo in self.photo_paths):
                return len(value)
        return 0


PLAIN_BODY = BodyLimit(64_000)
MESSAGE_BODY = BodyLimit(64_000, ("photo",))
RPC_BODY = BodyLimit(  # A2A 1.0, A2A 0.3 and MCP
    100_000, ("params.message.parts.*.raw", "params.message.parts.*.file.bytes", "params.arguments.photo")
)
SERVICE_BODY = BodyLimit(2_000_000)  # the orchestrator may send a specialist all that is known of a shopper


def replaying(body: bytes, receive: Receive) -> Receive:
    """A `receive` that first returns the body that was already read, and then the real events (the disconnect)."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again

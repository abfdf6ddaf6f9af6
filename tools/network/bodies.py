"""Reads a response's body up to a size limit."""

import zlib

import httpx

from shopper.domain.errors import ShopError

_GZIP = 16 + zlib.MAX_WBITS


async def read_body(response: httpx.Response, max_bytes: int) -> bytes:
    encoding = response.headers.get("content-encoding", "").lower()
    if encoding not in ("", "identity", "gzip"):
        raise ShopError("its answer is packed in a way that I did not ask for")
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += chunk
        _check_size(body, max_bytes)
    return gunzip(bytes(body), max_bytes) if body and encoding == "gzip" else bytes(body)


def gunzip(packed: bytes, max_bytes: int) -> bytes:
    """Stops at the limit, as a megabyte of gzip can hold a gigabyte."""
    stream = zlib.decompressobj(_GZIP)
    try:
        body = stream.decompress(packed, max_bytes + 1)
    except zlib.error as error:
        raise ShopError("its answer was damaged") from error
    _check_size(body, max_bytes)
    if not stream.eof:
        raise ShopError("its answer broke off")
    return body


def _check_size(body: bytes | bytearray, max_bytes: int) -> None:
    if len(body) > max_bytes:
        raise ShopError(f"its answer is over {max_bytes / 10**6:g} MB")

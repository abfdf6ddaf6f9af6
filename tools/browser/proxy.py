"""The SOCKS5 proxy on loopback through which Chromium makes every connection.

Redirects, pictures, scripts, workers and web sockets all pass here, and connect to the same IP address that
the guard checked.
"""

import asyncio
import ipaddress
from contextlib import suppress

import httpx

from shopper.domain.errors import ShopError
from shopper.tools.network.addresses import AddressGuard, Origin

_NO_PASSWORD = b"\x05\x00"
_CONNECTED, _REFUSED = (bytes([5, code, 0, 1, 0, 0, 0, 0, 0, 0]) for code in (0, 2))
_CONNECT, _IPV4, _NAME = 1, 1, 3
_CONNECT_SECONDS, _MAX_REFUSALS = 10, 200


class SocksProxy:
    def __init__(self, guard: AddressGuard | None) -> None:
        """With no guard, nothing passes."""
        self.guard = guard
        self.refusals: dict[Origin, str] = {}
        self._serving: set[asyncio.StreamWriter] = set()

    async def open(self) -> str:
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        return f"socks5://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def close(self) -> None:
        self._server.close()
        for writer in self._serving:
            writer.close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._serving.add(writer)
        with suppress(OSError, EOFError, ValueError):
            remote = await self._connect(await _destination(reader, writer))
            writer.write(_CONNECTED if remote else _REFUSED)
            if remote:
                remote_reader, remote_writer = remote
                await asyncio.gather(_pipe(reader, remote_writer), _pipe(remote_reader, writer))
        self._serving.discard(writer)
        writer.close()

    async def _connect(self, origin: Origin) -> tuple[asyncio.StreamReader, asyncio.StreamWriter] | None:
        if not self.guard:
            return None
        if len(self.refusals) > _MAX_REFUSALS:
            self.refusals.clear()
        try:
            link = httpx.URL(scheme="http", host=origin[0], port=origin[1])
            address = await asyncio.to_thread(self.guard.address_for, link)
            return await asyncio.wait_for(asyncio.open_connection(address, origin[1]), _CONNECT_SECONDS)
        except (ShopError, OSError, httpx.InvalidURL) as error:
            self.refusals[origin] = str(error) if isinstance(error, ShopError) else "it could not be reached"
            return None


async def _destination(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> Origin:
    _, method_count = await reader.readexactly(2)
    await reader.readexactly(method_count)
    writer.write(_NO_PASSWORD)
    _, command, _, kind = await reader.readexactly(4)
    if command != _CONNECT:
        raise ValueError("only connections are relayed")
    if kind == _NAME:
        [length] = await reader.readexactly(1)
        host = (await reader.readexactly(length)).decode()
    else:
        host = str(ipaddress.ip_address(await reader.readexactly(4 if kind == _IPV4 else 16)))
    return host, int.from_bytes(await reader.readexactly(2))


async def _pipe(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while chunk := await reader.read(2**16):
            writer.write(chunk)
            await writer.drain()
    writer.close()

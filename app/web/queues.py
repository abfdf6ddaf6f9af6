"""Runs the messages of one thread in order. They wait here, on the event loop, and so hold no worker thread."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager

from fastapi import HTTPException

MAX_QUEUED = 25


class ThreadQueues:
    def __init__(self) -> None:
        self._locks: defaultdict[Hashable, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._lengths: Counter[Hashable] = Counter()

    @asynccontextmanager
    async def wait_for(self, key: Hashable) -> AsyncIterator[None]:
        if self._lengths[key] >= MAX_QUEUED:
            raise HTTPException(409, f"I am still working on your last {MAX_QUEUED} messages.")
        self._lengths[key] += 1
        try:
            async with self._locks[key]:
                yield
        finally:
            self._lengths[key] -= 1
            if not self._lengths[key]:
                del self._lengths[key], self._locks[key]

"""What the forked processes run. Importing it loads the language model, so that they need not."""

import os
import signal
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from multiprocessing import current_process
from multiprocessing.connection import Connection
from typing import Any

from support.chat import Chat
from support.shop import stock_the_shop

from shopper import Assistant

BUY = "buy the Alder Mug"


def enter(environment: dict[str, str], work: Callable[..., None], pipe: Connection, *arguments: Any) -> None:
    os.environ.clear()
    os.environ.update(environment)
    with Assistant() as assistant:
        assistant.send("", user=current_process().name)
        work(assistant, pipe, *arguments)


def say_when_told(assistant: Assistant, pipe: Connection, user: str, text: str) -> None:
    pipe.send("ready")
    pipe.recv()
    pipe.send(Chat(assistant, user).say(text).model_dump(mode="json"))


def check_out_for_ever(assistant: Assistant, pipe: Connection) -> None:
    chat = Chat(assistant)
    pipe.send(("begun", None))
    while True:
        pipe.send(("quoted", chat.say(BUY).quote.id))
        pipe.send(("ordered", chat.say("yes").order.id))


def say_yes_and_die(assistant: Assistant, pipe: Connection, fatal: int) -> None:
    """Each transaction has two moments, just before its commit and just after. It dies at the `fatal` one."""
    moments, database = count(), assistant.services.database

    def dying(writing: Callable[..., Any]) -> Callable[..., Any]:
        @contextmanager
        def transaction(*arguments: Any, **options: Any) -> Iterator[Any]:
            with writing(*arguments, **options) as connection:
                yield connection
                if next(moments) == fatal:
                    os.kill(os.getpid(), signal.SIGKILL)
            if next(moments) == fatal:
                os.kill(os.getpid(), signal.SIGKILL)

        return transaction

    database.writing, database.conversations.writing = dying(database.writing), dying(database.conversations.writing)
    pipe.send(Chat(assistant).say("yes").order.id)


def import_and_die(assistant: Assistant, pipe: Connection, catalog: str) -> None:
    assistant.import_catalog(catalog, currency="USD", progress=lambda _: os.kill(os.getpid(), signal.SIGKILL))


def warm_up() -> None:
    os.environ.pop("SHOPPER_DATABASE_URL", None)
    with tempfile.TemporaryDirectory() as home, Assistant(home) as assistant:
        stock_the_shop(assistant)
        Chat(assistant).buy("add the Birch Mug", BUY)


if os.environ.pop("SHOPPER_TEST_WARM_UP", None):
    warm_up()

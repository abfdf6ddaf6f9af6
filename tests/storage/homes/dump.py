"""Writes REVISION.sql beside this file: a database as the present code leaves it. Run with PYTHONPATH=tests."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from support.chat import Chat
from support.shop import stock_the_shop

from shopper import Assistant
from shopper.tools.storage.database import REVISION

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, Assistant(home) as assistant:
        stock_the_shop(assistant)
        chat = Chat(assistant, thread="earlier")
        chat.say("hi", "skip", *"33233", "my glove size is L", "tell me about the Ranch Gloves", "save this")
        chat.buy("buy the Alder Mug")
        chat.quote("buy the Birch Mug")
        with closing(sqlite3.connect(Path(home, "shopper.db"))) as connection:
            dump = "\n".join([*connection.iterdump(), ""])
    with Path(__file__).with_name(f"{REVISION}.sql").open("x", encoding="utf-8") as file:
        file.write(dump)

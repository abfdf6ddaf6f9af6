"""Writes REVISION.zip beside this file: a whole home as the present code leaves it. Run with PYTHONPATH=tests."""

import shutil
import tempfile
from datetime import timedelta
from pathlib import Path

import httpx
from support.chat import Chat
from support.databases import tokens
from support.shop import stock_the_shop
from web.conftest import PLAIN_HTTP, serving
from web.visitor import Visitor

from shopper import Assistant
from shopper.tools.storage.database import REVISION

if __name__ == "__main__":
    target = Path(__file__).with_name(REVISION)
    if target.with_suffix(".zip").exists():
        raise SystemExit(f"{target}.zip exists, and a released home is never rewritten.")
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "secret").write_text("a made-up key, for this test home alone")
        with Assistant(home) as assistant:
            stock_the_shop(assistant)
            token = tokens(home).issue("ana", timedelta(days=36500))
            chat = Chat(assistant, thread="earlier")
            chat.say("hi", "skip", *"33233", "my glove size is L", "tell me about the Ranch Gloves", "save this")
            chat.say("tell me if it drops below $20")
            chat.buy("buy the Alder Mug")
            Chat(assistant, thread="looking").say("skis under $900")
            with serving(assistant) as url, httpx.Client(base_url=url, **PLAIN_HTTP) as http:
                Visitor(http, token).quote("buy the Birch Mug")
        (home / "token.txt").write_text(token)
        shutil.make_archive(str(target), "zip", home)

"""One shopper leaves a mark by every way in. Then every table and every file is searched for them."""

from pathlib import Path

import httpx
import pytest
from agents.calling import calling
from support.chat import Chat, cart
from support.databases import every_row, sql, traces
from support.processes import PATIENCE_SECONDS
from support.runs import invoke
from support.server import serving
from vision.stand_in import ColorEmbedder
from web.visitor import Visitor, encoded, picture

from shopper import build_graph
from shopper.tools.vision import embedder

pytestmark = pytest.mark.anyio

ORDERED = ["zeb@old.example", "Zebedee Quill, 9 Lantern Row, Leeds 40123"]
LATER = ["zeb@new.example", "Zebedee Quill, 4 Heron Wharf, Hull 77001"]
MARKS = ["zeb@new", "Heron Wharf", "quinoa", "xylophone", "marzipan", "zeb@proved", "zeb@pending"]


@pytest.fixture
def anyio_backend() -> str:
    return "asyncio"


@pytest.fixture(autouse=True)
def _eyes(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(embedder, "is_installed", lambda name: True)
    monkeypatch.setattr(embedder, "load_embedder", lambda name: ColorEmbedder())


async def test_erasing_on_one_worker_leaves_only_the_orders_anywhere(
    chat: Chat, elsewhere: Chat, home: Path, database: str
) -> None:
    bystander, sign_ins = Chat(chat.assistant, "bo"), chat.assistant.services.sign_ins
    bystander.say("I never wear leather", "add the Birch Mug")
    order = chat.buy(ORDERED[0], f"ship it to {ORDERED[1]}", "buy the Alder Mug")
    chat.say(LATER[0], f"ship it to {LATER[1]}", "I'm allergic to quinoa", "tell me about the Summit Skis", "save this")
    chat.say("tell me when the Summit Skis drop below $100")
    invoke(build_graph(home), "a xylophone", thread="bare", user="ana")
    sign_ins.redeem("ana", sign_ins.new_code("ana", "zeb@proved.example"))
    sign_ins.new_code("ana", "zeb@pending.example")
    with (
        serving(chat.assistant) as server,
        httpx.Client(base_url=server.url, timeout=PATIENCE_SECONDS, trust_env=False) as http,
    ):
        Visitor(http, server.token("ana")).turn(text="in marzipan", photo=encoded(picture()))
        async with calling(server.url, server.token("ana")) as caller:
            await caller.quote("buy the Cedar Mug")
    [(photo,)] = sql(home, "SELECT jpeg FROM photos")
    marks, written = (
        [*MARKS, photo[-200:]],
        {"shoppers", "events", "threads", "pages", "photos", "tasks", "codes", "watches", "activity"},
    )
    assert all(traces(home, mark) for mark in marks) and written <= _tables_that_name(home, "ana") | {"photos"}

    reply = elsewhere.on("last").say("forget everything", "yes")

    assert "orders, which keep their items, email and address" in reply.text
    assert traces(home, *marks) | traces(elsewhere.assistant.services.settings.home, *marks) == set()
    assert traces(home, *ORDERED) - {"shopper.db"} == {"orders"}
    assert _tables_that_name(home, "ana") == {"orders", "threads", "sessions", "token_cutoffs"}
    assert (chat.orders, chat.say("show my cart").cart) == ([order], [])
    assert cart(bystander.say("show my cart")) == [("birch", 1)] and bystander.profile.preferences.stated


def test_the_erasing_thread_keeps_nothing_of_its_own_past_and_goes_on(chat: Chat, home: Path) -> None:
    chat.quote(
        LATER[0], f"ship it to {LATER[1]}", "I'm allergic to quinoa", "a xylophone", "buy the Tundra Gloves in M blue"
    )
    chat.say("forget everything", "yes")
    assert traces(home, *MARKS) == set()
    assert not any(table.startswith(("checkpoint", "writes")) for table in traces(home, "Tundra", "Blue", "blue"))
    assert cart(chat.say("add the Alder Mug")) == [("alder", 1)]


def _tables_that_name(home: Path, user: str) -> set[str]:
    return {table for table, rows in every_row(home).items() if any(user in row for row in rows)}

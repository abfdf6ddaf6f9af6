from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
from sqlalchemy import text
from support.chat import Chat, cart, ids
from support.command import run_shopper
from support.databases import opened, sql

from shopper import Assistant, ShopperError
from shopper.tools.catalog.index import FOLDER
from shopper.tools.storage.database import REVISION
from shopper.tools.vision import vectors


def flip_a_byte(path: Path) -> None:
    with path.open("r+b") as file:
        byte = file.read(21)[-1]
        file.seek(20)
        file.write(bytes([byte ^ 0xFF]))


DAMAGES: dict[str, tuple[str, Callable[[Path], object]]] = {
    "all overwritten": ("*", lambda path: path.write_bytes(b"rubbish" * 9)),
    "all emptied": ("*", lambda path: path.write_bytes(b"")),
    "words cut short": ("*.term", lambda path: path.write_bytes(path.read_bytes()[:100])),
    "one wrong byte": ("*.store", flip_a_byte),
    "a file missing": ("*.idx", Path.unlink),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_index_is_named_and_rebuilt_whether_or_not_it_was_open(
    chat: Chat, home: Path, damage: str, caplog: pytest.LogCaptureFixture
) -> None:
    order, gloves = chat.buy("buy the Birch Mug"), chat.assistant.search("gloves")
    chat.say("add the Alder Mug")
    pattern, harm = DAMAGES[damage]
    with Assistant(home) as restarted:
        for assistant in (chat.assistant, restarted):
            caplog.clear()
            for path in (home / FOLDER).glob(pattern):
                harm(path)
            assert assistant.search("gloves") == gloves
            assert f"{home / FOLDER} is damaged" in caplog.text
    reply = chat.say("skis")
    assert (set(ids(reply)), cart(reply), chat.orders) == ({"summit", "powder"}, [("alder", 1)], [order])


@pytest.mark.parametrize("meta", ["{", "[]", '{"segments": [7]}', '{"segments": []}'])
def test_an_index_whose_table_of_contents_is_damaged_is_rebuilt(chat: Chat, home: Path, meta: str) -> None:
    (home / FOLDER / "meta.json").write_text(meta)
    with Assistant(home) as restarted:
        assert set(ids(Chat(restarted).say("skis"))) == {"summit", "powder"}


@pytest.mark.only("sqlite")
def test_damaged_photo_vectors_are_named_and_begun_again(home: Path) -> None:
    (home / vectors.FILE).write_text("rubbish" * 200)
    file = vectors.VectorFile(home, "model")
    with pytest.raises(ShopperError, match=vectors.FILE):
        file.read(["mug"])
    file.write({"mug": np.ones(2, np.float32)})
    assert list(file.read(["mug"])["mug"]) == [1, 1]


def test_what_a_newer_version_wrote_is_refused_by_every_command_and_left_as_it_is(
    chat: Chat, home: Path, tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    order = chat.buy("buy the Birch Mug")
    chat.say("add the Alder Mug")
    with opened(home) as database:
        sql(home, "UPDATE alembic_version SET version_num = '9999'")
        for command in (["orders"], ["search", "mugs"], ["token", "ana"], ["backup", str(tmp_path / "backup")]):
            assert run_shopper(*command) == 2 and "newer version" in " ".join(capsys.readouterr().err.split())
        with database.writing() as connection:
            put_back = f"UPDATE alembic_version SET version_num = '{REVISION}' WHERE version_num = '9999'"
            assert connection.execute(text(put_back)).rowcount == 1
    with Assistant(home) as upgraded:
        assert (Chat(upgraded).orders, cart(Chat(upgraded).say("show my cart"))) == ([order], [("alder", 1)])

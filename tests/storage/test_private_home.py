"""What the computer's other users can read of a home folder: nothing."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

import pytest
from support.chat import Chat
from support.command import run_shopper
from support.databases import tokens
from support.shop import stock_the_shop

from shopper import Assistant
from shopper.tools.vision.vectors import VectorFile

pytestmark = pytest.mark.only("sqlite")


@pytest.fixture(autouse=True)
def _usual_umask() -> Iterator[None]:
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(folder: Path) -> set[str]:
    """The folder itself is "."."""
    return {str(path.relative_to(folder)) for path in [folder, *folder.iterdir()] if path.stat().st_mode & 0o077}


def use(assistant: Assistant, home: Path) -> None:
    stock_the_shop(assistant)
    Chat(assistant).buy("something to keep my hands warm", "buy the Alder Mug")
    tokens(home).issue("ana")
    VectorFile(home, "a model").read(["a picture"])
    assert {"shopper.db-wal", "checkpoints.db-shm", "secret", "meanings"} <= {path.name for path in home.iterdir()}


def test_a_new_home_and_its_backup_are_private(tmp_path: Path) -> None:
    with Assistant(home := tmp_path / "new") as assistant:
        use(assistant, home)
        assert open_to_others(home) == set()
    assert run_shopper("--home", str(home), "backup", str(tmp_path / "backup")) == 0
    assert open_to_others(tmp_path / "backup") == set()


def test_an_older_home_is_closed_when_it_is_opened(home: Path) -> None:
    with Assistant(home) as running:
        use(running, home)
        (home / "browser").mkdir()
        for path in [home, *home.iterdir()]:
            path.chmod(0o755 if path.is_dir() else 0o644)
        Assistant(home).close()
        assert open_to_others(home) == set()


def test_in_a_folder_that_holds_other_things_only_our_part_is_closed(home: Path) -> None:
    home.chmod(0o755)
    (home / "notes.txt").touch()
    (home / "photos").mkdir()
    (home / "photos" / "mug.jpg").touch()
    with Assistant(home) as assistant:
        use(assistant, home)
        assert open_to_others(home) == {".", "notes.txt", "photos"}


def test_an_empty_folder_that_all_may_write_in_stays_so(home: Path) -> None:
    home.chmod(0o1777)
    Assistant(home).close()
    assert (stat.S_IMODE(home.stat().st_mode), open_to_others(home)) == (0o1777, {"."})

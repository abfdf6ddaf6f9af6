import multiprocessing
import os
from collections.abc import Callable, Iterator
from multiprocessing import forkserver
from pathlib import Path
from typing import Any

import pytest
from faults import warmed
from faults.forks import Fork


@pytest.fixture(scope="session")
def _fork_server() -> None:
    modules = ["pytest", "psycopg", "langgraph.checkpoint.postgres", "sqlalchemy.dialects.postgresql.psycopg"]
    multiprocessing.set_forkserver_preload([*modules, "faults.warmed"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
        patch.setenv("SHOPPER_TEST_WARM_UP", "1")
        patch.setenv("TOKENIZERS_PARALLELISM", "false")
        forkserver.ensure_running()


@pytest.fixture
def fork(_fork_server: None, database: str, tmp_path: Path) -> Iterator[Callable[..., Fork]]:
    """Runs a function of `warmed` in a process of its own. On PostgreSQL each is on a host of its own, if `apart`."""
    context, started = multiprocessing.get_context("forkserver"), list[Fork]()

    def start(work: Callable[..., None], *arguments: Any, apart: bool = False) -> Fork:
        own_home = {"SHOPPER_HOME": str(tmp_path / f"host-{len(started)}")} if apart and database == "postgres" else {}
        ours, theirs = context.Pipe()
        process = context.Process(target=warmed.enter, args=(os.environ | own_home, work, theirs, *arguments))
        process.start()
        theirs.close()
        started.append(Fork(process, ours))
        return started[-1]

    yield start
    for one in started:
        one.kill()

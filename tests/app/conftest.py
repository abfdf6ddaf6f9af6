import io
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pytest
from support.command import run_shopper


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def shopper(capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch) -> Callable[..., Ran]:
    """Runs the command in this process, at 80 columns."""
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(*arguments: str | Path, stdin: str | bytes = "") -> Ran:
        piped = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(piped)))
        return Ran(run_shopper(*arguments), *capsys.readouterr())

    return run


@pytest.fixture
def saved(tmp_path: Path) -> Callable[..., Path]:
    def save(name: str, text: str, encoding: str = "utf-8") -> Path:
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save

"""What only a real process, pipe or terminal can show."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE
from typing import Any

import pytest
from support.processes import heed_ctrl_c

from shopper.app.cli.terminal import spinner

pytestmark = pytest.mark.slow

SHOPPER = [sys.executable, "-c", "from shopper.app.cli import main; raise SystemExit(main())"]
PATIENCE_SECONDS = 300

pty = pytest.importorskip("pty")


def read_until(terminal: int, wanted: str) -> str:
    seen = b""
    while wanted.encode() not in seen:
        assert select.select([terminal], [], [], PATIENCE_SECONDS)[0], seen
        seen += os.read(terminal, 4096)
    return seen.decode(errors="replace")


def test_help_imports_nothing_slow() -> None:
    ran = subprocess.run([sys.executable, "-X", "importtime", *SHOPPER[1:], "--help"], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "argparse" in imported
    assert not imported & {"pydantic", "rich", "sqlalchemy", "langgraph", "prompt_toolkit"}


@pytest.mark.parametrize("arguments", [["shops"], ["search", "mugs", "--json"]])
@pytest.mark.usefixtures("assistant")
def test_a_closed_pipe_ends_it_quietly(arguments: list[str]) -> None:
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([*SHOPPER, *arguments], stdout=writer, stderr=PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (141, b"")


@pytest.mark.usefixtures("assistant")
def test_a_reply_comes_before_the_next_line_is_sent_and_ctrl_c_is_quiet() -> None:
    pipes: dict[str, Any] = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "bufsize": 0}
    with subprocess.Popen([*SHOPPER, "--json"], preexec_fn=heed_ctrl_c, **pipes) as chat:
        assert chat.stdin and chat.stdout and chat.stderr
        chat.stdin.write(b"mugs\n")
        assert b"Alder Mug" in chat.stdout.readline()
        chat.send_signal(signal.SIGINT)
        assert chat.wait(PATIENCE_SECONDS) == 130
        assert b"Traceback" not in chat.stderr.read()


def test_a_terminal_gets_the_demo_banner_and_leaves_no_history_file(tmp_path: Path) -> None:
    terminal, screen = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    streams: dict[str, Any] = dict.fromkeys(["stdin", "stdout", "stderr"], screen)
    prompt = "\x1b[?2004h"  # bracketed paste is turned on for each line
    with subprocess.Popen(SHOPPER, env=environment, cwd=tmp_path, **streams) as chat:
        try:
            assert "fictional" in read_until(terminal, prompt)
            os.write(terminal, b"/he\t")
            read_until(terminal, "lp")
            os.write(terminal, b"\r")
            assert "checkout" in read_until(terminal, prompt)
            os.write(terminal, b"\x04")
            read_until(terminal, "\x1b[?2004l")
            assert chat.wait(PATIENCE_SECONDS) == 0
        finally:
            chat.kill()
            os.close(terminal)
            os.close(screen)
    assert not list(tmp_path.iterdir())


def test_the_spinner_gives_way_to_a_progress_bar(monkeypatch: pytest.MonkeyPatch) -> None:
    terminal, screen = pty.openpty()
    monkeypatch.setenv("TERM", "xterm")
    with os.fdopen(screen, "w", encoding="utf-8") as stderr:
        monkeypatch.setattr("sys.stderr", stderr)
        with spinner("Thinking"):
            print("\rmodel: 40%", end="", file=sys.stderr, flush=True)
            assert read_until(terminal, "40%").endswith("model: 40%")
    os.close(terminal)

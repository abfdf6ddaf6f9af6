"""The conversations that shape the built-in interpreter's rules, played through the real graph."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from shopper.app.evaluation.conversations import play
from shopper.app.evaluation.sandbox import open_sandbox
from shopper.app.evaluation.script import read_script

FOLDER = Path(__file__).parent
SCRIPTS = {path.stem: read_script(path) for path in sorted(FOLDER.glob("*.yaml"))}
CASES = [(file, name) for file, script in SCRIPTS.items() for name in script.conversations]


@pytest.fixture(scope="module")
def stage_of():
    with ExitStack() as stack:
        yield cache(lambda file: stack.enter_context(open_sandbox(SCRIPTS[file], FOLDER, None)))


@pytest.mark.parametrize(("file", "name"), CASES)
def test_every_step_holds(stage_of, file, name):
    assert play(SCRIPTS[file].conversations[name], stage_of(file)) is None

from pathlib import Path

import pytest

from shopper import Assistant, build_graph


@pytest.fixture
def graph(assistant: Assistant, home: Path):
    """The compiled graph, on the same home folder as `assistant`."""
    built = build_graph(home=home)
    yield built
    built.checkpointer.close()

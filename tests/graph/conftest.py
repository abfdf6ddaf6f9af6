from collections.abc import Iterator
from pathlib import Path

import pytest

from shopper import Assistant, build_graph
from shopper.graph.build import Graph


@pytest.fixture
def graph(assistant: Assistant, home: Path) -> Iterator[Graph]:
    """The compiled graph, on the same home folder as `assistant`."""
    built = build_graph(home=home)
    yield built
    built.checkpointer.close()

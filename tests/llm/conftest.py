from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from llm.visit import Visit, stock
from support.model_server import ModelServer, model_in_use


@pytest.fixture
def server(home: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[ModelServer]:
    """A stocked home, with the product pointed at a scripted model."""
    stock(home)
    monkeypatch.setenv("SHOPPER_MODEL_PAUSE", "0")
    with model_in_use(monkeypatch) as started:
        yield started


@pytest.fixture
def visit_with(server: ModelServer, home: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Callable[..., Visit]]:
    """Starts a visit under the given environment variables."""
    visits: list[Visit] = []

    def start(**environment: str) -> Visit:
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        visits.append(Visit(home, server))
        return visits[-1]

    yield start
    for started in visits:
        started.close()


@pytest.fixture
def visit(visit_with: Callable[..., Visit]) -> Visit:
    return visit_with()

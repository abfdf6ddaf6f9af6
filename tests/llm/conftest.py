from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from llm.visit import Visit, stock
from support.model_server import ModelServer


@pytest.fixture
def server(home: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[ModelServer]:
    """A stocked home, with the product pointed at a scripted model."""
    stock(home)
    started = ModelServer()
    monkeypatch.setenv("OPENAI_BASE_URL", started.url)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("SHOPPER_MODEL_DEADLINE", "120")
    monkeypatch.setenv("SHOPPER_MODEL_PAUSE", "0")
    yield started
    started.stop()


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

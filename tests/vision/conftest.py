from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import pytest
from vision.stand_in import ColorEmbedder, write_catalog

from shopper import Assistant
from shopper.tools.vision import embedder


@pytest.fixture
def color_embedder(monkeypatch: pytest.MonkeyPatch) -> ColorEmbedder:
    stand_in = ColorEmbedder()
    monkeypatch.setattr(embedder, "is_installed", lambda name: name != embedder.OFF)
    monkeypatch.setattr(embedder, "load_embedder", lambda name: stand_in)
    return stand_in


@pytest.fixture
def open_shop(
    color_embedder: ColorEmbedder, home: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> Iterator[Callable[..., Assistant]]:
    """Opens the shop of coloured things, under the given environment variables."""
    with ExitStack() as stack:

        def opened(catalog: Path | None = None, **environment: str) -> Assistant:
            for name, value in environment.items():
                monkeypatch.setenv(name, value)
            assistant = stack.enter_context(Assistant(home))
            assistant.import_catalog(catalog or write_catalog(tmp_path), currency="USD")
            return assistant

        yield opened


@pytest.fixture
def shop(open_shop: Callable[..., Assistant]) -> Assistant:
    return open_shop()

from collections.abc import Iterator
from pathlib import Path

import pytest
from agents.servers import SERVICE_TOKEN
from support.server import Server, serving
from support.shop import stock_the_shop

from shopper import Assistant


@pytest.fixture
def anyio_backend() -> str:
    return "asyncio"


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    """All of `shopper serve` in one process. Tests share it, and so each has shoppers of its own."""
    home: Path = tmp_path_factory.mktemp("served")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHOPPER_SERVICE_TOKEN", SERVICE_TOKEN)
        patch.setenv("SHOPPER_RATE_LIMIT", "1000")
        with Assistant(home) as assistant, serving(assistant) as started:
            stock_the_shop(assistant)
            patch.undo()
            yield started


@pytest.fixture
def ana(request: pytest.FixtureRequest) -> str:
    return f"ana of {request.node.name}"[-150:]

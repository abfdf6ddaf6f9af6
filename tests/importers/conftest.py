from pathlib import Path
from typing import Any

import pytest
from importers.outcome import Outcome, Read

from shopper.tools.catalog.importers import read_catalog


@pytest.fixture
def read(tmp_path: Path) -> Read:
    def _read(content: str | bytes, name: str = "catalog.csv", **settings: Any) -> Outcome:
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Outcome(read_catalog(path, **settings))

    return _read

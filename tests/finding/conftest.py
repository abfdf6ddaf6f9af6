import csv

import pytest
from support.chat import Chat

from shopper import Assistant


@pytest.fixture
def shop_of(home, tmp_path):
    """A chat with a shop that sells the rows, under the header's columns."""
    with Assistant(home) as assistant:

        def opened(header, rows):
            with (path := tmp_path / "catalog.csv").open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows([header.split(), *rows])
            assistant.import_catalog(path, currency="USD")
            return Chat(assistant)

        yield opened


@pytest.fixture
def demo(home):
    with Assistant(home) as assistant:
        yield Chat(assistant)

import pytest
from app.conftest import shopper
from support.loopback import Answer, Loopback
from support.owning import TERMS, configure
from web.conftest import _no_photo_model, browser, inbox, open_tab, serve, url, visit

__all__ = ["_no_photo_model", "browser", "inbox", "open_tab", "serve", "shopper", "url", "visit"]


@pytest.fixture
def harbor(assistant):
    configure(assistant, **TERMS)
    return assistant


@pytest.fixture
def receiver():
    with Loopback() as server:
        server.routes["/hook"] = Answer({})
        yield server

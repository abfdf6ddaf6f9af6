"""A real django-oscar shop, and the browser graph on a real Chromium. Neither reaches past loopback."""

import pytest
from browser.scripted import scripted_browser
from support.browsing import browser_for
from support.oscar import oscar_shop


@pytest.fixture(scope="session")
def oscar_server(tmp_path_factory):
    with oscar_shop(tmp_path_factory.mktemp("oscar")) as shop:
        yield shop


@pytest.fixture
def oscar(oscar_server):
    """The shop, with no baskets and no orders."""
    oscar_server.empty()
    return oscar_server


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    """One Chromium for every test that needs no settings of its own. Each run has a fresh session."""
    with browser_for(tmp_path_factory.mktemp("browser-home")) as opened:
        yield opened


@pytest.fixture(scope="session")
def _scripted(tmp_path_factory):
    with scripted_browser(tmp_path_factory.mktemp("scripted-home")) as opened:
        yield opened


@pytest.fixture
def scripted(_scripted):
    """A browser whose model follows `scripted.policy`."""
    _scripted.model.requests.clear()
    return _scripted

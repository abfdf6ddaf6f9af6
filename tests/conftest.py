"""No test sees the settings, keys or home folder of whoever runs it."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest
from support.chat import Chat
from support.postgres import PROGRAMS, Cluster, cluster
from support.shop import stock_the_shop

from shopper import Assistant
from shopper.tools.language.sentence_model import sentence_model
from shopper.tools.settings import read_settings

CLEARED = ("OPENAI_", "PERPLEXITY_", "SHOPPER_", "LANGSMITH_", "LANGCHAIN_")
KEPT = ("SHOPPER_TEST_",)  # these turn on the opt-in tests
ON_BOTH = {"storage", "faults", "shopping", "owner"}  # each test in these folders runs on SQLite and on PostgreSQL
NEED_A_PROGRAM = {"postgres", "browser", "scripted", "oscar_server"}  # fixtures that start PostgreSQL or Chromium
QUIET = {
    "LANGSMITH_TRACING": "false",
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "HF_HUB_DISABLE_TELEMETRY": "1",
}


@pytest.fixture(scope="session", autouse=True)
def _clean_environment(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(CLEARED) and not name.startswith(KEPT)]:
            patch.delenv(name)
        for name, value in QUIET.items():
            patch.setenv(name, value)
        patch.setenv("SHOPPER_HOME", str(tmp_path_factory.mktemp("shared-home")))  # for fixtures of a wider scope
        settings = read_settings()
        sentence_model(settings.sentence_model, settings.cache).wait()  # however slow its first download is
        yield


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "only(database): run on 'sqlite' or 'postgres' alone")
    config.addinivalue_line("markers", "slow: needs PostgreSQL, Chromium or many processes; `make test-slow` runs it")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Function]) -> None:
    for item in items:
        on_postgres = hasattr(item, "callspec") and item.callspec.params.get("database") == "postgres"
        if on_postgres or not NEED_A_PROGRAM.isdisjoint(item.fixturenames):
            item.add_marker("slow")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if only := metafunc.definition.get_closest_marker("only"):
        metafunc.parametrize("database", only.args, indirect=True)
    elif metafunc.definition.path.parent.name in ON_BOTH:
        metafunc.parametrize("database", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(scope="session")
def postgres() -> Iterator[Cluster]:
    """A server of the tests' own."""
    if not PROGRAMS and os.environ.get("SHOPPER_TEST_POSTGRES") != "required":
        pytest.skip("PostgreSQL's server is not installed, so this ran on SQLite alone")
    with cluster() as started:
        yield started


@pytest.fixture
def database(request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch) -> Iterator[str]:
    """Which kind this test runs on. For PostgreSQL, SHOPPER_DATABASE_URL names an empty database."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield "sqlite"
        return
    with request.getfixturevalue("postgres").database() as url:
        monkeypatch.setenv("SHOPPER_DATABASE_URL", url)
        yield "postgres"


@pytest.fixture(autouse=True)
def home(database: str, tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """An empty home folder, which is also SHOPPER_HOME."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SHOPPER_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _no_chromium_unless_slow(request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch) -> None:
    """So that a quick test which needs it fails everywhere, and not only where it is not installed."""
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setenv("SHOPPER_CHROMIUM", "not-for-quick-tests")


@pytest.fixture
def assistant(home: Path) -> Iterator[Assistant]:
    """An assistant whose one shop is tests/support/catalog.csv."""
    with Assistant(home) as opened:
        stock_the_shop(opened)
        yield opened


@pytest.fixture
def chat(assistant: Assistant) -> Chat:
    return Chat(assistant)


@pytest.fixture
def elsewhere(chat: Chat, database: str, home: Path, tmp_path: Path) -> Iterator[Chat]:
    """The same conversation through another worker. On PostgreSQL it is another host's, with its own home folder."""
    with Assistant(tmp_path / "elsewhere" if database == "postgres" else home) as other:
        yield Chat(other)

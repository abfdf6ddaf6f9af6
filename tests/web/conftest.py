import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from email.message import EmailMessage
from pathlib import Path
from typing import Any

import httpx
import pytest
from playwright.sync_api import Browser, expect, sync_playwright
from support import server
from support.databases import tokens
from support.owning import free_port, mail_server, send_mail_to
from web.tab import Tab
from web.visitor import Visitor

from shopper import Assistant
from shopper.app.web.maintenance import warm_up

PATIENCE_SECONDS = 60
PLAIN_HTTP: dict[str, Any] = {"timeout": PATIENCE_SECONDS, "trust_env": False, "verify": httpx.create_ssl_context()}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@contextmanager
def serving(assistant: Assistant, public_url: str | None = None) -> Iterator[str]:
    with server.serving(assistant, public_url=public_url) as started:
        yield started.url


@pytest.fixture(autouse=True)
def _no_photo_model(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SHOPPER_PHOTO_MODEL", "off")


@pytest.fixture
def serve(assistant: Assistant, monkeypatch: pytest.MonkeyPatch) -> Iterator[Callable[..., str]]:
    """Starts a server under the given environment variables, and returns its URL."""
    with ExitStack() as stack:

        def start(public_url: str | None = None, **environment: str) -> str:
            for name, value in environment.items():
                monkeypatch.setenv(name, value)
            return stack.enter_context(serving(assistant, public_url))

        yield start


@pytest.fixture
def url(serve: Callable[..., str]) -> str:
    return serve()


@pytest.fixture
def visit(home: Path) -> Iterator[Callable[..., Visitor]]:
    """A named user with a token, or else a visitor who has opened the page and got its cookie."""
    with ExitStack() as stack:

        def arrive(url: str, user: str | None = None) -> Visitor:
            client = stack.enter_context(httpx.Client(base_url=url, **PLAIN_HTTP))
            if not user:
                client.get("/")
            return Visitor(client, tokens(home).issue(user) if user else None)

        yield arrive


@pytest.fixture
def ana(url: str, visit: Callable[..., Visitor]) -> Visitor:
    return visit(url, "ana")


@pytest.fixture
def inbox(monkeypatch: pytest.MonkeyPatch) -> Iterator[list[EmailMessage]]:
    """What a real SMTP server on loopback has received. An assistant opened after this sends its mail there."""
    send_mail_to(free_port(), monkeypatch)
    with mail_server() as letters:
        yield letters


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    """Playwright runs an event loop in this thread, so it must be gone before the next module's tests start theirs."""
    if not (program := next(filter(None, map(shutil.which, BROWSERS)), None)):
        pytest.skip("Chromium is not on PATH, so the page was not tested in a browser")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--test-third-party-cookie-phaseout"])


@pytest.fixture
def open_tab(browser: Browser, assistant: Assistant) -> Iterator[Callable[..., Tab]]:
    """Each tab is a new browser profile. A script's error, or anything that the policy blocks, fails the test."""
    errors: list[str] = []
    warm_up(assistant)
    with ExitStack() as stack:

        def opened(url: str, **options: Any) -> Tab:
            page = stack.enter_context(browser.new_context(reduced_motion="reduce", **options)).new_page()
            page.on("pageerror", lambda error: errors.append(error.message))
            page.on("console", lambda line: errors.append(line.text) if "Content Security" in line.text else None)
            page.goto(url)
            return Tab(page, page)

        yield opened
    assert [error for error in errors if "frame-ancestors" not in error] == []

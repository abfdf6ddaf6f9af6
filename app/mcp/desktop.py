"""Under `shopper mcp` the person sits at this computer, so the confirmation page can go straight to their browser."""

import os
import subprocess
import sys
import threading
from contextlib import ExitStack

from starlette.applications import Starlette

from shopper.app.assistant import Assistant
from shopper.app.mcp.confirmation_page import ConfirmationPage
from shopper.app.web.listener import SECONDS_TO_FINISH, listen, server_of, url_of
from shopper.tools.storage.confirmations import Confirmation

OPEN_A_BROWSER = "import sys, webbrowser; sys.exit(not webbrowser.open(input()))"
SECONDS_TO_FAIL = 3  # a launcher that still runs by then is waiting for its browser to close


class Desktop:
    """Serves the confirmation page on loopback, starting when one is first needed."""

    def __init__(self, assistant: Assistant, cleanup: ExitStack) -> None:
        self._assistant = assistant
        self._cleanup = cleanup
        self._page: ConfirmationPage | None = None
        self._was_opened: dict[str, bool] = {}
        self._lock = threading.Lock()

    def confirmation_link(self, confirmation: Confirmation) -> str | None:
        """None if the page is open in the person's browser: a model that has no link cannot answer it."""
        with self._lock:
            self._page = self._page or self._serve()
            link = self._page.link(confirmation)
            if confirmation.id not in self._was_opened:
                self._was_opened[confirmation.id] = _open_in_a_browser(link)
        return None if self._was_opened[confirmation.id] else link

    def _serve(self) -> ConfirmationPage:
        listener = self._cleanup.enter_context(listen("127.0.0.1", 0))
        page = ConfirmationPage(self._assistant, url_of(listener))
        server = server_of(Starlette(routes=page.routes))
        worker = threading.Thread(target=server.run, args=([listener],), name="confirmation page", daemon=True)
        worker.start()
        self._cleanup.callback(worker.join, SECONDS_TO_FINISH)
        self._cleanup.callback(setattr, server, "should_exit", True)
        return page


def _open_in_a_browser(link: str) -> bool:
    """Runs in its own process, because our standard streams carry MCP. Without TERM, no text browser is tried."""
    launcher = subprocess.Popen(
        [sys.executable, "-I", "-c", OPEN_A_BROWSER],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={name: value for name, value in os.environ.items() if name != "TERM"},
        start_new_session=True,
    )
    try:
        launcher.communicate(link.encode(), SECONDS_TO_FAIL)
    except subprocess.TimeoutExpired:
        return True
    return launcher.returncode == 0

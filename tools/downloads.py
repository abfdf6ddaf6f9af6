"""Downloads a model in the background. A process does it, since a thread that hangs in a request cannot be stopped."""

import logging
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

MAX_WAITED_SILENCE_SECONDS, MAX_SILENCE_SECONDS = 4, 60
MAX_START_SECONDS, SECONDS_TO_JUDGE_SPEED = 20, 2
FIRST_REPORT_SECONDS, MAX_REPORT_SECONDS = 3, 60
RETRY_SECONDS, POLL_SECONDS = 300, 0.1

log = logging.getLogger("shopper.downloads")


class Download:
    """Starts at once, and ends with this process. `then` runs when the files are there, before it counts as done."""

    def __init__(
        self, model: str, files: Sequence[str], max_seconds: float, then: Callable[[], object] = lambda: None
    ) -> None:
        self._model, self._max_seconds = model, max_seconds
        self._started = time.monotonic()
        self._heard_at: float | None = None  # from the process, last
        self._first_byte_at: float | None = None
        self._failed_at: float | None = None
        self._done = self._known = 0
        self._reason, self._has_arrived, self._ended = "the download stopped", False, threading.Event()
        threading.Thread(target=self._run, args=(files, then), name="shopper-download", daemon=True).start()

    @property
    def is_running(self) -> bool:
        return not self._ended.is_set()

    @property
    def has_failed(self) -> bool:
        return self._failed_at is not None

    @property
    def is_due_again(self) -> bool:
        return self._failed_at is not None and time.monotonic() - self._failed_at > RETRY_SECONDS

    @property
    def progress(self) -> str:
        if not self._done:
            return "waiting for the model hub"
        if self._done >= self._known:  # the next file's size is known only once it starts
            return f"{self._done / 1e6:,.1f} MB so far"
        return f"{self._done / 1e6:,.1f} of {self._known / 1e6:,.1f} MB"

    def wait(self) -> None:
        self._ended.wait()

    def wait_if_quick(self, seconds: float) -> None:
        """Only for as long as it looks set to arrive within `seconds` of its start."""
        while self.is_running and (self._has_arrived or self._is_on_course(seconds)):
            self._ended.wait(POLL_SECONDS)

    def _is_on_course(self, seconds: float) -> bool:
        now = time.monotonic()
        if self._heard_at is None:
            return now - self._started < MAX_START_SECONDS
        flowing = now - (self._first_byte_at or now)
        left = flowing * (self._known - self._done) / self._done if flowing > SECONDS_TO_JUDGE_SPEED else 0
        return now - self._heard_at < MAX_WAITED_SILENCE_SECONDS and now - self._started + left < seconds

    def _run(self, files: Sequence[str], then: Callable[[], object]) -> None:
        log.warning("Downloading %s, which is needed only once.", self._model)
        try:
            self._fetch(files)
            self._has_arrived = True
            log.warning("%s has arrived, and is being prepared.", self._model)
            then()
        except Exception as error:  # noqa: BLE001 (a damaged file raises whatever its reader likes)
            self._failed_at = time.monotonic()
            log.warning("%s is not available: %s. It will be tried again.", self._model, str(error).rstrip("."))
        finally:
            self._ended.set()

    def _fetch(self, files: Sequence[str]) -> None:
        command = [sys.executable, "-P", str(Path(__file__).with_name("hub_fetch.py")), self._model, *files]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=nowhere, text=True, errors="replace")
        listener = threading.Thread(target=self._listen, args=(process.stdout,), daemon=True)
        listener.start()
        with process:
            try:
                self._watch(listener)
                if process.wait():
                    raise OSError(self._reason)
            finally:
                if process.stdin:
                    process.stdin.close()
                listener.join()

    def _listen(self, lines: Iterable[str]) -> None:
        for line in lines:
            match line.split(maxsplit=1):
                case ["failed", reason]:
                    self._reason = reason.strip()
                case [done, known] if done.isdecimal():
                    self._done, self._known, self._heard_at = int(done), int(known), time.monotonic()
                    if self._done and self._first_byte_at is None:
                        self._first_byte_at = self._heard_at

    def _watch(self, listener: threading.Thread) -> None:
        """Reports, less and less often, until the process ends or its time is up."""
        report_at: float = FIRST_REPORT_SECONDS
        while listener.is_alive():
            now = time.monotonic()
            if now - (self._heard_at or self._started) > MAX_SILENCE_SECONDS:
                raise TimeoutError(f"the model hub sent nothing for {MAX_SILENCE_SECONDS} seconds")
            if now - self._started > self._max_seconds:
                raise TimeoutError(f"the download took over {self._max_seconds / 60:g} minutes")
            if now - self._started > report_at:
                log.warning("Downloading %s: %s", self._model, self.progress)
                report_at += min(report_at, MAX_REPORT_SECONDS)
            listener.join(POLL_SECONDS)

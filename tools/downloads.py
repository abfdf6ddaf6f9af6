"""Downloads a model in the background. A subprocess does it, since a thread stuck in a request cannot be stopped."""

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
        self._last_report_at: float | None = None
        self._first_byte_at: float | None = None
        self._failed_at: float | None = None
        self._done = self._total = 0  # bytes
        self._reason = "the download stopped"
        self._is_downloaded = False
        self._ended = threading.Event()
        threading.Thread(target=self._run, args=(files, then), name="shopper-download", daemon=True).start()

    @property
    def is_running(self) -> bool:
        return not self._ended.is_set()

    @property
    def has_failed(self) -> bool:
        return self._failed_at is not None

    @property
    def should_retry(self) -> bool:
        return self._failed_at is not None and time.monotonic() - self._failed_at > RETRY_SECONDS

    @property
    def progress(self) -> str:
        if not self._done:
            return "waiting for the model hub"
        if self._done >= self._total:  # the next file's size is known only once it starts
            return f"{self._done / 1e6:,.1f} MB so far"
        return f"{self._done / 1e6:,.1f} of {self._total / 1e6:,.1f} MB"

    def wait(self) -> None:
        self._ended.wait()

    def wait_if_quick(self, seconds: float) -> None:
        """Only for as long as it looks set to arrive within `seconds` of its start."""
        while self.is_running and (self._is_downloaded or self._is_on_course(seconds)):
            self._ended.wait(POLL_SECONDS)

    def _is_on_course(self, seconds: float) -> bool:
        now = time.monotonic()
        if self._last_report_at is None:
            return now - self._started < MAX_START_SECONDS
        if now - self._last_report_at >= MAX_WAITED_SILENCE_SECONDS:
            return False
        transferring = now - (self._first_byte_at or now)
        remaining = 0.0
        if transferring > SECONDS_TO_JUDGE_SPEED:
            remaining = transferring * (self._total - self._done) / self._done
        return now - self._started + remaining < seconds

    def _run(self, files: Sequence[str], then: Callable[[], object]) -> None:
        log.warning("Downloading %s, which is needed only once.", self._model)
        try:
            self._fetch(files)
            self._is_downloaded = True
            log.warning("%s has arrived, and is being prepared.", self._model)
            then()
        except Exception as error:  # noqa: BLE001 (a damaged file raises whatever its reader likes)
            self._failed_at = time.monotonic()
            log.warning("%s is not available: %s. It will be tried again.", self._model, str(error).rstrip("."))
        finally:
            self._ended.set()

    def _fetch(self, files: Sequence[str]) -> None:
        command = [sys.executable, "-P", str(Path(__file__).with_name("hub_fetch.py")), self._model, *files]
        process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            errors="replace",
        )
        listener = threading.Thread(target=self._read_reports, args=(process.stdout,), daemon=True)
        listener.start()
        with process:
            try:
                self._supervise(listener)
                if process.wait():
                    raise OSError(self._reason)
            finally:
                if process.stdin:
                    process.stdin.close()  # which tells it to exit
                listener.join()

    def _read_reports(self, lines: Iterable[str]) -> None:
        for line in lines:
            match line.split(maxsplit=1):
                case ["failed", reason]:
                    self._reason = reason.strip()
                case [done, total] if done.isdecimal():
                    self._done, self._total = int(done), int(total)
                    self._last_report_at = time.monotonic()
                    if self._done and self._first_byte_at is None:
                        self._first_byte_at = self._last_report_at

    def _supervise(self, listener: threading.Thread) -> None:
        """Logs the progress, less and less often, until the process ends or its time is up."""
        report_at: float = FIRST_REPORT_SECONDS
        while listener.is_alive():
            now = time.monotonic()
            if now - (self._last_report_at or self._started) > MAX_SILENCE_SECONDS:
                raise TimeoutError(f"the model hub sent nothing for {MAX_SILENCE_SECONDS} seconds")
            if now - self._started > self._max_seconds:
                raise TimeoutError(f"the download took over {self._max_seconds / 60:g} minutes")
            if now - self._started > report_at:
                log.warning("Downloading %s: %s", self._model, self.progress)
                report_at += min(report_at, MAX_REPORT_SECONDS)
            listener.join(POLL_SECONDS)

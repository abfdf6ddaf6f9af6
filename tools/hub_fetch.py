"""A program that fetches a model's files into the Hugging Face cache: hub_fetch.py MODEL FILE_OR_PATTERN...

It prints "BYTES_DONE BYTES_TOTAL" as it goes, and "failed REASON" if it fails. It exits when its stdin closes.
"""

import fnmatch
import os
import signal
import sys
import threading
import time
from collections.abc import Sequence
from typing import Any

from huggingface_hub import constants, hf_hub_download, list_repo_files
from huggingface_hub.utils.tqdm import tqdm

CHUNK_BYTES = 16_384  # the hub's own 10 MB would make a slow connection look dead
SECONDS_TO_TIDY_UP = 2


class _Progress(tqdm):
    bytes_done = bytes_total = 0  # over all files

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs | {"disable": True})  # type: ignore[no-untyped-call]
        _Progress.bytes_total += kwargs.get("total") or 0

    def update(self, n: float | None = 1) -> None:
        _Progress.bytes_done += int(n or 0)
        print(_Progress.bytes_done, _Progress.bytes_total, flush=True)


def main(model: str, *files: str) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # an exception lets the hub remove its partial file
    threading.Thread(target=_exit_when_stdin_closes, daemon=True).start()
    constants.DOWNLOAD_CHUNK_SIZE = CHUNK_BYTES
    constants.HF_HUB_DISABLE_XET = True  # it counts each byte twice, and runs on threads of its own
    print(0, 0, flush=True)
    try:
        for file in _expanded(model, files):
            hf_hub_download(model, file, tqdm_class=_Progress)
    except Exception as error:  # noqa: BLE001 (the hub raises its own, httpx's and the system's)
        print("failed", " ".join(str(error).split()) or type(error).__name__, flush=True)
        sys.exit(1)


def _expanded(model: str, patterns: Sequence[str]) -> Sequence[str]:
    """Wildcards match only the files at the top of the model's repository."""
    if not any("*" in pattern for pattern in patterns):
        return patterns
    listed = [name for name in list_repo_files(model) if "/" not in name]
    return [name for pattern in patterns for name in fnmatch.filter(listed, pattern)]


def _exit_when_stdin_closes() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(SECONDS_TO_TIDY_UP)
    os._exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])

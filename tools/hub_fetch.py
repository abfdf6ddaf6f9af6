"""A program that fetches a model's files into the Hugging Face cache: hub_fetch.py MODEL FILE_OR_PATTERN...

It prints "BYTES_DONE BYTES_KNOWN_OF" as it goes, and "failed REASON" if it fails. It ends when its input does.
"""

import os
import signal
import sys
import threading
import time
from fnmatch import fnmatch
from typing import Any

from huggingface_hub import constants, hf_hub_download, list_repo_files
from huggingface_hub.utils.tqdm import tqdm

CHUNK_BYTES = 16_384  # the hub's own 10 MB would make a slow line look like a dead one
SECONDS_TO_TIDY_UP = 2


class _Progress(tqdm):
    done = known = 0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs | {"disable": True})  # type: ignore[no-untyped-call]
        _Progress.known += kwargs.get("total") or 0

    def update(self, n: float | None = 1) -> None:
        _Progress.done += int(n or 0)
        print(_Progress.done, _Progress.known, flush=True)


def main(model: str, *files: str) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # an exception lets the hub remove its partial file
    threading.Thread(target=_end_with_the_input, daemon=True).start()
    constants.DOWNLOAD_CHUNK_SIZE = CHUNK_BYTES
    constants.HF_HUB_DISABLE_XET = True  # it counts each byte twice, and runs on threads of its own
    print(0, 0, flush=True)
    try:
        if any("*" in file for file in files):
            listed = [name for name in list_repo_files(model) if "/" not in name]
            files = tuple(name for pattern in files for name in listed if fnmatch(name, pattern))
        for file in files:
            hf_hub_download(model, file, tqdm_class=_Progress)
    except Exception as error:  # noqa: BLE001 (the hub raises its own, httpx's and the system's)
        print("failed", " ".join(str(error).split()) or type(error).__name__, flush=True)
        sys.exit(1)


def _end_with_the_input() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(SECONDS_TO_TIDY_UP)
    os._exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])

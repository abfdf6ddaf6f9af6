"""Where a shopper's browser session and reports are kept."""

import hashlib
import shutil
from pathlib import Path


def folder_of(home: Path, user: str) -> Path:
    return home / "browser" / hashlib.sha256(user.encode(errors="replace")).hexdigest()[:20]


def erase_browsing(home: Path, user: str) -> None:
    shutil.rmtree(folder_of(home, user), ignore_errors=True)

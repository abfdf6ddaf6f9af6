"""Where a shopper's browser session and reports are kept."""

import hashlib
import shutil
from pathlib import Path

from shopper.domain.unicode import replace_surrogates


def folder_of(home: Path, user: str) -> Path:
    return home / "browser" / hashlib.sha256(replace_surrogates(user).encode()).hexdigest()[:20]


def erase_browsing(home: Path, user: str) -> None:
    shutil.rmtree(folder_of(home, user), ignore_errors=True)

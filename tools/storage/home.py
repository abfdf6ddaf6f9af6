"""Keeps what is in the home folder from the computer's other users."""

import logging
import stat
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

from shopper.domain.errors import SettingsError

PRIVATE_FOLDER, PRIVATE_FILE = 0o700, 0o600
OTHERS = stat.S_IRWXG | stat.S_IRWXO
OUR_NAMES = (
    "shopper.db*", "checkpoints.db*", "photo-vectors.db*", "secret", "locks", "browser", "meanings", "index-[0-9]*",
)  # fmt: skip

log = logging.getLogger("shopper.storage")


def open_home(home: Path) -> None:
    """A folder that holds other things too, such as a project or /tmp, stays as it is. Only our part is closed."""
    try:
        home.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        (home / "locks").mkdir(PRIVATE_FOLDER, exist_ok=True)
        entries = list(home.iterdir())
        is_shared = bool(home.stat().st_mode & stat.S_ISVTX)
    except OSError as error:
        raise SettingsError(f"SHOPPER_HOME: cannot use {home}: {error.strerror}") from error
    ours = [entry for entry in entries if any(fnmatch(entry.name, name) for name in OUR_NAMES)]
    if not is_shared and len(ours) == len(entries):
        make_private(home)
    for path in ours:
        make_private(path)


def make_private(path: Path) -> None:
    try:
        if (mode := stat.S_IMODE(path.stat().st_mode)) & OTHERS:
            path.chmod(mode & ~OTHERS)
    except FileNotFoundError:  # such as a write-ahead log whose last connection has just closed
        pass
    except OSError as error:
        log.warning("%s is open to other users of this computer, and cannot be closed: %s", path, error.strerror)


def create_database_file(path: Path) -> None:
    """SQLite would create it for all to read. Its -wal and -shm files take their mode from it."""
    with suppress(OSError):  # it exists already, or SQLite will say what is wrong
        path.touch(PRIVATE_FILE, exist_ok=False)

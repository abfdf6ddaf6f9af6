"""Arrays that take seconds to compute and are the same at each start. The largest ship with the package."""

import hashlib
import logging
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shopper.tools.settings import packaged

PRECOMPUTED = packaged("data/precomputed")  # written by scripts/precompute.py

Vectors = NDArray[np.float32]

log = logging.getLogger("shopper.language")


def cached_array(folder: Path, label: str, inputs: object, compute: Callable[[], NDArray[Any]]) -> Vectors:
    """`inputs` is everything that the result depends on. Its hash names the file, so a stale one is never read.

    `compute` may return a narrow type, to keep the file small.
    """
    name = f"{label}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:24]}.npz"
    for path in (PRECOMPUTED / name, folder / name):
        if path.exists():
            with np.load(path) as archive:
                return np.asarray(archive["array"], dtype=np.float32)
    array = compute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
            np.savez_compressed(file, array=array)
        Path(file.name).replace(folder / name)
    except OSError as error:
        log.warning("cannot write to %s, so each start is slower: %s", folder, error)
    return array.astype(np.float32)

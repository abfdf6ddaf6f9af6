"""Keeps on disk what takes seconds to work out and is the same at each start."""

import hashlib
import logging
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]

log = logging.getLogger("shopper.language")


def kept(folder: Path, recipe: object, make: Callable[[], Vectors]) -> Vectors:
    """`recipe` is everything that the result depends on."""
    path = folder / f"{hashlib.sha256(repr(recipe).encode()).hexdigest()[:24]}.npy"
    if path.exists():
        return np.asarray(np.load(path), dtype=np.float32)
    vectors = make()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
            np.save(file, vectors)
        Path(file.name).replace(path)
    except OSError as error:
        log.warning("cannot write to %s, so each start is slower: %s", folder, error)
    return vectors

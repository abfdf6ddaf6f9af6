"""A small embedder that really looks: pictures are their mix of colours, and texts the colours that they name."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor

from shopper.tools.embeddings.encoder import Vectors

COLORS = ["red", "blue", "green", "yellow", "magenta", "white", "black"]
_PALETTE = np.array([ImageColor.getrgb(name) for name in COLORS])
_TEXT_AXIS = 6.0  # as in SigLIP, a text is far from even its own picture

CATALOG = [
    ("mug", "Red Mug", "Mugs", "12.00", 5, ("red",)),
    ("stripe", "Striped Mug", "Mugs", "30.00", 5, ("red", "red", "red", "white")),
    ("camp", "Enamel Camp Mug", "Mugs", "8.00", 5, ("red", "red", "black")),
    ("jacket", "Blue Jacket", "Jackets", "90.00", 5, ("blue",)),
    ("parka", "Parka", "Jackets", "140.00", 5, ("blue", "black", "red")),
    ("tent", "Green Tent", "Tents", "200.00", 0, ("green",)),
]


class ColorEmbedder:
    name = "colours"

    def __init__(self) -> None:
        self.pictures_seen = 0

    def images(self, images: Sequence[Image.Image]) -> Vectors:
        self.pictures_seen += len(images)
        return _unit([[*_mix(image), 0] for image in images])

    def texts(self, texts: Sequence[str]) -> Vectors:
        return _unit([[*(name in text.lower() for name in COLORS), _TEXT_AXIS] for text in texts])


def picture(*stripes: str, kind: str = "PNG") -> bytes:
    image, file = Image.new("RGB", (48 * len(stripes), 48)), BytesIO()
    for place, color in enumerate(stripes):
        image.paste(color, (48 * place, 0, 48 * place + 48, 48))
    image.save(file, kind)
    return file.getvalue()


def write_catalog(folder: Path, **images: str) -> Path:
    """`images` gives a product another picture's path or link."""
    rows = ["id,title,category,price,stock,image"]
    for name, title, category, price, stock, stripes in CATALOG:
        if not (folder / f"{name}.png").exists():
            (folder / f"{name}.png").write_bytes(picture(*stripes))
        rows.append(f"{name},{title},{category},{price},{stock},{images.get(name, f'{name}.png')}")
    (folder / "catalog.csv").write_text("\n".join(rows))
    return folder / "catalog.csv"


def _mix(image: Image.Image) -> list[int]:
    pixels = np.asarray(image, dtype=int).reshape(-1, 1, 3)
    return list(np.bincount(np.abs(pixels - _PALETTE).sum(axis=2).argmin(axis=1), minlength=len(COLORS)))


def _unit(rows: Sequence[Sequence[float]]) -> Vectors:
    vectors = np.array(rows, dtype=np.float32)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))

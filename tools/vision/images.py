"""Any picture that a camera or a shop makes, as a small upright RGB image with no metadata."""

import contextlib
import struct
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from shopper.domain.errors import PhotoError

MOST_BYTES = 25_000_000
MOST_PIXELS = 80_000_000
SHORTEST_SIDE, KEPT_SIDE = 16, 768

TOO_LARGE = (
    f"That photo is too large. I take up to {MOST_BYTES // 10**6} MB and {MOST_PIXELS // 10**6} megapixels, "
    "so please send a smaller copy."
)
TOO_SMALL = f"That photo is too small to make out. Each side needs at least {SHORTEST_SIDE} pixels."
UNREADABLE = (
    "I can't read that photo. It may be damaged or cut short. I read JPEG, PNG, WebP, AVIF, GIF, BMP and TIFF, "
    "and HEIC with the vision extra."
)

# Pillow knows other formats, and hands some of them to outside programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF", "HEIF")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, struct.error)


def file_bytes(path: Path) -> bytes:
    """At most one byte past the limit, which is enough for `decoded` to refuse it."""
    try:
        if not path.is_file():
            raise PhotoError(f"There is no photo at {path}.")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise PhotoError(f"Cannot open {path}: {error.strerror}.") from error


def decoded(data: bytes) -> Image.Image:
    if len(data) > MOST_BYTES:
        raise PhotoError(TOO_LARGE)
    try:
        with Image.open(BytesIO(data), formats=_formats()) as image:
            _check_size(*image.size)
            image.draft("RGB", (KEPT_SIDE, KEPT_SIDE))
            return _on_white(_shrunk(ImageOps.exif_transpose(image)))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise PhotoError(TOO_LARGE) from error
    except _DAMAGE as error:
        raise PhotoError(UNREADABLE) from error


def as_jpeg(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=95, subsampling=0)
    return file.getvalue()


@cache
def _formats() -> list[str]:
    with contextlib.suppress(ImportError):
        import pillow_heif

        pillow_heif.register_heif_opener()
    Image.init()
    return [name for name in _FORMATS if name in Image.OPEN]


def _check_size(width: int, height: int) -> None:
    """The header gives these, before any pixel is decoded."""
    if width * height > MOST_PIXELS:
        raise PhotoError(TOO_LARGE)
    if min(width, height) < SHORTEST_SIDE:
        raise PhotoError(TOO_SMALL)


def _shrunk(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):  # a plain conversion would clip it to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((KEPT_SIDE, KEPT_SIDE))
    return image


def _on_white(image: Image.Image) -> Image.Image:
    """A new image, so that the place and time in the original's metadata stay behind."""
    sheet = Image.new("RGB", image.size, "white")
    sheet.paste(image, mask=image if image.mode == "RGBA" else None)
    return sheet

"""A program that reads a picture on standard input, and writes it small, upright and without metadata, as PPM.

A few kilobytes can make a codec take gigabytes or minutes, and the header need not show it: tiles, frames and scans
have sizes and counts of their own. So each picture gets a process, under limits that the system enforces. It imports
nothing of the package, in order to start quickly.
"""

import contextlib
import sys
from io import BytesIO

from PIL import Image, ImageOps

MAX_CAMERA_PIXELS, MAX_OTHER_PIXELS = 80_000_000, 25_000_000
MAX_MEMORY_BYTES, MAX_CPU_SECONDS = 512 * 2**20, 10
MIN_SIDE, MAX_SIDE = 16, 768
EXIT_TOO_LARGE, EXIT_TOO_SMALL = 10, 11

# Pillow knows other formats, and hands some of them to outside programs.
_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")
_CAMERA_FORMATS = ("JPEG", "MPO", "HEIF")


def main() -> None:
    _limit_resources()
    try:
        image = _opened(sys.stdin.buffer.read())
        _check_size(image)
        _on_white(_shrunk(image)).save(sys.stdout.buffer, "PPM")
    except (MemoryError, Image.DecompressionBombError):
        sys.exit(EXIT_TOO_LARGE)


def _limit_resources() -> None:
    if sys.platform == "win32":
        return
    import resource

    limits = {resource.RLIMIT_DATA: MAX_MEMORY_BYTES, resource.RLIMIT_CPU: MAX_CPU_SECONDS, resource.RLIMIT_CORE: 0}
    for kind, limit in limits.items():
        with contextlib.suppress(ValueError, OSError):  # a lower one is in force, or the system has no such limit
            resource.setrlimit(kind, (limit, limit))


def _opened(data: bytes) -> Image.Image:
    formats = list(_FORMATS)
    if data[4:8] == b"ftyp":
        from PIL import AvifImagePlugin

        AvifImagePlugin.DEFAULT_MAX_THREADS = 2  # their stacks count as memory
        with contextlib.suppress(ImportError):
            import pillow_heif

            pillow_heif.register_heif_opener()
            formats.append("HEIF")
    return Image.open(BytesIO(data), formats=formats)


def _check_size(image: Image.Image) -> None:
    """The header gives it, before any pixel is decoded."""
    if image.width * image.height > (MAX_CAMERA_PIXELS if image.format in _CAMERA_FORMATS else MAX_OTHER_PIXELS):
        sys.exit(EXIT_TOO_LARGE)
    if min(image.size) < MIN_SIDE:
        sys.exit(EXIT_TOO_SMALL)


def _shrunk(image: Image.Image) -> Image.Image:
    """A JPEG is decoded at a fraction of its size. Any other is copied whole only if its mode cannot be resized."""
    scale = MAX_SIDE / max(image.size)
    image.draft("RGB", (max(1, round(image.width * scale)), max(1, round(image.height * scale))))
    if image.mode.startswith("I;16"):  # a plain conversion would clip it to white
        image = image.convert("I").point(lambda shade: shade / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    image.thumbnail((MAX_SIDE, MAX_SIDE))
    return ImageOps.exif_transpose(image)


def _on_white(image: Image.Image) -> Image.Image:
    sheet = Image.new("RGB", image.size, "white")
    sheet.paste(image, mask=image if image.mode == "RGBA" else None)
    return sheet


if __name__ == "__main__":
    main()

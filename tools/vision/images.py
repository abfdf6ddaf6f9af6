"""Any picture that a camera or a shop makes, as a small upright RGB image with no metadata."""

import subprocess
import sys
import threading
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from PIL import Image

from shopper.domain.errors import PhotoError
from shopper.tools.vision import decoder
from shopper.tools.vision.decoder import MAX_CAMERA_PIXELS, MAX_OTHER_PIXELS, MIN_SIDE

MAX_BYTES = 25_000_000
DECODED_AT_ONCE, MAX_DECODING_SECONDS = 2, 60

TOO_LARGE = (
    f"That photo is too large. I take up to {MAX_BYTES // 10**6} MB, and {MAX_CAMERA_PIXELS // 10**6} megapixels as "
    f"JPEG or {MAX_OTHER_PIXELS // 10**6} in most other formats, so please send a smaller copy."
)
TOO_SMALL = f"That photo is too small to make out. Each side needs at least {MIN_SIDE} pixels."
FORMATS = f"JPEG, PNG, WebP, AVIF, {'HEIC, ' if find_spec('pillow_heif') else ''}GIF, BMP and TIFF"
UNREADABLE = f"I can't read that photo. It may be damaged or cut short. I read {FORMATS}."

_PROBLEMS = {decoder.EXIT_TOO_LARGE: TOO_LARGE, decoder.EXIT_TOO_SMALL: TOO_SMALL}
_slots = threading.BoundedSemaphore(DECODED_AT_ONCE)


def file_bytes(path: Path) -> bytes:
    """At most one byte past the limit, which is enough for `decoded` to refuse it."""
    try:
        if not path.is_file():
            raise PhotoError(f"There is no photo at {path}.")
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise PhotoError(f"Cannot open {path}: {error.strerror}.") from error


def decoded(data: bytes) -> Image.Image:
    if len(data) > MAX_BYTES:
        raise PhotoError(TOO_LARGE)
    command = [sys.executable, "-P", decoder.__file__]  # -P, or the modules beside it would shadow others
    try:
        with _slots:
            done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_DECODING_SECONDS)
    except subprocess.TimeoutExpired as error:
        raise PhotoError(TOO_LARGE) from error
    except OSError as error:
        raise PhotoError(f"I can't open photos just now: {error.strerror}.") from error
    if done.returncode:
        raise PhotoError(_PROBLEMS.get(done.returncode, UNREADABLE))
    return Image.open(BytesIO(done.stdout), formats=["PPM"]).copy()


def as_jpeg(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=95, subsampling=0)
    return file.getvalue()

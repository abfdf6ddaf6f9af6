import struct
from io import BytesIO
from pathlib import Path
from typing import Any

import pytest
from PIL import ExifTags, Image
from support.caps import linux_only, run_capped
from vision.stand_in import picture

from shopper.domain.errors import PhotoError
from shopper.tools.vision.decoder import MAX_SIDE
from shopper.tools.vision.images import MAX_BYTES, as_jpeg, decoded


def saved(image: Image.Image, kind: str, **options: Any) -> bytes:
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF"])
def test_each_common_format_is_read(kind: str) -> None:
    assert decoded(picture("red", kind=kind)).getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=8)


def test_heic_is_read_with_the_extra() -> None:
    pytest.importorskip("pillow_heif").register_heif_opener()
    assert decoded(picture("red", kind="HEIF")).getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=8)


def test_a_rotated_photo_is_set_upright_and_loses_its_metadata() -> None:
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Ana Lind"})
    image = decoded(saved(Image.open(BytesIO(picture("red", "blue"))), "JPEG", exif=exif, comment="Ana Lind"))
    assert image.size == (48, 96) and image.getpixel((24, 9)) == pytest.approx((255, 0, 0), abs=8)
    assert b"Ana Lind" not in as_jpeg(image)


@pytest.mark.parametrize(("mode", "options"), [("RGBA", {}), ("LA", {}), ("P", {"transparency": 0})])
def test_what_is_transparent_becomes_white(mode: str, options: dict[str, int]) -> None:
    assert decoded(saved(Image.new(mode, (32, 32)), "PNG", **options)).getpixel((0, 0)) == (255, 255, 255)


def test_sixteen_bit_grey_keeps_its_shade() -> None:
    assert decoded(saved(Image.new("I;16", (32, 32), 0x8000), "PNG")).getpixel((0, 0)) == (128, 128, 128)


def test_a_large_photo_is_shrunk() -> None:
    assert decoded(saved(Image.new("CMYK", (4000, 2000)), "JPEG")).size == (MAX_SIDE, MAX_SIDE // 2)


@pytest.mark.parametrize("side", [5100, 8900, 10_000, 15_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side: int) -> None:
    with pytest.raises(PhotoError, match="80 megapixels"):
        decoded(saved(Image.new("1", (side, side)), "PNG")[:100])


@pytest.mark.parametrize(("size", "progressive"), [((8064, 6048), False), ((8192, 6144), True)])
def test_a_phones_largest_photos_are_read(size: tuple[int, int], progressive: bool) -> None:
    photo = saved(Image.new("RGB", size, "red"), "JPEG", progressive=progressive, subsampling=0)
    assert decoded(photo).getpixel((767, 575)) == pytest.approx((255, 0, 0), abs=8)


@linux_only
def test_a_small_file_of_many_pixels_costs_the_caller_no_memory(tmp_path: Path) -> None:
    Image.new("RGBA", (5000, 5000)).save(file := tmp_path / "blank.png", compress_level=1)
    setup = "from pathlib import Path; from shopper.tools.vision.images import decoded"
    work = f"print(decoded(Path({str(file)!r}).read_bytes()).size)"
    assert run_capped(setup, work, megabytes=60, seconds=10).strip() == "(768, 768)"


@linux_only
def test_memory_that_the_size_does_not_show_is_capped_too() -> None:
    """A progressive JPEG is held whole until its last scan: here, 630 MB."""
    small = saved(Image.new("CMYK", (64, 64)), "JPEG", progressive=True)
    with pytest.raises(PhotoError):
        decoded(small.replace(struct.pack(">BHH", 8, 64, 64), struct.pack(">BHH", 8, 8900, 8900), 1))


def test_too_many_bytes_are_refused() -> None:
    with pytest.raises(PhotoError, match="25 MB"):
        decoded(bytes(MAX_BYTES + 1))


def test_a_single_pixel_is_refused() -> None:
    with pytest.raises(PhotoError, match="too small"):
        decoded(saved(Image.new("RGB", (1, 1)), "PNG"))


@pytest.mark.parametrize(
    "data", [b"", b"<svg/>", picture("red", kind="EPS"), picture("red", "blue", kind="JPEG")[:-40]], ids=range(4)
)
def test_what_is_not_a_whole_photo_is_refused(data: bytes) -> None:
    with pytest.raises(PhotoError, match="can't read"):
        decoded(data)

"""The real model. It is a 1.5 GB download, so these run only with the extra and SHOPPER_TEST_SIGLIP=1."""

import os
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from support.chat import ids

from shopper import Assistant
from shopper.tools.settings import packaged
from shopper.tools.vision.images import as_jpeg, decoded

PICTURES = packaged("data/demo/pictures")
PRODUCTS = {"acorn-backpack": "Backpack", "barefield-shoes": "Running Shoes", "apex-bottle": "Water Bottle"}

pytestmark = pytest.mark.skipif(
    not (os.environ.get("SHOPPER_TEST_SIGLIP") and find_spec("torch")), reason="needs the extra and SHOPPER_TEST_SIGLIP"
)


def test_a_tilted_picture_finds_its_product(home: Path, tmp_path: Path) -> None:
    rows = [f"{name},{title},10,{PICTURES / name}.png" for name, title in PRODUCTS.items()]
    (tmp_path / "catalog.csv").write_text("\n".join(["id,title,price,image", *rows]))
    with Assistant(home) as assistant:
        assistant.import_catalog(tmp_path / "catalog.csv", currency="USD")
        for name in PRODUCTS:
            tilted = decoded((PICTURES / f"{name}.png").read_bytes()).rotate(15, fillcolor="grey")
            assert ids(assistant.send(image=as_jpeg(tilted)))[0] == name
        noise = BytesIO()
        Image.effect_noise((256, 256), 80).save(noise, "PNG")
        assert not assistant.send(image=noise.getvalue()).products


def test_a_model_that_cannot_be_loaded_is_said_so(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SHOPPER_PHOTO_MODEL", str(tmp_path))
    with Assistant() as assistant:
        assert "could not be loaded" in assistant.send(image=PICTURES / "apex-bottle.png").text

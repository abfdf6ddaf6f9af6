import threading
from collections.abc import Callable, Iterator, Sequence
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import pytest
from support.chat import ids
from vision.stand_in import CATALOG, ColorEmbedder, picture, write_catalog

from shopper import Assistant
from shopper.domain.errors import PhotoError
from shopper.tools.embeddings.encoder import Vectors
from shopper.tools.network.addresses import AddressGuard
from shopper.tools.vision import fetching, picture_index

Opener = Callable[..., Assistant]


class Pictures(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked: list[str] = []


class _Handler(BaseHTTPRequestHandler):
    server: Pictures

    def do_GET(self) -> None:
        self.server.asked.append(self.path)
        moved = {"/moved": "/yellow.png", "/loop": "/loop"}.get(self.path)
        self.send_response(302 if moved else 200 if self.path == "/yellow.png" else 404)
        self.send_header("Location", moved or "")
        self.end_headers()
        self.wfile.write(picture("yellow"))

    def log_message(self, format: str, *args: Any) -> None:
        pass


@pytest.fixture
def site() -> Iterator[Pictures]:
    with Pictures() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_an_import_makes_no_vectors_and_a_second_reuses_them(open_shop: Opener, color_embedder: ColorEmbedder) -> None:
    shop = open_shop()
    assert color_embedder.pictures_seen == 0
    shop.send(image=picture("red"))
    assert ids(open_shop().send(image=picture("blue")))[0] == "jacket"
    assert color_embedder.pictures_seen == len(CATALOG) + 2


def test_a_changed_picture_is_looked_at_after_the_next_import(shop: Assistant, tmp_path: Path) -> None:
    assert not shop.send(image=picture("yellow")).products
    (tmp_path / "parka.png").write_bytes(picture("yellow"))
    shop.import_catalog(tmp_path / "catalog.csv", currency="USD")
    assert ids(shop.send(image=picture("yellow")))[0] == "parka"


def test_a_product_whose_picture_is_missing_is_found_by_name(open_shop: Opener, tmp_path: Path) -> None:
    reply = open_shop(write_catalog(tmp_path, jacket="missing.png")).send(image=picture("blue"))
    assert ids(reply)[0] == "jacket" and "the picture of 1 product" in reply.text


def test_the_reply_says_while_work_goes_on(
    open_shop: Opener, color_embedder: ColorEmbedder, monkeypatch: pytest.MonkeyPatch
) -> None:
    allowed, texts = threading.Event(), color_embedder.texts

    def held_back(captions: Sequence[str]) -> Vectors:
        allowed.wait(60)
        return texts(captions)

    monkeypatch.setattr(color_embedder, "texts", held_back)
    text = open_shop(SHOPPER_PHOTO_WAIT="0").send(image=picture("red")).text
    allowed.set()
    assert "only 0 of the 6 products" in text and "again later" in text


def test_the_reply_says_when_a_catalog_is_past_the_limit(shop: Assistant, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(picture_index, "MAX_PRODUCTS", 4)
    reply = shop.send(image=picture("red"))
    assert ids(reply)[0] == "mug" and "only 4 of the 6 products" in reply.text and "again later" not in reply.text


def test_a_private_address_is_not_contacted(open_shop: Opener, tmp_path: Path, site: Pictures) -> None:
    shop = open_shop(write_catalog(tmp_path, parka=f"{site.url}/yellow.png"))
    assert not shop.send(image=picture("yellow")).products and not site.asked


def test_the_owner_can_allow_private_addresses(open_shop: Opener, tmp_path: Path, site: Pictures) -> None:
    shop = open_shop(write_catalog(tmp_path, parka=f"{site.url}/moved"), SHOPPER_PRIVATE_SITES=site.url)
    assert ids(shop.send(image=picture("yellow")))[0] == "parka"


@pytest.mark.parametrize(("path", "cause"), [("/loop", "redirects"), ("/gone", "404")])
def test_a_bad_link_is_given_up(site: Pictures, path: str, cause: str) -> None:
    with pytest.raises(PhotoError, match=cause):
        fetching.picture_bytes(site.url + path, AddressGuard().trusting([site.url]))


@pytest.mark.parametrize(("limit", "cause"), [("MAX_BYTES", "over"), ("MAX_SECONDS", "in time")])
def test_a_download_keeps_to_its_limits(
    site: Pictures, monkeypatch: pytest.MonkeyPatch, limit: str, cause: str
) -> None:
    monkeypatch.setattr(fetching, limit, 0)
    with pytest.raises(PhotoError, match=cause):
        fetching.picture_bytes(f"{site.url}/yellow.png", AddressGuard().trusting([site.url]))

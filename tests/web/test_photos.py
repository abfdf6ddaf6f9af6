"""Search by photo on the page and through the API."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.model_server import model_in_use
from vision.stand_in import CATALOG, ColorEmbedder, picture, write_catalog
from web.conftest import PATIENCE_SECONDS
from web.tab import Tab
from web.visitor import Visitor, encoded

from shopper import Assistant
from shopper.app.web.photos import prepare_photos
from shopper.tools.embeddings.encoder import Vectors
from shopper.tools.vision import embedder, picture_index

OpenTab = Callable[..., Tab]
Serve = Callable[..., str]

HAND_OVER = """([kind, bytes]) => {
  const files = new DataTransfer();
  files.items.add(new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }));
  const event = kind === "paste"
    ? new ClipboardEvent(kind, { clipboardData: files, bubbles: true })
    : new DragEvent(kind, { dataTransfer: files, bubbles: true, cancelable: true });
  document.getElementById("text").dispatchEvent(event);
}"""


class SlowEmbedder(ColorEmbedder):
    """It does one batch of products for each release of `batches`."""

    def __init__(self) -> None:
        super().__init__()
        self.batches, self.has_begun = threading.Semaphore(0), threading.Event()

    def texts(self, texts: Sequence[str]) -> Vectors:
        self.has_begun.set()
        self.batches.acquire(timeout=PATIENCE_SECONDS)
        return super().texts(texts)


@pytest.fixture
def slow_eyes(assistant: Assistant, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[SlowEmbedder]:
    stand_in = SlowEmbedder()
    monkeypatch.setattr(embedder, "is_installed", lambda name: True)
    monkeypatch.setattr(embedder, "load_embedder", lambda name: stand_in)
    assistant.import_catalog(write_catalog(tmp_path), currency="USD", force=True)
    yield stand_in
    stand_in.batches.release(len(CATALOG))


@pytest.fixture
def eyes(slow_eyes: SlowEmbedder) -> SlowEmbedder:
    slow_eyes.batches.release(2 * len(CATALOG))
    return slow_eyes


@pytest.fixture
def tab(eyes: SlowEmbedder, url: str, open_tab: OpenTab) -> Tab:
    return open_tab(url).ready()


def choose(tab: Tab, data: bytes, name: str = "a.png") -> None:
    with tab.page.expect_file_chooser() as chooser:
        tab.page.get_by_role("button", name="Search by photo").click()
    chooser.value.set_files({"name": name, "mimeType": "image/png", "buffer": data})


def attach(tab: Tab, data: bytes, name: str = "a.png") -> None:
    choose(tab, data, name)
    expect(tab.page.locator("#attached")).to_be_visible()


def test_a_photo_finds_its_product_and_survives_a_reload(tab: Tab) -> None:
    attach(tab, picture("red"))
    expect(tab.page.get_by_alt_text("The photo to send")).to_be_visible()
    tab.say("add this to my cart")
    tab.page.reload()
    expect(tab.latest.get_by_alt_text("Your photo")).to_have_js_property("naturalWidth", 48)
    expect(tab.latest.locator(".card").first).to_contain_text("Red Mug")
    expect(tab.page.locator("#count")).to_be_hidden()


@pytest.mark.parametrize("way", ["paste", "drop"])
def test_a_photo_can_be_pasted_or_dropped(tab: Tab, way: str) -> None:
    tab.page.evaluate(HAND_OVER, [way, list(picture("blue"))])
    expect(tab.page.get_by_alt_text("The photo to send")).to_be_visible()


def test_where_photos_are_off_the_page_takes_none(url: str, open_tab: OpenTab) -> None:
    tab = open_tab(url).ready()
    expect(tab.page.get_by_role("button", name="Search by photo")).to_have_count(0)
    for way in ("paste", "drop"):
        tab.page.evaluate(HAND_OVER, [way, list(picture("blue"))])
    tab.say("mugs")
    expect(tab.latest.locator(".card").first).to_be_visible()
    expect(tab.page.locator("#attached")).to_be_hidden()


def test_advice_on_installing_goes_to_the_log_and_not_to_the_shopper(
    ana: Visitor, caplog: pytest.LogCaptureFixture
) -> None:
    with caplog.at_level(logging.WARNING, "shopper.vision"):
        text = ana.turn(photo=encoded(picture("red")))["reply"]["text"]
    assert text == "Photo search is not turned on here, so please describe it in words."
    assert "pip install" in caplog.text
    assert "extra" not in ana.post(photo=encoded(b"no picture")).json()["detail"]


@pytest.mark.parametrize(
    ("setting", "model", "has_camera"),
    [("VISION", "sighted", True), ("SHOPPING", "gpt-4o", True), ("SHOPPING", "blind", False)],
)
def test_the_camera_shows_with_a_chat_model_that_sees(
    setting: str, model: str, has_camera: bool, monkeypatch: pytest.MonkeyPatch, request: pytest.FixtureRequest
) -> None:
    with model_in_use(monkeypatch):
        monkeypatch.setenv("SHOPPER_SHOPPING_MODEL", "blind")
        monkeypatch.setenv(f"SHOPPER_{setting}_MODEL", model)
        page = request.getfixturevalue("ana").call("GET", "/").text
    assert ("Search by photo" in page) == has_camera


def test_a_file_that_is_no_image_is_refused_at_once(tab: Tab) -> None:
    box = tab.page.get_by_label("Message")
    box.fill("mugs")
    choose(tab, b"%PDF-1.7 an invoice")
    expect(tab.page.locator("#problem")).to_contain_text("not a photo")
    expect(tab.page.locator("#attached")).to_be_hidden()
    expect(box).to_be_focused()
    box.press("Enter")
    expect(tab.latest).to_contain_text("Red Mug")


def test_a_photo_that_the_server_refuses_is_taken_off_and_the_words_stay(tab: Tab) -> None:
    attach(tab, picture("red", kind="TIFF")[:60], "<b>cut</b>.tiff")
    expect(tab.page.locator("#attached")).to_have_text("<b>cut</b>.tiff")
    tab.say("mugs")
    expect(tab.page.locator("#problem")).to_contain_text("can't read that photo")
    expect(tab.page.get_by_label("Message")).to_have_value("mugs")
    expect(tab.page.locator("#attached")).to_be_hidden()


def test_a_photo_that_only_the_server_reads_is_kept_through_a_lost_connection(tab: Tab) -> None:
    attach(tab, picture("blue", kind="TIFF"), "coat.tiff")
    tab.page.route("**/messages", lambda route: route.abort(), times=1)
    tab.say("under $100")
    expect(tab.page.get_by_label("Message")).to_have_value("under $100")
    tab.page.get_by_label("Message").press("Enter")
    expect(tab.latest.locator(".card").first).to_contain_text("Blue Jacket")


def test_another_shopper_gets_nothing_that_the_last_one_typed_or_sent(tab: Tab) -> None:
    box, held = tab.page.get_by_label("Message"), []
    tab.page.route("**/messages", lambda route: held.append(route), times=1)
    attach(tab, picture("red"))
    box.fill("sent")
    with tab.page.expect_request("**/messages"):
        box.press("Enter")
    attach(tab, picture("blue"))
    box.fill("typed")
    tab.page.evaluate("import('/static/chat.js').then((chat) => (chat.reset(), chat.load()))")
    with tab.page.expect_event("requestfailed"):
        held[0].abort()
    tab.ready()
    expect(box).to_have_value("")
    expect(tab.page.locator("#attached")).to_be_hidden()


def test_a_first_photo_says_what_it_waits_for_and_how_far_that_is(
    slow_eyes: SlowEmbedder, url: str, open_tab: OpenTab, monkeypatch: pytest.MonkeyPatch
) -> None:
    loaded = threading.Event()
    monkeypatch.setattr(embedder, "load_embedder", lambda name: loaded.wait(PATIENCE_SECONDS) and slow_eyes)
    monkeypatch.setattr(picture_index, "EMBED_BATCH_SIZE", 4)
    tab = open_tab(url).ready()
    attach(tab, picture("red"))
    tab.page.get_by_label("Message").press("Enter")
    progress = tab.page.locator("#progress")
    expect(progress).to_contain_text("Loading my photo model")
    loaded.set()
    expect(progress).to_contain_text("only once: 0 of 6")
    slow_eyes.batches.release()
    expect(progress).to_contain_text("only once: 4 of 6")
    slow_eyes.batches.release()
    expect(tab.latest.locator(".card").first).to_contain_text("Red Mug")


def test_the_server_starts_on_the_pictures_before_any_photo_and_again_after_an_import(
    eyes: SlowEmbedder, serve: Serve, assistant: Assistant, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(embedder, "is_on_disk", lambda name: True)
    serve()
    assert eyes.has_begun.wait(PATIENCE_SECONDS)
    assistant.services.photos._live_index().wait(PATIENCE_SECONDS)
    eyes.has_begun.clear()
    (tmp_path / "new.csv").write_text("id,title,price,image\ncup,Cup,5,mug.png")
    assistant.import_catalog(tmp_path / "new.csv", currency="USD", force=True)
    assert eyes.has_begun.wait(PATIENCE_SECONDS)


def test_getting_ready_downloads_no_model(
    eyes: SlowEmbedder, assistant: Assistant, monkeypatch: pytest.MonkeyPatch
) -> None:
    asked_for: list[str] = []
    monkeypatch.setattr(embedder, "load_embedder", asked_for.append)
    prepare_photos(assistant.services)
    assert asked_for == []

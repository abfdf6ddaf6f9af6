"""Models that are not on disk yet, from a hub on loopback that hangs, crawls or works."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import pytest
from huggingface_hub import constants, hf_hub_download
from support.chat import Chat, ids
from support.processes import PATIENCE_SECONDS, until
from support.shop import stock_the_shop
from vision.stand_in import ColorEmbedder

from shopper import Assistant
from shopper.domain.errors import PhotoError
from shopper.tools import downloads
from shopper.tools.downloads import Download
from shopper.tools.language import sentence_model
from shopper.tools.services import DOWNLOADING, REDUCED
from shopper.tools.settings import read_settings
from shopper.tools.vision import embedder

NEED = "something to keep my hands warm"
PIECE = 16_384


class Hub(ThreadingHTTPServer):
    """It answers nothing until `answers` is set, and sends a piece of a file every tenth of a second until `flows`."""

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), Files)
        self.files, self.answers, self.flows = files, threading.Event(), threading.Event()


class Files(BaseHTTPRequestHandler):
    server: Hub

    def do_HEAD(self) -> bytes:
        self.server.answers.wait()
        name = self.path.partition("/resolve/")[2].partition("/")[2]
        listing = ",".join(f'{{"type": "file", "path": "{one}", "size": 1, "oid": "a"}}' for one in self.server.files)
        content = self.server.files.get(name) or f"[{listing}]".encode()
        with suppress(OSError):
            self.send_response(200)
            for header in {
                "Content-Length": len(content),
                "ETag": f"{len(content):040}",
                "X-Repo-Commit": "a" * 40,
            }.items():
                self.send_header(*header)
            self.end_headers()
        return content

    def do_GET(self) -> None:
        content = self.do_HEAD()
        with suppress(OSError):
            for start in range(0, len(content), PIECE):
                self.server.flows.wait(0.1)
                self.wfile.write(content[start : start + PIECE])

    def log_message(self, *_: Any) -> None:
        pass


@pytest.fixture
def hub(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Hub]:
    """It has the real sentence model, and this process has none."""
    settings = read_settings()
    real = sentence_model.sentence_model(settings.sentence_model, settings.cache)
    files = {file: path.read_bytes() for file, path in zip(sentence_model.FILES, real._files(), strict=True)}
    with Hub(files) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setenv("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr("shopper.tools.services.sentence_model", sentence_model.SentenceModel)
        yield server
        server.answers.set()
        server.flows.set()
        server.shutdown()


@pytest.fixture
def chat(hub: Hub, home: Path) -> Iterator[Chat]:
    with Assistant(home) as assistant:
        stock_the_shop(assistant)
        yield Chat(assistant)


def test_replies_go_by_keywords_while_the_hub_hangs_or_crawls_and_by_the_model_once_it_has_come(
    hub: Hub, chat: Chat, caplog: pytest.LogCaptureFixture, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(downloads, "MAX_WAITED_SILENCE_SECONDS", 0.5)
    first = chat.say("do you have any mugs")
    assert "alder" in ids(first) and DOWNLOADING in first.text
    hub.answers.set()
    until(lambda: " of 23.0 MB" in caplog.text)
    assert "tundra" in ids(chat.say("do you have any gloves"))
    hub.flows.set()
    chat.assistant.services.sentence_model.wait()
    later = chat.on("another").say(NEED)
    assert "tundra" in ids(later) and "keywords" not in later.text


def test_a_quick_download_is_waited_for_so_that_a_script_gets_the_same_answers(
    hub: Hub, chat: Chat, monkeypatch: pytest.MonkeyPatch
) -> None:
    for module, limit in [(downloads, "MAX_WAITED_SILENCE_SECONDS"), (sentence_model, "MAX_WAIT_SECONDS")]:
        monkeypatch.setattr(module, limit, PATIENCE_SECONDS)  # on a busy computer nothing is quick
    hub.answers.set()
    hub.flows.set()
    reply = chat.say(NEED)
    assert "tundra" in ids(reply) and "keywords" not in reply.text


def test_a_silent_hub_is_given_up_and_tried_again_later(
    hub: Hub, chat: Chat, caplog: pytest.LogCaptureFixture, monkeypatch: pytest.MonkeyPatch
) -> None:
    model = chat.assistant.services.sentence_model
    with monkeypatch.context() as patch:
        patch.setattr(downloads, "MAX_SILENCE_SECONDS", 1)
        model.wait()
    assert "sent nothing" in caplog.text and REDUCED in chat.say("do you have any mugs").text
    hub.answers.set()
    hub.flows.set()
    monkeypatch.setattr(downloads, "RETRY_SECONDS", 0)
    model.wait()
    assert model.encoder()


def test_a_download_that_crawls_has_a_deadline_and_leaves_no_part_behind(
    hub: Hub, tmp_path: Path, caplog: pytest.LogCaptureFixture
) -> None:
    hub.answers.set()
    (download := Download("maker/model", sentence_model.FILES, max_seconds=3)).wait()
    assert download.has_failed and "took over" in caplog.text and not list(tmp_path.rglob("*.incomplete"))


def test_a_photo_is_answered_while_its_model_is_on_its_way(
    hub: Hub, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def from_the_cache(name: str) -> ColorEmbedder:
        hf_hub_download(name, "model.safetensors", local_files_only=True)
        return ColorEmbedder()

    hub.files = {"config.json": b"{}", "model.safetensors": bytes(10_000_000), "model.onnx": b"unused"}
    hub.answers.set()
    monkeypatch.setattr(embedder, "_loaded", from_the_cache)
    monkeypatch.setattr(embedder, "_downloads", {})
    monkeypatch.setattr(embedder, "MAX_WAIT_SECONDS", 20)
    with pytest.raises(PhotoError, match="still on its way"):
        embedder.load_embedder("maker/eyes")
    assert "MB" in embedder.download_progress("maker/eyes") and not embedder.is_on_disk("maker/eyes")
    hub.flows.set()
    embedder._downloads["maker/eyes"].wait()
    assert embedder.download_progress("maker/eyes") is None and embedder.is_on_disk("maker/eyes")
    assert isinstance(embedder.load_embedder("maker/eyes"), ColorEmbedder)
    assert sorted(path.name for path in tmp_path.glob("hub/*/snapshots/*/*")) == ["config.json", "model.safetensors"]

"""data/precomputed spares a new installation its training. It must be up to date, and serve its own model alone."""

import shutil
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download
from support.chat import Chat, ids
from support.shop import stock_the_shop

from shopper import Assistant
from shopper.tools.embeddings import disk_cache
from shopper.tools.language.classifier import Classifier, examples
from shopper.tools.language.sentence_model import FILES, sentence_model
from shopper.tools.settings import read_settings

STALE = "data/precomputed is out of date: run `make precompute`"
NEED = "something to keep my hands warm"


@pytest.fixture
def cache(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.setenv("SHOPPER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def large_arrays(folder: Path) -> list[str]:
    return sorted(path.name.partition("-")[0] for path in folder.glob("*") if path.stat().st_size > 100_000)


def ask(home: Path) -> list[str]:
    with Assistant(home) as assistant:
        stock_the_shop(assistant)
        return ids(Chat(assistant).say(NEED))


def test_a_first_answer_computes_nothing_large(home: Path, cache: Path) -> None:
    assert "tundra" in ask(home)
    assert large_arrays(cache) == [], STALE


def test_nor_does_an_answer_with_no_sentence_model(cache: Path) -> None:
    Classifier(None, cache)
    assert large_arrays(cache) == [], STALE


def test_the_shipped_files_are_few_and_small() -> None:
    sizes = [path.stat().st_size for path in disk_cache.PRECOMPUTED.iterdir()]
    assert len(sizes) == 4 and sum(sizes) < 4_000_000


@pytest.mark.slow
def test_the_shipped_weights_are_what_the_present_code_would_fit(
    cache: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    """A file's name covers the data and the constants, but not the code."""
    encoder = sentence_model(read_settings().sentence_model, cache).encoder()
    shipped = Classifier(encoder, cache)  # the encoder keeps the shipped vectors, which vary a little by processor
    monkeypatch.setattr(disk_cache, "PRECOMPUTED", tmp_path / "empty")
    fitted = Classifier(encoder, cache)
    assert "weights" in large_arrays(cache)
    for _, text in list(examples())[::100]:
        assert shipped.rank(text) == pytest.approx(fitted.rank(text), abs=0.01), STALE


@pytest.mark.slow
def test_another_sentence_model_gets_arrays_of_its_own(
    home: Path, cache: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    folder = tmp_path / "model"
    (folder / "onnx").mkdir(parents=True)
    for file in FILES:
        shutil.copy(hf_hub_download(read_settings().sentence_model, file, local_files_only=True), folder / file)
    with (folder / "tokenizer.json").open("a") as tokenizer:
        tokenizer.write("\n")
    monkeypatch.setenv("SHOPPER_SENTENCE_MODEL", str(folder))
    assert "tundra" in ask(home)
    assert large_arrays(cache) == ["vectors", "vectors", "weights"]

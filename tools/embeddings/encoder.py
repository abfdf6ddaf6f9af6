"""The sentence model: text in, unit vectors out."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from shopper.tools.embeddings.disk_cache import Vectors as Vectors
from shopper.tools.embeddings.disk_cache import cached_array

BATCH = 32
MAX_TOKENS = 128
MAX_RECENT = 20_000  # texts; 30 MB


class Encoder:
    def __init__(self, name: str, model: Path, tokenizer: Path, cache_folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # short texts gain nothing from more
        self._session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._tokenizer.enable_padding()
        self._cache_folder = cache_folder
        self.name_hash = hashlib.sha256(name.encode()).hexdigest()[:8]
        self.content_hashes = (_file_hash(model), _file_hash(tokenizer))
        self._recent: dict[str, Vectors] = {}
        self._constant: dict[tuple[str, ...], Vectors] = {}

    def encode(self, texts: Sequence[str]) -> Vectors:
        return np.concatenate([self._batch(texts[start : start + BATCH]) for start in range(0, len(texts), BATCH)])

    def encode_once(self, texts: Sequence[str]) -> Vectors:
        """For texts that are the same at each start."""
        key = tuple(texts)
        if key not in self._constant:
            inputs = (self.content_hashes, MAX_TOKENS, key)
            stored = cached_array(self._cache_folder, "vectors", inputs, lambda: _as_int8(self.encode_by_length(texts)))
            self._constant[key] = _unit_length(stored)
        return self._constant[key]

    def encode_recent(self, texts: Sequence[str]) -> Vectors:
        """For a listing's passages, which one conversation meets again and again."""
        if len(self._recent) >= MAX_RECENT:
            self._recent = {}
        known = self._recent  # another thread may replace it meanwhile
        for text in texts:
            # One at a time: a quantized model's vector depends on the rest of its batch, and this cache is shared.
            if text not in known:
                known[text] = self._batch([text])[0]
        return np.stack([known[text] for text in texts])

    def encode_by_length(self, texts: Sequence[str]) -> Vectors:
        """Texts of similar length share a batch, so that little of it is padding."""
        order = np.argsort([len(text) for text in texts], kind="stable")
        return self.encode([texts[place] for place in order])[np.argsort(order)]

    def _batch(self, texts: Sequence[str]) -> Vectors:
        encoded = self._tokenizer.encode_batch(list(texts))
        ids = np.array([one.ids for one in encoded], dtype=np.int64)
        mask = np.array([one.attention_mask for one in encoded], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, {given.name: inputs[given.name] for given in self._session.get_inputs()})[0]
        return _unit_length((states * mask[:, :, None]).sum(axis=1))


def _unit_length(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), dtype=np.float32)


def _as_int8(vectors: Vectors) -> NDArray[np.int8]:
    """A quarter of the size. It keeps each vector's direction, to about 0.001 of a cosine."""
    return np.asarray(np.round(vectors / np.abs(vectors).max() * 127), dtype=np.int8)


def _file_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()

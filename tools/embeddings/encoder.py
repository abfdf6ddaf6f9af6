"""The sentence model: text in, unit vectors out."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from shopper.tools.embeddings.disk_cache import Vectors as Vectors
from shopper.tools.embeddings.disk_cache import kept

BATCH = 32
MAX_TOKENS = 128
REMEMBERED = 20_000  # texts; 30 MB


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
        self.name, self._cache_folder = name, cache_folder
        self.digest = hashlib.sha256(name.encode()).hexdigest()[:8]
        self._recent: dict[str, Vectors] = {}
        self._kept: dict[tuple[str, ...], Vectors] = {}

    def encode(self, texts: Sequence[str]) -> Vectors:
        return np.concatenate([self._batch(texts[start : start + BATCH]) for start in range(0, len(texts), BATCH)])

    def encode_once(self, texts: Sequence[str]) -> Vectors:
        """For texts that are the same at each start."""
        if (key := tuple(texts)) not in self._kept:
            self._kept[key] = kept(self._cache_folder, (self.name, key), lambda: self.encode_by_length(texts))
        return self._kept[key]

    def encode_recent(self, texts: Sequence[str]) -> Vectors:
        """For a listing's passages, which one conversation meets again and again."""
        known = self._recent = self._recent if len(self._recent) < REMEMBERED else {}
        if fresh := [text for text in dict.fromkeys(texts) if text not in known]:
            known.update(zip(fresh, self.encode_by_length(fresh), strict=True))
        return np.stack([known[text] for text in texts])

    def encode_by_length(self, texts: Sequence[str]) -> Vectors:
        """Texts of like length share a batch, so that little of it is padding."""
        order = np.argsort([len(text) for text in texts], kind="stable")
        return self.encode([texts[place] for place in order])[np.argsort(order)]

    def _batch(self, texts: Sequence[str]) -> Vectors:
        encoded = self._tokenizer.encode_batch(list(texts))
        ids = np.array([one.ids for one in encoded], dtype=np.int64)
        mask = np.array([one.attention_mask for one in encoded], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, {given.name: inputs[given.name] for given in self._session.get_inputs()})[0]
        summed = (states * mask[:, :, None]).sum(axis=1)
        return np.asarray(summed / np.linalg.norm(summed, axis=1, keepdims=True), dtype=np.float32)

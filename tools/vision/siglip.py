"""SigLIP through transformers. This is the only module that needs the vision extra."""

import threading
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
import transformers
from PIL import Image

from shopper.tools.embeddings.encoder import Vectors

TOKENS = 64  # it was trained on lower-case text, padded to this length


class Siglip:
    def __init__(self, name: str) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self.name = name
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._model = _pretrained(transformers.AutoModel, name)
        if self._model.config.model_type != "siglip":
            raise ValueError("it is not a SigLIP model of fixed resolution")
        self._model.to(self._device).eval()
        self._tokenizer = _pretrained(transformers.AutoTokenizer, name)
        self._tokenizing = threading.Lock()

    def images(self, images: Sequence[Image.Image]) -> Vectors:
        side = self._model.config.vision_config.image_size
        pixels = np.stack([np.asarray(image.resize((side, side)), dtype=np.float32) for image in images])
        return self._run(self._model.vision_model, torch.from_numpy(pixels / 127.5 - 1).permute(0, 3, 1, 2))

    def texts(self, texts: Sequence[str]) -> Vectors:
        with self._tokenizing:
            lowered = [text.lower() for text in texts]
            ids = self._tokenizer(lowered, padding="max_length", max_length=TOKENS, truncation=True).input_ids
        return self._run(self._model.text_model, torch.tensor(ids))

    def _run(self, tower: Any, batch: Any) -> Vectors:
        with torch.inference_mode():
            pooled = tower(batch.to(self._device)).pooler_output.float()
            return np.asarray(torch.nn.functional.normalize(pooled, dim=-1).cpu().numpy(), dtype=np.float32)


def _pretrained(loader: Any, name: str) -> Any:
    return loader.from_pretrained(name, local_files_only=True, trust_remote_code=False)

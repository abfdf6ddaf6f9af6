"""How much each product looks like a photo.

The weights and thresholds were chosen for the default checkpoint, on half of 324 Grocery Store Dataset photos.
"""

import threading
from typing import NamedTuple

import numpy as np

from shopper.tools.embeddings.encoder import Vectors
from shopper.tools.vision.product_vectors import ProductVectors

CAPTION_WEIGHT = 2.0
BIAS_WEIGHT = 0.5
# For a product with no picture, the picture's score is estimated from the caption's by this linear fit.
PICTURE_AT_ZERO, PICTURE_PER_CAPTION = 0.48, 1.64
SURE, NEAR = 0.98, 0.80
NEAR_BY_CAPTION = 0.10  # a drawing or a packshot may look unlike a photo of the same thing


class Likeness(NamedTuple):
    row: int
    score: float  # orders the products
    sure: bool
    near: bool


class VectorTable:
    """One thread fills it while others read it."""

    def __init__(self, size: int) -> None:
        self._filled, self._pictured = np.zeros(size, bool), np.zeros(size, bool)
        self._captions = self._pictures = np.zeros((size, 0), np.float32)
        self._with_itself = np.zeros(size, np.float32)
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return int(self._filled.sum())

    def put(self, row: int, vectors: ProductVectors) -> None:
        with self._lock:
            if not self._captions.size:
                shape = len(self._filled), len(vectors.caption)
                self._captions, self._pictures = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
            self._captions[row], self._filled[row] = vectors.caption, True
            if vectors.picture is not None:
                self._pictures[row], self._pictured[row] = vectors.picture, True
                self._with_itself[row] = 1 + CAPTION_WEIGHT * vectors.picture @ vectors.caption

    def nearest(self, photo: Vectors, most: int) -> list[Likeness]:
        with self._lock:
            if not self._filled.any():
                return []
            plain, by_caption = self._against(photo)
            scores = np.where(self._filled, plain - BIAS_WEIGHT * self._bias(), -np.inf)
            rows = np.argsort(-scores, kind="stable")[: min(most, len(self))]
        near = (plain >= NEAR) | (by_caption >= NEAR_BY_CAPTION)
        return [Likeness(int(row), float(scores[row]), bool(plain[row] >= SURE), bool(near[row])) for row in rows]

    def _against(self, photo: Vectors) -> tuple[Vectors, Vectors]:
        """Each product's score, and its likeness by caption alone."""
        by_caption = self._captions @ photo
        stand_in = PICTURE_AT_ZERO + PICTURE_PER_CAPTION * by_caption
        by_picture = np.where(self._pictured, self._pictures @ photo, stand_in)
        return np.asarray(by_picture + CAPTION_WEIGHT * by_caption, np.float32), by_caption

    def _bias(self) -> Vectors:
        """Some products score well against any photo. This is each one's mean score against the others' pictures."""
        count = int(self._pictured.sum())
        if count < 2:
            return np.zeros_like(self._with_itself)
        against_all, _ = self._against(self._pictures.sum(axis=0) / count)
        against_others = (against_all * count - self._with_itself) / (count - 1)
        return np.asarray(np.where(self._pictured, against_others, against_all), np.float32)

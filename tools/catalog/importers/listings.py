"""Turns drafts into listings, or into rejections that name the line and the cause."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path

from shopper.domain.imports import Rejected
from shopper.domain.products import Listing, Variant
from shopper.tools.catalog.importers.amounts import count
from shopper.tools.catalog.importers.cells import category, picture, split, stars, web_link
from shopper.tools.catalog.importers.facts import fact_lines
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.prices import Prices
from shopper.tools.catalog.importers.rows import ListingDraft, Row, first_cells
from shopper.tools.catalog.importers.text import one_line, prose
from shopper.tools.catalog.importers.variants import read_variants

_STOCK_FIELDS = frozenset(["stock", "availability", "sold_out"])


@dataclass
class ListingBuilder:
    folder: Path
    prices: Prices
    notes: Notes
    has_seen_stock: bool = False
    _lines: dict[str, int] = field(default_factory=dict)

    def listings(self, drafts: Iterable[ListingDraft]) -> Iterator[Listing | Rejected]:
        """One bad row leaves its whole product out: with only some variants it would show a wrong lowest price."""
        for draft in drafts:
            cells = first_cells(draft.facts)
            title = one_line(cells.get("title", ""))
            variants, rejected = self._variants(draft, title, cells)
            if rejected:
                yield from (_with_title(rejection, title, draft) for rejection in rejected)
            else:
                self._lines[draft.id] = draft.facts[0].line
                yield self._listing(draft, title, cells, variants)

    def _variants(self, draft: ListingDraft, title: str, cells: dict[str, str]) -> tuple[list[Variant], list[Rejected]]:
        if cause := self._fault(draft, title):
            causes = {row.line: row.fault or cause for row in draft.variants or draft.facts[:1]}
            return [], [Rejected(line=line, cause=cause) for line, cause in causes.items()]
        if not self.has_seen_stock:
            self.has_seen_stock = any(row.cells.get(name) for row in draft.variants for name in _STOCK_FIELDS)
        # If pictures differ, every variant records its own, or one with the product's would show another's.
        pictures_differ = any(
            row.cells.get("variant_image") not in (None, cells.get("image")) for row in draft.variants
        )
        return read_variants(draft.variants, self.prices, partial(self._own_picture, pictures_differ), self.notes)

    def _own_picture(self, pictures_differ: bool, variant: Row) -> str | None:
        text = variant.cells.get("variant_image")
        return picture(text, self.folder) if text and pictures_differ else None

    def _fault(self, draft: ListingDraft, title: str) -> str | None:
        if not title:
            return "no title"
        if not draft.id:
            return "no id"
        if draft.id in self._lines:
            return f"the same id as line {self._lines[draft.id]}"
        if draft.external and not web_link(draft.facts[0].cells.get("url", "")):
            return "an external product with no link"
        return None if draft.variants else "no price"

    def _listing(self, draft: ListingDraft, title: str, cells: dict[str, str], variants: list[Variant]) -> Listing:
        description, points = _description(cells)
        features = [*_features(cells["features"]), *points] if "features" in cells else points
        return Listing(
            id=draft.id,
            title=title,
            description=description,
            features=tuple(dict.fromkeys([*features, *fact_lines(draft.facts)])),
            category=category(cells.get("category", "")) or category(cells.get("taxonomy", "")),
            brand=_words(cells.get("brand", "")),
            material=_words(cells.get("material", "")),
            warranty=_words(cells.get("warranty", "")),
            tags=_tags(cells),
            certifications=split(cells.get("certifications", ""), ",;|"),
            url=self._url(cells.get("url")),
            image=self._image(cells.get("image")) or next((one.image for one in variants if one.image), None),
            rating=self._rating(cells.get("rating")),
            review_count=count(cells["review_count"]) if "review_count" in cells else None,
            variants=tuple(variants),
            external=draft.external,
        )

    def _url(self, text: str | None) -> str | None:
        link = web_link(text) if text else None
        if text and not link:
            self.notes.count("Links left out because they do not start with http:// or https://")
        return link

    def _image(self, text: str | None) -> str | None:
        image = picture(text, self.folder) if text else None
        if text and not image:
            self.notes.count("Images left out because they are neither a web address nor a path from the file's folder")
        return image

    def _rating(self, text: str | None) -> float | None:
        rating = stars(text) if text else None
        if text and not rating and text.strip("0.,"):
            self.notes.count("Ratings left out because they are not a number out of 5")
        return rating


def _with_title(rejection: Rejected, title: str, draft: ListingDraft) -> Rejected:
    """Names the product, since a spreadsheet's row numbers are not the file's lines and JSON may be one line."""
    cause = f"{rejection.cause} ({title[:40].strip()})" if title else rejection.cause
    return rejection.replace(cause=cause, product_line=draft.facts[0].line)


def _tags(cells: dict[str, str]) -> tuple[str, ...]:
    tags = split(cells.get("tags", ""), ",;|")
    if "category" in cells and (path := category(cells.get("taxonomy", ""))):
        return tuple(dict.fromkeys([*tags, path.rpartition(" > ")[2]]))
    return tags


@lru_cache(maxsize=20_000)
def _words(text: str) -> str | None:
    return ", ".join(split(text, "\n")) or None


def _description(cells: dict[str, str]) -> tuple[str, list[str]]:
    text, points = prose(cells.get("description", ""))
    if "summary" not in cells:
        return text, points
    summary, first_points = prose(cells["summary"])
    return (text if summary in text else f"{summary}\n{text}".strip()), first_points + points


def _features(text: str) -> tuple[str, ...]:
    return split(text if text.startswith("[") else prose(text)[0], "|\n")

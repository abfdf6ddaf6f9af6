"""Reviews from a second file."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from statistics import fmean

from shopper.domain.errors import CatalogError
from shopper.domain.imports import Rejected
from shopper.domain.products import Listing, Review
from shopper.tools.catalog.importers.cells import stars
from shopper.tools.catalog.importers.columns import count_known, listed, match_columns
from shopper.tools.catalog.importers.files import open_table
from shopper.tools.catalog.importers.notes import Notes
from shopper.tools.catalog.importers.rows import Row, Sheet
from shopper.tools.catalog.importers.text import prose

_LINES_NAMED = 5


def read_reviews(path: Path, notes: Notes) -> dict[str, list[Review]]:
    reviews: dict[str, list[Review]] = {}
    faults = []
    for row in _sheet(path).rows():
        if fault := _fault(row):
            faults.append(f"line {row.line}: {fault}")
        else:
            text = prose(row.cells.get("text") or row.cells.get("title", ""))[0]
            review = Review(text=text, rating=stars(row.cells.get("rating", "")))
            reviews.setdefault(row.cells["id"], []).append(review)
    if faults:
        notes.say(f"Reviews skipped in {path.name}: {len(faults):,} ({'; '.join(faults[:_LINES_NAMED])}).")
    return reviews


def _sheet(path: Path) -> Sheet:
    table = open_table(path, partial(count_known, sections=("reviews",), chosen={}))
    positions = match_columns(table.header, "reviews", {})
    if "id" not in positions or not positions.keys() & {"rating", "text"}:
        raise CatalogError(
            f"{path.name} needs the columns product_id, rating and text. Its columns are: {listed(table.header)}."
        )
    return Sheet(table, positions)


def _fault(row: Row) -> str | None:
    rating = row.cells.get("rating", "")
    if row.fault or "id" not in row.cells:
        return row.fault or "no product id"
    if rating.strip("0.,") and stars(rating) is None:
        return f'the rating "{rating[:20]}" is not a number out of 5'
    return None if stars(rating) or row.cells.keys() & {"text", "title"} else "no rating and no text"


def with_reviews(
    items: Iterable[Listing | Rejected], reviews: dict[str, list[Review]], notes: Notes
) -> Iterator[Listing | Rejected]:
    for item in items:
        yield _reviewed(item, reviews.pop(item.id)) if isinstance(item, Listing) and item.id in reviews else item
    if reviews:
        total = sum(map(len, reviews.values()))
        notes.say(f'Reviews of products that were not imported, such as "{next(iter(reviews))}": {total:,}.')


def _reviewed(listing: Listing, reviews: list[Review]) -> Listing:
    ratings = [review.rating for review in reviews if review.rating]
    return listing.replace(
        reviews=tuple(review for review in reviews if review.text),
        rating=listing.rating or (round(fmean(ratings), 2) if ratings else None),
        review_count=listing.review_count or len(reviews),
    )

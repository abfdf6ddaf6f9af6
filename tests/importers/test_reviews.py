from pathlib import Path

import pytest
from importers.outcome import Read

from shopper.domain.errors import CatalogError

CATALOG = "id,title,price,rating,review_count\n1,Mug,5,,\n2,Pan,6,3.9,120\n"


def test_reviews_give_a_rating_only_where_the_catalog_has_none(read: Read, tmp_path: Path) -> None:
    reviews = tmp_path / "reviews.csv"
    reviews.write_text("ID;Product ID;Stars;Comment\n7;1;5;<p>Great</p>\n8;1;4;\n9;2;1;Bent\n")
    mug, pan = read(CATALOG, reviews=reviews).listings.values()
    assert (mug.rating, mug.review_count, [review.text for review in mug.reviews]) == (4.5, 2, ["Great"])
    assert (pan.rating, pan.review_count, len(pan.reviews)) == (3.9, 120, 1)


def test_bad_and_stray_reviews_are_noted(read: Read, tmp_path: Path) -> None:
    reviews = tmp_path / "reviews.csv"
    reviews.write_text("product_id,rating,text\n1,11,Wow\nghost,5,Fine\n")
    notes = read(CATALOG, reviews=reviews).notes
    assert "line 2" in notes
    assert "ghost" in notes


def test_a_file_that_holds_no_reviews_is_refused(read: Read, tmp_path: Path) -> None:
    reviews = tmp_path / "reviews.csv"
    reviews.write_text("a,b\n1,2\n")
    with pytest.raises(CatalogError, match="product_id, rating and text"):
        read(CATALOG, reviews=reviews)

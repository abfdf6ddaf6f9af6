import io
import json
import zipfile
from datetime import datetime

import openpyxl
import pytest
from importers.outcome import Read

from shopper.domain.errors import CatalogError
from shopper.tools.catalog.importers import workbooks


def _workbook() -> bytes:
    book = openpyxl.Workbook()
    book.worksheets[0].append(["Read me first"])
    sheet = book.create_sheet("Products")
    for row in (
        ["Price list"],
        [],
        [None, "SKU", "Name", "Price", "Sale price", "Sale end", "In stock"],
        [None, 42, "Mug", 0.1 + 0.2, None, None, False],
        [None, 43, "Pan", 20, 15, datetime(2099, 1, 1), True],
        [None, 44, "Pot", "=1+1"],
    ):
        sheet.append(row)
    sheet["B4"].number_format = "00000"
    sheet["D5"].number_format = "#,##0.00 [$€-407]"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_workbook_is_read_from_the_sheet_that_holds_the_products(read: Read) -> None:
    outcome = read(_workbook(), "list.xlsx", currency="USD")
    assert outcome.prices == {"00042": ["$0.30"], "43": ["€15.00"]}
    assert not outcome.listings["00042"].for_sale
    assert list(outcome.rejected) == [6]
    assert '"Products"' in outcome.notes


def test_a_workbook_that_unpacks_past_the_limit_is_refused(read: Read, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(workbooks, "MAX_UNPACKED_MEGABYTES", 0)
    with pytest.raises(CatalogError, match="unpacks"):
        read(_workbook())


def test_a_workbook_with_entities_is_refused(read: Read) -> None:
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(_workbook())) as source, zipfile.ZipFile(changed, "w") as target:
        for name in source.namelist():
            doctype = b'<!DOCTYPE w [<!ENTITY a "b">]>' if name.endswith("sheet2.xml") else b""
            target.writestr(name, source.read(name).replace(b"<worksheet", doctype + b"<worksheet"))
    with pytest.raises(CatalogError):
        read(changed.getvalue())


def test_nested_json_is_read_by_its_paths(read: Read) -> None:
    product = {
        "id": 1,
        "title": "Mug",
        "price": {"amount": 5, "currency": "EUR"},
        "brand": {"name": "Acme"},
        "categories": ["Home", "Cups"],
        "images": [{"url": "https://example.com/1.jpg"}],
    }
    mug = read(json.dumps(product), "one.jsonl").only
    assert (mug.currency, mug.brand, mug.category) == ("EUR", "Acme", "Home > Cups")
    assert mug.image == "https://example.com/1.jpg"


def test_nested_variants_inherit_from_their_product(read: Read) -> None:
    variants = [{"id": 7, "options": {"Fit": "Slim"}}, {"id": 8, "options": {"Fit": "Wide"}, "price": 6}]
    assert read(json.dumps([{"id": 1, "title": "Tee", "price": 5, "variants": variants}])).prices == {
        "1": ["$5.00", "$6.00"]
    }


def test_a_bad_json_line_is_rejected_alone(read: Read) -> None:
    outcome = read('{"id":1,"title":"A","price":5}\n{"id":2,\n[3]\n{"id":4,"title":"D","price":5}\n', "list.jsonl")
    assert (list(outcome.listings), list(outcome.rejected)) == (["1", "4"], [2, 3])


def test_a_rejection_in_json_names_the_line_where_its_object_starts(read: Read) -> None:
    assert list(read('[\n{"id":1,"title":"A",\n"price":5},\n{"id":2,"title":"B"}\n]').rejected) == [4]


def test_half_a_character_in_a_json_key_or_value_is_replaced(read: Read) -> None:
    listing = read(r'[{"id": 1, "title": "Mug \ud83d", "price": 5, "Glaze \ud83d": "matte"}]').only
    assert (listing.title, listing.features) == ("Mug ?", ("Glaze ?: matte",))

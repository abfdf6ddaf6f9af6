from pathlib import Path

import pytest
from importers.outcome import Read

from shopper.domain.errors import CatalogError
from shopper.tools.catalog.importers import files, read_catalog

TABLE = 'id,title,price\n1,"Café mug, blue",12.50\n2,Pan,30\n'
FORMS: dict[str, str | bytes] = {
    "windows line ends": TABLE.replace("\n", "\r\n"),
    "old mac line ends": TABLE.replace("\n", "\r"),
    "byte order mark": TABLE.encode("utf-8-sig"),
    "utf-16": TABLE.encode("utf-16"),
    "windows-1252": TABLE.encode("cp1252"),
    "semicolons": "sep=;\nID;TITLE;Price\n1;Café mug, blue;12,50\n2;Pan;30\n",
    "tabs": "id\ttitle\tprice\n1\tCafé mug, blue\t12.50\n2\tPan\t30",
    "title rows": "Price list, spring\n\n" + TABLE,
    "empty rows": TABLE.replace("\n2", "\n,,\n\n2") + ",,\n",
    "repeated header": TABLE.replace("\n2", "\nid,title,price\n2"),
    "spaces": 'id , title , price\n1 , "Café mug, blue" , 12.50\n2 , Pan , 30\n',
    "trailing separators": 'id,title,price\n1,"Café mug, blue",12.50,\n2,Pan,30,\n',
    "ids from a data frame": TABLE.replace("\n1,", "\n1.0,"),
    "german": "Artikelnummer;Bezeichnung;Preis\n1;Café mug, blue;12,50\n2;Pan;30\n",
    "json lines": '{"id":1,"name":"Café mug, blue","price":12.5}\n\n{"Price":"30","id":2,"name":"Pan"}\n',
    "json": '{"items":[{"id":1,"name":"Café mug, blue","price":12.5},{"id":2,"name":"Pan","price":30}]}',
}


@pytest.mark.parametrize("form", FORMS)
def test_a_table_reads_the_same_however_it_was_saved(read: Read, form: str) -> None:
    assert read(FORMS[form]).listings == read(TABLE).listings


def test_utf_8_is_never_taken_for_another_encoding(read: Read) -> None:
    assert read("id,title,price\n1,瑰简盯抖 é,5\n").only.title == "瑰简盯抖 é"


def test_a_rejection_names_the_line_of_the_file(read: Read) -> None:
    outcome = read('Our list\nid,title,price,description\n1,Mug,5,"two\nlines"\n\n2,Pan,,\n3,,4,\n,Pot,4,\n')
    assert outcome.rejected == {6: "no price (Pan)", 7: "no title", 8: "no id (Pot)"}


def test_an_unquoted_decimal_comma_is_rejected_and_not_cut(read: Read) -> None:
    outcome = read("id,title,price,note\n1,Mug,5,\n2,Pan,139,99,\n3,Pot,6,\n")
    assert list(outcome.listings) == ["1", "3"]
    assert "5 cells under 4 columns" in outcome.rejected[3]


def test_a_stray_quotation_mark_costs_only_its_row(read: Read) -> None:
    outcome = read('id,title,price\n1,"Mug, blue,5\n2,12" pan,6\n3,Pot,7\n')
    assert [listing.title for listing in outcome.listings.values()] == ['12" pan', "Pot"]
    assert "quotation mark" in outcome.rejected[2]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "has no products"),
        ("id,title,price\n", "has no products"),
        ("id,title,cost\n1,Mug,5\n", "--column price=COLUMN.*id, title, cost"),
        (b"\xd0\xcf\x11\xe0 old", "Save it as xlsx"),
        (b"\x1f\x8b packed", "Unpack"),
        (b"PK\x03\x04 broken", "not an xlsx workbook"),
        (bytes(range(256)), "not text"),
        ('[{"title": "Mug", "price": 5},', "not valid JSON"),
        ("<html><body>Log in</body></html>", "Google Merchant feed"),
    ],
)
def test_an_unreadable_file_is_refused_with_its_cause(read: Read, content: str | bytes, cause: str) -> None:
    with pytest.raises(CatalogError, match=cause):
        read(content)


def test_a_missing_file_is_refused(tmp_path: Path) -> None:
    with pytest.raises(CatalogError, match="Check the path"):
        read_catalog(tmp_path / "none.csv")


def test_a_file_over_the_limit_is_refused(tmp_path: Path) -> None:
    path = tmp_path / "feed.xml"
    with path.open("wb") as file:
        file.write(b"<rss>")
        file.truncate(files.MAX_MEGABYTES["XML"] * 10**6 + 1)
    with pytest.raises(CatalogError, match="limit of 250 MB"):
        read_catalog(path)

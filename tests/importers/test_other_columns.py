"""The columns of a table that hold none of our fields."""

import pytest
from importers.outcome import Read

from shopper.domain.errors import CatalogError


def with_column(read: Read, name: str, value: str = "12", **settings):
    return read(f'id,title,price,{name}\n1,Mug,5,"{value}"\n', **settings)


@pytest.mark.parametrize(
    ("name", "value", "fact"),
    [
        ("Country of origin", "Portugal", "Country of origin: Portugal"),
        ("screen_size", "13 in", "Screen size: 13 in"),
        ("Weight (kg)", "0.4", "Weight: 0.4 kg"),
        ("capacity_ml", "350", "Capacity: 350 ml"),
        ("Tasting notes", "Plum, cocoa", "Tasting notes: Plum, cocoa"),
        ("Net weight", "250 g", "Net weight: 250 g"),
        ("Waterproof", "TRUE", "Waterproof: yes"),
        ("Waterproof", "no", "Not waterproof"),
        ("contains_nuts", "false", "No nuts"),
    ],
)
def test_a_column_that_describes_the_product_is_a_fact(read: Read, name, value, fact) -> None:
    assert with_column(read, name, value).only.features == (fact,)


@pytest.mark.parametrize(
    "name",
    ["Cost", "unit_cost", "WholesalePrice", "costprice", "Einkaufspreis", "Margin %", "Supplier", "supplier2", "Notes",
     "Internal notes", "Bin location", "warehouse_id", "Units sold", "created_at", "Unnamed: 0", "Staff comments"],
)  # fmt: skip
def test_a_private_column_is_named_to_the_owner_and_never_shown(read: Read, name) -> None:
    outcome = with_column(read, name, "hush")
    assert "hush" not in outcome.only.model_dump_json()
    assert name in outcome.notes


@pytest.mark.parametrize("value", ["https://a.example/x", "jo@a.example", "$3.10", "{'a': 1}", "0", "x" * 600])
def test_a_value_that_is_not_for_reading_is_no_fact(read: Read, value) -> None:
    assert with_column(read, "Extra", value).only.features == ()


@pytest.mark.parametrize(
    ("name", "kind"),
    [("Member price", "price"), ("Discount %", "price"), ("Qty (shop)", "stock figure"), ("is_live", "status"),
     ("Customer score", "rating")],
)  # fmt: skip
def test_an_unread_column_that_looks_like_a_field_is_named(read: Read, name, kind) -> None:
    outcome = with_column(read, name)
    assert f"looks like a {kind}: {name}." in outcome.notes
    assert outcome.only.features == ()


def test_the_owner_can_show_or_hide_a_column(read: Read) -> None:
    assert with_column(read, "Notes", "Oak", columns={"fact:Wood": "Notes"}).only.features == ("Wood: Oak",)
    assert with_column(read, "Wood", "Oak", columns={"fact:Wood": ""}).only.features == ()
    assert with_column(read, "Maker", "Fenn", columns={"brand": ""}).only.features == ()


def test_a_fact_that_differs_between_variants_gives_each_value(read: Read) -> None:
    outcome = read("id,title,size,price,Weight (g)\n1,Tee,S,5,120\n1,Tee,L,5,150\n")
    assert outcome.only.features == ("Weight: 120 / 150 g",)


@pytest.mark.parametrize("columns", [{}, {"price": "gross"}, {"prize": "title"}])
def test_an_error_about_a_wide_file_stays_short(read: Read, columns) -> None:
    names = [f"attribute_number_{n}" for n in range(100)]
    with pytest.raises(CatalogError) as refusal:
        read(f"title,{','.join(names)},gross amount\nMug{',1' * 101}\n", columns=columns)
    assert len(str(refusal.value)) < 400
    assert columns or "gross amount" in str(refusal.value)

"""Shop platforms' exports, as the files in data/platforms describe them."""

import re
from functools import cache
from typing import Annotated

import yaml
from pydantic import BeforeValidator, ConfigDict, field_validator

from shopper.domain.base import Frozen
from shopper.tools.settings import packaged

MAX_OPTIONS = 6

Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda text: re.compile(text, re.IGNORECASE | re.DOTALL))]
Condition = dict[str, Pattern]  # each field's whole cell must match; a missing cell is empty


class Rule(Frozen):
    """One change to a row."""

    model_config = ConfigDict(extra="forbid")

    when: Condition = {}
    unless: Condition = {}
    if_every_row: list[Condition] = []  # the rule holds only in a file whose rows each meet one of these
    set: dict[str, str] = {}  # "{sku}" stands for that field's cell, and an empty text empties the cell
    edit: str = ""  # the fields, with * for any characters, in which to `substitute`
    substitute: dict[Pattern, str] = {}
    skip: str = ""  # the row is left out, and counted under this remark
    note: str = ""  # its product is counted under this remark


class ExportPlatform(Frozen):
    """In a column's name, * stands for any characters and {n} for the number of an option."""

    model_config = ConfigDict(extra="forbid")

    name: str
    recognised_by: list[list[str]]  # a header that has all the columns of one list
    columns: dict[str, list[str]]
    summed: dict[str, str] = {}  # a field that is the sum of several columns
    appended: dict[str, str] = {}  # a field whose text goes on in several columns
    facts: list[str] = []  # columns that shoppers may see as they are
    choice_separators: list[Pattern] = []  # the first that splits a product's list of choices is used
    swatch: Pattern | None = None  # what stands before the name of a colour among the choices
    pair_pattern: Pattern | None = None  # finds each `name` and `value` in a cell that holds several
    placeholders: list[str] = []  # option values that say nothing when the product has no other
    told_apart_by: list[str] = []  # fields that make an id for products that share a title
    remarks: list[str] = []
    rules: list[Rule] = []

    @field_validator("columns")
    @classmethod
    def _numbered(cls, columns: dict[str, list[str]]) -> dict[str, list[str]]:
        return {
            field.format(n=n): [name.format(n=n) for name in names]
            for field, names in columns.items()
            for n in range(1, MAX_OPTIONS + 1)
        }


@cache
def platforms() -> dict[str, ExportPlatform]:
    files = sorted(packaged("data/platforms").glob("*.yaml"))
    return {file.stem: ExportPlatform(**yaml.safe_load(file.read_text(encoding="utf-8"))) for file in files}

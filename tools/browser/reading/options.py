"""The choices that a product's page asks for: lists, radio buttons, rows of buttons, and custom dropdowns."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from shopper.domain.options import letter_size, names_a_color
from shopper.domain.products import Product
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.controls import adds, is_quantity
from shopper.tools.browser.reading.page import PageTree, names_of, without_amounts
from shopper.tools.browser.reading.product import Counter
from shopper.tools.browser.words import book, is_just, letters, pattern, says, spelt
from shopper.tools.pages.currency import sign_pattern
from shopper.tools.pages.flow import Box
from shopper.tools.pages.words import phrase

_PAIR = re.compile(r"([^\W\d][\w ]{0,24}?)\s*:\s*([^,;|()]+)")
_REMARK = re.compile(r"\s*(?:\(|\s[-–—+]\s?)[^()]*\)?\s*$")
_MAX_VALUE_LENGTH = 60


@dataclass(frozen=True)
class Value:
    text: str  # as the control has it
    available: bool = True
    chosen: bool = False
    control: Control | None = None  # None in a list
    product: Product | None = None  # as its own page shows it, if that was read

    @property
    def link(self) -> str:
        return self.control.href if self.control else ""

    @property
    def name(self) -> str:
        """Without a closing remark on its price or stock."""
        remark = _REMARK.search(self.text)
        is_remark = remark and (
            sign_pattern().search(remark[0])
            or phrase("sold_out").search(remark[0])
            or phrase("in_stock").search(remark[0])
        )
        return (
            self.text[: remark.start()] if remark and is_remark else phrase("sold_out").sub("", self.text).strip(" ,-")
        )


@dataclass(frozen=True)
class Group:
    name: str
    kind: Literal["list", "buttons", "dropdown", "links"]
    control: Control
    values: list[Value]  # a dropdown shows none until it is opened
    is_sure: bool = True  # otherwise it is used only if the shopper names one of its values

    @property
    def shown(self) -> Value | None:
        """What a closed dropdown says is chosen."""
        text = (self.control.value or self.control.text).rpartition(":")[2].strip(" ▾▼⌄˅")
        return None if is_prompt(text) or spelt(text) == spelt(self.name) else Value(text, chosen=True)

    def options(self, value: Value) -> dict[str, str]:
        """One value may settle several options, as "Size: M, Colour: Blue" does."""
        return pairs_in(value.name) or {self.name: value.name}


def pairs_in(text: str) -> dict[str, str]:
    return {name.strip(): value.strip(" '\"") for name, value in _PAIR.findall(text) if value.strip()}


def groups_at(counter: Counter) -> list[Group]:
    page = counter.page
    controls = [one for one in counter.controls if not is_quantity(one, page) and not adds(one) and not _is_other(one)]
    lists = [_list(control, page) for control in controls if control.role == "select"]
    dropdowns = [control for control in controls if _is_dropdown(control, page) and not _is_twin(control, lists, page)]
    rest = [one for one in controls if one not in dropdowns and (one.is_pressed or one.role == "radio") and one.name]
    rows = [_row(row, page) for row in _rows([one for one in rest if len(one.name) <= _MAX_VALUE_LENGTH], page)]
    rows = [row if counter.button or not all(one.link for one in row.values) else _as_links(row) for row in rows]
    closed = [
        Group(_name(one.name if one.name != one.text else "", page.box(one), page, one.text), "dropdown", one, [])
        for one in dropdowns
    ]
    groups = [group for group in [*lists, *rows, *closed] if not says("not_option", group.name)]
    return sorted(
        (group for group in groups if group.values or group.kind == "dropdown"), key=lambda group: group.control.n
    )


def _as_links(row: Group) -> Group:
    return replace(row, kind="links", name="Variant" if row.name == "Variants" else row.name)


def value_of(control: Control) -> Value:
    text = (
        control.text
        if control.text and spelt(control.text) in spelt(control.name) and control.role != "radio"
        else control.name
    )
    text = next(iter(pairs_in(text).values())) if len(pairs_in(text)) == 1 else text
    return Value(
        text,
        not control.disabled
        and not phrase("sold_out").search(control.label if control.role != "radio" else control.text or control.name),
        control.selected,
        control,
    )


def is_prompt(text: str) -> bool:
    return not spelt(text) or bool(pattern(book()["prompt"]).match(spelt(text)))


def _is_other(control: Control) -> bool:
    is_step = control.text in ("+", "-", "−") or says("quantity", f"{control.name} {control.hint}")  # noqa: RUF001
    return (
        is_step
        or control.role == "tab"
        or says("order", control.label)
        or says("not_option", f"{control.name} {control.key}")
    )


def _list(control: Control, page: PageTree) -> Group:
    real = [choice for choice in control.choices if choice.value and not is_prompt(choice.text)]
    values = [
        Value(one.text, not one.disabled and not phrase("sold_out").search(one.text), one.text == control.value)
        for one in real
    ]
    return Group(_name(control.name, page.box(control), page, control.key), "list", control, values)


def _is_dropdown(control: Control, page: PageTree) -> bool:
    if control.role == "option" or control.disabled or not (control.is_pressed or control.readonly):
        return False
    box = page.box(control)
    is_marked = any(says("dropdown", names_of(outer).replace("selected", "")) for outer in list(box.outwards())[:2])
    is_about_one = says("option", f"{control.label} {control.hint} {page.text_before(box)}")
    is_alone = not any(
        _are_alike(other, control, page) for other in page.controls_in(box.parent or box) if other is not control
    )
    if control.role == "combobox" or (is_alone and control.text and is_prompt(control.text) and not control.href):
        return True
    return is_about_one and is_alone and (control.opens or (is_marked and not control.href))


def _is_twin(control: Control, lists: list[Group], page: PageTree) -> bool:
    """A drawing of a list that is itself still there."""
    return any(abs(group.control.n - control.n) == 1 and group.control.value in control.text for group in lists)


def _are_alike(one: Control, other: Control, page: PageTree) -> bool:
    return (
        one.role == other.role and page.box(one).element.tag == page.box(other).element.tag and one.opens == other.opens
    )


def _rows(controls: list[Control], page: PageTree) -> list[list[Control]]:
    """Radio buttons of one name, or like controls that follow each other under one parent with no words between."""
    rows: list[list[Control]] = []
    for control in controls:
        last = rows[-1][-1] if rows else None
        if last and (
            last.key == control.key if control.type == "radio" == last.type else _follows(last, control, page)
        ):
            rows[-1].append(control)
        else:
            rows.append([control])
    return [row for row in rows if len(row) > 1 or row[0].role in ("radio", "option") or _is_only_variant(row[0], page)]


def _is_only_variant(control: Control, page: PageTree) -> bool:
    return bool(control.href) and spelt(page.text_before(page.box(control))) in ("variants", "variations")


def _follows(last: Control, control: Control, page: PageTree) -> bool:
    one, other = page.box(last), page.box(control)
    shared = next((box for box in one.outwards() if box in other.outwards()), None)
    between = page.flow.pieces[one.end : other.first]
    is_near = shared in list(one.outwards())[1:4] and len(page.controls_in(_child(shared, one))) == 1 == len(
        page.controls_in(_child(shared, other))
    )
    return (
        _are_alike(last, control, page)
        and is_near
        and not any(letters(without_amounts(piece.text)) for piece in between)
    )


def _child(parent: Box | None, box: Box) -> Box:
    return next((outer for outer in box.outwards() if outer.parent is parent), box)


def _row(row: list[Control], page: PageTree) -> Group:
    first, values = page.box(row[0]), [value_of(control) for control in row]
    around = [box for box in list(first.outwards())[1:5] if len(page.controls_in(box)) <= len(row) + 1]
    given = next(filter(None, (box.element.get("aria-label") for box in around)), "")
    start = first.parent if first.parent and first.parent.element.tag == "label" else first
    name = _name(given, start, page, row[0].key)
    looks = sum(bool(letter_size(value.name) or names_a_color(value.name)) for value in values) * 2 >= len(values)
    is_marked = row[0].role in ("radio", "option") or says("option", " ".join([row[0].hint, *map(names_of, around)]))
    return Group(name, "buttons", row[0], values, looks or is_marked or (says("option", name) and name != "Option"))


def _name(given: str, box: Box, page: PageTree, fallback: str) -> str:
    """The label may be followed by the value now chosen, as in "Colour: Blue"."""
    before = [piece.text for piece in page.flow.pieces[max(0, box.first - 3) : box.first]][::-1]
    labels = [text for text in before if len(text) < 40 and (says("option", text) or text.endswith(":"))]
    near = [text for text in before[:1] if len(text) < 25 and not any(map(str.isdigit, text))]
    own = [fallback] if says("option", fallback) and " " in fallback else []
    for text in filter(None, [given, *own, *labels, *near, spelt(fallback).title()]):
        words = [
            word
            for word in text.partition(":")[0].split()
            if not is_just("prompt", word) and word.lower() not in ("a", "an", "your", "the")
        ]
        if name := " ".join(words).strip(" *"):
            return name[:1].upper() + name[1:]
    return "Option"

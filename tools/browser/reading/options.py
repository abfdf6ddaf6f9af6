"""The choices that a product's page asks for: lists, radio buttons, rows of buttons, and custom dropdowns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from shopper.domain.options import letter_size, names_a_color
from shopper.domain.products import Product
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.controls import adds_to_basket, is_quantity
from shopper.tools.browser.reading.page import PageTree, names_of, without_amounts
from shopper.tools.browser.reading.product import ProductView
from shopper.tools.browser.words import is_just, letters, normalized, pattern, says, word_lists
from shopper.tools.pages.currency import sign_pattern
from shopper.tools.pages.flow import Box
from shopper.tools.pages.words import phrase

_PAIR = re.compile(r"([^\W\d][\w ]{0,24}?)\s*:\s*([^,;|()]+)")
_REMARK = re.compile(r"\s*(?:\(|\s[-–—+]\s?)[^()]*\)?\s*$")
_MAX_VALUE_LENGTH = 60


@dataclass(frozen=True)
class OptionValue:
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
        if remark and _is_about_price_or_stock(remark[0]):
            return self.text[: remark.start()]
        return phrase("sold_out").sub("", self.text).strip(" ,-")


@dataclass(frozen=True)
class OptionGroup:
    name: str
    kind: Literal["list", "buttons", "dropdown", "links"]
    control: Control
    values: list[OptionValue]  # a dropdown shows none until it is opened
    is_sure: bool = True  # False if it may be no option at all; then it is used only if the shopper names a value

    @property
    def shown(self) -> OptionValue | None:
        """What a closed dropdown says is chosen."""
        text = (self.control.value or self.control.text).rpartition(":")[2].strip(" ▾▼⌄˅")
        return None if is_prompt(text) or normalized(text) == normalized(self.name) else OptionValue(text, chosen=True)

    def options(self, value: OptionValue) -> dict[str, str]:
        """One value may set several options, as "Size: M, Colour: Blue" does."""
        return pairs_in(value.name) or {self.name: value.name}


def pairs_in(text: str) -> dict[str, str]:
    return {name.strip(): value.strip(" '\"") for name, value in _PAIR.findall(text) if value.strip()}


def option_groups(view: ProductView) -> list[OptionGroup]:
    """The product's options, in the order in which the page shows them."""
    page = view.page
    controls = [control for control in view.controls if _may_set_an_option(control, page)]
    lists = [_list_group(control, page) for control in controls if control.role == "select"]
    dropdowns = [one for one in controls if _is_dropdown(one, page) and not _is_styled_copy(one, lists)]
    groups = [
        *lists,
        *_button_groups([control for control in controls if control not in dropdowns], view),
        *(_dropdown_group(control, page) for control in dropdowns),
    ]
    return sorted(filter(_is_an_option, groups), key=lambda group: group.control.n)


def _is_an_option(group: OptionGroup) -> bool:
    return not says("not_option", group.name) and (bool(group.values) or group.kind == "dropdown")


def _dropdown_group(control: Control, page: PageTree) -> OptionGroup:
    label = control.name if control.name != control.text else ""
    return OptionGroup(_group_name(label, page.box(control), page, control.text), "dropdown", control, [])


def _button_groups(controls: list[Control], view: ProductView) -> Iterator[OptionGroup]:
    buttons = [
        one
        for one in controls
        if (one.is_button_or_link or one.role == "radio") and 0 < len(one.name) <= _MAX_VALUE_LENGTH
    ]
    for row in _rows(buttons, view.page):
        group = _row_group(row, view.page)
        if view.button or not all(value.link for value in group.values):
            yield group
        else:
            yield replace(group, kind="links", name="Variant" if group.name == "Variants" else group.name)


def _is_about_price_or_stock(text: str) -> bool:
    return any(words.search(text) for words in (sign_pattern(), phrase("sold_out"), phrase("in_stock")))


def value_of(control: Control) -> OptionValue:
    if control.role == "radio":
        text, label = control.name, control.text or control.name
    else:
        is_text_in_name = control.text and normalized(control.text) in normalized(control.name)
        text = control.text if is_text_in_name else control.name
        label = control.label
    if len(pairs := pairs_in(text)) == 1:
        [text] = pairs.values()
    is_available = not control.disabled and not phrase("sold_out").search(label)
    return OptionValue(text, is_available, control.selected, control)


def is_prompt(text: str) -> bool:
    return not normalized(text) or bool(pattern(word_lists()["prompt"]).match(normalized(text)))


def _may_set_an_option(control: Control, page: PageTree) -> bool:
    if is_quantity(control, page) or adds_to_basket(control) or control.role == "tab":
        return False
    is_stepper = control.text in ("+", "-", "−") or says("quantity", f"{control.name} {control.hint}")  # noqa: RUF001
    return not (is_stepper or says("order", control.label) or says("not_option", f"{control.name} {control.key}"))


def _list_group(control: Control, page: PageTree) -> OptionGroup:
    real = [choice for choice in control.choices if choice.value and not is_prompt(choice.text)]
    values = [
        OptionValue(one.text, not one.disabled and not phrase("sold_out").search(one.text), one.text == control.value)
        for one in real
    ]
    return OptionGroup(_group_name(control.name, page.box(control), page, control.key), "list", control, values)


def _is_dropdown(control: Control, page: PageTree) -> bool:
    if control.role == "option" or control.disabled or not (control.is_button_or_link or control.readonly):
        return False
    if control.role == "combobox":
        return True
    box = page.box(control)
    siblings = (other for other in page.controls_in(box.parent or box) if other is not control)
    return _looks_like_a_dropdown(control, page) and not any(_are_alike(other, control, page) for other in siblings)


def _looks_like_a_dropdown(control: Control, page: PageTree) -> bool:
    if control.text and is_prompt(control.text) and not control.href:
        return True
    box = page.box(control)
    if not says("option", f"{control.label} {control.hint} {page.text_before(box)}"):
        return False
    is_marked = any(says("dropdown", names_of(outer).replace("selected", "")) for outer in list(box.outwards())[:2])
    return control.opens or (is_marked and not control.href)


def _is_styled_copy(control: Control, lists: list[OptionGroup]) -> bool:
    """Whether it is a styled stand-in for a <select> that is still on the page."""
    return any(abs(group.control.n - control.n) == 1 and group.control.value in control.text for group in lists)


def _are_alike(one: Control, other: Control, page: PageTree) -> bool:
    return (
        one.role == other.role and page.box(one).element.tag == page.box(other).element.tag and one.opens == other.opens
    )


def _rows(controls: list[Control], page: PageTree) -> list[list[Control]]:
    """Radio buttons of one name, or like controls that follow each other under one parent with no words between."""
    rows: list[list[Control]] = []
    for control in controls:
        if rows and _continues_row(rows[-1][-1], control, page):
            rows[-1].append(control)
        else:
            rows.append([control])
    return [row for row in rows if len(row) > 1 or row[0].role in ("radio", "option") or _is_only_variant(row[0], page)]


def _is_only_variant(control: Control, page: PageTree) -> bool:
    return bool(control.href) and normalized(page.text_before(page.box(control))) in ("variants", "variations")


def _continues_row(last: Control, control: Control, page: PageTree) -> bool:
    if control.type == last.type == "radio":
        return last.key == control.key
    one, other = page.box(last), page.box(control)
    parent = next((box for box in one.outwards() if box in other.outwards()), None)
    if not _are_alike(last, control, page) or parent not in list(one.outwards())[1:4]:
        return False
    if any(len(page.controls_in(_child(parent, box))) != 1 for box in (one, other)):
        return False
    between = page.flow.pieces[one.end : other.first]
    return not any(letters(without_amounts(piece.text)) for piece in between)


def _child(parent: Box | None, box: Box) -> Box:
    return next((outer for outer in box.outwards() if outer.parent is parent), box)


def _row_group(row: list[Control], page: PageTree) -> OptionGroup:
    first = page.box(row[0])
    values = [value_of(control) for control in row]
    around = [box for box in list(first.outwards())[1:5] if len(page.controls_in(box)) <= len(row) + 1]
    label = next(filter(None, (box.element.get("aria-label") for box in around)), "")
    start = first.parent if first.parent and first.parent.element.tag == "label" else first
    name = _group_name(label, start, page, row[0].key)
    is_marked = row[0].role in ("radio", "option") or says("option", " ".join([row[0].hint, *map(names_of, around)]))
    is_named = says("option", name) and name != "Option"
    return OptionGroup(name, "buttons", row[0], values, is_sure=is_marked or is_named or _are_sizes_or_colors(values))


def _are_sizes_or_colors(values: list[OptionValue]) -> bool:
    """At least half of them."""
    return 2 * sum(1 for value in values if letter_size(value.name) or names_a_color(value.name)) >= len(values)


def _group_name(label: str, box: Box, page: PageTree, fallback: str) -> str:
    is_descriptive = says("option", fallback) and " " in fallback
    candidates = [label, fallback if is_descriptive else "", *_labels_before(box, page), normalized(fallback).title()]
    return next(filter(None, map(_name_in, candidates)), "Option")


def _labels_before(box: Box, page: PageTree) -> list[str]:
    """The likeliest first."""
    before = [piece.text for piece in reversed(page.flow.pieces[max(0, box.first - 3) : box.first])]
    labels = [text for text in before if len(text) < 40 and (says("option", text) or text.endswith(":"))]
    nearest = [text for text in before[:1] if len(text) < 25 and not any(map(str.isdigit, text))]
    return [*labels, *nearest]


def _name_in(label: str) -> str:
    """ "Colour" for "Choose a colour" or "Colour: Blue"."""
    words = label.partition(":")[0].split()
    words = [word for word in words if not is_just("prompt", word) and word.lower() not in ("a", "an", "your", "the")]
    name = " ".join(words).strip(" *")
    return name[:1].upper() + name[1:]

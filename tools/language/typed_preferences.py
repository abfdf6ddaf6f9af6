"""Reads what is typed into a form for one topic, into preferences that searches can apply."""

from shopper.domain.memory import Preference
from shopper.domain.stated_preferences import MAX_VALUE_LENGTH
from shopper.tools.language.shop_range import NotUnderstoodError, ShopRange
from shopper.tools.language.typed_budgets import budgets_in
from shopper.tools.language.typed_names import brands_in, colors_in, dislikes_in
from shopper.tools.language.typed_sizes import sizes_in


def read_typed(shop: ShopRange, typed: Preference) -> list[Preference]:
    value = " ".join(typed.value.split())
    kind = " ".join(typed.kind.split())
    if max(len(value), len(kind)) > MAX_VALUE_LENGTH or not (value + kind).isprintable():
        raise NotUnderstoodError(f"Keep it to {MAX_VALUE_LENGTH} plain characters.")
    if not value:
        raise NotUnderstoodError("Type what I should remember.")
    if typed.topic == "budget":
        return budgets_in(shop, value, kind)
    if typed.topic == "size":
        return sizes_in(shop, value, kind)
    names = {"avoid": dislikes_in, "color": colors_in, "brand": brands_in}[typed.topic]
    if not (found := list(dict.fromkeys(names(shop, value)))):
        raise NotUnderstoodError(f"I can't tell what “{value}” names. Try a word or two, with commas between.")
    return [Preference(topic=typed.topic, value=name) for name in found]

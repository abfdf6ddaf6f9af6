"""What a control is for, by its role and its words."""

from shopper.tools.browser.observation import FIELD_ROLES, Control
from shopper.tools.browser.reading.page import PageTree, leads_to_basket, names_of, without_amounts
from shopper.tools.browser.words import is_just, letters, names_the_basket, says

_MAX_LABEL_WORDS = 12  # a button may repeat the product's name
_MAX_ORDER_LINK_WORDS = 8


def adds_to_basket(control: Control) -> bool:
    label = without_amounts(control.label)
    if not control.is_button_or_link or says("not_add", without_amounts(control.text or control.name)[:24]):
        return False
    words = letters(label).split()
    is_named = words[:1] == ["add"] and says("basket", " ".join(words[-2:]))  # "Add Alder Mug to your cart"
    is_labelled = says("add", label) and len(words) <= _MAX_LABEL_WORDS
    if is_labelled or is_named or is_just("add_alone", without_amounts(control.text)):
        return True
    is_link = control.role == "link" and bool(control.href)
    return not is_link and says("add", control.hint) and not (says("order", label) and not is_just("buy_now", label))


def plainly_orders(control: Control) -> bool:
    """Whether its label says that it places an order or pays."""
    if not control.is_button_or_link or (control.href and len(control.label.split()) > _MAX_ORDER_LINK_WORDS):
        return False
    return says("order", control.label) and not (is_just("buy_now", control.label) and says("add", control.hint))


def is_search_box(control: Control) -> bool:
    if control.role != "textbox" or control.type not in ("", "text", "search") or control.disabled:
        return False
    words = f"{control.name} {control.hint}"
    is_named = (
        control.type == "search" or says("search", f"{words} {control.target}") or is_just("search_field", control.key)
    )
    return is_named and not says("not_search", words)


def is_in_search_form(control: Control, page: PageTree) -> bool:
    """Whether its form sends a search and nothing else. The form may have a list of departments too."""
    own = [one for one in page.controls if one.shares_form_with(control)]
    fields = [one for one in own if not one.is_button_or_link and one.role != "select"]
    is_small = sum(one.type in ("submit", "image") for one in own) <= 1 and not _form_shows_money(control, page)
    return bool(fields) and all(map(is_search_box, fields)) and is_small and not any(map(plainly_orders, own))


def _form_shows_money(control: Control, page: PageTree) -> bool:
    """Whether the control's form shows a price, as a form that wraps the whole page does."""
    form = next((box for box in page.box(control).outwards() if box.element.tag == "form"), None)
    return not form or bool(page.mentions_in(form))


def is_secret(control: Control) -> bool:
    return is_card_field(control) or control.type == "password" or says("secret", f"{control.name} {control.key}")


def is_card_field(control: Control) -> bool:
    return control.role in FIELD_ROLES and says("card", f"{control.name} {control.hint}")


def is_quantity(control: Control, page: PageTree) -> bool:
    if control.role not in FIELD_ROLES:
        return False
    box = page.box(control)
    if says("quantity", f"{control.name} {control.hint}") or is_just("quantity", page.text_before(box)):
        return True
    is_wrapped = bool(box.parent and says("quantity", names_of(box.parent)))
    return control.value.isdecimal() and (control.type == "number" or is_wrapped)


def opens_basket(control: Control) -> bool:
    if not control.is_button_or_link or adds_to_basket(control) or says("remove", f"{control.label} {control.hint}"):
        return False
    label = without_amounts(control.label)
    if names_the_basket(label) or (control.href and leads_to_basket(control.href) and not says("checkout", label)):
        return True
    is_icon = not letters(label) or is_just("around_basket", label)
    return (
        is_icon and (says("basket", control.hint) or "🛒" in label or "🛍" in label) and not says("close", control.hint)
    )

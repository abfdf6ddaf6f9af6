"""Reads a clause as a change to what the cart holds."""

from itertools import pairwise

from shopper.domain import commands as c
from shopper.domain.naming import answers_to
from shopper.domain.options import is_size
from shopper.domain.queries import Wish
from shopper.domain.words import phrase
from shopper.tools.language.adding import add, adds_in, is_meant, options_in
from shopper.tools.language.clause import Clause, Commands

NEAR_SIZE = 3  # "make it 10" means a size when the line's size is this near


def change(clause: Clause) -> Commands:
    scene, ref, wish = clause.setting.scene, clause.ref(), options_in(clause)
    if (
        not scene.cart
        or clause.has("PRICE")
        or clause.says("looking")
        or (clause.is_question and "about" not in clause.words)
        or not (clause.is_definite or recounts(clause))
    ):
        return None
    if (
        scene.phase != "confirm"
        and not ref
        and not clause.has("N", "QUANTITY", "cart")
        and not _names_the_change(clause)
    ):
        return None
    if clause.has("NAME", "KIND") and not _is_in_cart(clause):
        return swap(clause)
    if any(n.tag == "N" and noun.tag == "WORD" and noun.text.endswith("s") for n, noun in pairwise(clause.spans)):
        return None  # "I have 2 questions"
    numbers = [span.value for span in clause.tagged("N", "QUANTITY")]
    wish = wish.but(
        sizes=wish.sizes[-1:], colors=wish.colors[-1:], words="" if wish.sizes or wish.colors else wish.words
    )
    if numbers and not clause.has("QUANTITY") and not wish.sizes and _is_near_the_size(clause, numbers[-1]):
        return [c.Change(ref=ref, wish=wish.but(sizes=(str(numbers[-1]),)))]
    single = not wish and ("one" in clause.words[-3:] or "single" in clause.words) and not ref.positions
    quantity = numbers[-1] if numbers else 1 if single else None
    if not wish and quantity is None and not {"size", "color"} & set(clause.topics):
        return None
    return [c.Change(ref=ref, wish=wish, quantity=quantity)]


def _names_the_change(clause: Clause) -> bool:
    scene = clause.setting.scene
    in_cart = scene.focus is not None and any(line.key == scene.focus.key for line in scene.cart)
    return bool({"change", "swap", "exchange"} & set(clause.words)) or (in_cart and "make" in clause.words)


def _is_in_cart(clause: Clause) -> bool:
    setting = clause.setting
    names = [span.text for span in clause.tagged("NAME", "KIND")] or filter(None, [clause.ref().name])
    return all(any(answers_to(product, name, setting.lexicon) for product in setting.scene.carted) for name in names)


def recounts(clause: Clause) -> bool:
    """ "I only need 2 candles", with candles in the cart."""
    counted = clause.has("N", "QUANTITY") or "one" in clause.words
    corrects = not {"only", "just", "actually", "instead", "make", "enough"}.isdisjoint(clause.words)
    return (
        counted
        and corrects
        and bool(clause.setting.scene.cart)
        and _is_in_cart(clause)
        and not clause.says("order_verb")
    )


def _is_near_the_size(clause: Clause, number: int) -> bool:
    sizes = [
        phrase(value)[0]
        for name, value in clause.setting.scene.cart[-1].options.items()
        if is_size(name) and phrase(value)
    ]
    numeric = [float(size) for size in sizes if size.replace(".", "", 1).isdecimal()]
    return any(abs(size - number) <= max(NEAR_SIZE, size / 10) and number > 5 for size in numeric)


def count_on(sign: int, clause: Clause) -> Commands:
    scene = clause.setting.scene
    if (
        not scene.cart
        or not is_meant(clause)
        or (scene.phase == "search" and not clause.ref() and "add" not in clause.words)
    ):
        return None
    if sign > 0 and (clause.has("SIZE", "COLOR") or not _is_in_cart(clause)):
        return add(False, clause)
    doubled = scene.cart[-1].quantity if "double" in clause.words else 1
    count = next((span.value for span in clause.tagged("N", "QUANTITY")), doubled)
    return [c.Change(ref=clause.ref(), wish=options_in(clause), more=sign * count)]


def swap(clause: Clause) -> Commands:
    scene, parts = clause.setting.scene, clause.parts()
    new = parts[-1]
    if (
        not scene.cart
        or not is_meant(clause)
        or not (new.has("NAME", "POSITION", "SORT") or (new.ref() and new.is_definite and not _is_in_cart(new)))
        or (scene.phase == "search" and len(parts) == 1)
    ):
        return None
    if new.has("NAME") and _is_in_cart(new) and new.has("SIZE", "COLOR", "N", "QUANTITY"):
        return change(new)
    refused = [span.text for span in clause.spans if span.negated and span.tag in ("NAME", "KIND")]
    old = parts[0].ref() if len(parts) > 1 else c.Ref(name=" ".join(refused[:1]))
    return [c.Remove(ref=old), *adds_in(new, buying=False)]


def remove(clause: Clause) -> Commands:
    scene = clause.setting.scene
    if (not scene.cart and not clause.has("cart")) or clause.is_question or clause.has("PRICE"):
        return None
    about_the_list = scene.phase == "search" and not clause.has("cart", "NAME", "KIND") and clause.has("BRAND", "COLOR")
    if about_the_list or (clause.core[:1] == ["dont"] and "remove" in clause.words):
        return None
    removals: list[c.Command] = []
    for part in clause.parts():
        counts = [span.value for span in part.tagged("QUANTITY", "N")]
        ref = part.ref(negated=True)
        by_place = not ref and part.has("N") and len(scene.cart) >= counts[0] and scene.cart[-1].quantity == 1
        quantity = None if by_place else next(iter(counts), 1 if "one of" in " ".join(part.words) else None)
        sizes, colors = ([s.value for s in part.spans if s.tag == tag] for tag in ("SIZE", "COLOR"))
        wish = Wish(sizes=tuple(sizes), colors=tuple(colors))
        removals.append(c.Remove(ref=c.Ref(positions=(counts[0],)) if by_place else ref, wish=wish, quantity=quantity))
    return removals


def keep_only(clause: Clause) -> Commands:
    ref = clause.ref(negated=True).but(every=False)
    at_cart = clause.setting.scene.phase == "confirm" or clause.has("cart") or "keep" in clause.words
    if not at_cart or not clause.setting.scene.cart or clause.is_question or not (ref.name or ref.positions):
        return None
    return [c.Remove(ref=ref, others=True)] if _is_in_cart(clause) and not clause.has("N", "QUANTITY") else None


def empty_cart(clause: Clause) -> Commands:
    if any(span.negated for span in clause.spans):
        return keep_only(clause)
    if not clause.setting.scene.cart and not clause.has("cart"):
        return None
    return None if clause.is_question or clause.has("NAME", "KIND") else [c.Remove(ref=c.Ref(every=True))]

"""Reads a clause as adding to the cart, or buying. A question, a doubt or a refusal never adds anything."""

from shopper.domain import commands as c
from shopper.domain.options import is_size
from shopper.domain.queries import Wish
from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues

SMALLEST_SIZE = 5
MOST_LOOSE_WORDS = 3  # with more, "I want the ..." describes a product rather than picks one

_ENDS = {**dict.fromkeys(["smaller", "smallest"], 0), **dict.fromkeys(["bigger", "biggest", "larger", "largest"], -1)}


def is_meant(clause: Clause) -> bool:
    denied = any(span.tag == "not" and read_cues()["denial"].at(span.words, 0)[0] for span in clause.spans[:4])
    polite = "if" in clause.words and bool({"possible", "please", "can", "could"} & set(clause.words[-3:]))
    return not (clause.is_question or denied or clause.says("looking") or (clause.says("hedge") and not polite))


def add(buying: bool, clause: Clause) -> Commands:
    scene = clause.setting.scene
    ordered = (bool(clause.core) and clause.core[0] in read_cues()["order_verb"]) or clause.has("cart")
    counted = clause.has("NAME") and (clause.has("N", "QUANTITY") or "take" in clause.words)
    counted |= (
        clause.has("NAME") and clause.says("order_verb") and len(clause.tagged("WORD")) < 2 and not clause.has("PRICE")
    )
    counted = counted and "pack" not in clause.words
    if (
        not is_meant(clause)
        or not (clause.says("taking") or clause.has("N", "QUANTITY"))
        or not (clause.is_definite or ordered or counted)
        or (clause.has("PRICE") and not clause.has("NAME", "POSITION"))
    ):
        return None
    if not ordered and len(clause.tagged("WORD")) > MOST_LOOSE_WORDS and not clause.says("order_verb"):
        return None
    if not clause.ref() and not ordered and not _points_at_something(clause):
        return None
    adds = [added for part in clause.parts() for added in adds_in(part, buying)]
    if not scene.has_product and not all(added.ref.name for added in adds):
        return None
    return [*adds, *([c.Checkout()] if buying else [])]


def _points_at_something(clause: Clause) -> bool:
    """ "I want it" does. "I want blue" and "I want lavender" do not."""
    pointing = {"it", "that", "this", "them", "those", "these", "one", "another", "too", "also", "take"}
    scene = clause.setting.scene
    chosen = bool(scene.focus) and scene.phase != "search" and clause.has("SIZE", "COLOR")
    return (
        bool(pointing & set(clause.words))
        or clause.has("QUANTITY")
        or (clause.has("N") and len(clause.words) > 1)
        or chosen
    )


def adds_in(clause: Clause, buying: bool) -> list[c.Add]:
    scene, ref = clause.setting.scene, clause.ref()
    numbers = clause.tagged("N")
    spelt = any(span.text not in clause.setting.message for span in numbers)
    optioned = clause.has("SIZE", "COLOR") and len(clause.tagged("SIZE")) > 1
    if not ref and numbers and not spelt and not optioned and (len(numbers) > 1 or not scene.focus):
        ref = clause.ref(numbers_are_places=True)
        numbers = [] if ref.positions else numbers
    wish = options_in(clause)
    if (
        numbers
        and ref.name
        and not wish.sizes
        and numbers[-1] is clause.tagged("NAME", "KIND", "N")[-1]
        and numbers[-1].value > SMALLEST_SIZE
    ):
        wish, numbers = wish.but(sizes=(numbers[-1].text,)), numbers[:-1]  # "add the boots, 10"
    quantities = [span.value for span in [*clause.tagged("QUANTITY"), *numbers]]
    added = c.Add(
        ref=ref,
        wish=wish,
        quantity=next(iter(quantities), None) or None,
        buying=buying,
        gift=clause.setting.gift,
    )
    if clause.says("correcting"):  # "in large, no wait, XL"
        return [added.but(wish=Wish(sizes=wish.sizes[-1:], colors=wish.colors[-1:]) or wish)]
    return _each_option(clause, added) or [added]


def _each_option(clause: Clause, added: c.Add) -> list[c.Add]:
    """ "one in medium and 2 in large" is two lines."""
    for tag, field in (("SIZE", "sizes"), ("COLOR", "colors")):
        places = [n for n, span in enumerate(clause.spans) if span.tag == tag and not span.negated]
        between = {span.text for span in clause.spans[places[0] : places[-1]]} if places else set()
        if len(places) > 1 and between & {"and", ",", "one"} and (tag == "SIZE" or between & {"one", "a", "in"}):
            starts = [0, *places[:-1]]
            counts = [
                [s.value for s in clause.spans[a:b] if s.tag in ("N", "QUANTITY")]
                for a, b in zip(starts, places, strict=True)
            ]
            shared = added.wish.but(words="")
            counts[0] = (
                counts[0] if "one" not in clause.words[: sum(len(s.words) for s in clause.spans[: places[0]])] else []
            )
            return [
                added.but(
                    wish=shared.but(**{field: (clause.spans[place].value,)}), quantity=count[-1] if count else None
                )
                for place, count in zip(places, counts, strict=True)
            ]
    return []


def options_in(clause: Clause) -> Wish:
    """Only words that some option of some product holds can choose a variant."""
    wish, reader = clause.wish, clause.setting.view.reader
    name = set(clause.ref().name.split())
    words = [word for word in wish.words.split() if word not in name and reader.knows_word(word, ["options"])]
    return wish.but(words=" ".join(words))


def answer_option(clause: Clause) -> Commands:
    """An answer to "which size?" in other words than the choice itself."""
    question = clause.setting.scene.question
    if (
        not question
        or clause.is_question
        or clause.has("PRICE")
        or (clause.has("NAME", "KIND") and len(clause.words) > 4)
    ):
        return None
    focus = clause.setting.scene.focus
    sizes = [value for name, values in focus.options.items() if is_size(name) for value in values] if focus else []
    offered = {stem for choice in [*question.choices, *sizes] for stem in phrase(choice)}
    numbers = [span.text for span in clause.tagged("N") if span.text in offered]
    words = [word for span in clause.plain if not span.negated and span.tag != "idle" for word in span.words]
    wish = clause.wish.but(words=" ".join(words), sizes=clause.values("SIZE") or tuple(numbers[-1:]))
    fitting = [choice for choice in question.choices if set(phrase(choice)) & set(phrase(wish.words))]
    end = next((_ENDS[word] for word in clause.words if word in _ENDS), None)
    if end is not None and sizes and set(question.choices) <= set(sizes) and not fitting:
        by_size = sorted(question.choices, key=sizes.index)
        fitting = [by_size[end]] if len(by_size) == 2 or any(word.endswith("est") for word in clause.words) else []
    if not (wish.sizes or wish.colors):
        if not fitting:
            counts = clause.tagged("QUANTITY", "N") if not clause.has("WORD", "POSITION") else []
            return [c.Change(quantity=counts[0].value)] if counts else None
        wish = wish.but(words=fitting[0], sizes=tuple({*fitting} & {*sizes})) if len(fitting) == 1 else wish
    counts = [span.value for span in clause.tagged("QUANTITY", "N") if span.text not in numbers[-1:]]
    return [c.Change(wish=wish, quantity=counts[0] if counts and (wish.sizes or wish.colors) else None)]


def checkout(clause: Clause) -> Commands:
    scene = clause.setting.scene
    if not is_meant(clause) or (clause.has("KIND", "NAME", "POSITION", "PRICE", "BRAND") and not clause.has("cart")):
        return None
    return (
        [c.Add(buying=True), c.Checkout()]
        if scene.focus and not scene.cart and clause.says("order_verb")
        else [c.Checkout()]
    )


def cancel_order(clause: Clause) -> Commands:
    scene = clause.setting.scene
    if scene.asks == "confirm" or (clause.is_question and clause.says("hedge")):
        return [c.No()] if not clause.is_question else None
    return [c.CancelOrder(words=clause.setting.message[:200])] if clause.core[:1] != ["dont"] else [c.No()]

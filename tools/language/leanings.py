"""The scene shifts a meaning: "in blue" changes a cart line, asks about a product, or narrows a search."""

from collections.abc import Iterator
from itertools import dropwhile

from shopper.domain.options import has_color
from shopper.tools.language.changing import recounts
from shopper.tools.language.clause import Clause
from shopper.tools.language.cues import read_cues
from shopper.tools.language.finding import bare_limit, names_another_thing
from shopper.tools.language.readings import READINGS
from shopper.tools.language.spans import at

JUST = 0.01
DETAILED = 3  # words

_ADDING = {"too", "also", "another", "more", "well", "extra", "and", "plus"}


def in_context(ranked: dict[str, float], clause: Clause) -> dict[str, float]:
    scores = dict.fromkeys(READINGS, 0.0) | ranked
    for likelier, than in _likelier(clause):
        scores[likelier] = max(scores[likelier], *(scores[other] + JUST for other in than))
    scores["search"] = max(scores["search"], scores["refine"] - JUST)
    return dict(sorted(scores.items(), key=lambda entry: -entry[1]))


def _likelier(clause: Clause) -> Iterator[tuple[str, list[str]]]:
    """Pairs of an intent and those that it should be tried before."""
    scene, words = clause.setting.scene, set(clause.words)
    option = clause.has("SIZE", "COLOR", "OPTION") and not clause.has("KIND", "BRAND", "PRICE") and "ones" not in words
    at_cart = scene.phase == "confirm" and bool(scene.cart)
    if option and at_cart:
        yield "change", ["refine", "search", "show"]
    elif option and _wants_any(clause):
        yield "refine", ["ask_options", "ask_stock", "add", "show"]
    elif option and scene.phase == "explore" and scene.focus:
        yield "ask_options", ["refine", "search"]
        if not clause.is_question and clause.says("taking") and "?" not in words:
            yield "add", ["ask_options", "refine", "search", "change"]
    elif option and not scene.cart:
        yield "refine", ["change"]
    if at_cart and not clause.says("order_verb") and not clause.ref() and words.isdisjoint(_ADDING):
        yield "change", ["add", "buy"]
    if clause.core[:1] in (["add"], ["buy"], ["order"], ["purchase"]) and not clause.says("lasting"):
        yield "add" if clause.core[0] == "add" else "buy", ["search", "refine", "need", "show", "remember"]
    if scene.phase == "search" and bare_limit(clause):
        yield "refine", ["change", "add", "show"]
    if (
        at_cart
        and clause.has("SIZE", "COLOR", "OPTION")
        and not clause.ref()
        and not words.isdisjoint({"swap", "change", "switch"})
    ):
        yield "change", ["swap", "refine", "search", "show"]
    if not scene.cart and clause.core[:1] == ["cancel"]:
        yield "hold", ["remove"]
    if _asks_which_has_most(clause):
        yield "which", ["compare", "advise", "search", "refine", "ask_fact", "need"]
    if at_cart and clause.ref() and not {"meant", "instead", "rather"}.isdisjoint(words) and not clause.is_question:
        yield "swap", ["refine", "search", "show", "change"]
    if recounts(clause):
        yield "change", ["add", "buy", "search", "refine"]
    if clause.is_question and scene.focus and scene.phase != "search" and not words.isdisjoint({"it", "they", "its"}):
        yield "ask_fact", ["search", "refine", "need", "remark", "browse"]
    if clause.is_question and clause.has("NAME") and clause.is_definite and not clause.says("stocking"):
        yield "ask_fact", ["need", "off_topic", "remark", "refine", "search", "browse"]
    if scene.focus and clause.is_question and "warranty" in read_cues().subjects.meanings_in(clause.words):
        yield "ask_fact", ["policy"]
    if clause.says("quiz") and clause.says("anew") and not clause.has("not"):
        yield "retake", ["browse", "skip_all", "search", "help", "persona"]
    if (clause.says("past_purchase") and "what" in words) or (scene.phase == "finalize" and not clause.has("cart")):
        yield "orders", ["recall", "cart"] if clause.says("past_purchase") else ["cart"]
    if names_another_thing(clause):
        yield "search", ["add", "buy", "ask_price", "ask_stock"]
    if _describes_what_is_wanted(clause):
        yield "search", [intent for intent in READINGS if intent != "search"]
    elif _kinds_only_set_the_scene(clause):
        yield "need", ["search", "refine"]
    if (
        not words.isdisjoint({"between", "vs", "versus", "differ", "different"})
        and len(clause.parts()) > 1
        and not clause.has("PRICE")
    ):
        yield "compare", ["search", "refine", "show", "remark", "need", "ask_fact", "ask_options"]
    if _asks_about_the_one(clause):
        yield "ask_fact", ["search", "refine", "browse", "need"]
    if clause.pattern == "IT" and clause.has("NAME") and "the" not in words and not scene.shown:
        yield "search", ["show"]
    if (
        clause.says("cheaper")
        and (scene.query or scene.focus)
        and not clause.has("PRICE", "SIZE")
        and len(clause.parts()) == 1
    ):
        yield "cheaper", ["search", "refine", "more", "dearer", "need", "browse"]


def _wants_any(clause: Clause) -> bool:
    """ "got one in green?" asks for any green one, unless the product in view comes in green."""
    scene, words = clause.setting.scene, clause.words
    indefinite = "any" in words or ("one" in words and {"the", "this", "that", "add"}.isdisjoint(words))
    values = [value for values in scene.focus.options.values() for value in values] if scene.focus else []
    at_hand = any(has_color(value, color) for value in values for color in clause.values("COLOR"))
    return indefinite and clause.is_question and bool(scene.query) and not at_hand and not clause.has("SIZE", "OPTION")


def _asks_about_the_one(clause: Clause) -> bool:
    """ "what is in the skincare kit?" asks about a product, and "where are the kits?" for a list."""
    kinds = clause.tagged("KIND")
    one = bool(kinds) and not kinds[0].text.endswith("s") and clause.is_definite and "my" not in clause.words
    choosing = clause.has("SORT", "PRICE", "SALE") or not {"best", "which", "about", "where"}.isdisjoint(clause.words)
    return one and clause.is_question and not choosing and not clause.says("stocking")


def _kinds_only_set_the_scene(clause: Clause) -> bool:
    """As the bed does in "it's too dark to read in bed", and the laptop in "I have to lug my laptop to work"."""
    spans = [span for span in clause.plain if span.text not in ("the", "a", "my", "our")]
    places = [place for place, span in enumerate(spans) if span.tag == "KIND"]
    placed = all(place > 1 and spans[place - 1].text in ("in", "on", "at", "under", "near", "into") for place in places)
    marked = [clause.plain[n - 1].text == "my" for n, span in enumerate(clause.plain) if n and span.tag == "KIND"]
    renews = not {"new", "replace", "replacement", "another", "upgrade"}.isdisjoint(clause.words)
    if (
        len(marked) == len(places) > 0
        and all(marked)
        and "to" in clause.words
        and clause.core[:1] == ["i"]
        and not renews
    ):
        return not clause.has("SIZE", "COLOR", "PRICE") and at(spans, places[0] - 1).tag == "WORD"
    return bool(places) and placed and spans[places[0] - 2].tag == "WORD" and not clause.says("asking")


def _describes_what_is_wanted(clause: Clause) -> bool:
    """A request for "a" or "some" thing, told in several of the catalog's words, is a search however it goes on."""
    words, reader = clause.words, clause.setting.view.reader
    lead = next(
        (place + n for place in range(min(len(words), 5)) if (n := read_cues()["request"].at(words, place)[0])), None
    )
    if lead is None or clause.has("cart", "POSITION"):
        return False
    rest = list(
        dropwhile(lambda word: word in ("to", "buy", "buying", "find", "get", "order", "purchase"), words[lead:])
    )
    vague = clause.setting.lexicon["placeholder"] | {"the", "that", "this", "it", "them", "those", "my", "help"}
    is_a_thing = bool(rest) and rest[0] not in vague and (words[lead] != "to" or len(rest) < len(words[lead:]) - 1)
    described = [
        span for span in clause.plain if span.tag in ("WORD", "KIND") and reader.knows_word(span.text, ["name"])
    ]
    return is_a_thing and not rest[0].isdigit() and len(described) >= DETAILED


def _asks_which_has_most(clause: Clause) -> bool:
    """ "which is lightest?" and "which has the best battery?" ask about a fact of each product on show."""
    scene, lexicon = clause.setting.scene, clause.setting.lexicon
    facts = [span for span in clause.tagged("WORD") if span.text not in lexicon["acting"] | {"better", "nicer", "one"}]
    graded = any(span.text.endswith(("er", "est")) for span in facts)
    of_a_part = not {"has", "have"}.isdisjoint(clause.words) and not {"best", "most", "longest"}.isdisjoint(
        clause.words
    )
    is_open = (
        clause.core[:1] == ["which"]
        and not clause.has("SORT", "PRICE", "NAME", "POSITION")
        and not clause.says("cheaper")
    )
    return (
        is_open
        and len(scene.shown) > 1
        and "you" not in clause.words
        and (of_a_part or (graded and not clause.has("KIND")))
    )

"""The scene shifts a meaning: "in blue" asks about the product that is open, or narrows a search."""

from collections.abc import Callable
from itertools import dropwhile

from shopper.domain.options import has_color
from shopper.tools.language.clause import Clause
from shopper.tools.language.cues import read_cues
from shopper.tools.language.intent_readers import READINGS
from shopper.tools.language.search_intents import bare_limit, names_another_thing
from shopper.tools.language.spans import at

JUST = 0.01
DETAILED = 3  # words


def in_context(ranked: dict[str, float], clause: Clause) -> dict[str, float]:
    scores = dict.fromkeys(READINGS, 0.0) | ranked
    for applies, likelier, than in LEANINGS:
        if applies(clause):
            scores[likelier] = max(scores[likelier], *(scores[other] + JUST for other in than.split()))
    scores["search"] = max(scores["search"], scores["refine"] - JUST)
    return dict(sorted(scores.items(), key=lambda entry: -entry[1]))


def _names_only_an_option(clause: Clause) -> bool:
    has_option = clause.has("SIZE", "COLOR", "OPTION") and "ones" not in clause.words
    return has_option and not clause.has("KIND", "BRAND", "PRICE")


def _asks_for_an_option(clause: Clause) -> bool:
    scene = clause.setting.scene
    is_open = scene.phase in ("explore", "confirm") and scene.focus is not None
    return is_open and _names_only_an_option(clause) and not _wants_any(clause)


def _asks_about_a_product(clause: Clause) -> bool:
    """A question, while a product is open or named, is about that product."""
    scene = clause.setting.scene
    is_open = bool(scene.focus) and scene.phase != "search" and not {"it", "they", "its"}.isdisjoint(clause.words)
    is_named = clause.has("NAME") and clause.is_definite and not clause.says("stocking")
    return clause.is_question and (is_open or is_named or _asks_about_the_one(clause))


def _states_a_dislike(clause: Clause) -> bool:
    """It has all the words of "I no longer avoid wool", but for those that reverse it."""
    return clause.says("dislike") and not clause.says("reversal")


def _asks_about_the_warranty(clause: Clause) -> bool:
    return bool(clause.setting.scene.focus) and "warranty" in read_cues().subjects.meanings_in(clause.words)


def _wants_the_questions_again(clause: Clause) -> bool:
    return clause.says("quiz") and clause.says("anew") and not clause.has("not")


def _asks_what_was_bought(clause: Clause) -> bool:
    return clause.says("past_purchase") and "what" in clause.words


def _follows_an_order(clause: Clause) -> bool:
    return clause.setting.scene.phase == "finalize" and not clause.has("cart")


def _contrasts_products(clause: Clause) -> bool:
    contrasts = not {"between", "vs", "versus", "differ", "different"}.isdisjoint(clause.words)
    return contrasts and len(clause.parts()) > 1 and not clause.has("PRICE")


def _is_a_bare_title(clause: Clause) -> bool:
    return (
        clause.pattern == "IT" and clause.has("NAME") and "the" not in clause.words and not clause.setting.scene.shown
    )


def _wants_it_cheaper(clause: Clause) -> bool:
    scene = clause.setting.scene
    has_anchor = bool(scene.query or scene.focus)
    return has_anchor and clause.says("cheaper") and not clause.has("PRICE", "SIZE") and len(clause.parts()) == 1


def _renews_a_limit(clause: Clause) -> bool:
    return clause.setting.scene.phase == "search" and bare_limit(clause) is not None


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


def describes_what_is_wanted(clause: Clause) -> bool:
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


# Where the condition holds, the intent is tried before the others.
LEANINGS: list[tuple[Callable[[Clause], bool], str, str]] = [
    (_states_a_dislike, "avoid", "forget"),
    (_wants_any, "refine", "ask_options ask_stock show"),
    (_asks_for_an_option, "ask_options", "refine search"),
    (_renews_a_limit, "refine", "change add show"),
    (_asks_which_has_most, "which", "compare advise search refine ask_fact need"),
    (_asks_about_a_product, "ask_fact", "search refine need remark browse off_topic"),
    (_asks_about_the_warranty, "ask_fact", "policy"),
    (_wants_the_questions_again, "retake", "browse skip_all search help persona"),
    (_asks_what_was_bought, "orders", "recall cart"),
    (_follows_an_order, "orders", "cart"),
    (names_another_thing, "search", "add buy ask_price ask_stock"),
    (_kinds_only_set_the_scene, "need", "search refine"),
    (describes_what_is_wanted, "search", " ".join(READINGS)),
    (_contrasts_products, "compare", "search refine show remark need ask_fact ask_options"),
    (_is_a_bare_title, "search", "show"),
    (_wants_it_cheaper, "cheaper", "search refine more dearer need browse"),
]

"""Adjusts intent scores to the context: "in blue" asks about the open product, or narrows a search."""

from collections.abc import Callable
from itertools import dropwhile

from shopper.domain.options import has_color
from shopper.tools.language.clause import Clause
from shopper.tools.language.cues import read_cues
from shopper.tools.language.intent_readers import INTENT_READERS
from shopper.tools.language.search_intents import bare_limit, names_another_thing
from shopper.tools.language.spans import span_at

MARGIN = 0.01  # just enough to rank one intent above another
MIN_DESCRIPTION_WORDS = 3

_BUYING_WORDS = ("to", "buy", "buying", "find", "get", "order", "purchase")
_NOT_A_THING = {"the", "that", "this", "it", "them", "those", "my", "help"}


def adjusted_scores(ranked: dict[str, float], clause: Clause) -> dict[str, float]:
    """The classifier's scores after `OVERRIDES`, best first."""
    scores = dict.fromkeys(INTENT_READERS, 0.0) | ranked
    for applies, preferred, rivals in OVERRIDES:
        if applies(clause):
            best_rival = max(scores[rival] for rival in rivals.split())
            scores[preferred] = max(scores[preferred], best_rival + MARGIN)
    scores["search"] = max(scores["search"], scores["refine"] - MARGIN)
    return dict(sorted(scores.items(), key=lambda entry: -entry[1]))


def _names_only_an_option(clause: Clause) -> bool:
    has_option = clause.has("SIZE", "COLOR", "OPTION") and "ones" not in clause.words
    return has_option and not clause.has("KIND", "BRAND", "PRICE")


def _asks_for_an_option(clause: Clause) -> bool:
    context = clause.context
    is_open = context.phase in ("explore", "confirm") and context.focus is not None
    return is_open and _names_only_an_option(clause) and not _wants_any(clause)


def _asks_about_a_product(clause: Clause) -> bool:
    """A question, while a product is open or named, is about that product."""
    context = clause.context
    is_open = bool(context.focus) and context.phase != "search" and clause.has_word("it", "they", "its")
    is_named = clause.has("NAME") and clause.is_definite and not clause.says("stocking")
    return clause.is_question and (is_open or is_named or _asks_about_one_known_thing(clause))


def _states_a_dislike(clause: Clause) -> bool:
    """To the classifier, "I avoid wool" looks much like "I no longer avoid wool"."""
    return clause.says("dislike") and not clause.says("reversal")


def _asks_about_the_warranty(clause: Clause) -> bool:
    return bool(clause.context.focus) and "warranty" in read_cues().subjects.meanings_in(clause.words)


def _wants_the_questions_again(clause: Clause) -> bool:
    return clause.says("quiz") and clause.says("anew") and not clause.has("not")


def _asks_what_was_bought(clause: Clause) -> bool:
    return clause.says("past_purchase") and "what" in clause.words


def _follows_an_order(clause: Clause) -> bool:
    return clause.context.phase == "finalize" and not clause.has("cart")


def _contrasts_products(clause: Clause) -> bool:
    contrasts = clause.has_word("between", "vs", "versus", "differ", "different")
    return contrasts and len(clause.parts()) > 1 and not clause.has("PRICE")


def _is_a_bare_title(clause: Clause) -> bool:
    return clause.pattern == "IT" and clause.has("NAME") and "the" not in clause.words and not clause.context.shown


def _wants_it_cheaper(clause: Clause) -> bool:
    context = clause.context
    has_anchor = bool(context.query or context.focus)
    return has_anchor and clause.says("cheaper") and not clause.has("PRICE", "SIZE") and len(clause.parts()) == 1


def _renews_a_limit(clause: Clause) -> bool:
    return clause.context.phase == "search" and bare_limit(clause) is not None


def _wants_any(clause: Clause) -> bool:
    """True for "got one in green?", unless the open product comes in green."""
    context, words = clause.context, clause.words
    indefinite = "any" in words or ("one" in words and {"the", "this", "that", "add"}.isdisjoint(words))
    values = [value for values in context.focus.options.values() for value in values] if context.focus else []
    comes_in_it = any(has_color(value, color) for value in values for color in clause.values("COLOR"))
    return (
        indefinite
        and clause.is_question
        and bool(context.query)
        and not comes_in_it
        and not clause.has("SIZE", "OPTION")
    )


def _asks_about_one_known_thing(clause: Clause) -> bool:
    """True for "what is in the skincare kit?". In contrast, "where are the kits?" asks for a list."""
    kinds = clause.tagged("KIND")
    is_one_known_thing = (
        bool(kinds) and not kinds[0].text.endswith("s") and clause.is_definite and "my" not in clause.words
    )
    is_choosing = clause.has("SORT", "PRICE", "SALE") or clause.has_word("best", "which", "about", "where")
    return is_one_known_thing and clause.is_question and not is_choosing and not clause.says("stocking")


def _kinds_are_background(clause: Clause) -> bool:
    """As the bed is in "it's too dark to read in bed", and the laptop in "I have to lug my laptop to work"."""
    spans = [span for span in clause.plain if span.text not in ("the", "a", "my", "our")]
    kinds = [n for n, span in enumerate(spans) if span.tag == "KIND"]
    if not kinds:
        return False
    if _is_about_using_own_things(clause):
        return not clause.has("SIZE", "COLOR", "PRICE") and span_at(spans, kinds[0] - 1).tag == "WORD"
    are_locations = all(n > 1 and spans[n - 1].text in ("in", "on", "at", "under", "near", "into") for n in kinds)
    return are_locations and spans[kinds[0] - 2].tag == "WORD" and not clause.says("asking")


def _is_about_using_own_things(clause: Clause) -> bool:
    spans = clause.plain
    all_are_owned = all(span_at(spans, n - 1).text == "my" for n, span in enumerate(spans) if span.tag == "KIND")
    wants_a_new_one = clause.has_word("new", "replace", "replacement", "another", "upgrade")
    return all_are_owned and clause.first_word == "i" and "to" in clause.words and not wants_a_new_one


def describes_what_is_wanted(clause: Clause) -> bool:
    """A request for "a" or "some" thing, described in several catalog words, is a search however it continues."""
    requested = _words_after_request(clause.words)
    if not requested or clause.has("cart", "POSITION"):
        return False
    thing = list(dropwhile(lambda word: word in _BUYING_WORDS, requested))
    if not thing or thing[0].isdigit() or thing[0] in clause.lexicon["placeholder"] | _NOT_A_THING:
        return False
    if requested[0] == "to" and len(thing) == len(requested) - 1:  # "I want to return ..."
        return False
    described = [x for x in clause.plain if x.tag in ("WORD", "KIND") and clause.utterance.is_in_a_name(x.text)]
    return len(described) >= MIN_DESCRIPTION_WORDS


def _words_after_request(words: list[str]) -> list[str]:
    """What follows an "I'm looking for" near the start."""
    for start in range(min(len(words), 5)):
        if length := read_cues()["request"].at(words, start)[0]:
            return words[start + length :]
    return []


def _asks_which_has_most(clause: Clause) -> bool:
    """Both "which is lightest?" and "which has the best battery?" ask about a fact of each product shown."""
    if clause.first_word != "which" or len(clause.context.shown) < 2 or "you" in clause.words:
        return False
    if clause.has("SORT", "PRICE", "NAME", "POSITION") or clause.says("cheaper"):
        return False
    if clause.has_word("has", "have") and clause.has_word("best", "most", "longest"):
        return True
    ignored = clause.lexicon["acting"] | {"better", "nicer", "one"}
    is_comparative = any(x.text.endswith(("er", "est")) and x.text not in ignored for x in clause.tagged("WORD"))
    return is_comparative and not clause.has("KIND")


# (condition, preferred intent, rival intents). Where the condition holds, the preferred one is ranked above its rivals.
OVERRIDES: list[tuple[Callable[[Clause], bool], str, str]] = [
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
    (_kinds_are_background, "need", "search refine"),
    (describes_what_is_wanted, "search", " ".join(INTENT_READERS)),
    (_contrasts_products, "compare", "search refine show remark need ask_fact ask_options"),
    (_is_a_bare_title, "search", "show"),
    (_wants_it_cheaper, "cheaper", "search refine more pricier need browse"),
]

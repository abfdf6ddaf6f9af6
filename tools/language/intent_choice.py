"""Decides what one clause means: the likeliest intent that its slots allow, or else what the slots alone suggest."""

from dataclasses import dataclass

from shopper.domain import commands as c
from shopper.domain.codes import may_be_a_code
from shopper.domain.personas import Personas
from shopper.domain.words import phrase, tokens
from shopper.tools.language import memory_intents, search_intents
from shopper.tools.language.changes.caution import suggest_if_unsure
from shopper.tools.language.classifier import Classifier
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.intent_overrides import adjusted_scores
from shopper.tools.language.intent_readers import INTENT_READERS
from shopper.tools.language.query_parser import limits_in

# Thresholds for the classifier's score.
SURE = 0.55
LIKELY = 0.2
POSSIBLE = 0.08
MIN_SHARE_OF_BEST = 0.22

# A wrong guess at one of these only shows something, so a lower score is enough.
_HARMLESS = ("search", "refine", "ask_fact", "ask_price", "ask_options", "ask_stock")
_KEYWORD_TAGS = ("WORD", "KIND", "N", "QUANTITY", "COLOR", "BRAND", "SIZE")


@dataclass
class Reading:
    """What one clause was taken to mean."""

    clause: Clause
    intent: str
    score: float
    commands: list[c.Command]
    likeliest: str = ""  # the intent with the best score, even if the slots ruled it out
    may_be_a_need: bool = False
    is_parsed_change: bool = False  # by the grammar in `changes`, and not by the classifier

    @property
    def only_points(self) -> bool:
        """Whether it can be dropped when the next clause says what to do with its product."""
        return all(
            isinstance(command, c.Show | c.Search | c.Refine | c.Chat | c.Add | c.Compare) for command in self.commands
        )


def decide(clause: Clause, classifier: Classifier, personas: Personas) -> Reading:
    clause, ranked = _ranked(clause, classifier)
    if commands := memory_intents.named_persona(clause, personas):
        return Reading(clause, "persona", 1, commands)
    if clause.says("vegan") and not clause.has("KIND"):
        return Reading(clause, "avoid", 1, memory_intents.vegan(clause))
    if _amends_an_order(clause):
        return Reading(clause, "amend", 1, [c.Chat(about="amend")])
    if commands := _brands_asked_for(clause) or _budget_asked_for(clause):
        return Reading(clause, "answer", 1, commands)
    ranked = adjusted_scores(ranked, clause)
    likeliest, best = next(iter(ranked.items()))
    for intent, score in ranked.items():
        if score < max(POSSIBLE if intent in _HARMLESS else LIKELY, best * MIN_SHARE_OF_BEST):
            continue
        if (commands := INTENT_READERS[intent](clause)) is not None:
            commands = suggest_if_unsure(commands, clause)
            return Reading(clause, intent, score, commands, likeliest, may_be_a_need=ranked["need"] >= LIKELY)
    if commands := _by_slots_alone(clause):
        return Reading(clause, "slots", 0, commands, likeliest)
    fallback = _without_a_product(likeliest, clause) if best > SURE else c.Chat()
    return Reading(clause, "unclear", 0, [fallback], likeliest)


def _ranked(clause: Clause, classifier: Classifier) -> tuple[Clause, dict[str, float]]:
    """The clause is retagged without product names if it then reads better as a search."""
    ranked = classifier.rank("KIND" if _is_bare_keywords(clause, classifier) else clause.pattern)
    if clause.has("NAME") and not clause.has("POSITION") and max(ranked.values()) < SURE:
        unnamed = Clause(clause.utterance, clause.plain, clause.plain)
        if not unnamed.is_definite and (other := classifier.rank(unnamed.pattern))["search"] > max(ranked.values()):
            return unnamed, other
    return clause, ranked


def _is_bare_keywords(clause: Clause, classifier: Classifier) -> bool:
    """Such as "copper pipe fitting". Embedding it would take a fifth of the turn and add nothing."""
    if not all(span.tag in _KEYWORD_TAGS or span.text in ("in", "x", "with", "for") for span in clause.spans):
        return False
    words = [span.text for span in clause.tagged("WORD")]
    if not words or clause.has("NAME") or (len(words) == 1 and not clause.has("KIND")):
        return False
    return not _may_be_a_command(clause, words, classifier) and all(map(clause.utterance.is_in_a_name, words))


def _may_be_a_command(clause: Clause, words: list[str], classifier: Classifier) -> bool:
    first, last = clause.spans[0], clause.spans[-1]
    starts_like_one = first.tag == "idle" or (first.tag == "WORD" and classifier.knows(first.text))
    return any(map(classifier.knows, words)) and (starts_like_one or last.tag != "KIND")


def _amends_an_order(clause: Clause) -> bool:
    """Every clause of "I ordered the wrong colour, can I change it to navy?" is about the order."""
    words = tokens(clause.utterance.message)
    if clause.context.cart or "cancel" in words or "if" in words:
        return False
    amends = not {"wrong", "change", "swap", "exchange"}.isdisjoint(words)
    return amends and bool(read_cues()["past_purchase"].meanings_in(words))


def _brands_asked_for(clause: Clause) -> Commands:
    context = clause.context
    if context.asking_for_brands and clause.has("BRAND") and not clause.has("KIND", "NAME"):
        liked = c.Remember(preferences=tuple(memory_intents.likes(clause)))
        return [liked, c.Refine()] if context.phase == "search" else [liked]
    return None


def _budget_asked_for(clause: Clause) -> Commands:
    limits = limits_in(clause)
    asked = clause.context.asking_for_budget
    amount = limits.max_price or next((span.value for span in clause.tagged("N")), None)
    if not asked or not amount or clause.has("KIND", "NAME", "POSITION", "SIZE") or len(clause.tagged("WORD")) > 1:
        return None
    return [c.Remember(preferences=(asked.replace(value=str(amount)),), currency=limits.currency)]


def _by_slots_alone(clause: Clause) -> Commands:
    context = clause.context
    if clause.has("NAME", "POSITION") and clause.is_definite:
        return INTENT_READERS["ask_fact" if clause.is_question else "show"](clause)
    is_a_search = (
        clause.has("KIND", "NAME", "PRICE", "LIMIT", "BRAND", "COLOR", "SIZE", "SORT", "SALE")
        or (context.query and limits_in(clause).avoid)
        or _has_catalog_words(clause)
        or _has_a_product_code(clause)
        or _asks_if_stocked(clause)
        or search_intents.may_be_keywords(clause)
    )
    return search_intents.search(clause) if is_a_search else None


def _has_catalog_words(clause: Clause) -> bool:
    """Whether all its words occur in product names, or it is short and names a feature."""
    words = [span.text for span in clause.tagged("WORD")]
    if words and all(map(clause.utterance.is_in_a_name, words)):
        return True
    is_short = len(clause.spans) <= search_intents.MAX_KEYWORDS
    return is_short and any(clause.lexicon.feature(phrase(word)) for word in words)


def _has_a_product_code(clause: Clause) -> bool:
    if len(clause.spans) == 1 and _looks_like_a_code(clause.text):
        return True
    return any(_looks_like_a_code(x.text) and clause.utterance.is_in_a_name(x.text) for x in clause.tagged("WORD"))


def _asks_if_stocked(clause: Clause) -> bool:
    return (len(clause.tagged("WORD")) == 1 or clause.context.has_live_shops) and clause.says("stocking")


def _looks_like_a_code(word: str) -> bool:
    return may_be_a_code(word) and not word.isdigit() and any(map(str.isdigit, word))


def _without_a_product(intent: str, clause: Clause) -> c.Command:
    """For "add it" with no "it", a command that makes the graph say what is missing."""
    context = clause.context
    if not context.has_product and intent.startswith(("show", "ask", "add", "buy", "save", "review")):
        return c.Show()
    if not context.cart and intent.startswith(("remove", "change", "one_", "swap")):
        return c.Chat(about="amend") if context.in_view == "orders" else c.ShowCart()
    return c.Chat()

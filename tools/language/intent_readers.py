"""For each intent, a function that turns a clause into commands, or None if the slots or the context rule it out."""

from collections.abc import Callable
from functools import partial

from shopper.domain import commands as c
from shopper.tools.language import memory_intents, need_intents, page_intents, product_intents, search_intents
from shopper.tools.language.changes.cart import cart_reading
from shopper.tools.language.changes.caution import suggestion
from shopper.tools.language.clause import Clause, Commands

IntentReader = Callable[[Clause], Commands]


def _without_slots(command: c.Command) -> IntentReader:
    """For an intent that takes no product, so that naming one rules it out."""
    return lambda clause: None if clause.has("KIND", "NAME", "POSITION", "PRICE", "SIZE", "BRAND") else [command]


def _always(command: c.Command) -> IntentReader:
    return lambda clause: [command]


def _when_onboarding(command: c.Command) -> IntentReader:
    return lambda clause: [command] if clause.context.phase in ("email", "profiling") else None


def _off_topic(clause: Clause) -> Commands:
    sold = any(clause.utterance.is_in_a_name(span.text) for span in clause.tagged("KIND", "NAME", "BRAND"))
    return None if sold or search_intents.may_be_keywords(clause) else [c.Chat(about="off_topic")]


def _how_to_buy(clause: Clause) -> Commands:
    if not clause.is_definite:
        return None
    answer = c.Chat(about="how_to_buy")
    return [c.Show(ref=clause.ref()), answer] if clause.has("NAME", "POSITION") else [answer]


def _guess(verb: str, clause: Clause) -> Commands:
    """A change that the grammar could not parse is offered as a suggestion, and never made."""
    reading = cart_reading(clause, guessed_verb=verb) if clause.is_instruction else None
    return [suggestion(reading.commands, clause)] if reading else None


def _checkout(clause: Clause) -> Commands:
    names_a_product = clause.has("KIND", "NAME", "POSITION", "PRICE", "BRAND") and not clause.has("cart")
    return [c.Checkout()] if clause.is_instruction and not names_a_product else None


def _cancel_order(clause: Clause) -> Commands:
    """The grammar did not parse this one, so the shopper is only told how to cancel."""
    if not clause.is_instruction or not clause.says("past_purchase") or clause.context.gate == "order":
        return None
    return [c.Chat(about="how_to_cancel")]


def _hold(clause: Clause) -> Commands:
    if clause.has("PRICE", "SIZE", "COLOR", "BRAND") or not clause.is_definite:
        return None
    if any(span.negated and span.tag == "WORD" and clause.utterance.is_in_a_name(span.text) for span in clause.spans):
        return None
    is_undecided = clause.context.gate is not None and not clause.has("not") and not clause.says("dropping")
    return [c.Chat(about="okay") if is_undecided else c.No()]


def _remark(clause: Clause) -> Commands:
    """A few impersonal words that occur in product names are a search. Any other remark asks for nothing."""
    if clause.has("NAME") and clause.is_definite and "my" not in clause.words:
        return INTENT_READERS["ask_price" if clause.says("priced") else "show"](clause)
    is_a_sentence = any(map(clause.says, ("in_need", "anaphor", "definite"))) or "forget" in clause.words
    if is_a_sentence or len(clause.utterance.message.split()) >= search_intents.MAX_KEYWORDS:
        return []
    words = [span.text for span in clause.tagged("WORD", "KIND", "NAME")]
    are_in_names = bool(words) and all(map(clause.utterance.is_in_a_name, words))
    return search_intents.search(clause) if are_in_names or search_intents.may_be_keywords(clause) else []


def _recall(clause: Clause) -> Commands:
    return [c.Recall()] if clause.has_word("i", "me", "my", "im", "remember", "profile", "preferences") else None


INTENT_READERS: dict[str, IntentReader] = {
    "search": search_intents.search,
    "need": need_intents.need,
    "remark": _remark,
    "browse": search_intents.browse,
    "refine": memory_intents.refine,
    "lift": page_intents.lift,
    "more": partial(page_intents.page, "more"),
    "previous": partial(page_intents.page, "previous"),
    "back": partial(page_intents.page, "back"),
    "cheaper": partial(page_intents.page, "cheaper"),
    "pricier": partial(page_intents.page, "pricier"),
    "similar": partial(page_intents.page, "similar"),
    "show": partial(product_intents.show, "overview"),
    "description": partial(product_intents.show, "description"),
    "features": partial(product_intents.show, "features"),
    "reviews": partial(product_intents.show, "reviews"),
    "ask_price": partial(product_intents.ask, "price"),
    "ask_stock": partial(product_intents.ask, "stock"),
    "ask_options": partial(product_intents.ask, "options"),
    "ask_fact": partial(product_intents.ask, "fact"),
    "which": lambda clause: [c.Ask(ref=c.Ref(every=True), question=" ".join(clause.words))],
    "compare": partial(product_intents.compare, False),
    "advise": partial(product_intents.compare, True),
    "save": product_intents.save,
    "reject": product_intents.reject,
    **dict.fromkeys(["add", "buy"], partial(_guess, "take")),
    **dict.fromkeys(["change", "one_more", "one_less", "swap"], partial(_guess, "set")),
    **dict.fromkeys(["remove", "keep_only", "empty_cart"], partial(_guess, "remove")),
    "cart": lambda clause: [c.ShowCart()] if clause.has("cart") or not clause.has("KIND", "NAME", "POSITION") else None,
    "checkout": _checkout,
    "how_to_buy": _how_to_buy,
    "hold": _hold,
    "agree": _without_slots(c.Chat(about="agree")),
    "orders": lambda clause: [c.ListOrders()] if clause.is_definite else None,
    "cancel_order": _cancel_order,
    "new_contact": memory_intents.new_contact,
    "remember": memory_intents.remember,
    "avoid": memory_intents.avoid,
    "forget": memory_intents.allow_again,
    "forget_all": lambda clause: None,  # only the grammar in `changes` may erase
    "recall": _recall,
    "saved": _always(c.Recall(saved_only=True)),
    "retake": _without_slots(c.Retake()),
    "persona": _without_slots(c.SetPersona()),
    "skip": _when_onboarding(c.Skip()),
    "skip_all": _when_onboarding(c.Skip(everything=True)),
    "greet": _without_slots(c.Greet()),
    "thanks": _without_slots(c.Chat(about="thanks")),
    "bye": _without_slots(c.Chat(about="bye")),
    "help": _without_slots(c.Chat(about="help")),
    "policy": lambda clause: [c.Chat(about="policy")] if clause.is_definite else None,
    "advice": _always(c.Chat(about="advice")),
    "off_topic": _off_topic,
}

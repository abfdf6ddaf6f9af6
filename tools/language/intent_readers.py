"""For each intent, how a clause is read as it. A reading gives None when the slots or the scene rule it out."""

from collections.abc import Callable
from functools import partial

from shopper.domain import commands as c
from shopper.tools.language import memory_intents, need_intents, page_intents, product_intents, search_intents
from shopper.tools.language.changes.cart import cart_reading
from shopper.tools.language.changes.caution import suggestion
from shopper.tools.language.clause import Clause, Commands

Reading = Callable[[Clause], Commands]


def _bare(command: c.Command) -> Reading:
    """For an intent that is about no product."""
    return lambda clause: None if clause.has("KIND", "NAME", "POSITION", "PRICE", "SIZE", "BRAND") else [command]


def _always(command: c.Command) -> Reading:
    return lambda clause: [command]


def _when_onboarding(command: c.Command) -> Reading:
    return lambda clause: [command] if clause.setting.scene.phase in ("email", "profiling") else None


def _off_topic(clause: Clause) -> Commands:
    reader = clause.setting.view.reader
    sold = any(reader.knows_word(span.text, ["name"]) for span in clause.tagged("KIND", "NAME", "BRAND"))
    return None if sold or search_intents.may_be_keywords(clause) else [c.Chat(about="off_topic")]


def _how_to_buy(clause: Clause) -> Commands:
    if not clause.is_definite:
        return None
    shown: list[c.Command] = [c.Show(ref=clause.ref())] if clause.has("NAME", "POSITION") else []
    return [*shown, c.Chat(about="how_to_buy")]


def _guess(verb: str, clause: Clause) -> Commands:
    """A change in words that the grammar does not know is only offered."""
    reading = cart_reading(clause, guessed_verb=verb) if clause.is_meant else None
    return [suggestion(reading.commands, clause)] if reading else None


def _checkout(clause: Clause) -> Commands:
    if not clause.is_meant or (clause.has("KIND", "NAME", "POSITION", "PRICE", "BRAND") and not clause.has("cart")):
        return None
    return [c.Checkout()]


def _cancel_order(clause: Clause) -> Commands:
    """It only leads to a question."""
    if not clause.is_meant or not clause.says("past_purchase") or clause.setting.scene.gate == "order":
        return None
    return [c.Chat(about="how_to_cancel")]


def _hold(clause: Clause) -> Commands:
    if clause.has("PRICE", "SIZE", "COLOR", "BRAND") or not clause.is_definite:
        return None
    if any(
        span.negated and span.tag == "WORD" and clause.setting.view.reader.knows_word(span.text, ["name"])
        for span in clause.spans
    ):
        return None
    is_undecided = clause.setting.scene.gate is not None and not clause.has("not") and not clause.says("dropping")
    return [c.Chat(about="okay") if is_undecided else c.No()]


def _remark(clause: Clause) -> Commands:
    """A few words with no speaker in them, which some title holds, are a search."""
    if clause.has("NAME") and clause.is_definite and "my" not in clause.words:
        return READINGS["ask_price" if clause.says("priced") else "show"](clause)
    reader, described = clause.setting.view.reader, clause.tagged("WORD", "KIND", "NAME")
    titled = bool(described) and all(reader.knows_word(span.text, ["name"]) for span in described)
    titled = titled or search_intents.may_be_keywords(clause)
    spoken = clause.says("in_need") or clause.says("anaphor") or clause.says("definite") or "forget" in clause.words
    return search_intents.search(clause) if titled and not spoken and len(clause.setting.message.split()) < 6 else []


def _recall(clause: Clause) -> Commands:
    return [c.Recall()] if {"i", "me", "my", "im", "remember", "profile", "preferences"} & set(clause.words) else None


READINGS: dict[str, Reading] = {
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
    "dearer": partial(page_intents.page, "dearer"),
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
    "agree": _bare(c.Chat(about="agree")),
    "orders": lambda clause: [c.ListOrders()] if clause.is_definite else None,
    "cancel_order": _cancel_order,
    "new_contact": memory_intents.new_contact,
    "remember": memory_intents.remember,
    "avoid": memory_intents.avoid,
    "forget": memory_intents.allow_again,
    "forget_all": lambda clause: None,
    "recall": _recall,
    "saved": _always(c.Recall(saved_only=True)),
    "retake": _bare(c.Retake()),
    "persona": _bare(c.SetPersona()),
    "skip": _when_onboarding(c.Skip()),
    "skip_all": _when_onboarding(c.Skip(everything=True)),
    "greet": _bare(c.Greet()),
    "thanks": _bare(c.Chat(about="thanks")),
    "bye": _bare(c.Chat(about="bye")),
    "help": _bare(c.Chat(about="help")),
    "policy": lambda clause: [c.Chat(about="policy")] if clause.is_definite else None,
    "advice": _always(c.Chat(about="advice")),
    "off_topic": _off_topic,
}

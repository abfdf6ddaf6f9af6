"""For each intent, how a clause is read as it. A reading gives None when the slots or the scene rule it out."""

from collections.abc import Callable
from functools import partial

from shopper.domain import commands as c
from shopper.tools.language import exploring, finding, needing, paging, personal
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
    return None if sold or finding.may_be_keywords(clause) else [c.Chat(about="off_topic")]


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
    titled = titled or finding.may_be_keywords(clause)
    spoken = clause.says("in_need") or clause.says("anaphor") or clause.says("definite") or "forget" in clause.words
    return finding.search(clause) if titled and not spoken and len(clause.setting.message.split()) < 6 else []


def _recall(clause: Clause) -> Commands:
    return [c.Recall()] if {"i", "me", "my", "im", "remember", "profile", "preferences"} & set(clause.words) else None


READINGS: dict[str, Reading] = {
    "search": finding.search,
    "need": needing.need,
    "remark": _remark,
    "browse": finding.browse,
    "refine": personal.refine,
    "lift": paging.lift,
    "more": partial(paging.page, "more"),
    "previous": partial(paging.page, "previous"),
    "back": partial(paging.page, "back"),
    "cheaper": partial(paging.page, "cheaper"),
    "dearer": partial(paging.page, "dearer"),
    "similar": partial(paging.page, "similar"),
    "show": partial(exploring.show, "overview"),
    "description": partial(exploring.show, "description"),
    "features": partial(exploring.show, "features"),
    "reviews": partial(exploring.show, "reviews"),
    "ask_price": partial(exploring.ask, "price"),
    "ask_stock": partial(exploring.ask, "stock"),
    "ask_options": partial(exploring.ask, "options"),
    "ask_fact": partial(exploring.ask, "fact"),
    "which": lambda clause: [c.Ask(ref=c.Ref(every=True), question=" ".join(clause.words))],
    "compare": partial(exploring.compare, False),
    "advise": partial(exploring.compare, True),
    "save": exploring.save,
    "reject": exploring.reject,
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
    "new_contact": personal.new_contact,
    "remember": personal.remember,
    "avoid": personal.avoid,
    "forget": personal.allow_again,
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

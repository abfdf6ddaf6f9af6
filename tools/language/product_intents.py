"""Reads a clause as a request to show, compare, save or reject products, or as a question about them."""

from shopper.domain import commands as c
from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues

_ASKING_WORDS = ("?", "can", "will", "would", "could", "wonder", "know", "tell", "if", "is", "are")
_POINTING_WORDS = ("it", "its", "they", "them", "this", "that", "these", "those", "one", "the", "there", "any")


def target(clause: Clause, negated: bool = False) -> c.Ref | None:
    """The known product that a clause refers to, or None if there is none."""
    context = clause.context
    ref = clause.ref(numbers_are_positions=True, negated=negated)
    if ref.positions or (ref.pick and not ref.name) or not ref:
        return ref if context.has_product else None
    return ref if clause.is_definite else None


def show(tab: c.Tab, clause: Clause) -> Commands:
    ref = target(clause)
    if ref is None or _narrows_the_search(clause, ref) or (tab == "overview" and _asks_for_a_list(clause, ref)):
        return None
    if len(parts := clause.parts()) > 1 and not ref.positions:
        return [c.Show(ref=part.ref(), tab=tab) for part in parts]
    return [c.Show(ref=ref, wish=clause.options, tab=tab)]


def _narrows_the_search(clause: Clause, ref: c.Ref) -> bool:
    if clause.has("PRICE", "LIMIT") or any(span.negated for span in clause.spans):
        return True
    return not ref and (clause.has("N") or (clause.has("COLOR", "SIZE") and "one" not in clause.words))


def _asks_for_a_list(clause: Clause, ref: c.Ref) -> bool:
    """As "show me the cheapest" does, and "show me the gloves" when none are shown."""
    if ref.pick and "about" not in clause.words:
        return True
    return ref.name.endswith("s") and not clause.has("NAME") and not _is_at_hand(clause)


def _is_at_hand(clause: Clause) -> bool:
    stems = {stem for span in clause.tagged("KIND", "BRAND") for stem in phrase(span.text)}
    return any(stems <= set(phrase(f"{p.title} {p.brand} {p.category}")) for p in clause.utterance.visible)


def ask(about: c.Subject, clause: Clause) -> Commands:
    ref = _asked_about(clause, about)
    if ref is None or _is_a_request(clause):
        return None
    if about == "fact" and not _is_worded_as_a_question(clause, ref):
        return None
    if not ref and _asks_for_other_products(clause):
        return None
    question = " ".join("it" if span.tag in ("NAME", "POSITION") else span.text for span in clause.spans)
    return [c.Ask(ref=ref, wish=clause.options, question=question, about=_subject(about, clause))]


def _is_a_request(clause: Clause) -> bool:
    """True for "I want a hat", and false for "I want to know its price"."""
    opens_like_one = bool(read_cues()["request"].meanings_in(clause.words[:5]))
    return opens_like_one and not clause.has_word("know", "wonder", "out", "ask")


def _is_worded_as_a_question(clause: Clause, ref: c.Ref) -> bool:
    has_a_subject = bool(ref) or clause.has_word(*_POINTING_WORDS)
    return has_a_subject and (clause.is_question or clause.has_word(*_ASKING_WORDS))


def _asks_for_other_products(clause: Clause) -> bool:
    """As "anything bigger than 30 inches?" and "any in blue?" do."""
    context = clause.context
    if (clause.has("LIMIT") and not clause.says("anaphor")) or (clause.has("PRICE") and not context.focus):
        return True
    is_at_a_list = not context.focus or (context.phase == "search" and len(context.shown) > 1)
    filters = clause.has("COLOR", "SIZE", "SALE", "BRAND") or clause.has_word("any", "ones", "which")
    return is_at_a_list and filters and "what" not in clause.words


def _subject(about: c.Subject, clause: Clause) -> c.Subject:
    """The classifier's subject, corrected by the slots."""
    if about == "fact" and clause.has("COLOR", "SIZE") and not clause.has("WORD"):
        about = "options"
    if about in ("options", "stock") and clause.says("priced") and "many" not in clause.words:
        return "price"
    return about


def _asked_about(clause: Clause, about: c.Subject) -> c.Ref | None:
    """In "does it fit a laptop?" the laptop is part of the question, and not its subject."""
    if _subject_is_a_pronoun(clause, about):
        return c.Ref() if about == "fact" or not clause.has("KIND") else target(clause)
    if any(span.tag in ("NAME", "POSITION") for span in clause.spans):
        if clause.has("POSITION"):
            return target(clause)
        return clause.ref() if clause.is_definite or about != "stock" else None
    if about == "fact" and clause.context.focus and not _is_at_hand(clause):
        return None if "you" in clause.words else c.Ref()
    return target(clause)


def _subject_is_a_pronoun(clause: Clause, about: c.Subject) -> bool:
    context = clause.context
    pronoun = next((n for n, span in enumerate(clause.spans) if span.text in ("it", "they", "its", "them")), None)
    if pronoun is None or not context.has_product:
        return False
    name = next((n for n, span in enumerate(clause.spans) if span.tag in ("NAME", "POSITION")), None)
    return name is None or (pronoun < name and about == "fact" and context.focus is not None)


def compare(advise: bool, clause: Clause) -> Commands:
    refs = _compared(clause)
    if not refs and len(clause.utterance.names) > 1:
        return [c.Compare(refs=tuple(c.Ref(name=name) for name in clause.utterance.names), advise=advise)]
    if len(refs) == 1 and refs[0].name and not clause.has("NAME"):  # a kind, as in "compare the gloves"
        if _is_at_hand(clause):
            refs = ()
        elif advise:
            return None
    return [c.Compare(refs=refs, advise=advise)] if _has_enough_to_compare(clause, refs, advise) else None


def _compared(clause: Clause) -> tuple[c.Ref, ...]:
    """In "which of the first two is cheaper", the comparative is the question and picks no product."""
    refs = [part.ref(numbers_are_positions=True).replace(pick=None) or part.ref() for part in clause.parts()]
    return tuple(filter(None, refs))


def _has_enough_to_compare(clause: Clause, refs: tuple[c.Ref, ...], advise: bool) -> bool:
    if refs:
        return len(refs) > 1 or not refs[0].pick
    min_shown = 1 if advise else 2
    return clause.has("NAME") or len(clause.context.shown) >= min_shown


def save(clause: Clause) -> Commands:
    ref = target(clause)
    return None if ref is None or (not ref and clause.has("SIZE", "PRICE")) else [c.Save(ref=ref)]


def reject(clause: Clause) -> Commands:
    ref = target(clause, negated=True)
    context = clause.context
    tags = {span.tag for span in clause.spans}
    if not ref and any(span.negated and clause.utterance.is_in_a_name(span.text) for span in clause.spans):
        return None
    if ref is None or (tags & {"BRAND", "COLOR", "SIZE", "KIND"} and not tags & {"NAME", "POSITION"}):
        return None
    if context.phase == "confirm" and context.cart and context.asks != "option":
        return [c.No()] if context.asks == "confirm" and not ref else [c.Suggest(guesses=(c.Remove(ref=ref),))]
    return [c.Reject(ref=ref)]

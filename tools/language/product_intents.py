"""Reads a clause as a wish to look at products, or to ask about them."""

from shopper.domain import commands as c
from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues


def target(clause: Clause, negated: bool = False) -> c.Ref | None:
    """The known product that a clause speaks of, or None when it speaks of none."""
    scene, ref = clause.setting.scene, clause.ref(numbers_are_places=True, negated=negated)
    if ref.positions or (ref.pick and not ref.name) or not ref:
        return ref if scene.has_product else None
    return ref if clause.is_definite else None


def show(tab: c.Tab, clause: Clause) -> Commands:
    ref = target(clause)
    if ref is None or clause.has("PRICE", "LIMIT") or (ref.pick and tab == "overview" and "about" not in clause.words):
        return None
    if any(span.negated for span in clause.spans) or (clause.has("N") and not ref):
        return None
    if not ref and clause.has("COLOR", "SIZE") and "one" not in clause.words:
        return None
    if ref.name and not clause.has("NAME") and tab == "overview" and not _is_at_hand(clause) and ref.name.endswith("s"):
        return None
    if len(parts := clause.parts()) > 1 and not ref.positions:
        return [c.Show(ref=part.ref(), tab=tab) for part in parts]
    return [c.Show(ref=ref, wish=clause.wish, tab=tab)]


def _is_at_hand(clause: Clause) -> bool:
    scene = clause.setting.scene
    said = {stem for span in clause.tagged("KIND", "BRAND") for stem in phrase(span.text)}
    products = [*scene.shown, *filter(None, [scene.focus])]
    return any(said <= set(phrase(f"{p.title} {p.brand} {p.category}")) for p in products)


def ask(about: c.Subject, clause: Clause) -> Commands:
    scene, words = clause.setting.scene, clause.words
    ref = _asked_about(clause, about)
    if read_cues()["request"].meanings_in(words[:5]) and {"know", "wonder", "out", "ask"}.isdisjoint(words):
        return None
    if (
        about == "fact"
        and not clause.is_question
        and {"?", "can", "will", "would", "could", "wonder", "know", "tell", "if", "is", "are"}.isdisjoint(words)
    ):
        return None
    if clause.has("LIMIT") and not clause.says("anaphor") and not ref:  # "anything bigger than 30 inches?"
        return None
    if ref is None or (clause.has("PRICE") and not ref and not scene.focus):
        return None
    of_the_list = not ref and (not scene.focus or (scene.phase == "search" and len(scene.shown) > 1))
    if (
        of_the_list
        and (clause.has("COLOR", "SIZE", "SALE", "BRAND") or {"any", "ones", "which"} & {*words})
        and "what" not in words
    ):
        return None
    if (
        not ref
        and not {"it", "its", "they", "them", "this", "that", "these", "those", "one", "the", "there", "any"} & {*words}
        and about == "fact"
    ):
        return None
    if about == "fact" and clause.has("COLOR", "SIZE") and not clause.has("WORD"):
        about = "options"
    if about in ("options", "stock") and clause.says("priced") and "many" not in words:
        about = "price"
    question = " ".join(span.text if span.tag not in ("NAME", "POSITION") else "it" for span in clause.spans)
    return [c.Ask(ref=ref, wish=clause.wish, question=question, about=about)]


def _asked_about(clause: Clause, about: c.Subject) -> c.Ref | None:
    """In "does it fit a laptop?" the laptop is part of the question."""
    scene = clause.setting.scene
    pronoun = next((n for n, span in enumerate(clause.spans) if span.text in ("it", "they", "its", "them")), None)
    named = next((n for n, span in enumerate(clause.spans) if span.tag in ("NAME", "POSITION")), None)
    if (
        pronoun is not None
        and scene.has_product
        and (named is None or (pronoun < named and about == "fact" and scene.focus))
    ):
        return c.Ref() if about == "fact" or not clause.has("KIND") else target(clause)
    if named is None and about == "fact" and scene.focus and not _is_at_hand(clause):
        return c.Ref() if "you" not in clause.words else None
    if named is not None and not clause.has("POSITION"):
        return clause.ref() if clause.is_definite or about != "stock" else None
    return target(clause)


def compare(advise: bool, clause: Clause) -> Commands:
    refs = tuple(
        filter(None, (part.ref(numbers_are_places=True).replace(pick=None) or part.ref() for part in clause.parts()))
    )
    named = len(refs) > 1 or clause.has("NAME")
    if not refs and len(clause.setting.names) > 1:
        return [c.Compare(refs=tuple(c.Ref(name=name) for name in clause.setting.names), advise=advise)]
    if len(refs) == 1 and refs[0].name and not named:
        refs = () if _is_at_hand(clause) else refs
        if refs and advise:
            return None
    if not named and not refs and len(clause.setting.scene.shown) < 2 - advise:
        return None
    return None if len(refs) == 1 and refs[0].pick else [c.Compare(refs=refs, advise=advise)]


def save(clause: Clause) -> Commands:
    ref = target(clause)
    return None if ref is None or (not ref and clause.has("SIZE", "PRICE")) else [c.Save(ref=ref)]


def reject(clause: Clause) -> Commands:
    ref, scene = target(clause, negated=True), clause.setting.scene
    tags = {span.tag for span in clause.spans}
    if not ref and any(
        span.negated and clause.setting.view.reader.knows_word(span.text, ["name"]) for span in clause.spans
    ):
        return None
    if ref is None or (tags & {"BRAND", "COLOR", "SIZE", "KIND"} and not tags & {"NAME", "POSITION"}):
        return None
    if scene.phase == "confirm" and scene.cart and scene.asks != "option":
        return [c.No()] if scene.asks == "confirm" and not ref else [c.Suggest(guesses=(c.Remove(ref=ref),))]
    return [c.Reject(ref=ref)]

"""A question, while a product is open, is about that product."""

from shopper.domain import commands as c
from shopper.domain.dialogue_context import DialogueContext
from shopper.domain.words import phrase, tokens
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.spans import Span

_PRONOUNS = frozenset(["it", "its", "this", "they", "these", "them", "theyre"])
_OPENERS = frozenset(["can", "could", "will", "would", "do", "has", "have", "any"])
_MAY_BE_ONE = ("unclear", "okay", "advice", "off_topic", "agree", "amend", "why", "how_to_change", "language", "greet")


def as_question(clauses: list[Clause], commands: list[c.Command]) -> Commands:
    scene = clauses[0].setting.scene
    if about := _about_reviews(clauses, commands):
        return [about]
    if not _is_open(scene, clauses) or not _asks(clauses):
        return None
    if not all(_may_be_replaced(command, clauses) for command in commands) or _seeks_others(clauses, commands):
        return None
    return [c.Ask(ref=_product_meant(clauses) or c.Ref(), question=_question(clauses))]


def _is_open(scene: DialogueContext, clauses: list[Clause]) -> bool:
    if not scene.focus or scene.gate or scene.phase not in ("explore", "search", "confirm"):
        return False
    return scene.phase == "explore" or (_points(clauses) and (scene.phase == "confirm" or len(scene.shown) == 1))


def _points(clauses: list[Clause]) -> bool:
    return any(_PRONOUNS.intersection(clause.words) for clause in clauses)


def _asks(clauses: list[Clause]) -> bool:
    is_marked = "?" in clauses[0].setting.message
    is_worded = any(x.is_question or (x.core[:1] and x.core[0] in _OPENERS) or "wondering" in x.words for x in clauses)
    return is_marked or is_worded or _is_a_bare_feature(clauses)


def _is_a_bare_feature(clauses: list[Clause]) -> bool:
    """ "dishwasher safe", with the question mark left out."""
    setting = clauses[0].setting
    return setting.scene.phase == "explore" and bool(setting.lexicon.feature(phrase(setting.message)))


def _may_be_replaced(command: c.Command, clauses: list[Clause]) -> bool:
    """False where the message plainly asks for what was read."""

    def says(cue: str) -> bool:
        return any(clause.says(cue) for clause in clauses)

    words = sum(span.tag in ("WORD", "KIND") for clause in clauses for span in clause.plain)
    has_option = any(clause.has("SIZE", "COLOR", "OPTION", "N") for clause in clauses)
    if isinstance(command, c.Ask):
        cued = {
            "price": says("priced") or words < 2,
            "stock": says("stocked") or has_option,
            "options": says("optioned") or has_option,
        }
        is_plain = cued.get(command.about, False) and words <= (3 if command.about == "price" else 2) + len(
            tokens(command.ref.name)
        )
        return not is_plain and not command.ref.every and len(command.ref.positions) < 2
    if isinstance(command, c.Chat):
        is_cued = {
            "policy": says("policy"),
            "help": not _points(clauses) and words < 2,
            "how_to_buy": says("order_verb"),
        }
        return command.about in _MAY_BE_ONE or not is_cued.get(command.about, True)
    if isinstance(command, c.Show):
        return not command.ref and words > (command.tab != "overview") + (command.tab == "reviews")
    if isinstance(command, c.Compare):
        return words > 2 and not any(ref.positions for ref in command.refs) and not _product_meant(clauses)
    if isinstance(command, c.Page | c.Suggest | c.ShowCart | c.ListOrders | c.Recall | c.No | c.Greet):
        return words > 2 and not says("cart") and not says("seeking") and not says("order_verb")
    return isinstance(command, c.Search | c.Refine | c.Browse)


def _seeks_others(clauses: list[Clause], commands: list[c.Command]) -> bool:
    if not any(isinstance(command, c.Search | c.Refine | c.Browse) for command in commands):
        return False
    if any(clause.has("PRICE", "SORT", "SALE") or "ones" in clause.words for clause in clauses) and not _points(
        clauses
    ):
        return True
    if any(clause.says("seeking") for clause in clauses):
        return not _points(clauses) or any(clause.has("KIND") or "like" in clause.words for clause in clauses)
    first, finder = clauses[0], clauses[0].setting.view.finder
    is_bare = len(clauses) == 1 and first.core[0] not in ("is", "are", "does", "will", "can", "how", "why", "do")
    kinds = [span.text for span in first.tagged("KIND") if not first.setting.lexicon.feature(phrase(span.text))]
    searches = [x.query for x in commands if isinstance(x, c.Search)]
    is_sold = any(x.need or finder.find(x.but(need=""), most=1).matches for x in searches)
    is_short = len(first.plain) <= 4 or first.core[0] in ("what", "which", "where", "any")
    return (
        is_bare
        and is_short
        and not _points(clauses)
        and bool(kinds or first.has("BRAND"))
        and is_sold
        and not _is_its_own(first)
    )


def _is_its_own(clause: Clause) -> bool:
    """ "what is the case made of?" asks about a part."""
    return clause.is_definite and "where" not in clause.words


def _about_reviews(clauses: list[Clause], commands: list[c.Command]) -> c.Ask | None:
    setting, cues = clauses[0].setting, read_cues()
    words = [word for clause in clauses for word in clause.own_words]
    about: c.Subject = "complaints" if cues["complaints"].meanings_in(words) else "praise"
    if not cues[about].meanings_in(words) or not all(map(_only_looks, commands)):
        return None
    ref, scene = _product_meant(clauses), setting.scene
    is_of_reviews = bool(cues["reviewers"].meanings_in(words))
    if ref is None and not (scene.focus or (scene.shown and is_of_reviews)):
        return None
    is_asked = is_of_reviews or (_asks(clauses) and len(words) <= 12) or len(words) <= 4
    is_of_the_shop = any(clause.says("policy") or clause.says("cart") or clause.has("PRICE") for clause in clauses)
    is_a_search = any(isinstance(x, c.Search) for x in commands) and any(x.says("request") for x in clauses)
    if not is_asked or is_of_the_shop or is_a_search:
        return None
    return c.Ask(ref=ref or c.Ref(), question=_question(clauses), about=about)


def _only_looks(command: c.Command) -> bool:
    return isinstance(
        command, c.Ask | c.Show | c.Search | c.Refine | c.Browse | c.Chat | c.Page | c.Compare | c.No | c.Suggest
    )


def _product_meant(clauses: list[Clause]) -> c.Ref | None:
    """Where the message points at one by its place or its name."""
    for clause in clauses:
        if clause.has("POSITION") and clause.setting.scene.shown and not _points(clauses):
            return clause.ref()
        if any(_is_surely_a_name(span, clause) for span in clause.tagged("NAME")) and clause.is_definite:
            return clause.ref()
    return None


def _is_surely_a_name(span: Span, clause: Clause) -> bool:
    """ "the base" may be in some title, and still be a part of the product that is open."""
    setting, scene = clause.setting, clause.setting.scene
    if not scene.focus or any(set(phrase(span.text)) <= set(phrase(one.title)) for one in scene.shown):
        return not scene.focus or not set(phrase(span.text)) <= set(phrase(scene.focus.title))
    is_strange = any(not setting.lexicon.is_english(word) for word in span.words)
    is_capital = f" {span.words[0].capitalize()}" in setting.message
    has_its_kind = clause.ref().name != span.text or len(span.words) > 1
    pronoun = next((n for n, one in enumerate(clause.spans) if one.text in _PRONOUNS), len(clause.spans))
    return (is_strange or is_capital or has_its_kind) and clause.spans.index(span) < pronoun


def _question(clauses: list[Clause]) -> str:
    if _product_meant(clauses) is None:
        typed = clauses[0].setting.typed
        return " ".join(word for clause in clauses for word in clause.words) if typed else clauses[0].setting.message
    return " ".join("it" if span.tag in ("NAME", "POSITION") else span.text for x in clauses for span in x.spans)

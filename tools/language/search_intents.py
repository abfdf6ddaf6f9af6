"""Reads a clause as a search, or as a change to the last one."""

from decimal import Decimal
from itertools import takewhile

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.need_intents import describes_a_need, need
from shopper.tools.language.page_intents import another_brand
from shopper.tools.language.query_parser import limits_in, names_a_kind, only_mentions_a_kind, query_in, words_in
from shopper.tools.language.spans import at

MAX_KEYWORDS = 6

_MORE_OF_IT = {"spare", "extra", "single", "replacement", "backup", "box", "bottle", "bag", "set", "case", "dozen"}
_ADJECTIVE_ENDINGS = ("ed", "less", "proof", "able", "ful", "y")


def search(clause: Clause) -> Commands:
    """Whether it is a new search or a change to the last is a matter of its slots, not of its wording."""
    scene, query = clause.setting.scene, query_in(clause)
    if describes_a_need(clause) and (needed := need(clause)):
        return needed
    if limit := bare_limit(clause):
        return [c.Refine(change=limit)]
    if scene.query and only_mentions_a_kind(clause):
        return [c.Refine(change=query.replace(words=""))]
    if other := another_brand(clause):
        return [other]
    if clause.has("POSITION") or not (query.words or query.is_narrowed):
        return None
    if not query.is_narrowed and not names_a_kind(clause) and _is_chatter(clause, query.words):
        return None
    if query.is_narrowed and not names_a_kind(clause) and not _names_anything(clause, query.words):
        query = query.replace(words="")
    if not scene.query or _starts_afresh(clause, query, scene.query):
        keeps_limits = scene.query and (
            (not scene.query.words and (scene.asks == "clarify" or scene.query.gift)) or "same" in clause.words
        )
        return [c.Search(query=scene.query.replace(words="").refined(query) if scene.query and keeps_limits else query)]
    said = set(phrase(scene.query.words))
    return [
        c.Refine(change=query.replace(words=" ".join(w for w in query.words.split() if not said.issuperset(phrase(w)))))
    ]


def may_be_keywords(clause: Clause) -> bool:
    """A few bare words, where shops are asked live: only a search can tell whether they name something."""
    bare = all(span.tag in ("WORD", "KIND", "N", "BRAND", "COLOR") for span in clause.spans)
    bare = bare and len(clause.setting.message.split()) <= MAX_KEYWORDS
    return clause.setting.scene.open_range and (bare or (clause.says("priced") and names_another_thing(clause)))


def names_another_thing(clause: Clause) -> bool:
    """The "some airpods" of "buy me some airpods" is not the product in view."""
    spans, lexicon = clause.spans, clause.setting.lexicon
    if clause.says("anaphor") or clause.has("NAME", "POSITION", "KIND", "SIZE", "COLOR", "OPTION", "N", "QUANTITY"):
        return False
    start = next((n + 1 for n, span in enumerate(spans) if span.text in ("a", "an", "some")), len(spans))
    run = [span.text for span in takewhile(lambda span: span.tag == "WORD", spans[start:])]
    run = [word for word in run if word not in lexicon["vague"] | lexicon["acting"] | _MORE_OF_IT]
    return len(run) > 1 or any(clause.setting.scene.open_range or not lexicon.is_english(word) for word in run)


def bare_limit(clause: Clause) -> Query | None:
    """ "ok, 11 then" gives the search's size or budget a new value."""
    scene, numbers = clause.setting.scene, clause.tagged("N")
    others = (
        clause.has("KIND", "NAME", "POSITION", "PRICE", "SIZE")
        or clause.says("order_verb")
        or len(clause.tagged("WORD")) > 2
    )
    if not scene.query or len(numbers) != 1 or others or numbers[0].value <= max(len(scene.shown), 5):
        return None
    sizes = [int(size) for size in scene.query.sizes if size.isdecimal()]
    if any(size / 2 < numbers[0].value < size * 2 for size in sizes):
        return Query(sizes=(numbers[0].text,))
    return Query(max_price=Decimal(numbers[0].value)) if scene.query.max_price is not None else None


def _is_chatter(clause: Clause, words: str) -> bool:
    """Words that no product's name holds are searched for only when they are asked for, or stand alone."""
    words = words.removeprefix("with ")
    setting = clause.setting
    if any(setting.may_be_named(word) or setting.view.reader.knows_word(word, ["options"]) for word in words.split()):
        return False
    alone = len(clause.words) <= len(words.split()) + 2 and len(clause.setting.message.split()) <= len(clause.words) + 1
    return not alone and not clause.says("asking") and "ones" not in clause.words and not names_another_thing(clause)


def _names_anything(clause: Clause, words: str) -> bool:
    """With a search under way, the "stretch" of "I could stretch to $90" is chatter. An unknown noun is not."""
    setting, words = clause.setting, " ".join(word for word in words.split() if word not in ("with", "for"))
    if phrase(words) in map(phrase, setting.view.vocabulary.categories):
        return True
    if not setting.scene.query:
        anything = clause.has("SORT") and not {"thing", "item", "product"}.isdisjoint(clause.words)
        listed = any(setting.view.reader.knows_word(word, ["name"]) for word in words.split())
        return listed if anything else not setting.lexicon["vague"].issuperset(words.split())
    wanted = any(
        span.text in ("a", "an", "some", "any") and at(clause.plain, n + 1).tag == "WORD"
        for n, span in enumerate(clause.plain)
    )
    alone = clause.plain[0].tag == "WORD" and (clause.plain[0].text.endswith("s") or setting.scene.open_range)
    alone = alone or (setting.scene.open_range and any(map(setting.may_be_named, words.split())))
    return (
        wanted
        or alone
        or any(
            setting.view.reader.knows_word(word, ["name", "options"]) or setting.lexicon.feature(phrase(word))
            for word in words.split()
        )
    )


def _starts_afresh(clause: Clause, query: Query, last: Query) -> bool:
    if names_a_kind(clause):
        kinds = {stem for span in clause.plain if span.tag == "KIND" and not span.negated for stem in phrase(span.text)}
        narrows = bool({"only", "just", "those", "these"} & set(clause.words))
        return not (narrows and kinds <= set(phrase(last.words))) and not _is_a_part(clause)
    if not query.words:
        return bool({"everything", "thing", "store", "shop", "item"} & set(clause.words))
    if clause.says("anaphor") and not clause.has("NAME"):
        return False
    lexicon, words = clause.setting.lexicon, query.words.split()
    described = all(word in lexicon["vague"] for word in words if word != "with")
    if clause.setting.scene.open_range:  # no catalog can tell a feature from another product
        is_trait = len(words) == 1 and (
            bool(lexicon.feature(phrase(words[0]))) or words[0].endswith(_ADJECTIVE_ENDINGS)
        )
        return not (described or is_trait or words[0] == "with" or {"one", "ones"} & set(clause.words))
    return not described and (clause.has("NAME") or not clause.setting.view.finder.is_held(query.words, last.words))


def _is_a_part(clause: Clause) -> bool:
    """The hood of "ones with a hood"."""
    first = next(place for place, span in enumerate(clause.plain) if span.tag == "KIND" and not span.negated)
    before = [span.text for span in clause.plain[:first]]
    return "with" in before or (clause.says("anaphor") and "have" in before[-3:] and "you" not in before)


def browse(clause: Clause) -> Commands:
    if names_a_kind(clause) or clause.has("NAME", "BRAND", "SALE", "COLOR", "SIZE"):
        return search(clause)
    if _describes_a_product(clause) and not _taste(clause):
        return search(clause)
    if describes_a_need(clause) and not clause.setting.gift and (needed := need(clause)):
        return needed
    if taste := _taste(clause):
        return [c.Search(query=limits_in(clause).replace(need=taste, words=taste, is_only_a_need=True))]
    return [c.Browse(query=limits_in(clause))]


def _taste(clause: Clause) -> str:
    """The gardening of "for my nan, who loves gardening", and the "soft and cuddly" of "something soft and cuddly"."""
    spans, lexicon = clause.plain, clause.setting.lexicon
    for place, span in enumerate(spans):
        if span.text in read_cues()["liking"] or span.text == "something":
            told = [
                later.text
                for later in takewhile(lambda later: later.text not in ("for", ","), spans[place + 1 :])
                if later.tag == "WORD"
            ]
            if not lexicon["vague"].issuperset(told):
                return " ".join(told)
    if clause.setting.gift:  # "she has just started running"
        reader = clause.setting.view.reader
        return " ".join(
            x.text for x in spans if x.tag == "WORD" and x.text.endswith("ing") and reader.knows_word(x.text, ["name"])
        )
    return ""


def _describes_a_product(clause: Clause) -> bool:
    setting = clause.setting
    words = [word for word in words_in(clause).split() if word not in setting.lexicon["vague"] | setting.lexicon.idle]
    if setting.scene.open_range and not setting.gift and "something" not in clause.words:
        return any(not word.endswith("ing") for word in words)
    shelves = {phrase(name) for name in setting.view.vocabulary.categories}
    return (
        any(phrase(word) in shelves for word in clause.words)
        or sum(setting.view.reader.knows_word(word, ["name"]) for word in words) > 1
    )

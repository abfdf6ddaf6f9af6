"""Reads a clause as a search, or as a change to the last one."""

from decimal import Decimal
from itertools import pairwise, takewhile

from shopper.domain import commands as c
from shopper.domain.queries import Query
from shopper.domain.words import phrase
from shopper.tools.language.clause import Clause, Commands, Utterance
from shopper.tools.language.cues import read_cues
from shopper.tools.language.need_intents import describes_a_need, need
from shopper.tools.language.page_intents import another_brand
from shopper.tools.language.query_parser import limits_in, names_a_kind, only_mentions_a_kind, query_in, words_in

MAX_KEYWORDS = 6

_MORE_OF_IT = {"spare", "extra", "single", "replacement", "backup", "box", "bottle", "bag", "set", "case", "dozen"}
_ADJECTIVE_ENDINGS = ("ed", "less", "proof", "able", "ful", "y")


def search(clause: Clause) -> Commands:
    """The slots decide between a new search and a change to the last one. The wording does not."""
    last = clause.context.query
    query = query_in(clause)
    if describes_a_need(clause) and (needed := need(clause)):
        return needed
    if refine := _special_refinement(clause, query):
        return [refine]
    if clause.has("POSITION") or not _is_worth_searching(clause, query):
        return None
    if query.is_narrowed and not names_a_kind(clause) and not _names_anything(clause, query.words):
        query = query.replace(words="")
    return [_after_search(clause, query, last) if last else c.Search(query=query)]


def _special_refinement(clause: Clause, query: Query) -> c.Refine | None:
    if limit := bare_limit(clause):
        return c.Refine(change=limit)
    if clause.context.query and only_mentions_a_kind(clause):
        return c.Refine(change=query.replace(words=""))
    return another_brand(clause)


def _is_worth_searching(clause: Clause, query: Query) -> bool:
    if query.is_narrowed:
        return True
    return bool(query.words) and (names_a_kind(clause) or not _is_chatter(clause, query.words))


def _after_search(clause: Clause, query: Query, last: Query) -> c.Search | c.Refine:
    if not _starts_a_new_search(clause, query, last):
        searched = set(phrase(last.words))
        new_words = [word for word in query.words.split() if not searched.issuperset(phrase(word))]
        return c.Refine(change=query.replace(words=" ".join(new_words)))
    last_lacked_a_product = not last.words and (clause.context.asks == "clarify" or last.gift)
    if last_lacked_a_product or "same" in clause.words:
        return c.Search(query=last.replace(words="").refined(query))
    return c.Search(query=query)


def may_be_keywords(clause: Clause) -> bool:
    """Whether it is a few bare words while shops are searched live. Only a search can then tell."""
    bare = all(span.tag in ("WORD", "KIND", "N", "BRAND", "COLOR") for span in clause.spans)
    bare = bare and len(clause.utterance.message.split()) <= MAX_KEYWORDS
    return clause.context.has_live_shops and (bare or (clause.says("priced") and names_another_thing(clause)))


def names_another_thing(clause: Clause) -> bool:
    """True for "buy me some airpods", which is not about the open product."""
    spans, lexicon = clause.spans, clause.lexicon
    if clause.says("anaphor") or clause.has("NAME", "POSITION", "KIND", "SIZE", "COLOR", "OPTION", "N", "QUANTITY"):
        return False
    start = next((n + 1 for n, span in enumerate(spans) if span.text in ("a", "an", "some")), len(spans))
    run = [span.text for span in takewhile(lambda span: span.tag == "WORD", spans[start:])]
    run = [word for word in run if word not in lexicon["vague"] | lexicon["acting"] | _MORE_OF_IT]
    return len(run) > 1 or any(clause.context.has_live_shops or not lexicon.is_english(word) for word in run)


def bare_limit(clause: Clause) -> Query | None:
    """In "ok, 11 then", the number is a new size or budget for the search."""
    context = clause.context
    numbers = clause.tagged("N")
    others = (
        clause.has("KIND", "NAME", "POSITION", "PRICE", "SIZE")
        or clause.says("order_verb")
        or len(clause.tagged("WORD")) > 2
    )
    if not context.query or len(numbers) != 1 or others or numbers[0].value <= max(len(context.shown), 5):
        return None
    sizes = [int(size) for size in context.query.sizes if size.isdecimal()]
    if any(size / 2 < numbers[0].value < size * 2 for size in sizes):
        return Query(sizes=(numbers[0].text,))
    return Query(max_price=Decimal(numbers[0].value)) if context.query.max_price is not None else None


def _is_chatter(clause: Clause, text: str) -> bool:
    """Words that are in no product's name are searched for only if they are asked for, or stand alone."""
    utterance = clause.utterance
    words = text.removeprefix("with ").split()
    if any(utterance.may_be_named(word) or utterance.view.reader.knows_word(word, ["options"]) for word in words):
        return False
    stands_alone = len(clause.words) <= len(words) + 2 and len(utterance.message.split()) <= len(clause.words) + 1
    return not (stands_alone or clause.says("asking") or "ones" in clause.words or names_another_thing(clause))


def _names_anything(clause: Clause, text: str) -> bool:
    """During a search, the "stretch" of "I could stretch to $90" is chatter. An unknown noun is not."""
    utterance = clause.utterance
    words = [word for word in text.split() if word not in ("with", "for")]
    if phrase(" ".join(words)) in map(phrase, utterance.view.vocabulary.categories):
        return True
    if utterance.context.query:
        return _has_a_noun(clause) or any(_is_a_product_word(word, utterance) for word in words)
    if clause.has("SORT") and clause.has_word("thing", "item", "product"):  # "the cheapest thing you sell"
        return any(map(utterance.is_in_a_name, words))
    return not utterance.lexicon["vague"].issuperset(words)


def _has_a_noun(clause: Clause) -> bool:
    """An unknown word that follows an article, or that opens the clause and looks like a plural."""
    first = clause.plain[0]
    if first.tag == "WORD" and (first.text.endswith("s") or clause.context.has_live_shops):
        return True
    return any(x.text in ("a", "an", "some", "any") and after.tag == "WORD" for x, after in pairwise(clause.plain))


def _is_a_product_word(word: str, utterance: Utterance) -> bool:
    if utterance.context.has_live_shops and utterance.may_be_named(word):
        return True
    return utterance.view.reader.knows_word(word, ["name", "options"]) or bool(utterance.lexicon.feature(phrase(word)))


def _starts_a_new_search(clause: Clause, query: Query, last: Query) -> bool:
    if names_a_kind(clause):
        return not _narrows_to_a_searched_kind(clause, last) and not _is_a_part(clause)
    if not query.words:
        return clause.has_word("everything", "thing", "store", "shop", "item")
    if clause.says("anaphor") and not clause.has("NAME"):
        return False
    utterance = clause.utterance
    words = query.words.split()
    if all(word in utterance.lexicon["vague"] for word in words if word != "with"):
        return False
    if utterance.context.has_live_shops:  # there is no catalog to tell a feature from another product
        return not _looks_like_a_trait(clause, words)
    return clause.has("NAME") or not utterance.view.finder.is_held(query.words, last.words)


def _narrows_to_a_searched_kind(clause: Clause, last: Query) -> bool:
    """As "just the gloves" does, after a search for hats and gloves."""
    kinds = [span.text for span in clause.plain if span.tag == "KIND" and not span.negated]
    searched = set(phrase(last.words))
    return clause.has_word("only", "just", "those", "these") and all(searched.issuperset(phrase(x)) for x in kinds)


def _looks_like_a_trait(clause: Clause, words: list[str]) -> bool:
    if words[0] == "with" or clause.has_word("one", "ones"):
        return True
    is_a_feature = bool(clause.lexicon.feature(phrase(words[0])))
    return len(words) == 1 and (is_a_feature or words[0].endswith(_ADJECTIVE_ENDINGS))


def _is_a_part(clause: Clause) -> bool:
    """The hood of "ones with a hood"."""
    first = next(index for index, span in enumerate(clause.plain) if span.tag == "KIND" and not span.negated)
    before = [span.text for span in clause.plain[:first]]
    return "with" in before or (clause.says("anaphor") and "have" in before[-3:] and "you" not in before)


def browse(clause: Clause) -> Commands:
    if names_a_kind(clause) or clause.has("NAME", "BRAND", "SALE", "COLOR", "SIZE"):
        return search(clause)
    if _describes_a_product(clause) and not _interests(clause):
        return search(clause)
    if describes_a_need(clause) and not clause.utterance.gift and (needed := need(clause)):
        return needed
    if interests := _interests(clause):
        return [c.Search(query=limits_in(clause).replace(need=interests, words=interests, is_only_a_need=True))]
    return [c.Browse(query=limits_in(clause))]


def _interests(clause: Clause) -> str:
    """The gardening of "for my nan, who loves gardening", and the "soft and cuddly" of "something soft and cuddly"."""
    spans, utterance = clause.plain, clause.utterance
    for index, span in enumerate(spans):
        if span.text in read_cues()["liking"] or span.text == "something":
            following = takewhile(lambda later: later.text not in ("for", ","), spans[index + 1 :])
            liked = [later.text for later in following if later.tag == "WORD"]
            if not utterance.lexicon["vague"].issuperset(liked):
                return " ".join(liked)
    if not utterance.gift:
        return ""
    activities = [x.text for x in spans if x.tag == "WORD" and x.text.endswith("ing")]  # "she has just started running"
    return " ".join(filter(utterance.is_in_a_name, activities))


def _describes_a_product(clause: Clause) -> bool:
    utterance = clause.utterance
    words = [
        word for word in words_in(clause).split() if word not in utterance.lexicon["vague"] | utterance.lexicon.idle
    ]
    if utterance.context.has_live_shops and not utterance.gift and "something" not in clause.words:
        return any(not word.endswith("ing") for word in words)
    categories = {phrase(name) for name in utterance.view.vocabulary.categories}
    return any(phrase(word) in categories for word in clause.words) or sum(map(utterance.is_in_a_name, words)) > 1

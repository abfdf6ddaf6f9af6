"""Reads a whole message as a request about a watch. Its parts may stand in any clause: "if it dips, ping me"."""

from shopper.domain import commands as c
from shopper.domain.queries import OptionChoice
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.cues import read_cues
from shopper.tools.language.query_parser import limits_in
from shopper.tools.language.spans import TaggedSpan, number


def watch_in(clauses: list[Clause]) -> Commands:
    """None for any other message, such as the plain question "tell me if it is under $80"."""
    if not clauses:
        return None
    words = [word for clause in clauses for word in clause.own_words]
    said = set(read_cues().watching.meanings_in(words))
    spans = [span for clause in clauses for span in clause.spans]
    rest = Clause(clauses[0].setting, *[_besides_cues(spans)] * 2)
    if "stop" in said and said & {"watching", "watches", "under_way"} and not _is_about_the_cart(clauses):
        things = [span.text for span in rest.spans if span.tag in ("NAME", "KIND", "BRAND", "WORD")]
        return [c.Unwatch(words=" ".join(things), everything=not {"all", "everything"}.isdisjoint(words))]
    limits = limits_in(Clause(rest.setting, spans, spans))
    figure = next((found for span in rest.spans if (found := number(span.text)) and span.tag != "SIZE"), None)
    price = limits.max_price if limits.max_price is not None else figure if "reaches" in said else None
    falls = "falls" in said or (price is not None and "reaches" in said)
    asks = "watching" in said or ("tell" in said and bool(said & {"if", "when"}))
    is_later = falls or "restocked" in said or bool(said & {"when", "watching"})
    if asks and is_later and (falls or price is not None or bool(said & {"restocked", "stock", "price"})):
        wish = OptionChoice(sizes=rest.values("SIZE"), colors=rest.values("COLOR"))
        for_stock = price is None and not falls and "price" not in said
        ref = rest.ref() if rest.has("SORT") else rest.ref().replace(pick=None)  # "gets cheaper" picks no product
        or_equal = "under" not in said
        return [
            c.SetWatch(
                ref=ref, wish=wish, price=price, currency=limits.currency, or_equal=or_equal, for_stock=for_stock
            )
        ]
    return [c.ListWatches()] if "watches" in said else None


def _is_about_the_cart(clauses: list[Clause]) -> bool:
    """ "remove that watch" may be about one for the wrist."""
    lines = clauses[0].setting.scene.cart
    worn = any("watch" in line.title.lower() for line in lines) and any("watch" in one.words for one in clauses)
    return worn or any(clause.has("cart") for clause in clauses)


def _besides_cues(spans: list[TaggedSpan]) -> list[TaggedSpan]:
    """The "watch" of "watch the price" is no kind of product."""
    words, cued = [word for span in spans for word in span.words], set[int]()
    for place in range(len(words)):
        cued.update(range(place, place + read_cues().watching.at(words, place)[0]))
    kept, place = [], 0
    for span in spans:
        kept.append(TaggedSpan(span.words, "idle") if place in cued and span.tag in ("WORD", "KIND", "BRAND") else span)
        place += len(span.words)
    return kept

"""Works out the query to run, when a command gives it only in terms of a need or of what is on show."""

from decimal import Decimal

from shopper.domain.commands import Page
from shopper.domain.products import WEB, Facts, Product
from shopper.domain.queries import Query
from shopper.domain.render import requests
from shopper.domain.render.markdown import named, quoted
from shopper.domain.words import phrase, tokens
from shopper.nodes.turn import Turn
from shopper.tools.catalog.spelling import misheard

CENT = Decimal("0.01")
SIMILAR_CURRENCIES = {"USD", "EUR", "GBP", "CHF", "CAD", "AUD", "NZD"}  # a figure in one is a rough limit in another


def in_catalog_terms(turn: Turn, query: Query) -> Query | None:
    """None for a need that nothing in the shops meets."""
    needs, market = turn.services.needs, turn.services.market
    if query.currency and not _is_a_currency_here(turn, query):
        query = _without_the_currency(turn, query)
    if not query.need or not query.is_only_a_need:
        return query
    kinds = needs.words_for(query.need, query) if market.has_catalog else ""
    if not kinds and market.live_shops:
        kinds = needs.kind_for(query.need) or None
    if kinds:
        return query.replace(words=kinds, hints=query.words, is_only_a_need=False)
    return query.replace(need="", is_only_a_need=False) if kinds is None else None


def _is_a_currency_here(turn: Turn, query: Query) -> bool:
    """A live shop's currency shows only in what it returns, so it is searched first. That search is then reused."""
    market = turn.services.market
    if not market.live_shops:
        return query.currency in turn.services.catalogs.view().vocabulary.currencies
    if WEB in market.live_shops or market.has_catalog or turn.search(query).matches:
        return True
    return market.known_currency in (None, query.currency)


def _without_the_currency(turn: Turn, query: Query) -> Query:
    lead = f"Prices here are in {turn.currency} and I don't convert"
    if {query.currency, turn.currency} <= SIMILAR_CURRENCIES:
        turn.say(f"{lead}, so I took your figure as {turn.currency}.")
        return query.replace(currency=None)
    turn.say(f"{lead}, so I left that limit out. What is it in {turn.currency}?")
    return query.without("price").replace(currency=None)


def query_by_meaning(turn: Turn, query: Query) -> Query | None:
    """The query for a product that goes by another name, where the shop has one."""
    found = turn.search(Query(words=query.words))
    if found.matches or found.sold_out or found.unpriced or found.instead or not turn.services.market.has_catalog:
        return None
    for word in found.unmatched:
        if meant := misheard(word, turn.services.catalogs.view().reader, turn.services.lexicon):
            turn.say(f"I read {quoted(word)} as {quoted(meant)}.")
            return query.replace(words=query.words.lower().replace(word, meant))
    need = _implied_need(turn, query, found.unmatched)
    if need and (kinds := turn.services.needs.words_for(need, query)):
        return query.replace(words=kinds, need=need, superlative="")
    if not (title := turn.services.needs.nearest_title(query.words)):
        return None
    turn.say(f"Nothing is listed as {requests.subject(query)}, but this may be what you mean.")
    return query.replace(words=title)


def _implied_need(turn: Turn, query: Query, unmatched: list[str]) -> str:
    """The hobby in "he loves to cook", or the purpose in "a tool for digging"."""
    lexicon = turn.services.lexicon
    if query.gift and " " not in query.words and not lexicon.kind(phrase(query.words)):
        return query.words
    return "" if lexicon["generic"].isdisjoint(unmatched) else query.need


def kind_of(turn: Turn, product: Facts) -> str:
    """What to search for to find others like it: the kind in its title if that is within its category."""
    category = (product.category or "").rpartition(">")[2].strip()
    title_kind, category_kind = _kind_in(turn, product.title), _kind_in(turn, category)
    is_within = not category_kind or phrase(title_kind) in turn.services.lexicon.names_for(phrase(category_kind))
    if title_kind and is_within:
        return title_kind
    return category or product.title


def _kind_in(turn: Turn, text: str) -> str:
    concepts = turn.services.catalogs.view().finder.requests.keywords(tokens(text))
    return next((concept.text for concept in concepts if concept.head and concept.kind), "")


def at_another_price(turn: Turn, page: Page) -> Query:
    """Looks past the price of the product spoken of, or of the whole list. With nothing past a list, sorts it."""
    cheaper, anchors = page.step == "cheaper", _price_anchors(turn, page)
    sort = "cheapest" if cheaper else "priciest"
    query = _query_around(turn, anchors)
    prices = sorted((product.price.major for product in anchors if product.price), reverse=not cheaper)
    if not prices:
        return query.replace(sort=sort)
    beyond = _past(query, prices[0], cheaper)
    if cheaper and _is_a_pasted_link(turn, anchors):
        return _same_product_for_less(turn, anchors[0], beyond)
    if len(prices) == 1 or turn.search(beyond).matches:
        return beyond
    turn.say(f"The {'cheapest' if cheaper else 'priciest'} that fits was already on that list.")
    if len(set(prices)) > 1:
        query = _past(query, prices[-1], cheaper)
    return query.replace(sort=sort)


def _price_anchors(turn: Turn, page: Page) -> list[Product]:
    """The products that "cheaper" is measured against."""
    state = turn.state
    if pointed := [product for place, product in enumerate(state.shown, 1) if place in page.ref.positions]:
        return pointed
    return [state.focus] if state.focus and (state.phase != "search" or state.results.named) else state.shown


def _query_around(turn: Turn, anchors: list[Product]) -> Query:
    """The last search, or a search for the product's kind if the last one would find no others like it."""
    query, results = turn.query.replace(sort=None), turn.state.results
    if len(anchors) == 1 and (anchors[0].key not in results.seen or (results.named and not query.photo)):
        return Query(words=kind_of(turn, anchors[0]), gift=query.gift)
    return query


def _past(query: Query, price: Decimal, cheaper: bool) -> Query:
    if cheaper:
        return query.refined(Query(max_price=price - CENT, relative=True))
    return query.without("price").replace(min_price=price + CENT)


def _is_a_pasted_link(turn: Turn, anchors: list[Product]) -> bool:
    return len(anchors) == 1 and anchors[0].shop == WEB and anchors[0].key not in turn.state.results.seen


def _same_product_for_less(turn: Turn, pasted: Product, others: Query) -> Query:
    """A query for the same product, if some shop has it for less, and otherwise for others like it."""
    others = others.replace(currency=pasted.price.currency if pasted.price else None)
    same = others.replace(words=pasted.title)
    if any(match.named for match in turn.search(same).matches):
        return same
    turn.say(f"I did not find {named(pasted)} itself for less, so I looked for others like it.")
    return others

"""Gives a card to each product that the model's answer is about, in the persona's layout."""

from collections import Counter

from shopper.domain import commands as c
from shopper.domain.products import Product
from shopper.domain.queries import LIMITS, OptionChoice
from shopper.domain.render import requests
from shopper.domain.replies import ADD_ALL
from shopper.domain.words import listed
from shopper.nodes.agent_state import ModelSearch
from shopper.nodes.explore import focus_on, set_side_by_side, show_table
from shopper.nodes.near_miss import explain_nothing
from shopper.nodes.search import record_search
from shopper.nodes.state import PendingInput, Results
from shopper.nodes.turn import Turn
from shopper.tools.agent.answer_text import KnownProduct, Sentence

MAX_CARDS = 10


def show_cards(turn: Turn, known: dict[str, KnownProduct], sentences: list[Sentence]) -> None:
    """`sentences` include those that were dropped: a card is true whatever was said of it."""
    agent, state = turn.agent, turn.state
    products = _products_meant(turn, known, sentences)
    searches = _searches_that_found(products, agent.searches)
    if state.pending_input.question and not state.pending_input.profile_question:
        state.this_turn.draft.products += [
            product for product in products if product not in state.this_turn.draft.products
        ]
    elif agent.compared and products:
        show_table(turn, products)
    elif searches:
        _show_as_results(turn, products, searches)
    elif products:
        _show_as_mentioned(turn, products, known)
    elif agent.searches and not any(search.products for search in agent.searches):
        _explain_the_limits(turn, agent.searches[-1])
    _offer_the_set(turn, known)


def _searches_that_found(products: list[Product], searches: list[ModelSearch]) -> list[ModelSearch]:
    keys = {product.key for product in products}
    return [search for search in searches if any(product.key in keys for product in search.products)]


def _products_meant(turn: Turn, known: dict[str, KnownProduct], sentences: list[Sentence]) -> list[Product]:
    agent, state = turn.agent, turn.state
    just_changed = [line.key for line in state.changed_lines] if state.this_turn.undo.cart is not None else []
    handles = dict.fromkeys([*agent.compared, *(handle for sentence in sentences for handle in sentence.handles)])
    products = [known[x].product for x in handles if x in known and known[x].product.key not in just_changed]
    if not products and agent.searches and not agent.acted and _leads_into_a_list(agent.sentences):
        return agent.searches[-1].products[: turn.persona.page_size]
    return products[:MAX_CARDS]


def _show_as_mentioned(turn: Turn, products: list[Product], known: dict[str, KnownProduct]) -> None:
    """Products of the last list keep their places in it."""
    if len(products) == 1:
        focus_on(turn, next(one.listing for one in known.values() if one.product == products[0]))
    else:
        shown = [product.key for product in turn.state.shown]
        set_side_by_side(turn, products, renumber=any(product.key not in shown for product in products))


def _leads_into_a_list(sentences: list[str]) -> bool:
    return not sentences or sentences[-1].endswith(":")


def _show_as_results(turn: Turn, products: list[Product], searches: list[ModelSearch]) -> None:
    state, search = turn.state, searches[-1]
    turn.note_search()
    turn.say(_remarks_on(searches))
    results = _store_results(turn, products, searches)
    if state.pending_input.profile_question:  # the shopper would rather shop than answer it
        state.pending_input = PendingInput()
        state.this_turn.draft.closing, state.this_turn.draft.buttons = "", []
    state.phase, state.in_view = "search", "products"
    state.shown = products
    state.focus = products[0] if len(products) == 1 else None
    state.focus_options = OptionChoice()
    state.this_turn.has_page = state.this_turn.continues = True
    fits_the_layout = (len(products) == 1) == (turn.persona.layout == "pick") and not results.is_a_set
    state.this_turn.layout = turn.persona.layout if fits_the_layout else "list"
    if not results.is_a_set:
        state.this_turn.draft.limits, state.this_turn.draft.narrowings = search.limits, search.narrowings
    record_search(turn, search.query)


def _remarks_on(searches: list[ModelSearch]) -> str:
    remarks = [remark for search in searches for remark in search.remarks]
    if narrowed := [search.narrowed for search in searches if search.narrowed]:
        remarks.append(f"I narrowed the search to {listed(narrowed)}.")
    return " ".join(dict.fromkeys(remarks))


def _store_results(turn: Turn, products: list[Product], searches: list[ModelSearch]) -> Results:
    if not searches[-1].is_next_page:
        turn.state.results = Results(invited=turn.state.results.invited)
    results = turn.state.results
    results.query, results.total = searches[-1].query, searches[-1].total
    results.request = ", ".join(requests.request(search.query, turn.currency) for search in searches)
    results.start = len(results.seen)
    results.seen += [product.key for product in products if product.key not in results.seen]
    results.end = len(results.seen)
    results.is_a_set = len(searches) > 1 and len({product.category for product in products}) > 1
    return results


def _explain_the_limits(turn: Turn, search: ModelSearch) -> None:
    """The model may state no price, so code says what would fit."""
    if search.query.limits and turn.search(search.query.without(*LIMITS)).matches:
        turn.note_search()
        turn.state.results = Results(query=search.query, invited=turn.state.results.invited)
        turn.state.phase = "search"
        explain_nothing(turn, search.query, turn.search(search.query))


def _offer_the_set(turn: Turn, known: dict[str, KnownProduct]) -> None:
    """Offers "Add all" when the answer gives the total of exactly one set of products."""
    references = [reference for text in turn.agent.sentences for reference in Sentence(text).references]
    sets = {reference.handles for reference in references if reference.part == "total"}
    if len(sets) != 1:
        return
    quantities = Counter(known[handle].listing.key for handle in sets.pop() if handle in known)
    in_cart = [line.key for line in turn.state.cart]
    adds = [c.Add(ref=c.Ref(key=key), quantity=count) for key, count in quantities.items() if key not in in_cart]
    if len(adds) > 1:
        turn.offer(ADD_ALL, *adds)

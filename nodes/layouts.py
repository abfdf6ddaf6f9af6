"""Three ways to show a page of results. The persona's `layout` picks one."""

import re

from shopper.domain import commands as c
from shopper.domain.money import Money
from shopper.domain.personas import Column, Layout
from shopper.domain.products import Product
from shopper.domain.render import lists, requests
from shopper.domain.render.markdown import full_name, plain
from shopper.domain.replies import ADD, ADD_ALL, BUY, NEXT, PREVIOUS
from shopper.nodes.profiling import ask_for_brands
from shopper.nodes.turn import Turn

PERSONALIZE = "Personalize"

_MODEL_NUMBER = re.compile(r"[A-Za-z]\d|\d[A-Za-z]")


def show_pick(turn: Turn) -> None:
    _present(turn, "pick", lists.pick(turn.state.shown[0], turn.persona.columns, turn.several_shops))


def show_list(turn: Turn) -> None:
    _present(turn, "list", lists.numbered(turn.state.shown, _columns(turn), turn.several_shops))


def show_comparison(turn: Turn) -> None:
    _present(turn, "comparison", lists.side_by_side(turn.state.shown, _columns(turn), turn.several_shops))


def _columns(turn: Turn) -> list[Column]:
    """Adds the options when two products share a name, to tell them apart."""
    columns = turn.persona.columns
    names = [full_name(product) for product in turn.state.shown]
    return [*columns, "options"] if len(set(names)) < len(names) and "options" not in columns else columns


def offer_products(turn: Turn, products: list[Product]) -> None:
    ids = [product.id for product in products]
    for product in products:
        label = product.id if ids.count(product.id) == 1 else f"{product.shop}/{product.id}"
        turn.offer(label, c.Show(ref=c.Ref(key=product.key)))


def offer_to_buy(turn: Turn, product: Product) -> None:
    if product.price and product.in_stock is not False:
        turn.offer(ADD, c.Add(ref=c.Ref(key=product.key), anew=True))
        turn.offer(BUY, c.Add(ref=c.Ref(key=product.key), buying=True), c.Checkout())


def _present(turn: Turn, layout: Layout, body: str) -> None:
    state, results = turn.state, turn.state.results
    earlier = [product for product in state.this_turn.draft.products if product not in state.shown]
    state.this_turn.draft.products = [*earlier, *state.shown]
    has_prose = bool(state.this_turn.agent and state.this_turn.agent.sentences)
    if not has_prose:
        turn.say(turn.persona.tone.opening.replace("{request}", results.request))
    turn.say(turn.drawable(layout, body, of=state.shown))
    offer_products(turn, state.shown)
    if results.set and len(state.shown) > 1:
        _offer_all(turn, results.set)
        return
    _offer_page_buttons(turn)
    hints = [*_next_step_hints(turn), _invite_to_personalize(turn)]
    if not has_prose:  # otherwise the model has asked whatever there is to ask
        turn.close_with(" ".join(filter(None, hints)))
        _ask_for_shown_brands(turn)


def _has_more(turn: Turn) -> bool:
    results = turn.state.results
    return results.start + len(turn.state.shown) < results.total and not results.is_a_set


def _offer_page_buttons(turn: Turn) -> None:
    if len(turn.state.shown) == 1:
        offer_to_buy(turn, turn.state.shown[0])
    if turn.state.results.start:
        turn.offer(PREVIOUS, c.Page(step="previous"))
    if _has_more(turn):
        turn.offer(NEXT, c.Page(step="more"))


def _next_step_hints(turn: Turn) -> list[str]:
    is_the_only_result = turn.state.results.total == 1
    hints = ["Ask me about it, or say “add it”." if is_the_only_result else plain(turn.persona.tone.closing)]
    if _has_more(turn) and len(turn.state.shown) > 1:
        hints.append("Say “more” for others.")
    return hints


def _invite_to_personalize(turn: Turn) -> str:
    """Offers the button once in a thread, and returns the hint that goes with it."""
    if turn.is_profiled or turn.state.results.invited:
        return ""
    turn.offer(PERSONALIZE, c.Retake())
    turn.state.results.invited = True
    return "Say “personalize” and a few quick questions will tune my picks to you."


def _ask_for_shown_brands(turn: Turn) -> None:
    if not turn.state.pending_input.question and not turn.query.brands and not turn.query.gift:
        brands = dict.fromkeys(product.brand for product in turn.state.shown if product.brand)
        ask_for_brands(turn, list(brands), c.Refine())


def _least_cost(turn: Turn, product: Product, price: Money) -> Money:
    listing = turn.services.market.lookup(product.key)
    variants = listing.for_sale if listing else []
    return next((variant.least_cost for variant in variants if variant.price == price), price)


def _offer_all(turn: Turn, wanted: c.SearchSet) -> None:
    shown = turn.state.shown
    prices = [_least_cost(turn, product, product.price) for product in shown if product.price]
    if len({price.currency for price in prices}) == 1:
        total = prices[0].replace(amount=sum(price.amount for price in prices))
        budget = f", within your {requests.amount(wanted.total, total.currency)}" if wanted.total is not None else ""
        turn.say(f"Together they come to {total}{budget}.")
    if sum(bool(_MODEL_NUMBER.search(product.title)) for product in shown) > 1:
        turn.say("I have not checked that they work together.")
    adds = [c.Add(ref=c.Ref(key=product.key)) for product in shown]
    if len(wanted.queries) == len(shown):  # otherwise it is unknown which product answers which query
        wishes = [query.wish.replace(words="") for query in wanted.queries]
        adds = [add.replace(wish=wish) for add, wish in zip(adds, wishes, strict=True)]
    turn.offer(ADD_ALL, *adds)
    turn.offer(NEXT, c.Page(step="more"))
    turn.close_with("Say “add all” to take the set, “more” for another, or what to change in it.")

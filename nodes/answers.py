"""Answers a question from a listing's own facts and words, or says that the listing does not say.

Features are matched by name, not by meaning: "oven safe" and "dishwasher safe" have very similar vectors.
"""

from shopper.domain.commands import Ask, AskPolicy
from shopper.domain.facts import Fact
from shopper.domain.options import is_color, is_size
from shopper.domain.products import Listing, Product, as_product, cheapest, option_values
from shopper.domain.render import details
from shopper.domain.render.lists import options
from shopper.domain.render.markdown import bullets, named, plain, quoted, shortened
from shopper.domain.variants import VariantChoice
from shopper.domain.words import holds, listed, phrase
from shopper.nodes.review_answers import review_answer
from shopper.nodes.turn import Turn
from shopper.tools.policies.topics import read_question

MAX_BRIEF_LENGTH = 160  # a description up to this long is quoted whole


def answer(turn: Turn, ask: Ask, listing: Listing, product: Product) -> str:
    if ask.about == "fact":
        return _quote(turn, ask.question, listing)
    if ask.about in ("complaints", "praise"):
        return review_answer(turn, ask, listing)
    if not listing.variants:
        return details.unpriced(listing)
    if not listing.states_stock and ask.about != "price":
        return f"The page for {named(listing)} does not say what is in stock."
    if not listing.for_sale:
        return f"{named(listing)} is sold out. Its price was {product.price}."
    choice = VariantChoice(listing, listing.for_sale)
    choice.insist(ask.wish)
    if choice.refused:
        lacking = plain(listed(choice.refused, "or"))
        return f"No, {named(listing)} is not in stock in {lacking}. {details.in_stock(listing)}"
    if ask.about == "price":
        prices = [variant.price.amount for variant in choice.left]
        return details.price(listing, as_product(listing, cheapest(choice.left)), prices)
    return _availability(ask, choice)


def _availability(ask: Ask, choice: VariantChoice) -> str:
    listing, values = choice.listing, option_values(choice.left)
    unlisted: list[str] = []
    if not any(map(is_size, values)):
        unlisted += ask.wish.sizes
    if not any(map(is_color, values)):
        unlisted += ask.wish.colors
    if unlisted and len(choice.left) == len(listing.for_sale):
        return f"{named(listing)} has no choice of {plain(listed(unlisted, 'or'))}. {details.in_stock(listing)}"
    if shades := _only_shades(ask, values):
        wanted = plain(listed(ask.wish.colors, "or"))
        return f"{named(listing)} is not listed in plain {wanted}, but it comes in {plain(listed(shades))}."
    stocks = [variant.stock for variant in choice.left if variant.stock is not None]
    count = f" ({sum(stocks)} left)" if ask.about == "stock" and len(stocks) == len(choice.left) else ""
    sure = "Yes, " if ask.wish.sizes or ask.wish.colors else ""
    status = details.delayed(choice.left) or f"in stock{count}"
    return f"{sure}{named(listing)} is {status}." + (f" {plain(options(values, 40))}." if values else "")


def _only_shades(ask: Ask, values: dict[str, list[str]]) -> list[str]:
    """The colours in stock, when they are only shades of the one asked for: cream is no "yes" to "in white?"."""
    colors = [value for name, own in values.items() if is_color(name) for value in own] if ask.wish.colors else []
    is_exact = any(holds(phrase(value), phrase(wanted)) for value in colors for wanted in ask.wish.colors)
    return [] if is_exact else colors


def _quote(turn: Turn, question: str, listing: Listing) -> str:
    passages, unsettled = turn.services.passages.answering(question, listing)
    _ask_the_shop_too(turn, question, is_answered=any(not one.is_review for one in passages) and not unsettled)
    quotes = list(map(attributed, passages))
    if unsettled or not passages:
        verb = f"mention {quoted(unsettled)}" if unsettled else "say"
        silent = f"The listing for {named(listing)} does not {verb}."
        if quotes:
            return f"{silent} Closest to that, {quotes[0]}"
        return f"{silent} It reads {quoted(listing.description)}" if _is_brief(listing) else silent
    return f"On {named(listing)}, {quotes[0]}" if len(quotes) == 1 else f"On {named(listing)}:\n\n{bullets(quotes)}"


def attributed(fact: Fact) -> str:
    return f"{'a review' if fact.is_review else 'the listing'} says {quoted(shortened(fact.text, 400))}"


def _ask_the_shop_too(turn: Turn, question: str, is_answered: bool) -> None:
    """Where the listing is silent, the shop's warranty or its FAQ may not be."""
    command, policies = AskPolicy(question=question, after_listing=True), turn.services.policies
    if is_answered or command in turn.state.this_turn.todo:
        return
    if read_question(question).has("listing") or policies.have_an_entry_for(question):
        turn.then(command)


def _is_brief(listing: Listing) -> bool:
    return 0 < len(listing.description) <= MAX_BRIEF_LENGTH and not listing.features

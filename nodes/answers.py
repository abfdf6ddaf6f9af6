"""Answers a question from a listing's own facts and words, or says that the listing does not say."""

from shopper.domain.commands import Ask
from shopper.domain.options import is_color, is_size
from shopper.domain.products import Listing, Product, as_product, cheapest, option_values
from shopper.domain.render import details
from shopper.domain.render.lists import options
from shopper.domain.render.markdown import bullets, named, plain, quoted, shortened
from shopper.domain.variants import Choice
from shopper.domain.words import listed
from shopper.nodes.turn import Turn

BRIEF = 160  # characters; such a description can be given whole


def answer(turn: Turn, ask: Ask, listing: Listing, product: Product) -> str:
    if ask.about == "fact":
        return _quote(turn, ask.question, listing)
    if not listing.variants:
        return details.unpriced(listing)
    if not listing.states_stock and ask.about != "price":
        return f"The page for {named(listing)} does not say what is in stock."
    if not listing.for_sale:
        return f"{named(listing)} is sold out. Its price was {product.price}."
    choice = Choice(listing, listing.for_sale)
    choice.insist(ask.wish)
    if choice.refused:
        lacking = plain(listed(choice.refused, "or"))
        return f"No, {named(listing)} is not in stock in {lacking}. {details.in_stock(listing)}"
    if ask.about == "price":
        prices = [variant.price.amount for variant in choice.left]
        return details.price(listing, as_product(listing, cheapest(choice.left)), prices)
    return _availability(ask, choice)


def _availability(ask: Ask, choice: Choice) -> str:
    listing, values = choice.listing, option_values(choice.left)
    tests = [(is_size, ask.wish.sizes), (is_color, ask.wish.colors)]
    unlisted = [said for test, named_values in tests if not any(map(test, values)) for said in named_values]
    if unlisted and len(choice.left) == len(listing.for_sale):
        return f"{named(listing)} has no choice of {plain(listed(unlisted, 'or'))}. {details.in_stock(listing)}"
    stocks = [variant.stock for variant in choice.left if variant.stock is not None]
    count = f" ({sum(stocks)} left)" if ask.about == "stock" and len(stocks) == len(choice.left) else ""
    sure = "Yes, " if ask.wish.sizes or ask.wish.colors else ""
    return f"{sure}{named(listing)} is in stock{count}." + (f" {plain(options(values, 40))}." if values else "")


def _quote(turn: Turn, question: str, listing: Listing) -> str:
    passages = turn.tools.passages.answering(question, listing)
    if not passages:
        brief = 0 < len(listing.description) <= BRIEF
        return f"The listing for {named(listing)} does not say." + f" It reads {quoted(listing.description)}" * brief
    quotes = [f"{passage.source} {quoted(shortened(passage.text, 400))}" for passage in passages]
    return f"On {named(listing)}, {quotes[0]}" if len(quotes) == 1 else f"On {named(listing)}:\n\n{bullets(quotes)}"

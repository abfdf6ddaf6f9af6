"""A product as the page offers it: in the options that the conversation points to, and at their price."""

import re
from dataclasses import dataclass

from shopper.app.web.drawing.pickers import Picker, picker_of
from shopper.app.web.drawing.pictures import Pictures
from shopper.domain import commands as c
from shopper.domain.line_changes import color_option
from shopper.domain.products import Listing, Product, as_product, cheapest, option_values, picture_of
from shopper.domain.queries import OptionChoice
from shopper.domain.recall import usual_size
from shopper.domain.render.markdown import counted
from shopper.domain.replies import ADD_ALL
from shopper.domain.variants import Choice
from shopper.nodes.state import Conversation
from shopper.tools.services import Services


@dataclass(frozen=True)
class ProductCard:
    product: Product
    picture: str | None
    picker: Picker
    reasons: list[str]
    quantity: int | None  # in a kit

    @property
    def can_be_added(self) -> bool:
        return bool(self.product.price) and self.product.in_stock is not False


def card_of(product: Product, state: Conversation, services: Services, pictures: Pictures) -> ProductCard:
    listing, chosen = services.market.lookup(product.key), {}
    adds = [*state.waiting.commands, *state.waiting.offers.get(ADD_ALL, [])]
    add = next((one for one in adds if isinstance(one, c.Add) and one.ref.key == product.key), c.Add())
    if listing and listing.for_sale:
        choice = _preselected(listing, product, add, state, services)
        chosen = {name: values[0] for name, values in option_values(choice.left).items() if len(values) == 1}
        if chosen and len(listing.variants) > 1:
            left = [variant for variant in listing.for_sale if chosen.items() <= variant.options.items()]
            as_listed = [variant for variant in choice.left if variant.price == product.price]
            product = as_product(listing, cheapest(as_listed or left), product.why, left)
    picker = picker_of(listing, chosen, pictures)
    return ProductCard(product, pictures.link(listing, product.image), picker, _new_reasons(product), add.quantity)


def _preselected(listing: Listing, product: Product, add: c.Add, state: Conversation, services: Services) -> Choice:
    """What was asked for, then what is remembered, then the colour in the picture."""
    choice, query = Choice(listing, listing.for_sale), state.results.query
    searched = query if query and listing.key in state.results.seen else None
    choice.keep_values(add.values)
    choice.prefer(add.wish)
    if state.focus and state.focus.key == listing.key:
        choice.prefer(state.wish)
    if searched:
        choice.prefer(searched.wish)
    if not add.gift and not (searched and searched.gift):
        if size := usual_size(state.preferences, [listing], services.lexicon):
            choice.assume(OptionChoice(sizes=(size.value,)))
        pricier = [variant for variant in choice.left if variant.price != product.price]
        if state.preferences.colors and not pricier:
            choice.assume(OptionChoice(colors=tuple(state.preferences.colors)))
    if color := color_option(listing):
        pictured = {one.options.get(color) for one in choice.left if picture_of(listing, one.options) == product.image}
        if len(pictured) == 1:
            choice.keep(lambda variant: variant.options.get(color) in pictured)
    return choice


def _new_reasons(product: Product) -> list[str]:
    """Those that the rating and the price above them do not give."""
    above = [f"rated {product.rating or 0:g} of 5", counted(product.review_count or 0, "review"), f"on {product.delay}"]
    return [re.sub(r"^(\d+% off), was .*", r"\1", reason) for reason in product.why if reason not in above]

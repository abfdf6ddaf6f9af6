"""A product's card, with the options that the conversation points to already chosen, and at their price."""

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
from shopper.domain.variants import VariantChoice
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
    listing = services.market.lookup(product.key)
    add = _pending_add(product, state)
    chosen = {}
    if listing and listing.for_sale:
        choice = _preselected(listing, product, add, state, services)
        chosen = {name: values[0] for name, values in option_values(choice.left).items() if len(values) == 1}
        if chosen and len(listing.variants) > 1:
            product = _priced_for(product, listing, choice, chosen)
    picker = picker_of(listing, chosen, pictures)
    return ProductCard(product, pictures.link(listing, product.image), picker, _new_reasons(product), add.quantity)


def _pending_add(product: Product, state: Conversation) -> c.Add:
    """The add of this product that waits for an answer or is on offer, or else an empty one."""
    commands = [*state.pending_input.commands, *state.pending_input.offers.get(ADD_ALL, [])]
    return next((one for one in commands if isinstance(one, c.Add) and one.ref.key == product.key), c.Add())


def _priced_for(product: Product, listing: Listing, choice: VariantChoice, chosen: dict[str, str]) -> Product:
    """The product at the price of the chosen options. It keeps the price that the reply gave, where that fits."""
    matching = [variant for variant in listing.for_sale if chosen.items() <= variant.options.items()]
    same_price = [variant for variant in choice.left if variant.price == product.price]
    return as_product(listing, cheapest(same_price or matching), product.why, matching)


def _preselected(
    listing: Listing, product: Product, add: c.Add, state: Conversation, services: Services
) -> VariantChoice:
    """What was asked for, then what is remembered, then the colour in the picture."""
    query = state.results.query if listing.key in state.results.seen else None
    choice = VariantChoice(listing, listing.for_sale)
    choice.keep_values(add.values)
    choice.prefer(add.wish)
    if state.focus and state.focus.key == listing.key:
        choice.prefer(state.focus_options)
    if query:
        choice.prefer(query.wish)
    is_gift = add.gift or (query and query.gift)
    if not is_gift:
        _assume_remembered(choice, listing, product, state, services)
    _keep_pictured_color(choice, listing, product)
    return choice


def _assume_remembered(
    choice: VariantChoice, listing: Listing, product: Product, state: Conversation, services: Services
) -> None:
    """The shopper's usual size, and their favourite colours where that cannot change the price."""
    if size := usual_size(state.preferences, [listing], services.lexicon):
        choice.assume(OptionChoice(sizes=(size.value,)))
    if state.preferences.colors and all(variant.price == product.price for variant in choice.left):
        choice.assume(OptionChoice(colors=tuple(state.preferences.colors)))


def _keep_pictured_color(choice: VariantChoice, listing: Listing, product: Product) -> None:
    if not (color := color_option(listing)):
        return
    pictured = {one.options.get(color) for one in choice.left if picture_of(listing, one.options) == product.image}
    if len(pictured) == 1:
        choice.keep(lambda variant: variant.options.get(color) in pictured)


def _new_reasons(product: Product) -> list[str]:
    """The product's reasons, without those that repeat the rating and the price on its card."""
    above = [f"rated {product.rating or 0:g} of 5", counted(product.review_count or 0, "review"), f"on {product.delay}"]
    return [re.sub(r"^(\d+% off), was .*", r"\1", reason) for reason in product.why if reason not in above]

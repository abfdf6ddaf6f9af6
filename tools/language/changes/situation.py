"""What the cart grammar needs to know of the conversation: what is in the cart, what is open, what just happened."""

from collections.abc import Sequence
from dataclasses import dataclass

from shopper.domain.dialogue_context import DialogueContext
from shopper.domain.name_matching import answers_to
from shopper.domain.options import has_color, has_size
from shopper.domain.products import Facts
from shopper.domain.queries import OptionChoice
from shopper.tools.language.changes.mentions import Mention
from shopper.tools.language.clause import Clause


@dataclass(frozen=True)
class Situation:
    clause: Clause
    follows_a_change: bool = False  # an earlier clause of the message added or changed something
    is_one_of_many: bool = False  # the clause makes other requests too

    @property
    def context(self) -> DialogueContext:
        return self.clause.context

    @property
    def is_answering(self) -> bool:
        """Whether an item's options are being chosen, so that a bare size or colour applies to that item."""
        return self.context.asks == "option" or self.follows_a_change

    @property
    def has_items(self) -> bool:
        return bool(self.context.cart) or self.is_answering

    @property
    def at_cart(self) -> bool:
        return self.is_answering or (self.context.phase == "confirm" and bool(self.context.cart))

    @property
    def has_a_product_open(self) -> bool:
        return self.context.focus is not None and self.context.phase != "search"

    @property
    def has_a_line_open(self) -> bool:
        focus = self.context.focus
        return self.has_a_product_open and any(line.key == focus.key for line in self.context.cart if focus)

    @property
    def just_removed(self) -> bool:
        return self.context.just_removed and not self.follows_a_change

    def holds(self, item: Mention) -> bool:
        """Whether the item is in the cart, or is waiting for its options to be chosen."""
        return self._count(item, [*self.context.carted, *self.context.awaited]) > (1 if item.ref.other else 0)

    def has_color(self, item: Mention) -> bool:
        """Whether the item is only a colour, and some line has that colour."""
        return not item.ref and any(self.has_options(OptionChoice(colors=(color,))) for color in item.options.colors)

    def has_options(self, options: OptionChoice) -> bool:
        """Whether the cart has each of those sizes and colours, in whichever line."""
        values = [value for line in self.context.cart for value in line.options.values()]
        has_sizes = all(any(has_size(value, size) for value in values) for size in options.sizes)
        has_colors = all(any(has_color(value, color) for value in values) for color in options.colors)
        return has_sizes and has_colors

    def is_new(self, item: Mention) -> bool:
        if item.ref.positions and self.context.in_view == "cart":
            return False
        return item.names_a_product and not self.holds(item)

    def shows(self, item: Mention) -> int:
        return self._count(item, self.clause.utterance.visible)

    def _count(self, item: Mention, products: Sequence[Facts]) -> int:
        name, lexicon = item.ref.name, self.clause.lexicon
        return len({product.key for product in products if name and answers_to(product, name, lexicon)})

from decimal import Decimal
from typing import Annotated, Literal

from shopper.domain.base import Argument, Frozen
from shopper.domain.products import Listing, Variant

Sort = Literal["cheapest", "dearest", "best_rated", "popular"]
Limit = Literal["price", "sizes", "colors", "brands", "avoid", "on_sale"]
LIMITS: tuple[Limit, ...] = ("price", "sizes", "colors", "brands", "on_sale", "avoid")


class OptionChoice(Frozen):
    """The options that a shopper described. `words` may name values of any option, such as a flavour."""

    words: str = ""
    sizes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.words or self.sizes or self.colors)


class Query(Frozen):
    """What is wanted, and the hard limits on it. Prices are in major units."""

    words: Annotated[str, Argument("The kind of thing or its name, in the catalog's language. Empty for all")] = ""
    need: str = ""  # a purpose, when no product was named
    hints: Annotated[str, Argument("Words that a good match's listing would use. They order, and drop none")] = ""
    angle: str = ""  # the persona's words for a web search
    photo: str = ""  # the reference of a stored photo of what is wanted
    min_price: Annotated[Decimal | None, Argument()] = None
    max_price: Annotated[Decimal | None, Argument()] = None
    currency: str | None = None
    sizes: Annotated[tuple[str, ...], Argument()] = ()
    colors: Annotated[tuple[str, ...], Argument()] = ()
    brands: Annotated[tuple[str, ...], Argument()] = ()
    avoid: Annotated[tuple[str, ...], Argument("Materials, colours or brands")] = ()
    on_sale: Annotated[bool, Argument()] = False
    sort: Annotated[Sort | None, Argument()] = None
    gift: Annotated[bool, Argument("For someone else")] = False
    relative: bool = False  # the price limit comes from "cheaper", and is no budget
    # Limits that memory may not put back.
    lifted: Annotated[tuple[Limit, ...], Argument("Earlier limits that the shopper has withdrawn")] = ()

    @property
    def wish(self) -> OptionChoice:
        return OptionChoice(words=f"{self.words} {self.hints}".strip(), sizes=self.sizes, colors=self.colors)

    @property
    def limits(self) -> list[Limit]:
        priced = self.min_price is not None or self.max_price is not None
        return [limit for limit in LIMITS if (priced if limit == "price" else getattr(self, limit))]

    def without(self, *limits: Limit) -> "Query":
        fields = [field for limit in limits for field in (("min_price", "max_price") if limit == "price" else (limit,))]
        return self.but(**{field: Query.model_fields[field].default for field in fields})

    def refined(self, change: "Query") -> "Query":
        """New words and exclusions add up. Any other limit replaces the one before it, or one that it contradicts."""
        stated = change.model_dump(exclude_defaults=True)
        asked = {value.lower() for value in (*change.brands, *change.colors, *change.words.split())}
        refused = {value.lower() for value in change.avoid}
        kept = self.but(
            brands=tuple(brand for brand in self.brands if brand.lower() not in refused),
            colors=tuple(color for color in self.colors if color.lower() not in refused),
        )
        words = " ".join(word for word in self.words.split() if word.lower() not in refused)
        added = change.words.removeprefix("with ")
        is_adjective = " " not in added and added == change.words
        stated["words"] = f"{added} {words}".strip() if is_adjective else f"{words} with {added}".strip()
        stated["words"] = stated["words"] if words else change.words
        stated["relative"] = change.relative if "price" in change.limits else self.relative
        stated["hints"] = change.hints if change.colors else self.hints
        stated["avoid"] = (*(value for value in self.avoid if value.lower() not in asked), *change.avoid)
        merged = kept.but(**stated)
        merged = merged.but(colors=tuple(color for color in merged.colors if color.lower() not in refused))
        if merged.min_price is not None and merged.max_price is not None and merged.min_price > merged.max_price:
            return merged.but(min_price=change.min_price, max_price=change.max_price)
        return merged


class Match(Frozen):
    listing: Listing
    variant: Variant  # the cheapest that fits
    relevance: float
    tier: int = 0  # matches of one tier are equally what was asked for; 0 is the best
    group: int = 0  # which of several things asked for it is
    named: bool = False  # the request spells out this product's title
    mentions: tuple[str, ...] = ()  # wanted words that only the listing's text holds


class Look(Frozen):
    """How a search by photo went."""

    sure: bool = False  # the nearest product is a close match
    looked_at: int = 0  # products compared with the photo
    reach: int = 0  # how many will be, in time
    total: int = 0
    unreadable: int = 0  # product pictures
    problem: str = ""  # why nothing could be compared


class Findings(Frozen):
    matches: list[Match] = []
    repairs: dict[str, str] = {}  # as typed -> as searched
    unmatched: list[str] = []  # wanted words that no match holds
    sold_out: list[Listing] = []  # what would have matched
    unpriced: list[Listing] = []  # relevant, but their price could not be read
    outages: dict[str, str] = {}  # shops that gave no answer, and why
    instead: str = ""  # when nothing matched: a wider kind that the shops do sell
    currency: str | None = None  # set when prices in other currencies were left out
    look: Look | None = None


class Vocabulary(Frozen):
    """The names that the shops use, each with its number of products."""

    categories: dict[str, int] = {}
    brands: dict[str, int] = {}
    colors: dict[str, int] = {}
    currencies: dict[str, int] = {}

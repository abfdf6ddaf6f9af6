from decimal import Decimal
from typing import Annotated, Literal

from shopper.domain.attributes import Audience
from shopper.domain.base import Argument, Frozen
from shopper.domain.products import Listing, Variant
from shopper.domain.words import phrase

Sort = Literal["cheapest", "priciest", "best_rated", "popular"]
Limit = Literal["price", "sizes", "colors", "brands", "avoid", "on_sale", "audience", "min_rating", "measures"]
LIMITS: tuple[Limit, ...] = (
    "audience", "price", "sizes", "colors", "brands", "on_sale", "min_rating", "measures", "avoid",
)  # fmt: skip

MAX_ADJECTIVES = 3

_WORDS = (
    "The kind of thing with the features it must have, its name or its SKU, in the catalog's language. Empty for all"
)
_AUDIENCE_TERMS = frozenset(phrase("men women kids girls boys"))


class OptionChoice(Frozen):
    """The options that a shopper described. `words` may name values of any option, such as a flavour."""

    words: str = ""
    sizes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.words or self.sizes or self.colors)


class Query(Frozen):
    """What is wanted, and the hard limits on it. Prices are in major units."""

    words: Annotated[str, Argument(_WORDS)] = ""
    need: Annotated[str, Argument("What it is for. Orders by meaning, and with no words finds the kind")] = ""
    is_only_a_need: bool = False  # no product was named, so the kind is still to be found
    hints: Annotated[str, Argument("Words that a good match's listing would use. They order, and drop none")] = ""
    described: str = ""  # all the words of a detailed request, which may spell out an option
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
    audience: Annotated[Audience | None, Argument()] = None
    min_rating: Annotated[Decimal | None, Argument()] = None
    measures: Annotated[tuple[str, ...], Argument('Such as "weight under 1 kg" or "at least 12 cores"')] = ()
    superlative: Annotated[str, Argument('Sorts by a measure: "lightest", "largest", "longest battery"')] = ""
    sort: Annotated[Sort | None, Argument()] = None
    gift: Annotated[bool, Argument("For someone else")] = False
    shown: int = 0  # matches that the shopper has seen, beyond which more are wanted
    relative: bool = False  # the price limit comes from "cheaper", and is no budget
    # Limits that memory may not put back.
    lifted: Annotated[tuple[Limit, ...], Argument("Earlier limits that the shopper has withdrawn")] = ()

    @property
    def wish(self) -> OptionChoice:
        return OptionChoice(
            words=f"{self.described} {self.words} {self.hints}".strip(), sizes=self.sizes, colors=self.colors
        )

    @property
    def limits(self) -> list[Limit]:
        priced = self.min_price is not None or self.max_price is not None
        return [limit for limit in LIMITS if (priced if limit == "price" else getattr(self, limit))]

    @property
    def is_narrowed(self) -> bool:
        return bool(self.limits or self.sort or self.superlative)

    def without(self, *limits: Limit) -> "Query":
        fields: list[str] = [limit for limit in limits if limit != "price"]
        if "price" in limits:
            fields += ["min_price", "max_price"]
        return self.replace(**{field: Query.model_fields[field].default for field in fields})

    def without_words(self, unwanted: tuple[str, ...]) -> "Query":
        words = " ".join(word for word in self.words.split() if word not in unwanted)
        return self.replace(words=words.removesuffix(" with").removesuffix(" for")) if unwanted else self

    def refined(self, change: "Query") -> "Query":
        """New words and exclusions add up. Any other limit replaces the one before it, or one that it contradicts."""
        refused = {value.lower() for value in change.avoid}
        fields = (
            change.model_dump(exclude_defaults=True)
            | {
                "words": _refined_words(self.words, change),
                "relative": change.relative if "price" in change.limits else self.relative,
                "described": "",  # what is said now may contradict it
                "hints": change.hints if change.colors else self.hints,
                "brands": change.brands or _excluding(self.brands, refused),
                "colors": _excluding(change.colors or self.colors, refused),
                "avoid": (*_excluding(self.avoid, _asked_for(change)), *change.avoid),
                "measures": _refined_measures(self.measures, change.measures),
                "need": ", ".join(dict.fromkeys(filter(None, [*self.need.split(", ")[-1:], change.need]))),
            }
        )
        if change.sort or change.superlative:
            fields |= {"sort": change.sort, "superlative": change.superlative}
        merged = self.replace(**fields)
        if merged.min_price is not None and merged.max_price is not None and merged.min_price > merged.max_price:
            return merged.replace(min_price=change.min_price, max_price=change.max_price)
        return merged


def _excluding(values: tuple[str, ...], lowercase: set[str]) -> tuple[str, ...]:
    return tuple(value for value in values if value.lower() not in lowercase)


def _asked_for(query: Query) -> set[str]:
    return {value.lower() for value in (*query.brands, *query.colors, query.words, *query.words.split())}


def _refined_words(words: str, change: Query) -> str:
    """Drops the words that the change contradicts, and adds its own."""
    for unwanted in change.avoid:
        words = f" {words} ".replace(f" {unwanted.lower()} ", " ")
    words = words.strip().removesuffix(" with")
    if change.audience:
        words = " ".join(word for word in words.split() if _AUDIENCE_TERMS.isdisjoint(phrase(word)))
    return _with_added(words, change.words)


def _with_added(words: str, added: str) -> str:
    """To each of the things, where the search is for "gloves or mittens"."""
    if not words or not added:
        return words or added
    if added.startswith("with ") or len(added.split()) > MAX_ADJECTIVES:
        return f"{words} with {added.removeprefix('with ')}"
    return " or ".join(f"{added} {thing}" for thing in words.split(" or "))


def _refined_measures(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    """A new figure replaces an old one in the same unit, which is a measure's last word."""
    units = {measure.split()[-1] for measure in new}
    return (*(measure for measure in old if measure.split()[-1] not in units), *new)


class Match(Frozen):
    listing: Listing
    variant: Variant  # the cheapest that fits
    relevance: float
    tier: int = 0  # matches of one tier are equally what was asked for; 0 is the best
    group: int = 0  # which of several things asked for it is
    named: bool = False  # the request spells out this product's title
    holds: tuple[str, ...] = ()  # the request's concepts, as they were said
    mentions: tuple[str, ...] = ()  # wanted terms that only the listing's text holds
    passage: str = ""  # the listing's words that are nearest to the need
    amount: float | None = None  # what a superlative sorts by, lowest first


class PhotoSearchStatus(Frozen):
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
    other_model: str = ""  # a model that is not sold, when the matches are other editions of it
    sold_out: list[Listing] = []  # what would have matched
    unpriced: list[Listing] = []  # relevant, but their price could not be read
    outages: dict[str, str] = {}  # shops that gave no answer, and why
    instead: str = ""  # when nothing matched: a wider kind that the shops do sell
    currency: str | None = None  # set when prices in other currencies were left out
    look: PhotoSearchStatus | None = None


class Vocabulary(Frozen):
    """The names that the shops use, each with its number of products."""

    categories: dict[str, int] = {}
    brands: dict[str, int] = {}
    colors: dict[str, int] = {}
    currencies: dict[str, int] = {}

    @property
    def currency(self) -> str:
        """The one that prices are taken to be in."""
        return next(iter(self.currencies))

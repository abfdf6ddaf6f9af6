from dataclasses import dataclass


@dataclass(frozen=True)
class ShopTraits:
    """How a shop departs from the defaults. It declares them as its `traits`."""

    # The fields of a query that it is sent. Changing any other field costs no new request.
    search_fields: tuple[str, ...] = ("words", "brands", "sizes", "colors", "min_price", "max_price", "currency")
    is_in_catalog: bool = False  # its products are in the local catalog, and are searched there
    is_local: bool = False  # its `place_order` writes the order to our database, so the ledger need not
    rechecks_quotes: bool = False  # its `place_order` checks that the quote is still true
    only_hands_over: bool = False  # though it has a `place_order`
    shared_order: str | None = None  # lines of the shops with the same value go on one order

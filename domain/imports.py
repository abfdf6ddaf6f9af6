from shopper.domain.base import Frozen


class Rejected(Frozen):
    """A row that cannot be read. Its product is left out whole."""

    line: int
    cause: str
    product_line: int | None = None  # where its product starts, if it may have other rows

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


def count_products(rows: list[Rejected]) -> int:
    return len({row.product_line or row.line for row in rows})


class Origin(Frozen):
    """How a catalog was read from its file, and the state that the file was in."""

    currency: str | None = None  # for prices that state none
    currency_assumed: bool = False  # neither the file nor the owner gave one
    columns: dict[str, str] = {}  # the owner's choices, by field
    lost_columns: list[str] = []  # chosen for the last import, and not in this file
    states_stock: bool = True
    ends_in_line_break: bool | None = None
    cut_at_line: int | None = None


class Changes(Frozen):
    """How a catalog differs from the shop's last one. Each figure counts products."""

    added: int = 0
    removed: int = 0
    prices_up: int = 0
    prices_down: int = 0
    stock_changed: int = 0  # by the files' own figures, whatever has been ordered meanwhile
    variants_changed: int = 0  # it gained or lost some
    details_changed: int = 0  # its words, pictures or links
    examples: list[str] = []

    def __str__(self) -> str:
        figures = {
            "added": self.added,
            "removed": self.removed,
            "up in price": self.prices_up,
            "down in price": self.prices_down,
            "with other stock": self.stock_changed,
            "with other variants": self.variants_changed,
            "with other details": self.details_changed,
        }
        return ", ".join(f"{count:,} {what}" for what, count in figures.items() if count) or "none"


class ImportReport(Frozen):
    shop: str
    products: int
    variants: int
    rejected: list[Rejected]
    notes: list[str] = []
    changes: Changes = Changes()

    @property
    def products_rejected(self) -> int:
        return count_products(self.rejected)


class ShopReport(ImportReport):
    """An outside shop that was added or refreshed. One that is searched live has no products to count."""

    kind: str

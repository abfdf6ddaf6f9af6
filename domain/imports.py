from shopper.domain.base import Frozen


class Rejected(Frozen):
    line: int
    cause: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


class ImportReport(Frozen):
    shop: str
    products: int
    variants: int
    rejected: list[Rejected]
    notes: list[str] = []


class ShopReport(ImportReport):
    """An outside shop that was added or refreshed. One that is searched live has no products to count."""

    kind: str

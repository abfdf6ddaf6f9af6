"""Follows the listings of an import as they are read, to say what it changes and whether it should go in."""

from collections import Counter
from collections.abc import Iterable, Iterator

from shopper.domain.cards import maker_in_category
from shopper.domain.errors import CatalogError
from shopper.domain.imports import ImportReport, Origin, Rejected, count_products
from shopper.domain.lexicon import Lexicon
from shopper.domain.options import is_color
from shopper.domain.products import Key, Listing
from shopper.domain.queries import Vocabulary
from shopper.domain.render.markdown import counted
from shopper.tools.catalog.changes import CatalogComparison
from shopper.tools.catalog.damage import DamagedCatalogError, Replacement, signs_of_damage
from shopper.tools.catalog.store import Catalog, Store

MAX_NAMES = 5000  # of each sort in a vocabulary
SAMPLE = 30  # listings by which a copy of another shop is known


class ImportReview:
    """Without a store, there is no shop yet to compare with."""

    def __init__(self, shop: str, lexicon: Lexicon, store: Store | None) -> None:
        self._shop, self._lexicon, self._store = shop, lexicon, store
        self._old = store.imported(shop) if store else None
        old_rows = store.every(self._old.id) if store and self._old else ()
        self._comparison = CatalogComparison(listing for _, listing in old_rows)
        self._names: dict[str, Counter[str]] = {sort: Counter() for sort in Vocabulary.model_fields}
        self._rejected: list[Rejected] = []
        self._free: list[str] = []
        self._last: Listing | None = None
        self.sample: list[Listing] = []
        self.products = self.variants = 0

    def follow(self, items: Iterable[Listing | Rejected]) -> Iterator[Listing]:
        for item in items:
            if isinstance(item, Rejected):
                self._rejected.append(item)
                continue
            self.products += 1
            self.variants += len(item.variants)
            self._last = item
            if any(not variant.price.amount for variant in item.for_sale):
                self._free.append(item.title)
            if len(self.sample) < SAMPLE:
                self.sample.append(item)
            self._comparison.add(item)
            self._count_names(item)
            yield item

    def report(self) -> ImportReport:
        return ImportReport(
            shop=self._shop,
            products=self.products,
            variants=self.variants,
            rejected=self._rejected,
            notes=[*self._odd_prices(), *self._copies()],
            changes=self._comparison.changes,
        )

    def accept(self, catalog: Catalog, origin: Origin, force: bool) -> Catalog:
        """The catalog with its summary. Raises CatalogError if it is empty or, unless forced, looks damaged."""
        if not self._last:
            cause = self._rejected[0] if self._rejected else "all are hidden or skipped"
            raise CatalogError(f"The file holds no product to sell: {cause}.")
        names = {sort: dict(names.most_common(MAX_NAMES)) for sort, names in self._names.items()}
        new = catalog.replace(
            products=self.products,
            variants=self.variants,
            rejected=count_products(self._rejected),
            vocabulary=Vocabulary(**names),
            origin=origin,
        )
        if self._store and self._old and not force:
            before = self._store.lookup(Key(shop=self._shop, id=self._last.id))
            if signs := signs_of_damage(Replacement(self._old, new, self._comparison, self._last, before)):
                raise DamagedCatalogError(self._shop, signs, self._comparison.changes)
        return new

    def _count_names(self, listing: Listing) -> None:
        self._names["currencies"][listing.currency] += 1
        maker = maker_in_category(listing, self._lexicon)
        if brand := listing.brand or maker:
            self._names["brands"][brand] += 1
        if listing.category and listing.for_sale:
            self._names["categories"][listing.category.split(">")[-2 if maker else -1].strip()] += 1
        colors = {value for one in listing.variants for name, value in one.options.items() if is_color(name)}
        self._names["colors"].update(colors)

    def _odd_prices(self) -> Iterator[str]:
        """Warns of prices that are too few to make the file look damaged, but would cost the owner money."""
        if wild := self._comparison.wildly_priced:
            example = self._comparison.wild_example
            yield f"Check the prices of {counted(wild, 'product')}, which collapsed or jumped ({example})."
        if self._free:
            yield f'{counted(len(self._free), "product")} can be ordered for nothing, such as "{self._free[0][:60]}".'

    def _copies(self) -> list[str]:
        if not self._store:
            return []
        others = [catalog.shop for catalog in self._store.live() if not catalog.demo and catalog.shop != self._shop]
        return [
            f'This looks like a second copy of the shop "{other}", so shoppers will see its products twice. '
            f'To keep one, run: shopper shops remove "{other}"'
            for other in others
            if _holds_most(self._store, other, self.sample)
        ]


def _holds_most(store: Store, shop: str, listings: list[Listing]) -> bool:
    found = ((listing, store.lookup(Key(shop=shop, id=listing.id))) for listing in listings)
    return 2 * sum(twin is not None and twin.title == listing.title for listing, twin in found) > len(listings)

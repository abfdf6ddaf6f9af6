"""Signs that a file is damaged, judged against the catalog that it would replace."""

from collections.abc import Callable
from dataclasses import dataclass

from shopper.domain.errors import CatalogError
from shopper.domain.imports import Changes
from shopper.domain.products import Listing
from shopper.tools.catalog.changes import CatalogComparison
from shopper.tools.catalog.store import Catalog

MIN_JUDGED = 10  # products or variants; a smaller catalog may halve in the ordinary way
FEW = 3  # fewer products than this are never "many"
MANY = 1 / 4
MANY_AT_THE_END = 1 / 3
MANY_REJECTED = 1 / 10
MAX_SIGNS = 3  # in one message


class DamagedCatalogError(CatalogError):
    def __init__(self, shop: str, signs: list[str], changes: Changes) -> None:
        self.signs = signs
        super().__init__(
            f'The file looks damaged, so "{shop}" stays as it was. {" ".join(signs[:MAX_SIGNS])} '
            f"Products that would change: {changes}. If that is meant, --force accepts it."
        )


@dataclass(frozen=True)
class Replacement:
    old: Catalog
    new: Catalog
    comparison: CatalogComparison
    last: Listing  # of the new file
    last_before: Listing | None  # the same product in the old catalog


def signs_of_damage(replacement: Replacement) -> list[str]:
    return [sign for check in _CHECKS if (sign := check(replacement))]


def _is_many(count: int, total: int, share: float = MANY) -> bool:
    return count >= FEW and count >= total * share


def _cut_in_a_row(case: Replacement) -> str | None:
    """A file that always ends in a footer looks cut each time."""
    line = case.new.origin.cut_at_line
    if line and (not case.old.origin.cut_at_line or case.comparison.changes.removed):
        return f"It ends in the middle of line {line:,}, as if it were cut short."
    return None


def _cut_in_a_cell(case: Replacement) -> str | None:
    """A row that is cut in its last cell still reads: 12.50 has become 1."""
    if case.new.origin.ends_in_line_break is not False or case.new.origin.cut_at_line or not case.last_before:
        return None
    has_lost_rows = case.comparison.missing_from_the_end or len(case.last.variants) < len(case.last_before.variants)
    place = min(len(case.last.variants), len(case.last_before.variants)) - 1
    if not (has_lost_rows or case.old.origin.ends_in_line_break or _is_costly(case, place)):
        return None
    before = _last_cells(case.last_before, place)
    if any(now != was and was.startswith(now) for now, was in zip(_last_cells(case.last, -1), before, strict=True)):
        return f'Its last row, "{case.last.title[:60]}", breaks off in the middle of a value, as if it were cut short.'
    return None


def _is_costly(case: Replacement, place: int) -> bool:
    """A shorter last cell may be an honest edit, but a halved price or a lost stock figure is too costly to risk."""
    now = case.last.variants[-1]
    was = (case.last_before or case.last).variants[place]
    return 2 * now.price.amount < was.price.amount or (now.stock is None and was.stock is not None)


def _last_cells(listing: Listing, place: int) -> list[str]:
    """As a file would write them."""
    variant = listing.variants[min(place, len(listing.variants) - 1)]
    prices = [f"{money.major.normalize():f}" if money else "" for money in (variant.price, variant.old_price)]
    stock = variant.stock_in_file
    texts = [listing.title, listing.description, listing.category, listing.brand, listing.url, listing.image]
    texts += [variant.sku, " ".join(variant.options.values())]
    return [*prices, "" if stock is None else str(stock), *(text or "" for text in texts)]


def _cut_in_a_product(case: Replacement) -> str | None:
    """Between two rows of one product, which loses its other variants or their figures."""
    missing = case.comparison.missing_from_the_end
    if case.old.products < MIN_JUDGED or not missing or not case.last_before:
        return None
    now, before = case.last.variants, case.last_before.variants
    has_lost_count = before[-1].stock is not None and now[-1].stock is None
    if len(now) < len(before) or (len(before) > 1 and has_lost_count):
        return f'It ends partway through "{case.last.title[:60]}", and lacks the {missing:,} that came after it.'
    return None


def _shrunk(case: Replacement) -> str | None:
    old, new = case.old, case.new
    if old.products >= MIN_JUDGED:
        if 2 * new.products < old.products:
            return f"It has {new.products:,} of the {old.products:,} products that the shop has now."
        missing = case.comparison.missing_from_the_end
        if missing >= old.products * MANY_AT_THE_END and not case.comparison.changes.added:
            return f"It lacks the last {missing:,} of the shop's {old.products:,} products, as if it were cut short."
    if old.variants >= MIN_JUDGED and 2 * new.variants < old.variants and case.comparison.kept >= FEW:
        return f"It has {new.variants:,} of the {old.variants:,} variants that the shop has now."
    return None


def _stock_blanked(case: Replacement) -> str | None:
    lost = case.comparison.no_longer_counted
    if not case.new.origin.states_stock and (lost or case.comparison.no_longer_sold_out):
        return "Its stock column is empty or missing, so stock that is counted now would be unlimited."
    if _is_many(lost, case.comparison.counted):
        return f"Stock would be unlimited for {lost:,} of the {case.comparison.counted:,} products that have a count."
    return None


def _prices_wild(case: Replacement) -> str | None:
    wild, kept = case.comparison.wildly_priced, case.comparison.kept
    if _is_many(wild, kept):
        return f"Prices would collapse or jump for {wild:,} of {kept:,} products ({case.comparison.wild_example})."
    return None


def _currency_changed(case: Replacement) -> str | None:
    old, new = case.old.vocabulary.currencies, case.new.vocabulary.currencies
    is_corrected = case.old.origin.currency_assumed and case.new.origin.currency
    if not is_corrected and (case.comparison.other_currency or old.keys().isdisjoint(new)):
        return f"Its prices are in {' and '.join(new)}, and the shop's are in {' and '.join(old)}."
    return None


def _many_rejected(case: Replacement) -> str | None:
    """Rows that were rejected last time as well take nothing from the shop."""
    lost = min(case.new.rejected - case.old.rejected, case.comparison.changes.removed)
    if _is_many(lost, case.old.products, MANY_REJECTED):
        return f"{case.new.rejected:,} of its products have rows that cannot be read."
    return None


def _column_lost(case: Replacement) -> str | None:
    changed = max(case.comparison.repriced, case.comparison.changes.stock_changed)
    if (lost := case.new.origin.lost_columns) and changed and changed >= case.comparison.kept * MANY:
        return f'It lacks the column "{lost[0]}", which the last import read. Name another with --column.'
    return None


_CHECKS: tuple[Callable[[Replacement], str | None], ...] = (
    _cut_in_a_row,
    _cut_in_a_cell,
    _cut_in_a_product,
    _shrunk,
    _stock_blanked,
    _prices_wild,
    _currency_changed,
    _many_rejected,
    _column_lost,
)

"""Adds, refreshes and removes outside shops, and keeps their names apart from the imported ones."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial

from shopper.domain.errors import ForbiddenError, ShopError, ShopperError
from shopper.domain.imports import Origin, ShopReport
from shopper.domain.products import WEB, Listing
from shopper.tools.catalog.damage import DamagedCatalogError
from shopper.tools.catalog.importers.reading import currency_code
from shopper.tools.catalog.shops import Catalogs
from shopper.tools.network.addresses import web_url
from shopper.tools.network.client import Client
from shopper.tools.settings import Settings
from shopper.tools.shops.detection import Detection, ucp_terms
from shopper.tools.shops.stores.platform import Copy
from shopper.tools.shops.stores.shop import PLATFORMS, platform_of
from shopper.tools.shops.validation import MAX_NAME_LENGTH, name_problem
from shopper.tools.sources import Source, Sources
from shopper.tools.storage.database import Database

# Multiples of a search's deadline. No shopper waits for a copy, so it may take longer.
COPY_TIMEOUT_FACTOR, COPY_PATIENCE_FACTOR = 5, 15


class ShopDirectory:
    def __init__(
        self, settings: Settings, database: Database, catalog: Catalogs, client: Client, custom: Collection[str]
    ) -> None:
        """`custom` names the shops that were passed as `shops=`."""
        self._custom = custom
        self._settings, self._sources, self._catalog = settings, Sources(database), catalog
        self._client = client.replace(
            seconds=settings.shop_deadline, patience=settings.shop_deadline * COPY_PATIENCE_FACTOR
        )
        self._slow = self._client.replace(seconds=settings.shop_deadline * COPY_TIMEOUT_FACTOR)
        self._lock = partial(database.lock, "sources")

    def add(
        self, url: str, name: str | None = None, currency: str | None = None, columns: Mapping[str, str] | None = None
    ) -> ShopReport:
        told = {"currency": currency_code(currency), "columns": dict(columns or {})}
        url = address(url)
        wanted = Source(name=_checked(_name_for(url) if name is None else name), kind="", url=url, details=told)
        self._check_not_imported(wanted.name)
        detection = Detection(wanted, self._settings, self._client.trusting([url]), self._slow)
        try:
            source = detection.source()
            known = [one.name for one in self._sources.every() if one.url == source.url and name is None]
            source = source.replace(name=known[0]) if known else source
            self._check_free(source)
            copy = self._copy(source)
        except ShopError as error:
            raise ShopperError(f"Could not add {url}: {error}.") from error
        with self._lock():
            self._check_free(source)
            report = self._keep(source, copy, force=True)
        return report.replace(notes=[*detection.notes, *report.notes])

    def refresh(self, name: str) -> ShopReport:
        source = self._added(name)
        try:
            source, copy = self._renegotiated(source), self._copy(source)
        except ShopError as error:
            raise ShopperError(f'Could not refresh "{name}": {error}. It stays as it was.') from error
        with self._lock():
            if self._added(name).url != source.url:
                raise ShopperError(f'"{name}" was replaced while it was being refreshed.')
            try:
                return self._keep(source, copy and self._with_the_unreached(name, copy), force=False)
            except DamagedCatalogError as error:
                advice = "It stays as it was. If that is meant, add the shop again."
                raise ShopperError(f'Could not refresh "{name}". {" ".join(error.signs)} {advice}') from error

    def remove(self, name: str) -> None:
        """The copy goes first: without its source it would pass for an imported shop, which takes orders."""
        with self._lock():
            names = sorted({*self._catalogs(), *(source.name for source in self._sources.every())})
            if name not in names:
                raise ShopperError(f"There is no shop named {name!r}. Shops: {', '.join(names) or 'none'}.")
            self._drop_copy(name)
            self._sources.remove(name)

    @contextmanager
    def importing(self, name: str) -> Iterator[None]:
        """Keeps the name for a file, so that no store is added under it meanwhile."""
        if name.lower() == WEB:
            raise ShopperError(f'The name "{name}" is reserved for the open web. Choose another with --shop.')
        self._check_not_custom(name)
        with self._lock():
            if source := self._sources.named(name):
                raise ShopperError(f'"{name}" is the shop at {source.url}. Remove it first, or use another --shop.')
            yield

    def _renegotiated(self, source: Source) -> Source:
        if source.kind != "ucp":
            return source
        if not (terms := ucp_terms(source.url, self._settings, self._client)):
            raise ShopError("it no longer speaks UCP")
        return source.replace(details=terms)

    def _copy(self, source: Source) -> Copy | None:
        if source.kind not in PLATFORMS:
            return None
        copy = platform_of(source, self._slow).copy()
        if not any(isinstance(item, Listing) for item in copy.items):
            raise ShopError(". ".join(["it lists no product to sell", *copy.notes[:1]]).rstrip("."))
        return copy

    def _with_the_unreached(self, name: str, copy: Copy) -> Copy:
        """When the store's list was cut short, a product that it lacks may still be sold, so it is kept."""
        if not copy.is_cut or not (old := self._catalog.store.imported(name)):
            return copy
        read = {item.id for item in copy.items if isinstance(item, Listing)}
        kept = [listing for _, listing in self._catalog.store.every(old.id) if listing.id not in read]
        notes = [f"Products that were not reached, and stay as they were last read: {len(kept):,}."] if kept else []
        return replace(copy, items=[*copy.items, *kept], notes=[*copy.notes, *notes])

    def _keep(self, source: Source, copy: Copy | None, force: bool) -> ShopReport:
        """The source is saved first: a copy without its source would pass for an imported shop."""
        before = self._sources.named(source.name)
        if not copy:
            self._drop_copy(source.name)
            self._sources.keep(source)
            return ShopReport(shop=source.name, kind=source.kind, products=0, variants=0, rejected=[])
        self._sources.keep(source.replace(details=source.details | copy.details))
        with ExitStack() as undoing:
            undoing.callback(self._undo, source.name, before)
            report = self._catalog.fill(source.name, copy.items, Origin(**copy.details.get("origin", {})), force)
            undoing.pop_all()
        return ShopReport(**dict(report.replace(notes=[*copy.notes, *report.notes])), kind=source.kind)

    def _undo(self, name: str, before: Source | None) -> None:
        if before:
            self._sources.keep(before)
        else:
            self._drop_copy(name)
            self._sources.remove(name)

    def _drop_copy(self, name: str) -> None:
        if name in self._catalogs():
            self._catalog.remove(name)

    def _catalogs(self) -> list[str]:
        return [catalog.shop for catalog in self._catalog.store.live() if not catalog.demo]

    def _added(self, name: str) -> Source:
        if source := self._sources.named(name):
            return source
        names = ", ".join(source.name for source in self._sources.every()) or "none"
        raise ShopperError(f"No shop named {name!r} was added by its address. Added: {names}.")

    def _check_not_custom(self, name: str) -> None:
        if name in self._custom:
            raise ShopperError(f'"{name}" is a shop that was given in code. Choose another name.')

    def _check_not_imported(self, name: str) -> None:
        self._check_not_custom(name)
        if name in self._catalogs() and not self._sources.named(name):
            raise ShopperError(f'"{name}" is an imported shop. Remove it first, or choose another name with --name.')

    def _check_free(self, source: Source) -> None:
        self._check_not_imported(source.name)
        if (other := self._sources.named(source.name)) and other.url.rstrip("/") != source.url.rstrip("/"):
            raise ShopperError(f'"{other.name}" is the shop at {other.url}. Remove it first, or use --name.')


def address(text: str) -> str:
    try:
        return str(web_url(text.strip() if "://" in text else f"https://{text.strip()}").copy_with(fragment=None))
    except ForbiddenError as error:
        raise ShopperError("A shop's address is like https://shop.example, with no user name or password.") from error


def _name_for(url: str) -> str:
    parts = web_url(url)
    return parts.host.removeprefix("www.")[: MAX_NAME_LENGTH - 6] + (f":{parts.port}" if parts.port else "")


def _checked(name: str) -> str:
    if problem := name_problem(name.strip()):
        raise ShopperError(problem)
    return name.strip()

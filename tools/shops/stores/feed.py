"""A product feed at an address, in any format that can be imported. It has no cart, so buying opens the pages."""

from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from shopper.domain.errors import CatalogError
from shopper.domain.imports import Rejected
from shopper.domain.orders import Handoff, Link
from shopper.domain.products import Listing
from shopper.tools.catalog.importers import read_catalog
from shopper.tools.catalog.importers.cells import web_link
from shopper.tools.network.addresses import web_url
from shopper.tools.network.bodies import gunzip
from shopper.tools.network.client import Client
from shopper.tools.network.json_responses import ShapeError
from shopper.tools.shops.stores.platform import Copy
from shopper.tools.sources import Source

_KEY_FIELDS = ("id", "price", "url", "availability", "stock")  # without one, the feed would be misread
_WEB_PAGE = (b"<!doctype html", b"<html")


class Feed:
    def __init__(self, source: Source, client: Client) -> None:
        self._url = source.url
        self._details = source.details
        self._client = client

    def copy(self) -> Copy:
        columns = tuple(self._details.get("columns", {}).items())
        copy = _read(self._content(), self._details.get("currency"), columns)
        for field, column in self._details.get("fields", {}).items():
            if field not in copy.details["fields"]:
                raise ShapeError(f'its feed has lost the field "{column}"; if that is meant, add the shop again')
        return copy

    def current(self, ids: Collection[str]) -> dict[str, Listing]:
        return {item.id: item for item in self.copy().items if isinstance(item, Listing) and item.id in ids}

    def filled(self, handoff: Handoff) -> Handoff:
        home = Link(label="Open the shop", url=str(web_url(self._url).copy_with(raw_path=b"/", fragment=None)))
        return handoff.replace(links=handoff.links or [home])

    def _content(self) -> bytes:
        content = self._client.read(self._url).content
        if content[:1000].lstrip(b"\xef\xbb\xbf \t\r\n").lower().startswith(_WEB_PAGE):
            raise ShapeError("it is a web page, not a feed")
        return gunzip(content, self._client.max_bytes) if content.startswith(b"\x1f\x8b") else content


@lru_cache(maxsize=2)
def _read(content: bytes, currency: str | None, columns: tuple[tuple[str, str], ...]) -> Copy:
    """Cached, because each price check fetches the feed again, and it has seldom changed."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "its feed"  # the importer's messages open with the file's name
        path.write_bytes(content)
        try:
            reading = read_catalog(path, currency=currency, columns=dict(columns))
            items = list(map(_without_files, reading.items))
        except CatalogError as error:
            raise ShapeError(str(error).rstrip(".")) from error
    if reading.origin.cut_at_line:
        raise ShapeError(f"its feed is cut short, in line {reading.origin.cut_at_line:,}")
    if not any(isinstance(item, Listing) for item in items):
        raise ShapeError(": ".join(["its feed holds no product to sell", *map(str, items[:1])]))
    fields = {field: column for field, column in reading.columns.items() if field in _KEY_FIELDS}
    return Copy(items, reading.notes, {"fields": fields, "origin": reading.origin.model_dump()})


def _without_files(item: Listing | Rejected) -> Listing | Rejected:
    """Drops pictures that are not web links: unlike an imported file, a remote feed may not name local files."""
    if isinstance(item, Rejected):
        return item
    variants = tuple(variant.replace(image=web_link(variant.image or "")) for variant in item.variants)
    return item.replace(image=web_link(item.image or ""), variants=variants)

"""Google Merchant feeds in XML: RSS items or Atom entries."""

from pathlib import Path
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

import defusedxml.sax
from defusedxml import DefusedXmlException

from shopper.domain.errors import CatalogError
from shopper.tools.catalog.importers.records import Record, as_table
from shopper.tools.catalog.importers.tables import Table

_ITEMS = ("item", "entry", "product")
_LISTS = ("product_highlight",)


def read_feed(path: Path) -> Table:
    items = _parse(path)
    if not items:
        raise CatalogError(f"{path.name} has no <item> or <entry>. XML must be a Google Merchant feed, RSS or Atom.")
    return as_table("XML", lambda: iter(items))


def _parse(path: Path) -> list[Record]:
    with path.open("rb") as file:
        # Feeds made from templates often have blank lines before the declaration, which XML forbids.
        opening = file.read(1024)
        blank = opening[: opening.find(b"<")] if opening.lstrip().startswith(b"<?") else b""
        file.seek(len(blank))
        handler = _Items(skipped_lines=blank.count(b"\n"))
        try:
            defusedxml.sax.parse(file, handler)
        except DefusedXmlException as error:
            raise CatalogError(f"{path.name} declares XML entities, which are refused. Remove its DOCTYPE.") from error
        except SAXParseException as error:
            where = f"line {(error.getLineNumber() or 0) + handler.skipped_lines}: {error.getMessage()}"
            raise CatalogError(f"{path.name} is not valid XML ({where}). Export it again, in UTF-8.") from error
        except (LookupError, ValueError) as error:
            raise CatalogError(f"{path.name} declares an encoding that cannot be read. Export it in UTF-8.") from error
    return handler.items


class _Items(ContentHandler):
    """Only an item's own children are its fields: the price inside <g:shipping> is not its price."""

    def __init__(self, skipped_lines: int) -> None:
        super().__init__()
        self.items: list[Record] = []
        self.skipped_lines = skipped_lines
        self._depth = 0
        self._text: list[str] = []
        self._attributes: dict[str, str] = {}

    def setDocumentLocator(self, locator: Locator) -> None:
        self._place = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if self._depth == 0:
            if _local(name) not in _ITEMS:
                return
            self.items.append(Record((self._place.getLineNumber() or 0) + self.skipped_lines, {}))
        self._depth += 1
        if self._depth == 2:
            self._text, self._attributes = [], dict(attrs.items())
        elif _local(name) in ("p", "br", "li"):
            self._text.append(f"<{_local(name)}>")

    def characters(self, content: str) -> None:
        if self._depth >= 2:
            self._text.append(content)

    def endElement(self, name: str) -> None:
        if self._depth == 2 and (value := self._value()):
            self._keep(_local(name), value)
        self._depth = max(self._depth - 1, 0)

    def _value(self) -> str:
        if text := "".join(self._text).strip():
            return f"{text} {self._attributes.get('currency', '')}".strip()
        return self._attributes.get("href", "") if self._attributes.get("rel", "alternate") == "alternate" else ""

    def _keep(self, name: str, value: str) -> None:
        cells = self.items[-1].cells
        if name in _LISTS and name in cells:
            cells[name] += f"\n{value}"
        cells.setdefault(name, value)


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()

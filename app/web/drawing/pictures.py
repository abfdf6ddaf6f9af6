"""Links to pictures. A catalog's picture may be a local file, whose path visitors must not see."""

import json
from hashlib import sha256
from urllib.parse import urlencode

from shopper.domain.orders import Line
from shopper.domain.products import Listing, Product, picture_of
from shopper.domain.replies import Reply
from shopper.tools.services import Services
from shopper.tools.vision.fetching import version_of


class Pictures:
    def __init__(self, services: Services) -> None:
        self._market = services.market
        self._imports = {catalog.shop: catalog.id for catalog in services.catalogs.view().catalogs}

    def version(self, shop: str, source: str) -> str:
        """Changes with the file, and with each import: a shop may put a new picture behind an old link."""
        return sha256(ascii([self._imports.get(shop), version_of(source)]).encode()).hexdigest()[:12]

    def link(self, listing: Listing | None, source: str | None) -> str | None:
        """It names the options and not the source, so an old turn shows today's picture of that colour."""
        if not listing or not source:
            return None
        query = {"shop": listing.shop, "id": listing.id, "v": self.version(listing.shop, source)}
        if source != listing.image and (variant := next((x for x in listing.variants if x.image == source), None)):
            query["options"] = json.dumps(variant.options)
        return f"/api/pictures?{urlencode(query)}"

    def of_product(self, product: Product) -> str | None:
        return self.link(self._market.lookup(product.key), product.image)

    def of_line(self, line: Line) -> str | None:
        listing = self._market.lookup(line.key)
        return self.link(listing, picture_of(listing, line.options) if listing else None)

    def with_links(self, reply: Reply) -> Reply:
        return reply.replace(products=[product.replace(image=self.of_product(product)) for product in reply.products])

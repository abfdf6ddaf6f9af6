"""A link, as the listing that its own page describes."""

from datetime import UTC, datetime

import httpx
from w3lib.encoding import html_to_unicode

from shopper.domain.errors import ShopError
from shopper.domain.products import WEB, Listing, as_listing
from shopper.tools.network.client import Client

_ACCEPT = "text/html,application/xhtml+xml"


def read_link(link: str, client: Client) -> Listing | None:
    """None for a page that is not about one product."""
    from shopper.tools.pages.document import PageError  # the page reader is slow to import
    from shopper.tools.pages.reader import read_with_description

    response = client.read(link, accept=_ACCEPT)
    if "html" not in response.headers.get("content-type", "text/html").lower():
        return None
    try:
        product, description = read_with_description(_text(response), str(response.url))
    except PageError as error:
        raise ShopError("its page is too large to read") from error
    read_at = datetime.now(UTC).replace(microsecond=0)
    return as_listing(product.replace(id=link, shop=WEB, read_at=read_at), description) if product else None


def _text(response: httpx.Response) -> str:
    try:
        return html_to_unicode(response.headers.get("content-type"), response.content)[1]
    except (LookupError, ValueError) as error:
        raise ShopError("its page is in an encoding that I cannot read") from error

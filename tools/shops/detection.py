"""Finds out what an address speaks. The richest protocol that answers wins."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

from shopper.domain.errors import ForbiddenError, ShopError, ShopTimeoutError
from shopper.tools.network.addresses import web_url
from shopper.tools.network.client import Client
from shopper.tools.network.json_responses import ShapeError
from shopper.tools.settings import Settings
from shopper.tools.shops.stores.platform import Json
from shopper.tools.shops.stores.shop import platform_of
from shopper.tools.shops.stores.shopify import Shopify
from shopper.tools.shops.stores.woocommerce import WooCommerce
from shopper.tools.sources import Source

LABELS = {"ucp": "UCP", "shopify": "Shopify", "woocommerce": "WooCommerce", "feed": "Feed", "site": "Website"}

Probe = Callable[[], Source | None]


class Detection:
    """`wanted` holds the address as the owner gave it, and what they said of a feed."""

    def __init__(self, wanted: Source, settings: Settings, client: Client, slow: Client) -> None:
        self._wanted, self._settings, self._client, self._slow = wanted, settings, client, slow
        self._refusals: dict[str, ShopError] = {}

    def source(self) -> Source:
        for kind, probe in self._probes():
            try:
                if source := probe():
                    return source
            except ShopError as error:
                if _is_down(kind, error):
                    raise
                self._refusals.setdefault(kind, error)
        reasons = " ".join(f"{LABELS[kind]}: {error}." for kind, error in self._refusals.items())
        raise ShopError(f"it speaks nothing that I can use. {reasons.rstrip('.')}")

    @property
    def notes(self) -> list[str]:
        refusal = self._refusals.get("ucp")
        return [f"Its UCP service is not used: {refusal}."] if refusal and not refusal.status else []

    def _probes(self) -> Iterator[tuple[str, Probe]]:
        """An address deep in a store, such as a product's, leads to the store, unless it is a feed."""
        given, top = self._wanted.url, str(web_url(self._wanted.url).copy_with(raw_path=b"/"))
        yield "ucp", partial(self._ucp, top.rstrip("/"))
        yield from self._stores(given)
        yield "feed", self._feed
        if top.rstrip("/") != given.rstrip("/"):
            yield from self._stores(top)
        for error in self._refusals.values():
            if error.status and (error.status == 429 or error.status >= 500):
                raise error  # a store that is merely busy must not be taken for a plain website
        yield "site", self._site

    def _ucp(self, url: str) -> Source | None:
        terms = ucp_terms(url, self._settings, self._client)
        return self._wanted.replace(kind="ucp", url=url, details=terms) if terms else None

    def _stores(self, url: str) -> Iterator[tuple[str, Probe]]:
        yield "shopify", partial(self._store, "shopify", Shopify.root_of, url)
        yield "woocommerce", partial(self._store, "woocommerce", WooCommerce.root_of, url)

    def _store(self, kind: str, root_of: Callable[[str, Client], str], url: str) -> Source:
        return self._wanted.replace(kind=kind, url=root_of(url, self._client))

    def _feed(self) -> Source:
        source = self._wanted.replace(kind="feed")
        platform_of(source, self._slow).copy()
        return source

    def _site(self) -> Source:
        from shopper.tools.shops.site.shop import SiteShop

        source = self._wanted.replace(kind="site", details={})
        with closing(SiteShop(source, self._settings, self._client)) as shop:
            if not shop.is_a_shop():
                raise ShopError("its page shows no products, basket or search box")
        return source


def ucp_terms(url: str, settings: Settings, client: Client) -> Json | None:
    """Raises ShopError if the shop speaks UCP, but this agent could not use it."""
    from shopper.tools.shops.ucp.discovery import discover  # only adding a shop needs its models
    from shopper.tools.shops.ucp.profile import profile_url_for

    if (terms := discover(url, client)) and not settings.ucp_profile_url:
        profile_url_for(terms["endpoint"], None)
    return terms


def _is_down(kind: str, error: ShopError) -> bool:
    """No answer came, and none would to any other probe."""
    answered = kind in ("ucp", "site") or error.status or isinstance(error, ShapeError | ForbiddenError)
    return isinstance(error, ShopTimeoutError) or not answered

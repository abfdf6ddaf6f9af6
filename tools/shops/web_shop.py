"""The open web as one shop. It takes no orders, and hands over a link to each product's page."""

from shopper.domain.errors import ShopError
from shopper.domain.orders import Buyer, Handoff, Line, Link
from shopper.domain.products import WEB, Listing
from shopper.domain.queries import Query
from shopper.tools.network.client import Client
from shopper.tools.settings import Settings
from shopper.tools.shops.handoff import as_of_now, not_rechecked
from shopper.tools.shops.traits import ShopTraits
from shopper.tools.web_search.search import WebSearch


class WebShop:
    name = WEB
    traits = ShopTraits(search_fields=("words", "brands", "colors", "angle", "max_price", "currency"))
    needs_words = True

    def __init__(self, settings: Settings, client: Client) -> None:
        self._web = WebSearch(settings, client)

    def search(self, query: Query) -> list[Listing]:
        return self._web.search(query)

    def lookup(self, id: str) -> Listing | None:
        return self._web.current([id]).get(id)

    def quote(self, lines: list[Line], buyer: Buyer) -> Handoff:
        try:
            listings = self._web.current({line.id for line in lines})
        except ShopError as error:
            return self.unchecked(lines, error)
        return as_of_now(WEB, lines, listings)

    def unchecked(self, lines: list[Line], failure: ShopError) -> Handoff:
        pages = [Link(label=title, url=url) for url, title in {line.id: line.title for line in lines}.items()]
        return not_rechecked(Handoff(shop=WEB, lines=lines, links=pages), failure)

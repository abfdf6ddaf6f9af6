"""Products on the open web: a search finds leads, and only what each lead's page says becomes a product."""

import time
from collections import Counter
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor, wait

from shopper.domain.errors import ShopError, ShopTimeoutError
from shopper.domain.products import Listing
from shopper.domain.queries import Query
from shopper.tools.network.client import GONE, Client
from shopper.tools.settings import Settings
from shopper.tools.web_search.pages import read_link
from shopper.tools.web_search.services import search_words, service_of

SHARE = 0.85  # of the deadline for all shops, so that one slow page does not cost the ones that were read

Outcome = Listing | ShopError | None


class WebSearch:
    def __init__(self, settings: Settings, client: Client) -> None:
        self._service, self._seconds = service_of(settings), settings.shop_deadline * SHARE
        self._client = client.replace(seconds=self._seconds)

    def search(self, query: Query) -> list[Listing]:
        if not self._service:
            raise ShopError("no search service is set: give PERPLEXITY_API_KEY or SHOPPER_SEARXNG_URL")
        end, words = time.monotonic() + self._seconds, search_words(query)
        if not words or not (leads := self._service.leads(words, self._client)):
            return []
        outcomes = self._read(leads, end - time.monotonic()).values()
        if len(failures := [str(one) for one in outcomes if isinstance(one, ShopError)]) == len(leads):
            raise ShopError(f"none of the pages that it found could be read: {Counter(failures).most_common()[0][0]}")
        return list({one.url: one for one in outcomes if isinstance(one, Listing)}.values())

    def current(self, links: Collection[str]) -> dict[str, Listing]:
        outcomes = self._read(links, self._seconds)
        for outcome in outcomes.values():
            if isinstance(outcome, ShopError) and outcome.status not in GONE:
                raise outcome
        return {link: outcome for link, outcome in outcomes.items() if isinstance(outcome, Listing)}

    def _read(self, links: Collection[str], seconds: float) -> dict[str, Outcome]:
        pool, client = ThreadPoolExecutor(len(links) or 1, "shopper-pages"), self._client.replace(seconds=seconds)
        readings = {link: pool.submit(read_link, link, client) for link in links}
        pool.shutdown(wait=False)
        wait(readings.values(), seconds)
        return {link: _outcome(reading) for link, reading in readings.items()}


def _outcome(reading: Future[Listing | None]) -> Outcome:
    try:
        return reading.result() if reading.done() else ShopTimeoutError("it did not answer in time")
    except ShopError as error:
        return error

"""Stand-ins for the open web: a site with product pages, and the two search services that find them."""

import json
import os
from contextlib import contextmanager
from html import escape
from unittest.mock import patch

from support.loopback import NOT_FOUND, Answer, Loopback
from support.wares import Seller

KEY = "pplx-test"
SNIPPET = "Snippet Special, only $1.00 today"  # what no reply may ever show


class ProductPages(Seller):
    def id_of(self, word):
        return self.link(self[word])

    def answer(self, request):
        ware = next((ware for ware in self.wares if self.link(ware) == self.url + request.path), None)
        return Answer(self._page(ware)) if ware else NOT_FOUND

    def _page(self, ware):
        state = f"https://schema.org/{'InStock' if ware.in_stock else 'OutOfStock'}"
        offer = {"@type": "Offer", "price": ware.price, "priceCurrency": self.currency, "availability": state}
        data = {"@context": "https://schema.org", "@type": "Product", "name": ware.title, "brand": ware.brand}
        data |= {"description": ware.description} | ({"offers": offer} if ware.price else {})
        script = json.dumps(data).replace("<", "\\u003c")
        head = f'<title>{escape(ware.title)}</title><script type="application/ld+json">{script}</script>'
        return f"<!doctype html><html><head>{head}</head><body><h1>{escape(ware.title)}</h1></body></html>"


class SearchService(Loopback):
    """Whatever is asked, it finds `leads`, and then every page of its sites."""

    def __init__(self, *sites):
        super().__init__()
        self.sites, self.leads, self.queries = list(sites), [], []

    @property
    def site(self):
        return self.sites[0]

    @property
    def links(self):
        return [*self.leads, *(site.link(ware) for site in self.sites for ware in site.wares)]


class Perplexity(SearchService):
    out_of_credit = None  # the body of its 401

    @property
    def settings(self):
        return {"PERPLEXITY_API_KEY": KEY, "SHOPPER_PERPLEXITY_URL": self.url}

    def answer(self, request):
        if (request.method, request.path) != ("POST", "/search"):
            return NOT_FOUND
        if request.headers.get("authorization") != f"Bearer {KEY}":
            return Answer({"error": {"message": "Invalid API key", "type": "invalid_api_key", "code": 401}}, 401)
        if self.out_of_credit:
            return Answer(self.out_of_credit, 401)
        most = request.json.get("max_results", 10)
        if not request.json.get("query") or not 1 <= most <= 20:
            return Answer({"detail": [{"loc": ["body"], "msg": "invalid", "type": "value_error"}]}, 422)
        self.queries.append(request.json["query"])
        results = [{"title": SNIPPET, "url": link, "snippet": SNIPPET, "date": None} for link in self.links[:most]]
        return Answer({"id": "search-1", "results": results})


class Searxng(SearchService):
    PAGE, JSON_AN_HOUR = 20, 4
    limiter = False

    def __init__(self, *sites):
        super().__init__(*sites)
        self.formats, self.unresponsive = ["html", "json"], []

    @property
    def settings(self):
        return {"SHOPPER_SEARXNG_URL": self.url, "PERPLEXITY_API_KEY": "", "SHOPPER_PERPLEXITY_URL": self.url}

    def answer(self, request):
        if request.path != "/search":
            return NOT_FOUND
        if self.limiter and (self._is_a_bot(request) or len(self.queries) >= self.JSON_AN_HOUR):
            return Answer("Too Many Requests", 429)
        if request.query.get("format") not in self.formats:
            return Answer("<!doctype html><title>403 Forbidden</title>", 403)
        self.queries.append(request.query["q"])
        start = (int(request.query.get("pageno", 1)) - 1) * self.PAGE
        results = [{"url": link, "title": SNIPPET, "content": SNIPPET} for link in self.links[start:][: self.PAGE]]
        return Answer({"query": request.query["q"], "results": results, "unresponsive_engines": self.unresponsive})

    def _is_a_bot(self, request):
        return "text/html" not in request.headers.get("accept", "") or "accept-language" not in request.headers


@contextmanager
def open_web(service=Perplexity, wares=None):
    """Yields the search service, whose `site` has the pages. An Assistant that is opened inside will use them.

    Leave PERPLEXITY_API_KEY to it: a monkeypatch that is undone later would bring the key back without the address.
    """
    with ProductPages(wares) as site, service(site) as search, patch.dict(os.environ, search.settings):
        os.environ["SHOPPER_PRIVATE_SITES"] = site.url
        yield search

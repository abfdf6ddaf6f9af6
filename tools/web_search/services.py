"""Search services. They give only addresses: no title or snippet of theirs is kept, as none is evidence."""

from dataclasses import dataclass
from typing import Any, Protocol

import httpx
from pydantic import Field, SecretStr

from shopper.domain.base import Frozen
from shopper.domain.errors import ShopError
from shopper.domain.queries import Query
from shopper.tools.network.client import GONE, Client, raise_for_status
from shopper.tools.network.json_responses import parse_json
from shopper.tools.settings import Settings

MAX_LEADS = 12
MAX_QUERY_LENGTH = 300
# Headers that pass for a browser's would not help: the limiter also allows only four requests for JSON an hour.
LIMITER = (
    "SearXNG's limiter turns programs away (429): add this machine's address to pass_ip in its limiter.toml, "
    "or set server.limiter to false"
)


class SearchService(Protocol):
    def leads(self, words: str, client: Client) -> list[str]: ...


class _Result(Frozen):
    url: str | None  # SearXNG has results that are no page, such as a definition


class _Results(Frozen):
    results: list[_Result] = Field(fail_fast=True)
    unresponsive_engines: list[Any] = []

    @property
    def links(self) -> list[str]:
        return list(dict.fromkeys(one.url.partition("#")[0] for one in self.results if one.url))[:MAX_LEADS]


@dataclass(frozen=True)
class Perplexity:
    url: str
    key: SecretStr

    def leads(self, words: str, client: Client) -> list[str]:
        key = self.key.get_secret_value().strip()
        if not (key.isascii() and key.isprintable()):
            raise ShopError("PERPLEXITY_API_KEY holds characters that no key has")
        asked, bearer = {"query": words, "max_results": MAX_LEADS}, {"Authorization": f"Bearer {key}"}
        response = client.trusting([self.url]).call("POST", f"{self.url}/search", headers=bearer, json=asked)
        if response.status_code in (401, 402):
            raise ShopError(f"{_why_perplexity_refused(response)} ({response.status_code})", response.status_code)
        _refuse_wrong_address(response, "SHOPPER_PERPLEXITY_URL")
        return parse_json(raise_for_status(response), _Results).links


@dataclass(frozen=True)
class Searxng:
    url: str

    def leads(self, words: str, client: Client) -> list[str]:
        """A word that opens with "!", ":" or "<" would pick an engine, a language or a time limit."""
        asked = {"q": " ".join(word.lstrip("!:<") for word in words.split()), "format": "json"}
        response = client.trusting([self.url]).call("GET", f"{self.url}/search", asked, {"Accept": "application/json"})
        if response.status_code == 403:
            raise ShopError("SearXNG refused to answer in JSON (403): add json to search.formats in its settings", 403)
        if response.status_code == 429:
            raise ShopError(LIMITER, 429)
        _refuse_wrong_address(response, "SHOPPER_SEARXNG_URL")
        found = parse_json(raise_for_status(response), _Results)
        if found.unresponsive_engines and not found.results:
            raise ShopError("the search engines behind SearXNG did not answer")
        return found.links


def _why_perplexity_refused(response: httpx.Response) -> str:
    """It answers 401 to a wrong key and to an empty account alike, and does not always say which."""
    if response.status_code == 402 or any(word in response.content.lower() for word in (b"quota", b"credit")):
        return "the Perplexity account is out of credit"
    return "Perplexity refused: its account is out of credit, or the key in PERPLEXITY_API_KEY is wrong"


def _refuse_wrong_address(response: httpx.Response, setting: str) -> None:
    if response.status_code in GONE:
        raise ShopError(f"there is no search service at {setting} ({response.status_code})", response.status_code)


def service_of(settings: Settings) -> SearchService | None:
    if settings.perplexity_api_key:
        return Perplexity(str(settings.perplexity_url).rstrip("/"), settings.perplexity_api_key)
    if settings.searxng_url:
        return Searxng(str(settings.searxng_url).partition("?")[0].rstrip("/").removesuffix("/search"))
    return None


def search_words(query: Query) -> str:
    """All that a search service learns. The limits are applied afterwards, to what the pages say."""
    wanted = query.words or query.need
    named = [word for word in (*query.brands, *query.colors) if word.lower() not in wanted.lower()]
    thing = " ".join([*named, *wanted.split()])[:MAX_QUERY_LENGTH]
    budget = f"under {query.max_price:f} {query.currency or ''}" if query.max_price else ""
    return " ".join(f"{thing} {budget} {query.angle}".split()) if wanted or query.brands else ""

"""The sites that a run may show. What their pages load from elsewhere is for the address guard to judge."""

from dataclasses import dataclass, field

from shopper.domain.errors import ForbiddenError
from shopper.tools.network.addresses import web_url

Site = tuple[str, int | None]  # a host without "www.", and a port other than the scheme's own


@dataclass
class Sites:
    _sites: set[Site] = field(default_factory=set)

    def clear(self) -> None:
        self._sites.clear()

    def admit(self, link: str) -> None:
        if site := _site_of(link):
            self._sites.add(site)

    def hold(self, link: str) -> bool:
        """A site takes in its subdomains, where shops often keep their checkout."""
        found = _site_of(link)
        return bool(
            found and any(f".{found[0]}".endswith(f".{host}") and found[1] == port for host, port in self._sites)
        )


def on_one_site(given: str, link: str) -> bool:
    sites = Sites()
    sites.admit(given)
    return sites.hold(link)


def _site_of(link: str) -> Site | None:
    try:
        url = web_url(link)
    except ForbiddenError:
        return None
    return url.host.removeprefix("www."), url.port

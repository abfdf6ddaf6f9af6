"""The sites that a run may open. Resources that their pages load from elsewhere are left to the address guard."""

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

    def allows(self, link: str) -> bool:
        """A site includes its subdomains, where shops often keep their checkout."""
        if not (site := _site_of(link)):
            return False
        link_host, link_port = site
        return any(f".{link_host}".endswith(f".{host}") and link_port == port for host, port in self._sites)


def on_one_site(given: str, link: str) -> bool:
    sites = Sites()
    sites.admit(given)
    return sites.allows(link)


def _site_of(link: str) -> Site | None:
    try:
        url = web_url(link)
    except ForbiddenError:
        return None
    return url.host.removeprefix("www."), url.port

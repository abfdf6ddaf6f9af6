"""Where words fail, meaning: turns a need, or a name that no listing uses, into words that the catalog does use."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import dropwhile, islice

import numpy as np

from shopper.domain.lexicon import Lexicon
from shopper.domain.products import Key, Listing
from shopper.domain.queries import Query
from shopper.domain.words import phrase, term, terms, tokens
from shopper.tools.catalog.finder import POOL
from shopper.tools.catalog.shops import Shops, View
from shopper.tools.language.encoder import Encoder, Vectors
from shopper.tools.tracing import tool

WORTH_A_LOOK, LIKE_ENOUGH = 0.3, 0.46
LISTINGS_SHARE, USUAL = 0.7, 0.25  # how far a listing's own words move its kind, and how alike they mostly are
MISSED_BY = 0.38  # a kind this much further from the need than the best one is a substitute, not an answer
BOILERPLATE_FROM = 4  # listings that share a line
SHARED_WORDS = 0.2
AS_GOOD = 0.04
MOST_TRIED, MOST_KINDS = 60, 3
SMALL_SHOP = 400  # up to this many products, each listing is also read for its meaning
LISTING_MEETS_NEED, LISTING_IS_NAMED = 0.34, 0.5


class Needs:
    def __init__(self, shops: Shops, lexicon: Lexicon, encoder: Callable[[], Encoder | None]) -> None:
        self._shops, self._lexicon, self._encoder = shops, lexicon, encoder
        self._uses = [(kind.name, use) for kind in lexicon.kinds for use in kind.uses]
        self._umbrellas = {kind.name for kind in lexicon.kinds if len(kind.covers) > 5}

    @tool
    def words_for(self, need: str) -> str | None:
        """Kinds that the shops sell, joined by "or", or a title; "" when nothing is near; None with no model."""
        if not (encoder := self._encoder()):
            return None
        words, wanted = self._gist(need, encoder)
        owned = {phrase(word) for word in words if self._lexicon.kind(phrase(word)) and self._lexicon.is_noun(word)}
        kinds = {kind: alike for kind, alike in self._kinds_for(wanted, encoder).items() if phrase(kind) not in owned}
        least = max(kinds.values(), default=0) - MISSED_BY
        listings, said = self._listings_for(words, wanted, encoder)
        merits = {x.title: said[x.key] + 2 * AS_GOOD for x in listings if said[x.key] >= max(LISTING_MEETS_NEED, least)}
        merits = {title: merit for title, merit in merits.items() if phrase(title)[-1:] not in owned}
        for kind, alike in kinds.items():
            if alike >= max(WORTH_A_LOOK, least) and (keys := self._sold_as(kind)):
                merits[kind] = alike + LISTINGS_SHARE * (max(said.get(key, USUAL) for key in keys) - USUAL)
        top = max(merits.values(), default=0)
        chosen = [name for name in sorted(merits, key=lambda name: -merits[name]) if merits[name] >= top - AS_GOOD]
        return " or ".join([self._as_listed(name) for name in chosen if name in kinds][:MOST_KINDS] or chosen[:1]) * (
            top >= LIKE_ENOUGH
        )

    def _listings_for(
        self, words: list[str], wanted: Vectors, encoder: Encoder
    ) -> tuple[list[Listing], dict[Key, float]]:
        """How near each listing of a small shop is to the need, in meaning and in its very words."""
        listings, _, texts = _meanings(self._shops, self._shops.view(), encoder)
        plain = self._lexicon.idle | self._lexicon["vague"] | self._lexicon["placeholder"] | {"keep", "keeps", "put"}
        stems = {term(word) for word in words if word not in plain} - self._lexicon.kind_terms
        holders = [stems.intersection(terms(f"{x.title} {x.description[:1000]}")) for x in listings]
        counts = Counter(stem for held in holders for stem in held)
        shared = [sum(counts[stem] ** -0.5 for stem in held) / (len(stems) or 1) ** 0.5 for held in holders]
        alike = (texts @ wanted).tolist() if listings else []
        return listings, {
            x.key: near + SHARED_WORDS * some for x, near, some in zip(listings, alike, shared, strict=True)
        }

    @tool
    def kind_for(self, need: str) -> str | None:
        """Like `words_for`, but among all kinds: for shops whose range is not known."""
        if not (encoder := self._encoder()):
            return None
        words, wanted = self._gist(need, encoder)
        kinds = self._kinds_for(wanted, encoder)
        likely = [kind for kind in kinds if kinds[kind] >= LIKE_ENOUGH and phrase(kind) not in map(phrase, words)]
        return max(likely, key=kinds.__getitem__, default="")

    def _gist(self, need: str, encoder: Encoder) -> tuple[list[str], Vectors]:
        lead_in = self._lexicon.idle - {"my", "its", "not", "cant", "dont", "no", "type", "see", "make", "store"}
        words = list(dropwhile(lead_in.__contains__, tokens(need))) or [need]
        return words, encoder.encode([" ".join(words)])[0]

    @tool
    def nearest_title(self, words: str) -> str:
        """For a name that no listing uses: a title that means the same, unless it is known to be another kind."""
        if not (encoder := self._encoder()):
            return ""
        view = self._shops.view()
        listings, titles, _ = _meanings(self._shops, view, encoder)
        head = next((one for one in view.finder.concepts(tokens(words)) if one.head), None)
        if not listings:
            return ""
        meant, nouns = (
            encoder.encode([head.text if head else words])[0],
            encoder.encode_once([x.title.split()[-1] for x in listings]),
        )
        likeness = np.maximum(titles @ meant, nouns @ meant - 0.05)
        for place in map(int, np.argsort(-likeness)[:3]):
            own = next(
                (one for one in view.finder.concepts(tokens(listings[place].title)) if one.head and one.kind), None
            )
            is_wider = own is not None and head is not None and head.names[0] in own.names
            if likeness[place] >= LISTING_IS_NAMED and (
                is_wider or (not own and not self._is_shelved(listings[place]))
            ):
                return listings[place].title
        return ""

    def _as_listed(self, kind: str) -> str:
        """In the plural, where the catalog has it so."""
        plural = f"{kind.split()[-1]}s"
        return f"{kind}s" if plural in self._shops.view().reader.spellings(plural) else kind

    def _is_shelved(self, listing: Listing) -> bool:
        return not self._lexicon.kind_terms.isdisjoint(phrase(listing.category or ""))

    def _kinds_for(self, wanted: Vectors, encoder: Encoder) -> dict[str, float]:
        """A kind is as near as its nearest use, and a little nearer when its other uses agree."""
        likeness = encoder.encode_once([use for _, use in self._uses]) @ wanted
        by_kind: dict[str, list[float]] = {}
        for (kind, _), alike in zip(self._uses, likeness.tolist(), strict=True):
            by_kind.setdefault(kind, []).append(alike)
        scores = {
            kind: 0.75 * max(uses) + 0.25 * sum(sorted(uses)[-3:]) / len(uses[-3:]) for kind, uses in by_kind.items()
        }
        scores |= {kind: score - AS_GOOD * 2 for kind, score in scores.items() if kind in self._umbrellas}
        return dict(sorted(scores.items(), key=lambda entry: -entry[1])[:MOST_TRIED])

    def _sold_as(self, kind: str) -> list[Key]:
        view = self._shops.view()
        found = view.finder.find(Query(words=kind), most=POOL if view.reader.size <= SMALL_SHOP else 1)
        return [] if found.unmatched else [match.listing.key for match in found.matches]


@lru_cache(maxsize=2)
def _meanings(shops: Shops, view: View, encoder: Encoder) -> tuple[list[Listing], Vectors, Vectors]:
    """The listings of a small shop, with vectors of their titles and of how they describe themselves."""
    catalogs = view.catalogs if view.reader.size <= SMALL_SHOP else []
    listings = [x for one in catalogs for _, x in islice(shops.store.every(one.id), SMALL_SHOP) if x.for_sale]
    if not listings:
        return [], np.zeros(0, np.float32), np.zeros(0, np.float32)
    titles = [listing.title[:80] for listing in listings]
    shared = Counter(line for listing in listings for line in set(listing.description.splitlines()))
    own = [" ".join(line for line in x.description.splitlines() if shared[line] < BOILERPLATE_FROM) for x in listings]
    texts = [f"{title}. {text[:160]}" for title, text in zip(titles, own, strict=True)]
    return listings, encoder.encode_once(titles), encoder.encode_once(texts)

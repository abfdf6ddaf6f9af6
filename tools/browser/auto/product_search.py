"""Gathers the cards that could be what is wanted, best first."""

from math import inf

from shopper.domain.words import term
from shopper.tools.browser.actions import Navigate, Script
from shopper.tools.browser.auto.departments import is_department_for, is_of_its_kind
from shopper.tools.browser.auto.listing_pages import every_page, search
from shopper.tools.browser.auto.matching import Fit, is_within
from shopper.tools.browser.auto.tasks import Want
from shopper.tools.browser.observation import PageLink
from shopper.tools.browser.reading.cards import PageCard, cards_on
from shopper.tools.browser.reading.page import leads_to_basket
from shopper.tools.browser.readings import Sight
from shopper.tools.browser.sites import on_one_site
from shopper.tools.browser.words import is_just, says
from shopper.tools.lexicon import read_lexicon

MAX_SEARCHES, MAX_DEPARTMENTS, MAX_OWN_DEPARTMENTS = 6, 12, 3


class Finding:
    def __init__(self, sight: Sight, want: Want, most: float = inf) -> None:
        """It looks no further once it has `most` cards."""
        self._sight, self._want, self._most = sight, want, most
        self._cards: dict[object, PageCard] = {}
        self._vouched: set[object] = set()  # listed under a department that has the wanted name
        self._returned: set[object] = set()  # by a search for all the wanted words
        self._menu: dict[str, PageLink] = {}
        self.places: list[str] = []  # where it looked, in words
        self.is_cut_short = False  # a list had more pages than are read

    def fit(self, card: PageCard) -> Fit:
        return Fit(self._want, card.product.title)

    def is_vouched(self, card: PageCard) -> bool:
        return _key(card) in self._vouched

    def gather(self) -> Script[list[PageCard]]:
        self._note_menu()
        can_search = yield from self._search()
        if not self._has_enough([*self._cards.values()]):
            yield from self._browse(self._departments(), vouches=True)
        if not can_search and not self._vouched and not self._has_enough([*self._cards.values()]):
            yield from self._browse_everything()
        return self._ranked()

    def _search(self) -> Script[bool]:
        """The cheapest may be missed by any one wording, so for that the plainest is always tried too."""
        queries, plainest = _queries(self._want)
        for place, words in enumerate(queries[:MAX_SEARCHES]):
            if self._whole() and not (self._want.sort and words in plainest):
                continue
            if not (yield from search(self._sight, words)):
                return False
            found = yield from self._collect(f"the search for “{words}”")
            self._returned |= set(map(_key, found)) if place < 2 else set()
        return bool(queries)

    def _collect(self, place: str) -> Script[list[PageCard]]:
        found, is_whole = yield from every_page(self._sight, self._has_enough)
        self.is_cut_short |= not is_whole
        if found and place not in self.places:
            self.places.append(place)
        self._cards |= {_key(card): card for card in found}
        self._note_menu()
        return found

    def _browse(self, links: list[PageLink], vouches: bool = False) -> Script[None]:
        for link in links:
            if self._has_enough([*self._cards.values()]):
                return
            if (yield Navigate(url=link.href, thought=f"I look under “{link.text}”.")).ok:
                found = yield from self._collect(f"“{link.text}”")
                is_list = len(found) > 1 or not any(card.product.url == link.href for card in found)
                priced = [card for card in found if vouches and is_list and card.product.price]
                self._vouched |= {
                    _key(one) for one in priced if is_of_its_kind(self._want, link.text, one.product.title)
                }

    def _browse_everything(self) -> Script[None]:
        yield from self._browse([PageLink(text="the first page", href=self._sight.start)])
        whole = [
            link for link in self._menu.values() if is_just("everything", link.text) and link.href != self._sight.start
        ][:2]
        yield from self._browse(whole)
        yield from self._browse(self._departments(), vouches=True)
        if not self._vouched and not (whole and self._whole()):
            yield from self._browse([link for link in self._menu.values() if link not in whole][:MAX_DEPARTMENTS])

    def _note_menu(self) -> None:
        page = self._sight.page
        products = {card.product.url for card in [*cards_on(page), *self._cards.values()]}
        for link in page.seen.links:
            is_own = on_one_site(page.url, link.href) and link.href not in products and link.href != self._sight.start
            is_shelf = (
                not says("not_products", link.text) and not leads_to_basket(link.href) and not says("add", link.text)
            )
            if (
                is_own
                and is_shelf
                and 2 < len(link.text) < 40
                and "#" not in link.href.replace("#/", "")
                and not is_just("next_page", link.text)
            ):
                self._menu.setdefault(link.href, link)

    def _departments(self) -> list[PageLink]:
        products = {card.product.title for card in self._cards.values()}
        links = [link for link in self._menu.values() if link.text not in products]
        return [link for link in links if is_department_for(self._want, link.text)][:MAX_OWN_DEPARTMENTS]

    def _has_enough(self, cards: list[PageCard]) -> bool:
        fits = map(self.fit, cards if not self._want.sort else [])
        return len(cards) >= self._most or any(fit.is_named and not fit.missing for fit in fits)

    def _whole(self) -> list[PageCard]:
        """Those whose title or department bears out every word of the name."""
        whole = [card for card in self._cards.values() if not self.fit(card).missing or self.is_vouched(card)]
        proper = [card for card in whole if self.is_vouched(card) or not self.fit(card).is_accessory]
        return proper or ([] if self._want.sort else whole)

    def _ranked(self) -> list[PageCard]:
        others = [card for card in self._cards.values() if self.fit(card).is_candidate or _key(card) in self._returned]
        cards = sorted(self._whole() or others, key=lambda card: self.fit(card).rank)
        named = [
            card for card in cards if self.fit(card).is_named and self.fit(card).rank[:2] == self.fit(cards[0]).rank[:2]
        ]
        if self._want.sort:
            sign = 1 if self._want.sort == "cheapest" else -1
            cards.sort(
                key=lambda card: (not card.product.price, sign * card.product.price.amount if card.product.price else 0)
            )
        return [card for card in (cards if self._want.sort else named or cards) if is_within(self._want, card.product)]


def _key(card: PageCard) -> object:
    return card.product.url, card.product.title


def _queries(want: Want) -> tuple[list[str], list[str]]:
    """From the most exact wording to single words and synonyms; and those that name only the kind of thing."""
    phrases = [[word.replace("tshirt", "t-shirt") for word in phrase.words] for phrase in want.names]
    if not (words := [word for phrase in phrases for word in phrase]):
        return [], []
    main = max(phrases, key=len)
    kind = read_lexicon().kind((term(main[-1]),)) or read_lexicon().kind(tuple(map(term, main[-1].split("-"))))
    plainest = [_singular(main[-1]), main[-1]]
    whole = [" ".join(words), " ".join([*words[:-1], _singular(words[-1])]), " ".join(main)]
    rest = sorted(words, key=lambda word: (read_lexicon().is_english(word), -len(word))) if len(words) > 1 else []
    synonyms = [kind.name, *kind.also][:3] if kind else []
    return list(dict.fromkeys([*whole, *plainest[:1], *rest, *plainest, *synonyms])), plainest


def _singular(word: str) -> str:
    forms = (
        [word[:-3] + "y"] * word.endswith("ies")
        + [word[:-2]] * word.endswith(("ches", "shes", "xes", "sses"))
        + [word[:-1]]
    )
    is_plural = word.endswith("s") and not word.endswith("ss")
    return next(
        (
            form
            for form in forms
            if is_plural and term(form) == term(word) and (form[-1] != "y" or read_lexicon().is_english(form))
        ),
        word,
    )

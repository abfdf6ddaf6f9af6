"""Gathers the cards that could be what is wanted, best first."""

from math import inf

from shopper.domain.words import term
from shopper.tools.browser.actions import Navigate, Script
from shopper.tools.browser.auto.departments import is_department_for, is_of_its_kind
from shopper.tools.browser.auto.listing_pages import every_page, search
from shopper.tools.browser.auto.matching import TitleMatch, meets_price_limits
from shopper.tools.browser.auto.tasks import WantedItem
from shopper.tools.browser.observation import PageLink
from shopper.tools.browser.reading.cards import PageCard, cards_on
from shopper.tools.browser.reading.page import leads_to_basket
from shopper.tools.browser.sites import on_one_site
from shopper.tools.browser.state import BrowsingState
from shopper.tools.browser.words import is_just, says
from shopper.tools.lexicon import read_lexicon

MAX_SEARCHES, MAX_DEPARTMENTS, MAX_OWN_DEPARTMENTS = 6, 12, 3


class ProductSearch:
    def __init__(self, state: BrowsingState, want: WantedItem, most: float = inf) -> None:
        """It looks no further once it has `most` cards."""
        self._state, self._want, self._most = state, want, most
        self._cards: dict[object, PageCard] = {}
        self._in_department: set[object] = set()  # listed under a department that has the wanted name
        self._returned: set[object] = set()  # by a search for all the wanted words
        self._menu: dict[str, PageLink] = {}
        self.places: list[str] = []  # where it looked, in words
        self.is_cut_short = False  # a list had more pages than are read

    def fit(self, card: PageCard) -> TitleMatch:
        return TitleMatch(self._want, card.product.title)

    def is_in_department(self, card: PageCard) -> bool:
        return card.key in self._in_department

    def gather(self) -> Script[list[PageCard]]:
        self._note_menu()
        can_search = yield from self._search()
        if not self._has_enough([*self._cards.values()]):
            yield from self._browse(self._departments(), are_departments=True)
        if not can_search and not self._in_department and not self._has_enough([*self._cards.values()]):
            yield from self._browse_everything()
        return self._ranked()

    def _search(self) -> Script[bool]:
        """False if the shop has no search. One wording may miss the cheapest, so a sort also tries the plainest."""
        queries, plainest = _queries(self._want)
        for place, words in enumerate(queries[:MAX_SEARCHES]):
            if self._full_matches() and not (self._want.sort and words in plainest):
                continue
            if not (yield from search(self._state, words)):
                return False
            found = yield from self._collect(f"the search for “{words}”")
            if place < 2:
                self._returned.update(card.key for card in found)
        return bool(queries)

    def _collect(self, place: str) -> Script[list[PageCard]]:
        found, is_whole = yield from every_page(self._state, self._has_enough)
        self.is_cut_short |= not is_whole
        if found and place not in self.places:
            self.places.append(place)
        self._cards |= {card.key: card for card in found}
        self._note_menu()
        return found

    def _browse(self, links: list[PageLink], are_departments: bool = False) -> Script[None]:
        for link in links:
            if self._has_enough([*self._cards.values()]):
                return
            if (yield Navigate(url=link.href, thought=f"I look under “{link.text}”.")).ok:
                found = yield from self._collect(f"“{link.text}”")
                is_list = len(found) > 1 or not any(card.product.url == link.href for card in found)
                priced = [card for card in found if are_departments and is_list and card.product.price]
                self._in_department |= {
                    one.key for one in priced if is_of_its_kind(self._want, link.text, one.product.title)
                }

    def _browse_everything(self) -> Script[None]:
        yield from self._browse([PageLink(text="the first page", href=self._state.start)])
        whole = [
            link for link in self._menu.values() if is_just("everything", link.text) and link.href != self._state.start
        ][:2]
        yield from self._browse(whole)
        yield from self._browse(self._departments(), are_departments=True)
        if not self._in_department and not (whole and self._full_matches()):
            yield from self._browse([link for link in self._menu.values() if link not in whole][:MAX_DEPARTMENTS])

    def _note_menu(self) -> None:
        page = self._state.page
        products = {card.product.url for card in [*cards_on(page), *self._cards.values()]}
        for link in page.observation.links:
            is_own = on_one_site(page.url, link.href) and link.href not in products and link.href != self._state.start
            if is_own and _may_be_a_department(link):
                self._menu.setdefault(link.href, link)

    def _departments(self) -> list[PageLink]:
        products = {card.product.title for card in self._cards.values()}
        links = [link for link in self._menu.values() if link.text not in products]
        return [link for link in links if is_department_for(self._want, link.text)][:MAX_OWN_DEPARTMENTS]

    def _has_enough(self, cards: list[PageCard]) -> bool:
        if len(cards) >= self._most:
            return True
        return not self._want.sort and any(fit.is_named and not fit.missing for fit in map(self.fit, cards))

    def _full_matches(self) -> list[PageCard]:
        """Those whose title or department confirms every word of the name."""
        whole = [card for card in self._cards.values() if not self.fit(card).missing or self.is_in_department(card)]
        proper = [card for card in whole if self.is_in_department(card) or not self.fit(card).is_accessory]
        return proper or ([] if self._want.sort else whole)

    def _ranked(self) -> list[PageCard]:
        others = [card for card in self._cards.values() if self.fit(card).is_candidate or card.key in self._returned]
        cards = sorted(self._full_matches() or others, key=lambda card: self.fit(card).rank)
        if self._want.sort:
            cards.sort(key=self._price_order)
        else:
            cards = self._named_in_full(cards) or cards
        return [card for card in cards if meets_price_limits(self._want, card.product)]

    def _named_in_full(self, ranked: list[PageCard]) -> list[PageCard]:
        """Those whose whole title is in the task, and that fit as well as the first."""
        fits = [(card, self.fit(card)) for card in ranked]
        return [card for card, fit in fits if fit.is_named and fit.rank[:2] == fits[0][1].rank[:2]]

    def _price_order(self, card: PageCard) -> float:
        if not (price := card.product.price):
            return inf
        return price.amount if self._want.sort == "cheapest" else -price.amount


def _may_be_a_department(link: PageLink) -> bool:
    if not 2 < len(link.text) < 40 or "#" in link.href.replace("#/", "") or leads_to_basket(link.href):
        return False
    return not (says("not_products", link.text) or says("add", link.text) or is_just("next_page", link.text))


def _queries(want: WantedItem) -> tuple[list[str], list[str]]:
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
    if not word.endswith("s") or word.endswith("ss"):
        return word
    forms = [word[:-1]]
    if word.endswith("ies"):
        forms.insert(0, word[:-3] + "y")
    elif word.endswith(("ches", "shes", "xes", "sses")):
        forms.insert(0, word[:-2])
    for form in forms:
        if term(form) == term(word) and (form[-1] != "y" or read_lexicon().is_english(form)):
            return form
    return word

"""The title and the buy buttons, by which the product's own part of a page is found."""

from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import fuzz, utils

from shopper.tools.pages.cards import MAX_CARD_PIECES, cards_in
from shopper.tools.pages.document import Document
from shopper.tools.pages.flow import Box, Flow
from shopper.tools.pages.words import name_kinds, phrase

_HEADINGS = {"h2", "h3", "h4"}
_TITLE_BONUS = {"h1": 35} | dict.fromkeys(_HEADINGS, 8)
_MAX_LABEL_LENGTH = 40


@dataclass(frozen=True)
class Landmarks:
    document: Document
    flow: Flow

    @cached_property
    def titles(self) -> list[Box]:
        """The best heading first, then its repetitions: pages often have one for each screen size."""
        fits = {box: fit for box in self.flow.boxes if (fit := self._title_fit(box)) > 0}
        if not fits:
            return []
        best = max(fits, key=fits.__getitem__)
        text = self.flow.text_of(best)
        repeats = [box for box in fits if box.element.tag == best.element.tag and self.flow.text_of(box) == text]
        return [best, *(box for box in repeats if box is not best)][:4]

    @property
    def heading(self) -> str:
        """Without the badges and hidden labels that the page's own title does not repeat."""
        if not self.titles:
            return ""
        texts = [piece.text[:300] for piece in self.flow.pieces[self.titles[0].first : self.titles[0].end][:12]]
        repeated = " ".join(text for text in texts if fuzz.partial_ratio(text, self.document.title) >= 85)
        return repeated if 2 * len(repeated) >= len(" ".join(texts)) else " ".join(texts)

    def _title_fit(self, box: Box) -> float:
        tag = box.element.tag
        if not 0 < box.size <= (30 if tag == "h1" else 8) or not (tag in ("h1", *_HEADINGS) or "title" in box.kinds):
            return 0
        text, title = (utils.default_process(text[:300]) for text in (self.flow.text_of(box), self.document.title))
        likeness = (fuzz.token_set_ratio(text, title) + fuzz.token_sort_ratio(text, title)) / 2
        if tag != "h1" and likeness < 70:
            return 0
        around = list(box.outwards())
        is_apart = any(outer.element.tag in ("a", "nav", "footer") or outer.is_hidden for outer in around[:4])
        fit = 30 + likeness + _TITLE_BONUS.get(str(tag), 0)
        if "product" in box.kinds:
            fit += 5
        return fit - 25 if is_apart else fit

    @cached_property
    def buy_buttons(self) -> list[Box]:
        return [box for box in self.flow.boxes if self._is_buy_button(box) and not self.is_aside(box)][:50]

    def _is_buy_button(self, box: Box) -> bool:
        element = box.element
        if element.tag == "input":
            label = element.get("value") or element.get("alt", "")
            if element.get("type", "").lower() not in ("submit", "button", "image"):
                return False
        elif element.tag in ("button", "a") or element.get("role") == "button":
            label = self.flow.text_of(box)
        else:
            return False
        if "buy" in box.kinds | name_kinds(element.get("name", "")):
            return True
        is_menu_link = element.tag == "a" and not any(w in element.get("class", "").lower() for w in ("btn", "button"))
        return len(label) <= _MAX_LABEL_LENGTH and not is_menu_link and bool(phrase("buy").search(label))

    def apart_from_title(self, box: Box) -> list[Box]:
        """The box and its ancestors, as far as they do not also hold the title."""
        return [outer for outer in box.outwards() if not any(outer.holds(title.first) for title in self.titles)]

    def is_aside(self, box: Box) -> bool:
        return self.is_named_aside(box) or self.is_in_card(box)

    def is_named_aside(self, box: Box) -> bool:
        return any(
            outer.element.tag in ("nav", "footer")
            or outer in self._other_products
            or ("aside" in outer.kinds and not self._follows_title(outer))
            for outer in self.apart_from_title(box)
            if outer.element.tag not in ("html", "body")
        )

    def is_in_card(self, box: Box) -> bool:
        return any(outer in self._cards for outer in self.apart_from_title(box))

    def _follows_title(self, box: Box) -> bool:
        return any(0 <= box.first - title.end <= 3 for title in self.titles) and box.size <= MAX_CARD_PIECES

    @cached_property
    def _other_products(self) -> set[Box]:
        headings = (box for box in self.flow.boxes if box.element.tag in _HEADINGS)
        named = (box for box in headings if phrase("other_products").search(self.flow.text_of(box)[:80]))
        return {outer for box in named for outer in self.apart_from_title(box)[:3] if outer.first == box.first}

    @cached_property
    def _cards(self) -> set[Box]:
        return cards_in(self.flow, self.document)

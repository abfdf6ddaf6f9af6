"""The products that a page lists. A card is the smallest block that holds a price and a title."""

from dataclasses import dataclass
from urllib.parse import urldefrag, urlsplit

from shopper.domain.money import Money
from shopper.domain.products import Product
from shopper.tools.browser.observation import Control
from shopper.tools.browser.reading.controls import adds_to_basket, opens_basket
from shopper.tools.browser.reading.page import (
    HEADINGS,
    PageTree,
    cached_per_page,
    in_boilerplate,
    in_overlay,
    innermost,
    names_of,
    without_amounts,
)
from shopper.tools.browser.sites import on_one_site
from shopper.tools.browser.words import is_just, letters, says
from shopper.tools.pages.flow import Box
from shopper.tools.pages.roles import PriceMention, Role
from shopper.tools.pages.words import phrase

MAX_CARD_PIECES = 30  # pieces of text
_ELLIPSES = ("…", "...")


@dataclass(frozen=True)
class PageCard:
    product: Product
    box: Box
    opener: Control | None  # None where the product has no page of its own
    listed_at: str
    text: str
    is_aside: bool = False  # among "related products" and the like

    @classmethod
    def for_whole_page(cls, product: Product, page: PageTree) -> "PageCard":
        return cls(product, page.flow.boxes[0], None, page.url, "")

    @property
    def key(self) -> tuple[str | None, str]:
        return self.product.url, self.product.title

    @property
    def has_page(self) -> bool:
        return self.product.url != self.listed_at or self.box.parent is None


@cached_per_page
def cards_on(page: PageTree) -> list[PageCard]:
    priced = [mention.amount.box for mention in page.mentions if mention.role is not Role.OTHER]
    boxes = dict.fromkeys(filter(None, (_card_around(box, page) for box in priced if not in_boilerplate(box))))
    cores = innermost(boxes)
    cards = [_card(_widened(core, cores, page), core, page) for core in cores]
    return list({card.key: card for card in reversed(cards)}.values())[::-1]


def controls_outside_cards(page: PageTree) -> list[Control]:
    in_cards = {control.n for card in cards_on(page) for control in page.controls_in(card.box)}
    return [control for control in page.controls if control.n not in in_cards]


def unpriced_cards(page: PageTree) -> list[PageCard]:
    """Links in the body of a page that may be products, for shops whose lists show no prices."""
    links = [one for one in controls_outside_cards(page) if _links_to_another_page(one, page) and _is_title(one.text)]
    boxes = [page.box(link) for link in links if not in_boilerplate(page.box(link)) and not link.layer]
    return [_card(box, box, page) for box in boxes]


def path_of(url: str) -> str:
    parts = urlsplit(url)
    return parts._replace(scheme="", netloc="", path=parts.path or "/").geturl()


def _card_around(start: Box, page: PageTree) -> Box | None:
    for box in start.outwards():
        if box.size > MAX_CARD_PIECES or box.element.tag in ("body", "main") or _holds_page_title(box, page):
            return None
        controls = page.controls_in(box)
        if any(map(opens_basket, controls)) and not any(map(adds_to_basket, controls)):
            return None
        if _title(box, page) and (_opener(box, page) or any(map(adds_to_basket, controls))):
            return None if _is_buy_box(box, page) else box
    return None


def _is_buy_box(box: Box, page: PageTree) -> bool:
    """Whether it holds the page's own price and button, apart from the page's title, and only looks like a card."""
    if not any(map(adds_to_basket, page.controls_in(box))) or not page.heading or says("results", page.heading_text):
        return False
    return not _has_marked_title(box, page) and not _has_sibling_that_adds(box, page)


def _has_marked_title(box: Box, page: PageTree) -> bool:
    """Whether its title is a link or a heading."""
    title = _title(box, page)
    parts = [piece.box for piece in page.flow.pieces[box.first : box.end] if piece.text in title]
    return any(_is_heading(part) or any(outer.element.tag == "a" for outer in part.outwards()) for part in parts)


def _has_sibling_that_adds(box: Box, page: PageTree) -> bool:
    siblings = (other for other in page.flow.boxes if other.parent is box.parent and other is not box)
    return any(adds_to_basket(control) for sibling in siblings for control in page.controls_in(sibling))


def _holds_page_title(box: Box, page: PageTree) -> bool:
    heading = page.heading
    if not heading or not box.holds(heading.first):
        return False
    return (
        heading.element.tag == "h1"
        or sum(other.element.tag == heading.element.tag for other in page.headings) == 1
        or (letters(page.heading_text) in letters(page.observation.title))
    )


def _widened(box: Box, others: list[Box], page: PageTree) -> Box:
    """Takes in the picture, the badges and the button, which may lie outside the block of title and price."""
    for outer in list(box.outwards())[1:4]:
        is_shared = any(other is not box and outer in other.outwards() for other in others)
        if (
            box.element.tag in ("li", "article", "tr")
            or is_shared
            or outer.size > box.size + 6
            or _holds_page_title(outer, page)
        ):
            break
        box = outer
    return box


def _links_to_another_page(control: Control, page: PageTree) -> bool:
    is_elsewhere = urldefrag(control.href).url != urldefrag(page.url).url or "#/" in control.href
    return bool(control.href) and is_elsewhere and on_one_site(page.url, control.href) and not adds_to_basket(control)


def _opener(box: Box, page: PageTree) -> Control | None:
    """The control that opens the product: the title's or the picture's link, not the brand's or the reviews'."""
    inside = page.controls_in(box)
    links = [
        control
        for control in inside
        if _links_to_another_page(control, page) and not says("not_add", control.text[:12])
    ]
    links = links or [control for control in inside if _links_to_another_page(control, page)]

    def weight(link: Control) -> tuple[int, bool]:
        same = [page.box(other) for other in links if other.href == link.href]
        headings = sum(map(_is_heading, same))
        pictures = sum(one.element.find(".//img") is not None for one in same)
        return len(same) + 2 * (headings + pictures), _is_title(link.text)

    scripted = (
        one
        for one in inside
        if one.is_button_or_link and not one.href and not adds_to_basket(one) and _shows_title(one, box, page)
    )
    return max(links, key=weight, default=None) or next(scripted, None)


def _shows_title(control: Control, box: Box, page: PageTree) -> bool:
    return page.box(control) is box or _is_heading(page.box(control)) or is_just("card_action", control.text)


def _is_heading(box: Box) -> bool:
    near = list(box.outwards())[:3]
    holds_heading = any(element.tag in HEADINGS for element in box.element.iter())
    return holds_heading or any(
        outer.element.tag in HEADINGS or ("title" in outer.kinds and outer.size <= 3) for outer in near
    )


def _is_title(text: str) -> bool:
    bare = without_amounts(text)
    is_label = is_just("card_action", bare) or is_just("line_label", bare) or says("add", bare)
    return len(letters(bare)) > 1 and not is_label and len(text) < 200


def _title(box: Box, page: PageTree) -> str:
    opener = _opener(box, page)
    links = [
        page.box(one)
        for one in page.controls_in(box)
        if opener and one.href == opener.href and (one.href or one is opener)
    ]
    priced = {mention.amount.place for mention in page.mentions_in(box)}
    pieces = [(place, page.flow.pieces[place]) for place in range(box.first, box.end) if place not in priced]
    named = [(place, piece) for place, piece in pieces if _is_title(piece.text)]
    if not named:
        return next((alt for image in box.element.iter("img") if _is_title(alt := image.get("alt", ""))), "")

    def weight(place: int, own: Box) -> tuple[bool, bool, bool]:
        return (
            any(link.holds(place) for link in links),
            _is_heading(own) and own is not box,
            own.element.tag in HEADINGS,
        )

    _, piece = max(named, key=lambda pair: weight(pair[0], pair[1].box))
    return _untruncated(_whole_title(piece.box, priced, page) or piece.text, box)


def _whole_title(own: Box, priced: set[int], page: PageTree) -> str:
    """A search may wrap each word that it matched in an element of its own."""
    for box in list(own.outwards())[:3]:
        is_unit = box.element.tag in HEADINGS or (
            box.element.tag == "a" and own.element.tag in ("a", "mark", "b", "em")
        )
        if is_unit and box.size <= 5 and not any(map(box.holds, priced)):
            return " ".join(text for text in page.texts(box) if not is_just("card_action", text))
    return ""


def _untruncated(title: str, box: Box) -> str:
    if not title.endswith(_ELLIPSES):
        return title
    start = title.rstrip(".… ")
    names = (element.get(name, "") for element in box.element.iter() for name in ("title", "alt", "aria-label"))
    return next((name for name in names if name.startswith(start)), title)


def _card(box: Box, core: Box, page: PageTree) -> PageCard:
    opener, text = _opener(core, page), page.text(box)
    url = opener.href if opener and opener.href else page.url
    price, old_price = prices_among(page.mentions_in(core))
    picture = next((image.get("data-src") or image.get("src") for image in box.element.iter("img")), None)
    product = Product(
        id=path_of(url),
        shop=page.document.host,
        title=_title(core, page),
        url=url,
        price=price,
        old_price=old_price,
        in_stock=_stated_availability(text),
        image=page.document.link(picture),
    )
    return PageCard(product, box, opener, page.url, text, _is_aside(box, page))


def _stated_availability(text: str) -> bool | None:
    if phrase("sold_out").search(text):
        return False
    return True if phrase("in_stock").search(text) else None


def prices_among(mentions: list[PriceMention]) -> tuple[Money | None, Money | None]:
    """The price to pay, which for a range is its lower end, and the price before a sale."""
    if not (price := _lowest_current_price(mentions)):
        return None, None
    former = (mention.amount.money for mention in mentions if mention.is_former)
    return price, next((old for old in former if old and old.amount > price.amount), None)


def _lowest_current_price(mentions: list[PriceMention]) -> Money | None:
    current = [mention for mention in mentions if mention.role is Role.PRICE and mention.amount.money]
    payable = [mention for mention in current if not mention.is_before_tax and not mention.is_called_former]
    prices = filter(None, (mention.amount.money for mention in payable or current))
    return min(prices, key=lambda money: money.amount, default=None)


def _is_aside(box: Box, page: PageTree) -> bool:
    above = [heading for heading in page.headings if heading.end <= box.first and not page.controls_in(heading)]
    is_announced = bool(above and phrase("other_products").search(page.text(above[-1])))
    return (
        is_announced
        or in_overlay(box)
        or any(says("aside", names_of(outer)) for outer in box.outwards() if outer.size < page.flow.boxes[0].size / 2)
    )

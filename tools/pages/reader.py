"""Puts together what a page's structured data states and what the page shows."""

from shopper.domain.products import Product
from shopper.tools.catalog.importers.text import one_line
from shopper.tools.pages import details, structured
from shopper.tools.pages.currency import Currencies
from shopper.tools.pages.document import parse
from shopper.tools.pages.flow import Flow
from shopper.tools.pages.landmarks import Landmarks
from shopper.tools.pages.markup import Thing, things_in
from shopper.tools.pages.offers import Offer, best_offer, open_graph_offer
from shopper.tools.pages.shown import ShownPrices

_MAX_TITLE_LENGTH, _MAX_TEXT_LENGTH = 300, 2000


def read_product_page(html: str, url: str) -> Product | None:
    """None for a page that is not about one product. Raises PageError for a huge page or an address not http(s)."""
    return read_with_description(html, url)[0]


def read_with_description(html: str, url: str) -> tuple[Product | None, str]:
    if not (document := parse(html, url)):
        return None, ""
    things, landmarks = things_in(document), Landmarks(document, Flow(document.root))
    currencies = Currencies(document, structured.declared_currency(things, document))
    product = structured.main_product(things, document, landmarks.heading)
    shown = ShownPrices(landmarks, currencies)
    if shown.currency and not currencies.meant_by(""):
        currencies = Currencies(document, shown.currency)
    offers = [best_offer(product or Thing(), document, currencies), open_graph_offer(document, currencies)]
    if not (product or offers[1].price or _looks_like_a_product(landmarks, shown)):
        return None, ""
    description = (product or Thing()).text("description") or one_line(document.meta.get("og:description", ""))
    return _product(product or Thing(), _reconciled(offers, shown, landmarks), landmarks), description[
        :_MAX_TEXT_LENGTH
    ]


def _looks_like_a_product(landmarks: Landmarks, shown: ShownPrices) -> bool:
    kind = landmarks.document.meta.get("og:type", "").lower()
    return kind in ("product", "og:product", "product.item") or shown.is_for_sale


def _reconciled(offers: list[Offer], shown: ShownPrices, landmarks: Landmarks) -> Offer:
    stated = next((offer for offer in offers if offer.price), Offer())
    in_stock = next((offer.in_stock for offer in offers if offer.in_stock is not None), None)
    price = stated.price if stated.price and not shown.contradicts(stated.price) else shown.price
    old_price = stated.old_price if price == stated.price else None
    if not old_price and price == shown.price:
        old_price = shown.old_price
    return Offer(price, old_price, details.in_stock(landmarks) if in_stock is None else in_stock)


def _product(product: Thing, offer: Offer, landmarks: Landmarks) -> Product | None:
    document = landmarks.document
    if not (title := product.text("name") or landmarks.heading or document.title):
        return None
    rating, review_count = structured.rating(product)
    return Product(
        id=product.text("sku", "productid", "productgroupid") or document.url,
        shop=document.host,
        title=title[:_MAX_TITLE_LENGTH],
        url=document.url,
        price=offer.price,
        old_price=offer.old_price,
        in_stock=offer.in_stock,
        brand=structured.brand(product) or details.brand(landmarks),
        image=structured.picture(product, document) or details.picture(landmarks),
        rating=rating or details.rating(landmarks),
        review_count=review_count,
    )

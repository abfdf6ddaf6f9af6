from shopper.app.web.drawing.citations import Citations
from shopper.app.web.drawing.pickers import picker_of
from shopper.app.web.drawing.pictures import Pictures
from shopper.app.web.drawing.templates import render
from shopper.domain.orders import Order
from shopper.domain.products import Key
from shopper.domain.queries import Query
from shopper.domain.replies import UNDO
from shopper.nodes.state import Conversation
from shopper.tools.services import Services

DEPARTMENTS_SHOWN = 8


def draw_welcome(services: Services) -> str:
    names = (
        list(services.catalogs.view().vocabulary.categories)[:DEPARTMENTS_SHOWN] if services.market.has_catalog else []
    )
    examples = {name: next(iter(services.catalogs.nearest(Query(words=name), 1)), None) for name in names}
    return render("welcome.html", departments=examples, pictures=Pictures(services))


def draw_cart(services: Services, state: Conversation) -> str:
    (lines, news) = services.market.repriced(state.cart)
    pictures = Pictures(services)
    pickers = [picker_of(services.market.lookup(line.key), line.options, pictures) for line in lines]
    undo = UNDO if UNDO in state.pending_input.offers else None
    return render("cart.html", lines=lines, news=news, pickers=pickers, pictures=pictures, undo=undo)


def draw_orders(services: Services, orders: list[Order]) -> str:
    return render("orders.html", orders=orders[::-1], pictures=Pictures(services))


def draw_passage(services: Services, passage_id: str, product: Key | None) -> str:
    return render("passage.html", passage=Citations(services, [product] if product else []).find(passage_id))

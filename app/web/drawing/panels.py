from shopper.app.web.drawing.templates import render
from shopper.domain.queries import Query
from shopper.tools.services import Services

DEPARTMENTS_SHOWN = 8


def draw_welcome(tools: Services) -> str:
    names = list(tools.shops.view().vocabulary.categories)[:DEPARTMENTS_SHOWN] if tools.market.has_catalog else []
    examples = {name: next(iter(tools.shops.nearest(Query(words=name), 1)), None) for name in names}
    return render("welcome.html", departments=examples)

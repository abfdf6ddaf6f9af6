import re
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from shopper.app.cli import FAILED
from shopper.app.cli.arguments import Subcommands, command, count, name, open_assistant

if TYPE_CHECKING:
    from shopper.domain.products import Product
    from shopper.domain.queries import Query
    from shopper.tools.services import Services

EXPANDED_PRICE = r"(?i)\b(under|below|over|above|than|to)( 0+\b|$)"  # what bash and zsh leave of "under $60"
SHELL_HINT = "Did the price have a $? A shell reads $60 as a variable. Use single quotes, or leave the $ out."


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "search", "search the shops, with no conversation or memory", run)
    parser.add_argument("words", metavar="WORDS", type=name, nargs="+", help="such as: gloves under 60")
    parser.add_argument("--limit", metavar="N", type=count, default=10, help="the most products to list (default: 10)")
    parser.add_argument("--json", action="store_true", help="print each product as one line of JSON")


def run(args: Namespace) -> int:
    from shopper.app.assistant import check_search
    from shopper.app.cli.terminal import say, show, show_json

    words = " ".join(args.words)
    check_search(words, args.limit)
    with open_assistant(args) as assistant:
        services = assistant.services
        query = services.builtin.query_in(words)
        products, outages = services.market.nearest(query, args.limit)
        markdown = _as_markdown(products, query, services)
    for shop, cause in outages.items():
        say(f"{shop} gave no answer: {cause}.", "yellow", sys.stderr)
    has_failed = outages and not products
    if args.json:
        for product in products:
            show_json(product)
    elif not has_failed:
        show(markdown)
    price_looks_wrong = re.search(EXPANDED_PRICE, words) or (query.max_price and not products)
    if price_looks_wrong and "$" not in words:
        say(SHELL_HINT, "yellow", sys.stderr)
    return FAILED if has_failed else 0


def _as_markdown(products: "list[Product]", query: "Query", services: "Services") -> str:
    from shopper.domain.render.lists import numbered
    from shopper.domain.render.requests import request

    view = services.catalogs.view()
    has_live_shops = bool(services.market.live_shops)
    wanted = request(query.replace(sort=None), services.market.currency)
    where = " (fictional demo store)" if view.catalogs[0].demo and not has_live_shops else ""
    if not products:
        return f"I found no {wanted}{where}."
    return f"Nearest to {wanted}{where}:\n\n{numbered(products, with_shop=len(view.catalogs) > 1 or has_live_shops)}"

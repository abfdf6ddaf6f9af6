import re
import sys
from argparse import Namespace

from shopper.app.cli import FAILED
from shopper.app.cli.arguments import Subcommands, command, count, name, open_assistant

EATEN_PRICE = r"(?i)\b(under|below|over|above|than|to)( 0+\b|$)"  # what bash and zsh leave of "under $60"
SHELL_HINT = "Did the price have a $? A shell reads $60 as a variable. Use single quotes, or leave the $ out."


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "search", "search the shops, with no conversation or memory", run)
    parser.add_argument("words", metavar="WORDS", type=name, nargs="+", help="such as: gloves under 60")
    parser.add_argument("--limit", metavar="N", type=count, default=10, help="the most products to list (default: 10)")
    parser.add_argument("--json", action="store_true", help="print each product as one line of JSON")


def run(args: Namespace) -> int:
    from shopper.app.assistant import check_search
    from shopper.app.cli.terminal import say, show, show_json
    from shopper.domain.render.lists import numbered
    from shopper.domain.render.requests import request

    words = " ".join(args.words)
    check_search(words, args.limit)
    with open_assistant(args) as assistant:
        market, query = assistant.services.market, assistant.services.builtin.query_in(words)
        (products, outages), view = market.nearest(query, args.limit), assistant.services.shops.view()
        is_alone = not market.live_shops
    for shop, cause in outages.items():
        say(f"{shop} gave no answer: {cause}.", "yellow", sys.stderr)
    wanted = request(query.replace(sort=None), view.vocabulary.currency)
    where = " (fictional demo store)" if view.catalogs[0].demo and is_alone else ""
    if args.json:
        for product in products:
            show_json(product)
    elif products:
        show(f"Nearest to {wanted}{where}:\n\n{numbered(products, with_shop=len(view.catalogs) > 1 or not is_alone)}")
    elif not outages:
        show(f"I found no {wanted}{where}.")
    if "$" not in words and (re.search(EATEN_PRICE, words) or (query.max_price and not products)):
        say(SHELL_HINT, "yellow", sys.stderr)
    return FAILED if outages and not products else 0

from argparse import Namespace
from typing import TYPE_CHECKING

from shopper.app.cli.arguments import Subcommands, command, count, open_assistant

if TYPE_CHECKING:
    from shopper.domain.activity import ActivityReport

BAR_WIDTH = 20
SPARKLINE = "·▁▂▃▄▅▆▇█"


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "report", "show what shoppers searched for, opened and ordered", run)
    parser.add_argument("--days", type=count, default=30, help="how far back, up to 90 (default: 30)")
    parser.add_argument("--json", action="store_true", help="print it as one line of JSON")


def run(args: Namespace) -> None:
    from shopper.app.cli.terminal import say, show_json

    with open_assistant(args) as assistant:
        report = assistant.report(args.days)
    if args.json:
        show_json(report)
        return
    say(f"Orders: {report.orders:,}. Sales: {', '.join(map(str, report.sales)) or 'none'}", "bold")
    say()
    _show_days(report)
    _show_funnels(report)
    for title, ranking in report.rankings.items():
        say()
        say(f"{title}: {ranking.total:,}", "bold")
        for one in ranking.top:
            say(f"  {_bar(one.count, ranking.top[0].count)} {one.count:,} {one.subject}")


def _show_days(report: "ActivityReport") -> None:
    from math import ceil

    from shopper.app.cli.terminal import say

    days = report.searches_by_day
    peak = max(day.count for day in days)
    say(f"Searches by day, {days[0].subject} to {days[-1].subject}. Busiest day: {peak:,}", "bold")
    say("  " + "".join(SPARKLINE[ceil(day.count / max(peak, 1) * (len(SPARKLINE) - 1))] for day in days))


def _show_funnels(report: "ActivityReport") -> None:
    from shopper.app.cli.terminal import say

    for funnel in report.funnels:
        say()
        say(f"From search to order: {funnel.persona}", "bold")
        steps = {"looked": funnel.searched, "filled a cart": funnel.carted, "ordered": funnel.ordered}
        for step, shoppers in steps.items():
            say(f"  {_bar(shoppers, funnel.searched)} {shoppers:,} {step}")


def _bar(count: int, peak: int) -> str:
    return ("█" * round(BAR_WIDTH * count / max(peak, 1))).ljust(BAR_WIDTH, "·")

import sys
from argparse import Namespace
from contextlib import closing
from typing import TYPE_CHECKING, Any

from shopper.app.cli.arguments import Subcommands, command, name

if TYPE_CHECKING:
    from shopper.graph.browse import Graph
    from shopper.tools.browser.agent import Agent

NOT_DONE = 1


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "browse", "do a task on a shop's website, in a browser", run)
    parser.add_argument("url", metavar="URL", type=name, help="the shop")
    parser.add_argument("task", metavar="TASK", type=name, help="such as: put two blue mugs in the basket")
    modes = ("auto", "strict", "single", "multi")
    parser.add_argument("--mode", choices=modes, help="who decides (default: single with a model, else auto)")
    parser.add_argument("--headed", action="store_true", help="show the browser's window")
    parser.add_argument("--json", action="store_true", help="print the result as one line of JSON")
    parser.add_argument("--user", metavar="NAME", type=name, help="keep this shopper's cookies between runs")
    parser.add_argument("--reset", action="store_true", help="first drop the cookies that were kept for --user")


def run(args: Namespace) -> int:
    from langgraph.checkpoint.memory import InMemorySaver

    from shopper.graph.browse import compile_browse_graph

    agent, url = _agent(args)
    with closing(agent):
        if args.reset and args.user:
            agent.chromium.reset(args.user)
        graph = compile_browse_graph(lambda: agent, InMemorySaver())
        state = _send(graph, f"{url} {args.task}", args)
        _show(state, args)
        while state["asking"] and sys.stdin.isatty() and not args.json and _agrees():
            state = _send(graph, "yes", args)
            _show(state, args)
    return 0 if state["result"]["status"] == "done" else NOT_DONE


def _agent(args: Namespace) -> tuple["Agent", str]:
    """Validates everything before the browser starts. The address that the owner typed is exempt from the guard."""
    from shopper.tools.browser.agent import Agent, check_task, site_address
    from shopper.tools.browser.chromium import find_chromium
    from shopper.tools.browser.policies import mode_of
    from shopper.tools.network.client import Client
    from shopper.tools.settings import read_settings

    settings = read_settings(args.home)
    url = site_address(args.url)
    check_task(args.task)
    mode_of(args.mode, settings)
    find_chromium(settings)
    return Agent(settings, Client().trusting([url, *map(str, settings.private_sites)]), args.headed), url


def _send(graph: "Graph", text: str, args: Namespace) -> dict[str, Any]:
    from langchain_core.messages import HumanMessage

    from shopper.app.cli.terminal import spinner
    from shopper.tools.browser.errors import TaskError

    context: Any = {key: value for key, value in {"mode": args.mode, "user_id": args.user}.items() if value}
    with spinner("Opening the shop") as set_status:
        config: Any = {"configurable": {"thread_id": "browse"}}
        for state in graph.stream(
            {"messages": [HumanMessage(text)]}, config, context=context, stream_mode="values", durability="exit"
        ):
            set_status(state.get("thought") or "Opening the shop")
    if not state["result"]:
        raise TaskError(state["messages"][-1].text.replace("\\", ""))
    return dict(state)


def _show(state: dict[str, Any], args: Namespace) -> None:
    from shopper.app.cli.terminal import say, show_json
    from shopper.tools.browser.results import Result

    result = Result.model_validate(state["result"])
    if args.json:
        show_json(result)
        return
    say(result.answer, "" if result.status == "done" else "red")
    for product in result.products:
        say(f"  {product.title}: {product.url}")
    if result.basket:
        say(f"The basket holds: {'; '.join(map(str, result.basket))}")
    say(f"Report: {result.report}", "dim")


def _agrees() -> bool:
    from shopper.domain.consent import is_yes

    try:
        return is_yes(input("Shall I click it, for that total? (yes/no) "))
    except EOFError:
        return False

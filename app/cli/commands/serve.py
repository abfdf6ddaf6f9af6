from argparse import Namespace
from contextlib import ExitStack
from typing import TYPE_CHECKING

from shopper.app.cli.arguments import Subcommands, command, count
from shopper.domain.errors import ShopperError

if TYPE_CHECKING:
    from starlette.applications import Starlette

    from shopper.app.assistant import Assistant

MAX_WORKERS = 64

_worker_stack = ExitStack()  # never closed: it lasts as long as the worker process


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "serve", "serve the web page and the APIs", run)
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=int, default=8000, help="0 takes a free one (default: 8000)")
    parser.add_argument("--workers", type=count, default=1, help="how many processes serve (default: 1)")
    parser.add_argument("--agent", choices=["personalization", "web"], help="serve that A2A agent alone")


def run(args: Namespace) -> None:
    import sys
    from functools import partial

    from shopper.app.assistant import Assistant
    from shopper.app.cli.terminal import say, spinner
    from shopper.app.web.listener import listen, run_workers, server_of, url_of
    from shopper.app.web.maintenance import warm_up
    from shopper.app.web.settings import read_web_settings

    if args.workers > MAX_WORKERS:
        raise ShopperError(f"--workers takes 1 to {MAX_WORKERS}. About one for each core is right.")
    with listen(args.host, args.port) as listener, Assistant(args.home, remote=not args.agent) as assistant:
        public_url = read_web_settings().public_url or url_of(listener)
        app = _app(args, assistant, public_url)
        if not args.agent:  # only the orchestrator reads messages
            with spinner("Loading the language model"):
                warm_up(assistant)
        say(f"Serving at {public_url} (Ctrl-C stops it)")
        if not args.agent:
            say(f"Orders are at {public_url}/owner, with a token from: shopper token --owner", "dim", sys.stderr)
        sys.stdout.flush()
        if args.workers == 1:
            server_of(app).run([listener])
        else:  # this process has found any bad setting, and filled the caches that the workers start from
            assistant.close()
            run_workers(partial(_worker, args, public_url), listener, args.workers)


def _worker(args: Namespace, public_url: str) -> "Starlette":
    from shopper.app.assistant import Assistant
    from shopper.app.cli.terminal import logging_shown
    from shopper.app.web.maintenance import warm_up

    _worker_stack.enter_context(logging_shown(args.verbose))
    assistant = Assistant(args.home, remote=not args.agent)
    if not args.agent:
        warm_up(assistant)
    return _app(args, assistant, public_url)


def _app(args: Namespace, assistant: "Assistant", public_url: str) -> "Starlette":
    if args.agent:
        from shopper.app.a2a.routes import standalone_agent_app

        return standalone_agent_app(args.agent, assistant, public_url)
    from shopper.app.web.server import create_app

    return create_app(assistant, public_url, args.workers)

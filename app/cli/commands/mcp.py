from argparse import Namespace

from shopper.app.cli.arguments import Subcommands, command, name, open_assistant


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "mcp", "serve MCP on standard input and output, for a desktop client", run)
    parser.add_argument("--user", type=name, help="who is shopping (default: local)")


def run(args: Namespace) -> None:
    from contextlib import ExitStack

    from shopper.app.mcp.desktop import Desktop
    from shopper.app.mcp.server import mcp_server
    from shopper.app.mcp.tool_context import ToolContext
    from shopper.tools.settings import LOCAL_USER

    with open_assistant(args) as assistant, ExitStack() as cleanup:
        desktop = Desktop(assistant, cleanup)
        user = args.user or LOCAL_USER
        mcp_server(ToolContext(assistant, lambda _: user, desktop.confirmation_link, caller_is_owner=True)).run("stdio")

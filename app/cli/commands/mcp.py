from argparse import Namespace

from shopper.app.cli.arguments import Subcommands, command, name, open_assistant


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "mcp", "serve MCP on standard input and output, for a desktop client", run)
    parser.add_argument("--user", type=name, help="who is shopping (default: local)")


def run(args: Namespace) -> None:
    from contextlib import ExitStack

    from shopper.app.mcp.desktop import Desktop
    from shopper.app.mcp.server import mcp_server
    from shopper.app.mcp.tool_context import Desk
    from shopper.tools.settings import LOCAL_USER

    with open_assistant(args) as assistant, ExitStack() as until_exit:
        desktop = Desktop(assistant, until_exit)
        desk = Desk(assistant, lambda _: args.user or LOCAL_USER, desktop.link_for_the_model, is_the_owners=True)
        mcp_server(desk).run("stdio")

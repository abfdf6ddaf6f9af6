import sys
from argparse import Namespace

from shopper.app.cli.arguments import Subcommands, command, name, open_assistant


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "chat", "talk to the shopper, or pipe it one message a line", run)
    parser.add_argument("--user", type=name, help="who is shopping (default: local)")
    parser.add_argument("--thread", type=name, help="a conversation to go on with (default: a new one)")
    parser.add_argument("--json", action="store_true", help="print each reply as one line of JSON")


def run(args: Namespace) -> None:
    import secrets

    from shopper.app.cli.chat_session import TerminalChat
    from shopper.tools.settings import LOCAL_USER

    with open_assistant(args) as assistant:
        chat = TerminalChat(assistant, args.user or LOCAL_USER, args.thread or secrets.token_hex(5), args.json)
        if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
            chat.typed()
        else:
            chat.piped()

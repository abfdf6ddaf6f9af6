from argparse import Namespace

from shopper.app.cli.arguments import Subcommands, command, count, fraction, path

SCORE_TOO_LOW = 1


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "eval", "measure conversations or search on your own catalog")
    kinds = parser.add_subparsers(metavar="KIND", required=True)

    conversations = command(
        kinds, "conversations", "play YAML conversations in a scratch home, and report pass^k", run_conversations
    )
    conversations.add_argument("file", metavar="FILE", type=path, help="the conversations, as YAML")
    conversations.add_argument("--runs", metavar="K", type=count, default=3, help="how often to play each (default: 3)")
    conversations.add_argument(
        "--need", metavar="SCORE", type=fraction, default=0, help="exit with 1 if pass^K is lower"
    )

    search = command(kinds, "search", "score the search by nDCG@10", run_search)
    search.add_argument("file", metavar="JUDGMENTS", type=path, help="a table of query, id and relevance")
    search.add_argument(
        "--irrelevant", metavar="GRADE", type=int, help="the grade that gains nothing (default: the file's lowest)"
    )
    search.add_argument("--need", metavar="SCORE", type=fraction, default=0, help="exit with 1 if nDCG@10 is lower")


def run_conversations(args: Namespace) -> int:
    from shopper.app.cli.scores import score_conversations

    return _exit_status(score_conversations(args.file, args.runs, args.home), args.need)


def run_search(args: Namespace) -> int:
    from shopper.app.cli.scores import score_search

    return _exit_status(score_search(args.file, args.irrelevant, args.home), args.need)


def _exit_status(score: float, need: float) -> int:
    from shopper.app.cli.terminal import complain

    if score >= need:
        return 0
    complain(f"{score:.4f} is under the {need:g} that is needed.")
    return SCORE_TOO_LOW

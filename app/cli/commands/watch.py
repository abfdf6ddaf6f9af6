from argparse import Namespace

from shopper.app.cli.arguments import Subcommands, command, open_assistant

SOME_FAILED = 1


def add_to(subcommands: Subcommands) -> None:
    parser = command(subcommands, "watch", "check every watched price once; shoppers hear on their next visit", run)
    parser.add_argument("--json", action="store_true", help="print every watch as one line of JSON")


def run(args: Namespace) -> int:
    """Fit for cron: it prints only news and problems, unless a person is at the terminal."""
    import sys

    from shopper.app.cli.terminal import say, show_json
    from shopper.domain.render.markdown import counted

    count = failed = 0
    with open_assistant(args) as assistant:
        for checked in assistant.services.watches.check():
            watch = checked.watch
            count += 1
            if checked.problem:
                failed += 1
            if args.json:
                show_json(checked)
            elif checked.problem:
                say(f"{watch.title} at {watch.product.shop} was not checked: {checked.problem}.", "yellow", sys.stderr)
            elif watch.seen:
                say(f"{watch.title} is {watch.seen}. {checked.user} will hear of it on their next visit.")
    if sys.stdout.isatty() and not args.json:
        say(f"Checked {count - failed} of {counted(count, 'watched product')}.", "dim")
    return SOME_FAILED if failed else 0

"""Runs the two evaluations, and prints what they find."""

from collections import Counter
from pathlib import Path
from statistics import mean

from shopper.app.assistant import MAX_SEARCH_LENGTH, Assistant
from shopper.app.cli.terminal import say, spinner
from shopper.app.evaluation.checks import is_met_by_doing_nothing
from shopper.app.evaluation.conversations import Miss, pass_k, play
from shopper.app.evaluation.judgments import read_judgments
from shopper.app.evaluation.ndcg import DEPTH, lowest_grade, ndcg
from shopper.app.evaluation.sandbox import open_sandbox
from shopper.app.evaluation.script import read_script
from shopper.domain.errors import ShopperError
from shopper.domain.products import Key
from shopper.domain.render.markdown import counted, shortened
from shopper.domain.words import listed
from shopper.tools.catalog.store import Catalog

WORST_SHOWN = 5
MAX_REPLY_LENGTH = 300


def score_conversations(path: Path, runs: int, home: str | None) -> float:
    script = read_script(path)
    passes = list[int]()
    with open_sandbox(script, path.parent, home) as sandbox:
        sandbox.assistant.services.sentence_model.wait()
        shops = _describe_shops(sandbox.assistant.services.catalogs.view().catalogs, script.catalog)
        say(f"{counted(len(script.conversations), 'conversation')}, {counted(runs, 'run')} of each, on {shops}.")
        say(f"Understanding: {'your model' if sandbox.assistant.services.models.get('shopping') else 'built in'}.")
        for name, steps in script.conversations.items():
            with spinner(f"{len(passes) + 1} of {len(script.conversations)}: {name}"):
                misses = Counter(filter(None, (play(steps, sandbox) for _ in range(runs))))
            passes.append(runs - misses.total())
            for miss, times in misses.items():
                _show_miss(name, miss, f"{times} of {counted(runs, 'run')}")
    if weak := [f'"{name}"' for name, steps in script.conversations.items() if is_met_by_doing_nothing(steps)]:
        say(f"Note: an agent that only ever apologised would pass {listed(weak)}.", "yellow")
    say(f"{passes.count(runs)} of {len(passes)} passed every run.")
    say(", ".join(f"pass^{k} {pass_k(passes, runs, k):.3f}" for k in range(1, runs + 1)), "bold")
    return pass_k(passes, runs, runs)


def _show_miss(name: str, miss: Miss, how_often: str) -> None:
    say(f"Miss: {name} (step {miss.step}, {how_often})", "red")
    say(f"  Said: {miss.message}")
    say(f"  Wanted: {miss.wanted}")
    say(f"  Got: {shortened(miss.got, MAX_REPLY_LENGTH)}")


def score_search(path: Path, irrelevant: float | None, home: str | None) -> float:
    with Assistant(home) as assistant, spinner("Searching"):
        shops = assistant.services.catalogs
        catalogs = shops.view().catalogs
        judgments = read_judgments(path, lambda id: any(shops.lookup(Key(shop=c.shop, id=id)) for c in catalogs))
        found = {query: assistant.search(query[:MAX_SEARCH_LENGTH], DEPTH) for query in judgments.grades}
    zero = lowest_grade(judgments.grades) if irrelevant is None else irrelevant
    scores = {}
    for query, grades in judgments.grades.items():
        score = ndcg([product.id for product in found[query]], grades, zero)
        if score is not None:
            scores[query] = score
    if not scores:
        raise ShopperError(f"No relevance in {path.name} is above {zero:g}, so there is nothing to find.")
    for note in judgments.notes:
        say(f"Note: {note}")
    if left_out := len(found) - len(scores):
        say(f"Note: Queries left out because no product is relevant to them: {left_out:,}.")
    _show_search_scores(scores, zero, _describe_shops(catalogs))
    return mean(scores.values())


def _show_search_scores(scores: dict[str, float], zero: float, shops: str) -> None:
    say("The lowest scores:")
    for score, query in sorted((score, query) for query, score in scores.items())[:WORST_SHOWN]:
        say(f"  {score:.3f} {query}")
    say(f"Gain is relevance{f' minus {zero:g}' if zero else ''}, and 0 for a product that was not judged.")
    queries = "1 query" if len(scores) == 1 else f"{len(scores):,} queries"
    say(f"nDCG@{DEPTH} {mean(scores.values()):.3f} over {queries}, on {shops}.", "bold")


def _describe_shops(catalogs: list[Catalog], file: str | None = None) -> str:
    names = ["the demo store" if catalog.demo else f'"{catalog.shop}"' for catalog in catalogs]
    return f"{file or listed(names)} ({counted(sum(catalog.products for catalog in catalogs), 'product')})"

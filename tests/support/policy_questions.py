"""Asks the questions of tests/policies/questions.yaml. Run with tuned, held-out or all, it prints the misses."""

import sys
import tempfile
from pathlib import Path

import yaml

from shopper import Assistant

HERE = Path(__file__).parents[1] / "policies"
CATALOG = Path(__file__).with_name("catalog.csv")
CASES = yaml.safe_load((HERE / "questions.yaml").read_text(encoding="utf-8"))


def is_right(expected, reply, shop):
    text = reply.text.replace("\\", "")
    if expected:
        return expected in text and not reply.products
    contact = yaml.safe_load((HERE / "shops" / shop / "shop.yaml").read_text(encoding="utf-8"))["contact"]
    return ("I don't know" in text or "no code to give out" in text) and contact in text and " says, " not in text


def outcomes(assistant, shop, half=slice(None)):
    """Each question with what was expected, the reply, and whether that is right."""
    assistant.configure_shop(HERE / "shops" / shop / "shop.yaml", shop="shop")
    for number, (question, expected) in enumerate(CASES[shop][half]):
        reply = assistant.send(question, user=f"{shop}{number}", thread=f"{shop}{number}")
        yield question, expected, reply, is_right(expected, reply, shop)


def main(half):
    results = []
    with tempfile.TemporaryDirectory() as home, Assistant(home) as assistant:
        assistant.import_catalog(CATALOG, "shop", "USD")
        for shop in CASES:
            for question, expected, reply, right in outcomes(assistant, shop, half):
                results.append((bool(expected), right))
                if not right:
                    print(f"{shop}: {question!r} wanted {expected!r}, got {reply.text[:200]!r}")
    for is_answerable, name in ((True, "answerable"), (False, "unanswerable")):
        own = [right for answerable, right in results if answerable == is_answerable]
        print(f"{name}: {sum(own)} of {len(own)}")


if __name__ == "__main__":
    main({"tuned": slice(0, None, 2), "held-out": slice(1, None, 2), "all": slice(None)}[sys.argv[1]])

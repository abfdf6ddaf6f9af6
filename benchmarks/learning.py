"""A simulation: does the product that a shopper wants rise in the list as the agent gets to know them?

    python benchmarks/learning.py [--shoppers 60] [--seed 1]

Each shopper has a brand, a colour and a price level that they never state. On each visit they ask for another kind
of product, page until they see the one they like best, look at it and buy it, all by messages.
"""

import argparse
import csv
import random
import statistics
import tempfile
from dataclasses import dataclass
from pathlib import Path

from shopper import Assistant, Reply

VISITS, PER_KIND = 5, 40
USUAL_PRICES = {"backpacks": 70, "jackets": 140, "gloves": 35, "headphones": 110, "umbrellas": 25, "wallets": 45}
BRANDS = ["Aldervik", "Brumacote", "Corvassa", "Dellinor", "Eskamund", "Fyrrowen", "Galdrith", "Hovenna"]
COLORS = ["Black", "Blue", "Green", "Grey", "Orange", "Purple", "Red", "White"]
PRICE_LEVELS = [0.0, 0.5, 1.0]
WHIM = 0.3  # the spread of a liking that no taste explains; each taste is worth up to 1
FORM = {"email": "sam@example.com", "address": "Sam Lee, 12 Elm Street, Springfield, IL 62701"}


@dataclass(frozen=True)
class Item:
    id: str
    title: str
    category: str
    brand: str
    color: str
    price: float
    rating: float
    review_count: int


def make_item(kind: str, number: int, chance: random.Random) -> Item:
    """Each fact is drawn apart from the others, and every brand makes every kind."""
    return Item(
        id=f"{kind}-{number}",
        title=f"Model {number + 101} {kind.title()}",
        category=kind.title(),
        brand=chance.choice(BRANDS),
        color=chance.choice(COLORS),
        price=round(USUAL_PRICES[kind] * 2 ** chance.uniform(-1, 1), 2),
        rating=round(chance.uniform(3.5, 5), 1),
        review_count=int(10 ** chance.uniform(1, 3.3)),
    )


def wants_by_taste(shelves: list[list[Item]], chance: random.Random) -> list[Item]:
    brand, color, level = chance.choice(BRANDS), chance.choice(COLORS), chance.choice(PRICE_LEVELS)

    def liking(item: Item, shelf: list[Item]) -> float:
        dearness = sum(other.price < item.price for other in shelf) / (len(shelf) - 1)
        return (item.brand == brand) + (item.color == color) + 1 - abs(dearness - level) + chance.gauss(0, WHIM)

    return [max(shelf, key=lambda item: liking(item, shelf)) for shelf in chance.sample(shelves, VISITS)]


def wants_by_chance(shelves: list[list[Item]], chance: random.Random) -> list[Item]:
    return [chance.choice(shelf) for shelf in chance.sample(shelves, VISITS)]


def visit(assistant: Assistant, user: str, wanted: Item) -> int:
    """Finds and buys the product in a new thread. Returns its place in the results, from 1."""

    def say(text: str) -> Reply:
        return assistant.send(text, user=user, thread=wanted.category)

    passed, reply = 0, say(wanted.category)
    while wanted.id not in (page := [product.id for product in reply.products]):
        if not page:
            raise SystemExit(f"{wanted.id} was never shown. The last reply: {reply.text}")
        passed, reply = passed + len(page), say("more")
    say(str(page.index(wanted.id) + 1))
    reply = say("buy it")
    while reply.question and reply.question.kind in FORM:
        reply = say(FORM[reply.question.kind])
    if not (order := say("yes").order) or [line.id for line in order.lines] != [wanted.id]:
        raise SystemExit(f"{wanted.id} was not bought. The last reply before the yes: {reply.text}")
    return passed + page.index(wanted.id) + 1


def compare(assistant: Assistant, group: str, shoppers: list[list[Item]]) -> None:
    print(f"\n{len(shoppers)} simulated shoppers {group}: mean rank of the wanted product among {PER_KIND}\n")
    print("| Visit | Learning | No learning | Places gained, ± standard error | In the first 5: learning, none |")
    print("|---|---|---|---|---|")
    for n in range(VISITS):
        known = [visit(assistant, f"{group} {who}", wants[n]) for who, wants in enumerate(shoppers)]
        new = [visit(assistant, f"{group} {who}, visit {n}", wants[n]) for who, wants in enumerate(shoppers)]
        gains = [without - rank for rank, without in zip(known, new, strict=True)]
        gained = f"{statistics.mean(gains):.1f} ± {statistics.stdev(gains) / len(gains) ** 0.5:.1f}"
        early = ", ".join(f"{statistics.mean(rank <= 5 for rank in ranks):.0%}" for ranks in (known, new))
        print(
            f"| {n + 1} | {statistics.mean(known):.1f} | {statistics.mean(new):.1f} | {gained} | {early} |", flush=True
        )


def write_catalog(path: Path, shelves: list[list[Item]]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(Item.__annotations__))
        writer.writeheader()
        writer.writerows(vars(item) for shelf in shelves for item in shelf)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shoppers", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-taste", action="store_true", help="the control: shoppers who want products at random")
    args = parser.parse_args()
    if args.shoppers < 2:
        parser.error("--shoppers must be 2 or more")
    chance = random.Random(args.seed)
    shelves = [[make_item(kind, number, chance) for number in range(PER_KIND)] for kind in USUAL_PRICES]
    group, wants = ("with no taste", wants_by_chance) if args.no_taste else ("with hidden tastes", wants_by_taste)
    with tempfile.TemporaryDirectory() as home, Assistant(home) as assistant:
        assistant.import_catalog(write_catalog(Path(home, "catalog.csv"), shelves), currency="USD")
        compare(assistant, group, [wants(shelves, chance) for _ in range(args.shoppers)])


if __name__ == "__main__":
    main()

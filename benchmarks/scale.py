"""Import time, memory and search speed on generated catalogs, beside bm25s and a bare tantivy query.

python benchmarks/scale.py [SIZE ...]
"""

import csv
import random
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from decimal import Decimal
from itertools import accumulate, chain
from pathlib import Path

import bm25s
import Stemmer
import tantivy

from shopper import Query
from shopper.domain.words import terms
from shopper.tools.catalog.index import FOLDER
from shopper.tools.lexicon import read_lexicon
from shopper.tools.services import Services
from shopper.tools.settings import read_settings

SIZES = [12_000, 120_000, 1_200_000]
QUERIES = 300
COLORS = ["Black", "White", "Grey", "Blue", "Green", "Red", "Brown", "Pink"]
HEADER = ["id", "title", "brand", "category", "description", "color", "price", "stock"]
COLUMNS = ["Products", "Searchable after", "Per 1,000", "Peak memory", "Search", "bm25s", "Ratio"]
COLUMNS += ["Bare tantivy", "Ratio", "Chat search"]

Search = Callable[[str], object]


def rows(size: int) -> Iterator[list[str]]:
    """Real kinds, with made-up brands and adjectives whose frequencies follow Zipf's law."""
    chance = random.Random(0)
    syllables = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
    words = ["".join(chance.choices(syllables, k=3)) + "x" for _ in range(25_000)]
    brands, adjectives = words[:3000], words[3000:]
    kinds = [kind.name for kind in read_lexicon().kinds]
    zipf = list(accumulate(1 / (rank + 10) for rank in range(len(adjectives))))
    for number in range(size):
        brand, kind, said = (
            chance.choice(brands),
            chance.choice(kinds),
            chance.choices(adjectives, cum_weights=zipf, k=15),
        )
        title = f"{brand} {' '.join(said[:3])} {kind}".title()
        price, stock = f"{chance.uniform(5, 300):.2f}", str(chance.randrange(12))
        yield [str(number), title, brand.title(), kind.title(), " ".join(said[3:]), chance.choice(COLORS), price, stock]


def queries() -> list[str]:
    """An adjective and the kind of a product that every catalog holds."""
    return [f"{row[1].split()[1]} {row[3]}".lower() for row in rows(QUERIES)]


def medians_ms(searches: dict[str, Search], asked: list[str]) -> dict[str, float]:
    """Each query goes to each search in turn, so that a busy machine slows them alike."""
    times: dict[str, list[float]] = {name: [] for name in searches}
    for words in ["warm up", *asked]:
        for name, search in searches.items():
            start = time.perf_counter()
            search(words)
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(took[1:]) * 1000 for name, took in times.items()}


def peer(size: int) -> Search:
    stemmer, model = Stemmer.Stemmer("english"), bm25s.BM25()
    texts = [" ".join(row[1:6]) for row in rows(size)]
    model.index(bm25s.tokenize(texts, stemmer=stemmer, show_progress=False), show_progress=False)

    def search(words: str) -> object:
        asked = bm25s.tokenize(words, stemmer=stemmer, return_ids=False, show_progress=False)
        return model.retrieve(asked, k=10, show_progress=False)

    return search


def floor(home: str) -> Search:
    index = tantivy.Index.open(str(Path(home, FOLDER)))
    searcher = index.searcher()
    return lambda words: searcher.search(index.parse_query(" ".join(terms(words)), ["name", "body"]), 10, count=False)


def measure(size: int) -> list[str]:
    with tempfile.TemporaryDirectory() as home:
        path = Path(home, "catalog.csv")
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(chain([HEADER], rows(size)))
        shops, start = Services(read_settings(home)).catalogs, time.perf_counter()
        shops.load(path, "generated", "USD")
        if not shops.nearest(Query(words=queries()[0]), 10):
            raise SystemExit("The first search after the import found nothing.")
        took = time.perf_counter() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        limits = Query(max_price=Decimal(150), colors=("blue",))
        ours = {"search": lambda words: shops.nearest(limits.replace(words=words), 10)}
        ms = medians_ms(ours | {"bm25s": peer(size), "tantivy": floor(home)}, queries())
        answered = [words for words in queries() if shops.search(limits.replace(words=words)).matches]
        ms |= medians_ms({"chat": lambda words: shops.search(limits.replace(words=words))}, answered)
    cells = [f"{size:,}", f"{took:.1f} s", f"{took / size * 1000:.2f} s", f"{peak:.0f} MB"]
    cells += [f"{ms['search']:.2f} ms", f"{ms['bm25s']:.2f} ms", f"{ms['search'] / ms['bm25s']:.2f}"]
    return [*cells, f"{ms['tantivy']:.2f} ms", f"{ms['search'] / ms['tantivy']:.0f}", f"{ms['chat']:.1f} ms"]


def main() -> None:
    print(f"| {' | '.join(COLUMNS)} |\n|{' ---: |' * len(COLUMNS)}")
    for size in map(int, sys.argv[1:]) if sys.argv[1:] else SIZES:
        with ProcessPoolExecutor(1) as fresh:  # so that each peak of memory is its own
            print(f"| {' | '.join(fresh.submit(measure, size).result())} |", flush=True)


if __name__ == "__main__":
    main()

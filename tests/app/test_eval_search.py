from collections.abc import Callable
from math import log2
from pathlib import Path
from typing import Any

import pytest

from shopper.app.evaluation.ndcg import ndcg

Evaluate = Callable[..., Any]

JUDGMENTS = "query,id,relevance\nlantern,beacon,3\nlantern,alder,2.5\nlantern,birch,1\n"
SCORE = f"nDCG@10 {2 / (2 + 1.5 / log2(3)):.3f} over 1 query"


@pytest.fixture
def evaluate(shopper: Evaluate, saved: Callable[..., Path], assistant: object) -> Evaluate:
    return lambda text, *flags, encoding="utf-8": shopper("eval", "search", saved("j.csv", text, encoding), *flags)


def test_a_gain_counts_once_and_only_in_the_first_ten() -> None:
    assert ndcg(["x", "a", "a"], {"a": 1}, 0) == pytest.approx(1 / log2(3))
    assert ndcg([*"0123456789", "a"], {"a": 1}, 0) == 0


def test_the_score_comes_with_its_gain_and_can_be_required(evaluate: Evaluate) -> None:
    ran = evaluate(JUDGMENTS, "--need", "0.9")
    assert SCORE in ran.out
    assert "Gain is relevance minus 1" in ran.out
    assert ran.status == 1


def test_the_irrelevant_grade_can_be_given(evaluate: Evaluate) -> None:
    assert f"{3 / (3 + 2.5 / log2(3) + 1 / 2):.3f}" in evaluate(JUDGMENTS, "--irrelevant", "0").out


def test_a_list_of_relevant_products_alone_is_scored(evaluate: Evaluate) -> None:
    assert "nDCG@10 1.000" in evaluate("query,id,relevance\nlantern,beacon,1\n").out


def test_a_spreadsheets_way_of_saving_changes_nothing(evaluate: Evaluate) -> None:
    text = "Our grades\n\n" + JUDGMENTS.replace(",", ";").replace(".", ",").replace("query;id", "Query;Product ID")
    assert SCORE in evaluate(text.replace("\n", "\r\n"), encoding="utf-16").out


def test_of_two_id_columns_the_one_with_products_is_read(evaluate: Evaluate) -> None:
    out = evaluate(JUDGMENTS.replace("query,", "query,id,").replace("lantern,", "lantern,7,")).out
    assert SCORE in out
    assert "Column 3" in out


def test_missing_products_and_queries_with_nothing_to_find_are_noted(evaluate: Evaluate) -> None:
    out = evaluate(JUDGMENTS + "pianos,grand,1\n").out
    assert SCORE in out
    assert "cannot be found: 1." in out
    assert "relevant to them: 1." in out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("query,relevance\nmugs,1\n", 'no column "id"'),
        ("query,id,relevance\n", "has no judgments"),
        (JUDGMENTS + "mugs,alder,good\n", 'Line 5 of the judgments: the relevance "good"'),
        (JUDGMENTS + "mugs,,1\n", "Line 5 of the judgments: the id is empty"),
        ("query,id,relevance\npianos,grand,1\n", "Import its catalog first"),
        ("query,id,relevance\nmugs,alder,0\n", "nothing to find"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(evaluate: Evaluate, text: str, message: str) -> None:
    ran = evaluate(text)
    assert ran.status == 2
    assert message in ran.err

import subprocess
import sys

import pytest
from support.shop import ROOT

pytestmark = pytest.mark.slow


def test_simulated_shoppers_find_their_product_sooner_once_they_are_known() -> None:
    command = [sys.executable, ROOT / "benchmarks/learning.py", "--shoppers", "2"]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr
    first, *later = [[float(cell) for cell in row.split("|")[2:4]] for row in ran.stdout.splitlines()[-5:]]
    assert first[0] == first[1]
    assert sum(learning for learning, _ in later) < sum(none for _, none in later)

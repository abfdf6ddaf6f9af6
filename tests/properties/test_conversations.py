"""Random conversations through the real graph and database."""

import pytest
from hypothesis.stateful import run_state_machine_as_test
from properties.budget import examples
from properties.machine import Shopping, World


@pytest.fixture
def world(home, tmp_path):
    with World(home, tmp_path) as opened:
        yield opened


@pytest.mark.only("sqlite", "postgres")
def test_nothing_is_invented_no_limit_is_broken_and_no_order_comes_without_a_yes(world):
    run_state_machine_as_test(lambda: Shopping(world), settings=examples(12, stateful_step_count=25))
    print(dict(world.seen))
    assert all(world.seen[kind] for kind in ("lists under limits", "orders placed", "quotes not taken"))

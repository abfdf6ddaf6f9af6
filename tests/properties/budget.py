"""How long the properties run. SHOPPER_TEST_FUZZ=50 tries fifty times as many examples, and new ones on every run."""

import os

from hypothesis import HealthCheck, settings

TIMES = int(os.environ.get("SHOPPER_TEST_FUZZ", "0"))


def examples(count, **more):
    return settings(
        max_examples=count * (TIMES or 1),
        derandomize=not TIMES,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        **more,
    )

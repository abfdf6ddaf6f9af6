from pathlib import Path

import pytest
from support.screening import verdicts

from shopper import Assistant
from shopper.tools.agent.privacy import MASK, masked
from shopper.tools.agent.stated_limits import stated_limits

SETS = sorted(Path(__file__).with_name("sentences").glob("*.yaml"))


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with Assistant(tmp_path_factory.mktemp("demo")) as assistant:
        yield assistant


@pytest.mark.parametrize("file", SETS, ids=lambda file: file.stem)
def test_it_stops_false_sentences_and_lets_true_ones_through(demo, file):
    wrong = [case for is_true, case, fault in verdicts(demo, file) if is_true == bool(fault)]
    assert [case for case in wrong if not case.get("missed") or case["kind"] in ("price", "link")] == []


@pytest.mark.parametrize(
    ("message", "limits"),
    [
        ("running shoes under $120, size 10, no leather", {"max_price": 120, "sizes": ("10",), "avoid": ("leather",)}),
        ("a jacket under 100 and boots under $1,500", {"max_price": 1500}),
        ("wool-free gloves, 30 bucks max", {"max_price": 30, "avoid": ("wool",)}),
        ("guantes por menos de 40 euros", {"max_price": 40}),
        ("I'm 100 kg, no idea what to get, under 2 lb", {}),
        ("my kid is under 10", {}),
        ("it doesn't have to be under $50", {}),
        ("size 9 for me and size 11 for him", {}),
    ],
)
def test_only_what_is_plainly_stated_is_a_floor(message, limits):
    assert stated_limits(message, ["Norrow"]).model_dump(exclude_defaults=True) == limits


@pytest.mark.parametrize(
    "message",
    [
        "ana at example dot com",
        "+44 20 7946 0958",
        "Ana Lind, 12 Old Mill Road, Leeds",
        "4111 1111 1111 1111",
        "SW1A 1AA",
    ],
)
def test_what_looks_like_contact_details_is_masked(message):
    assert masked(message) == MASK


@pytest.mark.parametrize(
    "message", ["I run 5 miles on the road", "100 kg, 185 cm, size 10.5", "a 20000 mAh pack for $15000", "2 for road"]
)
def test_ordinary_figures_are_not(message):
    assert masked(message) == message

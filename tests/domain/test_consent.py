import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shopper.domain.consent import PLACE_ORDER, is_no, is_yes

YESES = ["yes", "yep", "sure", "confirm", "go ahead", "yes please", "let’s do it", "looks good, place the order"]
NOES = ["no", "nope", "not yet", "no thanks", "wait", "don't"]
RESERVATIONS = [*NOES, "but in blue", "if it fits", "maybe", "two", "2", "?", "cancel", "tomorrow", "не", "👎"]

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
yeses = st.sampled_from([*YESES, PLACE_ORDER])
pauses = st.sampled_from([" ", ", ", ". ", "! ", "\n", " \t"])


@seeded
@given(yeses, pauses, pauses, st.sampled_from([str.lower, str.upper, str.title]))
def test_a_yes_is_a_yes_in_any_case_and_spacing(yes: str, before: str, after: str, case: type[str]) -> None:
    text = before + case(yes) + after
    assert is_yes(text) and not is_no(text)


@seeded
@given(st.lists(yeses, min_size=1, max_size=3), st.sampled_from(RESERVATIONS), st.integers(0, 3), pauses)
def test_a_yes_with_a_reservation_anywhere_is_not_a_yes(parts: list[str], doubt: str, place: int, pause: str) -> None:
    assert not is_yes(pause.join([*parts[:place], doubt, *parts[place:]]))


@seeded
@given(yeses, st.text(max_size=8), st.characters(categories=["Nd", "Lo", "Sc", "So"]))
def test_a_yes_with_a_number_a_symbol_or_another_script_is_not_a_yes(yes: str, text: str, mark: str) -> None:
    assert not is_yes(f"{yes} {text}{mark}")


@pytest.mark.parametrize("text", ["", " ", "please", "thanks", "looks good", "ok thanks", "yesterday", "yes " * 500])
def test_politeness_or_a_word_that_only_holds_a_yes_is_not_a_yes(text: str) -> None:
    assert not is_yes(text)


@pytest.mark.parametrize("text", NOES)
def test_a_no_is_never_a_yes(text: str) -> None:
    assert is_no(text) and not is_yes(text)


@pytest.mark.parametrize(
    ("text", "agrees_to"),
    [
        ("yes I'm sure", {"order", "cancel", "erase", "readdress"}),
        ("yes I want it", {"order"}),
        ("please ship it", {"order"}),
        ("confirm my order", {"order"}),
        ("go ahead with the order", {"order"}),
        ("yes, cancel it", {"cancel"}),
        ("erase it all", {"erase"}),
        ("send it there", {"readdress"}),
        ("don't cancel it", set()),
        ("ok, thank you very much", set()),
        ("ok...", set()),
        ("yes, and", set()),
        ("1", set()),
    ],
)
def test_each_question_has_its_own_yes(text: str, agrees_to: set[str]) -> None:
    assert {gate for gate in ("order", "cancel", "erase", "readdress") if is_yes(text, gate)} == agrees_to

"""The parser of the strict mode's replies."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from shopper.tools.browser import actions
from shopper.tools.browser.models.strict import parse

READ = {
    "Click [4]": actions.Click(element=4),
    "1 [4]": actions.Click(element=4),
    "1. Click 4": actions.Click(element=4),
    "Type [2]; [red mugs]": actions.Type(element=2, text="red mugs", enter=True),
    "2 [2]; [New] Mug [blue]": actions.Type(element=2, text="[New] Mug [blue]", enter=True),
    "Type [2]; ANSWER; Click [3]": actions.Type(element=2, text="ANSWER; Click [3]", enter=True),
    "Scroll [WINDOW]; [down]": actions.Scroll(direction="down"),
    "3 [7]; up": actions.Scroll(direction="up", element=7),
    "4": actions.Wait(),
    "GoBack": actions.GoBack(),
    "5": actions.GoBack(),
    "Google": actions.GoToSearchEngine(),
    "6": actions.GoToSearchEngine(),
    "ANSWER; [Wait, then Click [3]]": actions.Answer(text="Wait, then Click [3]"),
    "ANSWER; [FAILED: It is sold out.]": actions.Answer(text="It is sold out.", done=False),
    "Type [1]; [Ana]\nType [2]; on": actions.FillForm(
        entries=[actions.Entry(element=1, value="Ana"), actions.Entry(element=2, value="on")]
    ),
    "7; Google sells it": actions.Answer(text="Google sells it"),
    "ANSWER; Done.\nAction: Click [3]": actions.Answer(text="Done.\nAction: Click [3]"),
}


@pytest.mark.parametrize(("line", "action"), READ.items())
def test_each_action_is_read_by_name_or_number(line, action):
    assert parse(f"Thought: I might Click [9].\nAction: {line}") == action.replace(thought="I might Click [9].")


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "Click [3]",
        "Action: 8",
        "Action: 1 Wait",
        "Action: Click [1]; Click [2]",
        "Action: Wait\nAction: Click [1]",
        "Action: Type [1]; a\nClick [2]",
    ],
)
def test_anything_but_exactly_one_action_is_none(reply):
    assert isinstance(parse(reply), actions.InvalidReply)


PIECES = st.lists(st.sampled_from([*READ, "Action:", "\n", "[", "]", ";", "9" * 30]) | st.text(max_size=4), max_size=6)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(PIECES.map(" ".join), st.sampled_from(["ANSWER;", "7;", "7. ANSWER;"]))
@example("Click [1]", "7;")
def test_no_text_of_an_answer_makes_it_another_action(text, opening):
    assert isinstance(parse(f"Action: {opening} {text}"), actions.Answer)
    assert isinstance(parse(text), actions.Action)

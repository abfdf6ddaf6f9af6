"""The model reads the earlier turns, but what was removed from the memory since limits no search."""

import pytest
from support.scripted_model import call


@pytest.mark.parametrize(
    ("statement", "topic", "value", "limit", "ruled_out"),
    [
        ("gloves, and no wool, ever", "avoid", "wool", {"avoid": ["Wool"]}, "Pebble"),
        ("gloves, I am always size L", "size", "L", {"sizes": ["large"]}, "Pebble"),
        ("gloves, and my budget is always under $40", "budget", "40", {"max_price": 40}, "Ranch"),
    ],
)
@pytest.mark.parametrize("repeats_it", [True, False])
def test_a_removed_preference_limits_no_search(
    ask, assistant, model, statement, topic, value, limit, ruled_out, repeats_it
):
    limited = call("search", words="gloves", **limit)
    ask(statement, [call("remember", topic=topic, value=value), limited], "Try [@Drift].")
    assert ruled_out not in model.last_result
    assistant.services.shoppers.forget("ana", lambda known: True)
    ask("which other gloves are there?", limited if repeats_it else call("search", words="gloves"), "Try [@Drift].")
    assert ruled_out in model.last_result
    ask(statement, limited, "Try [@Drift].")
    assert ruled_out not in model.last_result


def test_erasing_keeps_no_note_of_what_was_forgotten(ask, chat, assistant):
    ask("I hate wool", call("remember", topic="avoid", value="wool", done=True))
    ask("forget everything", call("forget", everything=True))
    chat.say("yes")
    assert chat.profile.preferences.avoid == []
    assert "wool" not in assistant.conversations.state("ana", "first").model_dump_json()

"""Plays back what a real model once answered."""

from pathlib import Path

import yaml

from shopper import Assistant
from support.scripted_model import ScriptedModel

EXCHANGES = yaml.safe_load((Path(__file__).parents[1] / "agent/exchanges.yaml").read_text(encoding="utf-8"))


def replayed(name, home):
    """Each turn with its reply, on the demo store."""
    model = ScriptedModel()
    with Assistant(home, model=model) as assistant:
        for turn in EXCHANGES[name]:
            answers = turn.get("model", [])
            model.will(*(x if isinstance(x, str) else [next(iter(call.items())) for call in x] for x in answers))
            calls, reply = len(model.prompts), assistant.send(turn["say"], user=name)
            assert len(model.prompts) - calls == len(answers), f"{turn['say']!r} took other calls than were recorded"
            yield turn, reply

"""Runs one of the caller's own tools for the model. Its result is data, which an answer cites like a policy."""

import time
from textwrap import wrap

from shopper.domain import commands as c
from shopper.nodes.turn import Turn
from shopper.tools.agent.descriptions import as_data
from shopper.tools.agent.policy_claims import PolicySource
from shopper.tools.models.callbacks import unstreamed_config
from shopper.tools.skills import SkillError

MAX_PASSAGES, MAX_PASSAGE_LENGTH = 30, 400
MAX_SHARE_OF_TIME = 0.5  # of what is left of the turn, so that the model can still answer


def skill(turn: Turn) -> None:
    command, call = turn.command, turn.reading_call
    assert isinstance(command, c.UseSkill)
    if not call:  # a caller of the graph can send commands too, but only the model may use a skill
        turn.then(c.Chat())
        return
    config = unstreamed_config()
    config["configurable"] = {"user_id": turn.user, "thread_id": turn.thread}
    seconds = (turn.agent.deadline - time.time()) * MAX_SHARE_OF_TIME
    try:
        result = turn.services.skills.run(command.name, command.arguments, config, seconds)
    except SkillError as error:
        call.result = f"Failed: {as_data(str(error))}"
    else:
        call.result = _as_passages(turn, command.name, result)


def _as_passages(turn: Turn, name: str, result: str) -> str:
    origin = name.replace("_", " ").replace("-", " ").capitalize()
    kept = result[: 2 * MAX_PASSAGES * MAX_PASSAGE_LENGTH]
    passages = [passage for line in kept.splitlines() for passage in wrap(line, MAX_PASSAGE_LENGTH)]
    if not passages:
        return "It returned nothing."
    lines = [
        f"{turn.agent.handle_of(PolicySource(origin=origin, text=passage))} {as_data(passage, MAX_PASSAGE_LENGTH)}"
        for passage in passages[:MAX_PASSAGES]
    ]
    if len(passages) > MAX_PASSAGES:
        lines.append("The rest was too long, and is cut off.")
    return "\n".join([*lines, "Cite those that you use, as in [s1]."])

"""When the model fails, the built-in interpreter serves the turn."""

from shopper.domain import commands as c
from shopper.nodes.turn import Turn
from shopper.nodes.understand import built_in_commands
from shopper.tools.models.errors import ModelError
from shopper.tools.models.usage import log

UNFINISHED = "If you asked for more than that, please tell me again."

_READ_ONLY = (c.Search, c.Refine, c.Page, c.Show, c.Ask, c.AskPolicy, c.Compare)


def fall_back(turn: Turn, error: ModelError) -> None:
    """If the model has already changed something, only read-only commands run, so that nothing is done twice."""
    agent, this_turn = turn.agent, turn.state.this_turn
    log.warning("the built-in interpreter serves this turn: %s", error)
    turn.services.usage.count(fallbacks=1)
    agent.finished = True
    turn.model_messages = None
    if agent.sentences and agent.served:
        turn.say("I could not finish that answer. Please ask again for the rest.")
    elif agent.used_a_skill and not agent.acted:
        turn.say("I could not put an answer to that together. Please ask again.")  # the interpreter has no skills
    elif agent.acted:
        dropped = this_turn.dropped  # reading the message again overwrites it
        this_turn.todo = [command for command in built_in_commands(turn) if isinstance(command, _READ_ONLY)]
        this_turn.dropped = dropped
        if not turn.state.pending_input.question:
            turn.say(UNFINISHED)
    else:
        this_turn.dropped = []
        this_turn.todo = built_in_commands(turn)
    turn.next_command()

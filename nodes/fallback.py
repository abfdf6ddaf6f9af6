"""When the model fails, the built-in interpreter serves the turn."""

from shopper.domain import commands as c
from shopper.nodes.turn import Turn
from shopper.nodes.understand import built_in_commands
from shopper.tools.models.errors import ModelError
from shopper.tools.models.usage import log

UNFINISHED = "If you asked for more than that, please tell me again."

_ONLY_LOOK = (c.Search, c.Refine, c.Page, c.Show, c.Ask, c.AskPolicy, c.Compare)


def fall_back(turn: Turn, error: ModelError) -> None:
    """After a change it only looks: its own reading of that change might make it a second time."""
    agent, work = turn.agent, turn.state.work
    log.warning("the built-in interpreter serves this turn: %s", error)
    turn.tools.usage.count(fallbacks=1)
    agent.finished, turn.exchange = True, None
    if agent.sentences and agent.served:
        turn.say("I could not finish that answer. Please ask again for the rest.")
    elif agent.acted:
        dropped, commands = work.dropped, built_in_commands(turn)
        work.dropped, work.todo = dropped, [x for x in commands if isinstance(x, _ONLY_LOOK)]
        turn.say("" if turn.state.waiting.question else UNFINISHED)
    else:
        work.dropped = []
        work.todo = built_in_commands(turn)
    turn.next_command()

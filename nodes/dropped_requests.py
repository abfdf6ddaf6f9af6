"""Says what did not happen, when a message leaves the open question unanswered."""

from shopper.domain import commands as c
from shopper.domain.products import Key
from shopper.domain.render.markdown import plain
from shopper.domain.words import listed
from shopper.nodes.suggestions import product_name
from shopper.nodes.turn import Turn

_NOT_DONE_TEXTS = {
    "checkout": "Nothing was ordered.",
    "cancel": "Your order stays as it is.",
    "readdress": "Your order keeps its address.",
    "forget": "Nothing was erased.",
    "remember": "I have not noted that budget.",
    "contact": "Your details stay as they were.",
    "change": "Your cart stays as it is.",
    "remove": "Your cart stays as it is.",
}


def dropped_request_notes(turn: Turn) -> list[str]:
    """A sentence for each dropped request, unless this turn has taken it up in another way."""
    taken_up, dropped = _taken_up(turn), turn.state.this_turn.dropped
    sentences = list(
        dict.fromkeys(_NOT_DONE_TEXTS[x.do] for x in dropped if x.do in _NOT_DONE_TEXTS and x.do not in taken_up)
    )
    adds = [x for x in dropped if isinstance(x, c.Add) and x.ref.key not in _products_taken_up(turn)]
    if names := list(filter(None, (product_name(turn, add.ref) for add in adds))):
        sentences.insert(0, f"I have not added {plain(listed(names, 'or'))}.")
    return sentences


def _taken_up(turn: Turn) -> set[str]:
    """The kinds of command that this turn has served, or that are open again."""
    waiting, step = turn.state.pending_input, turn.state.this_turn.undo
    kinds: set[str] = {command.do for command in [waiting.pending, *waiting.held] if command}
    if waiting.quote_id:
        kinds.add("checkout")
    if step.cart is not None:
        kinds |= {"change", "remove"}
    if step.added or step.removed or step.details:
        kinds |= {"forget", "remember", "contact"}
    return kinds


def _products_taken_up(turn: Turn) -> list[Key]:
    state = turn.state
    keys = [line.key for line in state.changed_lines] if state.this_turn.undo.cart is not None else []
    return [*keys, *(one.ref.key for one in state.pending_input.commands if isinstance(one, c.Add) and one.ref.key)]

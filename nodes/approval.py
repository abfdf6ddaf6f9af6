"""Asks for a yes before an order is cancelled or readdressed, or a profile erased."""

from shopper.domain import commands as c
from shopper.domain.consent import Gate
from shopper.nodes.turn import Turn


def approved(turn: Turn, gate: Gate, command: c.Command, question: str, terms: str = "") -> bool:
    """True if this message is a yes to that very command, on the same terms. Otherwise it asks."""
    asked = turn.state.this_turn.answering
    is_repeated = (asked.pending, asked.terms) == (command, terms)
    if is_repeated and turn.says_yes_to(gate):
        return True
    if is_repeated and not turn.state.pending_input.question:
        turn.say("I need a plain “yes” or “no” to this.")
    if turn.ask("clarify", f"{question} Say “yes” or “no”.", {"Yes": [c.Yes()], "No": [c.No()]}, pending=command):
        turn.state.pending_input.approval, turn.state.pending_input.terms = gate, terms
    return False

"""Reads the plainest things that shoppers say of themselves: their sizes, and a correction of what they just said."""

from shopper.domain import commands as c
from shopper.tools.language.changes.grammar import grammar, tags_of
from shopper.tools.language.clause import Clause, Commands
from shopper.tools.language.memory_intents import remember

_TAG_OF = {"size": ("SIZE", "N"), "color": ("COLOR",), "brand": ("BRAND",)}
_CORRECTING = {"no", "actually", "instead", "was"}


def stated_sizes(clause: Clause) -> Commands:
    """For a clause that only lists sizes: "my sizes: shoes 8, waist 29"."""
    cues = tags_of(grammar("sizes").tokens(clause))
    utterance = clause.utterance
    is_plain = "mine" in cues and cues <= {"SIZE", "N", "KIND", "body", "size", "mine", ","}
    if not is_plain or utterance.gift or utterance.context.profile_question:
        return None
    return remember(clause, of_self=True)


def corrected_statement(clause: Clause) -> Commands:
    """For "no wait, large", right after "I wear medium"."""
    stated = clause.context.just_stated
    if not stated or stated.topic not in _TAG_OF:
        return None
    tokens = grammar("cart").tokens(clause)
    tags = _TAG_OF[stated.topic]
    values = [str(token.value) for token in tokens if token.tag in tags]
    new = [value for value in values if value.lower() != stated.value.lower()]
    is_plain = tags_of(tokens) <= {*tags, *_CORRECTING, "set", "it", "is", "a", ","}
    if len(new) != 1 or not is_plain or tags_of(tokens).isdisjoint(_CORRECTING):
        return None
    return [c.Undo(), c.Remember(preferences=(stated.replace(value=new[0]),))]

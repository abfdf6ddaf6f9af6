"""Turns a change that was only guessed at into an offer."""

from functools import cache
from typing import get_args

from shopper.domain import commands as c
from shopper.domain.words import tokens
from shopper.tools.language.changes.grammar import grammar
from shopper.tools.language.classifier import examples
from shopper.tools.language.clause import Clause

_GUESSES = get_args(get_args(c.Guess)[0])


def suggestion(commands: list[c.Command], clause: Clause) -> c.Suggest:
    guesses = [command for command in commands if isinstance(command, _GUESSES)]
    return c.Suggest.model_construct(guesses=tuple(guesses), words=clause.text)


def only_if_followed(commands: list[c.Command], clause: Clause) -> list[c.Command]:
    """For changes to the memory, which the classifier finds."""
    doubted = [
        command
        for command in commands
        if (intents := _worded_as(command)) and not _is_followed(command, intents, clause)
    ]
    if not doubted:
        return commands
    return [*(x for x in commands if x not in doubted and not isinstance(x, c.Suggest)), suggestion(doubted, clause)]


def _worded_as(command: c.Command) -> tuple[str, ...]:
    """The intents whose examples show what may go with the command."""
    match command:
        case c.Remember():
            return tuple({"avoid" if one.topic == "avoid" else "remember" for one in command.preferences})
        case c.Forget():
            return "forget", "lift"
        case c.Save() | c.Reject():
            return (command.do,)
    return ()


def _is_followed(command: c.Command, intents: tuple[str, ...], clause: Clause) -> bool:
    """Every word must be a slot, filler, a word of the change itself, or one that those examples use."""
    known = set(tokens(command.model_dump_json())).union(*map(_vocabulary, intents))
    left = [token.text for token in grammar("memory").tokens(clause) if token.tag in ("WORD", "hedge")]
    lacks_its_verb = isinstance(command, c.Save) and not clause.says("saving")
    return known.issuperset(tokens(" ".join(left))) and not clause.says("conditional") and not lacks_its_verb


@cache
def _vocabulary(intent: str) -> frozenset[str]:
    return frozenset(word for own, text in examples() if own == intent for word in text.split())

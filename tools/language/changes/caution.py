"""Turns a change that is only a guess into a suggestion, which the shopper must accept."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import get_args

from shopper.domain import commands as c
from shopper.domain.words import tokens
from shopper.tools.language.changes.grammar import grammar
from shopper.tools.language.classifier import examples
from shopper.tools.language.clause import Clause
from shopper.tools.language.cues import read_cues

_GUESSES = get_args(get_args(c.Guess)[0])


def suggestion(commands: Sequence[c.Command], clause: Clause) -> c.Suggest:
    guesses = [command for command in commands if isinstance(command, _GUESSES)]
    return c.Suggest.model_construct(guesses=tuple(guesses), words=clause.text)


def suggest_if_unsure(commands: list[c.Command], clause: Clause) -> list[c.Command]:
    """Changes to the memory come from the classifier, so one with an unexplained word becomes a suggestion."""
    doubted = [
        command for command in commands if _example_intents(command) and not _is_fully_understood(command, clause)
    ]
    if not doubted:
        return commands
    return [*(x for x in commands if x not in doubted and not isinstance(x, c.Suggest)), suggestion(doubted, clause)]


def _example_intents(command: c.Command) -> tuple[str, ...]:
    """The intents whose examples show which words may accompany the command."""
    match command:
        case c.Remember():
            return tuple({"avoid" if one.topic == "avoid" else "remember" for one in command.preferences})
        case c.Forget():
            return "forget", "lift"
        case c.Save() | c.Reject():
            return (command.do,)
    return ()


def _is_fully_understood(command: c.Command, clause: Clause) -> bool:
    """Every word must be a slot, filler, a word of the change itself, or one that those examples use."""
    plain_talk = {word for word in clause.lexicon.idle if word not in read_cues()["distancing"]}
    known = plain_talk.union(tokens(command.model_dump_json()), *map(_vocabulary, _example_intents(command)))
    left = [token.text for token in grammar("memory").tokens(clause) if token.tag in ("WORD", "hedge")]
    lacks_its_verb = isinstance(command, c.Save) and not clause.says("saving")
    return known.issuperset(tokens(" ".join(left))) and not clause.says("conditional") and not lacks_its_verb


@cache
def _vocabulary(intent: str) -> frozenset[str]:
    return frozenset(word for own, text in examples() if own == intent for word in text.split())


def all_or_none(parts: list[tuple[Clause, list[c.Command]]]) -> list[tuple[Clause, list[c.Command]]]:
    """An unclear clause may affect the others, so one doubt turns all the changes to the cart into a single offer."""
    changes = {index: commands for index, (_, commands) in enumerate(parts) if any(map(changes_the_cart, commands))}
    doubted = next((index for index, commands in changes.items() if has_a_suggestion(commands)), None)
    if doubted is None or len(changes) < 2:
        return parts
    result: list[tuple[Clause, list[c.Command]]] = []
    for index, (clause, commands) in enumerate(parts):
        if index == doubted:
            result.append((clause, [suggestion(_unwrapped(chain(*changes.values())), clause)]))
        elif index not in changes:
            result.append((clause, commands))
    return result


def has_a_suggestion(commands: list[c.Command]) -> bool:
    return any(isinstance(command, c.Suggest) for command in commands)


def _unwrapped(commands: Iterable[c.Command]) -> list[c.Command]:
    """Each suggestion is replaced by its guesses."""
    result: list[c.Command] = []
    for command in commands:
        result.extend(command.guesses if isinstance(command, c.Suggest) else [command])
    return result


def changes_the_cart(command: c.Command) -> bool:
    """A suggestion to change it counts too."""
    if isinstance(command, c.Suggest):
        return any(map(changes_the_cart, command.guesses))
    return isinstance(command, c.Add | c.Change | c.Remove)

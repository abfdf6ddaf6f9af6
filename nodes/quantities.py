"""Offers the allowed quantities nearest to one that was refused, and reads the answer."""

import re

from shopper.domain import commands as c
from shopper.domain.consent import is_yes
from shopper.domain.orders import Line
from shopper.domain.words import NUMBERS, listed, tokens
from shopper.nodes.state import PendingInput
from shopper.nodes.turn import Turn

TAKE_IT_OUT = "Take it out"

_AROUND_A_NUMBER = frozenset(tokens("make it them then just please go with do lets ill take is of instead"))


def ask_how_many(turn: Turn, pending: c.Add | c.Change, line: Line, offered: list[int]) -> None:
    """`pending.quantity` and each of `offered` are totals for the line. 0 takes it out."""
    if not offered:
        return
    withdraw_question(turn, line)
    choices: dict[str, list[c.Command]] = {str(n) if n else TAKE_IT_OUT: [pending.replace(quantity=n)] for n in offered}
    amounts = listed([f"{n:,} for {line.price * n}" for n in offered if n], "or")
    ways = [f"make it {amounts}"] if amounts else []
    if 0 in offered:
        ways.append("take it out")
    if turn.ask("clarify", f"Shall I {', or '.join(ways)}?", choices | {"No": [c.No()]}, pending=pending):
        turn.state.pending_input.asks_how_many = True
        if len(choices) == 1:
            turn.state.pending_input.offers["Yes"] = next(iter(choices.values()))


def withdraw_question(turn: Turn, line: Line) -> None:
    """Drops the "how many?" question about this line, once a later command of the same turn has set its quantity."""
    waiting, draft = turn.state.pending_input, turn.state.this_turn.draft
    asked = waiting.pending if waiting.asks_how_many else None
    if isinstance(asked, c.Add | c.Change) and (asked.ref.key, asked.values) == (line.key, line.options):
        draft.buttons = [label for label in draft.buttons if label not in waiting.offers]
        draft.closing = ""
        turn.state.pending_input = PendingInput()
        turn.then(*waiting.held)


def quantity_answer(turn: Turn) -> list[c.Command] | None:
    """Reads one number, or a yes to the only offer. Any other word must be one of agreement."""
    before = turn.state.this_turn.answering
    if not before.asks_how_many or not before.pending or re.search(r"[?+\-$€£%]", turn.text):
        return None
    numbers, words = _numbers_and_words(turn.text)
    if not _only_agree(words):
        return None
    if not numbers:
        return before.offers.get("Yes") if words and before.model_wrote != "question" else None
    return [before.pending.replace(quantity=numbers[0])] if len(numbers) == 1 and numbers[0] else None


def _numbers_and_words(text: str) -> tuple[list[int], list[str]]:
    """Filler such as "make it" is left out."""
    numbers, words = [], []
    for word in tokens(text):
        if word.isdecimal():
            numbers.append(int(word))
        elif word in NUMBERS:
            numbers.append(NUMBERS.index(word))
        elif word not in _AROUND_A_NUMBER:
            words.append(word)
    return numbers, words


def _only_agree(words: list[str]) -> bool:
    return is_yes(" ".join(words), None) or all(word == "fine" or is_yes(word, None) for word in words)


def with_quantity(turn: Turn, pending: c.Command, answer: c.Command) -> c.Command | None:
    """The refused command with the total that the answer gives. "add 6" beside a line in the cart gives none."""
    if not isinstance(pending, c.Add | c.Change) or not isinstance(answer, c.Add | c.Change):
        return None
    if answer == pending.replace(quantity=answer.quantity):
        return answer
    is_held = any(line.key == pending.ref.key for line in turn.state.cart)
    quantity = int(answer.number) if answer.number.isdecimal() and not pending.values else answer.quantity
    is_only_a_number = answer == type(answer)(quantity=answer.quantity, number=answer.number)
    if not quantity or not is_only_a_number or (isinstance(answer, c.Add) and is_held):
        return None
    return pending.replace(quantity=quantity)

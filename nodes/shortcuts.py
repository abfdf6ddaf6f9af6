"""Reads the messages that need no interpreter or model: buttons, positions, a yes or a no."""

import re

from pydantic import TypeAdapter

from shopper.domain import commands as c
from shopper.domain.consent import Gate, is_no, is_yes, read_answer
from shopper.domain.options import letter_size
from shopper.domain.positions import MAX_POSITION, at_places, lone_position
from shopper.domain.products import Key
from shopper.domain.render.markdown import plain, quoted, shortened
from shopper.domain.replies import MAX_MESSAGE_LENGTH
from shopper.domain.words import tokens
from shopper.nodes.open_question import resumed_by_controls
from shopper.nodes.quantities import quantity_answer
from shopper.nodes.turn import Turn

VIA = "shopper_via"  # in a message's additional_kwargs: "click" or "search"
COMMANDS = "shopper_commands"  # likewise: what a control on the web page stands for
PICKED = "shopper_picked"  # likewise: the options that the shopper has picked on cards, and not yet added

_PICKS_PRODUCTS = re.compile(r"(?i)\b(?:take|have|want|me|both|all|everything|lot|this|that|these|those|em|purchase)\b")


def given_commands(turn: Turn) -> list[c.Command]:
    given = turn.message.additional_kwargs.get(COMMANDS) if turn.message else None
    if not given:
        return []
    return resumed_by_controls(TypeAdapter(list[c.Command]).validate_python(given), turn.state.this_turn.answering)


def picked_options(turn: Turn, product: Key) -> dict[str, str]:
    given = turn.message.additional_kwargs.get(PICKED, []) if turn.message else []
    return next((ref.options or {} for ref in map(c.Ref.model_validate, given) if ref.key == product), {})


def was_clicked(turn: Turn) -> bool:
    return bool(turn.message and turn.message.additional_kwargs.get(VIA) == "click")


def shortcut_commands(turn: Turn) -> list[c.Command] | None:
    text, before = turn.text, turn.state.this_turn.answering
    via = turn.message.additional_kwargs.get(VIA) if turn.message else None
    if not text:
        return [c.Refuse(cause="I got no words. Tell me what you are looking for.")]
    if len(text) > MAX_MESSAGE_LENGTH:
        return [c.Refuse(cause=f"That message is too long for me. Please keep to {MAX_MESSAGE_LENGTH:,} characters.")]
    if via == "search":
        return [c.Search(query=turn.services.builtin.query_in(text))]
    if before.gate and (answer := _answer_to_approval(turn, before.gate)):
        return answer
    if chosen := _pressed_button(turn, clicked=via == "click"):
        return chosen
    if via == "click":
        labels = plain(", ".join(before.offers)) or "none"
        return [c.Refuse(cause=f"There is no button {quoted(shortened(text, 60))} here. The buttons are: {labels}.")]
    return quantity_answer(turn) or _short_answer(turn)


def _short_answer(turn: Turn) -> list[c.Command] | None:
    text, before = turn.text, turn.state.this_turn.answering
    if before.model_wrote == "question" and read_answer(text, None):
        return None
    if is_yes(text, None) and "Yes" in before.offers and not before.gate:
        return before.offers["Yes"]
    if before.model_wrote and not before.question:  # a yes, a no or a number answers the model
        return _at_position(turn) if before.model_wrote == "statement" else None
    if is_no(text, None) and not (turn.state.just_removed and "keep" in tokens(text)):
        return before.offers.get("No") or [c.No()]
    return _unprompted_yes(turn) or _at_position(turn)


def _answer_to_approval(turn: Turn, gate: Gate) -> list[c.Command] | None:
    """A doubtful answer gets the question again. This grants nothing: the node that needs the yes checks it itself."""
    verdict, pending = read_answer(turn.text, gate), turn.state.this_turn.answering.pending
    if verdict is None:
        return None
    if verdict == "no":
        return [c.No()]
    if pending:
        return [pending]
    return [c.Yes()] if turn.says_yes_to(gate) else [c.Chat(about="agree")]


def _pressed_button(turn: Turn, clicked: bool) -> list[c.Command] | None:
    """The commands of the button or choice that the message names."""
    before = turn.state.this_turn.answering
    choices = before.question.choices if before.question else []
    # A typed "2" is the second product, even where some product's id is 2.
    labels = [label for label in before.offers if clicked or label in choices or not _is_a_position(label)]
    label = _same_label(turn.text, labels) or _same_size(turn.text, choices)
    return before.offers[label] if label else None


def _is_a_position(label: str) -> bool:
    return label.isdigit() and int(label) <= MAX_POSITION


def _same_label(text: str, labels: list[str]) -> str | None:
    if text in labels:
        return text
    return next((label for label in labels if label.lower() == text.lower().rstrip(".!")), None)


def _same_size(text: str, labels: list[str]) -> str | None:
    size = letter_size(text)
    return next((label for label in labels if letter_size(label) == size), None) if size else None


def _unprompted_yes(turn: Turn) -> list[c.Command] | None:
    """A yes with no quote to agree to, or one such as "place the order" that asks for a quote."""
    words, state = set(tokens(turn.text)), turn.state
    if not is_yes(turn.text) or _PICKS_PRODUCTS.search(turn.text):
        return None
    if (
        state.phase in ("email", "profiling")
        or state.in_view == "orders"
        or (state.this_turn.answering.pending and is_yes(turn.text, None))
    ):
        return [c.Yes()]
    if words & {"buy", "order"} and words & {"it", "them"}:
        return [c.Add(buying=True), c.Checkout()]
    if state.cart and (state.phase == "confirm" or words & {"order", "proceed"}):
        return [c.Checkout()]
    return [c.Yes()]


def _at_position(turn: Turn) -> list[c.Command] | None:
    """A position never answers a question that needs a yes."""
    before, position = turn.state.this_turn.answering, lone_position(turn.text)
    if position is None or before.gate in ("cancel", "readdress") or isinstance(before.pending, c.Remember):
        return None
    if before.gate:
        return [c.Chat(about="agree")]
    choices = before.question.choices if before.question and not before.brands else []
    numbers_are_values = turn.text.isdigit() and any(label[0].isdigit() for label in choices)
    if not numbers_are_values and "No" not in choices and (chosen := at_places(choices, [position])):
        return before.offers[chosen[0]]
    return [c.Show(ref=c.Ref(positions=(position,)))] if turn.state.shown and not choices else None

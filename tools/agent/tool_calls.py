"""Commands as a model's tools: their schemas, and the command that a call stands for."""

import inspect
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from functools import cache
from types import UnionType
from typing import Any, Literal, Protocol, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from shopper.domain import commands as c
from shopper.domain.base import Argument
from shopper.domain.memory import Preference
from shopper.domain.options import letter_size, names_a_color, size_number
from shopper.domain.queries import OptionChoice, Query
from shopper.tools.agent.own_claims import claims_action, holds_link, in_digits
from shopper.tools.agent.vocabulary import pattern

Json = dict[str, Any]

DONE = "done"  # an argument by which the model says that the turn needs no further call
MAX_TEXT_LENGTH, MAX_ITEMS, MAX_NUMBER = 120, 8, 10**9
MAX_PREFERENCE_WORDS, MAX_QUESTION_LENGTH = 3, 300
PROFILING = (c.AnswerProfile, c.Skip)
SHOPPING = tuple(one for one in c.ALL_COMMANDS if one.tool and one not in PROFILING)

_SCALARS = {str: "string", bool: "boolean", int: "integer", Decimal: "number", c.Ref: "string"}
_LISTS_OF_TEXT = (OptionChoice, c.OrderRef)
_OPTION_NAME = re.compile(r"(?i)^(?:size|colou?r) ")
_PLAIN_WORDS = re.compile(r"""[\w .,'’"/&+%()#×–-]*""")


class BadCallError(Exception):
    """The message tells the model what to fix. It never repeats the model's own text."""


class HandleResolver(Protocol):
    def ref(self, handle: str) -> c.Ref: ...

    def order_ref(self, handles: list[str]) -> c.OrderRef: ...


@cache
def schema_of(command: type[c.BaseCommand]) -> Json:
    """Flat, and in the part of JSON Schema that every provider takes."""
    properties, required = {}, []
    for argument, annotation in _arguments(command):
        described = {"description": argument.description} if argument.description else {}
        properties[argument.name] = _json_type(annotation) | described
        if argument.required:
            required.append(argument.name)
    if not command.only_reads and not command.model_construct().asks_for_a_yes:
        properties[DONE] = {"type": "boolean"}
    parameters: Json = {"type": "object", "properties": properties}
    if required:
        parameters["required"] = required
    description = inspect.cleandoc(command.__doc__ or "").partition("\n\n")[0]
    return {
        "type": "function",
        "function": {"name": command.tool, "description": description, "parameters": parameters},
    }


def command_for(command: type[c.BaseCommand], arguments: Mapping[str, Any], handles: HandleResolver) -> Any:
    """Raises BadCallError. An argument that the tool does not have is ignored, so no other field can be set."""
    given = {name: value for name, value in arguments.items() if value not in (None, "", [])}
    if missing := [one.name for one, _ in _arguments(command) if one.required and one.name not in given]:
        raise BadCallError(f"{missing[0]} is required.")
    if command is c.AskPolicy:  # it is never said back, so it may be a question
        return c.AskPolicy(question=str(given["question"])[:MAX_QUESTION_LENGTH])
    try:
        return _filled(command, given, handles)
    except ValidationError as error:
        raise BadCallError(f"{error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}.") from error


def _marked_fields(model: type[BaseModel]) -> Iterator[tuple[str, Argument, Any]]:
    for name, field in model.model_fields.items():
        for mark in (mark for mark in field.metadata if isinstance(mark, Argument)):
            yield name, replace(mark, name=mark.name or name), field.annotation


def _arguments(model: type[BaseModel]) -> Iterator[tuple[Argument, Any]]:
    for _, argument, annotation in _marked_fields(model):
        if inner := _nested(annotation):
            yield from _arguments(inner)
        else:
            yield argument, annotation


def _nested(annotation: Any) -> type[BaseModel] | None:
    """A query's or a preference's fields stand among the command's own."""
    return next((model for model in (Query, Preference) if model in (annotation, *get_args(annotation))), None)


def _without_none(annotation: Any) -> Any:
    if get_origin(annotation) not in (Union, UnionType):
        return annotation
    members = [member for member in get_args(annotation) if member is not type(None)]
    return members[0] if len(members) == 1 else Literal[tuple(x for member in members for x in get_args(member))]


def _json_type(annotation: Any) -> Json:
    annotation = _without_none(annotation)
    if annotation in _LISTS_OF_TEXT:
        return {"type": "array", "items": {"type": "string"}}
    if get_origin(annotation) is tuple:
        return {"type": "array", "items": _json_type(get_args(annotation)[0])}
    if get_origin(annotation) is Literal:
        return {"type": "string", "enum": list(get_args(annotation))}
    return {"type": _SCALARS[annotation]}


def _filled(model: type[BaseModel], given: Json, handles: HandleResolver) -> Any:
    values = {}
    for name, argument, annotation in _marked_fields(model):
        if inner := _nested(annotation):
            part = _filled(inner, given, handles)
            values[name] = (_checked_preference(part),) if inner is Preference else part
        elif argument.name in given:
            values[name] = _value(argument.name, _without_none(annotation), given[argument.name], handles)
    return model(**values)


def _value(name: str, annotation: Any, value: Any, handles: HandleResolver) -> Any:
    if annotation is OptionChoice:
        return _option_choice([_text(name, one) for one in _items(name, value)])
    if annotation is c.OrderRef:
        return handles.order_ref([_text(name, one) for one in _items(name, value)])
    if get_origin(annotation) is tuple:
        return tuple(_value(name, get_args(annotation)[0], one, handles) for one in _items(name, value))
    if annotation is c.Ref:
        return handles.ref(_text(name, str(value).strip("[] ")).lower())
    if annotation in (int, Decimal):
        return _number(name, value)
    return _text(name, value) if annotation is str else value


def _items(name: str, value: Any) -> list[Any]:
    """Small models give a list as one string, or options by their names."""
    if isinstance(value, dict):
        value = list(value.values())
    items = value if isinstance(value, list) else [part.strip() for part in str(value).split(",")]
    if len(items) > MAX_ITEMS:
        raise BadCallError(f"{name} takes up to {MAX_ITEMS} items.")
    return items


def _text(name: str, value: Any) -> str:
    """Code may say these words back, so they can hold no price, link, claim or question."""
    text = " ".join(str(value).split())
    if len(text) > MAX_TEXT_LENGTH or not _PLAIN_WORDS.fullmatch(text) or _says_more_than_a_name(text):
        raise BadCallError(f"{name} takes a few plain words, with no price or link.")
    return text


def _says_more_than_a_name(text: str) -> bool:
    digits = in_digits(text, "en")
    has_a_price = bool(re.search(r"\d", digits) and pattern("money").search(digits))
    return has_a_price or holds_link(text) or claims_action(text, is_question=False)


def _number(name: str, value: Any) -> Decimal:
    if not re.fullmatch(r"\d{1,10}(?:\.\d{1,20})?", str(value)) or Decimal(str(value)) > MAX_NUMBER:
        raise BadCallError(f"{name} takes a number from 0 up.")
    return Decimal(str(value))


def _option_choice(values: list[str]) -> OptionChoice:
    if any(len(value.split()) > MAX_ITEMS for value in values):
        raise BadCallError("options takes the values as the product lists them.")
    values = [_OPTION_NAME.sub("", part) for value in values for part in value.split(", ")]
    sizes = tuple(value for value in values if letter_size(value) or size_number(value) is not None)
    colors = tuple(value for value in values if value not in sizes and names_a_color(value))
    return OptionChoice(words=" ".join(x for x in values if x not in sizes + colors), sizes=sizes, colors=colors)


def _checked_preference(preference: Preference) -> Preference:
    if preference.topic == "budget":
        _number("A budget's value", preference.value)
    if any(len(text.split()) > MAX_PREFERENCE_WORDS for text in (preference.value, preference.kind)):
        raise BadCallError(f"value and kind take up to {MAX_PREFERENCE_WORDS} words.")
    return preference

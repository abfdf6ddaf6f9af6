"""A file of conversations: what the shopper says, and what must then be true."""

import re
from decimal import Decimal
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from shopper.domain.errors import ShopperError
from shopper.domain.orders import OrderStatus
from shopper.domain.replies import Phase, QuestionKind
from shopper.tools.text_files import decode_text
from shopper.tools.text_yaml import TextLoader

ACTIONS = {"say", "type", "choose", "restart", "thread", "become", "then_yes"}


def _pattern(text: object) -> re.Pattern[str]:
    if not isinstance(text, str) or not text:
        raise ValueError("give a regular expression as text; one that starts with [ needs quotes")
    try:
        return re.compile(text, re.IGNORECASE)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from error


Pattern = Annotated[re.Pattern[str], BeforeValidator(_pattern)]
Text = Annotated[str, Field(min_length=1)]
Positive = Annotated[int, Field(ge=1)]
Lines = list[tuple[Text, list[str], Positive]]


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _has_known_keys(cls, given: object) -> object:
        if not isinstance(given, dict):
            raise ValueError(f"expected keys, of: {', '.join(cls.model_fields)}")
        for key in given.keys() - cls.model_fields.keys():
            near = get_close_matches(key.lower(), cls.model_fields, 1)
            hint = f'Did you mean "{near[0]}"?' if near else f"The keys are: {', '.join(cls.model_fields)}."
            quotes = "" if given[key] else " Text with a comma in it needs quotes."
            raise ValueError(f'there is no key "{key}". {hint}{quotes}')
        return given


class Step(_Strict):
    """docs/measurements.md explains the keys."""

    say: Text | None = None
    type: Text | None = None
    choose: Positive | None = None
    restart: bool = False
    thread: Text | None = None
    become: Text | None = None
    then_yes: bool = False

    phase: Phase | None = None
    asks: QuestionKind | None = None
    says: Pattern | None = None
    silent: Pattern | None = None
    shows: Literal["some", "none"] | None = None
    each: Pattern | None = None
    first: Pattern | None = None
    never: Pattern | None = None
    option: Pattern | None = None
    under: Decimal | None = None
    together: Decimal | None = None
    over: Decimal | None = None
    lowest: Text | None = None
    highest: Text | None = None
    discounted: bool | None = None
    same: Annotated[list[Positive], Field(min_length=1)] | None = None
    fresh: bool | None = None
    fresh_some: bool | None = None
    cheaper: bool | None = None
    covers: Annotated[list[Pattern], Field(min_length=1)] | None = None
    cart: Lines | None = None
    cart_or_asks: Lines | None = None
    orders: Annotated[int, Field(ge=0)] | None = None
    statuses: list[OrderStatus] | None = None
    quote_to: Pattern | None = None
    order_to: Pattern | None = None
    address: Pattern | None = None
    email: str | None = None
    persona: Text | None = None

    @model_validator(mode="after")
    def _has_one_input(self) -> Self:
        if [self.say, self.type, self.choose].count(None) != 2:
            raise ValueError('a step needs either "say" or "choose", or else "type"')
        return self

    @property
    def assertions(self) -> dict[str, Any]:
        return {key: wanted for key, wanted in self if key not in ACTIONS and wanted is not None}


class Script(_Strict):
    catalog: Text | None = None
    reviews: Text | None = None
    currency: Text | None = None
    columns: dict[str, str] = {}
    conversations: Annotated[dict[str, list[Step]], Field(min_length=1)]

    @model_validator(mode="after")
    def _is_meaningful(self) -> Self:
        if not self.catalog and (self.reviews or self.currency or self.columns):
            raise ValueError('"reviews", "currency" and "columns" need a "catalog"')
        for name, steps in self.conversations.items():
            if not any(step.assertions for step in steps):
                raise ValueError(f'"{name}" asserts nothing, so any agent would pass it')
        return self


def read_script(path: Path) -> Script:
    try:
        return Script.model_validate(yaml.load(str(decode_text(path.read_bytes())), TextLoader))
    except OSError as error:
        raise ShopperError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    except UnicodeError as error:
        raise ShopperError(f"{path.name} is not text. Save it as YAML in UTF-8.") from error
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise ShopperError(f"{path.name}{line}: {error.problem}") from error
    except yaml.YAMLError as error:
        raise ShopperError(f"{path.name} is not YAML: {error}") from error
    except ValidationError as error:
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ")
        raise ShopperError(f"{', '.join([path.name, *_error_location(problem['loc'])])}: {cause}") from error


def _error_location(location: tuple[int | str, ...]) -> list[str]:
    match location:
        case ("conversations", name, int(step), *keys):
            return [f'"{name}"', f"step {step + 1}", *map(str, keys[:1])]
        case ("conversations", name):
            return [f'"{name}"']
    return list(map(str, location))

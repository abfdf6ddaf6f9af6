"""All that a policy can do. Each class is also a tool, and its docstring is what a model reads of it."""

import datetime
from collections.abc import Generator
from typing import Literal, TypeAlias, TypeVar

from pydantic import ConfigDict, Field

from shopper.domain.base import Frozen

T = TypeVar("T")


class Action(Frozen):
    model_config = ConfigDict(extra="forbid")

    thought: str = Field(default="", description="Why, in one sentence.")

    def __str__(self) -> str:
        details = self.model_dump(mode="json", exclude={"thought"}, exclude_defaults=True)
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in details.items())})"


class OnControl(Action):
    element: int = Field(ge=0, description="Its number in the latest observation.")


class Navigate(Action):
    """Open an address on one of the sites that you were given."""

    url: str = Field(max_length=4000)


class Click(OnControl):
    """Click an element."""


class Type(OnControl):
    """Replace the text of a field, and press Enter if `enter` is true."""

    text: str = Field(max_length=1000)
    enter: bool = False


class Choose(OnControl):
    """Choose an option of a dropdown, native or custom, by its text."""

    option: str


class Entry(Frozen):
    element: int = Field(ge=0)
    value: str = Field(
        max_length=1000, description='A field\'s text, a dropdown\'s option, or "on" or "off" for a tick.'
    )


class FillForm(Action):
    """Fill in several fields, dropdowns and ticks in one step, in the order given. It submits nothing."""

    entries: list[Entry]


class PickDate(OnControl):
    """Put a date in a date field, or pick it in the calendar that the element opens."""

    date: datetime.date


class Scroll(Action):
    """Scroll the window, or the area that holds an element."""

    direction: Literal["up", "down", "end"]
    element: int | None = Field(default=None, ge=0)


class Wait(Action):
    """Wait for the page to load or change."""

    seconds: float = Field(default=2, gt=0, le=10)


class GoBack(Action):
    """Go to the previous page."""


class GoToSearchEngine(Action):
    """Open the search engine's page."""


class SearchWeb(Action):
    """Search the web for product pages, which you may then open."""

    query: str = Field(max_length=400)


class AskVision(Action):
    """Ask a model that can see a question about the screenshot."""

    question: str


class LogStep(Action):
    """Write a note in the run's report."""

    note: str


class VerifyCompletion(Action):
    """Have code check the task against the pages seen and the shop's basket."""


class Answer(Action):
    """End the task, and tell the shopper what they asked."""

    text: str = ""
    products: list[int] = Field(default=[], description="The numbers of the products that are the answer, best first.")
    done: bool = Field(default=True, description="False if the task could not be done.")


class InvalidReply(Action):
    """Not a tool: a model's invalid reply or rejected answer. It costs a step, and the model is told why."""

    problem: str


class Outcome(Frozen):
    """What an action did, as read back from the page."""

    ok: bool
    note: str
    covered: bool = False  # something floats over the element


def worked(note: str) -> Outcome:
    return Outcome(ok=True, note=note)


def failed(note: str) -> Outcome:
    return Outcome(ok=False, note=note)


# A policy, or a part of one: it yields actions, is sent the outcome of each, and returns what it found.
Script: TypeAlias = Generator[Action, Outcome, T]

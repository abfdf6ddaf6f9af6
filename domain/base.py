from dataclasses import dataclass
from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    def replace(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


@dataclass(frozen=True)
class Argument:
    """Marks a field that a model may fill, under that name. Every other field is set by code alone."""

    description: str = ""
    name: str = ""
    required: bool = False

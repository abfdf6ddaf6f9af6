from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


def argument(description: str = "", name: str | None = None, required: bool = False) -> Any:
    """Marks a field that a model may fill, under that name. Every other field is set by code alone."""
    return Field(title=name, description=description, json_schema_extra={"required": required})

"""All that a model can say. No form has a field for a title, a product's price, a link, a total or a yes."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from shopper.domain.queries import Sort

Action = Literal[
    "search", "need", "refine", "lift", "browse", "more", "previous", "back", "cheaper", "dearer", "similar",
    "show", "description", "features", "reviews", "ask_price", "ask_stock", "ask_options", "ask_fact",
    "compare", "advise", "save", "reject",
    "add", "buy", "change", "one_more", "one_less", "remove", "empty_cart", "cart", "checkout", "hold",
    "orders", "cancel_order", "remember", "forget", "forget_all", "recall", "saved", "retake", "persona", "new_contact",
    "greet", "thanks", "bye", "help", "policy", "how_to_buy", "off_topic", "unclear",
]  # fmt: skip
Few = Annotated[list[str], Field(max_length=4)]


class Form(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @classmethod
    def response_format(cls, strict: bool) -> dict[str, Any]:
        """OpenAI's strict mode requires every field. Leaving out the empty ones makes an answer far shorter."""
        schema = cls.model_json_schema()
        for part in [schema, *schema.get("$defs", {}).values()]:
            part["required"] = list(part["properties"]) if strict else part["required"]
            for field in part["properties"].values():
                field.pop("default", None)
                del field["title"]
        return {"type": "json_schema", "json_schema": {"name": cls.__name__, "strict": strict, "schema": schema}}


class Step(Form):
    action: Action
    thing: str = ""
    positions: Annotated[list[int], Field(max_length=6)] = []
    quantity: int | None = None
    budget_min: float | None = None
    budget_max: float | None = None
    sizes: Few = []
    colors: Few = []
    brands: Few = []
    avoid: Few = []
    sort: Sort | None = None


class Reading(Form):
    steps: Annotated[list[Step], Field(max_length=4)]


class ProfileReading(Form):
    action: Literal["answer", "skip", "skip_all", "shop", "unclear"]
    choice: int | None = None


class Wording(Form):
    opening: str

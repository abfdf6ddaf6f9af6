"""What the HTTP API takes and gives."""

from datetime import datetime
from typing import Self

from pydantic import Base64Bytes, Field, model_validator

from shopper.app.web.actions import Action, CartItem
from shopper.app.web.strict import StrictModel
from shopper.domain.base import Frozen
from shopper.domain.orders import Line
from shopper.domain.replies import Reply
from shopper.tools.storage.pages import StoredPage

MAX_PICKED = 20


class MessageRequest(StrictModel):
    """One of: text, a photo with or without text, a button, or an action."""

    text: str = ""
    photo: Base64Bytes | None = Field(default=None, description="A picture to search by, in base64.")
    button: str = Field(default="", description="One of the last reply's `buttons`.")
    action: Action | None = None
    picked: list[CartItem] = Field(
        default=[], max_length=MAX_PICKED, description="Options chosen on the screen, for a typed add to take."
    )
    seen: str | None = Field(
        default=None,
        max_length=100,
        description="The id of the turn that this answers. A button or a yes is refused if another has come since.",
    )

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(map(bool, [self.text.strip() or self.photo, self.button.strip(), self.action])) != 1:
            raise ValueError("send one of text (or a photo), button and action")
        return self


class TurnResponse(Frozen):
    id: str
    thread: str
    shown_at: datetime
    said: str
    reply: Reply
    html: str = Field(description="The turn as the page draws it. The markup may change in any release.")

    @classmethod
    def of(cls, page: StoredPage) -> "TurnResponse":
        return cls(**dict(page))


class NewTurn(TurnResponse):
    follows: str | None = Field(description="The id of the turn before it, if that one is still kept.")


class Thread(Frozen):
    turns: list[TurnResponse]
    cart: list[Line]


class Problem(Frozen):
    detail: str
    field: str | None = Field(default=None, description="With a 422, the part of the request that is wrong.")
    reason: str | None = Field(default=None, description="With a 422, what is wrong with it, for a programmer.")

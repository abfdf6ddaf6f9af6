"""What the personalization agent and the web agent are asked, and what they answer. Both ends use these types."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from shopper.domain.base import Frozen
from shopper.domain.memory import Event, Preference, Profile, Status
from shopper.domain.products import Listing, Product
from shopper.domain.queries import Findings, Query

RPC_PATH = "/a2a"
JSON = "application/json"


class Call(Frozen):
    model_config = ConfigDict(extra="forbid")


class ForShopper(Call):
    user: str | None = Field(default=None, min_length=1)  # the service names one; a shopper's token is its own


class Details(Call):
    """Columns of a profile. Only those that were set are written."""

    status: Status = Status.NEW
    email: str | None = None
    address: str | None = None
    persona: str | None = None
    answers: dict[str, str | None] = {}


class GetPreferences(ForShopper):
    skill: Literal["get_preferences"]
    itemized: bool = False


class SavePreferences(ForShopper):
    skill: Literal["save_preferences"]
    preferences: list[Preference] = []
    events: list[Event] = []
    details: Details | None = None


class ForgetPreferences(ForShopper):
    skill: Literal["forget_preferences"]
    items: list[Preference | Event] = []
    everything: bool = False


class SetPersonaCall(ForShopper):
    skill: Literal["set_persona"]
    persona: str


class Remembered(Frozen):
    profile: Profile
    items: list[Preference | Event] = []  # all that is known, if that was asked for, or what was just forgotten


class SearchCall(Call):
    skill: Literal["search"]
    keywords: str = ""
    limit: int = 10
    query: Query | None = None
    unranked: bool = False  # every match with its listing, for the orchestrator to rank for its shopper


class ClickCall(Call):
    skill: Literal["click"]
    shop: str
    id: str


class SearchResult(Frozen):
    catalogs: list[str] = []  # the imports that the answer came from
    products: list[Product] = []
    findings: Findings = Findings()
    listing: Listing | None = None


PersonalizationCall = Annotated[
    GetPreferences | SavePreferences | ForgetPreferences | SetPersonaCall, Field(discriminator="skill")
]
WebCall = Annotated[SearchCall | ClickCall, Field(discriminator="skill")]

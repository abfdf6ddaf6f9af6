"""The state of a turn that a model leads. It holds none of the model's prose until that has passed the screen."""

from decimal import Decimal
from typing import Literal

from langchain_core.messages import BaseMessage
from pydantic import BaseModel, Field

from shopper.domain.commands import Command, Ref, UseSkill
from shopper.domain.filters import Filter
from shopper.domain.languages import Language
from shopper.domain.memory import Preference
from shopper.domain.orders import Line
from shopper.domain.products import Key, Product
from shopper.domain.queries import Query
from shopper.domain.replies import Phase
from shopper.tools.agent.answer_text import Sentence
from shopper.tools.agent.policy_claims import PolicySource


class ModelMessages:
    """This turn's raw messages. It is never checkpointed, and shows nothing in a stream."""

    def __init__(self, messages: list[BaseMessage]) -> None:
        self.messages = messages

    def __repr__(self) -> str:
        return "ModelMessages()"


class ToolCall(BaseModel):
    tool: str
    place: int  # its index among the calls of one model response
    commands: list[Command] = []
    done: bool = False
    result: str = ""

    @property
    def only_reads(self) -> bool:
        return bool(self.commands) and self.commands[0].only_reads


class ModelSearch(BaseModel):
    query: Query  # as run
    products: list[Product]
    total: int
    remarks: list[str] = []  # for the shopper, if these products are shown
    narrowed: str = ""  # to what, by limits that the shopper did not give
    is_next_page: bool = False
    limits: list[Filter] = []
    narrowings: list[Filter] = []


class AgentState(BaseModel):
    """A turn that the model leads."""

    message: str  # with contact details masked
    photo: str = ""
    role: Literal["profiling", "shopping"] = "shopping"
    phase: Phase = "inquiry"  # when it began
    deadline: float = 0
    model_calls: int = 0
    queue: list[ToolCall] = []
    serving: ToolCall | None = None
    said_before: int = 0  # how many paragraphs the reply had when that call began
    cart_before: list[Line] = []
    served: list[ToolCall] = []
    batch: int = 0  # where the latest answer's calls begin in `served`
    refused: bool = False  # one of the latest calls was refused
    searches: list[ModelSearch] = []
    opened: list[str] = []
    compared: list[str] = []
    policy_questions: list[str] = []
    sources: dict[str, PolicySource] = {}  # the passages of policies and skills, by handle: s1, s2, ...
    lines: list[Ref] = []  # the cart lines behind the handles c1, c2, ...
    sentences: list[str] = []  # those that passed the screen, with references unexpanded
    paragraphs: list[int] = []  # the indexes of the reply's paragraphs that hold them
    sent_back: bool = False
    finished: bool = False

    def handle_of(self, source: PolicySource) -> str:
        """The handle by which an answer cites the passage. A new passage gets the next one."""
        handle = next(
            (handle for handle, known in self.sources.items() if known == source), f"s{len(self.sources) + 1}"
        )
        self.sources[handle] = source
        return handle

    @property
    def acted(self) -> bool:
        return any(call.commands and not call.only_reads for call in self.served)

    @property
    def used_a_skill(self) -> bool:
        return any(isinstance(command, UseSkill) for call in self.served for command in call.commands)

    @property
    def asked_a_question(self) -> bool:
        return any(Sentence(text).is_question for text in self.sentences)


class PastTurn(BaseModel):
    shopper: str
    shop: str = ""
    model: str = ""
    photo: str = ""


class Transcript(BaseModel):
    """The conversation as a model is told it, with no contact details."""

    turns: list[PastTurn] = []
    handles: dict[str, Key] = {}
    last_handle: int = 0
    language: Language = "en"
    # The limits that the shopper stated outright. Its `words` are those of the searches that they applied to.
    limits: Query = Field(default_factory=Query)
    budget: Decimal | None = None  # the latest one, which the total of a set is compared with
    forgotten: list[Preference] = []  # the turns may still speak of these, but they limit no search

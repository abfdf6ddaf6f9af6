"""The shape of personas.yaml, and how answers pick a persona."""

from collections import Counter
from typing import Literal, Self

from pydantic import ConfigDict, Field, model_validator

from shopper.domain.base import Frozen

Signal = Literal["discount", "low_price", "high_price", "rating", "popularity", "detail", "warranty", "ethics", "brand"]
Column = Literal[
    "old_price", "saving", "brand", "rating", "features", "material", "warranty", "certifications", "options"
]
Layout = Literal["pick", "list", "comparison"]


class PersonaModel(Frozen):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Tone(PersonaModel):
    voice: str
    depth: str = "a sentence or two on each product"
    opening: str
    closing: str


class Persona(PersonaModel):
    name: str
    description: str
    also_called: list[str] = []
    weights: dict[Signal, float]
    layout: Layout
    count: int = Field(default=5, ge=3, le=20)
    columns: list[Column] = []
    asks_for_brands: bool = False
    angle: str = Field(default="", max_length=100)
    tone: Tone

    @property
    def page_size(self) -> int:
        return 1 if self.layout == "pick" else self.count


class ProfileAnswer(PersonaModel):
    label: str
    scores: dict[str, float]
    examples: list[str] = []
    opposite: str | None = None  # the label of the answer that a denial of this one amounts to


class ProfileQuestion(PersonaModel):
    ask: str
    answers: list[ProfileAnswer] = Field(min_length=2)


class Personas(PersonaModel):
    default: Persona
    personas: dict[str, Persona] = Field(min_length=1)
    questions: dict[str, ProfileQuestion] = Field(min_length=1)
    ethical_words: list[str] = []

    @model_validator(mode="after")
    def _scores_name_personas(self) -> Self:
        for key, question in self.questions.items():
            for place, answer in enumerate(question.answers):
                for name in answer.scores.keys() - self.personas.keys():
                    raise ValueError(f"questions.{key}.answers.{place}.scores.{name}: there is no such persona")
                if answer.opposite not in (None, *(other.label for other in question.answers)):
                    raise ValueError(f"questions.{key}.answers.{place}.opposite: no answer has that label")
        return self

    def get(self, key: str | None) -> Persona:
        return self.personas.get(key or "", self.default)

    def key_of(self, name: str) -> str | None:
        """The persona that goes by this key or name."""
        wanted = name.lower().replace("_", " ")
        for key, persona in self.personas.items():
            if name == key or wanted in (persona.name.lower(), *persona.also_called):
                return key
        return None

    def next_question(self, answers: dict[str, str | None]) -> str | None:
        return next((key for key in self.questions if key not in answers), None)

    def best_for(self, answers: dict[str, str | None]) -> str | None:
        """A tie goes to the persona that the file lists first. With no answers there is no persona."""
        scores: Counter[str] = Counter()
        for key, question in self.questions.items():
            for answer in question.answers:
                if answer.label == answers.get(key):
                    scores.update(answer.scores)
        return max(self.personas, key=lambda key: scores[key]) if scores else None

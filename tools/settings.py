from datetime import timedelta
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

import platformdirs
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from shopper.domain.errors import SettingsError

LOCAL_USER, DEFAULT_SHOP = "local", "shop"
VISITOR_DAYS = 90

ReasoningEffort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
REASONING_EFFORTS: tuple[ReasoningEffort, ...] = get_args(ReasoningEffort)  # lowest first


def packaged(name: str) -> Path:
    return Path(str(files("shopper"))) / name


class Settings(BaseSettings):
    """Each field is read from the environment variable SHOPPER_ + its name, unless it names its own."""

    model_config = SettingsConfigDict(env_prefix="SHOPPER_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: platformdirs.user_data_path("personal-shopper"))
    database_url: SecretStr | None = None  # PostgreSQL, in place of the SQLite files in the home folder
    cache: Path = Field(default_factory=lambda: platformdirs.user_cache_path("personal-shopper"))
    personas: Path = Field(default_factory=lambda: packaged("personas.yaml"))
    extensions: str | None = None  # shops and skills to load, each as module:name
    onboarding: Literal["invite", "require"] = "invite"
    visitor_days: float = Field(default=VISITOR_DAYS, gt=0, le=36500)  # until an idle anonymous visitor is erased
    sentence_model: str = "Xenova/all-MiniLM-L6-v2"

    photo_model: str = "google/siglip2-base-patch16-256"  # or a folder, or "off"
    photo_wait: float = Field(default=180, ge=0, le=3600)  # seconds that a photo may wait for product vectors
    vision_model: str | None = None  # a chat model that describes photos

    openai_api_key: SecretStr | None = Field(default=None, validation_alias="OPENAI_API_KEY")
    openai_base_url: HttpUrl | None = Field(default=None, validation_alias="OPENAI_BASE_URL")
    profiling_model: str = "gpt-6-luna"  # follows the shopping model when only that is set
    shopping_model: str = "gpt-6.1-terra"  # a name, or provider:name
    reasoning_effort: ReasoningEffort | None = None
    model_deadline: float = Field(default=45, gt=0, le=3600)  # seconds for all of one turn's calls
    model_pause: float = Field(default=30, ge=0, le=86400)  # seconds without calls after an outage
    wording: Literal["model", "template"] = "model"

    perplexity_api_key: SecretStr | None = Field(default=None, validation_alias="PERPLEXITY_API_KEY")
    perplexity_url: HttpUrl = HttpUrl("https://api.perplexity.ai")
    searxng_url: HttpUrl | None = None
    ucp_profile_url: HttpUrl | None = None  # where UCP shops can fetch this agent's profile
    shop_deadline: float = Field(default=12, gt=0, le=600)  # seconds for one search of all outside shops
    private_sites: Annotated[list[HttpUrl], NoDecode] = []  # hosts and ports that links may reach though private

    chromium: str | None = None  # the program, if it is not on PATH
    browser_mode: Literal["auto", "strict", "single", "multi"] | None = None  # None: single with a model, else auto
    browser_model: str | None = None  # None: the shopping model
    browser_sees: bool = True  # whether that model is sent screenshots
    browser_steps: int = Field(default=60, ge=1, le=1000)
    browser_seconds: float = Field(default=300, gt=0, le=86400)
    browser_tokens: int = Field(default=300_000, ge=1)
    search_engine: HttpUrl = HttpUrl("https://www.google.com/")

    personalization_url: HttpUrl | None = None  # where that agent runs, if not in this process
    web_agent_url: HttpUrl | None = None
    service_token: SecretStr | None = Field(default=None, min_length=16)  # what those agents know the orchestrator by
    agent_deadline: float = Field(default=15, gt=0, le=3600)  # seconds that one of them may stay silent
    mcp_consent: Literal["page", "relayed", "elicited"] = "page"  # how a client that cannot ask gets the yes

    smtp_host: str | None = None
    smtp_port: int = Field(default=587, ge=1, le=65535)
    smtp_security: Literal["starttls", "tls", "none"] | None = None  # None: by the port
    smtp_user: str | None = None
    smtp_password: SecretStr = SecretStr("")
    smtp_from: str = ""

    @property
    def searches_the_web(self) -> bool:
        return bool(self.perplexity_api_key or self.searxng_url)

    @property
    def max_visitor_idle(self) -> timedelta:
        return timedelta(days=self.visitor_days)

    @field_validator("private_sites", mode="before")
    @classmethod
    def _split(cls, sites: object) -> object:
        return sites.replace(",", " ").split() if isinstance(sites, str) else sites

    @model_validator(mode="after")
    def _mail_has_a_sender(self) -> Self:
        if self.smtp_host and "@" not in self.smtp_from:
            raise SettingsError("SHOPPER_SMTP_FROM: give the address that mail is sent from.")
        return self

    @model_validator(mode="after")
    def _remote_agents_have_a_token(self) -> Self:
        token = self.service_token.get_secret_value() if self.service_token else ""
        if (self.personalization_url or self.web_agent_url) and not token:
            raise SettingsError("SHOPPER_SERVICE_TOKEN: give the token that the remote agents were started with.")
        if not all("!" <= character <= "~" for character in token):
            raise SettingsError("SHOPPER_SERVICE_TOKEN: use ASCII letters, digits and punctuation, with no spaces.")
        return self


def read_settings(home: str | Path | None = None) -> Settings:
    try:
        settings = Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0]).upper()
        prefix = "" if name.startswith(("OPENAI_", "PERPLEXITY_")) else "SHOPPER_"
        raise SettingsError(f"{prefix}{name}: {problem['msg']}") from error
    return settings.model_copy(update={"home": Path(home or settings.home).expanduser().resolve()})

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from shopper.domain.errors import SettingsError


def origin(text: str) -> str:
    """As a browser writes it: lower case, and with no default port."""
    url = HttpUrl(text)
    if url.path != "/" or url.query or url.fragment or url.username or set(text) & set("*;'"):
        raise ValueError(f"{text!r} is not of the form https://shop.example.com")
    return str(url).rstrip("/")


def _words(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


Origin = Annotated[str, AfterValidator(origin)]


class WebSettings(BaseSettings):
    """Each field is read from the environment variable SHOPPER_ + its name."""

    model_config = SettingsConfigDict(env_prefix="SHOPPER_", env_ignore_empty=True, frozen=True)

    public_url: Origin | None = None
    embed_origins: Annotated[list[Origin], NoDecode, BeforeValidator(_words)] = []
    title: str = Field(default="Personal Shopper", max_length=60)
    rate_limit: int = Field(default=60, ge=1)  # messages a minute, for each shopper

    smtp_host: str | None = None
    smtp_port: int = Field(default=587, ge=1, le=65535)
    smtp_security: Literal["starttls", "tls", "none"] = "starttls"
    smtp_user: str | None = None
    smtp_password: SecretStr = SecretStr("")
    smtp_from: str = ""

    @model_validator(mode="after")
    def _mail_has_a_sender(self) -> Self:
        if self.smtp_host and "@" not in self.smtp_from:
            raise SettingsError("SHOPPER_SMTP_FROM: give the address that codes are sent from.")
        return self


def read_web_settings() -> WebSettings:
    try:
        return WebSettings()
    except ValidationError as error:
        problem = error.errors()[0]
        raise SettingsError(f"SHOPPER_{str(problem['loc'][0]).upper()}: {problem['msg']}") from error

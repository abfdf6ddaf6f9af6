from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, ValidationError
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
    title: str | None = Field(default=None, max_length=60)  # in place of the one in shop.yaml
    rate_limit: int = Field(default=60, ge=1)  # messages a minute, for each shopper


def read_web_settings() -> WebSettings:
    try:
        return WebSettings()
    except ValidationError as error:
        problem = error.errors()[0]
        raise SettingsError(f"SHOPPER_{str(problem['loc'][0]).upper()}: {problem['msg']}") from error

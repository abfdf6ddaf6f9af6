"""Makes a LangChain chat model from a name. Only what a provider is known to need is set."""

import ipaddress
from typing import Any

from langchain.chat_models import init_chat_model
from langchain_core.language_models import BaseChatModel
from pydantic import SecretStr

from shopper.domain.errors import SettingsError
from shopper.tools.models.names import PROVIDERS, ModelSource
from shopper.tools.settings import REASONING_EFFORTS, Settings

NO_KEY = SecretStr("unused")  # local servers want none, but the client insists
OLLAMA_CONTEXT_TOKENS = 16_384  # by default it may keep 4k, and silently drops the rest

_EXTRAS = {"anthropic": "anthropic", "google_genai": "gemini", "ollama": "ollama"}


def build_chat_model(source: ModelSource, settings: Settings) -> BaseChatModel:
    """Raises SettingsError. Nothing is sent yet."""
    _check(source, settings)
    try:
        chat: BaseChatModel = init_chat_model(source.name, model_provider=source.provider, **_options(source, settings))
    except ImportError as error:
        raise SettingsError(f"{source.setting}: {_installing_advice(source, error)}") from error
    except Exception as error:  # its text may quote the key
        advice = f"Check {source.key_setting}"
        if settings.reasoning_effort:
            advice += " and SHOPPER_REASONING_EFFORT"
        raise SettingsError(f"{source.setting}: {source.provider} cannot be set up. {advice}.") from error
    return _with_openai_defaults(chat, settings) if source.provider == "openai" else chat


def _check(source: ModelSource, settings: Settings) -> None:
    if source.provider not in PROVIDERS:
        raise SettingsError(
            f"{source.setting}: there is no provider {source.provider!r}. Start the name with openai:, anthropic: "
            "(package langchain-anthropic), google_genai: (langchain-google-genai), ollama: (langchain-ollama) or "
            "another of LangChain's providers. For a model on your own server, set OPENAI_BASE_URL."
        )
    if not source.name:
        raise SettingsError(f"{source.setting}: give a model's name after {source.provider}:")
    if source.provider == "openai" and not (settings.openai_api_key or settings.openai_base_url):
        raise SettingsError(f"{source.setting}: {source.name} needs OPENAI_API_KEY or OPENAI_BASE_URL.")


def _installing_advice(source: ModelSource, error: ImportError) -> str:
    if source.provider not in _EXTRAS:
        return str(error)  # LangChain names the package
    package = f"langchain-{source.provider.replace('_', '-')}"
    return f"this model needs {package}. Install it with: pip install 'personal-shopper[{_EXTRAS[source.provider]}]'"


def _options(source: ModelSource, settings: Settings) -> dict[str, Any]:
    effort = settings.reasoning_effort
    thinking = {"reasoning_effort": effort} if effort else {}
    match source.provider:
        case "openai":
            return thinking | {
                "api_key": settings.openai_api_key or NO_KEY,
                "base_url": str(settings.openai_base_url) if settings.openai_base_url else None,
                "max_retries": 0,
                "stream_usage": _is_openai(settings) or _is_local(settings),  # some hosted servers refuse the option
                "stream_chunk_timeout": None,  # a local model may read for minutes, and each call has its own limit
            }
        case "anthropic":
            return thinking | {"max_retries": 0}
        case "google_genai":
            return thinking | {"max_retries": 1, "temperature": None}  # it counts attempts, and takes 0 for its default
        case "ollama":
            return {"num_ctx": OLLAMA_CONTEXT_TOKENS, "reasoning": False if effort in (None, "none") else effort}
    return {"max_retries": 0}


def _with_openai_defaults(chat: BaseChatModel, settings: Settings) -> BaseChatModel:
    """The lowest reasoning effort, as a shopper is waiting, and `store=False` for OpenAI's models, even by proxy."""
    profile: dict[str, Any] = dict(chat.profile or {})
    lowest = next((level for level in REASONING_EFFORTS if level in profile.get("reasoning_effort_levels", ())), None)
    store = False if profile or _is_openai(settings) else None
    return chat.model_copy(update={"reasoning_effort": settings.reasoning_effort or lowest, "store": store})


def _is_openai(settings: Settings) -> bool:
    return not settings.openai_base_url or f".{settings.openai_base_url.host}".endswith(".api.openai.com")


def _is_local(settings: Settings) -> bool:
    host = (settings.openai_base_url.host or "") if settings.openai_base_url else ""
    try:
        return ipaddress.ip_address(host.strip("[]")).is_private
    except ValueError:
        return "." not in host or host.endswith((".local", ".internal"))

"""Which model serves each role. LangChain's model packages take seconds to load, so that waits for the first use."""

import threading
from collections import OrderedDict
from typing import TYPE_CHECKING, Literal

from shopper.tools.models.names import ASSISTANT_ARGUMENT, RUN_CONTEXT, ModelSource, parse_name
from shopper.tools.models.notices import Notices
from shopper.tools.models.usage import Usage
from shopper.tools.settings import Settings

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from shopper.tools.models.client import ModelClient

Role = Literal["profiling", "shopping", "vision", "browser"]

MAX_RUN_MODELS = 8


class Models:
    def __init__(
        self, settings: Settings, usage: Usage, notices: list[str], model: "BaseChatModel | str | None" = None
    ) -> None:
        self._settings, self._usage, self._notices, self._model = settings, usage, Notices(notices), model
        self._clients: OrderedDict[ModelSource, ModelClient] = OrderedDict()
        self._run_clients: OrderedDict[ModelSource, ModelClient] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, role: Role, name: str | None = None) -> "ModelClient | None":
        """None when no model is on. `name` overrides the model for one run. Raises SettingsError."""
        if not (source := self._source(role, name)):
            return None
        with self._lock:
            clients = self._run_clients if name else self._clients
            if source not in clients:
                clients[source] = self._build(source)
            clients.move_to_end(source)
            if len(self._run_clients) > MAX_RUN_MODELS:
                self._run_clients.popitem(last=False)
            return clients[source]

    def has(self, role: Role) -> bool:
        return self._source(role, None) is not None

    def _source(self, role: Role, name: str | None) -> ModelSource | None:
        if role == "browser" and not self._settings.browser_model:
            role = "shopping"
        if role == "vision" and not self._settings.vision_model:
            return None
        if name:
            return parse_name(name, RUN_CONTEXT, self._settings)
        if role in ("vision", "browser"):
            own = self._configured(role)
            return own if self._is_usable(own) else None
        if isinstance(self._model, str):
            return parse_name(self._model, ASSISTANT_ARGUMENT, self._settings)
        if self._model is not None:
            return ModelSource(_name_of(self._model), ASSISTANT_ARGUMENT)
        shopping, chosen = self._configured("shopping"), self._settings.model_fields_set
        if not self._is_usable(shopping):
            return None
        follows = "shopping_model" in chosen and "profiling_model" not in chosen
        return shopping if follows else self._configured(role)

    def _configured(self, role: Role) -> ModelSource:
        return parse_name(getattr(self._settings, f"{role}_model"), f"SHOPPER_{role.upper()}_MODEL", self._settings)

    def _is_usable(self, source: ModelSource) -> bool:
        return source.provider != "openai" or bool(self._settings.openai_api_key or self._settings.openai_base_url)

    def _build(self, source: ModelSource) -> "ModelClient":
        from shopper.tools.models.client import ModelClient

        chat = self._model
        if source.provider is not None or chat is None or isinstance(chat, str):
            from shopper.tools.models.building import build_chat_model

            chat = build_chat_model(source, self._settings)
        return ModelClient(chat, source, self._settings, self._usage, self._notices)


def _name_of(chat: "BaseChatModel") -> str:
    names = (getattr(chat, field, None) for field in ("model_name", "model"))
    return next((name for name in names if isinstance(name, str) and name), type(chat).__name__)

"""Which provider a model's name means, and where that name was given."""

from dataclasses import dataclass

from shopper.tools.settings import Settings

ASSISTANT_ARGUMENT = "the model given to Assistant"
RUN_CONTEXT = "the model in this run's context"

# The prefixes that init_chat_model knows. It has no public list, and takes a second to import.
PROVIDERS = frozenset({
    "anthropic", "anthropic_bedrock", "azure_ai", "azure_openai", "baseten", "bedrock", "bedrock_converse",
    "bedrock_mantle_anthropic", "bedrock_mantle_openai", "cohere", "deepseek", "fireworks", "google_anthropic_vertex",
    "google_genai", "google_vertexai", "groq", "huggingface", "ibm", "langsmith", "litellm", "meta", "mistralai",
    "nvidia", "ollama", "openai", "openrouter", "perplexity", "together", "upstage", "xai",
})  # fmt: skip
_FAMILIES = {"claude": "anthropic", "gemini": "google_genai"}
_FINE_TUNED = "ft"  # OpenAI's own names start with "ft:"
_VARIABLES = {
    "openai": ("OPENAI_API_KEY", "OPENAI_BASE_URL"),
    "anthropic": ("ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"),
    "google_genai": ("GOOGLE_API_KEY", None),
    "ollama": ("OLLAMA_API_KEY", "OLLAMA_HOST"),
}


@dataclass(frozen=True)
class ModelSource:
    name: str
    setting: str  # a variable, or one of the phrases above
    provider: str | None = None  # None for a model object, which brings its own key and address

    @property
    def key_setting(self) -> str:
        if self.provider in _VARIABLES:
            return _VARIABLES[self.provider][0]
        return f"the key of {self.setting}"

    @property
    def address_setting(self) -> str | None:
        return _VARIABLES[self.provider][1] if self.provider in _VARIABLES else None


def parse_name(text: str, setting: str, settings: Settings) -> ModelSource:
    """The provider may be one that does not exist: building the model says so."""
    prefix, colon, rest = text.partition(":")
    if colon and prefix in PROVIDERS:
        return ModelSource(rest, setting, prefix)
    if settings.openai_base_url or prefix == _FINE_TUNED:
        return ModelSource(text, setting, "openai")
    if colon:
        return ModelSource(rest, setting, prefix)
    return ModelSource(text, setting, _FAMILIES.get(text.partition("-")[0], "openai"))

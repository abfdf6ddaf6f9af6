"""The agent cards, served at /.well-known/agent-card.json."""

from importlib.metadata import version

from a2a.types import (
    AgentCapabilities,
    AgentCard,
    AgentInterface,
    AgentSkill,
    HTTPAuthSecurityScheme,
    SecurityRequirement,
    SecurityScheme,
    StringList,
)

from shopper.tools.remote.calls import JSON, RPC_PATH

TEXT = "text/plain"
MARKDOWN = "text/markdown"
PHOTOS = ["image/jpeg", "image/png", "image/webp"]

_ORCHESTRATOR = {
    "shop": (
        "Find, compare and buy products in a conversation. Send words, a photo's bytes, or a button of the last reply "
        'as {"click": LABEL}. A quote leaves the task input-required, and only the shopper\'s own lone yes orders it.',
        "waterproof gloves under $60",
    ),
}
_PERSONALIZATION = {
    "get_preferences": ("The shopper's profile: persona, preferences and tastes.", '{"skill": "get_preferences"}'),
    "save_preferences": (
        "Remember sizes, budgets, colours, brands, or things to avoid.",
        '{"skill": "save_preferences", "preferences": [{"topic": "size", "value": "M", "kind": "gloves"}]}',
    ),
    "forget_preferences": (
        "Forget the preferences given, or the whole profile.",
        '{"skill": "forget_preferences", "items": [{"topic": "avoid", "value": "leather"}]}',
    ),
    "set_persona": ("Choose how products are ranked and shown.", '{"skill": "set_persona", "persona": "NAME"}'),
}
_WEB = {
    "search": ("The nearest products in the shops, best first.", '{"skill": "search", "keywords": "gloves under $60"}'),
    "click": (
        "Open a product: its description, reviews, variants, prices and stock.",
        '{"skill": "click", "shop": "SHOP", "id": "ID"}',
    ),
}


def orchestrator_card(url: str) -> AgentCard:
    description = "A shopping agent that learns how you decide, never invents a product and never buys without a yes."
    card = _card("Personal Shopper", description, url, _ORCHESTRATOR, needs_token=False)
    card.capabilities.streaming = True
    card.default_input_modes.extend([TEXT, *PHOTOS])
    return card


def personalization_card(url: str) -> AgentCard:
    description = "Keeps each shopper's preferences and persona, whatever the context."
    return _card("Personal Shopper: personalization agent", description, url, _PERSONALIZATION, needs_token=True)


def web_card(url: str) -> AgentCard:
    description = "Searches the shops and opens their products. It keeps no memory and cannot buy."
    card = _card("Personal Shopper: web agent", description, url, _WEB, needs_token=False)
    card.default_input_modes.append(TEXT)
    return card


def _card(name: str, description: str, url: str, skills: dict[str, tuple[str, str]], needs_token: bool) -> AgentCard:
    bearer = HTTPAuthSecurityScheme(scheme="Bearer", description="From `shopper token USER`.")
    with_token = SecurityRequirement(schemes={"bearer": StringList()})
    without = SecurityRequirement()
    return AgentCard(
        name=name,
        description=description,
        version=version("personal-shopper"),
        supported_interfaces=[
            AgentInterface(url=url + RPC_PATH, protocol_binding="JSONRPC", protocol_version=protocol)
            for protocol in ("1.0", "0.3")
        ],
        capabilities=AgentCapabilities(streaming=False, push_notifications=False),
        security_schemes={"bearer": SecurityScheme(http_auth_security_scheme=bearer)},
        security_requirements=[with_token] if needs_token else [with_token, without],
        default_input_modes=[JSON],
        default_output_modes=[MARKDOWN, JSON],
        skills=[_skill(skill, *described) for skill, described in skills.items()],
    )


def _skill(skill: str, description: str, example: str) -> AgentSkill:
    name = skill.replace("_", " ").capitalize()
    return AgentSkill(id=skill, name=name, description=description, tags=["shopping"], examples=[example])

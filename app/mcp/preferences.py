"""The tools over what is remembered. They leave conversations alone, so a standing quote survives them."""

from functools import partial
from typing import Annotated

from mcp.server.mcpserver import Context, MCPServer
from mcp_types import ToolAnnotations
from pydantic import Field

from shopper.app.mcp.confirm_tool import DESTRUCTIVE
from shopper.app.mcp.shopping import HARMLESS
from shopper.app.mcp.tool_context import ToolContext
from shopper.domain.memory import Preference, Profile
from shopper.domain.stated_preferences import MAX_AT_ONCE, is_among, validated

READ_ONLY = ToolAnnotations(read_only_hint=True, open_world_hint=False)

Stated = Annotated[tuple[Preference, ...], Field(max_length=MAX_AT_ONCE)]


def add_preferences(server: MCPServer, tool_context: ToolContext) -> None:
    assistant = tool_context.assistant
    shoppers = tool_context.assistant.services.shoppers
    personas = ", ".join(assistant.services.personas.read().personas)

    @server.tool(annotations=READ_ONLY)
    def get_preferences(context: Context) -> Profile:
        """All that is remembered of the shopper: persona, contact details, stated preferences and learned tastes."""
        with tool_context.handle_call(context) as user:
            return assistant.profile(user)

    @server.tool(annotations=HARMLESS)
    def save_preferences(
        context: Context,
        preferences: Stated = (),
        persona: Annotated[str, Field(max_length=200, description=f"One of: {personas}")] = "",
    ) -> Profile:
        """Remember what the shopper stated, for every later search. Returns the profile.

        A budget's value is a number in the shop's currency. A size or a budget may name a kind, such as 'shoes'.
        """
        with tool_context.handle_call(context) as user:
            stated = validated(preferences)
            if persona:
                assistant.set_persona(user, persona)
            shoppers.remember(user, stated)
            return assistant.profile(user)

    @server.tool(annotations=DESTRUCTIVE)
    def forget_preferences(context: Context, preferences: Stated) -> Profile:
        """Forget these stated preferences. Returns the profile. To erase it all, send 'forget everything' to `chat`."""
        with tool_context.handle_call(context) as user:
            shoppers.forget(user, partial(is_among, preferences))
            return assistant.profile(user)

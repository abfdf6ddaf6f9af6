"""What every MCP tool shares: the caller, the rate limit, error handling and the format of a result."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp_types import CallToolResult, TextContent
from pydantic import Field
from starlette.requests import Request

from shopper.app.agent_tools import button_lines
from shopper.app.assistant import Assistant
from shopper.app.web.limits import network_of
from shopper.domain.errors import SettingsError, ShopperError, StorageError
from shopper.domain.replies import Reply
from shopper.tools.request_origin import CALLER_NETWORK
from shopper.tools.storage.confirmations import Confirmation
from shopper.tools.storage.rate_limits import RateLimit

DEFAULT_THREAD = "mcp"
SHOPPER_TYPES = "Only the shopper can answer this. Ask them, and pass their answer to `chat`."

Thread = Annotated[str, Field(min_length=1, max_length=200, description="A conversation, with its own cart")]
ReplyResult = Annotated[CallToolResult, Reply]


@dataclass(frozen=True)
class ToolContext:
    assistant: Assistant
    user_of: Callable[[Context], str]
    confirmation_link: Callable[[Confirmation], str | None]  # None if the page was opened in their browser
    limit: RateLimit | None = None
    caller_is_owner: bool = False  # errors that name the server's files are shown as they are

    @contextmanager
    def handle_call(self, context: Context, counted: bool = True) -> Iterator[str]:
        """Yields the caller's name. Errors become ToolErrors, because the SDK hides the message of any other."""
        user = self.user_of(context)
        if isinstance(request := context.request_context.request, Request):  # a session outlives its first request
            CALLER_NETWORK.set(network_of(request.scope))
        try:
            if counted and self.limit and not self.limit.allow(user):
                raise ToolError(f"Too many calls. The limit is {self.limit.calls} in {self.limit.seconds:g} seconds.")
            yield user
        except (SettingsError, StorageError) as error:
            logging.getLogger(__name__).error("%s", error)
            raise ToolError(str(error) if self.caller_is_owner else error.FOR_VISITORS) from error
        except ShopperError as error:
            raise ToolError(str(error)) from error


def result_of(reply: Reply) -> CallToolResult:
    text = "\n\n".join(filter(None, [reply.text, _next_step(reply), _buttons(reply)]))
    return CallToolResult(content=[TextContent(text=text)], structured_content=reply.model_dump(mode="json"))


def _next_step(reply: Reply) -> str:
    if reply.quote:
        return f"Show the shopper this quote. To order it, call `confirm` with quote_id {reply.quote.id}."
    return SHOPPER_TYPES if reply.question and reply.question.kind in ("email", "address") else ""


def _buttons(reply: Reply) -> str:
    return "\n".join(["Buttons:", *button_lines(reply)]) if reply.buttons else ""

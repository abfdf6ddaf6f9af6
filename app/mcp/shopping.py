"""`search`, `click` and `chat`. Each is one turn of the conversation, and none can give a yes."""

import base64
from typing import Annotated

from mcp.server.mcpserver import Context, MCPServer
from mcp_types import ToolAnnotations
from pydantic import Field

from shopper.app.mcp.consent import block_consent
from shopper.app.mcp.tool_context import DEFAULT_THREAD, ReplyResult, Thread, ToolContext, result_of
from shopper.app.web.limits import MAX_PHOTO_BYTES
from shopper.domain.errors import PhotoError
from shopper.domain.replies import MAX_MESSAGE_LENGTH

HARMLESS = ToolAnnotations(read_only_hint=False, destructive_hint=False, open_world_hint=False)

Words = Annotated[str, Field(max_length=MAX_MESSAGE_LENGTH)]


def add_shopping(server: MCPServer, tool_context: ToolContext) -> None:
    def turn(context: Context, text: str, thread: str, via: str | None, photo: str = "") -> ReplyResult:
        with tool_context.handle_call(context) as user:
            send = tool_context.assistant.conversations.send
            return result_of(send(text, user, thread, via=via, guard=block_consent, photo=_decode_photo(photo)))

    @server.tool(annotations=HARMLESS)
    def search(keywords: Words, context: Context, thread: Thread = DEFAULT_THREAD) -> ReplyResult:
        """Search the shops, as in 'red gloves under $60'. The shopper's remembered limits and style apply.

        Returns a page of products, and the buttons that can be clicked next.
        """
        return turn(context, keywords, thread, "search")

    @server.tool(annotations=HARMLESS)
    def click(button: Words, context: Context, thread: Thread = DEFAULT_THREAD) -> ReplyResult:
        """Click a button of the last result: a product's id to open it, 'Next >', 'Reviews', an option, 'Buy Now'.

        'Buy Now' and 'Checkout' lead to a quote. Only `confirm` can order it.
        """
        return turn(context, button, thread, "click")

    @server.tool(annotations=HARMLESS)
    def chat(
        message: Words,
        context: Context,
        thread: Thread = DEFAULT_THREAD,
        photo: Annotated[str, Field(description="A photo to search by, as base64")] = "",
    ) -> ReplyResult:
        """Pass on the shopper's words: a need, a question, a change to the cart, an email, an address, 'my orders'.

        A yes to an order, a cancellation or an erasure goes to `confirm` instead.
        """
        return turn(context, message, thread, None, photo)


def _decode_photo(photo: str) -> bytes | None:
    try:
        data = base64.b64decode("".join(photo.split()), validate=True)
    except ValueError as error:
        raise PhotoError("`photo` takes a picture's bytes as base64. I open no paths or URLs.") from error
    if len(data) > MAX_PHOTO_BYTES:
        raise PhotoError(f"A photo may have up to {MAX_PHOTO_BYTES // 10**6} MB.")
    return data or None

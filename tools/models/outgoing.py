"""Fits messages to the provider. The caller's own are not changed."""

from collections.abc import Sequence

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, SystemMessage
from langchain_core.messages.tool import tool_call


def prepare_messages(messages: Sequence[BaseMessage], chat: BaseChatModel) -> list[BaseMessage]:
    sent = [_with_readable_calls(message) for message in messages]
    if sent and isinstance(sent[0], SystemMessage) and _needs_cache_marker(chat):
        # The tools come before the system prompt there, so this one marker covers both.
        sent[0] = SystemMessage([{"type": "text", "text": sent[0].text, "cache_control": {"type": "ephemeral"}}])
    return sent


def _needs_cache_marker(chat: BaseChatModel) -> bool:
    return any(kind.__name__ == "ChatAnthropic" for kind in type(chat).__mro__)


def _with_readable_calls(message: BaseMessage) -> BaseMessage:
    """Local servers refuse a history with arguments that are not JSON, and some packages leave such a call out."""
    if not isinstance(message, AIMessage) or not message.invalid_tool_calls:
        return message
    emptied = [tool_call(name=call["name"] or "unknown", args={}, id=call["id"]) for call in message.invalid_tool_calls]
    return message.model_copy(update={"tool_calls": [*message.tool_calls, *emptied], "invalid_tool_calls": []})

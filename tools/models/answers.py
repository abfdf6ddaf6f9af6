"""Joins a stream's pieces into one message, and tells whether it is whole."""

import json
import uuid
from typing import Any, NoReturn

from langchain_core.messages import AIMessage, AIMessageChunk, message_chunk_to_message
from langchain_core.messages.ai import add_ai_message_chunks
from langchain_core.messages.tool import invalid_tool_call, tool_call

from shopper.tools.models.errors import BadOutputError
from shopper.tools.models.thinking import without_thinking

_ENDING_FIELDS = ("normalized_finish_reason", "finish_reason", "stop_reason", "done_reason", "status")
_BAD_ENDINGS = {
    "cut off at the token limit": {"length", "max_tokens", "model_context_window_exceeded"},
    "refused": {"refusal", "content_filter", "safety", "prohibited_content", "recitation", "blocklist", "spii"},
    "left unfinished": {"incomplete", "error", "malformed_function_call"},
}


def join_pieces(pieces: list[AIMessage]) -> AIMessage:
    chunks = [piece for piece in pieces if isinstance(piece, AIMessageChunk)]
    answer = _from_chunks(chunks) if chunks else pieces[-1].model_copy(deep=True)
    if isinstance(answer.content, str):
        answer.content = without_thinking(answer.content)
    for call in answer.tool_calls:
        call["id"] = call["id"] or _new_id()
    for invalid in answer.invalid_tool_calls:
        invalid["id"] = invalid["id"] or _new_id()
    return answer


def check_ending(answer: AIMessage) -> None:
    endings = {str(answer.response_metadata.get(field)).lower() for field in _ENDING_FIELDS}
    blocks = [block for block in answer.content if isinstance(block, dict)]
    if answer.additional_kwargs.get("refusal") or any(block.get("type") == "refusal" for block in blocks):
        endings.add("refusal")
    for why, signs in _BAD_ENDINGS.items():
        if endings & signs:
            raise BadOutputError(f"bad output: {why}")


def _from_chunks(chunks: list[AIMessageChunk]) -> AIMessage:
    """Parses the arguments strictly. LangChain would repair `{"quantity": 1`, and so hide that it was cut off."""
    whole = add_ai_message_chunks(*chunks)
    answer = message_chunk_to_message(whole)
    assert isinstance(answer, AIMessage)
    answer.tool_calls = []
    answer.invalid_tool_calls = []
    for call in whole.tool_call_chunks:
        arguments = _arguments(call["args"])
        if call["name"] and arguments is not None:
            answer.tool_calls.append(tool_call(name=call["name"], args=arguments, id=call["id"]))
        else:
            answer.invalid_tool_calls.append(invalid_tool_call(name=call["name"], args=call["args"], id=call["id"]))
    return answer


def _arguments(text: str | None) -> dict[str, Any] | None:
    try:
        parsed = json.loads(text or "{}", strict=False, parse_constant=_refuse_constant)
    except ValueError:
        return None
    return parsed if isinstance(parsed, dict) else None


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _new_id() -> str:
    """Some servers give a call none, and its result must name one."""
    return f"call_{uuid.uuid4().hex[:24]}"

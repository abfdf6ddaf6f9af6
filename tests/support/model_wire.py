"""An answer in OpenAI's two protocols, whole or as a stream's events, and the requests that real services refuse."""

import json
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]
TOKENS_IN, TOKENS_CACHED, TOKENS_OUT = 100, 40, 10
DELTA_CHARACTERS = 5


@dataclass
class Says:
    """A model's answer. Arguments given as a string are sent as they are.

    With `hold`, a stream stops after the deltas that make up `text[:hold_after]`, until the event is set.
    """

    text: str = ""
    calls: Sequence[tuple[str, Json | str]] = ()
    finish: str | None = None  # "length" or "content_filter"
    refusal: str = ""
    reasoning: str = ""
    hold: threading.Event | None = None
    hold_after: int = DELTA_CHARACTERS
    call_ids: Sequence[str] = ()

    def deltas(self) -> Iterator[str | threading.Event]:
        if not self.hold:
            yield from _split(self.text)
            return
        yield from _split(self.text[: self.hold_after])
        yield self.hold
        yield from _split(self.text[self.hold_after :])

    def numbered_calls(self, serial: int) -> Iterator[tuple[str, str, str]]:
        for place, (name, arguments) in enumerate(self.calls):
            call_id = self.call_ids[place] if self.call_ids else f"call_{serial}_{place}"
            yield call_id, name, arguments if isinstance(arguments, str) else json.dumps(arguments)


Events = Iterator[Json | threading.Event]


def _split(text: str) -> list[str]:
    return [text[start : start + DELTA_CHARACTERS] for start in range(0, len(text), DELTA_CHARACTERS)]


def chat_completion(says: Says, request: Json, serial: int) -> Json:
    message: Json = {"role": "assistant", "content": says.text or None, "refusal": says.refusal or None}
    if says.calls:
        message["tool_calls"] = [
            {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}
            for call_id, name, arguments in says.numbered_calls(serial)
        ]
    finish = says.finish or ("tool_calls" if says.calls else "stop")
    return {
        "id": f"chatcmpl-{serial}",
        "object": "chat.completion",
        "created": 1,
        "model": request["model"],
        "choices": [{"index": 0, "finish_reason": finish, "message": message}],
        "usage": {
            "prompt_tokens": TOKENS_IN,
            "prompt_tokens_details": {"cached_tokens": TOKENS_CACHED},
            "completion_tokens": TOKENS_OUT,
            "total_tokens": TOKENS_IN + TOKENS_OUT,
        },
    }


def chat_events(says: Says, request: Json, serial: int) -> Events:
    whole = chat_completion(says, request, serial)
    frame = whole | {"object": "chat.completion.chunk", "usage": None}

    def chunk(finish: str | None = None, **delta: Any) -> Json:
        return frame | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}

    yield chunk(role="assistant", content="")
    yield from (chunk(reasoning_content=part) for part in _split(says.reasoning))
    yield from (chunk(content=part) if isinstance(part, str) else part for part in says.deltas())
    yield from (chunk(refusal=part) for part in _split(says.refusal))
    for index, (call_id, name, arguments) in enumerate(says.numbered_calls(serial)):
        opening = {"index": index, "id": call_id, "type": "function", "function": {"name": name, "arguments": ""}}
        yield chunk(tool_calls=[opening])
        yield from (chunk(tool_calls=[{"index": index, "function": {"arguments": part}}]) for part in _split(arguments))
    yield chunk(whole["choices"][0]["finish_reason"])
    if request.get("stream_options", {}).get("include_usage"):
        yield frame | {"choices": [], "usage": whole["usage"]}


def response(says: Says, request: Json, serial: int) -> Json:
    reason = {"length": "max_output_tokens"}.get(says.finish or "", says.finish)
    return {
        "id": f"resp_{serial}",
        "object": "response",
        "created_at": 1,
        "model": request["model"],
        "status": "incomplete" if reason else "completed",
        "error": None,
        "incomplete_details": {"reason": reason} if reason else None,
        "output": list(_output_items(says, serial)),
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": TOKENS_IN,
            "input_tokens_details": {"cached_tokens": TOKENS_CACHED},
            "output_tokens": TOKENS_OUT,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": TOKENS_IN + TOKENS_OUT,
        },
    }


def _output_items(says: Says, serial: int) -> Iterator[Json]:
    if says.reasoning:
        summary = [{"type": "summary_text", "text": says.reasoning}]
        yield {"type": "reasoning", "id": f"rs_{serial}", "summary": summary, "encrypted_content": f"sealed-{serial}"}
    if says.text or says.refusal or says.hold:
        spoken = {"type": "output_text", "text": says.text, "annotations": []}
        part = {"type": "refusal", "refusal": says.refusal} if says.refusal else spoken
        yield {"type": "message", "id": f"msg_{serial}", "role": "assistant", "status": "completed", "content": [part]}
    for call_id, name, arguments in says.numbered_calls(serial):
        call = {"call_id": call_id, "name": name, "arguments": arguments}
        yield {"type": "function_call", "id": f"fc_{call_id}", "status": "completed", **call}


def response_events(says: Says, request: Json, serial: int) -> Events:
    for number, event in enumerate(_response_events(says, response(says, request, serial))):
        yield event | {"sequence_number": number} if isinstance(event, dict) else event


def _response_events(says: Says, whole: Json) -> Events:
    begun = whole | {"status": "in_progress", "output": [], "usage": None, "incomplete_details": None}
    yield {"type": "response.created", "response": begun}
    for index, item in enumerate(whole["output"]):
        empty = {name: type(item[name])() for name in ("summary", "content", "arguments") if name in item}
        yield {"type": "response.output_item.added", "output_index": index, "item": item | empty}
        for event in _item_events(says, item):
            yield event | {"output_index": index, "item_id": item["id"]} if isinstance(event, dict) else event
        yield {"type": "response.output_item.done", "output_index": index, "item": item}
    yield {"type": f"response.{whole['status']}", "response": whole}


def _item_events(says: Says, item: Json) -> Events:
    if item["type"] == "reasoning":
        part = {"type": "summary_text", "text": ""}
        yield {"type": "response.reasoning_summary_part.added", "summary_index": 0, "part": part}
        yield {"type": "response.reasoning_summary_text.delta", "summary_index": 0, "delta": says.reasoning}
    elif item["type"] == "function_call":
        for delta in _split(item["arguments"]):
            yield {"type": "response.function_call_arguments.delta", "delta": delta}
        yield {"type": "response.function_call_arguments.done", "name": item["name"], "arguments": item["arguments"]}
    elif says.refusal:
        yield {"type": "response.refusal.delta", "content_index": 0, "delta": says.refusal}
        yield {"type": "response.refusal.done", "content_index": 0, "refusal": says.refusal}
    else:
        at, part = {"content_index": 0}, item["content"][0]
        yield {"type": "response.content_part.added", "part": part | {"text": ""}, **at}
        for text in says.deltas():
            yield {"type": "response.output_text.delta", "delta": text, **at} if isinstance(text, str) else text
        yield {"type": "response.output_text.done", "text": says.text, **at}
        yield {"type": "response.content_part.done", "part": part, **at}


def objection(request: Json) -> tuple[str, str] | None:
    """The parameter for which a real service would answer 400, and why."""
    return _chat_objection(request) if "messages" in request else _responses_objection(request)


def _chat_objection(request: Json) -> tuple[str, str] | None:
    model, tools, messages = request["model"], request.get("tools", []), request["messages"]
    takes_tools = model.startswith("gpt-6-luna") and request.get("reasoning_effort") == "none"
    if tools and model.startswith("gpt-6") and not takes_tools:
        return "reasoning_effort", f"Function tools are not supported for {model} here. Use /v1/responses."
    if model.startswith("claude"):
        if "temperature" in request:
            return "temperature", "temperature is deprecated for this model."
        if any(tool["function"].get("strict") is False or "maxItems" in json.dumps(tool) for tool in tools):
            return "tools.0", "The schema has a keyword that is not supported."
    called = {call["id"] for message in messages for call in message.get("tool_calls", [])}
    if called != {message["tool_call_id"] for message in messages if message["role"] == "tool"}:
        return "messages", "Each tool call must be followed by a tool message, and each of those must answer one."
    return None


def _responses_objection(request: Json) -> tuple[str, str] | None:
    def items(kind: str) -> list[Json]:
        return [item for item in request["input"] if item.get("type") == kind]

    called, answered = ({item["call_id"] for item in items(kind)} for kind in ("function_call", "function_call_output"))
    if called != answered:
        return "input", "No tool output found for a function call, or no call for an output."
    if request.get("store") is False and not all(item.get("encrypted_content") for item in items("reasoning")):
        return "input", "Item not found. Items are not persisted when `store` is set to false."
    return None

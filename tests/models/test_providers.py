"""Anthropic, Gemini and Ollama, each through its own package against answers in its own protocol."""

import json

import pytest
from langchain_core.messages import HumanMessage
from models.rig import ASKED, KEY, PATIENCE, Rig
from PIL import Image
from support.model_server import Raw

from shopper.tools.models.errors import BadOutputError
from shopper.tools.vision.describing import image_block

CLAUDE, GEMINI, OLLAMA = "anthropic:claude-sonnet-4-5", "google_genai:gemini-3-flash-preview", "ollama:qwen3:8b"
SIGNATURE, THOUGHT, ARGUMENTS = "c2lnbmVkLWJ5LW1l", "They want a hat.", {"words": "hat"}


@pytest.fixture(autouse=True)
def _all_on_loopback(server, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    for address in ("ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "OLLAMA_HOST"):
        monkeypatch.setenv(address, server.origin)
    for key in ("ANTHROPIC_API_KEY", "GOOGLE_API_KEY", "OLLAMA_API_KEY"):
        monkeypatch.setenv(key, KEY)


def claude_says(is_cut=False):
    blocks = [
        (
            {"type": "thinking", "thinking": "", "signature": ""},
            [{"type": "thinking_delta", "thinking": THOUGHT}, {"type": "signature_delta", "signature": SIGNATURE}],
        ),
        ({"type": "text", "text": ""}, [{"type": "text_delta", "text": text} for text in ("Let me", " look.")]),
        (
            {"type": "tool_use", "id": "toolu_1", "name": "search", "input": {}},
            [{"type": "input_json_delta", "partial_json": part} for part in ('{"words"', ': "hat"}')],
        ),
    ]
    usage = {"input_tokens": 60, "cache_read_input_tokens": 40, "output_tokens": 10}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "model": "claude", "content": [], "usage": usage}
    events = [{"type": "message_start", "message": message}]
    for index, (block, deltas) in enumerate(blocks):
        events.append({"type": "content_block_start", "index": index, "content_block": block})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    ending = {"stop_reason": "max_tokens" if is_cut else "tool_use", "stop_sequence": None}
    events += [{"type": "message_delta", "delta": ending, "usage": usage}, {"type": "message_stop"}]
    body = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
    return Raw(body=body, content_type="text/event-stream")


def gemini_says(is_cut=False):
    call = {"functionCall": {"name": "search", "args": ARGUMENTS}, "thoughtSignature": SIGNATURE}
    parts = [{"text": THOUGHT, "thought": True}, {"text": "Let me"}, {"text": " look."}, call]
    events = [{"candidates": [{"content": {"role": "model", "parts": [part]}}]} for part in parts]
    events[-1]["candidates"][0]["finishReason"] = "MAX_TOKENS" if is_cut else "STOP"
    events[-1]["usageMetadata"] = {"promptTokenCount": 100, "candidatesTokenCount": 10, "totalTokenCount": 110}
    return Raw(body="".join(f"data: {json.dumps(event)}\n\n" for event in events), content_type="text/event-stream")


def ollama_says(is_cut=False):
    call = {"function": {"name": "search", "arguments": ARGUMENTS}}
    parts = [{"thinking": THOUGHT}, {"content": "Let me"}, {"content": " look."}, {"tool_calls": [call]}, {}]
    lines = [
        {"model": "qwen3", "message": {"role": "assistant", "content": ""} | part, "done": False} for part in parts
    ]
    lines[-1] |= {
        "done": True,
        "done_reason": "length" if is_cut else "stop",
        "prompt_eval_count": 100,
        "eval_count": 10,
    }
    return Raw(body="".join(f"{json.dumps(line)}\n" for line in lines), content_type="application/x-ndjson")


def claude_error(status, kind, message=KEY):
    return Raw(status, json.dumps({"type": "error", "error": {"type": kind, "message": message}}))


def gemini_error(status, kind, message=KEY):
    return Raw(status, json.dumps({"error": {"code": status, "status": kind, "message": message}}))


def ollama_error(status, message=KEY):
    return Raw(status, json.dumps({"error": message}))


SAYS = {CLAUDE: claude_says, GEMINI: gemini_says, OLLAMA: ollama_says}


def round_trip(server, name):
    """The request that carries the tool's result."""
    server.answer = lambda request: SAYS[name]()
    rig = Rig(shopping_model=name)
    answer = rig.call()
    assert rig.heard == ["Let me", " look."] and answer.text == "Let me look."
    assert [(call["name"], call["args"]) for call in answer.tool_calls] == [("search", ARGUMENTS)]
    assert (rig.usage.totals().input_tokens, rig.usage.totals().output_tokens) == (100, 10)
    rig.reply_to(answer)
    assert "One hat." in json.dumps(server.requests[-1]) and "temperature" not in json.dumps(server.requests)
    return server.requests[-1]


def test_anthropic_caches_the_prefix_and_gets_its_thinking_back(server):
    sent = round_trip(server, CLAUDE)
    assert sent["system"] == [{"type": "text", "text": "You sell hats.", "cache_control": {"type": "ephemeral"}}]
    assert ASKED[0].content == "You sell hats."
    thinking, _, call = sent["messages"][1]["content"]
    assert thinking["signature"] == SIGNATURE and call["input"] == ARGUMENTS and sent["max_tokens"] >= 4096


def test_gemini_gets_its_thought_signature_back(server):
    [call] = [part for part in round_trip(server, GEMINI)["contents"][1]["parts"] if "functionCall" in part]
    assert call["thoughtSignature"] == SIGNATURE


def test_ollama_has_room_and_does_not_think(server):
    sent = round_trip(server, OLLAMA)
    assert sent["model"] == "qwen3:8b" and sent["options"]["num_ctx"] >= 12_000 and sent["think"] is False


@pytest.mark.parametrize("name", SAYS)
def test_a_photo_and_the_reasoning_effort_are_sent(server, name):
    server.answer = lambda request: SAYS[name]()
    block = image_block(Image.new("RGB", (8, 8)))
    Rig(name, reasoning_effort="low").call([ASKED[0], HumanMessage([block])])
    sent = json.dumps(server.requests)
    assert "4AAQSkZJRg" in sent and '"low"' in sent.lower()


@pytest.mark.parametrize("name", SAYS)
def test_a_cut_answer_is_bad_output(server, name):
    server.answer = lambda request: SAYS[name](is_cut=True)
    error = Rig(name).failure()
    assert isinstance(error, BadOutputError) and "token limit" in str(error)


@pytest.mark.parametrize(
    ("name", "answer", "told"),
    [
        (CLAUDE, claude_error(401, "authentication_error"), "Check `ANTHROPIC_API_KEY`"),
        (CLAUDE, claude_error(400, "invalid_request_error", "Your credit balance is too low."), "no credit"),
        (CLAUDE, claude_error(404, "not_found_error"), "Set `SHOPPER_SHOPPING_MODEL`"),
        (GEMINI, gemini_error(400, "INVALID_ARGUMENT", f"API key not valid. {KEY}"), "Check `GOOGLE_API_KEY`"),
        (GEMINI, gemini_error(400, "FAILED_PRECONDITION", "User location is not supported."), "region"),
        (GEMINI, gemini_error(404, "NOT_FOUND"), "Set `SHOPPER_SHOPPING_MODEL`"),
        (OLLAMA, ollama_error(401), "Check `OLLAMA_API_KEY`"),
        (OLLAMA, ollama_error(404), "`OLLAMA_HOST`"),
        (OLLAMA, ollama_error(400, "library/gemma does not support tools"), "cannot call tools"),
    ],
)
def test_a_lasting_failure_names_the_providers_own_setting(server, caplog, name, answer, told):
    server.answer = lambda request: answer
    rig = Rig(shopping_model=name)
    rig.failure()
    assert told in rig.notices[0] and KEY not in rig.notices[0] + caplog.text and len(server.requests) == 1


def test_a_missing_anthropic_key_is_named(server, monkeypatch, tmp_path):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.setenv("HOME", str(tmp_path))  # its SDK also looks for a profile there
    assert "ANTHROPIC_API_KEY" in Rig(CLAUDE).failure().notice and not server.requests


@pytest.mark.parametrize("name", SAYS)
def test_an_outage_is_not_retried(server, name):
    server.answer = lambda request: gemini_error(503, "UNAVAILABLE")
    rig = Rig(name)
    assert "HTTP 503" in str(rig.failure()) and rig.client.is_paused and len(server.requests) == 1


@pytest.mark.parametrize("name", SAYS)
def test_a_server_that_is_down_pauses(server, name):
    server.stop()
    rig = Rig(name)
    assert "could not connect" in str(rig.failure()) and rig.client.is_paused


@pytest.mark.parametrize("name", SAYS)
def test_a_server_that_drips_is_hung_up_on(server, name):
    rig = Rig(name)
    server.answer = lambda request: SAYS[name]()
    rig.call()
    server.answer = lambda request: Raw(drips=True)
    assert "timed out" in str(rig.failure(seconds=1))
    assert len(server.requests) == 1 or server.hung_up.wait(PATIENCE)

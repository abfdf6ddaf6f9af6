import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from langchain_core.messages import AIMessage
from models.rig import ASKED, PATIENCE, TOOLS, Minimal, Rig, both_protocols
from support.model_server import TOKENS_CACHED, TOKENS_IN, TOKENS_OUT, Raw, Says


@both_protocols
def test_only_text_is_streamed_and_the_answer_can_be_sent_back(server, name):
    calls = [("search", {"words": "red hat"}), ("search", {"words": "cap", "budget": 9.5})]
    server.answer = lambda request: Says("Let me look.", calls, reasoning="They want a hat.")
    rig = Rig(name)
    answer = rig.call()
    assert rig.heard == ["Let m", "e loo", "k."] and answer.text == "Let me look."
    assert type(answer) is AIMessage and [(call["name"], call["args"]) for call in answer.tool_calls] == calls
    totals = rig.usage.totals()
    assert (totals.input_tokens, totals.cached_tokens, totals.output_tokens) == (TOKENS_IN, TOKENS_CACHED, TOKENS_OUT)
    server.answer = lambda request: Says("Here.")
    assert rig.reply_to(answer).text == "Here." and rig.usage.totals().calls == 2


@both_protocols
def test_text_reaches_the_calling_thread_before_the_answer_ends(server, name):
    release, threads = threading.Event(), set()
    server.answer = lambda request: Says("One. Two.", hold=release)

    def hear(text):
        threads.add(threading.current_thread())
        release.set()

    assert Rig(name).client.call(ASKED, TOOLS, seconds=PATIENCE, on_text=hear).text == "One. Two."
    assert threads == {threading.current_thread()}


@both_protocols
def test_the_listeners_exception_hangs_up_and_is_no_failure_of_the_model(server, name):
    server.answer = lambda request: Says("One. Two.", hold=threading.Event())
    rig = Rig(name)

    def hear(text):
        raise TimeoutError("mine")

    with pytest.raises(TimeoutError, match="mine"):
        rig.client.call(ASKED, TOOLS, seconds=PATIENCE, on_text=hear)
    assert server.hung_up.wait(PATIENCE)
    assert not rig.client.is_paused and rig.usage.totals().failed_calls == 0


@both_protocols
@pytest.mark.parametrize("arguments", ['{"words": "re', "hats", '{"budget": NaN}'])
def test_broken_arguments_are_not_guessed_at(server, name, arguments):
    server.answer = lambda request: Says(calls=[("search", arguments), ("search", "")])
    rig = Rig(name)
    answer = rig.call()
    assert [call["args"] for call in answer.invalid_tool_calls] == [arguments]
    assert [call["args"] for call in answer.tool_calls] == [{}]
    rig.reply_to(answer)
    for message in server.requests[-1].get("messages", []):
        assert all(call["function"]["arguments"] == "{}" for call in message.get("tool_calls", []))


def test_calls_without_ids_are_given_some(server):
    server.answer = lambda request: Says(calls=[("search", {}), ("search", {})], call_ids=["", ""])
    assert len({call["id"] for call in Rig("my-own").call().tool_calls if call["id"]}) == 2


@pytest.mark.parametrize(
    ("said", "shown"),
    [("\n<think>A hat, then.</think>\n\nHere it is.", "Here it is."), ("<three> hats", "<three> hats")],
)
def test_thoughts_left_in_the_text_are_not_passed_on(server, said, shown):
    server.answer = lambda request: Says(said)
    rig = Rig("my-own")
    assert rig.call().text == "".join(rig.heard) == shown


@both_protocols
def test_a_server_that_drips_is_hung_up_on(server, name):
    rig = Rig(name, model_deadline=1)
    rig.call()
    server.answer = lambda request: Raw(drips=True)
    assert "timed out" in str(rig.failure(seconds=1)) and rig.client.is_paused
    assert len(server.requests) == 1 or server.hung_up.wait(PATIENCE)


def test_running_out_of_a_turns_last_moments_does_not_pause(server):
    server.answer = lambda request: Raw(drips=True)
    rig = Rig("my-own")
    assert "timed out" in str(rig.failure(seconds=0.05)) and "no time" in str(rig.failure(seconds=0))
    assert not rig.client.is_paused and rig.usage.totals().calls == 1


@pytest.mark.parametrize(("role", "model"), [("profiling", "gpt-6-luna"), ("shopping", "gpt-6.1-terra")])
def test_what_openai_is_sent(as_openai, role, model):
    Rig().models.get(role).call(ASKED, TOOLS, seconds=PATIENCE)
    [sent] = as_openai.requests
    assert (sent["path"], sent["model"], sent["store"]) == ("/v1/responses", model, False)
    assert sent["reasoning"] == {"effort": "none"} and not {"temperature", "max_output_tokens"} & set(sent)


def test_reasoning_goes_back_sealed(as_openai):
    as_openai.answer = lambda request: Says(calls=[("search", {"words": "hat"})], reasoning="Hm.")
    rig = Rig(reasoning_effort="high")
    rig.reply_to(rig.call())
    sent = as_openai.requests[-1]
    assert sent["reasoning"] == {"effort": "high"} and "sealed-1" in json.dumps(sent["input"])


def test_a_new_openai_name_is_not_stored_either(as_openai):
    Rig("gpt-99").call()
    assert as_openai.requests[0]["store"] is False and "reasoning_effort" not in as_openai.requests[0]


@pytest.mark.parametrize("name", ["claude-x", "qwen3:8b", "vendor/model:free"])
def test_another_server_is_sent_only_what_all_take(server, name):
    Rig(shopping_model=name).call()
    [sent] = server.requests
    assert (sent["path"], sent["model"], sent["tools"]) == ("/v1/chat/completions", name, TOOLS)
    assert set(sent) == {"model", "messages", "tools", "stream", "stream_options", "path", "authorization"}


@both_protocols
def test_an_object_that_does_not_stream_is_heard_at_once(server, name):
    from langchain_openai import ChatOpenAI

    server.answer = lambda request: Says("Let me look.", [("search", {"words": "hat"})])
    rig = Rig(ChatOpenAI(model=name, base_url=server.url, api_key="none", disable_streaming=True))
    assert rig.call().tool_calls and rig.heard == ["Let me look."] and not server.requests[0]["stream"]


def test_a_minimal_model_works():
    rig = Rig(Minimal(answer=lambda: AIMessage("Hi.", tool_calls=[{"name": "search", "args": {}, "id": None}])))
    assert rig.call().tool_calls[0]["id"] and rig.heard == ["Hi."]


def test_a_stuck_model_is_left_behind():
    release = threading.Event()
    assert "timed out" in str(Rig(Minimal(answer=lambda: release.wait() and AIMessage(""))).failure(seconds=0.05))
    release.set()


def test_blocking_models_do_not_wait_for_each_other():
    together = threading.Barrier(40, timeout=PATIENCE)
    rig = Rig(Minimal(answer=lambda: AIMessage(str(together.wait()))))
    with ThreadPoolExecutor(40) as pool:
        assert len(set(pool.map(lambda _: rig.call().text, range(40)))) == 40

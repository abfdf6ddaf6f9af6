import logging

import pytest
from langchain_core import exceptions
from models.rig import ASKED, KEY, PATIENCE, Minimal, Rig, Toolless, both_protocols
from support.model_server import TOKENS_OUT, Raw, Says, failure

from shopper.tools.models.errors import BadOutputError, ModelError

SECRET = f"Incorrect thing provided: {KEY}"


@both_protocols
@pytest.mark.parametrize(
    ("answer", "why", "pauses"),
    [
        (failure(429, "rate_limit_exceeded"), "rate limited", True),
        (failure(500), "HTTP 500", True),
        (failure(400), "HTTP 400", False),
        (failure(400, "context_length_exceeded"), "does not fit", False),
        (Says("Here are", finish="length"), "token limit", False),
        (Says(finish="content_filter"), "refused", False),
        (Says(refusal="I will not."), "refused", False),
        *[(Raw(body=body), "bad output", False) for body in ("<html>", "{}", "data: {\n\n")],
    ],
)
def test_a_passing_failure_is_logged_and_not_told(server, caplog, name, answer, why, pauses):
    server.answer = lambda request: answer
    rig = Rig(name)
    error = rig.failure()
    assert why in str(error) and isinstance(error, BadOutputError) != pauses and rig.client.is_paused == pauses
    assert [record.levelname for record in caplog.records if why in record.message] == ["WARNING"]
    assert len(server.requests) == rig.usage.totals().failed_calls == 1 and not rig.notices


@both_protocols
@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (failure(401, None, SECRET), "Check `OPENAI_API_KEY`"),
        (failure(429, "credit_balance_exhausted", SECRET, type="insufficient_quota"), "no credit"),
        (failure(429, "another_code", SECRET, type="insufficient_quota"), "no credit"),
        (failure(402, None, SECRET), "no credit"),
        (failure(403, None, SECRET), "region"),
        (failure(404, "model_not_found", SECRET), "Set `SHOPPER_SHOPPING_MODEL`"),
        (failure(400, "unsupported_value", SECRET), "`SHOPPER_REASONING_EFFORT`"),
        (failure(400, None, SECRET, param="reasoning.effort"), "`SHOPPER_REASONING_EFFORT`"),
        (failure(400, None, f"{KEY} does not support tools"), "cannot call tools"),
        (failure(500, None, "tools param requires --jinja flag"), "cannot call tools"),
    ],
)
def test_a_lasting_failure_is_told_until_a_call_works(server, caplog, name, answer, told):
    caplog.set_level(logging.INFO, "shopper")
    server.answer = lambda request: answer
    rig = Rig(OPENAI_API_KEY=KEY, shopping_model=name, model_pause=0)
    rig.notices.append("Someone else's.")
    rig.failure()
    error = rig.failure()
    assert rig.notices == ["Someone else's.", error.notice] and told in error.notice
    assert KEY not in f"{error} {error.notice} {caplog.text}"
    server.answer = lambda request: Says("Hello.")
    rig.call()
    assert rig.notices == ["Someone else's."]


def test_after_an_outage_the_model_is_left_alone(server):
    server.answer = lambda request: failure(503)
    rig = Rig(model_pause=3600)
    rig.failure()
    assert "paused" in str(rig.failure()) and len(server.requests) == 1


def test_a_server_that_is_down(server):
    server.stop()
    assert "could not connect" in str(Rig().failure())


def test_a_key_with_a_pasted_quotation_mark_is_named(server):
    assert "OPENAI_API_KEY" in Rig(OPENAI_API_KEY=f"“{KEY}”").failure().notice


def test_the_tokens_of_a_cut_answer_are_counted(server):
    server.answer = lambda request: Says("Here", finish="length")
    rig = Rig()
    rig.failure()
    assert rig.usage.totals().output_tokens == TOKENS_OUT


@pytest.mark.parametrize(
    ("settings", "named"), [({}, "SHOPPER_PROFILING_MODEL"), ({"shopping_model": "mine"}, "SHOPPER_SHOPPING_MODEL")]
)
def test_the_profiling_role_names_the_setting_that_chose_its_model(server, settings, named):
    server.answer = lambda request: failure(404)
    with pytest.raises(ModelError, match=named):
        Rig(**settings).models.get("profiling").call(ASKED, seconds=PATIENCE)


def test_a_notice_about_one_runs_model_does_not_outlast_it(server):
    server.answer = lambda request: failure(404) if request["model"] == "typo" else Says("Hello.")
    rig = Rig()
    with pytest.raises(ModelError):
        rig.models.get("shopping", "typo").call(ASKED, seconds=PATIENCE)
    assert "this run's context" in rig.notices[0]
    rig.call()
    assert not rig.notices


class Async(Minimal):
    async def _agenerate(self, messages, stop=None, run_manager=None, **options):
        return self._generate(messages)


def raising(error):
    def answer():
        raise error

    return answer


@pytest.mark.parametrize("kind", [Minimal, Async])
@pytest.mark.parametrize("error", [RuntimeError, KeyError, OSError, TimeoutError, StopIteration, BaseException])
def test_whatever_an_object_raises_is_a_model_error(caplog, kind, error):
    assert KEY not in f"{Rig(kind(answer=raising(error(KEY)))).failure()} {caplog.text}"


def test_an_objects_failures_name_the_object():
    refused = Rig(Minimal(answer=raising(exceptions.ModelAuthenticationError(KEY)))).failure().notice
    assert "the key of the model given to Assistant" in refused and "OPENAI" not in refused
    assert "cannot call tools. Set the model given to Assistant" in Rig(Toolless()).failure().notice

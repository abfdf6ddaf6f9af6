import pytest
from support.scripted_model import ScriptedModel
from support.shop import stock_the_shop

from shopper import Assistant


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def assistant(home, model, monkeypatch):
    monkeypatch.setenv("SHOPPER_MODEL_PAUSE", "0")
    monkeypatch.setenv("SHOPPER_MODEL_DEADLINE", "600")
    with Assistant(home, model=model) as opened:
        stock_the_shop(opened)
        yield opened


@pytest.fixture
def ask(chat, model):
    """Sends a message that the model answers so, and fails unless it used just those answers."""

    def asked(text, *answers):
        model.will(*answers)
        calls = len(model.prompts)
        reply = chat.say(text)
        assert len(model.prompts) - calls == len(answers), reply.text
        return reply

    return asked

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from langchain.chat_models import base
from models.rig import ASKED, PATIENCE, Minimal, Rig

from shopper.domain.errors import SettingsError
from shopper.tools.models.names import PROVIDERS, parse_name
from shopper.tools.models.registry import MAX_RUN_MODELS
from shopper.tools.settings import Settings


def served_by(server, client):
    client.call(ASKED, seconds=PATIENCE)
    return server.requests[-1]["model"]


def test_no_model_is_on_without_a_key_a_server_or_a_provider():
    models = Rig(shopping_model="gpt-6-luna", vision_model="gpt-6-luna").models
    assert [models.get(role) for role in ("profiling", "shopping", "vision")] == [None] * 3


def test_the_model_packages_wait_for_the_first_use():
    program = """
import sys
from shopper.tools.models.registry import Models, Settings, Usage
assert not Models(Settings(), Usage(), []).get("shopping")
Models(Settings(shopping_model="ollama:qwen3"), Usage(), [])
assert not {"langchain", "langchain_openai", "langchain_core", "openai"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(
    ("settings", "profiling", "shopping"),
    [
        ({}, "gpt-6-luna", "gpt-6.1-terra"),
        ({"SHOPPING": "big"}, "big", "big"),
        ({"PROFILING": "small"}, "small", "gpt-6.1-terra"),
        ({"PROFILING": "small", "SHOPPING": "openai:big"}, "small", "big"),
    ],
)
def test_each_role_has_its_model(server, monkeypatch, settings, profiling, shopping):
    for role, name in settings.items():
        monkeypatch.setenv(f"SHOPPER_{role}_MODEL", name)
    models = Rig().models
    assert [served_by(server, models.get(role)) for role in ("profiling", "shopping")] == [profiling, shopping]
    assert models.get("vision") is None and models.get("vision", "other") is None


def test_a_runs_name_comes_before_the_argument_and_that_before_the_setting(server):
    models = Rig("given", shopping_model="set", vision_model="sighted").models
    clients = models.get("shopping", "run"), models.get("profiling"), models.get("vision")
    assert [served_by(server, client) for client in clients] == ["run", "given", "sighted"]
    assert served_by(server, Rig(Minimal()).models.get("shopping", "run")) == "run"


def test_clients_are_shared_and_those_of_runs_are_bounded(server):
    models = Rig().models
    with ThreadPoolExecutor(8) as pool:
        [usual] = set(pool.map(models.get, ["shopping"] * 8))
    first = models.get("shopping", "first")
    assert models.get("shopping", "first") is first
    for number in range(MAX_RUN_MODELS):
        models.get("shopping", f"other-{number}")
    assert models.get("shopping", "first") is not first and models.get("shopping") is usual


def test_which_models_see(server):
    assert Rig().client.sees and Rig("mine", vision_model="openai:mine").client.sees
    assert not Rig("mine", vision_model="other").client.sees and not Rig(Minimal()).client.sees


@pytest.mark.parametrize(
    ("text", "provider", "name"),
    [
        ("ollama:qwen3:8b", "ollama", "qwen3:8b"),
        ("claude-x", "anthropic", "claude-x"),
        ("gemini-x", "google_genai", "gemini-x"),
        ("ft:gpt-6-luna:acme", "openai", "ft:gpt-6-luna:acme"),
        ("o9", "openai", "o9"),
    ],
)
def test_a_names_provider(text, provider, name):
    source = parse_name(text, "SETTING", Settings())
    assert (source.provider, source.name) == (provider, name)


def test_the_providers_are_langchains():
    assert set(base._BUILTIN_PROVIDERS) == PROVIDERS


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("antropic:claude-x", "no provider 'antropic'.*langchain-anthropic"),
        ("groq:llama", "pip install langchain-groq"),
        ("ollama:qwen3", r"langchain-ollama.*personal-shopper\[ollama\]"),
        ("ollama:", "name"),
        ("google_genai:gemini-x", "GOOGLE_API_KEY"),
    ],
)
def test_a_model_that_cannot_be_built_names_its_setting(monkeypatch, name, advice):
    base._get_chat_model_creator.cache_clear()
    for missing in ("langchain_ollama", "langchain_groq"):
        monkeypatch.setitem(sys.modules, missing, None)
    models = Rig(shopping_model=name).models
    with pytest.raises(SettingsError, match=f"^SHOPPER_SHOPPING_MODEL: .*{advice}"):
        models.get("shopping")


def test_nothing_is_sent_to_openai_without_a_key():
    with pytest.raises(SettingsError, match=r"given to Assistant.*OPENAI_API_KEY"):
        Rig("gpt-6-luna").models.get("shopping")

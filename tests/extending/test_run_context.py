"""What Studio can set for a run, and what it shows of the state."""

import subprocess
import sys

import pytest
from support.dev_server import dev_server
from support.runs import on, said
from support.shop import ROOT

from shopper import ShopperError, build_graph


@pytest.fixture
def graph(assistant, home):
    return build_graph(home)


def shown(graph, **context):
    return len(graph.invoke(said("gloves"), on(), context=context)["reply"]["products"])


def test_the_persona_holds_for_that_run_and_is_not_stored(graph, assistant):
    assistant.set_persona("local", "ANALYTICAL_BUYER")
    assert shown(graph, persona="IMPULSE_SHOPPER") == 1 < shown(graph, persona="", model="")
    assert assistant.profile().persona == "ANALYTICAL_BUYER"


def test_an_unknown_persona_is_refused_with_the_known_ones(graph):
    with pytest.raises(ShopperError, match="IMPULSE_SHOPPER"):
        shown(graph, persona="pirate")
    assert shown(graph, persona="impulse shopper") == 1
    assert graph.get_state(on()).values["shopper"] == {"user_id": "local", "persona": "IMPULSE_SHOPPER"}


def test_a_persona_in_the_context_stands_in_for_required_onboarding(assistant, home, monkeypatch):
    monkeypatch.setenv("SHOPPER_ONBOARDING", "require")
    assert shown(build_graph(home), persona="IMPULSE_SHOPPER") == 1


def test_each_setting_is_described_for_studio(graph):
    settings = graph.get_context_jsonschema()["properties"]
    assert {name for name in settings if settings[name]["description"]} == {
        "user_id",
        "model",
        "persona",
        "instructions",
    }


def test_the_state_shows_what_is_set_and_leaves_the_defaults_out(graph):
    graph.invoke(said("gloves under $60"), on())
    state = graph.get_state(on()).values
    assert state["results"]["query"]["max_price"] == "60" and "min_price" not in state["results"]["query"]
    assert (state["cart"], state["this_turn"]) == ([], {})


@pytest.mark.slow
def test_the_example_runs_against_the_dev_server(tmp_path):
    with dev_server(tmp_path) as client:
        command = [sys.executable, ROOT / "examples" / "studio_context.py", str(client.http.client.base_url)]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        with pytest.raises(Exception, match="Choose from"):
            client.runs.wait(
                client.threads.create()["thread_id"], "shopper", input=said("hi"), context={"persona": "x"}
            )
    assert "IMPULSE_SHOPPER is shown 1:" in printed and "| Price |" in printed.partition("ANALYTICAL_BUYER")[2]


@pytest.mark.slow
def test_the_dev_server_runs_a_graph_of_the_callers_own_as_the_manual_has_it(tmp_path):
    shop = (ROOT / "examples" / "link_shop.py").read_text()
    graph = "from shopper import build_graph\ngraph = build_graph(shops=[shop], checkpointer=False)\n"
    (tmp_path / "agent.py").write_text(shop + graph)
    with dev_server(tmp_path, {"dependencies": ["."], "graphs": {"shopper": "./agent.py:graph"}}) as client:
        thread = client.threads.create()["thread_id"]
        for text in ["green tea", "add it"]:
            state = client.runs.wait(thread, "shopper", input={"messages": [{"role": "user", "content": text}]})
    assert [line["id"] for line in state["reply"]["cart"]] == ["sencha"]

"""`shopper browse`, and the graph under `langgraph dev`."""

import json
from pathlib import Path

import pytest
from support.command import run_shopper
from support.dev_server import dev_server
from support.little_shop import LittleShop

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(("habit", "status", "exit_status"), [("plain", "done", 0), ("dead", "failed", 1)])
def test_the_command_prints_its_result_as_json(capsys, habit, status, exit_status):
    with LittleShop(habit) as shop:
        assert run_shopper("browse", shop.url, "put two Alder Mugs in the basket", "--json") == exit_status
    result = json.loads(capsys.readouterr().out)
    assert result.keys() == {"status", "answer", "products", "basket", "report"} and Path(result["report"]).is_file()
    held = [(line["title"], line["options"], line["quantity"]) for line in result["basket"]]
    assert result["status"] == status
    assert held == ([("Alder Mug", {}, 2)] if status == "done" else [])


def test_the_dev_server_runs_the_browser_graph(tmp_path, monkeypatch):
    with LittleShop() as shop:
        monkeypatch.setenv("SHOPPER_PRIVATE_SITES", shop.url)
        with dev_server(tmp_path) as client:
            message = {"role": "user", "content": f"{shop.url} add the Birch Mug to the basket"}
            state = client.runs.wait(client.threads.create()["thread_id"], "browser", input={"messages": [message]})
    assert (state["result"]["status"], shop.lines) == ("done", [("birch", 1)])

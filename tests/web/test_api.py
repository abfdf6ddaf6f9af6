import json
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest
from support.chat import ADDRESS, EMAIL
from support.processes import heed_ctrl_c
from support.shop import edited_catalog, stock, stock_the_shop
from web.visitor import Visitor, key, picture

from shopper import Assistant


def test_a_conversation_goes_from_hello_to_an_order(ana: Visitor, home: Path) -> None:
    assert ana.say("hello")["reply"]["question"]["kind"] == "email"
    assert len(ana.say(EMAIL, *"33233", "gloves under $60")["reply"]["products"]) >= 3
    for button in ("tundra", "Reviews", "Buy Now", "M", "Blue"):
        ana.turn(button=button)
    quote = ana.say(ADDRESS)
    order = ana.turn(button="Place order", seen=quote["id"])["reply"]["order"]
    assert order["id"] == quote["reply"]["quote"]["id"] and ana.orders == [order]
    assert stock(home, "tundra", Size="M", Color="Blue") == 4


def test_progress_is_streamed_before_the_turn(ana: Visitor) -> None:
    response = ana.call("POST", "/api/threads/web/messages", {"text": "mugs"}, Accept="text/event-stream")
    events = [[line.partition(": ")[2] for line in event.splitlines()] for event in response.text.split("\n\n")[:-1]]
    assert ["progress", '{"step": "Searching the shop"}'] in events[:-1]
    assert events[-1][0] == "turn" and json.loads(events[-1][1])["id"] == ana.turns[0]["id"]


def test_a_thread_gives_back_its_own_turns_and_cart(ana: Visitor) -> None:
    first, second = ana.say("mugs"), ana.say("add the Alder Mug")
    ana.on("other").say("skis")
    assert [turn["id"] for turn in ana.turns] == [first["id"], second["id"]]
    assert (first["follows"], second["follows"]) == (None, first["id"])
    assert ana.get("/api/threads/web")["cart"] == second["reply"]["cart"] != []


@pytest.mark.parametrize("yes", [{"button": "Place order"}, {"text": "yes"}])
def test_a_yes_to_an_older_quote_buys_nothing_and_leaves_the_newer_one(ana: Visitor, yes: dict[str, str]) -> None:
    older, newer = ana.quote(), ana.say("buy the Birch Mug")
    for seen in (older["id"], "", "unknown"):
        assert ana.post(**yes, seen=seen).status_code == 409
    assert ana.orders == []
    assert ana.turn(**yes, seen=newer["id"])["reply"]["order"]["id"] == newer["reply"]["quote"]["id"]


def test_a_quote_made_by_another_way_in_is_not_bought_unseen(ana: Visitor, assistant: Assistant) -> None:
    shown = ana.quote()
    assert assistant.send("buy the Summit Skis", user="ana", thread="web").quote
    assert ana.post(button="Place order", seen=shown["id"]).status_code == 409 and ana.orders == []


def test_placing_an_order_twice_makes_one_order(ana: Visitor) -> None:
    seen = ana.quote()["id"]
    assert [ana.post(button="Place order", seen=seen).status_code for _ in range(2)] == [200, 409]
    assert len(ana.orders) == 1


def test_an_action_acts_on_its_own_product_whatever_is_being_asked(ana: Visitor) -> None:
    assert ana.say("mugs", "add the Tundra Gloves")["reply"]["question"]["kind"] == "option"
    assert [line["id"] for line in ana.turn(action={"do": "add", "product": key("alder")})["reply"]["cart"]] == [
        "alder"
    ]
    assert ana.say("skis", "add one")["reply"]["question"]["kind"] == "clarify"
    reply = ana.turn(action={"do": "show", "product": key("birch")})["reply"]
    assert ([product["id"] for product in reply["products"]], len(reply["cart"])) == (["birch"], 1)
    assert "no longer in the shop" in ana.turn(action={"do": "add", "product": key("gone")})["reply"]["text"]


def test_changing_a_quantity_renews_the_quote_and_zero_removes_the_line(ana: Visitor) -> None:
    ana.quote()
    change = {"do": "quantity", "product": key("alder")}
    assert ana.turn(action=change | {"quantity": 3})["reply"]["quote"]["total"]["amount"] == 3600
    assert ana.turn(action=change | {"quantity": 0})["reply"]["cart"] == [] and ana.orders == []


def test_cancelling_an_order_asks_first(ana: Visitor) -> None:
    order = ana.turn(button="Place order", seen=ana.quote()["id"])["reply"]["order"]
    asked = ana.turn(action={"do": "cancel", "order": order["id"]})
    assert ana.orders[0]["status"] == "placed"
    ana.turn(button="Yes", seen=asked["id"])
    assert ana.orders[0]["status"] == "cancelled"


def test_a_picture_is_served_by_product_and_its_path_is_never_told(
    assistant: Assistant, url: str, visit: Callable[..., Visitor], tmp_path: Path
) -> None:
    (tmp_path / "mug.png").write_bytes(picture())
    (tmp_path / "notes.png").write_text("not a picture")
    catalog = tmp_path / "pictured.csv"
    catalog.write_text("id,title,price,image\na/1,Alder Mug,12,mug.png\nb,Birch Mug,14,notes.png\n")
    assistant.import_catalog(catalog, currency="USD", force=True)
    ana = visit(url, "ana")
    response = ana.post(text="mugs")
    assert str(tmp_path) not in response.text
    pictures = {product["id"]: ana.client.get(product["image"]) for product in response.json()["reply"]["products"]}
    assert (pictures["a/1"].headers["content-type"], pictures["b"].status_code) == ("image/webp", 404)
    assert ana.client.get("/api/pictures", params=key(str(tmp_path / "mug.png"))).status_code == 404


def test_a_price_that_changed_under_a_quote_is_shown_again(ana: Visitor, assistant: Assistant, tmp_path: Path) -> None:
    seen = ana.quote()["id"]
    stock_the_shop(assistant, edited_catalog(tmp_path, alder={"price": "15.00"}))
    assert ana.turn(button="Place order", seen=seen)["reply"]["quote"]["total"]["amount"] == 1500
    assert ana.orders == []


def test_the_docs_list_every_published_route(ana: Visitor) -> None:
    docs = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
    paths = ana.client.get("/openapi.json").json()["paths"]
    routes = [f"`{method.upper()} {path}`" for path, methods in paths.items() for method in methods]
    assert "`GET /health`" in routes and [route for route in routes if route not in docs] == []


def test_serve_listens_on_loopback_and_stops_on_ctrl_c(assistant: Assistant, visit: Callable[..., Visitor]) -> None:
    command = [Path(sys.executable).with_name("shopper"), "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c) as server:
        try:
            assert server.stdout and (url := server.stdout.readline().split()[2]).startswith("http://127.0.0.1:")
            assert visit(url).say("skis")["reply"]["products"]
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 130

"""Model calls and prompt tokens for one purchase, beside LangChain's stock agent with the same tools and facts.

python benchmarks/tokens.py
"""

import json
import os
import sys
import tempfile
from pathlib import Path

from langchain.agents import create_agent
from langchain_core.tools import StructuredTool
from langchain_openai import ChatOpenAI

from shopper import Assistant
from shopper.domain.products import Key, as_product
from shopper.tools.agent.descriptions import in_full

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.model_server import Json, ModelServer, Says

CHARACTERS_A_TOKEN, NEEDED = 4, 0.5
SEARCH = Says(calls=[("search", {"words": "running shoes", "max_price": 120})])
PICKS = Says("I'd start with [p1]. [p2] and [p3] are also worth a look. Road or trail?")
MORE, REVIEWS = Says("It is light [p1.3] and breathable [p1.5]."), Says("One runner finds it comfortable [p1.8].")
ADD = ("add_to_cart", {"product": "p1", "options": ["10", "Blue"]})
# What the shopper says, the model's answers to us, and the fewest that do the same in the stock agent.
PURCHASE = [
    ("I need running shoes under $120", [SEARCH, PICKS], [SEARCH, PICKS]),
    ("tell me more about the first one", [MORE], [MORE]),
    ("what do the reviews say?", [REVIEWS], [Says(calls=[("product_details", {"product": "p1"})]), REVIEWS]),
    ("I'll buy them in blue, size 10", [Says(calls=[ADD, ("checkout", {})])], [Says(calls=[ADD]), Says("Your email?")]),
    ("ana@example.com", [], [Says("Your address?")]),
    ("Ana Ruiz, 12 Elm Street, Springfield 62701", [], [Says(calls=[("checkout", {})]), Says("Shall I order?")]),
    ("yes", [], [Says(calls=[("place_order", {})]), Says("Done.")]),
]


def ours(server: ModelServer) -> dict[str, str]:
    """Returns what the tools that read gave the model."""
    with tempfile.TemporaryDirectory() as home, Assistant(home) as assistant:
        for text, answers, _ in PURCHASE:
            _script(server, answers)
            assistant.send(text)
        [order] = assistant.orders()
        listing = assistant.services.market.lookup(Key(shop=order.lines[0].shop, id=order.lines[0].id))
        assert listing and len(server.requests) == sum(len(answers) for _, answers, _ in PURCHASE)
        found = server.requests[1]["messages"][-1]["content"]
        return {"search": found, "product_details": in_full("p1", as_product(listing), listing)}


def stock_agent(server: ModelServer, request: Json, results: dict[str, str]) -> None:
    """It has our instructions and tools, and one to order with. Its other tools answer in one word."""
    ordering = {"name": "place_order", "description": "Orders.", "parameters": {"type": "object", "properties": {}}}
    tools = [
        _tool(one, results.get(one["name"], "Done.")) for one in [*(x["function"] for x in request["tools"]), ordering]
    ]
    model = ChatOpenAI(model="scripted", base_url=server.url, api_key="none")
    agent, messages = create_agent(model, tools, system_prompt=request["messages"][0]["content"]), []
    for text, _, answers in PURCHASE:
        _script(server, answers)
        messages = agent.invoke({"messages": [*messages, ("user", text)]})["messages"]


def _tool(schema: Json, result: str) -> StructuredTool:
    return StructuredTool(
        name=schema["name"],
        description=schema["description"],
        args_schema=schema["parameters"],
        func=lambda **_: result,
    )


def _script(server: ModelServer, answers: list[Says]) -> None:
    left = iter(answers)
    server.answer = lambda request: next(left)


def tokens(request: Json) -> int:
    parts = [request["messages"], request["tools"]]
    return len(json.dumps(parts, ensure_ascii=False, separators=(",", ":"))) // CHARACTERS_A_TOKEN


def main() -> None:
    for name in ("OPENAI_API_KEY", "SHOPPER_DATABASE_URL"):
        os.environ.pop(name, None)
    server, theirs = ModelServer(), ModelServer()
    os.environ |= {"OPENAI_BASE_URL": server.url, "SHOPPER_SHOPPING_MODEL": "scripted"}
    results = ours(server)
    stock_agent(theirs, server.requests[0], results)
    own, peer = (sum(map(tokens, one.requests)) for one in (server, theirs))
    constant = tokens({"messages": server.requests[0]["messages"][:1], "tools": server.requests[0]["tools"]})
    print(f"Ours: {len(server.requests)} calls, {own:,} prompt tokens, of which {constant:,} a call never change")
    print(f"LangChain's create_agent: {len(theirs.requests)} calls, {peer:,} prompt tokens")
    calls = len(server.requests) / len(theirs.requests)
    print(f"Ratios: calls {calls:.2f}, tokens {own / peer:.2f} (under {NEEDED} is needed)")


if __name__ == "__main__":
    main()

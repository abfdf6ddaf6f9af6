"""Model calls and prompt tokens for one whole purchase, beside LangChain's stock agent on our `search` and `click`.

python benchmarks/tokens.py
"""

import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from langchain.agents import create_agent
from langchain_openai import ChatOpenAI

from shopper import Assistant

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.model_server import Json, ModelServer, calling, completion, form_of

CHARACTERS_A_TOKEN, NEEDED = 4, 1 / 3
CONTACT = ["ana@example.com", "Ana Ruiz, 12 Elm Street, Springfield 62701"]
# What the shopper says, how a model would read it for us, and the fewest tool calls that do it for the stock agent.
PURCHASE: list[tuple[str, Json, list[str]]] = [
    (
        "I need running shoes under $120",
        {"action": "search", "thing": "running shoes", "budget_max": 120},
        ["search running shoes under $120"],
    ),
    ("tell me more about the first one", {"action": "show", "positions": [1]}, ["click daybreak-shoes"]),
    ("what do the reviews say?", {"action": "reviews"}, ["click Reviews"]),
    (
        "I'll buy them in blue, size 10",
        {"action": "buy", "sizes": ["10"], "colors": ["blue"]},
        ["click Buy Now", "click 10", "click Blue"],
    ),
    ("yes", {"action": "unclear"}, ["click Place order"]),
]


def ours(server: ModelServer) -> None:
    with tempfile.TemporaryDirectory() as home, Assistant(home) as assistant:
        for text, step, _ in PURCHASE:
            server.reads(step)
            _give_details(assistant, text)
            assistant.send(text)
        assert len(assistant.orders()) == 1, "the purchase did not end in an order"


def stock_agent(server: ModelServer) -> None:
    """It gets every advantage: no system prompt, no wasted call, and answers of one word."""
    calls: list[str] = []

    def answer(request: Json) -> object:
        if not calls:
            return completion("Done.")
        tool, _, argument = calls.pop(0).partition(" ")
        return calling(tool, {"keywords" if tool == "search" else "button": argument}, id=str(len(server.requests)))

    server.answer, messages = answer, []
    with tempfile.TemporaryDirectory() as home, Assistant(home) as assistant:
        model = ChatOpenAI(model="scripted", base_url=server.url, api_key="none")
        agent = create_agent(model, assistant.tools(approve=lambda quote: True))
        for text, _, needed in PURCHASE:
            calls += needed
            _give_details(assistant, text)
            messages = agent.invoke({"messages": [*messages, ("user", text)]})["messages"]
        assert len(assistant.orders()) == 1, "the purchase did not end in an order"


def _give_details(assistant: Assistant, next_message: str) -> None:
    """On both sides the email and the address go past the model."""
    for text in CONTACT if next_message == "yes" else []:
        assistant.send(text)


def tokens(request: Json) -> int:
    """All that a provider bills as the prompt: messages, tools and the answer's schema."""
    parts = [request.get(name) for name in ("messages", "tools", "response_format")]
    return len(json.dumps([*filter(None, parts)], ensure_ascii=False, separators=(",", ":"))) // CHARACTERS_A_TOKEN


def main() -> None:
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "SHOPPER_DATABASE_URL"):
        os.environ.pop(name, None)
    stock_agent(theirs := ModelServer())
    os.environ["OPENAI_BASE_URL"] = (server := ModelServer()).url
    ours(server)
    own, peer = (sum(map(tokens, one.requests)) for one in (server, theirs))
    kinds = ", ".join(f"{count} {form}" for form, count in Counter(map(form_of, server.requests)).items())
    print(f"Ours: {len(server.requests)} calls ({kinds}), {own:,} prompt tokens")
    print(f"LangChain's create_agent: {len(theirs.requests)} calls, {peer:,} prompt tokens")
    print(f"Tokens: ratio {own / peer:.2f} (at most {NEEDED:.2f} is needed)")


if __name__ == "__main__":
    main()

"""Regenerates the README's transcript by playing it, and its diagram from the compiled graph."""

import re
import tempfile
from pathlib import Path

from shopper import Assistant, build_graph

README = Path(__file__).parents[1] / "README.md"
PROMPT = "you> "
TRANSCRIPT = re.compile(r"(?<=```text\n).*?(?=\n```)", re.DOTALL)
DIAGRAM = re.compile(r"(?<=```mermaid\n).*?(?=\n```)", re.DOTALL)
BOX = "commands"
OUTSIDE_THE_BOX = {"__start__", "understand", "agent", "dispatch", "check_answer", "finalize", "respond", "__end__"}


def transcript(messages: list[str], home: str) -> str:
    turns = []
    with Assistant(home) as assistant:
        for message in messages:
            reply = assistant.send(message).text.replace("**", "")
            lines = [line.rstrip() for line in reply.splitlines() if line]
            turns.append("\n".join([PROMPT + message, *lines]))
    return "\n\n".join(turns)


def diagram(home: str) -> str:
    """Puts the command nodes in a box and merges the edges that cross its border, which are too many to read."""
    graph = build_graph(home).get_graph()
    boxed = [node for node in graph.nodes if node not in OUTSIDE_THE_BOX]
    inside, outside, linked = set(), set(), set()
    for edge in graph.edges:
        arrow = "-.->" if edge.conditional else "-->"
        if edge.source in boxed and edge.target in boxed:
            inside.add(f"{edge.source} {arrow} {edge.target}")
            linked |= {edge.source, edge.target}
        else:
            source = BOX if edge.source in boxed else edge.source
            target = BOX if edge.target in boxed else edge.target
            outside.add(f"{source} {arrow} {target}")
    others = ", ".join(node for node in boxed if node not in linked)
    box = [f"  {line}" for line in ["direction LR", *sorted(inside), f'others["{others}"]']]
    return "\n  ".join(["graph TD", *sorted(outside), f"subgraph {BOX}", *box, "end"])


def refreshed(readme: str) -> str:
    messages = re.findall(rf"^{PROMPT}(.*)$", readme, re.MULTILINE)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        readme = TRANSCRIPT.sub(lambda _: transcript(messages, home), readme)
        return DIAGRAM.sub(lambda _: diagram(home), readme)


if __name__ == "__main__":
    README.write_text(refreshed(README.read_text(encoding="utf-8")), encoding="utf-8")

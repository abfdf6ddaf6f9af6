"""Rewrites the README's transcripts by playing them, and its drawing from the compiled graph."""

import re
import sys
import tempfile
from itertools import islice
from pathlib import Path

from shopper import Assistant, Reply, build_graph

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))
from support.exchanges import replayed  # noqa: E402

README = ROOT / "README.md"
PROMPT = "you> "
ORDER_ID = "7QK2M9XWAD"  # in place of the random one
EXCHANGE, TURNS_SHOWN = "5k racer", 2
BLOCK = re.compile(r"(?<=```text\n).*?(?=\n```)|(?<=```mermaid\n).*?(?=\n```)", re.DOTALL)
ALWAYS_DRAWN = ("agent", "dispatch", "check_answer", "respond")


def transcript(turns: list[tuple[str, Reply]]) -> str:
    texts = [reply.text.replace(reply.order.id, ORDER_ID) if reply.order else reply.text for _, reply in turns]
    lines = [[line.rstrip() for line in text.replace("**", "").splitlines() if line] for text in texts]
    return "\n\n".join("\n".join([PROMPT + message, *said]) for (message, _), said in zip(turns, lines, strict=True))


def drawing(home: str) -> str:
    """Without the edges that every command's node has: from `understand`, and on to `dispatch` or `respond`."""
    lines = []
    for line in build_graph(home).get_graph().draw_mermaid(with_styles=False).strip().splitlines():
        source, _, target = line.strip().rstrip(";").partition(" -.-> ")
        is_way_back = target in ("dispatch", "respond") and source not in ALWAYS_DRAWN
        if not is_way_back and (source != "understand" or target in ("agent", "finalize")):
            lines.append(line.replace("\t", "  "))
    return "\n".join(lines)


def refreshed(readme: str) -> str:
    """The blocks are the transcript with a model, the one with none, and the drawing."""
    messages = re.findall(rf"^{PROMPT}(.*)$", BLOCK.findall(readme)[1], re.MULTILINE)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        with_model = [(turn["say"], reply) for turn, reply in islice(replayed(EXCHANGE, home), TURNS_SHOWN)]
        with Assistant(home) as assistant:
            without = [(message, assistant.send(message)) for message in messages]
        blocks = iter([transcript(with_model), transcript(without), drawing(home)])
    return BLOCK.sub(lambda _: next(blocks), readme)


if __name__ == "__main__":
    README.write_text(refreshed(README.read_text(encoding="utf-8")), encoding="utf-8")

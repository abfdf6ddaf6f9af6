"""Rewrites the README's transcript by playing its messages, and its drawing from the compiled graph."""

import re
import tempfile
from pathlib import Path

from shopper import Assistant, build_graph

README = Path(__file__).parents[1] / "README.md"
PROMPT = "you> "
ORDER_ID = "7QK2M9XWAD"  # in place of the random one


def transcript(messages: list[str], home: str) -> str:
    with Assistant(home) as assistant:
        replies = [assistant.send(message) for message in messages]
    texts = [reply.text.replace(reply.order.id, ORDER_ID) if reply.order else reply.text for reply in replies]
    lines = [[line.rstrip() for line in text.replace("**", "").splitlines() if line] for text in texts]
    return "\n\n".join("\n".join([PROMPT + message, *said]) for message, said in zip(messages, lines, strict=True))


def drawing(home: str) -> str:
    """Most nodes go on to `respond`, or back for the message's next command. The way back is left out."""
    lines = build_graph(home).get_graph().draw_mermaid(with_styles=False).strip().splitlines()
    return "\n".join(line.replace("\t", "  ") for line in lines if not line.endswith("-.-> understand;"))


def refreshed(readme: str) -> str:
    messages = re.findall(rf"^{PROMPT}(.*)$", readme, re.MULTILINE)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        for language, block in {"text": transcript(messages, home), "mermaid": drawing(home)}.items():
            before, fence, rest = readme.partition(f"```{language}\n")
            readme = f"{before}{fence}{block}\n{rest[rest.index('```') :]}"
    return readme


if __name__ == "__main__":
    README.write_text(refreshed(README.read_text(encoding="utf-8")), encoding="utf-8")

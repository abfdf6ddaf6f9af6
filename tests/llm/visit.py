"""One shopper's conversation with the real graph and database."""

from pathlib import Path

from support.model_server import Json, ModelServer

from shopper import Assistant, Reply
from shopper.graph.build import compile_graph
from shopper.tools.language.llm.usage import Totals
from shopper.tools.services import Services
from shopper.tools.settings import read_settings
from shopper.tools.storage.checkpoints import Checkpoints

USER, EMAIL, ADDRESS = "ana", "ana@example.com", "Ana Ruiz, 12 Elm Street, Springfield, IL 62701"


def stock(home: Path) -> None:
    with Assistant(home) as assistant:
        assistant.import_catalog(Path(__file__).with_name("catalog.csv"), currency="USD")


class Visit:
    def __init__(self, home: Path, server: ModelServer) -> None:
        self.server, self.tools = server, Services(read_settings(home))
        self._graph = compile_graph(lambda: self.tools, Checkpoints(self.tools.database))

    def say(self, text: str, *steps: Json, thread: str = "first") -> Reply:
        """The model reads the text as these steps. With none, the built-in interpreter is left to serve."""
        if steps or isinstance(self.server.answers["Reading"], dict):
            self.server.reads(*steps)
        config = {"configurable": {"thread_id": thread, "user_id": USER}}
        return Reply.model_validate(
            self._graph.invoke({"messages": [("user", text)]}, config, durability="exit")["reply"]
        )

    def understood(self, text: str, *steps: Json) -> Reply:
        """As `say`, and it is the model's reading that must serve."""
        before = self.totals.readings_used
        reply = self.say(text, *steps)
        assert self.totals.readings_used == before + 1, f"the reading of {text!r} was not used"
        return reply

    def reach_a_quote(self) -> Reply:
        self.say("buy the Fell Beanie", step("buy", thing="Fell Beanie"))
        self.say(EMAIL)
        reply = self.say(ADDRESS)
        assert reply.quote
        return reply

    @property
    def totals(self) -> Totals:
        return self.tools.usage.totals()

    def close(self) -> None:
        self.tools.close()


def step(action: str, **fields: object) -> Json:
    return {"action": action, **fields}


def ids(reply: Reply) -> set[str]:
    return {product.id for product in reply.products}


def cart(reply: Reply) -> list[tuple[object, ...]]:
    return [(line.id, line.quantity, *line.options.values()) for line in reply.cart]

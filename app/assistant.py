"""The way in from Python. The terminal and the LangChain tools go through it too."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from shopper.app.thread_ids import config_of, thread_id_of
from shopper.domain.activity import Report
from shopper.domain.commands import Command, Ref
from shopper.domain.errors import ShopperError
from shopper.domain.imports import ImportReport, ShopReport
from shopper.domain.memory import Profile, Status
from shopper.domain.orders import Order
from shopper.domain.products import Product
from shopper.domain.queries import Query
from shopper.domain.replies import Reply
from shopper.domain.shop_config import ShopConfig
from shopper.tools.catalog.loading import Progress
from shopper.tools.owner.config_file import read_shop_file
from shopper.tools.services import Services
from shopper.tools.settings import DEFAULT_SHOP, LOCAL_USER, Settings, read_settings
from shopper.tools.storage.rereading import one_turn
from shopper.tools.vision.images import file_bytes

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.tools import BaseTool

    from shopper.app.agent_tools import Approve, Guard
    from shopper.graph.build import Graph
    from shopper.nodes.state import Conversation
    from shopper.tools.shops.adding import Directory
    from shopper.tools.storage.checkpoints import Checkpoints

OnEvent = Callable[[dict[str, str]], None]  # {"progress": ...} or {"text": ...}

DEFAULT_THREAD = "main"
MOST_RESULTS, LONGEST_SEARCH = 1000, 2000


def check_search(words: str, limit: int) -> None:
    if not 1 <= limit <= MOST_RESULTS or len(words) > LONGEST_SEARCH:
        raise ShopperError(f"A search takes up to {LONGEST_SEARCH} characters, and a limit from 1 to {MOST_RESULTS}.")


def _shop_name(name: str) -> str:
    if not name.strip():
        raise ShopperError("A shop needs a name.")
    return name.strip()


class Assistant:
    """One home folder: its shops, shoppers and conversations. Safe to share between threads and processes."""

    def __init__(
        self, home: str | Path | None = None, *, remote: bool = True, model: "BaseChatModel | str | None" = None
    ) -> None:
        """`model` is a chat model, or a name for `init_chat_model`.

        With `remote=False` it keeps to its home, even where the settings name agents in other processes.
        """
        alone = {} if remote else {"personalization_url": None, "web_agent_url": None}
        self._tools = Services(read_settings(home).model_copy(update=alone), model)

    @classmethod
    def _with(cls, settings: Settings) -> Self:
        assistant = cls.__new__(cls)
        assistant._tools = Services(settings)
        return assistant

    def send(
        self,
        text: str = "",
        *,
        user: str = LOCAL_USER,
        thread: str = DEFAULT_THREAD,
        image: str | Path | bytes | None = None,
        on_event: OnEvent | None = None,
    ) -> Reply:
        """`image` is a photo: a file's path, or its bytes. `on_event` hears of progress and text as they come."""
        photo = file_bytes(Path(image).expanduser()) if isinstance(image, str | Path) else image
        return self._turn(text, user, thread, photo=photo, on_event=on_event)

    def click(self, button: str, *, user: str = LOCAL_USER, thread: str = DEFAULT_THREAD) -> Reply:
        return self._turn(button, user, thread, via="click")

    def tools(
        self, *, user: str = LOCAL_USER, thread: str = DEFAULT_THREAD, approve: "Approve | None" = None
    ) -> "list[BaseTool]":
        """`search` and `click` as LangChain tools. A model's click buys only if `approve(quote)` returns True."""
        from shopper.app.agent_tools import agent_tools

        return agent_tools(partial(self._turn, user=user, thread=thread), approve)

    def search(self, words: str, limit: int = 10) -> list[Product]:
        """The nearest products, best first, with no conversation, memory or persona."""
        check_search(words, limit)
        products, outages = self._tools.market.nearest(Query(words=words), limit)
        problems = " ".join(f"{shop} gave no answer: {cause}." for shop, cause in outages.items())
        if problems and not products:
            raise ShopperError(problems)
        if problems:
            logging.getLogger("shopper.shops").warning("%s", problems)
        return products

    def import_catalog(
        self,
        path: str | Path,
        shop: str = DEFAULT_SHOP,
        currency: str | None = None,
        *,
        columns: Mapping[str, str] | None = None,
        reviews: str | Path | None = None,
        progress: Progress | None = None,
        force: bool = False,
    ) -> ImportReport:
        """Replaces the shop's catalog with the file's. `progress` is called with the number of products read.

        A file that looks damaged is refused, unless `force` accepts it.
        """
        reviews_path = Path(reviews).expanduser() if reviews else None
        with self._directory.importing(shop := _shop_name(shop)):
            file = Path(path).expanduser()
            return self._tools.shops.load(file, shop, currency, columns, reviews_path, progress, force=force)

    def configure_shop(self, path: str | Path, shop: str = DEFAULT_SHOP) -> ShopConfig:
        """Stores a shop.yaml and the files that it names, in place of that shop's last one."""
        configs, shop = self._tools.configs, _shop_name(shop)
        return configs.save(read_shop_file(Path(path).expanduser(), shop, replaces_one=shop in configs.stored()))

    def add_shop(
        self,
        url: str,
        name: str | None = None,
        *,
        currency: str | None = None,
        columns: Mapping[str, str] | None = None,
    ) -> ShopReport:
        """Adds the store or feed at this address, in whatever it speaks. Its name is its host, unless one is given."""
        return self._directory.add(url, name, currency, columns)

    def refresh_shop(self, name: str) -> ShopReport:
        """Reads an added shop again. If that fails, it stays as it was."""
        return self._directory.refresh(name)

    def remove_shop(self, name: str) -> None:
        """Removes an added or imported shop. Its orders stay."""
        self._directory.remove(name)

    def profile(self, user: str = LOCAL_USER) -> Profile:
        return self._tools.shoppers.profile(user)

    def set_persona(self, user: str, persona: str) -> None:
        known = self._tools.personas.read().personas
        if persona not in known:
            raise ShopperError(f"There is no persona {persona!r}. Choose from {', '.join(known)}.")
        self._tools.shoppers.update(user, {"persona": persona, "status": Status.PROFILED})

    def orders(self, user: str = LOCAL_USER) -> list[Order]:
        return self._tools.orders.of(user)

    def shop_orders(self, shop: str | None = None, status: str | None = None) -> list[Order]:
        """Every shopper's orders, oldest first."""
        return self._tools.fulfilment.orders(shop, [status] if status else [])

    def accept_order(self, order_id: str) -> Order:
        """Takes a visitor's order up, so that its stock no longer goes back on sale by itself."""
        return self._tools.fulfilment.accept(order_id)

    def mark_order_paid(self, order_id: str) -> Order:
        return self._tools.fulfilment.mark_paid(order_id)

    def ship_order(self, order_id: str, tracking: str | None = None) -> Order:
        return self._tools.fulfilment.ship(order_id, tracking)

    def cancel_order(self, order_id: str) -> Order:
        """As the owner. Its goods go back on sale."""
        return self._tools.fulfilment.cancel(order_id)

    def report(self, days: int = 30) -> Report:
        """What shoppers searched for, opened and ordered."""
        names = {key: persona.name for key, persona in self._tools.personas.read().personas.items()}
        return self._tools.activity.report(days, names)

    def close(self) -> None:
        self._tools.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _directory(self) -> "Directory":
        from shopper.tools.shops.adding import Directory

        return Directory(self._tools.settings, self._tools.database, self._tools.shops, self._tools.client)

    # LangGraph is slow to import, and an import or a search does not need it.
    @cached_property
    def _checkpoints(self) -> "Checkpoints":
        from shopper.tools.storage.checkpoints import Checkpoints

        return Checkpoints(self._tools.database)

    @cached_property
    def _graph(self) -> "Graph":
        from shopper.graph.build import compile_graph

        return compile_graph(lambda: self._tools, self._checkpoints)

    def _conversation(self, user: str, thread: str) -> "Conversation":
        """The conversation as its last turn left it."""
        from shopper.nodes.state import Conversation

        return Conversation.model_validate(self._graph.get_state(config_of(thread_id_of(user, thread))).values)

    def _erase(self, user: str, thread: str) -> None:
        """For a caller who has the shopper's yes already. It waits for a turn that is under way on the thread."""
        from shopper.tools.erasing import erase_shopper

        with self._tools.database.lock("thread", thread_id_of(user, thread)):
            erase_shopper(self._tools, user)

    def _turn(
        self,
        text: str,
        user: str,
        thread: str,
        via: str | None = None,
        guard: "Guard | None" = None,
        photo: bytes | None = None,
        commands: Sequence[Command] = (),
        on_event: OnEvent | None = None,
        sent_at: float | None = None,
        picked: Sequence[Ref] = (),
    ) -> Reply:
        """Each shopper has their own threads. Two runs at once on one thread would lose a turn, hence the lock."""
        sent_at = sent_at or time.time()
        from langchain_core.messages import HumanMessage

        from shopper.nodes.shortcuts import COMMANDS, MAX_MESSAGE_LENGTH, PICKED, VIA
        from shopper.nodes.turn import SENT_AT
        from shopper.tools.vision.blocks import with_image

        if not user or not thread:
            raise ShopperError("`user` and `thread` cannot be empty.")
        thread_id = thread_id_of(user, thread)
        if len(text := text.strip()) > MAX_MESSAGE_LENGTH:
            text = f"{text[:MAX_MESSAGE_LENGTH]}…"  # still too long, even where the cut falls in a run of spaces
        text = text.encode(errors="replace").decode()
        marks = {VIA: via, SENT_AT: sent_at, COMMANDS: [command.model_dump(mode="json") for command in commands]}
        marks[PICKED] = [ref.model_dump(mode="json", exclude_defaults=True) for ref in picked]
        message = HumanMessage(
            text if photo is None else with_image(text, photo), additional_kwargs={k: v for k, v in marks.items() if v}
        )
        with self._tools.database.lock("thread", thread_id), one_turn():
            config = config_of(thread_id)
            if guard:
                guard(text, self._conversation(user, thread))
            parts: Iterator[Any] = self._graph.stream(
                {"messages": [message]},
                config,
                context={"user_id": user},
                durability="exit",
                stream_mode=["values", "custom"] if on_event else ["values"],
            )
            for mode, part in parts:
                if mode == "values":
                    values = part
                elif on_event:
                    on_event(part)
        return Reply.model_validate(values["reply"])

"""The way in from Python. The terminal and the LangChain tools go through it too."""

import logging
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from shopper.domain.activity import ActivityReport
from shopper.domain.errors import ShopperError
from shopper.domain.imports import ImportReport, ShopReport
from shopper.domain.memory import Profile, Status
from shopper.domain.orders import Order
from shopper.domain.products import Product
from shopper.domain.queries import Query
from shopper.domain.replies import OnEvent, Reply
from shopper.domain.shop_config import ShopConfig
from shopper.tools.catalog.loading import Progress
from shopper.tools.owner.config_file import read_shop_file
from shopper.tools.services import Services
from shopper.tools.settings import DEFAULT_SHOP, LOCAL_USER, Settings, read_settings
from shopper.tools.shops.shop import Shop
from shopper.tools.skills import Skill
from shopper.tools.vision.images import file_bytes

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.tools import BaseTool

    from shopper.app.agent_tools import Approve
    from shopper.app.conversations import Conversations
    from shopper.tools.shops.directory import ShopDirectory

DEFAULT_THREAD = "main"
MAX_RESULTS, MAX_SEARCH_LENGTH = 1000, 2000


def check_search(words: str, limit: int) -> None:
    if not 1 <= limit <= MAX_RESULTS or len(words) > MAX_SEARCH_LENGTH:
        raise ShopperError(f"A search takes up to {MAX_SEARCH_LENGTH} characters, and a limit from 1 to {MAX_RESULTS}.")


def _shop_name(name: str) -> str:
    if not name.strip():
        raise ShopperError("A shop needs a name.")
    return name.strip()


class Assistant:
    """One home folder: its shops, shoppers and conversations. Safe to share between threads and processes.

    `services`, `conversations` and `from_settings` are what the servers and the command line are built on. They are
    no part of the public API.
    """

    def __init__(
        self,
        home: str | Path | None = None,
        *,
        remote: bool = True,
        model: "BaseChatModel | str | None" = None,
        shops: Sequence[Shop] = (),
        skills: Sequence[Skill] = (),
    ) -> None:
        """`model` is a chat model, or a name for `init_chat_model`. `skills` are LangChain tools that it may call.

        With `remote=False` it keeps to its home, even where the settings name agents in other processes.
        """
        alone = {} if remote else {"personalization_url": None, "web_agent_url": None}
        self.services = Services(read_settings(home).model_copy(update=alone), model, shops, skills)

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        assistant = cls.__new__(cls)
        assistant.services = Services(settings)
        return assistant

    @cached_property
    def conversations(self) -> "Conversations":
        from shopper.app.conversations import Conversations  # LangGraph is slow to import, and a search needs none

        return Conversations(self.services)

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
        return self.conversations.send(text, user, thread, photo=photo, on_event=on_event)

    def click(self, button: str, *, user: str = LOCAL_USER, thread: str = DEFAULT_THREAD) -> Reply:
        return self.conversations.send(button, user, thread, via="click")

    def tools(
        self, *, user: str = LOCAL_USER, thread: str = DEFAULT_THREAD, approve: "Approve | None" = None
    ) -> "list[BaseTool]":
        """`search` and `click` as LangChain tools. A model's click buys only if `approve(quote)` returns True."""
        from shopper.app.agent_tools import agent_tools

        return agent_tools(partial(self.conversations.send, user=user, thread=thread), approve)

    def search(self, words: str, limit: int = 10) -> list[Product]:
        """The nearest products, best first, with no conversation, memory or persona."""
        check_search(words, limit)
        products, outages = self.services.market.nearest(Query(words=words), limit)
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
            return self.services.catalogs.load(file, shop, currency, columns, reviews_path, progress, force=force)

    def configure_shop(self, path: str | Path, shop: str = DEFAULT_SHOP) -> ShopConfig:
        """Stores a shop.yaml and the files that it names, in place of that shop's last one."""
        configs, shop = self.services.configs, _shop_name(shop)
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
        return self.services.shoppers.profile(user)

    def set_persona(self, user: str, persona: str) -> None:
        known = self.services.personas.read().personas
        if persona not in known:
            raise ShopperError(f"There is no persona {persona!r}. Choose from {', '.join(known)}.")
        self.services.shoppers.update(user, {"persona": persona, "status": Status.PROFILED})

    def orders(self, user: str = LOCAL_USER) -> list[Order]:
        return self.services.orders.of(user)

    def shop_orders(self, shop: str | None = None, status: str | None = None) -> list[Order]:
        """Every shopper's orders, oldest first."""
        return self.services.fulfilment.orders(shop, [status] if status else [])

    def accept_order(self, order_id: str) -> Order:
        """Takes a visitor's order up, so that its stock no longer goes back on sale by itself."""
        return self.services.fulfilment.accept(order_id)

    def mark_order_paid(self, order_id: str) -> Order:
        return self.services.fulfilment.mark_paid(order_id)

    def ship_order(self, order_id: str, tracking: str | None = None) -> Order:
        return self.services.fulfilment.ship(order_id, tracking)

    def cancel_order(self, order_id: str) -> Order:
        """As the owner. Its goods go back on sale."""
        return self.services.fulfilment.cancel(order_id)

    def report(self, days: int = 30) -> ActivityReport:
        """What shoppers searched for, opened and ordered."""
        names = {key: persona.name for key, persona in self.services.personas.read().personas.items()}
        return self.services.activity.report(days, names, self.services.shop_registry.custom)

    def close(self) -> None:
        self.services.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _directory(self) -> "ShopDirectory":
        from shopper.tools.shops.directory import ShopDirectory

        services = self.services
        custom = services.shop_registry.custom
        return ShopDirectory(services.settings, services.database, services.catalogs, services.client, custom)

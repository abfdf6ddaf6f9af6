"""Opens everything that the nodes use, for one home folder."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from shopper.domain.products import WEB
from shopper.tools.embeddings.encoder import Encoder
from shopper.tools.extensions import gather_extensions
from shopper.tools.identity.mail import mailer_of
from shopper.tools.identity.sign_ins import SignIns
from shopper.tools.language.interpreter import BuiltinInterpreter
from shopper.tools.language.listing_vectors import ListingVectors
from shopper.tools.language.needs import Needs
from shopper.tools.language.passages import Passages
from shopper.tools.language.sentence_model import sentence_model
from shopper.tools.lexicon import read_lexicon
from shopper.tools.models.notices import Notices
from shopper.tools.models.registry import Models
from shopper.tools.models.usage import Usage
from shopper.tools.network.addresses import AddressGuard
from shopper.tools.network.client import Client
from shopper.tools.orders.book import Orders
from shopper.tools.orders.changes import OrderChanges
from shopper.tools.orders.delivery import OutboxSender
from shopper.tools.orders.fulfilment import Fulfilment
from shopper.tools.owner.activity import Activity
from shopper.tools.owner.config_file import read_demo_config
from shopper.tools.personas import PersonasFile
from shopper.tools.policies.answers import Policies
from shopper.tools.remote.agents import Agents
from shopper.tools.settings import Settings
from shopper.tools.shop_configs import ShopConfigs
from shopper.tools.shops.ledger import Ledger
from shopper.tools.shops.market import Market
from shopper.tools.shops.registry import ShopRegistry
from shopper.tools.shops.seen_listings import SeenListings
from shopper.tools.shops.shop import Shop
from shopper.tools.shops.watches import Watches
from shopper.tools.skills import Skill
from shopper.tools.sources import Sources
from shopper.tools.storage.database import Database
from shopper.tools.storage.pages import Pages
from shopper.tools.storage.tasks import TaskRows
from shopper.tools.storage.threads import Threads
from shopper.tools.vision.describing import Describer
from shopper.tools.vision.photos import Photos

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langgraph.types import Checkpointer

SENTENCE_MODEL = "SHOPPER_SENTENCE_MODEL"
BY_KEYWORDS = (
    "so for now I go by keywords alone. You can still search, use the buttons and buy, but name products plainly: "
    "I won't follow needs or loose wording."
)
REDUCED = f"My language model could not be loaded, {BY_KEYWORDS}"
DOWNLOADING = f"My language model is still on its way, {BY_KEYWORDS}"


class Services:
    def __init__(
        self,
        settings: Settings,
        model: "BaseChatModel | str | None" = None,
        shops: Sequence[Shop] = (),
        skills: Sequence[Skill] = (),
    ) -> None:
        shops, self.skills = gather_extensions(shops, skills, settings.extensions or "")
        self.settings, self.lexicon = settings, read_lexicon()
        self.personas = PersonasFile(settings.personas)
        self.database = Database(settings.home, settings.database_url)
        self.agents = Agents(settings, self.database, self.lexicon)
        self.catalogs, self.shoppers = self.agents.catalogs, self.agents.shoppers
        self.threads, self.activity = Threads(self.database), Activity(self.database)
        self.sources = Sources(self.database)
        other_shops = [shop.name for shop in shops]
        if settings.searches_the_web:
            other_shops.append(WEB)
        self.configs = ShopConfigs(self.database, self.catalogs.store, self.sources, other_shops, read_demo_config)
        self.mailer = mailer_of(settings)
        self.outbox_sender = OutboxSender(self.database, self.configs, self.mailer)
        changes = OrderChanges(self.database, self.outbox_sender)
        self.orders = Orders(self.database, self.configs, changes)
        self.fulfilment = Fulfilment(self.database, self.configs, changes)
        self.client = Client(AddressGuard(self.sources.are_at).trusting(map(str, settings.private_sites)))
        seen = SeenListings(self.database)
        self.shop_registry = ShopRegistry(
            settings, self.sources, self.client, self.catalogs, self.orders, self.configs, seen, shops
        )
        self.market = Market(self.catalogs, self.shop_registry, seen, self.lexicon, settings.shop_deadline)
        self.ledger = Ledger(self.database, self.shop_registry)
        self.watches = Watches(self.database, self.market, self.lexicon)
        self.pages, self.sign_ins, self.tasks = Pages(self.database), SignIns(self.database), TaskRows(self.database)
        self.sentence_model = sentence_model(settings.sentence_model, settings.cache)
        self.meanings = ListingVectors(settings.home / "meanings", self.catalogs.store)
        self.needs = Needs(self.catalogs, self.lexicon, self.encoder, self.meanings)
        self.passages = Passages(self.lexicon, self.encoder)
        self.policies = Policies(self.configs, self.encoder)
        self.builtin = BuiltinInterpreter(
            self.catalogs, self.lexicon, self.personas, self.policies, self.encoder, settings.cache
        )
        self.notices: list[str] = []  # what every shopper should be told of the product's state, once a thread
        self._language_notices = Notices(self.notices)
        self.callers_checkpointer: Checkpointer = None  # as given to build_graph; erasing must reach it too
        self.usage = Usage()
        self.photos = Photos(settings, self.database, self.catalogs, self.lexicon, self.client.guard)
        self.models = Models(settings, self.usage, self.notices, model)
        self.outbox_sender.resume()

    @property
    def describer(self) -> Describer | None:
        model = self.models.get("vision")
        return Describer(model, self.photos.store, self.settings.model_deadline) if model else None

    def encoder(self) -> Encoder | None:
        encoder = self.sentence_model.encoder()
        if encoder:
            self._language_notices.withdraw(SENTENCE_MODEL)
        else:
            self._language_notices.post(SENTENCE_MODEL, DOWNLOADING if self.sentence_model.is_downloading else REDUCED)
        return encoder

    def close(self) -> None:
        self.outbox_sender.close()
        self.meanings.close()
        self.market.close()
        self.photos.close()
        self.agents.close()
        self.database.close()

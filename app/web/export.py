"""All that is kept of a shopper, as one document."""

from a2a.types import Task
from pydantic import Field

from shopper.app.assistant import Assistant
from shopper.app.thread_ids import config_of, thread_name
from shopper.app.web.schemas import TurnResponse
from shopper.app.web.site import THREAD
from shopper.domain.base import Frozen
from shopper.domain.memory import Event, Profile
from shopper.domain.orders import Line, Order
from shopper.domain.watches import Watch
from shopper.nodes.history import CheckoutChoices
from shopper.nodes.state import Conversation
from shopper.tools.exporting import Act, Photo, activity_of, photos_of


class KeptMessage(Frozen):
    by: str
    text: str


class KeptConversation(Frozen):
    thread: str
    cart: list[Line]
    checkout: CheckoutChoices
    messages: list[KeptMessage] = Field(description="The latest ones, by whichever way they came in.")


class Export(Frozen):
    profile: Profile
    verified_email: str | None
    cart: list[Line] = Field(description="The page's. Each conversation has its own.")
    watches: list[Watch]
    orders: list[Order]
    history: list[Event] = Field(description="What tastes are learned from, with the favourites.")
    activity: list[Act]
    conversations: list[KeptConversation]
    turns: list[TurnResponse]
    photos: list[Photo]
    tasks: list[str] = Field(description="A2A tasks, in protobuf's text format.")


def export_of(assistant: Assistant, user: str) -> Export:
    services = assistant.services
    conversations = list(
        filter(None, (_conversation(assistant, user, one) for one in sorted(services.threads.of(user))))
    )
    return Export(
        profile=assistant.profile(user),
        verified_email=services.sign_ins.email_of(user),
        cart=assistant.conversations.state(user, THREAD).cart,
        watches=services.watches.of(user),
        orders=assistant.orders(user),
        history=[one for one in services.shoppers.known(user) if isinstance(one, Event)],
        activity=activity_of(services.database, user),
        conversations=conversations,
        turns=[TurnResponse.of(page) for page in services.pages.of(user)],
        photos=photos_of(services.database, user),
        tasks=[str(Task.FromString(stored)) for stored in services.tasks.of(user)],
    )


def _conversation(assistant: Assistant, user: str, thread_id: str) -> KeptConversation | None:
    """None for a thread that was erased, or whose checkpoints a LangGraph server keeps."""
    if not (values := assistant.conversations.graph.get_state(config_of(thread_id)).values):
        return None
    state = Conversation.model_validate(values)
    messages = [KeptMessage(by="you" if one.type == "human" else "shop", text=one.text) for one in values["messages"]]
    thread = thread_name(user, thread_id) or thread_id
    return KeptConversation(thread=thread, cart=state.cart, checkout=state.checkout, messages=messages)

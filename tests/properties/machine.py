"""Two shoppers, with two threads each, say random things while the catalog changes under them."""

from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule
from properties import judge
from properties import phrases as say
from properties.shelf import FACTS, Shelf
from support.chat import ADDRESS, EMAIL, asks
from support.databases import opened
from support.shop import SHOP, edited_catalog, stock_the_shop

from shopper import Assistant, Reply
from shopper.domain.products import Key
from shopper.tools.catalog.store import Store

PERSONAS = "IMPULSE_SHOPPER|ANALYTICAL_BUYER|DEAL_HUNTER|BRAND_LOYALIST|ETHICAL_SHOPPER|QUALITY_FOCUSED"
KEEP_THE_SEARCH = ("Next >", "< Prev", "Back to Search", "Description", "Features", "Reviews", "Add to Cart", *FACTS)
CHANGES = st.sampled_from([{"price": "13.37"}, {"price": "61.11"}, {"stock": "0"}, {"stock": "1"}, {}, None])


class World:
    """One home for all the conversations of a test, since a new one takes longer than a conversation."""

    def __init__(self, home, folder):
        self.home, self.folder, self.seen = home, folder, Counter()

    def __enter__(self):
        self._held = ExitStack()
        self.assistant = self._held.enter_context(Assistant(self.home))
        self.store = Store(self._held.enter_context(opened(self.home)))
        return self

    def __exit__(self, *_):
        self._held.close()


@dataclass
class Thread:
    user: str
    name: str
    last: Reply = field(default_factory=lambda: Reply(text="", phase="inquiry"))
    limits: dict = field(default_factory=dict)  # those that surely still bind its search
    buttons: list = field(default_factory=lambda: ["Place order"])  # all that it was ever offered


class Shopping(RuleBasedStateMachine):
    def __init__(self, world):
        super().__init__()
        world.seen["conversations"] += 1
        users = [f"{name}{world.seen['conversations']}" for name in ("ana", "bo")]
        self.world, self.shelf, self.changes = world, Shelf(), {}
        self.threads = [Thread(user, name) for user in users for name in ("first", "second")]
        self.here = self.threads[0]
        self.orders = {user: [] for user in users}
        self.avoided = {}
        with world.assistant.services.database.writing() as connection:
            connection.exec_driver_sql("DELETE FROM sales")  # each conversation starts from a full shelf
        self.load()

    @initialize(persona=st.none() | say.one_of(PERSONAS), kind=say.kinds, limits=say.limits(most=1))
    def begin(self, persona, kind, limits):
        if persona:
            self.take_a_persona(persona)
        self.search("{} {}", kind, limits)

    @rule(index=st.integers(0, 3))
    def turn_to_another_thread(self, index):
        self.here = self.threads[index]

    @rule(form=say.one_of("{} {}|show me {} {}|I need {} {}"), kind=say.kinds, limits=say.limits())
    def search(self, form, kind, limits):
        words, stated = limits
        avoided = (*stated.get("without", ()), *self.avoided.get(self.here.user, ()))
        self.turn(form.format(kind, words), limits=stated | {"without": avoided})
        if not any(item.stock for item in self.shelf.items if FACTS[item.id]["category"].lower() == kind):
            self.here.limits = {}  # the search before it stays in force

    @precondition(lambda self: self.here.last.phase == "search" and not self.here.last.question)
    @rule(limits=say.limits(least=1, most=1))
    def refine(self, limits):
        """A new limit replaces one that it may contradict."""
        words, stated = limits
        old, named = self.here.limits, {*stated.values(), *stated.get("without", ())}
        rivals = {"floor", "budget"} if stated.keys() & {"floor", "budget"} else set()
        kept = {name: value for name, value in old.items() if name not in rivals and value not in named}
        without = (*(word for word in old.get("without", ()) if word not in named), *stated.get("without", ()))
        self.turn(words.removeprefix(", "), limits=kept | stated | {"without": without})

    @rule(text=say.paging)
    def page(self, text):
        self.turn(text, limits=self.here.limits)

    @rule(text=say.pointing)
    def point(self, text):
        self.turn(text)

    @precondition(lambda self: self.here.last.buttons or self.here.last.question)
    @rule(index=st.integers(0, 11), typed=st.booleans())
    def take_an_offer(self, index, typed):
        last = self.here.last
        labels = [*last.buttons, *(last.question.choices if last.question else [])] or ["Skip"]
        label = labels[index % len(labels)]
        self.turn(label, click=not typed, limits=self.here.limits if label in KEEP_THE_SEARCH else None)

    @rule(index=st.integers(0, 40))
    def press_an_old_button(self, index):
        self.turn(self.here.buttons[index % len(self.here.buttons)], click=True)

    @rule(text=say.cart_edits | say.contacts)
    def edit_the_order(self, text):
        self.turn(text)

    @rule(wanted=say.variants, answer=st.none() | st.sampled_from(say.YESES) | say.NEAR_YESES)
    def check_out(self, wanted, answer):
        self.turn(f"buy {wanted}")
        for kind, detail in [("email", EMAIL), ("address", ADDRESS)]:
            if asks(self.here.last) == kind:
                self.turn(detail)
        if answer:
            self.turn(answer)

    @precondition(lambda self: self.here.last.quote)
    @rule(change=CHANGES, aside=st.none() | say.pointing)
    def agree_too_late(self, change, aside):
        if aside:
            self.turn(aside)
        else:
            self.reimport(self.here.last.quote.lines[0].id, change)
        self.turn("yes")

    @rule(text=st.sampled_from(say.YESES) | say.NEAR_YESES, click=st.booleans())
    def agree_or_nearly(self, text, click):
        self.turn(text, click=click)

    @precondition(lambda self: self.orders[self.here.user])
    @rule(answer=say.one_of("yes|no"))
    def cancel(self, answer):
        self.turn("cancel my order")
        self.turn(answer)

    @rule(persona=say.one_of(PERSONAS))
    def take_a_persona(self, persona):
        self.world.assistant.set_persona(self.here.user, persona)

    @rule(material=say.materials)
    def avoid_from_now_on(self, material):
        self.turn(f"remember that I never buy {material}")
        self.avoided[self.here.user] = (material,)

    @rule(text=say.about_me | say.watches | say.anything)
    def say_something_else(self, text):
        self.forget_what_is_avoided()
        self.turn(text)

    @rule(id=say.one_of(FACTS), change=CHANGES)
    def reimport(self, id, change):
        self.check_stock()
        self.changes[id] = change
        self.load()
        self.world.assistant.services.watches.check()

    @rule()
    def reopen(self):
        self.world.__exit__()
        self.world.__enter__()

    def teardown(self):
        self.check_stock()

    def forget_what_is_avoided(self):
        self.avoided.pop(self.here.user, None)
        for thread in self.threads:
            thread.limits = {name: value for name, value in thread.limits.items() if name != "without"}

    def load(self):
        path = edited_catalog(self.world.folder, **self.changes)
        stock_the_shop(self.world.assistant, path)
        self.shelf.read(path)

    def turn(self, text, click=False, limits=None):
        """Without `limits`, the message may have changed the search in any way."""
        here, assistant, before = self.here, self.world.assistant, self.here.last
        reply = (assistant.click if click else assistant.send)(text, user=here.user, thread=here.name)
        note(f"{here.user} on {here.name}> {text}\n{reply.text}\n")
        here.last = reply
        here.limits = limits or {}
        here.buttons += reply.buttons
        self.check_orders(text, before, reply)
        judge.check_products(reply, self.shelf)
        judge.check_cart(reply, self.shelf)
        judge.check_text(reply, self.shelf, self.orders[here.user])
        if reply.phase == "search":
            judge.check_limits(reply, here.limits, self.shelf)
            if reply.products and any(here.limits.values()):
                self.world.seen["lists under limits"] += 1
        self.world.seen["turns"] += 1

    def check_orders(self, text, before, reply):
        own, quote, agreed = self.orders[self.here.user], before.quote, say.may_be_a_yes(text)
        if reply.order and reply.order.status == "placed":
            assert quote and agreed, "no yes: an order without a yes to a quote"
            assert dict(quote).items() <= dict(reply.order).items(), "no yes: the order is not the quote"
            judge.check_bill(reply.order, self.shelf)
            own.append(reply.order)
        elif reply.order:
            assert "Cancel this order?" in before.text or before.question, "no yes: cancelled unasked"
            own[own.index(reply.order.replace(status="placed", cancelled_by=None))] = reply.order
        elif quote:
            assert text not in say.YESES or not judge.can_be_met(quote, self.shelf), "a yes was not taken"
            self.world.seen["quotes not taken"] += 1
        assert {user: self.world.assistant.orders(user) for user in self.orders} == self.orders, "no yes: untold order"
        if reply.order:
            if reply.order.status == "placed":
                self.shelf.sell(reply.order)
            else:
                self.shelf.take_back(reply.order)
            self.world.seen[f"orders {reply.order.status}"] += 1
            self.check_stock()

    def check_stock(self):
        for id in FACTS:
            listing = self.world.store.lookup(Key(shop=SHOP, id=id))
            held = [variant.stock for variant in listing.variants] if listing else []
            assert held == [item.stock for item in self.shelf.of(id)], f"stock is off: {id}"

"""Answers a question about the shop by quoting its owner, or says that it does not know and whom to ask."""

from itertools import groupby

from shopper.domain import commands as c
from shopper.domain.facts import facts_of
from shopper.domain.orders import Order
from shopper.domain.render.carts import order_line, progress_of
from shopper.domain.render.markdown import bullets, named, plain, quoted
from shopper.domain.replies import CHECKOUT
from shopper.domain.shop_config import ShopConfig
from shopper.domain.words import holds, phrase, terms, tokens
from shopper.nodes.answers import attributed
from shopper.nodes.orders import with_latest_status
from shopper.nodes.turn import Turn
from shopper.tools.agent.descriptions import as_data
from shopper.tools.agent.policy_claims import PolicySource
from shopper.tools.policies.answers import PolicyAnswer
from shopper.tools.policies.passages import MAX_LENGTH, Passage
from shopper.tools.policies.topics import PolicyQuestion, normalized, read_question

MAX_SHOPS, MAX_LISTING_FACTS, MAX_MODEL_PASSAGES = 5, 2, 4
UNKNOWN = "I don't know. What the shop has told me does not say."
NO_CONTACT = "The shop has given me no contact details to pass on."
NOT_A_PERSON = "I'm an automated assistant, so this is one for the people at the shop."
HOW_TO_USE_A_CODE = "If you have a code, say “use code” and the code."

_PERSONAL_WORDS = frozenset(["i", "my", "it", "them", "they"])


def policies(turn: Turn) -> None:
    assert isinstance(turn.command, c.AskPolicy)
    question = turn.services.policies.read(turn.command.question)
    if call := turn.reading_call:
        call.result = _read_for_model(turn, question)
        return
    _answer(turn, question, turn.command.after_listing)
    _restore_open_question(turn)


def refer_to_the_shop(turn: Turn, is_cited: bool) -> None:
    """Adds the shop's contact details after a model's answer, because the model may not write them itself."""
    asked = [read_question(text) for text in [turn.agent.message, *turn.agent.policy_questions]]
    wants_a_person = any(question.has("contact") for question in asked)
    is_unanswered = bool(turn.agent.policy_questions) and not is_cited
    if wants_a_person or is_unanswered:
        turn.say(_contacts(turn, _shops_meant(turn, turn.agent.message)))
    if is_unanswered and not wants_a_person:
        turn.note("unanswered", turn.agent.message)


def _answer(turn: Turn, question: PolicyQuestion, after_listing: bool) -> None:
    configs, order = _shops_meant(turn, question.text), _order_meant(turn, question)
    topics = [topic.name for topic in question.topics]
    if order:
        [order] = with_latest_status(turn, [order])
        turn.say(f"Your latest order: {order_line(order)}", "" if order.shop else progress_of(order))
    if "order_status" in topics:
        turn.say(_order_status_text(turn, order, configs))
        return
    paragraphs, shops_to_ask = _policy_paragraphs(turn, question, configs)
    if not after_listing:
        paragraphs = [*_from_the_listing(turn, question, is_answered=bool(paragraphs)), *paragraphs]
    if question.has("contact"):
        turn.say(f"{NOT_A_PERSON} {_contacts(turn, configs)}", *paragraphs)
    elif paragraphs:
        turn.say(*paragraphs)
        if shops_to_ask:
            turn.say(f"If that leaves your question open, ask the shop. {_contacts(turn, shops_to_ask)}")
    else:
        _say_unanswered(turn, question, configs, order)
    if "codes" in topics and any(config.discounts for config in configs):
        turn.say(HOW_TO_USE_A_CODE)


def _policy_paragraphs(
    turn: Turn, question: PolicyQuestion, configs: list[ShopConfig]
) -> tuple[list[str], list[ShopConfig]]:
    """What the shops' policies say, and the shops with contact details whose policies leave the question open."""
    paragraphs, shops_to_ask = [], []
    for config in configs:
        answer = _look_up(turn, question, config)
        paragraphs += _paragraphs(turn, config, answer)
        if config.contact and (answer.is_partial or not answer):
            shops_to_ask.append(config)
    return paragraphs, shops_to_ask


def _say_unanswered(turn: Turn, question: PolicyQuestion, configs: list[ShopConfig], order: Order | None) -> None:
    contacts = _contacts(turn, configs)
    if [topic.name for topic in question.topics] == ["codes"]:
        turn.say(f"I have no code to give out. {contacts}")
    elif order:
        turn.say(contacts)
    else:
        turn.say(f"{UNKNOWN} {contacts}")
        turn.note("unanswered", question.text)


def _order_meant(turn: Turn, question: PolicyQuestion) -> Order | None:
    """The shopper's latest order, if the question is about it. While they shop, "when will it arrive?" is not."""
    state, topics = turn.state, {topic.name for topic in question.topics}
    is_shopping = state.cart or state.phase == "explore"
    is_personal = not _PERSONAL_WORDS.isdisjoint(tokens(question.text))
    is_their_own = topics & {"order_status", "tracking", "lost"} or (is_personal and not is_shopping)
    if not question.has("orders") or not is_their_own or c.ListOrders() in state.this_turn.served:
        return None
    live = [order for order in turn.services.orders.of(turn.user) if order.is_recent and order.status != "cancelled"]
    return next((order for order in reversed(live) if topics != {"payment"} or order.is_owed), None)


def _order_status_text(turn: Turn, order: Order | None, configs: list[ShopConfig]) -> str:
    if not order:
        return (
            "" if c.ListOrders() in turn.state.this_turn.served else f"I see no open order. {_contacts(turn, configs)}"
        )
    paying = "The shop has marked it paid." if order.paid else "The shop has not marked it paid yet."
    return _contacts(turn, configs) if order.shop else f"{paying} {_contacts(turn, configs)}"


def _shops_meant(turn: Turn, text: str) -> list[ShopConfig]:
    """Those that the question names, or else the one whose product is open, or else all."""
    configs, focus = turn.services.configs.live(), turn.state.focus
    words = terms(text)
    if named_ones := [one for one in configs if one.title and holds(words, phrase(one.title))]:
        return named_ones
    if focus and turn.state.phase == "explore" and turn.several_shops:
        return [config for config in configs if config.shop == focus.shop]
    return configs[:MAX_SHOPS]


def _look_up(turn: Turn, question: PolicyQuestion, config: ShopConfig) -> PolicyAnswer:
    catalogs = [catalog for catalog in turn.services.catalogs.view().catalogs if catalog.shop == config.shop]
    currency = next((code for catalog in catalogs for code in catalog.vocabulary.currencies), turn.currency)
    return turn.services.policies.answering(question.text, config.shop, currency)


def _from_the_listing(turn: Turn, question: PolicyQuestion, is_answered: bool) -> list[str]:
    """An open product may have terms of its own, such as "Final sale", or be what the question is really about."""
    focus = turn.state.focus
    listing = turn.services.market.lookup(focus.key) if focus and turn.state.phase == "explore" else None
    if not listing:
        return []
    own = [fact for fact in facts_of(listing) if not fact.is_review]
    facts = [fact for fact in own if any(topic.is_stated_in(normalized(fact.text)) for topic in question.topics)]
    if not facts and not is_answered and question.details and not question.has("contact"):
        passages, unsettled = turn.services.passages.answering(question.text, listing)
        facts = [] if unsettled else passages
    return [f"On {named(listing)}, {attributed(fact)}" for fact in facts[:MAX_LISTING_FACTS]]


def _paragraphs(turn: Turn, config: ShopConfig, answer: PolicyAnswer) -> list[str]:
    paragraphs = []
    for origin, passages in groupby(answer.passages, key=_origin):
        paragraphs.append(f"{plain(_name(turn, config))} says, {origin}:")
        paragraphs += [text for passage in passages for text in _quotes(passage)]
    if answer.terms:
        whose = f"At {plain(_name(turn, config))}: " if turn.several_shops else ""
        paragraphs.append(whose + plain(" ".join(answer.terms)))
    return paragraphs


def _origin(passage: Passage) -> str:
    return f"under **{plain(passage.heading)}**" if passage.heading else f"in {plain(passage.file)}"


def _quotes(passage: Passage) -> list[str]:
    paragraphs = []
    for kind, blocks in groupby(passage.blocks, key=lambda block: block.kind):
        quotes = [quoted(block.text) for block in blocks]
        paragraphs += [bullets(quotes)] if kind == "item" else quotes
    return paragraphs


def _name(turn: Turn, config: ShopConfig) -> str:
    return config.title or (config.shop if turn.several_shops else "The shop")


def _contacts(turn: Turn, configs: list[ShopConfig]) -> str:
    lines = [f"{plain(_name(turn, x))} can be reached at: {plain(x.contact)}" for x in configs if x.contact]
    return "\n\n".join(lines) or NO_CONTACT


def _restore_open_question(turn: Turn) -> None:
    """A policy question is an aside, so the last reply's buttons and question come back. Checkout asks its own."""
    state, this_turn, before = turn.state, turn.state.this_turn, turn.state.this_turn.answering
    if len(this_turn.served) > 1 or this_turn.todo:
        return
    if not before.gate:
        state.pending_input = before.model_copy(update={"model_wrote": ""})
        this_turn.dropped = []
        this_turn.draft.buttons, this_turn.draft.closing = list(before.offers), before.text
    if not state.pending_input.question:
        turn.leave_passing_phase()
        if state.cart:
            turn.offer(CHECKOUT, c.Checkout())


def _read_for_model(turn: Turn, question: PolicyQuestion) -> str:
    turn.agent.policy_questions.append(question.text)
    sources = [one for config in _shops_meant(turn, turn.agent.message) for one in _sources(turn, question, config)]
    lines = [f"{turn.agent.handle_of(x)} {as_data(x.origin)}: {as_data(x.text, 2 * MAX_LENGTH)}" for x in sources]
    advice = "Cite those that answer, as in [s1]." if lines else "The policies say nothing on that."
    return "\n".join([*lines, f"{advice} If none does, say that you do not know: the shop adds its contact."])


def _sources(turn: Turn, question: PolicyQuestion, config: ShopConfig) -> list[PolicySource]:
    answer = _look_up(turn, question, config)
    closest = turn.services.policies.closest(question.text, config.shop, MAX_MODEL_PASSAGES)
    passages = list(dict.fromkeys([*answer.passages, *closest]))[: max(MAX_MODEL_PASSAGES, len(answer.passages))]
    whose = f"{_name(turn, config)}, " if turn.several_shops else ""
    sources = [PolicySource(origin=whose + (one.heading or one.file), text=one.text) for one in passages]
    if answer.terms:
        sources.append(PolicySource(origin=f"{whose}At checkout", text=" ".join(answer.terms)))
    return sources

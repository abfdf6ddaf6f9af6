import time
from contextlib import suppress

from langchain_core.messages import AIMessage

from shopper.domain.commands import Refuse
from shopper.domain.errors import AgentDownError, StorageError
from shopper.domain.languages import line_in
from shopper.domain.render.sources import outage
from shopper.domain.replies import Question, Reply, Span
from shopper.nodes.activity import record_activity
from shopper.nodes.dropped_requests import dropped_request_notes
from shopper.nodes.state import Draft, TurnState
from shopper.nodes.streaming import reply_id, stream_text
from shopper.nodes.transcript import record_turn
from shopper.nodes.turn import Turn
from shopper.nodes.watch import watch_news


def respond(turn: Turn) -> None:
    """Ends the turn with one typed reply, and the same text as a chat message."""
    state, this_turn, draft = turn.state, turn.state.this_turn, turn.state.this_turn.draft
    if this_turn.served and isinstance(this_turn.served[-1], Refuse) and not this_turn.answering.gate:
        state.pending_input, this_turn.dropped = this_turn.answering, []
        draft.buttons = list(state.pending_input.offers)
    text = _text(turn)
    reply = Reply(
        text=text,
        phase=state.phase,
        products=draft.products,
        question=state.pending_input.question or _models_question(turn),
        buttons=list(dict.fromkeys(draft.buttons)),
        cart=state.cart,
        quote=draft.quote,
        order=draft.order,
        spans=_spans(text, draft),
        limits=draft.limits,
        narrowings=draft.narrowings,
    )
    if this_turn.streamed:
        stream_text(this_turn, text)
    if turn.model():
        with suppress(AgentDownError, StorageError):  # the shopper must still hear of an order
            record_turn(turn)
    record_activity(turn)
    _note_open_question(turn)
    state.close_undo_step()
    turn.replies.append(AIMessage(text, id=reply_id(this_turn) if this_turn.streamed else None))
    state.commands = [command.model_dump(mode="json", exclude_defaults=True) for command in this_turn.served]
    state.reply = reply.model_dump(mode="json")
    state.shopper = {"user_id": this_turn.user, "persona": this_turn.persona}
    state.this_turn = TurnState()
    turn.model_messages = None


def _text(turn: Turn) -> str:
    """Notices come first, unless the reply has begun to stream."""
    state, draft = turn.state, turn.state.this_turn.draft
    notices = [notice for notice in turn.services.notices if notice not in state.notices_shown]
    state.notices_shown += notices
    outages = [outage(shop, cause) for shop, cause in state.this_turn.outages.items()]
    news = [*notices, *watch_news(turn), *outages, " ".join(dropped_request_notes(turn))]
    body = [*draft.paragraphs, *news] if state.this_turn.streamed else [*news, *draft.paragraphs]
    return "\n\n".join(filter(None, [*body, draft.closing, _translated_line(turn)]))


def _translated_line(turn: Turn) -> str:
    state, language = turn.state, turn.state.transcript.language
    asked = state.pending_input.question.kind if state.pending_input.question else None
    order = state.this_turn.draft.order
    if state.pending_input.gate:
        return line_in(language, state.pending_input.gate)
    if asked == "email" or asked == "address" or asked == "option":
        return line_in(language, asked)
    if state.phase == "finalize" and order and order.status == "placed":
        return line_in(language, "placed")
    return line_in(language, "cart") if not asked and state.this_turn.undo.cart not in (None, state.cart) else ""


def _models_question(turn: Turn) -> Question | None:
    """A model's question counts as the reply's only if the reply shows no list and changed nothing."""
    agent = turn.state.this_turn.agent
    if not agent or agent.acted or turn.state.this_turn.has_page:
        return None
    return Question(kind="clarify") if agent.asked_a_question else None


def _note_open_question(turn: Turn) -> None:
    waiting, agent = turn.state.pending_input, turn.state.this_turn.agent
    if waiting.gate and not waiting.asked_at:
        waiting.asked_at = time.time()
    if waiting.gate:
        waiting.asked_after = turn.state.this_turn.heard
    waiting.language = turn.state.transcript.language
    if agent and agent.sentences:
        waiting.model_wrote = "question" if agent.asked_a_question else "statement"


def _spans(text: str, draft: Draft) -> list[Span]:
    spans: list[Span] = []
    for part, kind, products in draft.drawable:
        if (start := text.find(part, spans[-1].end if spans else 0)) >= 0:
            spans.append(Span(kind=kind, start=start, end=start + len(part), products=products))
    return spans

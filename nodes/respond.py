import time
from contextlib import suppress

from langchain_core.messages import AIMessage

from shopper.domain.commands import Page, Refine, Refuse, Search
from shopper.domain.errors import AgentDownError
from shopper.domain.render.sources import outage
from shopper.domain.replies import Reply, Span
from shopper.nodes.open_question import not_done
from shopper.nodes.state import Draft, TurnState
from shopper.nodes.turn import Turn
from shopper.nodes.watch import watch_news


def respond(turn: Turn) -> None:
    """Ends the turn with one typed reply, and the same text as a chat message."""
    state, draft = turn.state, turn.state.work.draft
    paragraphs = list(draft.paragraphs)
    ends_on_the_page = isinstance(turn.command, Search | Refine | Page) and state.work.has_page
    if draft.opening is not None and ends_on_the_page:  # a later command may have changed what `shown` holds
        template = paragraphs[draft.opening]
        paragraphs[draft.opening] = turn.tools.voice.opening(template, state.results.request, state.shown, turn.persona)
    if isinstance(turn.command, Refuse) and not state.work.answering.gate:
        state.waiting, state.work.dropped = state.work.answering, []
        draft.buttons = list(state.waiting.offers)
    notices = [notice for notice in turn.tools.notices if notice not in state.told]
    state.told += notices
    outages = [outage(shop, cause) for shop, cause in state.work.outages.items()]
    text = "\n\n".join(
        filter(None, [*notices, *watch_news(turn), *outages, " ".join(not_done(turn)), *paragraphs, draft.closing])
    )
    reply = Reply(
        text=text,
        phase=state.phase,
        products=draft.products,
        question=state.waiting.question,
        buttons=list(dict.fromkeys(draft.buttons)),
        cart=state.cart,
        quote=draft.quote,
        order=draft.order,
        spans=_spans(text, draft),
    )
    with suppress(AgentDownError):  # the work is done, and may include an order: it must be told
        state.preferences = turn.profile.preferences
    state.close_undo_step()
    state.waiting.asked_at = state.waiting.asked_at or (time.time() if state.waiting.gate else 0)
    state.reply, state.work = reply.model_dump(mode="json"), TurnState()
    turn.replies.append(AIMessage(reply.text))


def _spans(text: str, draft: Draft) -> list[Span]:
    spans: list[Span] = []
    for part, kind, products in draft.drawable:
        if (start := text.find(part, spans[-1].end if spans else 0)) >= 0:
            spans.append(Span(kind=kind, start=start, end=start + len(part), products=products))
    return spans

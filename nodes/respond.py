import time
from contextlib import suppress

from langchain_core.messages import AIMessage

from shopper.domain.commands import Page, Refine, Refuse, Search
from shopper.domain.errors import AgentDownError
from shopper.domain.render.sources import outage
from shopper.domain.replies import Reply, Span
from shopper.nodes.open_question import not_done
from shopper.nodes.state import Draft, Work
from shopper.nodes.turn import Turn
from shopper.nodes.watch import watch_news


def respond(turn: Turn) -> None:
    """Ends the turn with one typed reply, and the same text as a chat message."""
    talk, draft = turn.talk, turn.talk.work.draft
    paragraphs = list(draft.paragraphs)
    ends_on_the_page = isinstance(turn.command, Search | Refine | Page) and talk.work.has_page
    if draft.opening is not None and ends_on_the_page:  # a later command may have changed what `shown` holds
        template = paragraphs[draft.opening]
        paragraphs[draft.opening] = turn.tools.voice.opening(template, talk.results.request, talk.shown, turn.persona)
    if isinstance(turn.command, Refuse) and not talk.work.answering.gate:
        talk.waiting, talk.work.dropped = talk.work.answering, []
        draft.buttons = list(talk.waiting.offers)
    notices = [notice for notice in turn.tools.notices if notice not in talk.told]
    talk.told += notices
    outages = [outage(shop, cause) for shop, cause in talk.work.outages.items()]
    text = "\n\n".join(
        filter(None, [*notices, *watch_news(turn), *outages, " ".join(not_done(turn)), *paragraphs, draft.closing])
    )
    reply = Reply(
        text=text,
        phase=talk.phase,
        products=draft.products,
        question=talk.waiting.question,
        buttons=list(dict.fromkeys(draft.buttons)),
        cart=talk.cart,
        quote=draft.quote,
        order=draft.order,
        spans=_spans(text, draft),
    )
    with suppress(AgentDownError):  # the work is done, and may include an order: it must be told
        talk.preferences = turn.profile.preferences
    talk.close_undo_step()
    talk.waiting.asked_at = talk.waiting.asked_at or (time.time() if talk.waiting.gate else 0)
    talk.reply, talk.work = reply.model_dump(mode="json"), Work()
    turn.replies.append(AIMessage(reply.text))


def _spans(text: str, draft: Draft) -> list[Span]:
    spans: list[Span] = []
    for part, kind, products in draft.drawable:
        if (start := text.find(part, spans[-1].end if spans else 0)) >= 0:
            spans.append(Span(kind=kind, start=start, end=start + len(part), products=products))
    return spans

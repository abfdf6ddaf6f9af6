import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, HTTPException, Path, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse

from shopper.app.web.body_limits import PHOTO_TOO_LARGE
from shopper.app.web.drawing.templates import prose, render
from shopper.app.web.limits import MAX_PHOTO_BYTES, network_of
from shopper.app.web.middleware import as_http_error
from shopper.app.web.schemas import MessageRequest, NewTurn, Thread, TurnResponse
from shopper.app.web.site import (
    CurrentUser,
    Site,
    SiteDep,
    check_rate_limit,
    grant_of_request,
    is_from_own_page,
    unauthorized,
)
from shopper.app.web.turns import take_turn, would_erase
from shopper.domain.errors import ShopperError
from shopper.domain.replies import MAX_MESSAGE_LENGTH
from shopper.nodes.streaming import PROGRESS
from shopper.tools.identity.refusals import Cause
from shopper.tools.identity.sessions import Grant
from shopper.tools.identity.visitors import is_anonymous

EVENT_STREAM = "text/event-stream"
TURNS_SHOWN = 50
HEARTBEAT_SECONDS = 15

ThreadName = Annotated[str, Path(pattern=r"^[\w.:-]{1,100}$", description="Any name. Each shopper has their own.")]

router = APIRouter(tags=["Conversation"])


@router.get("/threads/{thread}")
def read_thread(thread: ThreadName, user: CurrentUser, site: SiteDep) -> Thread:
    """The last 50 turns, oldest first, and the cart."""
    turns = [TurnResponse.of(page) for page in site.services.pages.of(user, thread, TURNS_SHOWN)]
    cart, _ = site.services.market.repriced(site.assistant.conversations.state(user, thread).cart)
    return Thread(turns=turns, cart=cart)


@router.post("/threads/{thread}/messages", response_model=NewTurn, responses={200: {"content": {EVENT_STREAM: {}}}})
async def send_message(
    thread: ThreadName, message: MessageRequest, request: Request, response: Response, user: CurrentUser, site: SiteDep
) -> NewTurn | StreamingResponse:
    """With `Accept: text/event-stream` the answer is `progress` and `text` events, then a `turn` or `problem`."""
    sent_at = time.time()
    await to_thread.run_sync(_check_limits, site, request, user, message)
    erases = await to_thread.run_sync(would_erase, site.assistant, user, thread, message)
    loop = asyncio.get_running_loop()
    steps = asyncio.Queue[dict[str, str] | None]()

    def on_event(step: dict[str, str]) -> None:
        loop.call_soon_threadsafe(steps.put_nowait, step)

    on_page = is_from_own_page(request, site.public_url)
    take = partial(take_turn, site.assistant, user, thread, message, on_event, on_page, sent_at)
    # A task, so that the turn finishes even if the caller hangs up.
    turn = asyncio.create_task(_in_order(site, grant_of_request(request), thread, take))
    turn.add_done_callback(lambda _: steps.put_nowait(None))
    if erases:  # the new token goes in a header, so a stream cannot start yet
        await asyncio.wait([turn])
        await to_thread.run_sync(site.replace_erased_token, request, response)
    if EVENT_STREAM in request.headers.get("accept", ""):
        response.headers["X-Accel-Buffering"] = "no"
        return StreamingResponse(_events(steps, turn), media_type=EVENT_STREAM, headers=response.headers)
    return await asyncio.shield(turn)


@router.get("/pages/{turn}", response_class=HTMLResponse)
def read_page(turn: str, user: CurrentUser, site: SiteDep) -> str:
    """What one turn showed, as an HTML page whose buttons are off."""
    if not (page := site.services.pages.get(user, turn)):
        raise HTTPException(404, "You have no such page. Old ones are not kept.")
    return render("stored_page.html", page=page, brand=site.brand())


def _check_limits(site: Site, request: Request, user: str, message: MessageRequest) -> None:
    if len(message.text) + len(message.button) > MAX_MESSAGE_LENGTH:
        raise HTTPException(413, f"That message is too long. Please keep to {MAX_MESSAGE_LENGTH:,} characters.")
    if len(message.photo or b"") > MAX_PHOTO_BYTES:
        raise HTTPException(413, PHOTO_TOO_LARGE)
    check_rate_limit(site.messages, user, "messages")
    if is_anonymous(user):  # anyone can become a new visitor
        check_rate_limit(site.visitors_messages, network_of(request.scope), "messages from this network")


async def _in_order(site: Site, grant: Grant, thread: str, take: Callable[[], NewTurn]) -> NewTurn:
    def locked() -> NewTurn:
        with site.services.database.lock("page", f"{grant.user} {thread}"):  # so that workers keep pages in order
            if not site.tokens.still_admits(grant):  # it may have waited behind an erasure
                raise unauthorized(Cause.ENDED.for_shoppers)
            return take()

    try:
        async with site.queues.wait_for((grant.user, thread)):
            return await to_thread.run_sync(locked, limiter=site.turn_slots)
    except ShopperError as error:
        raise as_http_error(error) from error


async def _events(steps: asyncio.Queue[dict[str, str] | None], turn: asyncio.Task[NewTurn]) -> AsyncIterator[str]:
    written = ""
    is_ending = False
    while True:
        try:
            if (step := await asyncio.wait_for(steps.get(), HEARTBEAT_SECONDS)) is None:
                break
            if "text" in step:
                written += step["text"]  # the last piece spells out what the turn will draw as cards
                yield _event("text", json.dumps(step if is_ending else step | {"html": prose(written)}))
            else:
                is_ending = step["progress"] == PROGRESS["respond"]
                yield _event("progress", json.dumps({"step": step["progress"]}))
        except TimeoutError:
            yield ": working\n\n"  # a heartbeat, so that a proxy does not drop a slow turn
    try:
        yield _event("turn", turn.result().model_dump_json(ensure_ascii=True))
    except HTTPException as refusal:
        yield _event("problem", json.dumps({"status": refusal.status_code, "detail": refusal.detail}))


def _event(name: str, data: str) -> str:
    return f"event: {name}\ndata: {data}\n\n"

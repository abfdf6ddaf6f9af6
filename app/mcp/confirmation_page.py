"""The one-time page on which a person gives the yes that their MCP client cannot ask for."""

import hmac
from functools import partial
from pathlib import Path

from anyio import to_thread
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from shopper.app.assistant import Assistant
from shopper.app.mcp import consent
from shopper.app.web.branding import Brand, brand_of
from shopper.app.web.drawing.templates import render
from shopper.app.web.middleware import HEADERS, OWNER_POLICY, as_http_error
from shopper.app.web.settings import read_web_settings
from shopper.app.web.site import is_from_own_page
from shopper.domain.errors import ShopperError, StaleQuoteError
from shopper.domain.replies import Reply
from shopper.tools.storage.confirmations import TTL_SECONDS, Confirmation, Confirmations

PATH = "/confirm"
COOKIE = "shopper-confirm"
MAX_FORM_BYTES = 1000
STYLESHEETS = [Path(__file__).parents[1] / "web" / "static" / f"{name}.css" for name in ("base", "products", "confirm")]
PAGE_HEADERS = HEADERS | {"Content-Security-Policy": OWNER_POLICY, "X-Frame-Options": "DENY"}
GONE = "This page was answered already, has expired, or was replaced. Your chat shows where things stand."
CHANGED = "Nothing was ordered or changed here: what this page asked about no longer stands. Go back to your chat."
NOT_FROM_THE_PAGE = "Nothing was done. Open the link in a browser that takes cookies, and press a button there."


class ConfirmationPage:
    """Serves its own styles, because under `shopper mcp` the main page is not served."""

    def __init__(self, assistant: Assistant, public_url: str) -> None:
        self._assistant = assistant
        self._public_url = public_url.rstrip("/")
        self._database = assistant.services.database
        self._title = read_web_settings().title
        self._confirmations = Confirmations(self._database)
        self.routes = [
            Route(f"{PATH}/style.css", self._styles),
            Route(PATH + "/{id}", self._serve, methods=["GET", "POST"], max_body_size=MAX_FORM_BYTES),
        ]

    def link(self, confirmation: Confirmation) -> str:
        return f"{self._public_url}{PATH}/{confirmation.id}"

    async def _serve(self, request: Request) -> Response:
        try:
            if request.method != "POST":
                return await to_thread.run_sync(self._show, request)
            form = await request.form(max_files=0)
            return await to_thread.run_sync(self._answer, request, str(form.get("answer")))
        except StaleQuoteError:
            return await to_thread.run_sync(self._show_closed, request)
        except ShopperError as error:
            return self._page(503, problem=f"{as_http_error(error).detail} Reload this page to see where things stand.")

    def _show(self, request: Request) -> Response:
        confirmation = self._unanswered(request)
        state = self._assistant.conversations.state(confirmation.shopper, confirmation.thread)
        consent.require_same_question(confirmation.fingerprint, "", state)
        response = self._page(200, Reply.model_validate(state.reply), state.left_open.gate, brand=self._brand())
        is_https = self._public_url.startswith("https:")
        response.set_cookie(
            COOKIE,
            confirmation.cookie,
            TTL_SECONDS,
            path=f"{PATH}/{confirmation.id}",
            secure=is_https,
            httponly=True,
        )
        return response

    def _answer(self, request: Request, answer: str) -> Response:
        confirmation = self._unanswered(request)
        brand = self._brand()
        # A browser sends the cookie and the origin by itself. A tool that only posts to a URL sends neither.
        is_from_the_page = _has_cookie(request, confirmation) and is_from_own_page(request, self._public_url)
        if answer not in ("yes", "no") or not is_from_the_page:
            return self._page(403, problem=NOT_FROM_THE_PAGE, brand=brand)
        with consent.outcome_lock(self._assistant, confirmation.shopper, confirmation.thread):
            guard = partial(consent.require_same_question, confirmation.fingerprint)
            reply = self._assistant.conversations.send(answer, confirmation.shopper, confirmation.thread, guard=guard)
            self._confirmations.settle(confirmation, answer == "yes", reply.model_dump_json())
        return self._page(200, reply, answer=answer, brand=brand)

    def _show_closed(self, request: Request) -> Response:
        """The browser that answered sees the outcome again, as after a reload."""
        confirmation = self._confirmations.get(request.path_params["id"])
        if confirmation and confirmation.reply and _has_cookie(request, confirmation):
            answer = "yes" if confirmation.agreed else "no"
            return self._page(200, Reply.model_validate_json(confirmation.reply), answer=answer, brand=self._brand())
        return self._page(410, problem=CHANGED if confirmation and not confirmation.reply else GONE)

    def _unanswered(self, request: Request) -> Confirmation:
        if not (confirmation := self._confirmations.get(request.path_params["id"])) or confirmation.reply:
            raise StaleQuoteError(GONE)
        return confirmation

    def _styles(self, request: Request) -> Response:
        css = "".join([*(sheet.read_text("utf-8") for sheet in STYLESHEETS), self._brand().css])
        return Response(css, media_type="text/css", headers=HEADERS)

    def _brand(self) -> Brand:
        return brand_of(self._assistant.services.configs.live(), self._title)

    def _page(
        self,
        status: int,
        reply: Reply | None = None,
        gate: str | None = None,
        answer: str = "",
        problem: str = "",
        brand: Brand | None = None,
    ) -> HTMLResponse:
        html = render("confirm.html", brand=brand, reply=reply, gate=gate, answer=answer, problem=problem)
        return HTMLResponse(html, status, PAGE_HEADERS)


def _has_cookie(request: Request, confirmation: Confirmation) -> bool:
    return hmac.compare_digest(request.cookies.get(COOKIE, "").encode(), confirmation.cookie.encode())

"""MCP over Streamable HTTP, for callers with a bearer token."""

from contextlib import AbstractAsyncContextManager

from mcp.server.auth.middleware.auth_context import AuthContextMiddleware
from mcp.server.auth.middleware.bearer_auth import AuthenticatedUser
from mcp.server.auth.provider import AccessToken
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.transport_security import TransportSecuritySettings
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from shopper.app.a2a.auth import CALLER, AccessRules, AuthMiddleware
from shopper.app.assistant import Assistant
from shopper.app.mcp.confirmation_page import ConfirmationPage
from shopper.app.mcp.server import mcp_server
from shopper.app.mcp.tool_context import ToolContext
from shopper.app.web.body_limits import RPC_BODY
from shopper.app.web.settings import read_web_settings
from shopper.tools.identity.tokens import Tokens
from shopper.tools.storage.rate_limits import RateLimit

PATH = "/mcp"
REQUESTS_PER_CALL = 10  # handshakes, lists and answers to questions are requests too


class McpOverHttp:
    def __init__(self, assistant: Assistant, public_url: str, sessions: bool = True) -> None:
        """`sessions` is off with several workers: older clients keep a session in one process."""
        calls = read_web_settings().rate_limit
        database = assistant.services.database
        tokens = Tokens(database, assistant.services.settings.max_visitor_idle)
        page = ConfirmationPage(assistant, public_url)
        tool_context = ToolContext(assistant, _user_of, page.link, RateLimit(database, "mcp calls", calls))
        self._server = mcp_server(tool_context, tokens.key_for("mcp request state"))
        # The Host header need not be checked: a DNS-rebinding page has no bearer token.
        security = TransportSecuritySettings(validate_host=False, allowed_origins=[public_url])
        self._server.streamable_http_app(
            transport_security=security, max_request_body_size=RPC_BODY.max_total, stateless_http=not sessions
        )
        rules = AccessRules(tokens, RateLimit(database, "mcp requests", calls * REQUESTS_PER_CALL))
        endpoint = AuthMiddleware(self._handle, rules)
        self.routes = [Route(PATH, endpoint), Route(f"{PATH}/", endpoint), *page.routes]

    def lifespan(self, app: Starlette) -> AbstractAsyncContextManager[None]:
        return self._server.session_manager.run()

    async def _handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Tells the SDK who is calling, so that it binds a session and an open question to that caller."""
        user = scope[CALLER].user
        scope["user"] = AuthenticatedUser(AccessToken(token="", client_id=user, subject=user, scopes=[]))
        await AuthContextMiddleware(self._server.session_manager.handle_request)(scope, receive, send)


def _user_of(context: Context) -> str:
    if not isinstance(request := context.request_context.request, Request):
        raise ToolError("This call came with no bearer token.")
    user: str = request.scope[CALLER].user
    return user

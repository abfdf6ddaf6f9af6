"""Maps the authenticated caller to the shopper that a message is for."""

from a2a.server.context import ServerCallContext
from a2a.server.routes.common import DefaultServerCallContextBuilder
from starlette.requests import Request

from shopper.app.a2a.auth import CALLER, Caller
from shopper.tools.identity.visitors import visitor_of


class CallerContext(DefaultServerCallContextBuilder):
    def build(self, request: Request) -> ServerCallContext:
        context = super().build(request)
        context.state[CALLER] = request.scope[CALLER]
        return context


def caller_of(context: ServerCallContext) -> Caller:
    caller: Caller = context.state[CALLER]
    return caller


def shopper_of(context: ServerCallContext, context_id: str) -> str:
    return caller_of(context).user or visitor_of(context_id)

"""From whoever the door let in to the shopper that a message is for."""

import hashlib

from a2a.server.context import ServerCallContext
from a2a.server.routes.common import DefaultServerCallContextBuilder
from a2a.utils.errors import InvalidParamsError
from starlette.requests import Request

from shopper.app.a2a.door import CALLER, Caller
from shopper.tools.identity.tokens import anonymous_user

SHORTEST_ANONYMOUS_CONTEXT, LONGEST_ID = 16, 200


class CallerContext(DefaultServerCallContextBuilder):
    def build(self, request: Request) -> ServerCallContext:
        context = super().build(request)
        context.state[CALLER] = request.scope[CALLER]
        return context


def caller_of(context: ServerCallContext) -> Caller:
    caller: Caller = context.state[CALLER]
    return caller


def shopper_of(context: ServerCallContext, context_id: str) -> str:
    """The id is all that an anonymous caller has, so it is a secret, and is kept out of the shopper's name."""
    return caller_of(context).user or anonymous_user(f"a2a-{hashlib.sha256(context_id.encode()).hexdigest()[:32]}")


def check_context(context: ServerCallContext, context_id: str) -> None:
    if len(context_id) > LONGEST_ID or not context_id.isprintable():
        raise InvalidParamsError(f"A contextId has up to {LONGEST_ID} printable characters.")
    if not caller_of(context).user and 0 < len(context_id) < SHORTEST_ANONYMOUS_CONTEXT:
        raise InvalidParamsError(
            "With no token, whoever knows the contextId is the shopper. Leave it out to be given one, "
            f"or choose {SHORTEST_ANONYMOUS_CONTEXT} or more random characters."
        )

from anyio import to_thread
from fastapi import APIRouter, HTTPException, Request, Response

from shopper.app.web.codes import mail_code
from shopper.app.web.identity_schemas import CodeRequest, MergeRequest, Token, TokenRequest
from shopper.app.web.limits import network_of
from shopper.app.web.sign_in import join_account, join_by_code
from shopper.app.web.site import (
    SESSION_HEADER,
    Bearer,
    CurrentUser,
    Site,
    SiteDep,
    authenticate,
    check_rate_limit,
    grant_of_request,
)
from shopper.tools.identity.sessions import Grant
from shopper.tools.identity.visitors import anonymous_user, is_anonymous

router = APIRouter(tags=["Identity"])


@router.post("/codes", status_code=204)
def send_code(asked: CodeRequest, request: Request, user: CurrentUser, site: SiteDep) -> None:
    """Emails a one-time code. The answer is the same whether or not the email is known."""
    if not site.services.mailer:
        raise HTTPException(404, "This shop sends no codes.")
    if not is_anonymous(user):  # a code would outlive the shop's own login, and get round it
        raise HTTPException(403, "Your profile already follows your account.")
    check_rate_limit(
        site.visitors_messages, network_of(request.scope), "messages from this network"
    )  # a failed send counts here
    mail_code(site, site.services.mailer, user, asked.email, network_of(request.scope))


@router.post("/tokens")
async def get_token(asked: TokenRequest, request: Request, response: Response, site: SiteDep, bearer: Bearer) -> Token:
    """With no code, makes a new visitor and signs the old one out. With one, its asker joins that email's profile."""
    if bearer:
        grant = await to_thread.run_sync(site.tokens.grant_of, bearer.credentials)
    else:
        grant = await to_thread.run_sync(site.cookie_grant, request)
    by_cookie = bool(grant) and not bearer
    if by_cookie or asked.code is not None or SESSION_HEADER in request.headers:
        await authenticate(request, site, bearer)
    if asked.code is None:
        token = await to_thread.run_sync(_new_visitor_token, site, grant)
    else:
        token = await to_thread.run_sync(join_by_code, site, grant_of_request(request), asked.code)
    site.send_token(token, response, as_cookie=by_cookie)
    return Token(token=None if by_cookie else token)


@router.delete("/tokens", status_code=204)
def sign_out(request: Request, user: CurrentUser, site: SiteDep) -> None:
    """Ends the token or the cookie that this is called with, and every copy of it."""
    site.tokens.sessions.end(grant_of_request(request))


@router.post("/merges", status_code=204)
def merge_guest(asked: MergeRequest, user: CurrentUser, site: SiteDep) -> None:
    """Gives a named user all that they had as a visitor, and ends the visitor's token."""
    if is_anonymous(user):
        raise HTTPException(403, "A visitor joins a profile by an emailed code.")
    guest = site.tokens.grant_of(asked.guest)
    if not guest or not is_anonymous(guest.user):
        raise HTTPException(403, "That is no visitor's token, or it has ended.")
    check_rate_limit(site.messages, user, "changes")
    join_account(site, guest, user)


def _new_visitor_token(site: Site, grant: Grant | None) -> str:
    if grant and is_anonymous(grant.user):
        site.tokens.sessions.end(grant)
    return site.tokens.issue(anonymous_user())

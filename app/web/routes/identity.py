from anyio import to_thread
from fastapi import APIRouter, HTTPException, Request, Response

from shopper.app.web.codes import mail_code
from shopper.app.web.identity_schemas import CodeRequest, MergeRequest, Token, TokenRequest
from shopper.app.web.sign_in import join_account, join_by_code
from shopper.app.web.site import SESSION, Bearer, Caller, Site, TheSite, address_of, caller, grant_in, spend
from shopper.tools.identity.sessions import Grant
from shopper.tools.identity.visitors import anonymous_user, is_anonymous

router = APIRouter(tags=["Identity"])


@router.post("/codes", status_code=204)
def send_code(asked: CodeRequest, request: Request, user: Caller, site: TheSite) -> None:
    """Emails a one-time code. The answer is the same whether or not the email is known."""
    if not site.services.mailer:
        raise HTTPException(404, "This shop sends no codes.")
    if not is_anonymous(user):  # a code would outlive the shop's own login, and get round it
        raise HTTPException(403, "Your profile already follows your account.")
    spend(site.visitors_messages, address_of(request), "messages from this network")  # a failed send counts here
    mail_code(site, site.services.mailer, user, asked.email, address_of(request))


@router.post("/tokens")
async def get_token(asked: TokenRequest, request: Request, response: Response, site: TheSite, bearer: Bearer) -> Token:
    """With no code, makes a new visitor and signs the old one out. With one, its asker joins that email's profile."""
    if bearer:
        held = await to_thread.run_sync(site.tokens.grant_of, bearer.credentials)
    else:
        held = await to_thread.run_sync(site.cookie_grant, request)
    by_cookie = bool(held) and not bearer
    if by_cookie or asked.code is not None or SESSION in request.headers:
        await caller(request, site, bearer)
    if asked.code is None:
        token = await to_thread.run_sync(_as_new_visitor, site, held)
    else:
        token = await to_thread.run_sync(join_by_code, site, grant_in(request), asked.code)
    site.hand_over(token, response, as_cookie=by_cookie)
    return Token(token=None if by_cookie else token)


@router.delete("/tokens", status_code=204)
def sign_out(request: Request, user: Caller, site: TheSite) -> None:
    """Ends the token or the cookie that this is called with, and every copy of it."""
    site.tokens.sessions.end(grant_in(request))


@router.post("/merges", status_code=204)
def merge_guest(asked: MergeRequest, user: Caller, site: TheSite) -> None:
    """Gives a named user all that they had as a visitor, and ends the visitor's token."""
    if is_anonymous(user):
        raise HTTPException(403, "A visitor joins a profile by an emailed code.")
    guest = site.tokens.grant_of(asked.guest)
    if not guest or not is_anonymous(guest.user):
        raise HTTPException(403, "That is no visitor's token, or it has ended.")
    spend(site.messages, user, "changes")
    join_account(site, guest, user)


def _as_new_visitor(site: Site, held: Grant | None) -> str:
    if held and is_anonymous(held.user):
        site.tokens.sessions.end(held)
    return site.tokens.issue(anonymous_user())

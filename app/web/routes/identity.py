from anyio import to_thread
from fastapi import APIRouter, HTTPException, Request, Response

from shopper.app.web.identity_shapes import CodeRequest, Token, TokenRequest
from shopper.app.web.site import Bearer, Caller, Site, TheSite, address_of, caller, grant_in, spend
from shopper.tools.identity.sessions import Grant
from shopper.tools.identity.sign_ins import GOOD_FOR
from shopper.tools.identity.visitors import anonymous_user, is_anonymous

LETTER = """Your code is {code}

Enter it at {url} within {minutes} minutes. It works once, and only in the browser that asked for it.

Give it to nobody: it opens your profile and your orders. If you did not ask for it, ignore this message.
"""

router = APIRouter(tags=["Identity"])


@router.post("/codes", status_code=204)
def send_code(asked: CodeRequest, request: Request, user: Caller, site: TheSite) -> None:
    """Emails a one-time code. The answer is the same whether or not the email is known."""
    if not site.tools.mailer:
        raise HTTPException(404, "This shop sends no codes.")
    if not is_anonymous(user):  # a code would outlive the shop's own login, and get round it
        raise HTTPException(403, "Your profile already follows your account.")
    spend(site.codes_from, address_of(request), "codes")
    spend(site.codes_to, asked.email.lower(), "codes")
    code = site.tools.sign_ins.new_code(user, asked.email)
    letter = LETTER.format(code=code, url=site.public_url, minutes=GOOD_FOR.seconds // 60)
    site.tools.mailer.send(asked.email, f"Your code for {site.brand().title}", letter)


@router.post("/tokens")
async def get_token(asked: TokenRequest, request: Request, response: Response, site: TheSite, bearer: Bearer) -> Token:
    """With no code, makes a new visitor and signs the old one out. With one, its asker gets that email's profile."""
    if bearer:
        held = await to_thread.run_sync(site.tokens.grant_of, bearer.credentials)
    else:
        held = await to_thread.run_sync(site.cookie_grant, request)
    by_cookie = bool(held) and not bearer
    if by_cookie or asked.code is not None:
        await caller(request, site, bearer)
    if asked.code is None:
        token = await to_thread.run_sync(_as_new_visitor, site, held)
    else:
        token = await to_thread.run_sync(_signed_in, site, grant_in(request), asked.code)
    if by_cookie:
        site.set_cookie(response, token)
    return Token(token=None if by_cookie else token)


@router.delete("/tokens", status_code=204)
def sign_out(request: Request, user: Caller, site: TheSite) -> None:
    """Ends the token or the cookie that this is called with, and every copy of it."""
    site.tokens.sessions.end(grant_in(request))


def _as_new_visitor(site: Site, held: Grant | None) -> str:
    if held and is_anonymous(held.user):
        site.tokens.sessions.end(held)
    return site.tokens.issue(anonymous_user())


def _signed_in(site: Site, asker: Grant, code: str) -> str:
    if not (owner := site.tools.sign_ins.redeem(asker.user, "".join(code.split()))):
        raise HTTPException(403, "That code is wrong or too old. Check it, or ask for a new one.")
    return site.tokens.renew(asker) if owner == asker.user else site.tokens.issue(owner)

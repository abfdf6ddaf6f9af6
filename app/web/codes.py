"""Mails one-time codes. Only a mail that was sent counts against the limits."""

from contextlib import ExitStack
from datetime import timedelta

from shopper.app.web.site import Site, check_rate_limit
from shopper.tools.identity.mail import Mailer
from shopper.tools.identity.sign_ins import GOOD_FOR

RESEND_AFTER = timedelta(seconds=20)
MAIL_BODY = """Your code is {code}

Enter it at {url} within {minutes} minutes. It works once, and only in the browser that asked for it.

Give it to nobody: it opens your profile and your orders. If you did not ask for it, ignore this message.
"""


def mail_code(site: Site, mailer: Mailer, user: str, email: str, network: str) -> None:
    def deliver(code: str) -> None:
        body = MAIL_BODY.format(code=code, url=site.public_url, minutes=GOOD_FOR.seconds // 60)
        mailer.send(email, f"Your code for {site.brand().title}", body)

    if _was_just_sent(site, user, email):
        return
    with ExitStack() as refunds:
        for limit, key in ((site.codes_from, network), (site.codes_to, email.lower())):
            check_rate_limit(limit, key, "codes")
            refunds.callback(limit.refund, key)
        with site.services.database.lock("code", user):  # a double click's second request waits here
            if not _was_just_sent(site, user, email):
                site.services.sign_ins.new_code(user, email, deliver)
                refunds.pop_all()


def _was_just_sent(site: Site, user: str, email: str) -> bool:
    pending = site.services.sign_ins.pending(user)
    return pending is not None and pending.email == email.lower() and pending.age < RESEND_AFTER

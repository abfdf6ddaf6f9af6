from markupsafe import Markup

from shopper.app.web.drawing.templates import render
from shopper.tools.identity.visitors import is_anonymous
from shopper.tools.services import Services


def draw_devices(tools: Services, user: str) -> Markup:
    html = render(
        "devices.html",
        is_visitor=is_anonymous(user),
        sends_codes=bool(tools.mailer),
        verified_email=tools.sign_ins.email_of(user),
        pending=tools.sign_ins.pending(user),
        typed_email=tools.shoppers.profile(user).email,
    )
    return Markup(html)

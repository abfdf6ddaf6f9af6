from markupsafe import Markup

from shopper.app.web.drawing.templates import render
from shopper.tools.identity.visitors import is_anonymous
from shopper.tools.services import Services


def draw_devices(services: Services, user: str) -> Markup:
    html = render(
        "devices.html",
        is_visitor=is_anonymous(user),
        sends_codes=bool(services.mailer),
        verified_email=services.sign_ins.email_of(user),
        pending=services.sign_ins.pending(user),
        typed_email=services.shoppers.profile(user).email,
    )
    return Markup(html)

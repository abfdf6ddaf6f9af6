from markupsafe import Markup

from shopper.app.web.drawing.templates import render
from shopper.tools.identity.visitors import is_anonymous
from shopper.tools.services import Services


def draw_devices(tools: Services, user: str) -> Markup:
    sends_codes, email = bool(tools.mailer) and is_anonymous(user), tools.sign_ins.email_of(user)
    return Markup(
        render("devices.html", sends_codes=sends_codes, verified_email=email, profile=tools.shoppers.profile(user))
    )

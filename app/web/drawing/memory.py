from shopper.app.web.drawing.devices import draw_devices
from shopper.app.web.drawing.templates import render
from shopper.domain.render import profiles
from shopper.tools.services import Services


def draw_memory(tools: Services, user: str) -> str:
    profile, currency = tools.shoppers.profile(user), next(iter(tools.shops.view().vocabulary.currencies))
    return render(
        "memory.html",
        profile=profile,
        personas=tools.personas.read().personas,
        stated=[(one, profiles.sentence(profiles.preference(one, currency))) for one in profile.preferences.stated],
        learned=[profiles.sentence(clause) for clause in profiles.learned(profile.preferences.learned)],
        devices=draw_devices(tools, user),
    )

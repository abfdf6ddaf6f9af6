from shopper.app.web.drawing.address import address_form
from shopper.app.web.drawing.devices import draw_devices
from shopper.app.web.drawing.templates import render
from shopper.domain.render import profiles, watches
from shopper.tools.services import Services


def draw_memory(services: Services, user: str) -> str:
    profile = services.shoppers.profile(user)
    currency = services.market.currency
    tastes = profile.preferences.learned
    return render(
        "memory.html",
        profile=profile,
        personas=services.personas.read().personas,
        stated=[(one, profiles.sentence(profiles.preference(one, currency))) for one in profile.preferences.stated],
        favourites=[event for event in tastes.saved if event.product],
        watches=[(one, watches.condition(one)) for one in services.watches.of(user)],
        learned=[profiles.sentence(clause) for clause in profiles.learned(tastes.replace(saved=[]))],
        address=address_form(services, profile.address),
        devices=draw_devices(services, user),
    )

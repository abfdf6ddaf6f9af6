from shopper.app.web.drawing.templates import render
from shopper.domain.queries import Query
from shopper.domain.render import profiles
from shopper.tools.services import Services

DEPARTMENTS_SHOWN = 8


def draw_welcome(tools: Services) -> str:
    names = list(tools.shops.view().vocabulary.categories)[:DEPARTMENTS_SHOWN] if tools.market.has_catalog else []
    examples = {name: next(iter(tools.shops.nearest(Query(words=name), 1)), None) for name in names}
    return render("welcome.html", departments=examples)


def draw_memory(tools: Services, user: str, sends_codes: bool) -> str:
    profile, currency = tools.shoppers.profile(user), next(iter(tools.shops.view().vocabulary.currencies))
    return render(
        "memory.html",
        profile=profile,
        personas=tools.personas.read().personas,
        stated=[(one, profiles.sentence(profiles.preference(one, currency))) for one in profile.preferences.stated],
        learned=[profiles.sentence(clause) for clause in profiles.learned(profile.preferences.learned)],
        sends_codes=sends_codes,
        verified_email=tools.sign_ins.email_of(user),
    )

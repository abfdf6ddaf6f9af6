"""What is remembered of a shopper, in their words."""

from collections.abc import Sequence
from decimal import Decimal

from shopper.domain.memory import Preference, Profile, Tastes
from shopper.domain.ranking import WORTH_SAYING
from shopper.domain.render.markdown import plain
from shopper.domain.render.requests import amount
from shopper.domain.words import listed


def preference(stated: Preference, currency: str) -> str:
    value = plain(stated.value)
    kind = f" for {plain(stated.kind)}" if stated.kind else ""
    if stated.topic == "budget":
        return f"your budget{kind} is {amount(Decimal(stated.value), currency)}"
    if stated.topic == "size":
        is_singular = stated.kind and not stated.kind.endswith("s")
        return f"your {plain(stated.kind)} size is {value}" if is_singular else f"your size{kind} is {value}"
    return f"you avoid {value}" if stated.topic == "avoid" else f"you like {value}"


def preferences(all_stated: Sequence[Preference], currency: str) -> list[str]:
    """One clause for each, except that all that is avoided shares one."""
    avoided = [plain(one.value) for one in all_stated if one.topic == "avoid"]
    others = [preference(one, currency) for one in all_stated if one.topic != "avoid"]
    return [*others, f"you avoid {listed(avoided)}"] if avoided else others


def stated(profile: Profile, currency: str) -> list[str]:
    return preferences(profile.preferences.stated, currency)


def contact(profile: Profile) -> list[str]:
    details = {"email": profile.email, "address": profile.address}
    return [f"your {name} is {plain(value)}" for name, value in details.items() if value]


def learned(tastes: Tastes) -> list[str]:
    leanings = [name for name, leaning in (tastes.brands | tastes.colors).items() if leaning >= WORTH_SAYING]
    if abs(tastes.price) >= WORTH_SAYING:
        leanings.append(f"the {'cheaper' if tastes.price < 0 else 'pricier'} choices")
    faint = [name for name, leaning in (tastes.brands | tastes.colors).items() if 0 < leaning < WORTH_SAYING]
    found = {
        "so far you have leaned towards": leanings,
        "you have glanced at": faint[:8],
        "you last ordered": [f"size {size} in {kind}" for kind, size in tastes.sizes.items()],
        "you saved": [event.title for event in tastes.saved],
        "you turned down": [event.title for event in tastes.rejected],
        "you searched for": tastes.searches,
    }
    return [f"{lead} {plain(listed(names))}" for lead, names in found.items() if names]


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}"

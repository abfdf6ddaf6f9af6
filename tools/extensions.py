"""Gathers the caller's own shops and skills: those passed as arguments, and those that SHOPPER_EXTENSIONS names."""

from collections.abc import Sequence
from pkgutil import resolve_name

from shopper.domain.errors import SettingsError
from shopper.tools.shops.shop import Shop
from shopper.tools.shops.validation import name_problem, shop_problem
from shopper.tools.skills import Skill, Skills


def gather_extensions(shops: Sequence[Shop], skills: Sequence[Skill], setting: str) -> tuple[list[Shop], Skills]:
    """Raises SettingsError for one that cannot be used."""
    if not isinstance(shops, Sequence) or not isinstance(skills, Sequence):
        raise SettingsError("`shops` and `skills` each take a list.")
    named_shops, named_skills = _load(setting)
    every_shop = [*shops, *named_shops]
    for shop in every_shop:
        if problem := shop_problem(shop) or name_problem(shop.name):
            raise SettingsError(problem)
    return every_shop, Skills([*skills, *named_skills])


def _load(names: str) -> tuple[list[Shop], list[Skill]]:
    shops, skills = [], []
    for name in names.replace(",", " ").split():
        try:
            extension = resolve_name(name)
        except (ImportError, AttributeError, ValueError) as error:
            advice = "Write each as module:name, and put the module's folder on PYTHONPATH."
            raise SettingsError(f"SHOPPER_EXTENSIONS: cannot load {name}: {error}. {advice}") from error
        if hasattr(extension, "search"):
            shops.append(extension)
        elif callable(extension) or hasattr(extension, "invoke"):
            skills.append(extension)
        else:
            raise SettingsError(f"SHOPPER_EXTENSIONS: {name} is neither a shop nor a LangChain tool.")
    return shops, skills

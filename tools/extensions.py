"""Loads the shops and skills that SHOPPER_EXTENSIONS names, so that the command and the servers have them too."""

from pkgutil import resolve_name

from shopper.domain.errors import SettingsError
from shopper.tools.shops.shop import Shop
from shopper.tools.skills import Skill


def load_extensions(names: str) -> tuple[list[Shop], list[Skill]]:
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

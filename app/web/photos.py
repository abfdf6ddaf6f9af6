"""Whether the page takes photos, and getting ready for them."""

from shopper.app.web.limits import MAX_PHOTO_BYTES
from shopper.domain.errors import SettingsError
from shopper.tools.services import Services


def photo_terms(tools: Services) -> dict[str, object]:
    """What the message box needs to know of photos."""
    return {"are_on": tools.photos.can_look or _chat_model_sees(tools), "max_bytes": MAX_PHOTO_BYTES}


def prepare_photos(tools: Services) -> None:
    """Beside a chat model that sees, the local one is only a fallback, and not worth its memory until then."""
    if not _chat_model_sees(tools):
        tools.photos.prepare()


def _chat_model_sees(tools: Services) -> bool:
    try:
        return tools.models.has("vision") or bool((model := tools.models.get("shopping")) and model.sees)
    except SettingsError:  # the first message reports it
        return False

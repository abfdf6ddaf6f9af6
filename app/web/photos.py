"""Whether the page takes photos, and getting ready for them."""

from shopper.app.web.limits import MAX_PHOTO_BYTES
from shopper.domain.errors import SettingsError
from shopper.tools.services import Services


def photo_settings(services: Services) -> dict[str, object]:
    """What the message box needs to know of photos."""
    return {"are_on": services.photos.can_look or _chat_model_sees(services), "max_bytes": MAX_PHOTO_BYTES}


def prepare_photos(services: Services) -> None:
    """With a chat model that sees, the local model is only a fallback, so it is not loaded ahead of need."""
    if not _chat_model_sees(services):
        services.photos.prepare()


def _chat_model_sees(services: Services) -> bool:
    try:
        return services.models.has("vision") or bool((model := services.models.get("shopping")) and model.sees)
    except SettingsError:  # the first message reports it
        return False

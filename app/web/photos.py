from shopper.app.web.limits import MOST_PHOTO_BYTES
from shopper.tools.services import Services


def photo_terms(tools: Services) -> dict[str, object]:
    """What the message box needs to know of photos."""
    return {"max_bytes": MOST_PHOTO_BYTES}

"""Posts a notice as the Standard Webhooks specification has it, so that its libraries can check the signature."""

import base64
import hmac
import time

import httpx

from shopper.domain.errors import DeliveryError, UnreachableError
from shopper.domain.notices import Notice
from shopper.tools.shop_configs import SECRET_PREFIX

TIMEOUT_SECONDS = 10


def post_webhook(url: str, secret: str, notice: Notice) -> None:
    """A redirect is not followed: the order goes only where the owner said."""
    timestamp = str(int(time.time()))
    key = base64.b64decode(secret.removeprefix(SECRET_PREFIX))
    signature = hmac.digest(key, f"{notice.id}.{timestamp}.{notice.body}".encode(), "sha256")
    headers = {
        "content-type": "application/json",
        "webhook-id": notice.id,
        "webhook-timestamp": timestamp,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }
    try:
        with httpx.stream("POST", url, content=notice.body, headers=headers, timeout=TIMEOUT_SECONDS) as response:
            if not response.is_success:
                raise DeliveryError(f"The webhook answered {response.status_code} {response.reason_phrase}.")
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise UnreachableError(f"Cannot reach the webhook: {error or type(error).__name__}.") from error

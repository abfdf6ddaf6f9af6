"""One A2A `SendMessage` to an agent in another process. Nodes are synchronous, and the SDK's client is not."""

import logging
import uuid
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel

from shopper.domain.errors import AgentDownError
from shopper.tools.remote.calls import JSON, RPC_PATH, Call
from shopper.tools.settings import Settings

Answer = TypeVar("Answer", bound=BaseModel)

log = logging.getLogger(__name__)

SECONDS_TO_CONNECT = 3
SECONDS_KEPT_ALIVE = 2  # under the server's five, so that no call is sent down a connection as it closes


class AgentClient:
    def __init__(self, agent: str, url: str, missing: str, settings: Settings) -> None:
        """`missing` tells the shopper what cannot be done without this agent."""
        token = settings.service_token.get_secret_value() if settings.service_token else ""
        self._agent = agent
        self._url = url.rstrip("/") + RPC_PATH
        self._missing = missing
        self._client = httpx.Client(
            headers={"Authorization": f"Bearer {token}", "A2A-Version": "1.0"},
            timeout=httpx.Timeout(settings.agent_deadline, connect=min(SECONDS_TO_CONNECT, settings.agent_deadline)),
            limits=httpx.Limits(keepalive_expiry=SECONDS_KEPT_ALIVE),
            trust_env=False,  # never send the service token through a proxy
        )

    def ask(self, call: Call, answer: type[Answer]) -> Answer:
        try:
            response = self._client.post(self._url, json=_request(call))
        except httpx.HTTPError as error:
            raise self.down(f"{type(error).__name__}: {error}") from error
        if response.status_code == httpx.codes.UNAUTHORIZED:
            raise self.down("it refused SHOPPER_SERVICE_TOKEN")
        try:
            return answer.model_validate_json(response.json()["result"]["message"]["parts"][0]["text"])
        except (ValueError, LookupError, TypeError) as error:
            raise self.down(f"HTTP {response.status_code}: {response.text[:200]!r}") from error

    def down(self, cause: str) -> AgentDownError:
        """The owner's log gets the address and the cause. The shopper gets neither."""
        log.warning("The %s agent at %s failed: %s", self._agent, self._url, cause)
        message = (
            f"The {self._agent} agent is not available, so {self._missing}. Nothing was ordered. Please try again."
        )
        return AgentDownError(message, self._agent)

    def close(self) -> None:
        self._client.close()


def _request(call: Call) -> dict[str, Any]:
    """The JSON goes as text. A data part is a protobuf Struct, which would shuffle a product's options."""
    identifier = str(uuid.uuid4())
    part = {"text": call.model_dump_json(exclude_unset=True), "mediaType": JSON}
    message = {"messageId": identifier, "role": "ROLE_USER", "parts": [part]}
    return {"jsonrpc": "2.0", "id": identifier, "method": "SendMessage", "params": {"message": message}}
